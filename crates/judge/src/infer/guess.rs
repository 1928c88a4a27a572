//! The steps of a guess in order, from the samples to the descriptions that they may have.

use common::text::clipped;
use itertools::Itertools;

use super::clues::{Findings, InputClues};
use super::draft::{InputDraft, LimitOrigin};
use super::owners::{RangeRole, owners};
use super::promises::{InputCheck, Keeping};
use super::shape::{Hints, Misfit, Proposal, Tokens, shapes};
use super::statement::ONE;
use super::{budget, kinds, layout, letters, limits, naming, promises, unkept, words};
use crate::model::Message;

/// So many shapes are described, if they cost at most so much more than the best.
const MOST_SHAPES: usize = 4;
const COST_MARGIN: i32 = 45;
/// What a point for suiting the statement's names takes off a shape's cost.
const FOR_A_NAME: i32 = 4;
/// A shape may leave out one sample in so many: stored tests are not always tidy.
const SAMPLES_FOR_A_MISFIT: usize = 5;
/// So many promises that cannot be kept are named.
const MOST_UNKEPT: usize = 3;

/// A description, and the checks that its inputs must pass as well.
pub struct Inputs {
    pub text: String,
    pub checks: Vec<InputCheck>,
}

pub struct Guessed {
    /// They keep every promise.
    pub inputs: Inputs,
    /// The promises that the checks keep.
    pub checked: Vec<Message>,
    pub words: Vec<(usize, Message)>,
    /// Each doubtful promise, and the inputs without it.
    pub doubts: Vec<(Message, Inputs)>,
    /// What the inputs must keep and the description cannot.
    pub unkept: Vec<Message>,
}

/// The sample, and its line from 0, at which no shape is found.
pub struct Unclear(pub usize, pub usize);

/// The likeliest first. Each is worked out only when it is asked for.
pub fn guesses<'a>(
    samples: &'a [Tokens],
    clues: InputClues<'a>,
) -> Result<impl Iterator<Item = Guessed> + 'a, Unclear> {
    let is_a_command = |tag: &str, count| clues.statement.arguments_of(tag, count).is_some();
    pattern!(FORMULA = r"\b[A-Za-z][-+]1\b|\b2\*?[A-Za-z]\b|树|tree");
    let has_formulas = clues.statement.sentences.is_empty() || clues.statement.says(&FORMULA);
    let candidates = shapes(samples, &Hints { is_a_command: &is_a_command, has_formulas })
        .map_err(|Misfit(line)| Unclear(0, line))?;
    let fewest = candidates[0].misfits.clone();
    if let [(sample, Misfit(line)), ..] = fewest[..]
        && fewest.len() * SAMPLES_FOR_A_MISFIT > samples.len()
    {
        return Err(Unclear(sample, line));
    }
    let named = |Proposal { shape, fit, cost, .. }: Proposal<'_>| {
        let mut draft = layout::draft(&shape, &fit);
        (
            cost as i32 - FOR_A_NAME * naming::name_values(&mut draft, clues.statement),
            draft,
            fit.is_doubtful(),
        )
    };
    let fitting = candidates.into_iter().filter(|it| it.misfits.len() == fewest.len());
    let drafts = fitting
        .unique_by(|it| format!("{:?}", it.shape))
        .map(named)
        .sorted_by_key(|it| it.0)
        .collect_vec();
    let most = drafts[0].0 + COST_MARGIN;
    Ok(drafts
        .into_iter()
        .take(MOST_SHAPES)
        .filter(move |it| it.0 <= most)
        .flat_map(move |it| describe(it.1, it.2, clues)))
}

fn describe(mut draft: InputDraft, is_doubtful: bool, clues: InputClues<'_>) -> Option<Guessed> {
    let mut findings = Findings::default();
    findings.unkept.extend(is_doubtful.then(|| message!("which kind of value stands where")));
    kinds::assign(&mut draft, clues, &mut findings);
    draft.attempt(|_| ()).then_some(())?;
    limits::assign(&mut draft, clues, &mut findings);
    letters::share_out_lines(&mut draft, clues, &mut findings);
    let promises = promises::find(&draft, clues, &mut findings);
    unkept::find(&draft, clues.statement, &mut findings);
    let keeping = |base: &InputDraft, dropped: Option<usize>| {
        let (mut draft, mut checks) = (base.clone(), Vec::new());
        for (_, promise) in promises.iter().enumerate().filter(|it| Some(it.0) != dropped) {
            match &promise.keeping {
                Keeping::Written(keep) => keep(&mut draft),
                Keeping::Checked(check) => checks.push(check.clone()),
            }
        }
        budget::keep(&mut draft);
        (Inputs { text: draft.text(), checks }, draft)
    };
    let (inputs, whole) = keeping(&draft, None);
    let without = |base: &InputDraft, dropped| keeping(base, dropped).0;
    let checked = promises.iter().filter(|it| matches!(it.keeping, Keeping::Checked(_)));
    let doubtful = promises.iter().enumerate().filter(|it| !it.1.is_stated);
    let doubts = doubtful.map(|(at, it)| (it.words.clone(), without(&draft, Some(at))));
    let doubts = doubts
        .chain(widened(&draft, &whole, clues).map(|(words, wider)| (words, without(&wider, None))))
        .collect();
    Some(Guessed {
        inputs,
        checked: checked.map(|it| it.words.clone()).collect(),
        words: words::of(&whole, &promises),
        doubts,
        unkept: findings.unkept.into_iter().dedup().take(MOST_UNKEPT).collect(),
    })
}

/// The draft with those numbers that merely stay near the samples made far larger. `promised` is
/// the draft with its promises, which may have made a date of some.
fn widened(
    draft: &InputDraft,
    promised: &InputDraft,
    clues: InputClues<'_>,
) -> Option<(Message, InputDraft)> {
    let (mut wider, mut names) = (draft.clone(), Vec::new());
    for subject in owners(promised)
        .into_iter()
        .filter(|it| it.role == RangeRole::Number && draft.counted_by(it.range).is_empty())
    {
        let (range, value) = (&mut wider.ranges[subject.range], &draft.values[subject.value]);
        // A small set of values, such as 0 and 1, is no sample of a wide range.
        if range.origins[1] == LimitOrigin::Samples
            && range.formulas[1].is_empty()
            && value.words().any(|it| !["0", "1"].contains(&it))
        {
            let is_wide = clues.program.is_wide(&value.variable) && range.places == 0;
            range.ends[1] = range.ends[1].max(ONE * if is_wide { 1_000_000_000 } else { 10_000 });
            names.push(&*value.name);
        }
    }
    let words = message!(
        "the values of `{names}` stay near those of the samples",
        names = clipped(&names.join("`, `"), 60)
    );
    (!names.is_empty()).then_some((words, wider))
}
