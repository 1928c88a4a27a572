//! A program that is known to be wrong, as a model of a mistake.

use common::text::visible;

use super::programs::limits;
use crate::files::Source;
use crate::model::{Allowance, Category, Mistake, Model, Runtime};
use crate::process::{Program, failure};

/// Stands for the output of a run that failed. It is nobody's answer.
const NO_OUTPUT: &str = "\u{fffd}";

pub fn mistake(source: &Source, program: Program, advice: &str, allowance: Allowance) -> Mistake {
    let limits = limits(allowance.cpu(Runtime::of(program.language)));
    let prints = move |input: &str| {
        let run = program.run(input, limits).ok().filter(|run| failure(run, limits).is_none());
        run.map_or(NO_OUTPUT.to_owned(), |run| run.output)
    };
    let name = visible(&source.path.file_stem().unwrap_or_default().to_string_lossy());
    Mistake {
        id: name.replace(' ', "-"),
        title: name.replace(['-', '_'], " ").as_str().into(),
        category: Category::Other,
        advice: visible(&advice.trim().replace('\n', " ")).as_str().into(),
        model: Model::Prints(Box::new(prints)),
    }
}
