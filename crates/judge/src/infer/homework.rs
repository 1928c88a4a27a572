//! A problem that is given as a right program, with a statement or some samples.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use common::text::visible;
use itertools::Itertools;

use super::answers;
use super::problem::infer;
use super::statement::{ProblemStatement, Sample, Sentence};
use crate::files::{Source, read_file, text_of};
use crate::model::{Problem, Worded};
use crate::notation::Description;
use crate::problems::folder::{
    self, MANIFEST, Need, SavedTest, blame, quoting, self_contained, tidied_by,
};
use crate::process::Supervision;

/// Many times any statement.
const LONGEST_STATEMENT: usize = 100 << 10;

pub struct Homework {
    right: Source,
    /// Empty if there is none.
    text: String,
    statement: ProblemStatement,
    /// The files that were given as samples.
    samples: Vec<(String, Vec<u8>)>,
}

impl Homework {
    pub fn read(right: Source, statement: Option<&Path>, samples: &[PathBuf]) -> Result<Self> {
        let bytes = statement.map(read_file).transpose()?.unwrap_or_default();
        let name = statement.unwrap_or(&right.path).display().to_string();
        ensure!(
            !bytes.starts_with(b"%PDF") && !bytes.starts_with(b"PK\x03\x04"),
            message!(
                "{path} is not plain text. Copy the statement's text into a .txt or .md file",
                path = name
            )
        );
        let sample =
            |path: &PathBuf| read_file(path).map(|bytes| (path.display().to_string(), bytes));
        Self::new(right, (&name, &bytes), samples.iter().map(sample).try_collect()?)
    }

    /// The statement and each sample input come with a name, for messages.
    pub fn new(
        right: Source,
        (path, statement): (&str, &[u8]),
        samples: Vec<(String, Vec<u8>)>,
    ) -> Result<Self> {
        ensure!(
            statement.len() <= LONGEST_STATEMENT,
            message!("{path} is over 100 KiB, which is too long for a statement")
        );
        let text = text_of(statement);
        Ok(Self { statement: ProblemStatement::read(&text), samples, right, text })
    }

    /// Without one it cannot be opened.
    pub fn has_a_sample(&self) -> bool {
        !self.statement.samples.is_empty() || !self.samples.is_empty()
    }

    /// A `correction`, in the notation, takes the place of the guess.
    pub fn open(&self, correction: Option<&str>, supervision: &Supervision) -> Result<Problem> {
        let stated = (1..).zip(&self.statement.samples).map(|(number, it)| {
            (message!("sample {number}").to_string(), it.input.clone().into_bytes())
        });
        let tests = stated.chain(self.samples.clone()).map(|(name, input)| SavedTest {
            name,
            input,
            answer: None,
        });
        let checker = answers::checker(&self.statement);
        let (mut problem, reference) =
            folder::open_program(&self.right, tests.collect(), checker, supervision)?;
        self.statement.samples.iter().try_for_each(|it| self.check(&problem, it))?;
        let correction = correction.map(|text| corrected(&problem, text)).transpose()?;
        infer(&mut problem, &reference, &self.statement, correction, Need::Exams)?;
        Ok(problem)
    }

    /// Fails if the right program does not print what the statement has for a sample.
    fn check(&self, problem: &Problem, Sample { input, output }: &Sample) -> Result<()> {
        let (own, Some(stated)) = (problem.answer(input)?, output) else { return Ok(()) };
        // In plain text, the statement goes on after the output.
        let count = own.split_whitespace().count();
        let [words, stated_words] =
            [&own, stated].map(|it| it.split_whitespace().take(count.max(1)).join(" "));
        let agrees = (problem.checker.judge)(input, &words, &stated_words)?.is_accepted();
        if agrees
            || stated.is_empty()
            || self.statement.sentences.iter().any(Sentence::allows_many_answers)
        {
            return Ok(());
        }
        let sentence = message!(
            "{path} is given as the right program, but does not print the statement's answer to a sample. Have the two changed places? The right program comes first. The sample, its answer and the output are:",
            path = self.right.path.display()
        );
        Err(quoting(sentence, &[input, stated, &own]))
    }

    /// The files of a folder that holds the `problem` which was made of it.
    pub fn folder(&self, problem: &Problem) -> Vec<(String, Vec<u8>)> {
        let reference = format!("reference.{}", self.right.language.ending());
        let checked = problem.guess.iter().flat_map(|it| &it.checked).cloned();
        let remarks = checked.map(|promise| message!("The description does not say that {promise}. To keep to that, see `skip` in the manual."));
        let remarks = remarks.chain(problem.guess.iter().flat_map(|it| it.remark.clone()));
        let guess = remarks.map(|it| format!("# {}\n", visible(&it.to_string())));
        let keys = [
            Some(format!("version = 1\nreference = \"{reference}\"\n")),
            (!self.text.is_empty()).then(|| "statement = \"statement.md\"\n".to_owned()),
            answers::tolerance(&self.statement).map(|error| format!("tolerance = {error:e}\n")),
            problem
                .guess
                .as_ref()
                .and_then(|it| it.description.as_ref())
                .map(|it| format!("input = '''\n{it}'''\n")),
        ];
        let manifest = keys.into_iter().flatten().chain(guess).join("");
        let tests = (1..).zip(&problem.tests).flat_map(|(number, test)| {
            [("in", &test.input), ("ans", &test.answers[0])].map(|(ending, text)| {
                (format!("sample-{number}.{ending}"), text.clone().into_bytes())
            })
        });
        let statement = (!self.text.is_empty())
            .then(|| ("statement.md".to_owned(), self.text.clone().into_bytes()));
        [
            (MANIFEST.to_owned(), manifest.into_bytes()),
            (reference, self.right.with_text(self_contained(&self.right)).bytes),
        ]
        .into_iter()
        .chain(statement)
        .chain(tests)
        .collect()
    }
}

/// The description in `text`, which every sample of `problem` must fit.
fn corrected(problem: &Problem, text: &str) -> Result<Description> {
    let name = message!("the description").to_string();
    let description = Description::new(text).map_err(|error| blame(name.as_ref(), &error))?;
    for test in &problem.tests {
        tidied_by(&test.input, |input| description.validate(input)).map_err(|error| {
            let sentence = message!(
                "A sample does not fit this description. Correct it, or have it guessed again."
            );
            Worded(format!("{sentence}\n{}", error.report(&test.name)))
        })?;
    }
    Ok(description)
}
