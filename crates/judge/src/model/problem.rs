//! All that the rest of the judge knows about a problem.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use common::InputError;
use common::language::Locale;

use super::Message;
use super::compare::Judgement;
use super::dice::{Dice, Loading};
use super::mistake::Mistake;
use super::stored::{StoredTest, Visibility};

/// A problem, dealing in text: one of the ten, or a folder. Only a folder needs more than the defaults.
pub trait Problem: Sync {
    fn name(&self) -> &str;
    /// What it asks for, in one line.
    fn summary(&self) -> &str;
    fn origin(&self) -> Origin;
    /// The statement, in Markdown.
    fn statement(&self, language: Locale) -> &str;
    fn sample(&self) -> &str;
    /// The limits that it sets for itself.
    fn allowance(&self) -> Allowance {
        Allowance::default()
    }
    /// Where it was read from.
    fn folder(&self) -> Option<&Path> {
        None
    }

    /// The inputs that came with it, the smallest first.
    fn given(&self) -> &[StoredTest] {
        &[]
    }
    /// Whether `input` is one of those, and no sample.
    fn is_secret(&self, input: &str) -> bool {
        let tests = self.given().iter().filter(|test| test.input == input);
        tests.map(|test| test.role).min().is_some_and(|role| role != Visibility::Sample)
    }
    /// Whether it has any inputs but those.
    fn can_generate(&self) -> bool {
        true
    }
    /// Small cases that each have a purpose.
    fn edges(&self) -> &[Recipe];
    /// Cases at and next to every limit of the statement. The first is the largest.
    fn limits(&self) -> &[Recipe];
    /// An input within the statement's limits, unless these dice lead to none.
    fn generate(&self, dice: &mut Dice<'_>) -> Option<String>;
    /// Whether an input that was generated can be used.
    fn admit(&self, _input: &str, _: Patience) -> Result<Admission> {
        Ok(Admission::Granted)
    }
    /// Checks an input against the statement's format, limits and promises.
    fn validate(&self, input: &str) -> Result<(), InputError>;

    /// One right answer.
    fn answer(&self, input: &str) -> Result<String>;
    /// False for an input that the reference could not finish. Any output passes on that.
    fn has_answer(&self, _input: &str) -> bool {
        true
    }
    /// Fails if the answer to `input` comes of a fault in the reference, such as an overflow.
    fn audit(&self, _input: &str) -> Result<()> {
        Ok(())
    }
    /// The source of the program that gives the answers, if one does.
    fn reference(&self) -> Option<&Path> {
        None
    }
    /// The working that leads to the answer, with colours for `anstream` to keep or strip.
    fn explain(&self, input: &str) -> Result<String>;
    /// Judges an output.
    fn check(&self, input: &str, output: &str) -> Result<Judgement>;
    fn has_many_answers(&self) -> bool;
    /// What has been left untested so far, and why.
    fn caveats(&self) -> Vec<Message> {
        Vec::new()
    }

    /// Inputs on which right programs may differ.
    fn probes(&self) -> &[Probe];
    /// The usual misconceptions, the most specific first.
    fn mistakes(&self) -> Vec<Mistake>;
    /// The programs that an export holds.
    fn exported_programs(&self) -> Result<ExportedPrograms>;
}

#[derive(Clone, Copy, Default)]
pub struct Allowance {
    pub cpu: Option<Duration>,
    pub mebibytes: Option<u32>,
}

/// How long a reference may take to answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    /// For the hundreds of inputs that can be done without.
    Brief,
    /// For the few that make up a problem's tests.
    Long,
}

/// Attached to an error, as its context, if one of the problem's own programs is to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    /// No verdict can be trusted.
    Reference,
    /// One output cannot be judged.
    Checker,
}

impl Culprit {
    pub fn caused(self, error: &anyhow::Error) -> bool {
        error.downcast_ref() == Some(&self)
    }

    /// `None` in place of an error that this one caused.
    pub fn excused<T>(self, result: Result<T>) -> Result<Option<T>> {
        result.map(Some).or_else(|error| if self.caused(&error) { Ok(None) } else { Err(error) })
    }
}

impl fmt::Display for Culprit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Admission {
    Granted,
    /// It has the right format, but breaks a promise that only solving it can check.
    BreaksAPromise,
    /// The reference cannot finish it.
    OutOfReach,
}

#[derive(Default)]
pub struct ExportedPrograms {
    /// Its file's name, and its text.
    pub solution: (String, String),
    /// A whole C++ program.
    pub validator: String,
    /// If outputs are not simply compared.
    pub checker: Option<Checker>,
}

/// C++ source.
pub enum Checker {
    /// Only the function `judge`, for a frame that knows each system's convention.
    Function(String),
    /// A whole program, which is called as testlib's are.
    Testlib(String),
}

/// A named case: the generator's output when some of its dice are loaded.
pub type Recipe = (Message, Loading);

/// Where a problem was first set.
pub struct Origin {
    pub name: &'static str,
    /// What students know it by: its numbers on the judges, and its Chinese title.
    pub ids: &'static [&'static str],
    pub title: &'static str,
    /// Short names that they give its files. The first is the contest's own, if it had one.
    pub stems: &'static [&'static str],
    /// `None` where we do not know them.
    pub limits: Option<OriginalLimits>,
}

#[derive(Clone, Copy)]
pub struct OriginalLimits {
    pub cpu: Duration,
    pub mebibytes: u64,
}

/// A valid input that never decides the verdict. Failing on it earns a warning.
pub struct Probe {
    pub input: &'static str,
    /// Absent if the only warning is the one that [`Problem::check`] gives.
    pub warning: Option<Message>,
}
