//! What the judge knows about a problem, beyond what its crate knows.

use std::fmt::Display;
use std::ops::RangeInclusive;

use common::{InputError, Problem};

use crate::compare::{self, Difference, Outcome, quoted};
use crate::dice::{Dice, Loading};
use crate::mistakes::{Mistake, Mistakes};
use crate::strict;

/// A named case: the generator's output when some of its dice are loaded.
pub type Recipe = (&'static str, Loading);

/// The judge's side of a [`Problem`].
pub trait Judged: Problem + 'static {
    /// Where the problem was first set.
    const ORIGIN: &'static str;
    /// The C++ solution that an export ships.
    const SOLUTION: &'static str;
    /// Small cases that each have a purpose.
    const EDGES: &'static [Recipe];
    /// Cases that between them reach every limit of the statement. The first is the largest.
    const LIMITS: &'static [Recipe];
    /// A valid input on which right programs may differ, so that it only earns a warning.
    const PROBE: Option<Probe> = None;
    /// The C++ checker, if several answers are right.
    const CHECKER: Option<&'static str> = None;

    /// An input within the judge limits, whatever the dice say.
    fn generate(dice: &mut Dice<'_>) -> String;

    /// The input as the statement lays it out, or the limit or promise that it breaks.
    fn write_back(input: &Self::Input<'_>) -> Result<String, Breach>;

    /// Removes freedom of layout that the statement allows, keeping lines as they are.
    fn standardise(text: &str) -> String {
        text.to_owned()
    }

    /// What a difference from the one right output means, in the problem's terms.
    fn cause(_: &Self::Input<'_>, difference: &Difference<'_>) -> String {
        format!("expected {}, found {}", quoted(difference.expected), quoted(difference.found))
    }

    /// Judges an output. `expected` is one right answer.
    fn check(input: &Self::Input<'_>, expected: &str, output: &str) -> Outcome {
        compare::exactly(expected, output, |difference| Self::cause(input, difference))
    }

    /// Lists the usual misconceptions, the most specific first, and the sizes that arrays hold.
    fn mistakes(known: &mut Mistakes<Self>);
}

pub struct Probe {
    pub input: &'static str,
    /// The output that earns the warning.
    pub output: &'static str,
    pub warning: &'static str,
}

/// A limit or promise of the statement that an input breaks.
pub struct Breach {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

/// Requires a promise to hold.
pub fn require(line: usize, holds: bool, expected: &str) -> Result<(), Breach> {
    if holds { Ok(()) } else { Err(Breach { line, message: format!("expected {expected}") }) }
}

/// Requires a value to be in range.
pub fn within<T: PartialOrd + Display>(
    line: usize,
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Breach> {
    if range.contains(&value) {
        return Ok(());
    }
    let message =
        format!("expected {what} from {} to {}, found {value}", range.start(), range.end());
    Err(Breach { line, message })
}

/// A [`Judged`] problem with its types erased, so that the rest of the judge deals in text.
pub struct Subject {
    pub name: &'static str,
    pub summary: &'static str,
    pub origin: &'static str,
    pub readme: &'static str,
    pub solution: &'static str,
    pub sample: &'static str,
    pub edges: &'static [Recipe],
    pub limits: &'static [Recipe],
    pub probe: Option<Probe>,
    pub checker: Option<&'static str>,
    pub generate: fn(&mut Dice<'_>) -> String,
    /// Checks an input against the statement's format, limits and promises.
    pub validate: fn(&str) -> Result<(), InputError>,
    /// Our answer to an input.
    pub answer: fn(&str) -> Result<String, InputError>,
    /// Judges an output for an input.
    pub check: fn(&str, &str) -> Result<Outcome, InputError>,
    pub mistakes: fn() -> Vec<Mistake>,
}

impl Subject {
    pub const fn of<P: Judged>() -> Self {
        Self {
            name: P::NAME,
            summary: P::SUMMARY,
            origin: P::ORIGIN,
            readme: P::README,
            solution: P::SOLUTION,
            sample: P::SAMPLE,
            edges: P::EDGES,
            limits: P::LIMITS,
            probe: P::PROBE,
            checker: P::CHECKER,
            generate: P::generate,
            validate: strict::validate::<P>,
            answer: |text| P::default().answer(text),
            check: |text, output| {
                let input = P::default().parse(text)?;
                Ok(P::check(&input, &right_answer::<P>(&input), output))
            },
            mistakes: Mistakes::<P>::list,
        }
    }
}

/// The solver's output for `input`.
pub fn right_answer<P: Problem>(input: &P::Input<'_>) -> String {
    common::Answer::to_text(&P::default().solve(input))
}
