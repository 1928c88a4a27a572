//! What all requests have in common.

use std::path::PathBuf;

use super::guard::Guard;
use super::header::Header;
use super::jobs::Jobs;
use super::tabs::Tabs;
use crate::process::Supervision;

pub struct Options {
    /// Its `cancel` stops the server.
    pub supervision: Supervision,
    /// The name and the bytes of a source that the page starts with.
    pub dropped: Option<(PathBuf, Vec<u8>)>,
    /// Whether the server ends once its last tab is closed.
    pub ends_with_the_page: bool,
}

pub struct Shared {
    pub options: Options,
    pub guard: Guard,
    pub jobs: Jobs,
    pub tabs: Tabs,
    pub header: Header,
}

impl Shared {
    pub fn new(guard: Guard, options: Options) -> Self {
        let (jobs, header) = (Jobs::new(&options.supervision), Header::new(&options.supervision));
        Self { options, guard, jobs, tabs: Tabs::default(), header }
    }
}
