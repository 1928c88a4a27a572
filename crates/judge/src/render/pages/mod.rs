//! The class's page and each student's. The templates escape every value, and load nothing.

mod excerpt;
mod frame;
mod index;
mod markup;
mod student;

pub use self::index::index;
pub use self::student::student;
