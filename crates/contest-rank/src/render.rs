//! The standings as a table, and as JSON.

use std::io;

use common::text::width;
use common::{Answer, Output, Streamed};
use serde::{Serialize, Serializer};

use crate::Standings;

impl Answer for Standings<'_> {
    /// Each row as C's `printf("%-10s %2d %4d\n")`.
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        let digits = |number: u64| number.max(1).ilog10() as usize + 1;
        for row in self.rows() {
            let (name, solved, time) = (row.name(), row.solved.into(), row.time);
            out.text(name)?.pad(width(name), 10)?.text(" ")?;
            out.pad(digits(solved), 2)?.number(solved)?.text(" ")?;
            out.pad(digits(time), 4)?.number(time)?.text("\n")?;
        }
        Ok(())
    }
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
