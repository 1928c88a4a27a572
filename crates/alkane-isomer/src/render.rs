//! The names as lines, and as JSON.

use std::io;

use common::{Answer, Output, Streamed};
use serde::{Serialize, Serializer};

use crate::Names;

impl Answer for Names<'_> {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        self.iter().try_for_each(|name| out.line(&name))
    }
}

#[derive(Serialize)]
struct Json<T> {
    names: T,
}

impl Serialize for Names<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Json { names: Streamed(|| self.iter()) }.serialize(serializer)
    }
}
