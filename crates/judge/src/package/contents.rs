//! What goes into a package, whatever its format.

use common::language::Locale;

use crate::model::{CheckerSource, Problem};
use crate::suite::Suite;

/// One file of a package: its path inside, with `/` between folders, and its text.
pub type PackedFile = (String, String);

pub struct Package<'a> {
    pub problem: &'a Problem,
    pub suite: &'a Suite,
    /// Its file's name, and its text.
    pub solution: &'a (String, String),
    pub validator: &'a str,
    pub checker: Option<CheckerSource>,
    pub seed: u64,
    pub locale: Locale,
    pub seconds: f64,
    pub mebibytes: u64,
}

impl Package<'_> {
    pub(super) fn title(&self) -> &str {
        &self.problem.about.wording(self.locale).title
    }

    pub(super) fn statement(&self) -> &str {
        &self.problem.about.wording(self.locale).statement
    }

    pub(super) fn milliseconds(&self) -> u64 {
        (self.seconds * 1000.0).round() as u64
    }

    /// Each test's two files, in the folder that its index gives.
    pub(super) fn tests(
        &self,
        folder: fn(usize) -> &'static str,
        answer_ending: &str,
    ) -> Vec<PackedFile> {
        let files = self.suite.tests.iter().enumerate().flat_map(|(index, test)| {
            let path = |ending: &str| format!("{}{:02}.{ending}", folder(index), index + 1);
            [(path("in"), test.input.clone()), (path(answer_ending), test.answer.clone())]
        });
        files.collect()
    }

    /// The solution, as a file of `folder`.
    pub(super) fn solution(&self, folder: &str) -> PackedFile {
        let (name, text) = self.solution;
        (format!("{folder}/{name}"), text.clone())
    }

    /// The problem's own checker, if it has one, made to follow `convention`.
    pub(super) fn checker(&self, convention: Convention) -> Option<String> {
        self.checker.as_ref().map(|checker| convention.applied_to(checker))
    }

    /// Kattis's and DOMjudge's own ignores white space and case, and would let known mistakes through.
    pub(super) fn kattis_checker(&self) -> String {
        let exact = || {
            Convention::Kattis
                .applied_to(&CheckerSource::Function(include_str!("line_checker.cpp").into()))
        };
        self.checker(Convention::Kattis).unwrap_or_else(exact)
    }
}

/// How a system calls a checker.
#[derive(Clone, Copy)]
pub enum Convention {
    Testlib,
    Kattis,
    Fps,
}

impl Convention {
    fn applied_to(self, checker: &CheckerSource) -> String {
        let switch = match self {
            Self::Testlib => "",
            Self::Kattis => "#define KATTIS\n",
            Self::Fps => "#define FPS\n",
        };
        match checker {
            CheckerSource::Function(function) => {
                [switch, include_str!("checker_frame.cpp"), function].concat()
            }
            CheckerSource::Testlib(program) if switch.is_empty() => program.clone(),
            CheckerSource::Testlib(program) => {
                [switch, include_str!("testlib_adapter.cpp"), program].concat()
            }
        }
    }
}
