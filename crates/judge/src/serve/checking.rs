//! Checking one program, or running it once, on one of the ten or on any homework.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use common::text::visible;
use encoding_rs::{Encoding, UTF_8};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use super::header::Header;
use super::jobs::PageJob;
use super::learning::{named, picture};
use super::refusal::too_large;
use crate::exam::{Examiner, Expectation, FIX_TIME, Settings};
use crate::files::{Source, decode, encoding_of, language_in};
use crate::infer::Homework;
use crate::model::{FileIo, Guess, Language, Message, Problem, Progress};
use crate::process::TINY;
use crate::render::pages::hints::{PageHints, own_run};
use crate::render::pages::stepper;

/// The bytes of any request but a class's.
pub const MOST_TEXT: usize = 2 << 20;

#[derive(Deserialize)]
pub struct CheckRequest {
    problem: Task,
    program: Pasted,
    /// The stem of the files that the program opens, if it opens any.
    files: Option<String>,
    /// If there is one, the program is only run on it.
    input: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Task {
    Ours(String),
    Homework { statement: String, sample: String, right: Pasted, description: Option<String> },
}

#[derive(Deserialize)]
struct Pasted {
    text: String,
    /// A file's ending. Without one, the language is guessed.
    language: Option<String>,
    /// That of the file which the text came from.
    encoding: Option<String>,
}

impl Pasted {
    /// `name` is what reports call it.
    fn source(&self, name: Message, settings: &Settings) -> Result<Source> {
        let stem = &name.to_string();
        let label = self.encoding.as_ref().and_then(|it| Encoding::for_label(it.as_bytes()));
        let source = |language| Source::pasted(stem, language, &self.text, label.unwrap_or(UTF_8));
        let Some(ending) = &self.language else {
            return settings.as_it_builds(source(language_in(&self.text)));
        };
        let language = Language::of_source(format!("{stem}.{ending}").as_ref());
        language.map(source).with_context(|| visible(ending))
    }
}

/// The text of a file that was dropped, its encoding, and the language that its name gives.
pub fn read(name: &Path, bytes: &[u8]) -> Result<Value> {
    ensure!(bytes.len() <= MOST_TEXT, too_large(MOST_TEXT));
    let (text, encoding) = decode(bytes, encoding_of([bytes]));
    ensure!(
        !text.contains('\0') && !text.starts_with("%PDF"),
        message!(
            "{name} is not plain text. Choose the file that you typed in, or copy its text and paste that.",
            name = name.display()
        )
    );
    // Notepad adds `.txt`.
    let language = Language::of_source(name).or(Language::of_source(&name.with_extension("")));
    Ok(
        json!({ "text": text, "encoding": encoding.name(), "language": language.map(Language::ending) }),
    )
}

impl CheckRequest {
    pub fn run(self, job: &PageJob, header: &Header) -> Result<()> {
        let header = header.for_source(&self.program.text);
        let file_io = self.files.as_deref().map(FileIo::typed).transpose()?.unwrap_or_default();
        let precompiled = header.as_ref().map(|it| it.0.clone());
        let inferred;
        let problem = match &self.problem {
            Task::Ours(name) => named(name)?,
            Task::Homework { statement, sample, right, description } => {
                job.follow(Progress::Stage(message!("working out the input")));
                let usual = Settings::usual(Default::default(), job.supervision.clone());
                let homework =
                    homework(right.source(message!("right-program"), &usual)?, statement, sample)?;
                inferred = homework.open(description.as_deref(), &job.supervision)?;
                inferred.guess.iter().for_each(|it| job.send("guess", guess(it)));
                &inferred
            }
        };
        let settings =
            Settings { file_io, precompiled, ..Settings::of(problem, job.supervision.clone()) };
        job.follow(Progress::Stage(message!("compiling")));
        let source = self.program.source(message!("my-program"), &settings)?;
        job.send("language", source.language.ending());
        match &self.input {
            Some(input) => run_once(job, problem, &settings, &source, input),
            None => examine(job, problem, &settings, &source),
        }
    }
}

fn homework(right: Source, statement: &str, sample: &str) -> Result<Homework> {
    let name = message!("the extra sample").to_string();
    let samples = Vec::from_iter((!sample.trim().is_empty()).then(|| (name, sample.into())));
    let name = message!("the statement").to_string();
    let homework = Homework::new(right, (&name, statement.as_bytes()), samples)?;
    ensure!(
        homework.has_a_sample(),
        message!(
            "No sample was found in the statement. Copy it with its heading, such as 样例输入 or Sample Input, or paste its input as the extra sample."
        )
    );
    Ok(homework)
}

fn guess(Guess { description, words, checked, remark }: &Guess) -> Value {
    let unsaid = checked.iter().map(|promise| {
        message!("The inputs also keep this, which a corrected description would not: {promise}.")
    });
    json!({
        "description": description,
        "words": words.iter().map(|(depth, it)| json!([depth, it.to_string()])).collect_vec(),
        "remarks": remark.iter().cloned().chain(unsaid).map(String::from).collect_vec(),
    })
}

fn examine(job: &PageJob, problem: &Problem, settings: &Settings, source: &Source) -> Result<()> {
    let examiner = Examiner { problem, settings, progress: &|it| job.follow(it), suspect: None };
    let mut examined = examiner.source(source)?;
    let report = &examined.report;
    job.send_verdict(report.verdict());
    job.send("hints", PageHints::of(report, source, !report.wants_a_fix())?);
    if let Some(input) = report.telling_input() {
        job.send("input", Some(input).filter(|it| it.len() <= TINY));
        job.send("picture", picture(problem, input));
        job.send("trace", examined.trace().transpose()?.map(|it| stepper::of(source, &it)));
    }
    if report.wants_a_fix() {
        examined.report.fix = examiner.fix(source, &examined, FIX_TIME)?;
        job.send("hints", PageHints::of(&examined.report, source, true)?);
    }
    Ok(())
}

fn run_once(
    job: &PageJob,
    problem: &Problem,
    settings: &Settings,
    source: &Source,
    typed: &str,
) -> Result<()> {
    let expectation = Expectation::of(problem, typed)?;
    let built = settings.run_once(source, &expectation.input)?;
    let single = built.as_ref().map_err(String::as_str);
    let judgement = single.ok().map(|it| expectation.judge(problem, it)).transpose()?.flatten();
    let has_many_answers = problem.checker.has_many_answers;
    job.send("run", own_run(&expectation, single, judgement.as_ref(), has_many_answers)?);
    job.send("trace", single.ok().map(|it| stepper::of(source, &it.trace)));
    Ok(())
}
