//! A user's own problem: a folder with tests, or with a `problem.toml`, or what a package holds.
//! See `manual/your-own-problem.md`.

mod basis;
mod checker;
mod discovery;
mod generator;
mod manifest;
mod open;
mod packaged;
mod programs;
mod reach;
mod reference;
mod saved;
mod stored;
mod summary;
mod timing;
mod vetting;
mod wrong;

pub use self::checker::CheckerProgram;
pub use self::discovery::{files_below, is_an_input, name_below, pairs};
pub use self::manifest::NAME as MANIFEST;
pub use self::open::{
    Folder, Need, describe, only_tests, open, open_package, open_program, undescribed,
};
pub use self::packaged::{Method, Packaged, PackagedTest, Timing};
pub use self::programs::{blame, language_of, quoting, self_contained};
pub use self::reference::Reference;
pub use self::saved::SavedTest;
pub use self::stored::{tidied, tidied_by};
