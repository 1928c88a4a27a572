//! The edits that beginners need. Each rule is one function from a node to the edits of it, with
//! their reasons. None knows which problem it is for, or whether its edits compile.

mod arithmetic;
mod calls;
mod conditions;
mod declarations;
mod flow;
mod names;
mod omissions;
mod resets;
mod statements;
mod text;

use std::collections::HashSet;

use itertools::Itertools;

use super::code::Code;
use super::edit::{Edit, Traits};
use crate::model::Category::*;
use crate::syntax::{Node, spliced};

/// Gives a rule's edits of one node.
type Finder = for<'a> fn(&Code<'a>, Node<'a>) -> Option<Vec<Edit>>;

/// Where several edits work, the first is shown. So those that a person would think of come first.
const RULES: &[(Finder, Traits)] = &[
    (calls::files, Traits::curing("file-name", &[WrongFiles])),
    (statements::print_removed, Traits::curing("extra-print", &[ExtraOutput])),
    (calls::ampersand, Traits::curing("scanf-without-ampersand", &[MissingAmpersand])),
    (flow::missing_return, Traits::curing("missing-return", &[MissingReturn])),
    (declarations::initial_value, Traits::curing("initial-value", &[UnsetValue])),
    (calls::recursion_limit, Traits::curing("recursion-limit", &[StackOverflow])),
    (calls::end_of_input, Traits::curing("end-of-input", &[EndOfInput])),
    (conditions::equals, Traits::guess("assignment-for-comparison")),
    (flow::stray_semicolon, Traits::guess("stray-semicolon")),
    (declarations::shared_rows, Traits::guess("shared-rows")),
    (names::missing_global, Traits::curing("missing-global", &[UnknownName])),
    (calls::memset_size, Traits::guess("partly-cleared")),
    (conditions::boundary, Traits::guess("boundary").testing_a_reference()),
    (text::format, Traits::curing("format", &[Layout])),
    (text::spelling, Traits::curing("spelling", &[Spelling])),
    (flow::missing_else, Traits::guess("missing-else").changing_flow()),
    (conditions::order, Traits::guess("order-of-tests")),
    (arithmetic::brackets, Traits::guess("brackets")),
    (arithmetic::wrap, Traits::guess("wrap")),
    (resets::reset, Traits::guess("missing-reset")),
    (arithmetic::off_by_one, Traits::guess("off-by-one").testing_a_reference()),
    (arithmetic::step_order, Traits::guess("step-before-or-after").testing_a_reference()),
    (arithmetic::constant, Traits::guess("constant").testing_a_reference().prolific()),
    (declarations::record, Traits::guess("start-of-a-record")),
    (conditions::logic, Traits::guess("and-or").testing_a_reference()),
    (conditions::comparison, Traits::guess("comparison").testing_a_reference()),
    (arithmetic::sign, Traits::guess("sign").testing_a_reference()),
    (calls::another_function, Traits::guess("wrong-function")),
    (names::swapped, Traits::guess("swapped")),
    (names::another_variable, Traits::guess("wrong-variable").changing_flow()),
    (calls::conversion, Traits::guess("text-for-number")),
    (flow::narrower_else, Traits::guess("else-needs-a-test")),
    (flow::jump, Traits::guess("missing-break").changing_flow()),
    (omissions::loop_to_the_end, Traits::curing("one-case-only", &[OneCaseOnly])),
    (omissions::reversal, Traits::curing("backwards", &[Backwards])),
    (omissions::copy, Traits::guess("missing-copy")),
    (omissions::undo, Traits::guess("missing-undo")),
    (omissions::mirror, Traits::guess("one-direction-only")),
    (omissions::mark, Traits::guess("missing-mark")),
    (statements::line_break, Traits::curing("missing-line-break", &[])),
    (text::character, Traits::guess("wrong-character")),
    (declarations::size, Traits::curing("array-size", &[PastTheEnd, OutOfRoom])),
    (
        declarations::wider_type,
        Traits::curing("narrow-type", &[Overflow, FormatMismatch, Precision]),
    ),
    (declarations::whole_word, Traits::curing("one-letter-names", &[OneLetterNames])),
    (declarations::reference, Traits::guess("copied-argument")),
    (conditions::guard, Traits::guess("missing-bounds-test")),
    (statements::moved, Traits::guess("misplaced-statement").changing_flow()),
    (statements::removed, Traits::guess("extra-step").changing_flow()),
];

