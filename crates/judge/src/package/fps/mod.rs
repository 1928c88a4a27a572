//! FPS, the one XML file of HUSTOJ and QDUOJ.

mod read;
mod write;

pub use self::read::{is_in, items};
pub use self::write::write;
