//! A source with some edits made, which remembers the line of the original that each part came from.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::edit::RunClaim;
use super::rule::{Mutant, Rule};
use crate::model::Message;
use crate::syntax::{Splice, line_end};

#[derive(Clone)]
pub struct Draft {
    /// One for each line of the original, with its line end. An edit may have added a line to it.
    lines: Vec<String>,
    pub steps: Vec<AppliedEdit>,
}

/// An edit that has been made.
#[derive(Clone)]
pub struct AppliedEdit {
    pub rule: &'static Rule,
    pub is_a_guess: bool,
    pub why: Message,
    pub claim: Option<RunClaim>,
    /// For an edit of several like places, the line of each and its own reason.
    pub reasons: Vec<(usize, Message)>,
    /// The lines of the original that it changed, from 1.
    pub lines: BTreeSet<usize>,
}

impl AppliedEdit {
    /// Itself, as one edit for each line that has a reason of its own.
    pub fn by_reason(&self) -> Vec<Self> {
        let mut parts: Vec<Self> = Vec::new();
        for &line in &self.lines {
            let own = self.reasons.iter().filter(|it| it.0 == line).map(|it| it.1.clone());
            let own = own.unique_by(Message::to_string).take(2).reduce(|a, b| a.then(&b));
            match (parts.last_mut(), own) {
                (Some(last), None) => drop(last.lines.insert(line)),
                (_, own) => parts.push(Self {
                    why: own.unwrap_or(self.why.clone()),
                    lines: [line].into(),
                    ..self.clone()
                }),
            }
        }
        parts
    }
}

pub struct ChangedLine {
    /// In the original, from 1.
    pub number: usize,
    pub before: String,
    /// Two lines or more where a statement was added, and empty where one was removed.
    pub after: String,
}

impl Draft {
    pub fn new(text: &str) -> Self {
        Self { lines: text.split_inclusive('\n').map(str::to_owned).collect(), steps: Vec::new() }
    }

    /// Each line that `edited` has otherwise.
    pub fn changes_in(&self, edited: &Self) -> Vec<ChangedLine> {
        let change = |number| {
            let (before, after) = (self.line(number)?.into(), edited.line(number)?.into());
            Some(ChangedLine { number, before, after })
        };
        (1..=self.lines.len()).flat_map(change).filter(|it| it.before != it.after).collect()
    }

    pub fn has_a_guess(&self) -> bool {
        self.steps.iter().any(|step| step.is_a_guess)
    }

    pub fn enlarges_an_array(&self) -> bool {
        self.steps.iter().any(|step| step.rule.enlarges_an_array())
    }

    pub fn text(&self) -> String {
        self.lines.concat()
    }

    /// What has become of a line of the original, without its line end.
    pub fn line(&self, number: usize) -> Option<&str> {
        Some(self.lines.get(number.checked_sub(1)?)?.trim_end_matches(['\r', '\n']))
    }

    /// The line of the original that a `line` of this text comes from.
    pub fn origin(&self, line: usize) -> usize {
        let ends = self.lines.iter().scan(0, |count, it| {
            *count += it.matches('\n').count().max(1);
            Some(*count)
        });
        1 + ends.take_while(|&end| end < line).count()
    }

    fn locate(&self, mut at: usize) -> (usize, usize) {
        for (index, line) in self.lines.iter().enumerate() {
            if at < line.len() || index + 1 == self.lines.len() {
                return (index, at);
            }
            at -= line.len();
        }
        (0, 0)
    }

    /// The draft without one of its steps, if no other touches the same lines.
    pub fn without(&self, index: usize, original: &Self) -> Option<Self> {
        let mut draft = self.clone();
        let step = draft.steps.remove(index);
        step.lines
            .iter()
            .for_each(|&line| draft.lines[line - 1].clone_from(&original.lines[line - 1]));
        draft.steps.iter().all(|other| other.lines.is_disjoint(&step.lines)).then_some(draft)
    }

    pub fn with(&self, Mutant { rule, edit }: &Mutant) -> Self {
        let (text, mut draft) = (self.text(), self.clone());
        let mut splices: Vec<_> =
            edit.splices.iter().flat_map(|splice| by_line(&text, splice)).collect();
        if let Some(header) = edit.missing_header(&text) {
            let text = format!("#include <{header}>{}", line_end(&text));
            splices.insert(0, Splice { range: 0..0, text });
        }
        for Splice { range, text } in splices.iter().rev() {
            let (index, column) = self.locate(range.start);
            draft.lines[index].replace_range(column..column + range.len(), text);
        }
        let lines: BTreeSet<_> =
            (1..=self.lines.len()).filter(|&it| draft.line(it) != self.line(it)).collect();
        // A statement that is removed leaves no indentation behind.
        for &number in lines.iter() {
            if draft.lines[number - 1].trim().is_empty() {
                draft.lines[number - 1].retain(|character| "\r\n".contains(character));
            }
        }
        let reasons =
            edit.reasons.iter().map(|(at, why)| (self.locate(*at).0 + 1, why.clone())).collect();
        let (is_a_guess, why, claim) = (edit.is_a_guess, edit.why.clone(), edit.claim);
        draft.steps.push(AppliedEdit { rule, is_a_guess, why, claim, reasons, lines });
        draft
    }
}

/// `splice` as one for each line that it covers.
fn by_line(text: &str, splice: &Splice) -> Vec<Splice> {
    let old = &text[splice.range.clone()];
    let mut new = splice.text.splitn(old.matches('\n').count() + 1, '\n');
    let mut start = splice.range.start;
    let piece = |line: &str| {
        let range = start..start + line.trim_end_matches('\r').len();
        start += line.len() + 1;
        Splice { range, text: new.next().unwrap_or_default().trim_end_matches('\r').to_owned() }
    };
    old.split('\n').map(piece).collect()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::fix::edit::Edit;
    use crate::fix::rule::{Mutant, Rule};

    #[test]
    fn lines_keep_their_numbers_and_their_ends() {
        const RULE: Rule = Rule::guess("test", |_, _| None);
        let (why, mutant) = (message!("Why."), |edit| Mutant { rule: &RULE, edit });
        let added = Draft::new("a\r\n  b(\r\n  c)\r\nd").with(&mutant(Edit::over(
            0..1,
            "x\r\na",
            why.clone(),
        )));
        let removed = added.with(&mutant(Edit::over(8..16, "", why).and_over(18..19, "e")));
        assert_eq!(removed.text(), "x\r\na\r\n\r\n\r\ne");
        assert_eq!(removed.steps[1].lines, [2, 3, 4].into());
        assert_eq!([1, 2, 3, 5].map(|line| removed.origin(line)), [1, 1, 2, 4]);
    }
}
