//! The list of the problems that are built in.

use std::sync::{Arc, LazyLock};

use common::Problem as _;

use super::builtin::problem_of;
use crate::model::Problem;

pub static ALL: LazyLock<[Arc<Problem>; 10]> = LazyLock::new(|| {
    [
        problem_of::<maze_path::MazePath>(),
        problem_of::<water_jugs::WaterJugs>(),
        problem_of::<alkane_isomer::AlkaneIsomer>(),
        problem_of::<contest_rank::ContestRank>(),
        problem_of::<bridge_deal::BridgeDeal>(),
        problem_of::<magic_square::MagicSquare>(),
        problem_of::<lamp_toggle::LampToggle>(),
        problem_of::<minesweeper::Minesweeper>(),
        problem_of::<toy_circle::ToyCircle>(),
        problem_of::<lizard_spock::LizardSpock>(),
    ]
});

/// Their crates' translations.
pub const CHINESE: [&str; 10] = [
    maze_path::MazePath::CHINESE,
    water_jugs::WaterJugs::CHINESE,
    alkane_isomer::AlkaneIsomer::CHINESE,
    contest_rank::ContestRank::CHINESE,
    bridge_deal::BridgeDeal::CHINESE,
    magic_square::MagicSquare::CHINESE,
    lamp_toggle::LampToggle::CHINESE,
    minesweeper::Minesweeper::CHINESE,
    toy_circle::ToyCircle::CHINESE,
    lizard_spock::LizardSpock::CHINESE,
];

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pretty_assertions::assert_eq;

    use super::*;
    use crate::model::shrink::Rolled;
    use crate::model::{Dice, Model, schedule};

    #[test]
    fn every_case_is_valid_replays_alike_and_accepts_our_answer() {
        for problem in ALL.iter() {
            assert_eq!(problem.validate(&problem.sample), Ok(()));
            let cases = schedule::edges(problem, 7).chain(schedule::random(7, 200));
            for case in cases.chain(schedule::limits(problem, 7)) {
                let Rolled { text, tape } = case.make(problem).unwrap().unwrap();
                assert_eq!(
                    problem.validate(&text),
                    Ok(()),
                    "{}: {}",
                    problem.about.name,
                    case.name
                );
                assert!(
                    Rolled::new(&|dice| problem.generate(dice), Dice::replay(&tape)).unwrap().text
                        == text
                );
                let outcome = problem.check(&text, &problem.answer(&text).unwrap()).unwrap();
                assert!(outcome.is_accepted() && outcome.warning.is_none(), "{outcome:?}");
            }
        }
    }

    #[test]
    fn any_tape_at_all_gives_a_valid_input() {
        // Each problem replays the tapes of all ten, which is rougher than any edit of the
        // shrinker's.
        for (problem, donor) in
            ALL.iter().flat_map(|problem| ALL.iter().map(move |donor| (problem, donor)))
        {
            for case in schedule::random(3, 19).filter(|case| case.scale <= 20) {
                let text = Rolled::new(
                    &|dice| problem.generate(dice),
                    Dice::replay(&case.make(donor).unwrap().unwrap().tape),
                )
                .unwrap()
                .text;
                assert_eq!(problem.validate(&text), Ok(()), "{}: {text}", problem.about.name);
            }
        }
    }

    #[test]
    fn no_two_models_of_a_problem_print_alike() {
        for problem in ALL.iter() {
            let small = schedule::random(1, 500).filter(|case| case.scale <= 20);
            let inputs: Vec<String> = schedule::edges(problem, 1)
                .chain(small)
                .map(|case| case.make(problem).unwrap().unwrap().text)
                .collect();
            let mistakes = &problem.mistakes;
            let mut seen = HashSet::new();
            for mistake in mistakes {
                if let Model::Prints(model) = &mistake.model {
                    let outputs: Vec<String> = inputs.iter().map(|input| model(input)).collect();
                    assert!(seen.insert(outputs), "{}: {}", problem.about.name, mistake.advice);
                }
            }
            assert!(mistakes.len() >= 4);
        }
    }

    #[test]
    fn probes_are_valid_and_ids_are_plain() {
        for problem in ALL.iter() {
            assert!(problem.probes.iter().all(|probe| problem.validate(probe.input).is_ok()));
            for mistake in &problem.mistakes {
                let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
                assert!(mistake.id.bytes().all(is_plain), "{}", mistake.id);
            }
        }
    }
}
