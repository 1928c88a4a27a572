//! The counts as rows of characters, and as JSON.

use std::io;

use common::{Answer, Output, Streamed};
use serde::{Serialize, Serializer};

use crate::Counts;

impl Answer for Counts {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        self.symbols.rows().try_for_each(|row| out.bytes(row)?.line(""))
    }
}

#[derive(Serialize)]
struct Json<T> {
    height: u32,
    width: u32,
    rows: T,
}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (height, width) = (self.symbols.height(), self.symbols.width());
        let rows = Streamed(|| self.symbols.rows().map(String::from_utf8_lossy));
        Json { height, width, rows }.serialize(serializer)
    }
}