/// More places than this are not one slip repeated.
const MOST_PLACES: usize = 8;

/// Every edit of `code`, the likeliest rule first, and no two with the same result.
pub fn all(code: &Code<'_>) -> Vec<Edit> {
    let text = &code.syntax.text;
    let mut seen = HashSet::from([text.clone()]);
    let mut all = Vec::new();
    for &(edits_of, rule) in RULES {
        let found = code.syntax.nodes().flat_map(|node| edits_of(code, node)).flatten();
        let of_the_rule = |edit: Edit| {
            let is_a_guess = rule.is_a_guess || edit.rule.is_a_guess;
            Edit { rule, ..edit }.guess_if(is_a_guess)
        };
        let mut edits: Vec<Edit> = found.map(of_the_rule).collect();
        edits.extend(together(text, &edits));
        edits.retain(|edit| {
            edit.is_sound() && seen.insert(spliced(text, 0..text.len(), &edit.splices))
        });
        all.append(&mut edits);
    }
    all
}

/// One edit at all of its like places, for each sense of "like".
fn together(text: &str, edits: &[Edit]) -> Vec<Edit> {
    let line = |edit: &Edit| edit.line(text).to_string();
    let senses: [&dyn Fn(&Edit) -> String; 4] =
        [&|edit| edit.likeness[0].clone(), &|edit| edit.likeness[1].clone(), &line, &|_| {
            String::new()
        }];
    let mut merged = Vec::new();
    for sense in senses {
        let keyed =
            edits.iter().flat_map(|edit| Some(((edit.change.as_ref()?, sense(edit)), edit)));
        let groups = keyed
            .into_group_map()
            .into_iter()
            .sorted_by(|a, b| (a.1[0].start(), &a.0).cmp(&(b.1[0].start(), &b.0)));
        for (_, group) in groups.filter(|(_, group)| (2..=MOST_PLACES).contains(&group.len())) {
            let splices = group.iter().flat_map(|edit| edit.splices.clone()).unique();
            let splices = splices.sorted_by_key(|splice| splice.range.start).collect();
            merged.push(Edit { splices, ..group[0].clone() });
        }
    }
    merged
}

/// Code of the user's, short and safe enough for a sentence.
fn shown(node: Node<'_>) -> String {
    shown_text(node.text())
}

fn shown_text(text: &str) -> String {
    common::text::clipped(&text.split_whitespace().join(" "), 48)
}

/// The result of a rule that has one edit to offer.
fn one(edit: Edit) -> Option<Vec<Edit>> {
    Some(vec![edit])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fix::code::Clues;
    use crate::model::Language;
    use crate::syntax::Syntax;

    /// Whether some edit of `source` has `text` in it.
    fn offers(source: &str, language: Language, text: &str) -> bool {
        let syntax = Syntax::parse(source, language).unwrap();
        let edits = all(&Code::new(&syntax, &Clues::default()));
        edits.iter().any(|edit| spliced(source, 0..source.len(), &edit.splices).contains(text))
    }

    #[test]
    fn only_a_member_that_is_a_number_is_off_by_one() {
        let source = "struct S { char name[9]; int age; } a; int main() { f(a.name, a.age); }";
        assert!(offers(source, Language::C, "a.age-1"));
        assert!(!offers(source, Language::C, "a.name-1"));
    }

    #[test]
    fn a_step_is_not_sent_to_a_variable_that_nothing_reads() {
        let source = "idle, a, b = 0, 0, 0\na += 1\nprint(a, b)\n";
        assert!(offers(source, Language::Python, "b += 1"));
        assert!(!offers(source, Language::Python, "idle += 1"));
    }
}
