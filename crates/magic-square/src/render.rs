//! The square as rows of numbers, and as JSON.

use std::io;

use common::{Answer, Output, Streamed};
use serde::{Serialize, Serializer};

use crate::Square;

impl Answer for Square {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        let Some(rows) = self.rows() else { return out.line("impossible") };
        for row in rows {
            out.line_of_numbers(&row)?;
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.rows().is_some()
    }
}

#[derive(Serialize)]
struct Json<T> {
    order: u32,
    magic_sum: Option<u64>,
    rows: Option<T>,
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.rows().map(|rows| Streamed(move || rows.clone()));
        let magic_sum = self.is_solved().then(|| self.magic_sum());
        Json { order: self.order, magic_sum, rows }.serialize(serializer)
    }
}
