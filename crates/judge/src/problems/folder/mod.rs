//! A user's own problem: a folder with tests, or with a `problem.toml`. See `manual/your-own-problem.md`.

mod checker;
mod discovery;
mod manifest;
mod open;
mod programs;
mod reach;
mod reference;
mod vetting;
mod wrong;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use common::InputError;
use common::language::Locale;

use self::checker::Checking;
pub use self::open::{Need, open};
pub use self::programs::tidied;
use self::reference::Reference;
use self::wrong::Wrong;
use crate::model::{
    Admission, Allowance, Dice, ExportedPrograms, Judgement, Message, Mistake, Origin, Patience,
    Probe, Problem, Recipe, StoredTest,
};
use crate::notation::{Description, Reach};

struct Folder {
    path: PathBuf,
    name: &'static str,
    title: &'static str,
    statement: String,
    allowance: Allowance,
    given: Vec<StoredTest>,
    /// Of the given inputs.
    answers: HashMap<String, String>,
    /// What those would say if their files were in GBK, where that cannot be told from UTF-8.
    answers_in_gbk: HashMap<String, String>,
    sample: String,
    /// Absent if there are only tests.
    description: Option<Description>,
    /// Absent too if no answer is needed.
    reference: Option<Reference>,
    /// Of the cases that are kept to what the reference answers quickly.
    reach: Reach,
    checking: Checking,
    wrong: Vec<Wrong>,
}

impl Problem for Folder {
    fn name(&self) -> &str {
        self.name
    }

    fn summary(&self) -> &str {
        self.title
    }

    fn origin(&self) -> Origin {
        Origin { name: self.name, ids: &[], title: self.title, stems: &[], limits: None }
    }

    fn statement(&self, _: Locale) -> &str {
        &self.statement
    }

    fn sample(&self) -> &str {
        &self.sample
    }

    fn allowance(&self) -> Allowance {
        self.allowance
    }

    fn folder(&self) -> Option<&Path> {
        Some(&self.path)
    }

    fn given(&self) -> &[StoredTest] {
        &self.given
    }

    fn can_generate(&self) -> bool {
        self.description.is_some()
    }

    fn edges(&self) -> &[Recipe] {
        self.description.as_ref().map_or(&[], |description| &description.edges)
    }

    fn limits(&self) -> &[Recipe] {
        self.description.as_ref().map_or(&[], |description| &description.limits)
    }

    fn generate(&self, dice: &mut Dice<'_>) -> Option<String> {
        let reach = if dice.is_in_full() { Reach::FULL } else { self.reach };
        self.description.as_ref()?.generate(dice, reach).ok()
    }

    fn admit(&self, input: &str, patience: Patience) -> Result<Admission> {
        let reference = self.reference.as_ref().filter(|_| !self.answers.contains_key(input));
        reference.map_or(Ok(Admission::Granted), |reference| reference.admit(input, patience))
    }

    fn validate(&self, input: &str) -> Result<(), InputError> {
        self.description.as_ref().map_or(Ok(()), |description| description.validate(input))
    }

    fn answer(&self, input: &str) -> Result<String> {
        if let Some(answer) = self.answers.get(input) {
            return Ok(answer.clone());
        }
        let no_reference = || {
            message!(
                "this input is none of the tests of {folder}, and there is no reference program to answer it",
                folder = self.path.display()
            )
        };
        self.reference.as_ref().with_context(no_reference)?.answer(input)
    }

    fn has_answer(&self, input: &str) -> bool {
        self.answers.contains_key(input) || self.reference.iter().all(|it| it.has_answer(input))
    }

    fn audit(&self, input: &str) -> Result<()> {
        self.reference.iter().try_for_each(|reference| reference.audit(input))
    }

    fn reference(&self) -> Option<&Path> {
        self.reference.as_ref().map(|reference| reference.source.path.as_path())
    }

    fn explain(&self, input: &str) -> Result<String> {
        Ok(self.answer(input)?.lines().map(|line| common::text::visible(line) + "\n").collect())
    }

    fn check(&self, input: &str, output: &str) -> Result<Judgement> {
        if !self.has_answer(input) {
            return Ok(Judgement::ACCEPTED);
        }
        if let Some(answer) = self.answers_in_gbk.get(input)
            && self.checking.check(input, output, answer)?.is_accepted()
        {
            return Ok(Judgement::ACCEPTED);
        }
        self.checking.check(input, output, &self.answer(input)?)
    }

    fn has_many_answers(&self) -> bool {
        matches!(self.checking, Checking::Program(..))
    }

    fn caveats(&self) -> Vec<Message> {
        let unreached = self
            .description
            .as_ref()
            .and_then(|description| description.short_of_the_limits.as_ref());
        let unreached =
            unreached.map(|reason| message!("No case has every size at its limit.").then(reason));
        let left_out = self.reference.iter().flat_map(Reference::caveats);
        unreached.into_iter().chain(reach::caveat(self.reach)).chain(left_out).collect()
    }

    fn probes(&self) -> &[Probe] {
        &[]
    }

    fn mistakes(&self) -> Vec<Mistake> {
        self.wrong.iter().map(Wrong::mistake).collect()
    }

    fn exported_programs(&self) -> Result<ExportedPrograms> {
        let (description, reference) = self
            .description
            .as_ref()
            .zip(self.reference.as_ref())
            .with_context(|| open::only_tests(&self.path))?;
        let name = reference.source.path.file_name().unwrap_or_default().display().to_string();
        Ok(ExportedPrograms {
            solution: (name, programs::self_contained(&reference.source)),
            validator: description.validator(),
            checker: self.checking.shipped()?,
        })
    }
}
