//! The standings as a table, and as JSON.

use std::io;

use common::{Answer, Output, Streamed};
use serde::{Serialize, Serializer};

use crate::{Row, Standings};

impl Answer for Standings<'_> {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        // In rank order the rows lie all over memory. Fetching a batch before writing any lets the
        // processor wait for them all at once.
        let mut rows = self.rows();
        while rows.len() > 0 {
            let batch: Vec<Row<'_>> = rows.by_ref().take(256).copied().collect();
            let starts: Vec<_> =
                batch.iter().map(|row| row.line.as_bytes().first_chunk().copied()).collect();
            batch.iter().zip(starts).try_for_each(|(row, start)| write_row(row, start, out))?;
        }
        Ok(())
    }
}

/// Writes as C's `printf("%-10s %2d %4d\n")`. `start` is the row's first bytes, if it has so many.
fn write_row(row: &Row<'_>, start: Option<[u8; 16]>, out: &mut Output<'_>) -> io::Result<()> {
    match start {
        Some(start) if row.name_length <= 16 => out.start_of(&start, row.name_length as usize)?,
        _ => out.text(row.name())?,
    };
    let digits = |number: u64| number.max(1).ilog10() as usize + 1;
    let (solved, time) = (row.solved.into(), row.time);
    out.pad::<10>(row.name_width.into())?.text(" ")?;
    out.pad::<2>(digits(solved))?.number(solved)?.text(" ")?;
    out.pad::<4>(digits(time))?.number(time)?.text("\n").map(drop)
}

#[derive(Serialize)]
struct Json<T> {
    standings: T,
}

#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    solved: u16,
    time: u64,
}

impl Serialize for Standings<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = || {
            self.rows().map(|row| Standing { name: row.name(), solved: row.solved, time: row.time })
        };
        Json { standings: Streamed(rows) }.serialize(serializer)
    }
}
