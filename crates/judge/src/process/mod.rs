//! Running another program within limits, and leaving nothing of it behind.

mod capture;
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

pub use self::limits::{Ending, Limits};
pub use self::program::{Program, Run};
pub use self::supervision::{Meter, Supervision};
pub use self::trial::{Fault, Instrumentation, TINY, Trial, failure};
#[cfg(unix)]
pub use self::unix::{serve_if_supervisor, stop_signals};
#[cfg(windows)]
pub use self::windows::stop_signals;
