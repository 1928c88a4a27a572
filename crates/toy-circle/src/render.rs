//! The last toy as its name, and as JSON.

use std::io;

use common::{Answer, Output};
use serde::{Serialize, Serializer};

use crate::Toy;

impl Answer for Toy<'_> {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        out.line(self.name)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    name: &'a str,
    position: usize,
}

impl Serialize for Toy<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Json { name: self.name, position: self.index + 1 }.serialize(serializer)
    }
}
