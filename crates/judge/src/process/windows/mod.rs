//! Running a program on Windows, in a job and, in the sandbox, at low [`integrity`].

mod guard;
mod handles;
mod integrity;
mod job;
mod pipes;
mod run;
mod short_name;
mod spawn;

pub use self::guard::{has_sandbox, serve_if_helper};
pub use self::run::{execute, stop_signals};
pub use self::short_name::ascii_name;
