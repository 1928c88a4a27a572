//! The ten problems' way of being an engine's [`Problem`]: a solver crate, and what [`Judged`] adds.

use std::marker::PhantomData;

use anyhow::{Result, ensure};
use common::InputError;
use common::language::{Locale, translated};

use super::known::Mistakes;
use super::strict::{self, Violation};
use crate::model::{
    Checker, Dice, Difference, ExportedPrograms, Judgement, Message, Mistake, Origin, Probe,
    Problem, Recipe, compare, quoted,
};

/// An answer is held whole, and no output that the judge can read is longer than this.
const LONGEST_ANSWER: u64 = 256 << 20;

/// The judge's side of a solver, in terms of its parsed input. See [`Problem`] for the constants.
pub trait Judged: common::Problem + 'static {
    const ORIGIN: Origin;
    const STATEMENT: &'static str;
    const CHINESE_STATEMENT: &'static str;
    const VALIDATOR: &'static str;
    const SOLUTION: &'static str;
    const CHECKER: Option<&'static str> = None;
    const EDGES: &'static [Recipe];
    const LIMITS: &'static [Recipe];
    const PROBES: &'static [Probe] = &[];
    /// Where the solver's errors quote its own wider limits: how it begins to say what it expected,
    /// and what the statement expects there.
    const NARROWER: &'static [(&'static str, Message)] = &[];

    /// An input within the judge limits, whatever the dice say.
    fn generate(dice: &mut Dice<'_>) -> String;

    /// The input as the statement lays it out, or the limit or promise that it breaks.
    fn write_back(input: &Self::Input<'_>) -> Result<String, Violation>;

    /// Lists the usual misconceptions, the most specific first, and the sizes that arrays hold.
    fn mistakes(known: &mut Mistakes<Self>);

    /// Removes freedom of layout that the statement allows, keeping lines as they are.
    fn standardise(text: &str) -> String {
        text.to_owned()
    }

    /// A floor on the answer's length, where a short input can have a huge one.
    fn least_answer_bytes(_: &Self::Input<'_>) -> u64 {
        0
    }

    /// What a difference from the one right output means, in the problem's terms.
    fn cause(_: &Self::Input<'_>, difference: &Difference<'_>) -> Message {
        let (expected, found) = (quoted(difference.expected), quoted(difference.found));
        message!("expected {expected}, found {found}", expected, found)
    }

    /// Judges an output. `expected` is one right answer.
    fn check(input: &Self::Input<'_>, expected: &str, output: &str) -> Judgement {
        compare::exactly(expected, output, |difference| Self::cause(input, difference))
    }
}

/// The parts of [`Judged`] that every problem keeps in files of the same names.
macro_rules! files_beside {
    () => {
        const STATEMENT: &str = include_str!("statement.md");
        const CHINESE_STATEMENT: &str = include_str!("statement.zh.md");
        const VALIDATOR: &str = include_str!("validator.cpp");
        const SOLUTION: &str = include_str!("solution.cpp");
        const EDGES: &[crate::model::Recipe] = cases::EDGES;
        const LIMITS: &[crate::model::Recipe] = cases::LIMITS;

        fn generate(dice: &mut crate::model::Dice<'_>) -> String {
            cases::generate(dice)
        }

        fn write_back(
            input: &Self::Input<'_>,
        ) -> Result<String, crate::problems::strict::Violation> {
            cases::write_back(input)
        }

        fn mistakes(known: &mut crate::problems::known::Mistakes<Self>) {
            mistakes::list(known);
        }
    };
}
pub(super) use files_beside;

pub struct Builtin<P>(PhantomData<fn() -> P>);

impl<P> Builtin<P> {
    pub const PROBLEM: Self = Self(PhantomData);
}

impl<P: Judged> Problem for Builtin<P> {
    fn name(&self) -> &str {
        P::NAME
    }

    fn summary(&self) -> &str {
        translated(P::SUMMARY)
    }

    fn origin(&self) -> Origin {
        P::ORIGIN
    }

    fn statement(&self, language: Locale) -> &str {
        if language == Locale::Chinese { P::CHINESE_STATEMENT } else { P::STATEMENT }
    }

    fn sample(&self) -> &str {
        P::SAMPLE
    }

    fn edges(&self) -> &[Recipe] {
        P::EDGES
    }

    fn limits(&self) -> &[Recipe] {
        P::LIMITS
    }

    fn generate(&self, dice: &mut Dice<'_>) -> Option<String> {
        Some(P::generate(dice))
    }

    fn validate(&self, input: &str) -> Result<(), InputError> {
        strict::validate::<P>(input)
    }

    fn answer(&self, input: &str) -> Result<String> {
        bounded_answer::<P>(&P::default().parse(input)?)
    }

    fn explain(&self, input: &str) -> Result<String> {
        Ok(P::default().explanation(input)?)
    }

    fn check(&self, input: &str, output: &str) -> Result<Judgement> {
        let input = P::default().parse(input)?;
        Ok(P::check(&input, &bounded_answer::<P>(&input)?, output))
    }

    fn probes(&self) -> &[Probe] {
        P::PROBES
    }

    fn mistakes(&self) -> Vec<Mistake> {
        Mistakes::<P>::list()
    }

    fn has_many_answers(&self) -> bool {
        P::CHECKER.is_some()
    }

    fn exported_programs(&self) -> Result<ExportedPrograms> {
        let header = include_str!("fast_io.h").replace("#pragma once", "");
        Ok(ExportedPrograms {
            solution: (
                "solution.cpp".into(),
                P::SOLUTION.replace("#include \"../fast_io.h\"", &header),
            ),
            validator: include_str!("validator_frame.cpp").to_owned() + P::VALIDATOR,
            checker: P::CHECKER.map(|function| Checker::Function(function.into())),
        })
    }
}

fn bounded_answer<P: Judged>(input: &P::Input<'_>) -> Result<String> {
    ensure!(
        P::least_answer_bytes(input) <= LONGEST_ANSWER,
        message!("the answer to this input is longer than the limit of 256 MiB for an output")
    );
    Ok(right_answer::<P>(input))
}

/// The solver's output for `input`.
pub fn right_answer<P: common::Problem>(input: &P::Input<'_>) -> String {
    common::Answer::to_text(&P::default().solve(input))
}
