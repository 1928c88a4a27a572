//! The path as coordinates, and as JSON.

use std::io::{self, Write};

use common::grid::Point;
use common::message;
use common::{Answer, Output};
use serde::{Serialize, Serializer};

use crate::Route;

impl Answer for Route {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        let Some(path) = self.path() else { return out.line("no path") };
        for &Point { row, column } in path {
            writeln!(out, "({row}, {column})")?;
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.path.is_some()
    }

    fn remark(&self) -> Option<String> {
        self.was_one_line
            .then(|| message!("note: the 25 cells on one line were read as a 5×5 maze").into())
    }
}

#[derive(Serialize)]
struct Json<'a> {
    steps: Option<usize>,
    path: Option<&'a [Point]>,
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let path = self.path();
        Json { steps: path.map(|path| path.len() - 1), path }.serialize(serializer)
    }
}
