//! An error that is shown as it is.

use std::fmt;

/// An error whose message is complete, and already safe to show.
#[derive(Debug)]
pub struct Worded(pub String);

impl fmt::Display for Worded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Worded {}
