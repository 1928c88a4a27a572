//! What a program did, step by step.
//!
//! The [instrumenter](instrument) puts probes in a copy of the source, and the [`Tracer`] runs that and reads
//! its [`log`]. From a trace come the [`trail`] of a wrong value, the step at which two versions
//! part, and the [`growth`](mod@growth) of a slow line.

mod fit;
mod growth;
mod instrument;
mod log;
mod memory;
mod parting;
mod probed;
mod replay;
mod site;
mod step;
mod tracer;
mod trail;
mod watch;

pub use self::growth::{Growth, GrowthSample, grouped, growth};
pub use self::parting::Parting;
pub use self::probed::build_with_checks;
pub use self::replay::{Replay, replay};
pub use self::site::StepKind;
pub use self::step::{BadIndex, Step, Trace, quoted};
pub use self::tracer::{MOST_STEPS, Traced, Tracer};
pub use self::trail::{Aim, Trail};
pub use self::watch::{WatchUpdate, updates};
