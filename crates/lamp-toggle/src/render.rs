//! The lit lamp as a number, and as JSON.

use std::io::{self, Write};

use common::message;
use common::{Answer, Output};
use serde::{Serialize, Serializer};

use crate::Lamps;

impl Answer for Lamps {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        match self.lit().next() {
            Some(lamp) => writeln!(out, "{lamp}"),
            None => writeln!(out, "no lamp is lit"),
        }
    }

    fn is_solved(&self) -> bool {
        self.lit().next().is_some()
    }

    fn remark(&self) -> Option<String> {
        let advice = if self.uses_doubles {
            message!("if the input was made with exact decimals, try without --float")
        } else {
            message!("if the input was made with doubles, try --float")
        };
        let count = self.count();
        (count > 1).then(|| {
            message!("warning: {count} lamps are lit, and this is the lowest; {advice}").into()
        })
    }
}

#[derive(Serialize)]
struct Json {
    lamp: Option<u32>,
    lit_count: u32,
}

impl Serialize for Lamps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Json { lamp: self.lit().next(), lit_count: self.count() }.serialize(serializer)
    }
}
