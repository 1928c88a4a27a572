//! An error that is shown as it is.

use std::fmt;

/// An error whose message is complete, and already safe to show.
#[derive(Debug)]
pub struct Worded(pub String);

impl Worded {
    /// Any error, as it is shown.
    pub fn of(error: anyhow::Error) -> Self {
        error.downcast().unwrap_or_else(|error| Self(common::cli::failure(format!("{error:#}"))))
    }
}

impl fmt::Display for Worded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Worded {}
