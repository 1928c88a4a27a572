//! What goes into a package, whatever its format.

use std::time::Duration;

use anyhow::{Result, ensure};
use common::language::Locale;
use itertools::Itertools;

use crate::model::{Marking, Message, Problem};
use crate::process::Limits;
use crate::suite::{Suite, SuiteTest};

/// One file of a package: its path inside, with `/` between folders, and its text.
pub type PackedFile = (String, String);

pub struct Package<'a> {
    pub problem: &'a Problem,
    pub suite: &'a Suite,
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

    /// Each test's two files, in the `folder` that is chosen for it.
    pub(super) fn tests(
        &self,
        folder: fn(&SuiteTest) -> &'static str,
        answer_ending: &str,
    ) -> Vec<PackedFile> {
        let files = self.suite.tests.iter().enumerate().flat_map(|(index, test)| {
            let path = |ending: &str| format!("{}{:02}.{ending}", folder(test), index + 1);
            [(path("in"), test.input.clone()), (path(answer_ending), test.answer.clone())]
        });
        files.collect()
    }

    /// The solution, as a file of `folder`.
    pub(super) fn solution(&self, folder: &str) -> Option<PackedFile> {
        let (name, text) = self.problem.solution.as_ref()?;
        Some((format!("{folder}/{name}"), text.clone()))
    }

    pub(super) fn sample(&self) -> Option<&SuiteTest> {
        self.suite.tests.iter().find(|test| test.is_a_sample)
    }

    /// The milliseconds and mebibytes of one of a package's tests.
    pub(super) fn limits_of(&self, test: usize) -> (u128, u64) {
        let (cpu, memory) = (Duration::from_secs_f64(self.seconds), self.mebibytes << 20);
        let limits = Limits { cpu, memory, stack: 0, output: 0, file: None };
        let own = limits.for_tests(self.problem.allowance, [&self.problem.tests[test]]);
        (own.cpu.as_micros().div_ceil(1000), own.memory.div_ceil(1 << 20))
    }

    /// Fails unless the format `holds` a `setting` of the problem's, since the marks would change.
    pub(super) fn require(&self, holds: bool, setting: Message) -> Result<()> {
        let name = &self.problem.about.name;
        ensure!(
            holds,
            message!("{name} cannot be exported in this format, which would lose {setting}")
        );
        Ok(())
    }

    /// For a format that is written with the same terms for every test.
    pub(super) fn require_plain_terms(&self) -> Result<()> {
        let Some(Marking { scoring, files, .. }) = &self.problem.marking else { return Ok(()) };
        let points = scoring.parts().into_iter().map(|part| part.full().points());
        let is_even = points.minmax().into_option().is_none_or(|(least, most)| most - least <= 1.0);
        let require = |holds, setting: Message| {
            self.require(holds, message!("{setting}. Try `--format hydro`"))
        };
        require(!scoring.has_subtasks(), message!("its subtasks"))?;
        require(is_even, message!("the points of its single tests"))?;
        require(files.is_standard(), message!("its file names"))?;
        let are_alike = self.problem.tests.iter().map(|test| test.allowance).all_equal();
        require(are_alike, message!("the limits of its single tests"))
    }
}

/// Quoted, unless YAML is sure to read it as the same text.
pub fn yaml(text: &str) -> String {
    let is_a_keyword = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"]
        .contains(&text.trim().to_lowercase().as_str());
    let is_plain = text.starts_with(char::is_alphabetic)
        && text.chars().all(|it| it.is_alphanumeric() || " -,".contains(it));
    if is_plain && !is_a_keyword {
        text.to_owned()
    } else {
        serde_json::Value::from(text).to_string()
    }
}

pub fn named(
    files: impl IntoIterator<Item = (&'static str, String)>,
) -> impl Iterator<Item = PackedFile> {
    files.into_iter().map(|(path, text)| (path.to_owned(), text))
}
