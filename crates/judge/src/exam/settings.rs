//! What can be chosen about an exam.

use std::path::PathBuf;
use std::time::Duration;

use crate::files::Scratch;
use crate::model::{Allowance, FileIo, Language, Observer, Problem, Runtime};
use crate::process::{Limits, Meter, Supervision, lanes};
use crate::sanitizer::Sanitizer;
use crate::toolchain::{Plan, Standard, precompile};

const SHRINK_TIME: Duration = Duration::from_secs(30);
/// The usual CPU time for the search for one program's fix.
pub const FIX_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Default)]
pub struct Settings {
    pub seed: u64,
    /// How many random cases to make, if not the language's number.
    pub cases: Option<u64>,
    /// That of the program which gives the answers. It runs on every case too.
    pub reference: Option<Language>,
    /// CPU time and mebibytes for each case, if the user has chosen them.
    pub time_limit: Option<Duration>,
    pub memory: Option<u64>,
    pub allowance: Allowance,
    pub output: usize,
    pub shrink_time: Duration,
    pub file_io: FileIo,
    pub standard: Option<Standard>,
    pub supervision: Supervision,
    /// Whether the report is for someone who may see no stored test but a sample.
    pub keeps_secrets: bool,
    /// Whether the report is for someone who is to get no hint.
    pub skips_the_trace: bool,
    /// See [`Plan::precompiled`].
    pub precompiled: Option<PathBuf>,
    /// How many runs may go on at once.
    pub lanes: usize,
}

impl Settings {
    /// For single runs, where nothing else is chosen.
    pub fn usual(allowance: Allowance, supervision: Supervision) -> Self {
        Self {
            seed: 1,
            allowance,
            output: (allowance.output.unwrap_or(64) as usize) << 20,
            shrink_time: SHRINK_TIME,
            supervision,
            lanes: lanes::available(),
            ..Self::default()
        }
    }

    /// For an exam on `problem`, likewise.
    pub fn of(problem: &Problem, supervision: Supervision) -> Self {
        Self {
            reference: problem.reference.as_deref().and_then(Language::of_source),
            file_io: problem.marking.as_ref().map(|it| it.files.clone()).unwrap_or_default(),
            ..Self::usual(problem.allowance, supervision)
        }
    }

    /// Precompiles `bits/stdc++.h` in `folder`, for plain builds and for the sanitizers'. Gives the
    /// value for [`precompiled`](Self::precompiled).
    pub fn precompile(&self, folder: &Scratch) -> Option<PathBuf> {
        let plan = Plan { precompiled: Some(folder.path().into()), ..self.plan(Language::Cpp) };
        let both = precompile(folder, &plan).and_then(|()| Sanitizer::precompile(folder, &plan));
        plan.precompiled.filter(|_| both.is_ok())
    }

    pub fn limits(&self, language: Option<Language>) -> Limits {
        let runtime = Runtime::of(language);
        let memory = self.memory.unwrap_or(self.allowance.mebibytes(runtime)) << 20;
        Limits {
            cpu: self.time_limit.unwrap_or(self.allowance.cpu(runtime)),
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
        Runtime::of(language).random_cases.min(Runtime::of(self.reference).random_cases)
    }

    /// How to build a source in `language`.
    pub fn plan(&self, language: Language) -> Plan {
        let Limits { memory, stack, .. } = self.limits(Some(language));
        Plan {
            // A class may mix C and C++, and a standard is for one of them.
            standard: self.standard.clone().filter(|standard| standard.language() == language),
            precompiled: self.precompiled.clone(),
            // Each program's work is counted apart.
            supervision: Supervision { meter: Meter::default(), ..self.supervision.clone() },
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
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub progress: Observer<'a>,
    /// An input on which the program is known to fail, to show if none of the exam's does.
    pub suspect: Option<&'a str>,
}
