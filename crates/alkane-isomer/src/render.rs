//! The names as lines, and as JSON.

use std::io;

use common::{Answer, Output, Snippet, Streamed};
use serde::{Serialize, Serializer};

use crate::Names;
use crate::hexane::Hexane;

impl Answer for Names<'_> {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        if self.molecules.hexanes.is_empty() {
            return self
                .molecules
                .iter()
                .try_for_each(|molecule| out.text(&molecule.name())?.text("\n").map(drop));
        }
        let lines = Hexane::ALL.map(|hexane| Snippet::<32>::new(&format!("{}\n", hexane.name())));
        for &hexane in &self.molecules.hexanes {
            out.snippet(&lines[hexane as usize])?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Json<T> {
    names: T,
}

impl Serialize for Names<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Json { names: Streamed(|| self.molecules.iter().map(|molecule| molecule.name())) }
            .serialize(serializer)
    }
}
