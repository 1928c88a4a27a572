//! A small change to a source, and the reason that a beginner is given for it.

use std::ops::Range;

use crate::diagnose::syntax::Node;
use crate::engine::Message;

/// Text to put in place of some bytes. It has as many line breaks as they have, or they have none.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

#[derive(Clone)]
pub struct Edit {
    /// The id of its kind.
    pub kind: &'static str,
    /// In the order of the text, and not overlapping.
    pub splices: Vec<Splice>,
    pub why: Message,
    /// Edits of one kind that make the same `change` are also tried together.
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
        let (kind, change, likeness, is_long_shot, needs_string_h) = Default::default();
        let splices = vec![Splice { range, text: text.into() }];
        Self { kind, splices, why, change, likeness, is_long_shot, needs_string_h }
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

/// The part of `text` that is `range`, with the splices inside it made.
pub fn spliced(text: &str, range: Range<usize>, splices: &[Splice]) -> String {
    let (mut result, mut done) = (String::new(), range.start);
    for splice in
        splices.iter().filter(|it| range.start <= it.range.start && it.range.end <= range.end)
    {
        result += &text[done..splice.range.start];
        result += &splice.text;
        done = splice.range.end;
    }
    result + &text[done..range.end]
}
