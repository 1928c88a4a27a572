//! The order in which edits are tried: the fewest first, and among those the likeliest.
//!
//! A draft's edits are tried in stages, the cheap and likely before the dear and far-fetched. An
//! edit that passes every case goes to the exam. One that only helps makes a new draft, which is
//! searched in its turn.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;

use super::cases::{Example, RIGHT, Score};
use super::code::{Clues, Code};
use super::draft::Draft;
use super::edit::Edit;
use super::evaluation::{
    Evaluation, ScoredEdit, is_all_but_perfect, is_at_most_cut_short, is_perfect, total,
};
use super::mutant_set::{MutantBuilder, MutantSet, UNEDITED};
use super::result::{Fix, Proof, Prover, may_be_luck};
use super::rules;
use super::schema::can_switch;
use crate::diagnose::Subject;
use crate::engine::mistake::{Category, Diagnosis};
use crate::run::{Language, TINY, lanes};
use crate::syntax::Syntax;

/// More edits than this would be another program.
const MOST_EDITS: usize = 4;
/// How many switches one build takes. A Java method may have only 64 KiB of code.
const SWITCHES: usize = 1500;
const JAVA_SWITCHES: usize = 350;
/// How many of the edits that need a build each are tried in one stage. C compiles twenty times as
/// fast as C++ and Java.
const BUILDS: usize = 10;
const C_BUILDS: usize = 150;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// Those that a diagnosis or the size of the failing input points to.
    Pointed,
    Likely,
    LongShots,
    /// Those that cannot be switched.
    Rebuilt,
    /// Everything again, led by other failing cases: the first may be one that two mistakes spoil.
    SecondLook,
}

const STAGES: [Stage; 5] =
    [Stage::Pointed, Stage::Likely, Stage::LongShots, Stage::Rebuilt, Stage::SecondLook];

/// A draft that is being searched.
struct Candidate<'a> {
    draft: Draft,
    /// Its score on each case, if that is known yet.
    scores: Vec<Score>,
    /// Whether a diagnosis asked for each of its edits.
    is_called_for: bool,
    stages_done: usize,
    /// Kept for the second look, each with its edits and its draft's scores on it.
    mutant_sets: Vec<(MutantSet<'a>, Vec<usize>, Vec<Score>)>,
}

impl Candidate<'_> {
    /// It has been edited, and fails only where a run gives nothing.
    fn is_cut_short(&self) -> bool {
        !self.draft.steps.is_empty() && is_at_most_cut_short(&self.scores)
    }
}

struct Search<'a> {
    subject: Subject<'a>,
    builder: MutantBuilder<'a>,
    diagnoses: &'a [Diagnosis],
    prove: Prover<'a>,
    clues: Clues,
    cases: Vec<Example>,
    candidates: Vec<Candidate<'a>>,
    seen: HashSet<String>,
    /// The first draft whose outputs were all right, but which has undefined behaviour.
    right_by_luck: Option<Fix>,
}

pub fn run<'a>(
    subject: Subject<'a>,
    builder: MutantBuilder<'a>,
    cases: Vec<Example>,
    clues: Clues,
    diagnoses: &'a [Diagnosis],
    prove: Prover<'a>,
) -> Result<Option<Fix>> {
    let mut search = Search {
        subject,
        builder,
        diagnoses,
        prove,
        clues,
        cases,
        candidates: Vec::new(),
        seen: HashSet::new(),
        right_by_luck: None,
    };
    search.add(Draft::new(&builder.source.text), Vec::new(), true);
    let start = Instant::now();
    while !builder.is_late() {
        let is_pressed = start.elapsed() > (builder.deadline - start) / 4;
        let Some(index) = search.choose(is_pressed) else { break };
        if let Some(fix) = search.advance(index)? {
            return Ok(Some(fix));
        }
    }
    match search.right_by_luck.take() {
        Some(fix) => Ok(Some(fix)),
        None => search.partial(),
    }
}

impl<'a> Search<'a> {
    fn add(&mut self, draft: Draft, scores: Vec<Score>, is_called_for: bool) {
        if self.seen.insert(draft.text()) {
            self.candidates.push(Candidate {
                draft,
                scores,
                is_called_for,
                stages_done: 0,
                mutant_sets: Vec::new(),
            });
        }
    }

