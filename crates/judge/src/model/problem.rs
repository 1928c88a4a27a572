//! A problem, as data. The ten, a user's folder and another judge's package are all read into this,
//! and nothing above asks which it was.

use std::path::PathBuf;

use anyhow::{Context, Result};
use common::InputError;
use common::language::Message;

use super::about::About;
use super::aim::Constant;
use super::allowance::Allowance;
use super::animation::Animator;
use super::checker::Checker;
use super::compare::Judgement;
use super::dice::{Dice, Loading};
use super::guess::Guess;
use super::language::Language;
use super::marking::Marking;
use super::mistake::{Mistake, OnInput};
use super::oracle::{Admission, Oracle, Patience};
use super::stored::{StoredTest, Visibility};

pub struct Problem {
    pub about: About,
    pub allowance: Allowance,
    /// The tests that came with it.
    pub tests: Vec<StoredTest>,
    /// If it has this, those tests alone decide a verdict and a score.
    pub marking: Option<Marking>,
    pub sample: String,
    /// Without one there are only the stored tests.
    pub generator: Option<Generator>,
    pub validator: Option<Validator>,
    /// It answers every input that has no stored answer.
    pub oracle: Option<Box<dyn Oracle>>,
    /// Whether the oracle reads an input in any layout, and beyond the statement's limits.
    pub is_lenient: bool,
    /// The source of the program behind the oracle, if there is one.
    pub reference: Option<PathBuf>,
    /// A right program for an export: its file's name, and its text.
    pub solution: Option<(String, String)>,
    /// Gives the working that leads to an answer, with colours for `anstream` to keep or strip.
    pub explainer: Option<fn(&str) -> Result<String>>,
    pub animator: Option<Animator>,
    pub checker: Checker,
    /// The usual misconceptions, the most specific first.
    pub mistakes: Vec<Mistake>,
    pub probes: &'static [Probe],
    /// What its cases leave untested, as far as that is known before any is made.
    pub caveats: Vec<Message>,
    pub guess: Option<Guess>,
    pub doubts: Vec<Doubt>,
    /// Programs that lie among its tests, and that nothing names. One may be a right one.
    pub unnamed_programs: Vec<PathBuf>,
}

/// Inputs that the problem may or may not allow. A failure on one is a question, and no verdict.
pub struct Doubt {
    pub question: Message,
    /// It has those inputs.
    pub problem: Problem,
    /// Whether no other inputs are generated, so that these get a whole exam.
    pub is_the_only_search: bool,
}

impl Doubt {
    /// `problem` is one whose inputs need not keep the `promise`, which is a clause.
    pub fn about(promise: &Message, problem: Problem) -> Self {
        let question = message!(
            "Does the problem promise that {promise}? The cases above kept to that. Without it, the programs differ on the input below."
        );
        Self { question, problem, is_the_only_search: false }
    }
}

pub struct Generator {
    /// An input within the statement's limits, unless these dice lead to none.
    pub roll: Box<Roller>,
    /// Small cases that each have a purpose.
    pub edges: Vec<Recipe>,
    /// Cases at and next to every limit of the statement.
    pub limits: Vec<Recipe>,
    /// The largest input is among so many of the first `limits`.
    pub largest_among: usize,
    /// The reference's constants, if `roll` asks the dice for [targets](Dice::target).
    pub constants: Option<Vec<Constant>>,
    /// Whether every valid input comes of some dice, and may be given to the oracle.
    pub is_complete: bool,
}

