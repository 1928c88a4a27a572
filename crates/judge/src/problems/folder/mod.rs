//! A user's own problem: a folder with tests, or with a `problem.toml`. See `manual/your-own-problem.md`.

mod checker;
mod discovery;
mod manifest;
mod open;
mod programs;
mod reach;
mod reference;
mod stored;
mod vetting;
mod wrong;

pub use self::open::{Need, only_tests, open};
pub use self::stored::tidied;
