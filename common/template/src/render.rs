//! The answer as the judge's text.

use std::io::{self, Write};

use common::{Answer, Output};

use crate::Solution;

impl Answer for Solution {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        writeln!(out, "{}", self.sum)
    }
}
