//! The list of the problems that are built in.

use std::sync::{Arc, LazyLock};

use super::builtin::{Judged, problem_of};
use crate::model::Problem;

/// How to make a problem, and its crate's translations.
type BuiltIn = (fn() -> Arc<Problem>, &'static str);

const fn built_in<P: Judged>() -> BuiltIn {
    (problem_of::<P>, P::CHINESE)
}

pub const TEN: &[BuiltIn] = &[
    built_in::<maze_path::MazePath>(),
    built_in::<water_jugs::WaterJugs>(),
    built_in::<alkane_isomer::AlkaneIsomer>(),
    built_in::<contest_rank::ContestRank>(),
    built_in::<bridge_deal::BridgeDeal>(),
    built_in::<magic_square::MagicSquare>(),
    built_in::<lamp_toggle::LampToggle>(),
    built_in::<minesweeper::Minesweeper>(),
    built_in::<toy_circle::ToyCircle>(),
    built_in::<lizard_spock::LizardSpock>(),
];

pub static ALL: LazyLock<Vec<Arc<Problem>>> =
    LazyLock::new(|| TEN.iter().map(|(make, _)| make()).collect());

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pretty_assertions::assert_eq;

    use super::*;
    use crate::model::shrink::Rolled;
    use crate::model::{Dice, Model, Tape, schedule};

    fn replay(problem: &Problem, tape: &Tape) -> String {
        Rolled::new(&|dice| problem.generate(dice), Dice::replay(tape)).unwrap().text
    }

    #[test]
    fn every_case_is_valid_replays_alike_and_accepts_our_answer() {
        for problem in ALL.iter() {
            assert_eq!(problem.validate(&problem.sample), Ok(()));
            let cases = schedule::edges(problem, 7).chain(schedule::random(7, 200));
            for case in cases.chain(schedule::limits(problem, 7)) {
                let Rolled { text, tape } = case.make(problem).unwrap().unwrap();
                assert_eq!(problem.validate(&text), Ok(()), "{}", case.name);
                assert!(replay(problem, &tape) == text, "{}: {}", problem.about.name, case.name);
                let outcome = problem.check(&text, &problem.answer(&text).unwrap()).unwrap();
                assert!(outcome.is_accepted() && outcome.warning.is_none(), "{outcome:?}");
            }
        }
    }

    #[test]
    fn any_tape_at_all_gives_a_valid_input() {
        // Each problem replays the tapes of all ten, which is rougher than any shrinking.
        for (problem, donor) in itertools::iproduct!(&*ALL, &*ALL) {
            for case in schedule::random(3, 19).filter(|case| case.scale <= 20) {
                let text = replay(problem, &case.make(donor).unwrap().unwrap().tape);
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
