//! What a diagnosis, or the search for a fix, has to work with.

use super::hazard::Hazard;
use crate::files::Source;
use crate::model::Problem;
use crate::process::{Limits, Program};
use crate::toolchain::{Built, Sanitizer};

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
}

impl Subject<'_> {
    /// Why no edited copy of the source may be run, if none may.
    pub fn hazard(&self) -> Option<Hazard> {
        let (source, built) = self.source?;
        (!built.plan.supervision.is_sandboxed).then(|| Hazard::of(source))?
    }
}
