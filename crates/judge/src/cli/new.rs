//! `judge new`

use std::path::{Path, PathBuf};

use anyhow::Result;
use common::explain::Page;
use common::language::{Locale, spoken};
use common::text::visible;

use super::console::{INTERRUPT, Status, own_name, print};
use crate::files::Destination;
use crate::render::terminal::{finished, shell_word};

macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../../templates/new/", $name))
    };
}

#[derive(clap::Args)]
pub struct New {
    /// The folder to make
    folder: PathBuf,
}

impl New {
    pub fn run(self) -> Result<Status> {
        let (manifest, statement) = match spoken() {
            Locale::Chinese => (template!("problem.zh.toml"), template!("statement.zh.md")),
            Locale::English => (template!("problem.toml"), template!("statement.md")),
        };
        let files = [
            ("problem.toml", manifest),
            ("statement.md", statement),
            ("reference.cpp", template!("reference.cpp")),
            ("starts-from-zero.cpp", template!("starts-from-zero.cpp")),
            ("sample.in", template!("sample.in")),
            ("sample.ans", template!("sample.ans")),
        ];
        let destination = Destination::empty_folder(&self.folder)?;
        let staging = destination.stage()?;
        files.iter().try_for_each(|(name, text)| staging.add(name, text.as_bytes()))?;
        staging.publish(&INTERRUPT)?;

        // With `./` in front, it cannot be taken for one of the ten.
        let (folder, mut page) = (Path::new(".").join(&self.folder), Page::default());
        let [folder, wrong] = [folder.clone(), folder.join(files[3].0)]
            .map(|path| shell_word(&path.to_string_lossy()));
        page.say(message!(
            "Wrote an example to {folder}. Change problem.toml, the programs and the sample to make it your own. To see it work:",
            folder = visible(&self.folder.to_string_lossy())
        ));
        page.line(format_args!("{} test {folder} {wrong}", own_name()));
        print(&finished(&page))
    }
}
