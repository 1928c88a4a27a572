//! Reports in words: for a terminal, for a script, for a spreadsheet and for a browser.

pub mod disclosure;
pub mod edits;
mod folding;
pub mod gradebook;
mod guess;
pub mod json;
mod listing;
pub mod pages;
pub mod steps;
pub mod terminal;
mod workbook;

use anyhow::Result;

use crate::class::results::Class;

/// The files of a graded class, by name, but for the students' pages.
pub fn class_files(class: &Class) -> Result<[(String, Vec<u8>); 4]> {
    Ok([
        ("grades.csv".into(), gradebook::grades_csv(class)?),
        ("gradebook.xlsx".into(), workbook::gradebook(class)?),
        ("files.csv".into(), gradebook::files_csv(class)?),
        ("index.html".into(), pages::index(class)?.into()),
    ])
}
