//! What Casebook's solvers share.
//!
//! A problem crate implements [`Problem`]: it reads its input with the leaves in [`parse`], solves
//! it with [`grid`], [`direction`] and [`bfs`] where they help, and returns an [`Answer`].
//! [`cli::run`] turns that into a program.

pub mod arithmetic;
pub mod bfs;
pub mod bits;
pub mod cli;
pub mod direction;
pub mod explain;
pub mod grid;
pub mod language;
pub mod parse;
#[cfg(feature = "testing")]
pub mod testing;
pub mod text;

mod error;
mod output;
mod problem;

pub use error::InputError;
pub use output::{Output, Streamed};
pub use problem::{Answer, Problem};
