//! The class's page, each student's, and the parts of the one that `judge serve` shows. The templates escape every value, and load nothing.

mod excerpt;
mod findings;
mod frame;
pub mod hints;
mod index;
mod markup;
pub mod stepper;
mod student;

pub use self::index::index;
pub use self::student::student;
