//! Further builds of a C or C++ program, which show the faults that a plain build hides.
//!
//! The first has AddressSanitizer and UBSan, and fills new variables with rubbish. No sanitizer
//! sees the use of an unset value, so that is an experiment: the program is at fault if it goes
//! wrong with rubbish in its variables, and is right with zeros.
//!
//! MinGW has no sanitizers, so on Windows the trace's probes stand in for them.

mod builds;
mod checking;

pub use self::builds::{Fill, LIMITS, USES_PROBES};
pub use self::checking::{Sanitizer, worth_checking};
