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
pub mod workbook;
