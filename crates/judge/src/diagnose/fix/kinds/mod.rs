//! The edits that beginners need. Each kind is one function from a node to the edits of it, with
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
use super::edit::{Edit, spliced};
use crate::diagnose::syntax::Node;

struct Kind {
    /// Stable, as a mistake's is.
    id: &'static str,
    edits: for<'a> fn(&Code<'a>, Node<'a>) -> Option<Vec<Edit>>,
    /// The diagnoses that point to it.
    cures: &'static [&'static str],
}

pub const ARRAY_SIZE: &str = "array-size";
const LINE_BREAK: &str = "missing-line-break";

/// Where several edits work, the first is shown. So those that a person would think of come first.
const KINDS: &[Kind] = &[
    Kind { id: "file-name", edits: calls::files, cures: &["opens-files", "wrong-file-name"] },
    Kind { id: "extra-print", edits: statements::print_removed, cures: &["prompt", "other-text"] },
    Kind {
        id: "scanf-without-ampersand",
        edits: calls::ampersand,
        cures: &["scanf-without-ampersand"],
    },
    Kind {
        id: "missing-return",
        edits: flow::missing_return,
        cures: &["missing-return", "exit-code"],
    },
    Kind { id: "initial-value", edits: declarations::initial_value, cures: &["uninitialised"] },
    Kind { id: "recursion-limit", edits: calls::recursion_limit, cures: &["stack-overflow"] },
    Kind { id: "end-of-input", edits: calls::end_of_input, cures: &["misses-the-end-of-input"] },
    Kind { id: "assignment-for-comparison", edits: conditions::equals, cures: &[] },
    Kind { id: "stray-semicolon", edits: flow::stray_semicolon, cures: &[] },
    Kind { id: "shared-rows", edits: declarations::shared_rows, cures: &[] },
    Kind { id: "missing-global", edits: names::missing_global, cures: &["unknown-name"] },
    Kind { id: "partly-cleared", edits: calls::memset_size, cures: &[] },
    Kind { id: "boundary", edits: conditions::boundary, cures: &[] },
    Kind {
        id: "format",
        edits: text::format,
        cures: &["windows-format", "separator", "reads-line-breaks", "spacing"],
    },
    Kind { id: "spelling", edits: text::spelling, cures: &["letter-case", "spelling"] },
    Kind { id: "missing-else", edits: flow::missing_else, cures: &[] },
    Kind { id: "order-of-tests", edits: conditions::order, cures: &[] },
    Kind { id: "brackets", edits: arithmetic::brackets, cures: &[] },
    Kind { id: "wrap", edits: arithmetic::wrap, cures: &[] },
    Kind { id: "missing-reset", edits: resets::reset, cures: &[] },
    Kind { id: "off-by-one", edits: arithmetic::off_by_one, cures: &[] },
    Kind { id: "step-before-or-after", edits: arithmetic::step_order, cures: &[] },
    Kind { id: "constant", edits: arithmetic::constant, cures: &[] },
    Kind { id: "start-of-a-record", edits: declarations::record, cures: &[] },
    Kind { id: "and-or", edits: conditions::logic, cures: &[] },
    Kind { id: "comparison", edits: conditions::comparison, cures: &[] },
    Kind { id: "sign", edits: arithmetic::sign, cures: &[] },
    Kind { id: "wrong-function", edits: calls::another_function, cures: &[] },
    Kind { id: "swapped", edits: names::swapped, cures: &[] },
    Kind { id: "wrong-variable", edits: names::another_variable, cures: &[] },
    Kind { id: "text-for-number", edits: calls::conversion, cures: &[] },
    Kind { id: "else-needs-a-test", edits: flow::narrower_else, cures: &[] },
    Kind { id: "missing-break", edits: flow::jump, cures: &[] },
    Kind {
        id: "one-case-only",
        edits: omissions::loop_to_the_end,
        cures: &["answers-only-the-first-puzzle"],
    },
    Kind { id: "backwards", edits: omissions::reversal, cures: &["prints-backwards"] },
    Kind { id: "missing-copy", edits: omissions::copy, cures: &[] },
    Kind { id: "missing-undo", edits: omissions::undo, cures: &[] },
    Kind { id: "one-direction-only", edits: omissions::mirror, cures: &[] },
    Kind { id: "missing-mark", edits: omissions::mark, cures: &[] },
    Kind { id: LINE_BREAK, edits: statements::line_break, cures: &[] },
    Kind { id: "wrong-character", edits: text::character, cures: &[] },
    Kind {
        id: ARRAY_SIZE,
        edits: declarations::size,
        cures: &["index-past-the-end", "index-outside-array", "no-room-for-a-names-end"],
    },
    Kind {
        id: "narrow-type",
        edits: declarations::wider_type,
        cures: &["integer-overflow", "format-mismatch", "single-precision"],
    },
    Kind { id: "one-letter-names", edits: declarations::whole_word, cures: &["one-letter-names"] },
    Kind { id: "copied-argument", edits: declarations::reference, cures: &[] },
    Kind { id: "missing-bounds-test", edits: conditions::guard, cures: &[] },
    Kind { id: "misplaced-statement", edits: statements::moved, cures: &[] },
    Kind { id: "extra-step", edits: statements::removed, cures: &[] },
];

/// More places than this are not one slip repeated.
const MOST_PLACES: usize = 8;

/// Every edit of `code`, the likeliest kind first, and no two with the same result.
pub fn all(code: &Code<'_>) -> Vec<Edit> {
    let text = &code.syntax.text;
    let mut seen = HashSet::from([text.clone()]);
    let mut all = Vec::new();
    for kind in KINDS {
        let found = code.syntax.nodes().flat_map(|node| (kind.edits)(code, node)).flatten();
        let mut edits: Vec<Edit> = found.map(|edit| Edit { kind: kind.id, ..edit }).collect();
        edits.extend(together(text, &edits));
        edits.retain(|edit| {
            edit.is_sound() && seen.insert(spliced(text, 0..text.len(), &edit.splices))
        });
        all.append(&mut edits);
    }
    all
}

/// Whether a diagnosis points to a kind of edit.
pub fn is_pointed_to(kind: &str, diagnosis: &str) -> bool {
    let lacks_room = diagnosis.starts_with("too-");
    KINDS.iter().any(|it| it.id == kind && it.cures.contains(&diagnosis))
        || lacks_room && kind == ARRAY_SIZE
}

/// Whether only the tests can speak for a kind of edit. The others mend what a tool or the
/// answers' own text can show to be wrong.
pub fn is_a_guess(kind: &str) -> bool {
    kind != LINE_BREAK && KINDS.iter().any(|it| it.id == kind && it.cures.is_empty())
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

/// The result of a kind that has one edit to offer.
fn one(edit: Edit) -> Option<Vec<Edit>> {
    Some(vec![edit])
}

#[cfg(test)]
mod tests {
    use super::super::code::Clues;
    use super::*;
    use crate::diagnose::syntax::Syntax;
    use crate::run::Language;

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
