//! Kattis's problem package, in its legacy and its 2025 forms, and DOMjudge's version of it.

mod groups;
mod read;
mod write;

pub use self::read::{is_at, read};
pub use self::write::{write, write_for_domjudge};
