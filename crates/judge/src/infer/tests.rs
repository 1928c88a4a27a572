use itertools::Itertools;
use pretty_assertions::assert_eq;

use super::clues::InputClues;
use super::guess::guesses;
use super::program::RightProgram;
use super::shape::Tokens;
use super::statement::ProblemStatement;
use crate::files::Source;
use crate::model::{Dice, Language};
use crate::notation::{Description, Reach};

/// Statements, each with the description that it gives with no right program to go by.
const EXAMPLES: &str = include_str!("../../tests/guesses.txt");

/// The best guess, with a line for each doubt and for each promise that is checked or not kept.
fn guess(text: &str) -> Option<(String, String)> {
    let statement = ProblemStatement::read(text);
    let samples = statement.samples.iter().map(|it| Tokens::new(&it.input)).collect_vec();
    let program = RightProgram::new(&Source::new("right.c".as_ref(), Language::C, Vec::new()));
    let clues = InputClues { statement: &statement, program: &program };
    let guessed = guesses(Some(&samples).filter(|it| !it.is_empty())?, clues).ok()?.next()?;
    let doubts = guessed.doubts.iter().map(|it| format!("doubt: {}\n", it.0));
    let checked = guessed.checked.iter().map(|it| format!("checked: {it}\n"));
    let unkept = guessed.unkept.iter().map(|it| format!("unkept: {it}\n"));
    Some((guessed.inputs.text, doubts.chain(checked).chain(unkept).collect()))
}

fn examples() -> impl Iterator<Item = (&'static str, &'static str)> {
    EXAMPLES.split("\n=== ").skip(1).map(|it| it.split_once("\n--- gives\n").unwrap())
}

#[test]
fn each_statement_gives_its_description() {
    let titled = |statement: &str, text: &str| {
        format!("{}\n{}\n", statement.lines().next().unwrap(), text.trim_end())
    };
    let found = examples()
        .map(|(it, _)| titled(it, &guess(it).map_or("nothing".into(), |it| it.0 + &it.1)));
    assert_eq!(found.format("\n").to_string(), examples().map(|it| titled(it.0, it.1)).join("\n"));
}

#[test]
fn each_description_makes_inputs() {
    for (text, _) in examples().flat_map(|it| guess(it.0)) {
        let description = Description::untried(&text).unwrap();
        let made = (0..20).flat_map(|stream| {
            description.generate(&mut Dice::random(1, stream, 8, &[]), Reach::FULL).ok()
        });
        assert!(made.count() >= 10, "{text}");
    }
}

#[test]
fn a_statement_that_lacks_a_part_is_read_without_a_panic() {
    let mut guessed = 0;
    for (stream, (statement, _)) in (0..).zip(examples()) {
        let (letters, mut dice) =
            (statement.chars().collect_vec(), Dice::random(1, stream, 8, &[]));
        for _ in 0..10 {
            let start = dice.choice("start", letters.len());
            let end = letters.len().min(start + 1 + dice.choice("length", 8));
            guessed += usize::from(
                guess(&String::from_iter([&letters[..start], &letters[end..]].concat())).is_some(),
            );
        }
    }
    assert!(guessed > 50);
}
