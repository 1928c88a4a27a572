//! The slips that beginners make. None of these rules knows which problem it is for.
//!
//! To add one, write a [`Rule`] in the file of its kind, and put it in [`RULES`]. Then run
//! `just translations judge` and fill in its title and reason in `zh.po`, and `just review rules` to accept the
//! snapshot of its example. Last, put a program that it mends in `testdata/wrong-programs/by-rule/`.

mod arithmetic;
mod calls;
mod conditions;
mod declarations;
mod flow;
mod formats;
mod names;
mod omissions;
mod resets;
mod statements;
mod text;

use std::collections::HashSet;

use itertools::Itertools;

use super::code::Code;
use super::edit::Edit;
use super::rule::{Mutant, Rule};
use crate::syntax::spliced;

/// Where several edits work, the first is shown. So those that a person would think of come first.
const RULES: &[Rule] = &[
    calls::FILES,
    statements::PRINT_REMOVED,
    arithmetic::POWER,
    calls::AMPERSAND,
    flow::MISSING_RETURN,
    declarations::INITIAL_VALUE,
    calls::RECURSION_LIMIT,
    calls::END_OF_INPUT,
    conditions::EQUALS,
    flow::STRAY_SEMICOLON,
    declarations::SHARED_ROWS,
    names::MISSING_GLOBAL,
    calls::MEMSET_SIZE,
    conditions::BOUNDARY,
    formats::DIGITS,
    text::FORMAT,
    text::SPELLING,
    formats::LABEL,
    flow::MISSING_ELSE,
    conditions::ORDER,
    arithmetic::BRACKETS,
    arithmetic::WRAP,
    resets::RESET,
    arithmetic::RANGE_FROM_ONE,
    arithmetic::OFF_BY_ONE,
    arithmetic::STEP_ORDER,
    arithmetic::CONSTANT,
    declarations::RECORD,
    conditions::LOGIC,
    conditions::COMPARISON,
    arithmetic::SIGN,
    calls::ANOTHER_FUNCTION,
    names::SWAPPED,
    names::ANOTHER_VARIABLE,
    calls::MISSING_INT,
    calls::TEXT_FOR_NUMBER,
    flow::NARROWER_ELSE,
    flow::JUMP,
    omissions::LOOP_TO_THE_END,
    omissions::REVERSAL,
    omissions::COPY,
    omissions::UNDO,
    omissions::MIRROR,
    omissions::MARK,
    statements::LINE_BREAK,
    text::CHARACTER,
    declarations::SIZE,
    declarations::WIDER_TYPE,
    declarations::WHOLE_WORD,
    declarations::REFERENCE,
    conditions::GUARD,
    statements::MOVED,
    statements::REMOVED,
];

/// More places than this are not one slip repeated.
const MOST_PLACES: usize = 8;

/// Every mutant of `code`, the likeliest rule first, and no two with the same text.
pub fn mutants(code: &Code<'_>) -> Vec<Mutant> {
    let text = &code.syntax.text;
    let mut seen = HashSet::from([text.clone()]);
    let rules = RULES.iter().filter(|rule| rule.languages.contains(&code.language));
    let all = rules.flat_map(|rule| edits(rule, code).map(move |edit| Mutant { rule, edit }));
    all.filter(|it| seen.insert(spliced(text, 0..text.len(), &it.edit.splices))).collect()
}

