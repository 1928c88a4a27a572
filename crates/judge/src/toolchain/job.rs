//! One build under way, in any language.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::plan::{Compiled, Plan};
use super::standard::Standard;
use super::tool::{Finder, Tool};
use crate::files::{Scratch, Source, height};
use crate::model::Message;

/// All that differs from one language's tools to another's.
pub struct Driver {
    pub finder: Finder,
    /// A right program, on which the tools are proved. It prints a number: for C and C++, the date of
    /// the standard that it was built under.
    pub simplest: &'static str,
    pub build: fn(&BuildJob<'_>) -> Compiled<Product>,
}

/// One build under way.
pub struct BuildJob<'a> {
    pub source: &'a Source,
    pub plan: &'a Plan,
    pub tool: Tool,
    pub scratch: Scratch,
    /// Where the copy is. It lies deep enough in `scratch` for companions to be above it.
    pub home: PathBuf,
    /// Absolute, so that it cannot be taken for a flag.
    pub copy: PathBuf,
}

#[derive(Default)]
pub struct Product {
    pub command: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub messages: String,
    /// The standard that it took, if the planned one failed.
    pub standard: Option<Standard>,
    pub warning: Option<Message>,
}

impl<'a> BuildJob<'a> {
    /// Copies the source and its companions.
    pub fn new(source: &'a Source, plan: &'a Plan, finder: &Finder) -> Result<Self> {
        let scratch = Scratch::new()?;
        let companions = || source.companions.iter().map(|it| &it.source);
        let depth = companions().map(|it| 1 + height(&it.path)).max().unwrap_or(0);
        let home = (0..depth).fold(scratch.path().to_owned(), |folder, _| folder.join("own"));
        fs::create_dir_all(&home)?;
        for companion in companions() {
            let copy = home.join(&companion.path);
            fs::create_dir_all(copy.with_file_name(""))?;
            fs::write(copy, companion.for_the_compiler().0)?;
        }
        let name = |stem: &str| home.join(stem).with_extension(source.language.ending());
        let copy = Some(name("solution")).filter(|it| !it.exists()).unwrap_or(name("solution-1"));
        fs::write(&copy, source.for_the_compiler().0)?;
        Ok(Self { source, plan, tool: Tool::find(finder, plan)?, scratch, home, copy })
    }

    /// The copies of the companions that are to be compiled with the source.
    pub fn units(&self) -> impl Iterator<Item = OsString> {
        let units =
            self.source.companions.iter().filter(|it| it.is_a_unit && self.plan.links_units);
        units.map(|unit| self.home.join(&unit.source.path).into())
    }

    /// Where a native program called `name` goes.
    pub fn executable(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name).with_extension(std::env::consts::EXE_EXTENSION)
    }
}

/// Whether a build may have failed for want of a companion that was not compiled with it.
pub fn lacks_a_unit(source: &Source, plan: &Plan, complaint: &str) -> bool {
    let signs = ["undefined reference", "Undefined symbols", "cannot find symbol"];
    !plan.links_units
        && source.companions.iter().any(|it| it.is_a_unit)
        && signs.iter().any(|words| complaint.contains(words))
}
