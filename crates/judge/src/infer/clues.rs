//! What a guess rests on beside the samples, and what it has found that its notation cannot hold.

use regex::Regex;

use super::program::RightProgram;
use super::statement::ProblemStatement;
use crate::model::Message;

#[derive(Clone, Copy)]
pub struct InputClues<'a> {
    /// Empty if none was given.
    pub statement: &'a ProblemStatement,
    pub program: &'a RightProgram,
}

#[derive(Default)]
pub struct Findings {
    /// What the inputs must keep and the description cannot, each as a clause.
    pub unkept: Vec<Message>,
    /// The words of those promises of the statement that it does keep.
    pub kept: Vec<&'static Regex>,
    /// The values that an inequality puts in order, each with whether that is strict.
    pub ordered: Vec<(usize, bool)>,
}
