//! One program's exam: build it, search for a failure, shrink that, and name it.

mod examiner;
mod proof;
mod question;
mod reduce;
mod report;
mod search;
mod settings;
mod single;
mod slowness;

pub use self::report::{ExamResult, Failure, FoundIn, NamedMistake, Question, Report};
pub use self::settings::{Examiner, FIX_TIME, Settings};
pub use self::single::{Expectation, SingleRun};
