//! The standings as a table, and as JSON.

use std::io;

use common::{Answer, Output, Streamed};
use serde::{Serialize, Serializer};

use crate::Standings;

impl Answer for Standings<'_> {
    /// As C's `printf("%-10s %2d %4d\n")`, with the name padded by its width on screen.
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        for row in self.rows() {
            out.left_aligned(row.name(), 10)?.text(" ")?;
            out.right_aligned(row.solved.into(), 2)?.text(" ")?;
            out.right_aligned(row.time, 4)?.line("")?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Json<T> {
    standings: T,
}

#[derive(Serialize)]
struct Line<'a> {
    name: &'a str,
    solved: u16,
    time: u64,
}

impl Serialize for Standings<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows =
            || self.rows().map(|row| Line { name: row.name(), solved: row.solved, time: row.time });
        Json { standings: Streamed(rows) }.serialize(serializer)
    }
}