type Roller = dyn Fn(&mut Dice<'_>) -> Option<String> + Send + Sync;

/// A named case: the generator's output when some of its dice are loaded.
pub type Recipe = (Message, Loading);

/// Checks an input against the statement's format, limits and promises.
pub struct Validator {
    pub check: OnInput<Result<(), InputError>>,
    /// The same check, as a whole C++ program.
    pub cpp: String,
}

/// A valid input that never decides the verdict. Failing on it earns a warning.
pub struct Probe {
    pub input: &'static str,
    /// Absent if the only warning is the one that [`Problem::check`] gives.
    pub warning: Option<Message>,
}

impl Problem {
    /// One that has nothing but a name and a way to judge.
    pub fn bare(about: About, checker: Checker) -> Self {
        Self {
            about,
            allowance: Allowance::default(),
            tests: Vec::new(),
            marking: None,
            sample: String::new(),
            generator: None,
            validator: None,
            oracle: None,
            is_lenient: false,
            reference: None,
            solution: None,
            explainer: None,
            animator: None,
            checker,
            mistakes: Vec::new(),
            probes: &[],
            caveats: Vec::new(),
            guess: None,
            doubts: Vec::new(),
            unnamed_programs: Vec::new(),
        }
    }

    /// The same problem with other inputs, and none of its tests.
    pub fn variant(&self, generator: Generator, oracle: impl Oracle + 'static) -> Self {
        Self {
            allowance: self.allowance,
            sample: self.sample.clone(),
            generator: Some(generator),
            oracle: Some(Box::new(oracle)),
            reference: self.reference.clone(),
            ..Self::bare(About::called(self.about.name.clone()), self.checker.clone())
        }
    }

    pub fn can_generate(&self) -> bool {
        self.generator.is_some()
    }

    pub fn generate(&self, dice: &mut Dice<'_>) -> Option<String> {
        (self.generator.as_ref()?.roll)(dice)
    }

    /// How many cases at the limits an exam ends with.
    pub fn limit_cases(&self) -> usize {
        self.generator.as_ref().map_or(0, |it| it.limits.len())
    }

    pub fn validate(&self, input: &str) -> Result<(), InputError> {
        self.validator.as_ref().map_or(Ok(()), |it| (it.check)(input))
    }

    /// The stored tests that have this input.
    pub fn stored(&self, input: &str) -> impl Iterator<Item = &StoredTest> {
        self.tests.iter().filter(move |test| test.input == input)
    }

    /// Whether `input` is stored, and no sample.
    pub fn is_secret(&self, input: &str) -> bool {
        self.stored(input).map(|it| it.visibility).min().is_some_and(|it| it != Visibility::Sample)
    }

    /// The oracle, unless the answer to `input` is stored.
    fn oracle_for(&self, input: &str) -> Option<&dyn Oracle> {
        self.oracle.as_deref().filter(|_| self.stored(input).all(|it| it.answers.is_empty()))
    }

    pub fn admit(&self, input: &str, patience: Patience) -> Result<Admission> {
        self.oracle_for(input).map_or(Ok(Admission::Granted), |it| it.admit(input, patience))
    }

    /// Any output passes on an input that has none.
    pub fn has_answer(&self, input: &str) -> bool {
        self.oracle_for(input).is_none_or(|it| it.has_answer(input))
    }

    pub fn answer(&self, input: &str) -> Result<String> {
        if let Some(answer) = self.stored(input).find_map(|test| test.answers.first()) {
            return Ok(answer.clone());
        }
        let oracle = self.oracle.as_ref().with_context(|| {
            message!(
                "this input is none of the tests of {folder}, and there is no reference program to answer it",
                folder = self.about.name
            )
        });
        oracle?.answer(input)
    }

    /// See [`Oracle::audit`].
    pub fn audit(&self, input: &str) -> Result<()> {
        self.oracle.iter().try_for_each(|oracle| oracle.audit(input))
    }

    /// Judges an output. It must pass every stored test that has this input.
    pub fn check(&self, input: &str, output: &str) -> Result<Judgement> {
        let mut judgement = None;
        for test in self.stored(input).filter(|test| !test.answers.is_empty()) {
            if judgement.as_ref().is_none_or(Judgement::is_accepted) {
                judgement = Some(self.check_test(test, output)?);
            }
        }
        match judgement {
            Some(judgement) => Ok(judgement),
            None if !self.has_answer(input) => Ok(Judgement::ACCEPTED),
            None => {
                self.excusing(input, (self.checker.judge)(input, output, &self.answer(input)?)?)
            }
        }
    }

    /// `judgement`, unless it is a rejection on an input that the oracle [disowns](Oracle::disowns).
    pub fn excusing(&self, input: &str, judgement: Judgement) -> Result<Judgement> {
        let oracle = self.oracle_for(input).filter(|_| !judgement.is_accepted());
        let is_excused = oracle.map_or(Ok(false), |it| it.disowns(input))?;
        Ok(if is_excused { Judgement::ACCEPTED } else { judgement })
    }

    /// Judges an output on one test, which has an answer.
    pub fn check_test(&self, test: &StoredTest, output: &str) -> Result<Judgement> {
        let judge = test.judge.as_ref().unwrap_or(&self.checker.judge);
        for other in &test.answers[1..] {
            let judgement = judge(&test.input, output, other)?;
            if judgement.is_accepted() {
                return Ok(judgement);
            }
        }
        judge(&test.input, output, &test.answers[0])
    }

    /// Fails for a source that the problem's own judge would not take.
    pub fn check_entry(&self, language: Language, bytes: usize) -> Result<()> {
        self.marking.iter().try_for_each(|marking| marking.entry.check(language, bytes))
    }

    /// What has been left untested so far, and why.
    pub fn caveats(&self) -> Vec<Message> {
        self.caveats.iter().cloned().chain(self.oracle.iter().flat_map(|it| it.caveats())).collect()
    }
}
