//! Properties that hold for every problem, tried on variations of its test inputs.

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::cli::decode;
use crate::explain::Page;
use crate::{Answer, Problem};

/// A proptest configuration that tries the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// However a valid input is saved or spaced, its answer stays the same.
pub fn check_ordinary_files<P: Problem>(inputs: &[String]) {
    let problem = P::default();
    for input in inputs {
        let Ok(expected) = problem.answer(input) else { continue };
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
            assert_eq!(problem.answer(&text).as_ref(), Ok(&expected), "{text:?}");
        }
    }
}

/// A damaged input gets an error with a report, or an answer that its explanation agrees with.
pub fn check_mangled_input<P: Problem>(inputs: &[String]) {
    let scraps = [
        "",
        " ",
        "\n",
        "\r",
        "\t",
        "0",
        "1",
        "7",
        "-",
        ".",
        "(",
        ")",
        "#",
        "*",
        "S",
        "x",
        "\0",
        "\x1b",
        "é",
        "张",
        "\u{a0}",
        "\u{3000}",
        "\u{feff}",
        "18446744073709551615",
        "99999999999999999999999",
    ];
    let edit = (any::<Index>(), 0..4usize, select(scraps.to_vec()));
    let short: Vec<String> = inputs.iter().filter(|input| input.len() < 1000).cloned().collect();
    let mangled = (select(short), prop::collection::vec(edit, 1..4), any::<Option<Index>>());
    let problem = P::default();

    let result = TestRunner::new(seeded(1500)).run(&mangled, |(input, edits, cut)| {
        let mut characters: Vec<char> = input.chars().collect();
        for (place, removed, scrap) in edits {
            let start = place.index(characters.len() + 1);
            characters.splice(start..characters.len().min(start + removed), scrap.chars());
        }
        characters.truncate(cut.map_or(usize::MAX, |cut| cut.index(characters.len() + 1)));
        // A valid input with a long number in it can mean seconds of honest work.
        let is_quick = characters.split(|c| !c.is_ascii_digit()).all(|digits| digits.len() < 8);
        match problem.parse(&String::from_iter(characters)) {
            Err(error) => prop_assert!(error.report("case.in").contains("case.in:")),
            Ok(_) if !is_quick => {}
            Ok(input) => {
                let explained = problem.explain(&input, &mut Page::default());
                prop_assert_eq!(explained.is_solved(), problem.solve(&input).is_solved());
            }
        }
        Ok(())
    });
    result.unwrap();
}
