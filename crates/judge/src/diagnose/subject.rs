//! What a diagnosis, or the search for a fix, has to work with.

use super::hazard::Hazard;
use crate::files::Source;
use crate::model::Problem;
use crate::process::{Limits, Program};
use crate::sanitizer::Sanitizer;
use crate::toolchain::Built;
use crate::trace::{Replay, Tracer};

/// A program under examination, and the means of experimenting on it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub limits: Limits,
    pub lanes: usize,
    /// Absent for a command.
    pub source: Option<(&'a Source, &'a Built)>,
    /// Absent if the compiler has none.
    pub sanitizer: Option<&'a Sanitizer>,
    /// Absent if no copy of the source may be run.
    pub tracer: Option<&'a Tracer>,
    /// That of the failure that the report shows, if it has a trace.
    pub replay: Option<&'a Replay>,
}

impl<'a> Subject<'a> {
    /// One with no sanitizer and no trace.
    pub fn plain(
        problem: &'a Problem,
        program: &'a Program,
        limits: Limits,
        lanes: usize,
        source: Option<(&'a Source, &'a Built)>,
    ) -> Self {
        Self {
            problem,
            program,
            limits,
            lanes,
            source,
            sanitizer: None,
            tracer: None,
            replay: None,
        }
    }

    pub fn replay_of(&self, input: &str) -> Option<&'a Replay> {
        self.replay.filter(|replay| replay.input == input)
    }

    /// Why no edited copy of the source may be run, if none may.
    pub fn hazard(&self) -> Option<Hazard> {
        let (source, built) = self.source?;
        (!built.plan.supervision.is_isolated()).then(|| Hazard::of(source))?
    }
}