    /// The candidate whose next stage is the best use of the time. The original's likely edits come before
    /// any guess at a second edit, and so do its long shots while time is not short.
    fn choose(&self, is_pressed: bool) -> Option<usize> {
        let original = total(&self.candidates[0].scores);
        let gap = (RIGHT * self.candidates[0].scores.len() as Score - original).max(1);
        let urgency = |candidate: &Candidate<'_>| {
            let (stage, edits) =
                (STAGES[candidate.stages_done], candidate.draft.steps.len() as i64);
            // How much of the way to a perfect score it has come, in percent.
            let progress = i64::from(
                100 * total(
                    &candidate.scores
                        [..candidate.scores.len().min(self.candidates[0].scores.len())],
                )
                .saturating_sub(original)
                    / gap,
            );
            let is_owed = match stage {
                Stage::Pointed | Stage::Likely => candidate.is_called_for,
                Stage::LongShots => candidate.is_called_for && !is_pressed,
                _ => false,
            };
            let trust = if candidate.is_called_for { 40 } else { 0 };
            let depth = if candidate.is_called_for { edits } else { -edits };
            (
                is_owed,
                if is_owed {
                    depth
                } else {
                    progress + trust + 5 * depth
                        - 20 * candidate.stages_done.saturating_sub(1) as i64
                },
            )
        };
        let is_open = |candidate: &Candidate<'_>| {
            candidate.stages_done < STAGES.len() && candidate.draft.steps.len() < MOST_EDITS
        };
        let open = self.candidates.iter().enumerate().filter(|(_, candidate)| is_open(candidate));
        open.min_by_key(|(_, candidate)| Reverse(urgency(candidate))).map(|(index, _)| index)
    }

    /// Does a candidate's next stage.
    fn advance(&mut self, index: usize) -> Result<Option<Fix>> {
        let candidate = &mut self.candidates[index];
        let (stage, draft) = (STAGES[candidate.stages_done], candidate.draft.clone());
        candidate.stages_done += 1;
        let language = self.builder.source.language;
        let Some(syntax) = Syntax::parse(&draft.text(), language) else { return Ok(None) };
        if candidate.scores.len() < self.cases.len() {
            let Some(mutant_set) = self.without_edits(&syntax, draft.steps.is_empty())? else {
                return Ok(None);
            };
            self.candidates[index].scores =
                Evaluation::measure(self.subject, &mutant_set, &self.cases)?;
        }
        let scores = self.candidates[index].scores.clone();
        let failing = (0..scores.len()).filter(|&case| scores[case] < RIGHT).collect_vec();
        let Some(&first) = failing.first() else { return Ok(None) };
        // Once another mistake is out of the way, a crash or a silence is often an array's doing.
        let is_cut_short = language.is_c_family() && self.candidates[index].is_cut_short();
        let needs_room =
            is_cut_short || failing.iter().all(|&case| self.cases[case].input.len() > TINY);

        // An edit's number is its place here, after the draft itself.
        let mut edits = rules::all(&Code::new(&syntax, &self.clues));
        self.narrow(&draft, &mut edits);
        let numbered = (UNEDITED + 1..).zip(&edits);
        let is_pointed = |edit: &Edit| {
            self.is_pointed_to(&draft, edit) || needs_room && edit.rule.enlarges_an_array()
        };
        let is_switched = |edit: &Edit| {
            can_switch(&syntax, edit)
                && (!edit.rule.enlarges_an_array() || language == Language::Python)
        };
        let stage_of = |edit: &Edit| match is_switched(edit) {
            _ if is_pointed(edit) => Stage::Pointed,
            false => Stage::Rebuilt,
            true if edit.is_long_shot => Stage::LongShots,
            true => Stage::Likely,
        };
        let mut chosen = numbered.filter(|(_, edit)| stage_of(edit) == stage).collect_vec();

        if stage == Stage::SecondLook {
            for first in failing.into_iter().skip(1).take(2) {
                for at in 0..self.candidates[index].mutant_sets.len() {
                    let (mutant_set, numbers, baseline) = &self.candidates[index].mutant_sets[at];
                    let cases = &self.cases[..baseline.len()];
                    let ranked = Evaluation { subject: self.subject, cases, baseline }.rank(
                        mutant_set,
                        numbers,
                        first.min(cases.len() - 1),
                    )?;
                    if let Some(fix) = self.follow(index, &edits, ranked, false)? {
                        return Ok(Some(fix));
                    }
                }
            }
            return Ok(None);
        }
        // What a tool saw may not show on a mutant set, whose program is built and laid out differently.
        let is_delicate = |edit: &Edit| {
            language.is_c_family()
                && (edit.rule.cures(Category::MissingReturn)
                    || edit.rule.cures(Category::UnsetValue))
        };
        let mut rebuilt = chosen
            .extract_if(.., |(_, edit)| {
                !is_switched(edit) || stage == Stage::Pointed && is_delicate(edit)
            })
            .collect_vec();
        let size = if language == Language::Java { JAVA_SWITCHES } else { SWITCHES };
        let batches =
            chosen.chunks(chosen.len().div_ceil(chosen.len().div_ceil(size).max(1)).max(1));
        for pair in batches.collect_vec().chunks(self.subject.lanes) {
            let builder = self.builder;
            let mutant_sets = lanes::all(self.subject.lanes, pair.iter(), |batch| {
                builder.mutant_set(&syntax, batch)
            })?;
            for (mutant_set, batch) in mutant_sets
                .into_iter()
                .zip(pair)
                .flat_map(|(mutant_set, batch)| Some((mutant_set?, batch)))
            {
                let numbers = batch
                    .iter()
                    .map(|&(number, _)| number)
                    .filter(|&it| mutant_set.has(it))
                    .collect_vec();
                let baseline = if language.is_c_family() {
                    Evaluation::measure(self.subject, &mutant_set, &self.cases)?
                } else {
                    self.scores_of(index)
                };
                let Some(first) = [first]
                    .into_iter()
                    .chain(0..baseline.len())
                    .find(|&case| baseline[case] < RIGHT)
                else {
                    continue;
                };
                let ranked = Evaluation {
                    subject: self.subject,
                    cases: &self.cases[..baseline.len()],
                    baseline: &baseline,
                }
                .rank(&mutant_set, &numbers, first)?;
                self.candidates[index].mutant_sets.push((mutant_set, numbers, baseline));
                if let Some(fix) = self.follow(index, &edits, ranked, stage == Stage::Pointed)? {
                    return Ok(Some(fix));
                }
            }
        }
        rebuilt.sort_by_key(|(_, edit)| self.remoteness(&draft, edit, &syntax));
        rebuilt.truncate(if language == Language::C { C_BUILDS } else { BUILDS });
        for group in rebuilt.chunks(self.subject.lanes) {
            let ranked = self.rebuild(index, group, first)?;
            if let Some(fix) = self.follow(index, &edits, ranked, stage == Stage::Pointed)? {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    /// Drops the edits of `draft` that must not be shown, even if they pass.
    fn narrow(&self, draft: &Draft, edits: &mut Vec<Edit>) {
        let has = |category| self.diagnoses.iter().any(|it| it.category == category);
        if may_be_luck(self.subject.problem, draft) {
            edits.retain(|edit| !edit.rule.is_a_guess);
        }
        // A larger array would hide what a wrong `%` field writes, and cure nothing.
        if has(Category::FormatMismatch) {
            edits.retain(|edit| !edit.rule.enlarges_an_array());
        }
        // Outputs that are right already cannot tell a cure of an overflow from an edit that
        // switches the sum off.
        if self.builder.check.is_some() && has(Category::Overflow) {
            edits.retain(|edit| edit.rule.cures(Category::Overflow));
        }
        self.builder.keep_the_harmless(&draft.text(), edits);
    }

    fn fix(&self, draft: &Draft, proof: Proof) -> Fix {
        Fix::new(self.subject.problem, self.builder.source, draft, proof)
    }

    fn scores_of(&self, index: usize) -> Vec<Score> {
        self.candidates[index].scores.clone()
    }

    fn without_edits(&self, syntax: &Syntax, is_original: bool) -> Result<Option<MutantSet<'a>>> {
        if is_original && self.builder.source.language.is_c_family() && self.builder.check.is_none()
        {
            return Ok(Some(self.builder.as_built()));
        }
        self.builder.mutant_set(syntax, &[])
    }

    /// Races edits that each have a build of their own.
    fn rebuild(
        &self,
        index: usize,
        group: &[(usize, &Edit)],
        first: usize,
    ) -> Result<Vec<ScoredEdit>> {
        let (Candidate { draft, scores, .. }, builder) = (&self.candidates[index], self.builder);
        let evaluation = Evaluation {
            subject: Subject { lanes: 1, ..self.subject },
            cases: &self.cases[..scores.len()],
            baseline: scores,
        };
        let rank = |&(edit, change): &(usize, &Edit)| {
            let Some(syntax) = Syntax::parse(&draft.with(change).text(), builder.source.language)
            else {
                return Ok(None);
            };
            let Some(mutant_set) = builder.mutant_set(&syntax, &[])? else { return Ok(None) };
            Ok(evaluation
                .rank(&mutant_set, &[UNEDITED], first)?
                .pop()
                .map(|scored| ScoredEdit { edit, ..scored }))
        };
        Ok(lanes::all(self.subject.lanes, group.iter(), rank)?.into_iter().flatten().collect())
    }

    fn is_pointed_to(&self, draft: &Draft, edit: &Edit) -> bool {
        let is_made = draft.steps.iter().filter(|step| step.rule.id == edit.rule.id).count() > 1;
        !is_made && edit.rule.is_called_for(self.diagnoses)
    }

    /// Builds are dear, so first come the edits of what a diagnosis names or has on its line, and among
    /// those the ones that change most at once.
    fn remoteness(&self, draft: &Draft, edit: &Edit, syntax: &Syntax) -> impl Ord + use<> {
        let is_name = |word: &&str| word.starts_with(|it: char| it.is_alphabetic());
        let names = |text: &str| {
            text.split(|it: char| !it.is_alphanumeric() && it != '_')
                .filter(is_name)
                .map(str::to_owned)
                .collect_vec()
        };
        let declarator = |at: &std::ops::Range<usize>| {
            let node = syntax.covering(at);
            let whole = [node]
                .into_iter()
                .chain(node.ancestors())
                .take(4)
                .find(|it| it.kind().contains("declarator") || it.kind() == "preproc_def");
            names(whole.unwrap_or(node).text())
        };
        let edited = edit.splices.iter().flat_map(|splice| declarator(&splice.range)).collect_vec();
        let lines = self
            .diagnoses
            .iter()
            .flat_map(|it| it.line)
            .filter(|&line| line <= draft.line_at(usize::MAX));
        let blamed = lines.flat_map(|line| names(draft.line(line))).collect_vec();
        let is_blamed = edited.iter().any(|name| blamed.contains(name));
        let is_innocent = !blamed.is_empty()
            && !edit.rule.enlarges_an_array()
            && edited.iter().any(|name| !blamed.contains(name));
        (!is_blamed, edit.is_long_shot, is_innocent, edit.rule.is_prolific)
    }

    /// Proves the edits that failed no case, and keeps the best of the others as candidates.
    fn follow(
        &mut self,
        index: usize,
        edits: &[Edit],
        ranked: Vec<ScoredEdit>,
        is_pointed: bool,
    ) -> Result<Option<Fix>> {
        let (parent, is_called_for) = (
            self.candidates[index].draft.clone(),
            self.candidates[index].is_called_for && is_pointed,
        );
        // Two tries at the exam show whether the cases lack something, and two candidates are enough to follow.
        for (place, ScoredEdit { edit, mut scores }) in ranked.into_iter().take(2).enumerate() {
            let mut draft = parent.with(&edits[edit - 1]);
            if is_all_but_perfect(&scores)
                && !self.seen.contains(&draft.text())
                && (place == 0 || !self.builder.is_late())
            {
                draft = self.trimmed(draft, &self.candidates[index])?;
                let proof = (self.prove)(&self.builder.source.with_text(draft.text()))?;
                self.note_a_hidden_fault(&draft, &proof);
                match proof {
                    proof @ Proof::Passed { .. } => {
                        return Ok(Some(self.fix(&draft, proof)));
                    }
                    Proof::Failed(trial)
                        if self.cases.iter().all(|case| case.input != trial.input) =>
                    {
                        scores.resize(self.cases.len(), RIGHT);
                        scores.push(0);
                        self.cases.push(Example::of(self.subject, &trial)?);
                    }
                    // It is not what it seemed on the mutant set, and must be measured as it really builds.
                    Proof::Failed(_) => scores.truncate(self.candidates[0].scores.len() - 1),
                    Proof::Unsound => continue,
                }
            }
            self.add(
                draft,
                scores,
                is_called_for && place == 0 && !edits[edit - 1].rule.enlarges_an_array(),
            );
        }
        Ok(None)
    }

    /// Once only undefined behaviour is left, the search goes on with builds in which that shows.
    fn note_a_hidden_fault(&mut self, draft: &Draft, proof: &Proof) {
        let Proof::Failed(trial) = proof else { return };
        let Some(fault) = trial.fault else { return };
        // A slightly larger array only moves the failure.
        let only_postpones = draft.enlarges_an_array();
        if self.builder.check.is_none() && !only_postpones {
            self.right_by_luck = Some(self.fix(draft, Proof::Failed(trial.clone())));
        }
        self.builder.check = Some(fault.check);
    }

    /// `draft` without any edit that only seemed to help, and that the others make needless.
    fn trimmed(&self, mut draft: Draft, parent: &Candidate<'_>) -> Result<Draft> {
        // This is part of the proof, so the deadline does not cut it short.
        let builder =
            MutantBuilder { deadline: Instant::now() + Duration::from_secs(60), ..self.builder };
        // A mutant set of switches is not optimised. If the parent did no worse than run out of time on
        // one, the last edit may owe its success to nothing but a build of its own.
        let doubted = if parent.is_cut_short() { draft.steps.len() } else { draft.steps.len() - 1 };
        for index in (0..doubted).rev() {
            let is_called_for = draft.steps[index].rule.is_called_for(self.diagnoses);
            if let Some(shorter) =
                draft.without(index, &self.candidates[0].draft).filter(|_| !is_called_for)
                && let Some(syntax) = Syntax::parse(&shorter.text(), builder.source.language)
                && let Some(mutant_set) = builder.mutant_set(&syntax, &[])?
                && is_perfect(&Evaluation::measure(self.subject, &mutant_set, &self.cases)?)
            {
                draft = shorter;
            }
        }
        Ok(draft)
    }

    /// The best candidate that cures the shown failure, if it is more than luck: it spoils no case, and
    /// either mends most of those that failed or does what a diagnosis asked for.
    fn partial(&self) -> Result<Option<Fix>> {
        let original = &self.candidates[0].scores;
        let is_worth_showing = |candidate: &&Candidate<'_>| {
            let pairs = || {
                original
                    .iter()
                    .zip(&candidate.scores)
                    .map(|(&old, &new)| (old == RIGHT, new == RIGHT))
            };
            let (failed, cured) =
                (pairs().filter(|it| !it.0).count(), pairs().filter(|it| !it.0 && it.1).count());
            // A slightly larger array only moves the failure.
            let only_postpones = candidate.draft.enlarges_an_array();
            pairs().next() == Some((false, true))
                && !pairs().contains(&(true, false))
                && !only_postpones
                && (candidate.is_called_for
                    || candidate.draft.steps.len() == 1 && cured >= 4 && 2 * cured >= failed)
        };
        let best = self.candidates[1..]
            .iter()
            .filter(is_worth_showing)
            .min_by_key(|candidate| Reverse(total(&candidate.scores)));
        let Some(Candidate { draft, .. }) = best else { return Ok(None) };
        Ok(match (self.prove)(&self.builder.source.with_text(draft.text()))? {
            Proof::Unsound => None,
            Proof::Failed(trial) if trial.input == self.cases[0].input => None,
            proof => Some(self.fix(draft, proof)),
        })
    }
}
