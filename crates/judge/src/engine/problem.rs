//! All that the rest of the judge knows about a problem.

use std::time::Duration;

use common::InputError;
use common::language::Language;

use super::Message;
use super::compare::Outcome;
use super::dice::{Dice, Loading};
use super::mistake::Mistake;

/// A problem, dealing in text. It is object-safe, so one can be made at run time.
pub trait Problem: Sync {
    fn name(&self) -> &str;
    /// What it asks for, in one line.
    fn summary(&self) -> &str;
    fn origin(&self) -> Origin;
    /// The statement, in Markdown.
    fn statement(&self, language: Language) -> &str;
    fn sample(&self) -> &str;

    /// Small cases that each have a purpose.
    fn edges(&self) -> &[Recipe];
    /// Cases at and next to every limit of the statement. The first is the largest.
    fn limits(&self) -> &[Recipe];
    /// An input within the statement's limits, whatever the dice say.
    fn generate(&self, dice: &mut Dice<'_>) -> String;
    /// Checks an input against the statement's format, limits and promises.
    fn validate(&self, input: &str) -> Result<(), InputError>;

    /// One right answer.
    fn answer(&self, input: &str) -> anyhow::Result<String>;
    /// The working that leads to the answer, with colours for `anstream` to keep or strip.
    fn explain(&self, input: &str) -> anyhow::Result<String>;
    /// Judges an output.
    fn check(&self, input: &str, output: &str) -> anyhow::Result<Outcome>;

    /// Inputs on which right programs may differ.
    fn probes(&self) -> &[Probe];
    /// The usual misconceptions, the most specific first.
    fn mistakes(&self) -> Vec<Mistake>;

    /// The C++ solution that an export ships.
    fn solution(&self) -> &str;
    /// The C++ input validator that an export ships.
    fn validator(&self) -> &str;
    /// The C++ checker that an export ships, if several answers are right.
    fn checker(&self) -> Option<&str>;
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
    /// The one wrong output that the warning explains, if it does not fit every failure.
    pub output: Option<&'static str>,
    pub warning: Message,
}
