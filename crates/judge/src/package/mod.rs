//! Other judges' packages. Each format's reader is beside its writer.
//!
//! A reader uses a setting or refuses the package. It passes over only what cannot change a mark.

mod checkers;
mod contents;
mod files;
mod fps;
mod hydro;
mod kattis;
mod lemon;
mod luogu;
mod polygon;
mod reading;
mod stock;
mod writing;

pub use self::contents::Package;
pub use self::reading::{Listed, is_a_problem, list};
pub use self::writing::{Format, write};
