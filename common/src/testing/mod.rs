//! Helpers for the snapshots, and the tests that every problem crate runs.
//!
//! This module serves the workspace's tests: it expects `testdata/` two folders above the crate.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod catalog;
mod console;
mod properties;
mod snapshots;
mod solver;

pub use catalog::{check_catalog, check_common_catalog, check_solver_catalog, rust_files};
pub use console::check_examples;
pub use properties::{check_mangled_input, check_ordinary_files, seeded};
pub use snapshots::{Case, command_in, transcript};
pub use solver::Solver;

/// Defines the tests of what every solver promises, given its [`Problem`](crate::Problem) type.
///
/// JSON, the README's examples and Chinese are checked once the solver has them.
#[macro_export]
macro_rules! contract_tests {
    ($problem:ty) => {
        fn solver() -> $crate::testing::Solver {
            let program = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
            $crate::testing::Solver::new::<$problem>(program, env!("CARGO_MANIFEST_DIR"))
        }

        #[test]
        #[cfg_attr(not(unix), ignore = "the examples need a POSIX shell")]
        fn readme_examples_are_real() {
            solver().check_readme();
        }

        #[test]
        fn the_command_line_keeps_its_contract() {
            solver().check_command_line(env!("CARGO_TARGET_TMPDIR"));
        }

        #[test]
        #[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
        fn a_full_disk_is_an_error() {
            solver().check_full_disk();
        }

        #[test]
        fn translations_are_complete() {
            $crate::testing::check_solver_catalog::<$problem>(env!("CARGO_MANIFEST_DIR"));
        }

        #[test]
        fn chinese_changes_the_words_and_not_the_answers() {
            solver().check_chinese();
        }

        #[test]
        fn ordinary_files_give_the_clean_answer() {
            $crate::testing::check_ordinary_files::<$problem>(&solver().inputs());
        }

        #[test]
        fn mangled_input_never_panics() {
            $crate::testing::check_mangled_input::<$problem>(&solver().inputs());
        }
    };
}