fn edits(rule: &Rule, code: &Code<'_>) -> impl Iterator<Item = Edit> + use<> {
    let found = code.syntax.nodes().flat_map(|node| (rule.edits)(code, node)).flatten();
    let mut edits =
        found.map(|it| Edit { is_a_guess: it.is_a_guess || rule.is_a_guess, ..it }).collect_vec();
    edits.extend(together(&code.syntax.text, &edits));
    edits.into_iter().filter(Edit::is_sound)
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
            let reasons = group.iter().map(|edit| (edit.start(), edit.why.clone())).collect();
            let header = group.iter().find_map(|edit| edit.header);
            merged.push(Edit { splices, reasons, header, ..group[0].clone() });
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fix::code::Clues;
    use crate::fix::draft::Draft;
    use crate::fix::rule::Mutant;
    use crate::model::Language;
    use crate::syntax::Syntax;

    #[test]
    fn the_examples_of_the_rules_match_their_snapshots() {
        let clues = Clues {
            lines: ["success", "Total: 05"].map(String::from).into(),
            symbols: vec!['?'],
            limits: vec![1000, 50_000],
            ..Clues::default()
        };
        for rule in RULES {
            let syntax = Syntax::parse(rule.example, rule.languages[0]).unwrap();
            let after = |edit: Edit| {
                (
                    Draft::new(rule.example).with(&Mutant { rule, edit: edit.clone() }).text(),
                    edit.why,
                )
            };
            let all = edits(rule, &Code::new(&syntax, &clues))
                .map(after)
                .filter(|it| it.0 != rule.example);
            let all = all
                .unique_by(|it| it.0.clone())
                .map(|(text, why)| format!("\n{text}\n  {why}\n"))
                .join("");
            assert!(!(rule.title)().to_string().is_empty(), "{} needs a title", rule.id);
            assert!(!all.is_empty(), "{} needs an example that it edits", rule.id);
            insta::with_settings!({
                snapshot_path => concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/rules"),
                prepend_module_to_snapshot => false,
                omit_expression => true,
            }, {
                insta::assert_snapshot!(rule.id, format!("== before ==\n{}\n\n== after =={all}", rule.example));
            });
        }
    }

    /// Whether some edit of `source` has `text` in it.
    fn offers(source: &str, language: Language, text: &str) -> bool {
        let syntax = Syntax::parse(source, language).unwrap();
        let mutants = mutants(&Code::new(&syntax, &Clues::default()));
        mutants.iter().any(|it| Draft::new(source).with(it).text().contains(text))
    }

    #[test]
    fn only_a_member_that_is_a_number_is_off_by_one() {
        let source = "struct S { char name[9]; int age; } a; int main() { f(a.name, a.age); }";
        assert!(offers(source, Language::C, "a.age-1"));
        assert!(!offers(source, Language::C, "a.name-1"));
    }

    #[test]
    fn a_count_over_a_range_may_be_off_by_one() {
        let source = "int a[9], n, k; int main() { k = count(a, a + n, 0); }";
        assert!(offers(source, Language::Cpp, "count(a, a + n, 0) - 1"));
    }

    #[test]
    fn a_cast_takes_in_the_fraction_that_is_added_for_it() {
        let source = "int main() { int id = (int)a * j + 1e-7; }";
        assert!(offers(source, Language::C, "(int)(a * j + 1e-7)"));
        assert!(!offers(source, Language::C, "(int)(a * j) +"));
    }

    #[test]
    fn numbers_are_converted_where_they_are_read() {
        let gives = |source, text| offers(source, Language::Python, text);
        assert!(gives("a, b = input().split()", "a, b = map(int, input().split())"));
        assert!(gives("xs = input().split()", "xs = list(map(int, input().split()))"));
        assert!(gives("n = stdin.readline().strip()", "n = int(stdin.readline().strip())"));
        assert!(gives(
            "word = input()\na = input()\nb = input()\nprint(word, a + b)",
            "word = input()\na = int(input())\nb = int(input())"
        ));
        assert!(!gives("n = int(input())", "int(int("));
        assert!(!gives("xs = line.split()", "map(int"));
    }

    #[test]
    fn a_step_is_not_sent_to_a_variable_that_nothing_reads() {
        let source = "idle, a, b = 0, 0, 0\na += 1\nprint(a, b)\n";
        assert!(offers(source, Language::Python, "b += 1"));
        assert!(!offers(source, Language::Python, "idle += 1"));
    }
}
