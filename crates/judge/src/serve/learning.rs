//! The ten problems: their statements, and their pictures.

use anyhow::{Context, Result, ensure};
use common::InputError;
use common::language::spoken;
use common::text::visible;
use itertools::Itertools;
use pulldown_cmark::{Options, Parser, html};
use serde::Deserialize;
use serde_json::{Value, json};

use super::refusal::in_words;
use crate::model::{Problem, Scene, cleaned};
use crate::problems::folder::{blame, tidied};
use crate::problems::{ALL, find};

/// One of the ten.
pub fn named(name: &str) -> Result<&'static Problem> {
    let found = find(name).map(|problem| &**problem);
    found.with_context(|| message!("there is no problem {name}", name = visible(name)))
}

/// Each statement is our own, so its HTML is safe.
pub fn problems() -> Vec<Value> {
    let one = |Problem { about, sample, .. }: &Problem| {
        let (mut statement, markdown) = (String::new(), &about.wording(spoken()).statement);
        html::push_html(&mut statement, Parser::new_ext(markdown, Options::ENABLE_TABLES));
        json!({
            "name": about.name, "title": about.title(spoken()), "id": about.ids.first(),
            "statement": statement, "sample": sample,
        })
    };
    ALL.iter().map(|problem| one(problem)).collect()
}

#[derive(Deserialize)]
pub struct PictureRequest {
    problem: String,
    input: String,
}

pub fn animation(PictureRequest { problem, input }: PictureRequest) -> Result<Value> {
    let (problem, input) = (named(&problem)?, cleaned(&input));
    ensure!(!input.trim().is_empty(), message!("Type an input, or go back to the sample."));
    // What is small enough to draw, or within the statement's limits, is quick to answer.
    let shown = match scenes(problem, &input) {
        Ok(scenes) => json!({ "scenes": scenes, "answer": problem.answer(&input)? }),
        Err(error) if tidied(&input, problem).is_ok() => {
            json!({ "remark": in_words(error), "answer": problem.answer(&input)? })
        }
        Err(error) => return Err(error),
    };
    Ok(shown)
}

/// The picture of a run's input, or why it has none. Null for a problem that has no pictures.
pub fn picture(problem: &Problem, input: &str) -> Value {
    match problem.animator.map(|_| scenes(problem, input)) {
        Some(Ok(scenes)) => json!({ "problem": problem.about.name, "scenes": scenes }),
        Some(Err(error)) => json!({ "remark": in_words(error) }),
        None => Value::Null,
    }
}

fn scenes(problem: &Problem, input: &str) -> Result<Vec<Value>> {
    let name = message!("Input").to_string();
    let located = |error: anyhow::Error| match error.downcast::<InputError>() {
        Ok(error) => blame(name.as_ref(), &error),
        Err(other) => other,
    };
    let scene = |Scene { setting, steps }| {
        let steps = steps.into_iter().map(|(words, state)| json!([words.to_string(), state]));
        json!({ "setting": setting, "steps": steps.collect_vec() })
    };
    let scenes = problem.animator.map(|animate| animate(input)).transpose().map_err(located)?;
    Ok(scenes.into_iter().flatten().map(scene).collect())
}
