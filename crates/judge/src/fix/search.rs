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

use super::bench::{Bench, UNEDITED, Workshop};
use super::cases::{Case, RIGHT, Score};
use super::code::{Clues, Code};
use super::draft::Draft;
use super::edit::Edit;
use super::heats::{Runner, Track, is_all_but_perfect, is_at_most_cut_short, is_perfect, total};
use super::result::{Fix, Proof, Prover, may_be_luck};
use super::rules;
use super::switchboard::can_switch;
use crate::diagnose::Patient;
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
struct Lead<'a> {
    draft: Draft,
    /// Its score on each case, if that is known yet.
    scores: Vec<Score>,
    /// Whether a diagnosis asked for each of its edits.
    is_called_for: bool,
    stages_done: usize,
    /// Kept for the second look, each with its edits and its draft's scores on it.
    benches: Vec<(Bench<'a>, Vec<usize>, Vec<Score>)>,
}

impl Lead<'_> {
    /// It has been edited, and fails only where a run gives nothing.
    fn is_cut_short(&self) -> bool {
        !self.draft.steps.is_empty() && is_at_most_cut_short(&self.scores)
    }
}

struct Search<'a> {
    patient: Patient<'a>,
    workshop: Workshop<'a>,
    diagnoses: &'a [Diagnosis],
    prove: Prover<'a>,
    clues: Clues,
    cases: Vec<Case>,
    leads: Vec<Lead<'a>>,
    seen: HashSet<String>,
    /// The first draft whose outputs were all right, but which has undefined behaviour.
    right_by_luck: Option<Fix>,
}

