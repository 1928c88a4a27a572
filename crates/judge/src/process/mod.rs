//! Running another program within limits, and leaving nothing of it behind.

mod capture;
mod heap;
pub mod lanes;
mod limits;
mod program;
pub mod sandbox;
mod supervision;
mod trial;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

pub use self::heap::{return_free_memory, use_one_heap};
pub use self::limits::{Ending, Limits};
pub use self::program::{Program, Run};
#[cfg(unix)]
pub use self::sandbox::has_sandbox;
pub use self::supervision::{Meter, Supervision};
pub use self::trial::{Fault, Instrumentation, TINY, Trial, failure};
#[cfg(unix)]
pub use self::unix::{serve_if_helper, stop_signals};
#[cfg(windows)]
pub use self::windows::{ascii_name, has_sandbox, serve_if_helper, stop_signals};

/// Only Windows has a second spelling for a path.
#[cfg(unix)]
pub fn ascii_name(_: &std::path::Path) -> Option<std::path::PathBuf> {
    None
}
