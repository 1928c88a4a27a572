//! Making a [`Problem`] of one of the ten: from its solver crate, and what [`Judged`] adds.

use std::sync::Arc;

use anyhow::{Result, ensure};

use super::format::InputFormat;
use super::known::{Mistakes, right_answer};
use crate::model::dice::loading;
use crate::model::{
    About, Allowance, Checker, Comparison, Dice, Difference, Generator, Judgement, Message, Oracle,
    PortableChecker, Probe, Problem, Scene, Wording, compare, quoted,
};

/// An answer is held whole, and no output that the judge can read is longer than this.
const LONGEST_ANSWER: u64 = 256 << 20;

/// Where one of the ten was first set. [`About`] says what these are.
pub struct Origin {
    pub source: &'static str,
    pub ids: &'static [&'static str],
    /// In English and in Chinese.
    pub titles: [&'static str; 2],
    pub stems: &'static [&'static str],
}

/// A [`Recipe`](crate::model::Recipe) as a constant, with the text of its [`loading`].
pub type FixedRecipe = (Message, &'static str);

/// The parts of a problem that are in the files of its folder.
pub struct Parts<P: common::Problem> {
    /// In English and in Chinese.
    pub statements: [&'static str; 2],
    pub solution: &'static str,
    pub format: InputFormat,
    /// An input within the judge limits, whatever the dice say.
    pub generate: fn(&mut Dice<'_>) -> String,
    /// The edges, and the limits with the largest first.
    pub recipes: [&'static [FixedRecipe]; 2],
    /// Lists the usual misconceptions, the most specific first, and the sizes that arrays hold.
    pub mistakes: fn(&mut Mistakes<P>),
    /// The steps for the page's picture, if the input is small enough to draw.
    pub scenes: fn(&P::Input<'_>) -> Result<Vec<Scene>>,
}

/// The judge's side of a solver, in terms of its parsed input.
pub trait Judged: common::Problem + 'static {
    const ORIGIN: Origin;
    /// The original judge's, where we know them.
    const ALLOWANCE: Option<Allowance> = None;
    /// The C++ function `judge`, where several answers are right.
    const CHECKER: Option<&'static str> = None;
    const PROBES: &'static [Probe] = &[];

    fn parts() -> Parts<Self>;

    /// A floor on the answer's length, where a short input can have a huge one.
    fn least_answer_bytes(_: &Self::Input<'_>) -> u64 {
        0
    }

    /// What a difference from the one right output means, in the problem's terms.
    fn cause(_: &Self::Input<'_>, difference: &Difference<'_>) -> Message {
        let (expected, found) = (quoted(difference.expected), quoted(difference.found));
        message!("expected {expected}, found {found}")
    }

    /// Judges an output. `expected` is one right answer.
    fn check(input: &Self::Input<'_>, expected: &str, output: &str) -> Judgement {
        compare::exactly(expected, output, |difference| Self::cause(input, difference))
    }
}

/// Implements [`Judged::parts`], since every problem keeps them in files of the same names.
macro_rules! files_beside {
    () => {
        fn parts() -> crate::problems::builtin::Parts<Self> {
            crate::problems::builtin::Parts {
                statements: [include_str!("statement.md"), include_str!("statement.zh.md")],
                solution: include_str!("solution.cpp"),
                format: cases::format(),
                generate: cases::generate,
                recipes: [cases::EDGES, cases::LIMITS],
                mistakes: mistakes::list,
                scenes: |input| animation::scenes(input),
            }
        }
    };
}
pub(super) use files_beside;

/// The problem that `P` solves.
pub fn problem_of<P: Judged>() -> Arc<Problem> {
    let Parts { statements, solution, format, generate, recipes, mistakes, .. } = P::parts();
    let Origin { source, ids, titles: [english, title], stems } = P::ORIGIN;
    let wording = |title: &str, text: &str| Wording { title: title.into(), statement: text.into() };
    let [edges, limits] =
        recipes.map(|all| all.iter().map(|(name, fixed)| (name.clone(), loading(fixed))).collect());
    let header = include_str!("fast_io.h").replace("#pragma once", "");
    let roll = Box::new(move |dice: &mut Dice<'_>| Some(generate(dice)));
    Arc::new(Problem {
        about: About {
            name: P::NAME.into(),
            summary: P::SUMMARY.into(),
            source: source.into(),
            ids,
            stems: stems.iter().map(ToString::to_string).collect(),
            wording: wording(P::NAME, statements[0]),
            chinese: Some(wording(title, statements[1])),
            english_title: Some(english),
            has_usual_sections: true,
        },
        allowance: P::ALLOWANCE.unwrap_or_default(),
        tests: Vec::new(),
        marking: None,
        sample: P::SAMPLE.into(),
        generator: Some(Generator {
            roll,
            edges,
            limits,
            largest_among: 1,
            constants: None,
            is_complete: false,
        }),
        validator: Some(format.validator()),
        oracle: Some(Box::new(Solver(answer::<P>))),
        is_lenient: true,
        reference: None,
        guess: None,
        doubts: Vec::new(),
        unnamed_programs: Vec::new(),
        solution: Some((
            "solution.cpp".into(),
            solution.replace("#include \"../fast_io.h\"", &header),
        )),
        explainer: Some(|input| Ok(P::default().explanation(input)?)),
        animator: Some(|input| (P::parts().scenes)(&P::default().parse(input)?)),
        checker: Checker {
            judge: Arc::new(|input, output, answer| {
                Ok(P::check(&P::default().parse(input)?, answer, output))
            }),
            has_many_answers: P::CHECKER.is_some(),
            needs_the_answer: false,
            portable: Ok(P::CHECKER.map_or(
                PortableChecker::Comparison(Comparison::default()),
                PortableChecker::Function,
            )),
        },
        mistakes: Mistakes::listed_by(mistakes),
        probes: P::PROBES,
        caveats: Vec::new(),
    })
}

struct Solver(fn(&str) -> Result<String>);

impl Oracle for Solver {
    fn answer(&self, input: &str) -> Result<String> {
        self.0(input)
    }
}

fn answer<P: Judged>(text: &str) -> Result<String> {
    let input = &P::default().parse(text)?;
    ensure!(
        P::least_answer_bytes(input) <= LONGEST_ANSWER,
        message!("the answer to this input is longer than the limit of 256 MiB for an output")
    );
    Ok(right_answer::<P>(input))
}
