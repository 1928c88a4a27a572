//! Hydro: `problem.yaml`, and `testdata/` with its `config.yaml`.

mod read;
mod write;

pub use self::read::{CONFIGS, is_at, read};
pub use self::write::write;
