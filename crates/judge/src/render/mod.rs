//! Reports in words: for a terminal, for a script, for a spreadsheet and for a browser.

pub mod edits;
pub mod gradebook;
pub mod json;
mod listing;
pub mod pages;
pub mod terminal;
pub mod workbook;