pub fn run<'a>(
    patient: Patient<'a>,
    workshop: Workshop<'a>,
    cases: Vec<Case>,
    clues: Clues,
    diagnoses: &'a [Diagnosis],
    prove: Prover<'a>,
) -> Result<Option<Fix>> {
    let mut search = Search {
        patient,
        workshop,
        diagnoses,
        prove,
        clues,
        cases,
        leads: Vec::new(),
        seen: HashSet::new(),
        right_by_luck: None,
    };
    search.add(Draft::new(&workshop.source.text), Vec::new(), true);
    let start = Instant::now();
    while !workshop.is_late() {
        let is_pressed = start.elapsed() > (workshop.deadline - start) / 4;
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
            self.leads.push(Lead {
                draft,
                scores,
                is_called_for,
                stages_done: 0,
                benches: Vec::new(),
            });
        }
    }

    /// The lead whose next stage is the best use of the time. The original's likely edits come before
    /// any guess at a second edit, and so do its long shots while time is not short.
    fn choose(&self, is_pressed: bool) -> Option<usize> {
        let original = total(&self.leads[0].scores);
        let gap = (RIGHT * self.leads[0].scores.len() as Score - original).max(1);
        let urgency = |lead: &Lead<'_>| {
            let (stage, edits) = (STAGES[lead.stages_done], lead.draft.steps.len() as i64);
            // How much of the way to a perfect score it has come, in percent.
            let progress = i64::from(
                100 * total(&lead.scores[..lead.scores.len().min(self.leads[0].scores.len())])
                    .saturating_sub(original)
                    / gap,
            );
            let is_owed = match stage {
                Stage::Pointed | Stage::Likely => lead.is_called_for,
                Stage::LongShots => lead.is_called_for && !is_pressed,
                _ => false,
            };
            let trust = if lead.is_called_for { 40 } else { 0 };
            let depth = if lead.is_called_for { edits } else { -edits };
            (
                is_owed,
                if is_owed {
                    depth
                } else {
                    progress + trust + 5 * depth - 20 * lead.stages_done.saturating_sub(1) as i64
                },
            )
        };
        let is_open = |lead: &Lead<'_>| {
            lead.stages_done < STAGES.len() && lead.draft.steps.len() < MOST_EDITS
        };
        let open = self.leads.iter().enumerate().filter(|(_, lead)| is_open(lead));
        open.min_by_key(|(_, lead)| Reverse(urgency(lead))).map(|(index, _)| index)
    }

    /// Does a lead's next stage.
    fn advance(&mut self, index: usize) -> Result<Option<Fix>> {
        let lead = &mut self.leads[index];
        let (stage, draft) = (STAGES[lead.stages_done], lead.draft.clone());
        lead.stages_done += 1;
        let language = self.workshop.source.language;
        let Some(syntax) = Syntax::parse(&draft.text(), language) else { return Ok(None) };
        if lead.scores.len() < self.cases.len() {
            let Some(bench) = self.plain_bench(&syntax, draft.steps.is_empty())? else {
                return Ok(None);
            };
            self.leads[index].scores = Track::measure(self.patient, &bench, &self.cases)?;
        }
        let scores = self.leads[index].scores.clone();
        let failing = (0..scores.len()).filter(|&case| scores[case] < RIGHT).collect_vec();
        let Some(&first) = failing.first() else { return Ok(None) };
        // Once another mistake is out of the way, a crash or a silence is often an array's doing.
        let is_cut_short = language.is_c_family() && self.leads[index].is_cut_short();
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
                for at in 0..self.leads[index].benches.len() {
                    let (bench, numbers, baseline) = &self.leads[index].benches[at];
                    let cases = &self.cases[..baseline.len()];
                    let runners = Track { patient: self.patient, cases, baseline }.race(
                        bench,
                        numbers,
                        first.min(cases.len() - 1),
                    )?;
                    if let Some(fix) = self.follow(index, &edits, runners, false)? {
                        return Ok(Some(fix));
                    }
                }
            }
            return Ok(None);
        }
        // What a tool saw may not show on a bench, whose program is built and laid out differently.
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
        for pair in batches.collect_vec().chunks(self.patient.lanes) {
            let workshop = self.workshop;
            let benches = lanes::all(self.patient.lanes, pair.iter(), |batch| {
                workshop.bench(&syntax, batch)
            })?;
            for (bench, batch) in
                benches.into_iter().zip(pair).flat_map(|(bench, batch)| Some((bench?, batch)))
            {
                let numbers = batch
                    .iter()
                    .map(|&(number, _)| number)
                    .filter(|&it| bench.has(it))
                    .collect_vec();
                let baseline = if language.is_c_family() {
                    Track::measure(self.patient, &bench, &self.cases)?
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
                let runners = Track {
                    patient: self.patient,
                    cases: &self.cases[..baseline.len()],
                    baseline: &baseline,
                }
                .race(&bench, &numbers, first)?;
                self.leads[index].benches.push((bench, numbers, baseline));
                if let Some(fix) = self.follow(index, &edits, runners, stage == Stage::Pointed)? {
                    return Ok(Some(fix));
                }
            }
        }
        rebuilt.sort_by_key(|(_, edit)| self.remoteness(&draft, edit, &syntax));
        rebuilt.truncate(if language == Language::C { C_BUILDS } else { BUILDS });
        for group in rebuilt.chunks(self.patient.lanes) {
            let runners = self.rebuild(index, group, first)?;
            if let Some(fix) = self.follow(index, &edits, runners, stage == Stage::Pointed)? {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    /// Drops the edits of `draft` that must not be shown, even if they pass.
    fn narrow(&self, draft: &Draft, edits: &mut Vec<Edit>) {
        let has = |category| self.diagnoses.iter().any(|it| it.category == category);
        if may_be_luck(self.patient.problem, draft) {
            edits.retain(|edit| !edit.rule.is_a_guess);
        }
        // A larger array would hide what a wrong `%` field writes, and cure nothing.
        if has(Category::FormatMismatch) {
            edits.retain(|edit| !edit.rule.enlarges_an_array());
        }
        // Outputs that are right already cannot tell a cure of an overflow from an edit that
        // switches the sum off.
        if self.workshop.check.is_some() && has(Category::Overflow) {
            edits.retain(|edit| edit.rule.cures(Category::Overflow));
        }
        self.workshop.keep_the_harmless(&draft.text(), edits);
    }

    fn fix(&self, draft: &Draft, proof: Proof) -> Fix {
        Fix::new(self.patient.problem, self.workshop.source, draft, proof)
    }

    fn scores_of(&self, index: usize) -> Vec<Score> {
        self.leads[index].scores.clone()
    }

    fn plain_bench(&self, syntax: &Syntax, is_original: bool) -> Result<Option<Bench<'a>>> {
        if is_original
            && self.workshop.source.language.is_c_family()
            && self.workshop.check.is_none()
        {
            return Ok(Some(self.workshop.as_built()));
        }
        self.workshop.bench(syntax, &[])
    }

    /// Races edits that each have a build of their own.
    fn rebuild(&self, index: usize, group: &[(usize, &Edit)], first: usize) -> Result<Vec<Runner>> {
        let (Lead { draft, scores, .. }, workshop) = (&self.leads[index], self.workshop);
        let track = Track {
            patient: Patient { lanes: 1, ..self.patient },
            cases: &self.cases[..scores.len()],
            baseline: scores,
        };
        let race = |&(edit, change): &(usize, &Edit)| {
            let Some(syntax) = Syntax::parse(&draft.with(change).text(), workshop.source.language)
            else {
                return Ok(None);
            };
            let Some(bench) = workshop.bench(&syntax, &[])? else { return Ok(None) };
            Ok(track
                .race(&bench, &[UNEDITED], first)?
                .pop()
                .map(|runner| Runner { edit, ..runner }))
        };
        Ok(lanes::all(self.patient.lanes, group.iter(), race)?.into_iter().flatten().collect())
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

    /// Proves the runners that failed no case, and keeps the best of the others as leads.
    fn follow(
        &mut self,
        index: usize,
        edits: &[Edit],
        runners: Vec<Runner>,
        is_pointed: bool,
    ) -> Result<Option<Fix>> {
        let (parent, is_called_for) =
            (self.leads[index].draft.clone(), self.leads[index].is_called_for && is_pointed);
        // Two tries at the exam show whether the cases lack something, and two leads are enough to follow.
        for (place, Runner { edit, mut scores }) in runners.into_iter().take(2).enumerate() {
            let mut draft = parent.with(&edits[edit - 1]);
            if is_all_but_perfect(&scores)
                && !self.seen.contains(&draft.text())
                && (place == 0 || !self.workshop.is_late())
            {
                draft = self.trimmed(draft, &self.leads[index])?;
                let proof = (self.prove)(&self.workshop.source.with_text(draft.text()))?;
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
                        self.cases.push(Case::of(self.patient, &trial)?);
                    }
                    // It is not what it seemed on the bench, and must be measured as it really builds.
                    Proof::Failed(_) => scores.truncate(self.leads[0].scores.len() - 1),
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
        if self.workshop.check.is_none() && !only_postpones {
            self.right_by_luck = Some(self.fix(draft, Proof::Failed(trial.clone())));
        }
        self.workshop.check = Some(fault.check);
    }

    /// `draft` without any edit that only seemed to help, and that the others make needless.
    fn trimmed(&self, mut draft: Draft, parent: &Lead<'_>) -> Result<Draft> {
        // This is part of the proof, so the deadline does not cut it short.
        let workshop =
            Workshop { deadline: Instant::now() + Duration::from_secs(60), ..self.workshop };
        // A bench of switches is not optimised. If the parent did no worse than run out of time on
        // one, the last edit may owe its success to nothing but a build of its own.
        let doubted = if parent.is_cut_short() { draft.steps.len() } else { draft.steps.len() - 1 };
        for index in (0..doubted).rev() {
            let is_called_for = draft.steps[index].rule.is_called_for(self.diagnoses);
            if let Some(shorter) =
                draft.without(index, &self.leads[0].draft).filter(|_| !is_called_for)
                && let Some(syntax) = Syntax::parse(&shorter.text(), workshop.source.language)
                && let Some(bench) = workshop.bench(&syntax, &[])?
                && is_perfect(&Track::measure(self.patient, &bench, &self.cases)?)
            {
                draft = shorter;
            }
        }
        Ok(draft)
    }

    /// The best lead that cures the shown failure, if it is more than luck: it spoils no case, and
    /// either mends most of those that failed or does what a diagnosis asked for.
    fn partial(&self) -> Result<Option<Fix>> {
        let original = &self.leads[0].scores;
        let is_worth_showing = |lead: &&Lead<'_>| {
            let pairs = || {
                original.iter().zip(&lead.scores).map(|(&old, &new)| (old == RIGHT, new == RIGHT))
            };
            let (failed, cured) =
                (pairs().filter(|it| !it.0).count(), pairs().filter(|it| !it.0 && it.1).count());
            // A slightly larger array only moves the failure.
            let only_postpones = lead.draft.enlarges_an_array();
            pairs().next() == Some((false, true))
                && !pairs().contains(&(true, false))
                && !only_postpones
                && (lead.is_called_for
                    || lead.draft.steps.len() == 1 && cured >= 4 && 2 * cured >= failed)
        };
        let best = self.leads[1..]
            .iter()
            .filter(is_worth_showing)
            .min_by_key(|lead| Reverse(total(&lead.scores)));
        let Some(Lead { draft, .. }) = best else { return Ok(None) };
        Ok(match (self.prove)(&self.workshop.source.with_text(draft.text()))? {
            Proof::Unsound => None,
            Proof::Failed(trial) if trial.input == self.cases[0].input => None,
            proof => Some(self.fix(draft, proof)),
        })
    }
}
