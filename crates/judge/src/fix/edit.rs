//! A small change to a source, and the reason that a beginner is given for it.

use std::ops::Range;

use common::text::visible;
use itertools::Itertools;

use crate::model::Message;
use crate::syntax::{Node, Splice};
use crate::trace::Parting;

pub type RunClaim = fn(&Parting) -> bool;

#[derive(Clone)]
pub struct Edit {
    /// In the order of the text, and not overlapping.
    pub splices: Vec<Splice>,
    pub why: Message,
    /// For an edit of several like places, where each starts and its own reason.
    pub reasons: Vec<(usize, Message)>,
    /// What must be seen for `why` to be given, if it says more than the edit itself shows.
    pub claim: Option<RunClaim>,
    /// Edits of one rule that make the same `change` are also tried together.
    pub change: Option<String>,
    /// What makes two such places more alike still: the operand, or the whole expression.
    pub likeness: [String; 2],
    /// Only tests can speak for it.
    pub is_a_guess: bool,
    /// Seldom the cure, and so tried last.
    pub is_long_shot: bool,
    /// A header that it needs, and that the source may lack.
    pub header: Option<&'static str>,
}

impl Edit {
    /// Puts `text` in place of `node`.
    pub fn new(node: Node<'_>, text: impl Into<String>, why: Message) -> Self {
        Self::over(node.range(), text, why)
    }

    pub fn over(range: Range<usize>, text: impl Into<String>, why: Message) -> Self {
        let (change, likeness, is_a_guess, is_long_shot, header, reasons, claim) =
            Default::default();
        let splices = vec![Splice { range, text: text.into() }];
        Self { splices, why, reasons, claim, change, likeness, is_a_guess, is_long_shot, header }
    }

    /// Exchanges two nodes.
    pub fn swap(a: Node<'_>, b: Node<'_>) -> Self {
        let (first, second) = (shown(a), shown(b));
        let why = message!("`{first}` and `{second}` are the wrong way round.");
        Self::new(a, b.text(), why).and(b, a.text())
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

    /// Also offers it together with the rule's other edits that make the same `change`: all of
    /// them, those on its line, and those whose `context` is like this one.
    pub fn like(self, change: impl Into<String>, context: Node<'_>) -> Self {
        let squeezed = |node: Node<'_>| node.text().split_whitespace().collect();
        let likeness = [squeezed(context), squeezed(context.last().unwrap_or(context))];
        Self { change: Some(change.into()), likeness, ..self }
    }

    /// Marks one that only tests can speak for, although its rule's other edits are no guesses.
    pub fn guess_if(self, is_a_guess: bool) -> Self {
        Self { is_a_guess, ..self }
    }

    pub fn claiming(self, claim: RunClaim) -> Self {
        Self { claim: Some(claim), ..self }
    }

    /// The header that it needs, unless `text` includes that or one that does as well.
    pub fn missing_header(&self, text: &str) -> Option<&'static str> {
        let others: &[&str] =
            if self.header? == "string.h" { &["cstring", "memory.h"] } else { &[] };
        self.header.filter(|header| {
            others.iter().chain([header, &"stdc++.h"]).all(|it| !text.contains(it))
        })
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

/// Code of the user's, short and safe enough for a sentence.
pub fn shown(node: Node<'_>) -> String {
    shown_text(node.text())
}

pub fn shown_text(text: &str) -> String {
    // An edit may be at either end, so both are kept.
    let text = text.split_whitespace().join(" ");
    let (head, tail) =
        (text.ceil_char_boundary(24), text.floor_char_boundary(text.len().saturating_sub(23)));
    visible(&if head < tail { format!("{}…{}", &text[..head], &text[tail..]) } else { text })
}

/// The result of a rule that has one edit to offer.
pub fn one(edit: Edit) -> Option<Vec<Edit>> {
    Some(vec![edit])
}
