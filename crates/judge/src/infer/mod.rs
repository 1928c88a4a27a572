//! From a right program, its samples and a statement to a description. See `manual/homework.md`.
//!
//! The [`shape`] comes from the samples and from how the program reads them. Its values get the
//! [`statement`]'s names, their [`kinds`] and their [`limits`], and then their [`promises`].
//! Whatever is doubtful is kept by the cases that decide a verdict, and dropped only to ask a question.

mod answers;
mod budget;
mod chance;
mod checks;
mod clues;
mod coincidences;
mod dates;
mod defaults;
mod draft;
mod forms;
mod guess;
mod homework;
mod kinds;
mod layout;
mod letters;
mod limits;
mod lists;
mod naming;
mod neighbours;
mod owners;
mod problem;
mod program;
mod promises;
mod rounds;
mod shape;
mod statement;
mod subjects;
#[cfg(test)]
mod tests;
mod unkept;
mod words;
mod written;

pub use self::homework::Homework;
pub use self::problem::finish;
