//! What can be chosen about an exam.

use std::path::PathBuf;
use std::time::Duration;

use crate::run::build::{Plan, Standard};
use crate::run::process::Limits;
use crate::run::{Language, Source};

#[derive(Clone)]
pub struct Settings {
    pub seed: u64,
    /// How many random cases to make, if not the language's number.
    pub cases: Option<u64>,
    /// That of the program which gives the answers. It runs on every case too.
    pub reference: Option<Language>,
    /// CPU time for each case, if not the language's.
    pub time_limit: Option<Duration>,
    pub memory: u64,
    pub output: usize,
    pub shrink_time: Duration,
    pub file_io: Option<String>,
    pub standard: Option<Standard>,
    pub is_sandboxed: bool,
    /// See [`Plan::precompiled`].
    pub precompiled: Option<PathBuf>,
    /// How many runs may go on at once.
    pub lanes: usize,
}

impl Settings {
    pub fn limits(&self, language: Option<Language>) -> Limits {
        Limits {
            cpu: self.time_limit.unwrap_or(Language::time_limit(language)),
            memory: self.memory,
            // Judges allow a large stack. At half the memory, endless recursion is always a crash.
            stack: (self.memory / 2).clamp(8 << 20, 1 << 30),
            output: self.output,
            file: None,
        }
    }

    pub fn random_cases(&self, language: Option<Language>) -> u64 {
        self.cases.unwrap_or(self.usual_cases(language))
    }

    pub fn usual_cases(&self, language: Option<Language>) -> u64 {
        Language::random_cases(language).min(Language::random_cases(self.reference))
    }

    /// The plan for a source. A class may mix C and C++, and a standard is for one of them.
    pub fn plan_for(&self, source: &Source) -> Plan {
        let standard =
            self.standard.clone().filter(|standard| standard.language() == source.language);
        Plan { standard, ..self.plan() }
    }

    pub fn plan(&self) -> Plan {
        Plan {
            standard: self.standard.clone(),
            flags: Vec::new(),
            prelude: None,
            precompiled: self.precompiled.clone(),
            is_sandboxed: self.is_sandboxed,
            tries_other_standards: true,
            memory: self.memory,
            stack: self.limits(None).stack,
            file_io: self.file_io.clone(),
        }
    }
}
