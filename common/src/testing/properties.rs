//! Properties that hold for every problem, tried on variations of its test inputs.

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

use crate::cli::decode;
use crate::explain::Page;
use crate::{Answer, Output, Problem};

/// A proptest configuration that tries the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// However a valid input is saved or spaced, its answer stays the same.
pub fn check_ordinary_files<P: Problem>(inputs: &[String]) {
    let problem = P::default();
    let valid = inputs.iter().filter_map(|input| Some((input, problem.answer(input).ok()?)));
    let valid: Vec<_> = valid.collect();
    assert!(!valid.is_empty(), "give at least one valid input");
    for (input, expected) in valid {
        let clean = input.replace("\r\n", "\n");
        let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
            let text = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
            text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()
        };
        let texts = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.trim_end().to_owned(),
            format!("\n\n{}", clean.replace('\n', "\n\n \n")),
            format!(" \t{}", clean.replace('\n', " \t\n\t ")),
            clean.replace(' ', "\t"),
            clean.replace(' ', "   "),
            clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n"),
            clean.replace(' ', "\u{3000}").replace('\n', "\n\u{3000}"),
            format!("\u{feff}{clean}"),
        ];
        let encoded = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for file in texts.map(String::into_bytes).iter().chain(&encoded) {
            let text = decode(file).unwrap();
            assert_eq!(
                problem.answer(&text).as_ref(),
                Ok(&expected),
                "{text:?} differs from a valid case only in its white space. Skip that with \
                 `spaces`, `gap` or `line_end` from `common::parse`, not with a literal."
            );
        }
    }
}

/// A damaged input gets an error at a place inside it, or the same answer with and without
/// `--explain`.
pub fn check_mangled_input<P: Problem>(inputs: &[String]) {
    let numbers = ["", "18446744073709551615", "99999999999999999999999"].map(String::from);
    let characters = " \n\r\t017-.()#*Sx\0\x1bé张\u{a0}\u{3000}\u{feff}".chars().map(String::from);
    let scraps: Vec<String> = characters.chain(numbers).collect();
    let edit = (any::<Index>(), 0..4usize, select(scraps));
    // The first is the sample, which is tried whatever its length.
    let short = inputs[1..].iter().filter(|input| input.len() < 1000);
    let short: Vec<String> = inputs[..1].iter().chain(short).cloned().collect();
    let mangled =
        (select(short.clone()), prop::collection::vec(edit, 1..4), any::<Option<Index>>());
    let problem = P::default();

    let valid = short.iter().flat_map(|text| problem.parse(text));
    valid.for_each(|input| assert_explains_its_answer(&problem, &input));
    let result = TestRunner::new(seeded(1500)).run(&mangled, |edits| {
        let text = mangle(edits);
        // A valid input with a long number in it can mean seconds of honest work.
        let is_quick = text.split(|c: char| !c.is_ascii_digit()).all(|digits| digits.len() < 8);
        match problem.parse(&text) {
            Err(error) => {
                let lines = text.replace("\r\n", "\n");
                let line = lines.split(['\n', '\r']).nth(error.line() - 1);
                prop_assert!(line.is_some_and(|line| error.column() <= line.chars().count() + 1));
                // Those words are all that a parser without a `context` can say.
                prop_assert!(
                    !error.report("case.in").contains("something else"),
                    "the error for {text:?} cannot say what was expected at {error}. \
                     Wrap that parser in `context(\"a cell\", …)`, with words of your own."
                );
            }
            Ok(_) if !is_quick => {}
            Ok(input) => assert_explains_its_answer(&problem, &input),
        }
        Ok(())
    });
    if let Err(TestError::Fail(reason, edits)) = result {
        panic!(
            "on the input {:?}: {reason}\n\
             If the solver panicked, make the parser refuse such an input, or the solver handle it.",
            mangle(edits)
        );
    }
    result.unwrap();
}

/// An input; for each edit its place, the characters removed and the text added; and where to cut.
type Edits = (String, Vec<(Index, usize, String)>, Option<Index>);

fn mangle((input, edits, cut): Edits) -> String {
    let mut characters: Vec<char> = input.chars().collect();
    for (place, removed, scrap) in edits {
        let start = place.index(characters.len() + 1);
        characters.splice(start..characters.len().min(start + removed), scrap.chars());
    }
    characters.truncate(cut.map_or(usize::MAX, |cut| cut.index(characters.len() + 1)));
    String::from_iter(characters)
}

fn assert_explains_its_answer<P: Problem>(problem: &P, input: &P::Input<'_>) {
    let explained = start_of(&problem.explain(input, &mut Page::default()));
    assert_eq!(
        explained,
        start_of(&problem.solve(input)),
        "make `explain` return what `solve` does"
    );
}

/// The start of an answer's text. A short input can have gigabytes of it.
fn start_of(answer: &impl Answer) -> String {
    let mut text = [0; 4096];
    // A slice that is full refuses more, which ends the writing.
    let _ = Output::to(&mut &mut text[..], |out| answer.write(out));
    String::from_utf8_lossy(&text).trim_end_matches('\0').to_owned()
}
