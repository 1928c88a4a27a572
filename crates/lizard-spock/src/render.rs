//! The score as two numbers. Its JSON is the fields of [`Score`].

use std::io;

use common::{Answer, Output};

use crate::Score;

impl Answer for Score {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        out.number(self.a_wins)?.text(" ")?.number(self.b_wins)?.text("\n").map(drop)
    }
}
