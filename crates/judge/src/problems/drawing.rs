//! How much of an input a picture can hold.

use anyhow::{Result, ensure};

use crate::model::Message;

/// Of an input with many cases, the first so many are drawn.
pub const MOST_CASES: usize = 5;

/// Fails unless the input `fits` within the `limit`.
pub fn drawable(fits: bool, limit: Message) -> Result<()> {
    ensure!(fits, message!("This input is too large to draw. A picture holds {limit}."));
    Ok(())
}

/// The same for a grid.
pub fn drawable_grid(height: u32, width: u32) -> Result<()> {
    let most = 21;
    drawable(height.max(width) <= most, message!("{most} rows and {most} columns"))
}
