//! The counts as rows of characters, and as JSON.

use std::io;

use common::{Answer, Output};
use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use crate::Counts;

impl Answer for Counts<'_> {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        self.try_for_each_row(|row| out.bytes(row)?.line(""))
    }
}

#[derive(Serialize)]
struct Json<'a> {
    height: u32,
    width: u32,
    rows: Rows<'a>,
}

struct Rows<'a>(Counts<'a>);

impl Serialize for Counts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (height, width) = (self.mines.height(), self.mines.width());
        Json { height, width, rows: Rows(*self) }.serialize(serializer)
    }
}

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rows = serializer.serialize_seq(None)?;
        self.0.try_for_each_row(|row| rows.serialize_element(&String::from_utf8_lossy(row)))?;
        rows.end()
    }
}
