//! What can be chosen about an exam.

use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressBar;

use crate::model::{Language, OriginalLimits, Problem};
use crate::process::Limits;
use crate::toolchain::{Plan, Standard};

/// The memory that most judges allow.
pub const USUAL_MEBIBYTES: u64 = 256;

#[derive(Clone)]
pub struct Settings {
    pub seed: u64,
    /// How many random cases to make, if not the language's number.
    pub cases: Option<u64>,
    /// That of the program which gives the answers. It runs on every case too.
    pub reference: Option<Language>,
    /// CPU time for each case, if not the language's.
    pub time_limit: Option<Duration>,
    /// Bytes for each case, if not the language's.
    pub memory: Option<u64>,
    /// If they are known, the language's limits are these, scaled.
    pub original: Option<OriginalLimits>,
    pub output: usize,
    pub shrink_time: Duration,
    pub file_io: Option<String>,
    pub standard: Option<Standard>,
    pub is_sandboxed: bool,
    /// Whether the report is for someone who may see no stored test but a sample.
    pub keeps_secrets: bool,
    /// See [`Plan::precompiled`].
    pub precompiled: Option<PathBuf>,
    /// How many runs may go on at once.
    pub lanes: usize,
}

impl Settings {
    pub fn limits(&self, language: Option<Language>) -> Limits {
        let cpu = self.original.map(|it| it.cpu * Language::time_factor(language));
        let mebibytes = self.original.map(|it| it.mebibytes * Language::memory_factor(language));
        let memory = self.memory.unwrap_or(mebibytes.unwrap_or(USUAL_MEBIBYTES) << 20);
        Limits {
            cpu: self.time_limit.or(cpu).unwrap_or(Language::time_limit(language)),
            memory,
            // Judges allow a large stack. At half the memory, endless recursion is always a crash.
            stack: (memory / 2).clamp(8 << 20, 1 << 30),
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

    /// How to build a source in `language`.
    pub fn plan(&self, language: Language) -> Plan {
        let Limits { memory, stack, .. } = self.limits(Some(language));
        Plan {
            // A class may mix C and C++, and a standard is for one of them.
            standard: self.standard.clone().filter(|standard| standard.language() == language),
            precompiled: self.precompiled.clone(),
            is_sandboxed: self.is_sandboxed,
            tries_other_standards: true,
            memory,
            stack,
            file_io: self.file_io.clone(),
            ..Plan::default()
        }
    }
}

/// Who examines, and how. Exams share nothing, so any number can go on at once.
#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub problem: &'a dyn Problem,
    pub settings: &'a Settings,
    pub progress: &'a ProgressBar,
    /// An input on which the program is known to fail, to show if none of the exam's does.
    pub suspect: Option<&'a str>,
}
