//! What goes into a package, whatever its format.

use common::language::Language;

use super::{Entry, Suite};
use crate::engine::Problem;
use crate::problems::FAST_IO;

pub struct Package<'a> {
    pub problem: &'a dyn Problem,
    pub suite: &'a Suite,
    pub seed: u64,
    pub language: Language,
    pub seconds: f64,
    pub mebibytes: u32,
}

impl Package<'_> {
    pub(super) fn title(&self) -> &str {
        if self.language == Language::Chinese {
            self.problem.origin().title
        } else {
            self.problem.name()
        }
    }

    pub(super) fn statement(&self) -> &str {
        self.problem.statement(self.language)
    }

    pub(super) fn milliseconds(&self) -> u64 {
        (self.seconds * 1000.0).round() as u64
    }

    /// Each test's two files, in the folder that its index gives.
    pub(super) fn tests(
        &self,
        folder: fn(usize) -> &'static str,
        answer_ending: &str,
    ) -> Vec<Entry> {
        let files = self.suite.tests.iter().enumerate().flat_map(|(index, test)| {
            let path = |ending: &str| format!("{}{:02}.{ending}", folder(index), index + 1);
            [(path("in"), test.input.clone()), (path(answer_ending), test.answer.clone())]
        });
        files.collect()
    }

    pub(super) fn solution(&self) -> String {
        self.problem
            .solution()
            .replace("#include \"../fast_io.h\"", &FAST_IO.replace("#pragma once", ""))
    }

    pub(super) fn validator(&self) -> String {
        include_str!("validator_frame.cpp").to_owned() + self.problem.validator()
    }

    /// The problem's own checker, if it has one, after the line that picks a calling convention.
    pub(super) fn checker(&self, convention: &str) -> Option<String> {
        self.problem.checker().map(|checker| framed(convention, checker))
    }

    /// Kattis's and DOMjudge's own ignores white space and case, and would let known mistakes through.
    pub(super) fn kattis_checker(&self) -> String {
        framed(
            "#define KATTIS\n",
            self.problem.checker().unwrap_or(include_str!("line_checker.cpp")),
        )
    }
}

fn framed(convention: &str, checker: &str) -> String {
    format!("{convention}{}{checker}", include_str!("checker_frame.cpp"))
}
