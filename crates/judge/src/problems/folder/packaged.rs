//! What a package says of one problem, whichever judge it is for.

use std::path::PathBuf;

use super::checker::CheckerProgram;
use crate::files::Source;
use crate::model::{
    About, Allowance, Comparison, Convention, EntryRules, FileIo, Scoring, Visibility,
};

pub struct Packaged {
    /// The judge that it is for.
    pub system: &'static str,
    /// As the user knows it.
    pub path: PathBuf,
    /// The folder in which a `problem.toml` would be this problem's.
    pub beside: Option<PathBuf>,
    pub about: About,
    pub tests: Vec<PackagedTest>,
    pub checker: Option<(CheckerProgram, Convention)>,
    pub scoring: Scoring,
    pub files: FileIo,
    pub entry: EntryRules,
    /// Its right programs, as far as they are in our languages.
    pub solutions: Vec<Source>,
    /// How those set the time limit, if the package states none.
    pub timing: Option<Timing>,
}

pub struct PackagedTest {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    pub visibility: Visibility,
    pub allowance: Allowance,
    /// What a checker is told that it is worth.
    pub points: f64,
    pub method: Method,
}

#[derive(Clone, PartialEq)]
pub enum Method {
    Compare(Comparison),
    /// Ask the package's checker, with these further arguments.
    Ask(Vec<String>),
}

#[derive(Clone, Copy)]
pub struct Timing {
    /// The slowest run is multiplied by this, and rounded up to a multiple of the resolution.
    pub factor: f64,
    pub resolution: f64,
}
