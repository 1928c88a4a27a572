//! How a front end follows a long job, and stops it.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use common::language::Message;

use super::verdict::Verdict;

/// What a job says of itself as it goes.
pub enum Progress {
    /// It has begun to do this.
    Stage(Message),
    /// That has so many steps.
    Steps(usize),
    Step,
    /// An exam has met a failure, and goes on to shrink and explain it.
    Rejected(Verdict),
}

/// Is told of a job's progress, from any thread.
pub type Observer<'a> = &'a (dyn Fn(Progress) + Sync);

/// Once it is set, every job that holds a clone ends with an error, and so removes its processes
/// and files.
#[derive(Clone, Default)]
pub struct Cancel {
    pub flag: Arc<AtomicBool>,
    whole: Option<Arc<Self>>,
}

impl Cancel {
    /// One for a part of the job, which can also be set alone.
    pub fn for_a_part(&self) -> Self {
        Self { flag: Arc::default(), whole: Some(self.clone().into()) }
    }

    pub fn set(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    pub fn is_set(&self) -> bool {
        self.flag.load(Ordering::Relaxed) || self.whole.as_ref().is_some_and(|it| it.is_set())
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_set() { Err(Cancelled) } else { Ok(()) }
    }
}

#[derive(Debug)]
pub struct Cancelled;

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cancelled")
    }
}

impl std::error::Error for Cancelled {}
