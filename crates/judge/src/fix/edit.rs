//! A small change to a source, and the reason that a beginner is given for it.

use std::ops::Range;

use crate::model::{Category, Diagnosis, Message};
use crate::syntax::{Node, Splice};

/// What the search knows of a rule.
#[derive(Clone, Copy)]
pub struct Traits {
    /// Stable, as a mistake's is.
    pub id: &'static str,
    /// The diagnoses that point to it.
    pub cures: &'static [Category],
    /// Only tests can speak for it. The other rules mend what a tool or the answers' own text can
    /// show to be wrong.
    pub is_a_guess: bool,
    /// It is a slip that a problem's tests should catch, so it is tried on a reference too. Other
    /// edits mostly break a program on any input.
    pub tests_a_reference: bool,
    /// It can take away an assignment or a jump, so that the compiler objects to another line.
    pub changes_flow: bool,
    /// It offers so many edits that they come last where each needs a build.
    pub is_prolific: bool,
}

impl Traits {
    pub const fn guess(id: &'static str) -> Self {
        Self { is_a_guess: true, ..Self::curing(id, &[]) }
    }

    pub const fn curing(id: &'static str, cures: &'static [Category]) -> Self {
        Self {
            id,
            cures,
            is_a_guess: false,
            tests_a_reference: false,
            changes_flow: false,
            is_prolific: false,
        }
    }

    pub const fn testing_a_reference(self) -> Self {
        Self { tests_a_reference: true, ..self }
    }

    pub const fn changing_flow(self) -> Self {
        Self { changes_flow: true, ..self }
    }

    pub const fn prolific(self) -> Self {
        Self { is_prolific: true, ..self }
    }

    pub fn cures(&self, category: Category) -> bool {
        self.cures.contains(&category)
    }

    /// Whether any of `diagnoses` points to it.
    pub fn is_called_for(&self, diagnoses: &[Diagnosis]) -> bool {
        diagnoses.iter().any(|diagnosis| self.cures(diagnosis.category))
    }

    pub fn enlarges_an_array(&self) -> bool {
        self.cures(Category::OutOfRoom)
    }
}

#[derive(Clone)]
pub struct Edit {
    /// The rule that offered it.
    pub rule: Traits,
    /// In the order of the text, and not overlapping.
    pub splices: Vec<Splice>,
    pub why: Message,
    /// Edits of one rule that make the same `change` are also tried together.
    pub change: Option<String>,
    /// What makes two such places more alike still: the operand, or the whole expression.
    pub likeness: [String; 2],
    /// Seldom the cure, and so tried last.
    pub is_long_shot: bool,
    /// Whether it calls `memset`, whose header the source may lack.
    pub needs_string_h: bool,
}

impl Edit {
    /// Puts `text` in place of `node`.
    pub fn new(node: Node<'_>, text: impl Into<String>, why: Message) -> Self {
        Self::over(node.range(), text, why)
    }

    pub fn over(range: Range<usize>, text: impl Into<String>, why: Message) -> Self {
        let rule = Traits::curing("", &[]);
        let (change, likeness, is_long_shot, needs_string_h) = Default::default();
        let splices = vec![Splice { range, text: text.into() }];
        Self { rule, splices, why, change, likeness, is_long_shot, needs_string_h }
    }

    /// Also puts `text` in place of `node`.
    pub fn and(self, node: Node<'_>, text: impl Into<String>) -> Self {
        self.and_over(node.range(), text)
    }

    pub fn and_over(mut self, range: Range<usize>, text: impl Into<String>) -> Self {
        self.splices.push(Splice { range, text: text.into() });
        self.splices.sort_by_key(|splice| splice.range.start);
        self
    }

    /// Marks it as one that may be needed at other places like `context`.
    pub fn like(self, change: impl Into<String>, context: Node<'_>) -> Self {
        let squeezed = |node: Node<'_>| node.text().split_whitespace().collect();
        let likeness = [squeezed(context), squeezed(context.last().unwrap_or(context))];
        Self { change: Some(change.into()), likeness, ..self }
    }

    /// Marks one that only tests can speak for, although its rule's other edits are no guesses.
    pub fn guess_if(self, is_a_guess: bool) -> Self {
        Self { rule: Traits { is_a_guess, ..self.rule }, ..self }
    }

    pub fn long_shot(self) -> Self {
        self.long_shot_if(true)
    }

    pub fn long_shot_if(self, is_long_shot: bool) -> Self {
        Self { is_long_shot, ..self }
    }

    /// Where it begins.
    pub fn start(&self) -> usize {
        self.splices[0].range.start
    }

    /// The line of `text` on which it begins, from 1.
    pub fn line(&self, text: &str) -> usize {
        1 + text[..self.start()].matches('\n').count()
    }

    pub fn is_sound(&self) -> bool {
        self.splices.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start)
    }
}
