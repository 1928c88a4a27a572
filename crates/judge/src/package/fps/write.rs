//! Writing one problem.

use anyhow::Result;
use itertools::Itertools;
use pulldown_cmark::{Options, Parser, html};
use quick_xml::escape::escape;

use crate::model::{Convention, Language};
use crate::package::checkers::source_unless_plain;
use crate::package::contents::Package;

pub fn write(package: &Package<'_>) -> Result<String> {
    package.require_plain_terms()?;
    // The statement's parts, in order: the task, the input, the output and the limits. A user's
    // own stays in one piece.
    let count = if package.problem.about.has_usual_sections { 4 } else { 1 };
    let mut parts = package.statement().splitn(count, "\n## ").enumerate().map(|(index, part)| {
        let body = if index == 0 { part } else { part.split_once('\n').map_or("", |it| it.1) };
        let mut html = String::new();
        html::push_html(&mut html, Parser::new_ext(body, Options::ENABLE_TABLES));
        html
    });
    let [description, input, output, limits] = [(); 4].map(|()| parts.next().unwrap_or_default());
    let sample = package.sample();
    // QDUOJ takes only whole numbers.
    let time = match package.seconds.fract() == 0.0 {
        true => (r#"time_limit unit="s""#, package.seconds.to_string()),
        false => (r#"time_limit unit="ms""#, package.milliseconds().to_string()),
    };
    let program = package.problem.solution.as_ref();
    let language =
        program.and_then(|(name, _)| Language::of_source(name.as_ref())).map_or("", Language::name);
    let solution = format!(r#"solution language="{language}""#);
    let mut elements = vec![
        ("title", package.title().to_owned()),
        time,
        (r#"memory_limit unit="mb""#, package.mebibytes.to_string()),
        ("description", description),
        ("input", input),
        ("output", output),
        ("sample_input", sample.map(|it| it.input.clone()).unwrap_or_default()),
        ("sample_output", sample.map(|it| it.answer.clone()).unwrap_or_default()),
    ];
    elements.extend(package.suite.tests.iter().flat_map(|test| {
        [("test_input", test.input.clone()), ("test_output", test.answer.clone())]
    }));
    elements.extend([("hint", limits), ("source", package.problem.about.source.clone())]);
    elements.extend(program.map(|(_, text)| (solution.as_str(), text.clone())));
    elements.extend(
        source_unless_plain(package.problem, Convention::Hustoj)?
            .map(|checker| (r#"spj language="C++""#, checker)),
    );
    let element = |(tag, text): (&str, String)| {
        format!("<{tag}>{}</{}>\n", escape(text), tag.split(' ').next().unwrap_or(tag))
    };
    Ok(format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n<item>\n{}</item>\n</fps>\n",
        elements.into_iter().map(element).join("")
    ))
}
