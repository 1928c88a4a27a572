//! One module for each problem: its generator, strict limits, checker and known mistakes.

mod alkane_isomer;
mod bridge_deal;
mod contest_rank;
mod lamp_toggle;
mod lizard_spock;
mod magic_square;
mod maze_path;
mod minesweeper;
mod names;
mod toy_circle;
mod water_jugs;

use crate::subject::Subject;

pub static ALL: [Subject; 10] = [
    Subject::of::<::maze_path::MazePath>(),
    Subject::of::<::water_jugs::WaterJugs>(),
    Subject::of::<::alkane_isomer::AlkaneIsomer>(),
    Subject::of::<::contest_rank::ContestRank>(),
    Subject::of::<::bridge_deal::BridgeDeal>(),
    Subject::of::<::magic_square::MagicSquare>(),
    Subject::of::<::lamp_toggle::LampToggle>(),
    Subject::of::<::minesweeper::Minesweeper>(),
    Subject::of::<::toy_circle::ToyCircle>(),
    Subject::of::<::lizard_spock::LizardSpock>(),
];

/// Each item on a line of its own.
fn one_a_line(items: impl IntoIterator<Item: std::fmt::Display>) -> String {
    use std::fmt::Write;

    items.into_iter().fold(String::new(), |mut text, item| {
        let _ = writeln!(text, "{item}");
        text
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pretty_assertions::assert_eq;

    use super::ALL;
    use crate::dice::Dice;
    use crate::mistakes::Model;
    use crate::schedule;
    use crate::shrink::Rolled;

    #[test]
    fn every_case_is_valid_replays_alike_and_accepts_our_answer() {
        for subject in &ALL {
            assert_eq!((subject.validate)(subject.sample), Ok(()));
            let cases = schedule::edges(subject, 7).chain(schedule::random(7, 200));
            for case in cases.chain(schedule::limits(subject, 7)) {
                let Rolled { text, tape } = case.roll(subject);
                assert_eq!((subject.validate)(&text), Ok(()), "{}: {}", subject.name, case.name);
                assert!(Rolled::new(subject.generate, Dice::replay(&tape)).text == text);
                let outcome = (subject.check)(&text, &(subject.answer)(&text).unwrap()).unwrap();
                assert!(outcome.is_accepted() && outcome.warning.is_none(), "{outcome:?}");
            }
        }
    }

    #[test]
    fn any_tape_at_all_gives_a_valid_input() {
        // Each problem replays the tapes of all ten, which is rougher than any edit of the
        // shrinker's.
        for (subject, donor) in
            ALL.iter().flat_map(|subject| ALL.iter().map(move |donor| (subject, donor)))
        {
            for case in schedule::random(3, 19).filter(|case| case.scale <= 20) {
                let text = Rolled::new(subject.generate, Dice::replay(&case.roll(donor).tape)).text;
                assert_eq!((subject.validate)(&text), Ok(()), "{}: {text}", subject.name);
            }
        }
    }

    #[test]
    fn no_two_models_of_a_problem_print_alike() {
        for subject in &ALL {
            let small = schedule::random(1, 500).filter(|case| case.scale <= 20);
            let inputs: Vec<String> = schedule::edges(subject, 1)
                .chain(small)
                .map(|case| case.roll(subject).text)
                .collect();
            let mistakes = (subject.mistakes)();
            let mut seen = HashSet::new();
            for mistake in &mistakes {
                if let Model::Prints(model) = &mistake.model {
                    let outputs: Vec<String> = inputs.iter().map(|input| model(input)).collect();
                    assert!(seen.insert(outputs), "{}: {}", subject.name, mistake.advice);
                }
            }
            assert!(mistakes.len() >= 4);
        }
    }
}
