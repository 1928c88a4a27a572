//! A program that is known to be wrong, as a model of a mistake.

use std::time::Duration;

use common::text::visible;

use super::programs::limits;
use crate::files::Source;
use crate::model::{Category, Language, Mistake, Model};
use crate::process::{Program, failure};
use crate::toolchain::Built;

/// Stands for the output of a run that failed. It is nobody's answer.
const NO_OUTPUT: &str = "\u{fffd}";

pub struct Wrong {
    id: &'static str,
    advice: String,
    program: Program,
    cpu: Duration,
}

impl Wrong {
    pub fn new(
        (source, Built { program, .. }): (Source, Built),
        advice: &str,
        cpu: Option<Duration>,
    ) -> Self {
        let id = visible(&source.path.file_stem().unwrap_or_default().to_string_lossy())
            .replace(' ', "-")
            .leak();
        Self {
            id,
            advice: visible(&advice.trim().replace('\n', " ")),
            cpu: cpu.unwrap_or(Language::time_limit(program.language)),
            program,
        }
    }

    pub fn mistake(&self) -> Mistake {
        let (program, limits) = (self.program.clone(), limits(self.cpu));
        let prints = move |input: &str| {
            let run = program.run(input, limits).ok().filter(|run| failure(run, limits).is_none());
            run.map_or(NO_OUTPUT.to_owned(), |run| run.output)
        };
        Mistake {
            id: self.id,
            category: Category::Other,
            advice: self.advice.as_str().into(),
            model: Model::Prints(Box::new(prints)),
        }
    }
}
