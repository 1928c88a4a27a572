//! The score as two numbers. Its JSON is the fields of [`Score`].

use std::io::{self, Write};

use common::{Answer, Output};

use crate::Score;

impl Answer for Score {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        writeln!(out, "{} {}", self.a_wins, self.b_wins)
    }
}
