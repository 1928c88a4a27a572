//! Lemon and LemonLime: a contest's `.cdf` file, with its tests in `data/`.

mod binary;
mod contest;
mod read;

pub use self::read::tasks;
