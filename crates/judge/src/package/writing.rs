//! Writing a package in the form that another judge imports.

use anyhow::Result;

use super::contents::{Package, PackedFile};
use super::{fps, hydro, kattis, luogu};
use crate::files::{Staging, zipped};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// online-judge-tools: a folder of tests
    Oj,
    /// Kattis: a problem package folder
    Kattis,
    /// DOMjudge: a zip to import
    Domjudge,
    /// Hydro: a zip to import
    Hydro,
    /// HUSTOJ and QDUOJ: one XML file to import
    Fps,
    /// Luogu: a zip of test data
    Luogu,
}

/// Fills `staging` with a package.
pub fn write(staging: &Staging<'_>, format: Format, package: &Package<'_>) -> Result<()> {
    let folder = |files: Vec<PackedFile>| {
        files.iter().try_for_each(|(name, text)| staging.add(name, text.as_bytes()))
    };
    let zip = |files: Vec<PackedFile>| staging.write(&zipped(&files)?);
    if !matches!(format, Format::Oj) {
        let entry = package.problem.marking.as_ref().map(|marking| &marking.entry);
        package.require(
            entry.is_none_or(|it| it.barred.is_empty() && it.kibibytes.is_none()),
            message!("its rules on sources"),
        )?;
    }
    match format {
        // Any other file in the folder would stop `oj test`.
        Format::Oj => folder(package.tests(|_| "", "out")),
        Format::Kattis => folder(kattis::write(package)?),
        Format::Domjudge => zip(kattis::write_for_domjudge(package)?),
        Format::Hydro => zip(hydro::write(package)?),
        Format::Fps => staging.write(fps::write(package)?.as_bytes()),
        Format::Luogu => zip(luogu::write(package)?),
    }
}
