//! The search for a fix: the fewest edits first, and among those the likeliest.
//!
//! A draft's edits are tried in stages, the cheap and likely before the dear and far-fetched. An
//! edit that passes every case goes to the exam. One that only helps makes a new draft, which is
//! searched in its turn.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::acceptance;
use super::cases::{Closeness, Example, RIGHT};
use super::code::{Clues, Code};
use super::draft::Draft;
use super::evaluation::{
    Evaluation, ScoredEdit, is_all_but_perfect, is_at_most_cut_short, is_perfect, total,
};
use super::mutant_set::{MutantBuilder, MutantSet, UNEDITED};
use super::reasons::Versions;
use super::result::{Fix, Proof, Prover, may_be_luck};
use super::rule::Mutant;
use super::rules;
use super::schedule::{self, STAGES, Stage, Summary};
use super::schema::can_switch;
use crate::diagnose::Subject;
use crate::model::{Category, Diagnosis, Language};
use crate::process::{TINY, lanes};
use crate::syntax::{Node, Role, Splice, Syntax};
use crate::trace::Tracer;

/// How many switches one build takes. A Java method may have only 64 KiB of code.
const SWITCHES: usize = 1500;
const JAVA_SWITCHES: usize = 350;
/// How many of the edits that need a build each are tried in one stage. C compiles twenty times as
/// fast as C++ and Java.
const BUILDS: usize = 10;
const C_BUILDS: usize = 150;

/// A draft that is being searched.
struct Candidate<'a> {
    draft: Draft,
    /// Its score on each case, if that is known yet.
    scores: Vec<Closeness>,
    /// Whether a diagnosis asked for each of its edits.
    is_called_for: bool,
    stages_done: usize,
    /// Kept for the second look.
    built: Vec<BuiltEdits<'a>>,
}

/// Some of a candidate's edits, ready to run.
struct BuiltEdits<'a> {
    mutant_set: MutantSet<'a>,
    /// Those that compiled.
    numbers: Vec<usize>,
    /// The candidate's own scores in this build.
    baseline: Vec<Closeness>,
}

/// One stage of one candidate, while it is being done.
struct Pass<'a> {
    /// The candidate's place in the search.
    index: usize,
    stage: Stage,
    draft: &'a Draft,
    syntax: &'a Syntax,
    /// All the draft's edits. An edit's number is its place here, counted from 1.
    edits: &'a [Mutant],
    /// The cases that the draft fails. There is at least one.
    failing: &'a [usize],
}

/// Edits, each with its number.
type Numbered<'a> = Vec<(usize, &'a Mutant)>;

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
    /// Whether an input may be shown.
    is_open: &'a dyn Fn(&str) -> bool,
    prove: Prover<'a>,
    clues: Clues,
    cases: Vec<Example>,
    candidates: Vec<Candidate<'a>>,
    seen: HashSet<String>,
    /// The first draft whose outputs were all right, but which has undefined behaviour.
    right_by_luck: Option<(Draft, Proof)>,
}

pub fn run<'a>(
    subject: Subject<'a>,
    builder: MutantBuilder<'a>,
    cases: Vec<Example>,
    clues: Clues,
    diagnoses: &'a [Diagnosis],
    is_open: &'a dyn Fn(&str) -> bool,
    prove: Prover<'a>,
) -> Result<Option<Fix>> {
    let (candidates, seen, right_by_luck) = Default::default();
    let mut search = Search {
        subject,
        builder,
        diagnoses,
        is_open,
        prove,
        clues,
        cases,
        candidates,
        seen,
        right_by_luck,
    };
    search.add(Draft::new(&builder.source.text), Vec::new(), true);
    let budget = builder.work_left();
    while !builder.is_late() {
        let time_used = 1.0 - builder.work_left().div_duration_f64(budget);
        let Some(index) = schedule::next(&search.summaries(), time_used) else { break };
        if let Some(fix) = search.advance(index)? {
            return Ok(Some(fix));
        }
    }
    match search.right_by_luck.take() {
        Some((draft, proof)) => search.fix(&draft, proof, search.tracer_of(&draft)),
        None => search.partial(),
    }
}

impl<'a> Search<'a> {
    fn add(&mut self, draft: Draft, scores: Vec<Closeness>, is_called_for: bool) {
        if self.seen.insert(draft.text()) {
            let (stages_done, built) = Default::default();
            self.candidates.push(Candidate { draft, scores, is_called_for, stages_done, built });
        }
    }

    fn summaries(&self) -> Vec<Summary> {
        let original = &self.candidates[0].scores;
        let gap = (RIGHT * original.len() as Closeness - total(original)).max(1);
        let summary =
            |Candidate { draft, scores, is_called_for, stages_done, .. }: &Candidate<'_>| {
                let score: Closeness = scores.iter().take(original.len()).sum();
                Summary {
                    edits: draft.steps.len(),
                    is_called_for: *is_called_for,
                    progress: 100 * score.saturating_sub(total(original)) / gap,
                    stages_done: *stages_done,
                }
            };
        self.candidates.iter().map(summary).collect()
    }

    /// Does a candidate's next stage.
    fn advance(&mut self, index: usize) -> Result<Option<Fix>> {
        let candidate = &mut self.candidates[index];
        let (stage, draft) = (STAGES[candidate.stages_done], &candidate.draft.clone());
        candidate.stages_done += 1;
        let Some(syntax) = &Syntax::parse(&draft.text(), self.builder.source.language) else {
            return Ok(None);
        };
        let failing = &self.failing_cases(index, syntax)?;
        if failing.is_empty() {
            return Ok(None);
        }
        let mut edits = rules::mutants(&Code::new(syntax, &self.clues));
        self.narrow(draft, &mut edits);
        let pass = Pass { index, stage, draft, syntax, edits: &edits, failing };
        if stage == Stage::SecondLook {
            return self.look_again(&pass);
        }
        let (switched, rebuilt) = self.edits_for(&pass);
        match self.try_switched(&pass, &switched)? {
            None => self.try_rebuilt(&pass, rebuilt),
            fix => Ok(fix),
        }
    }

    /// The cases that a candidate fails. It is measured first if some of its scores are not known.
    fn failing_cases(&mut self, index: usize, syntax: &Syntax) -> Result<Vec<usize>> {
        let Candidate { draft, scores, .. } = &self.candidates[index];
        if scores.len() < self.cases.len() {
            let Some(built) = self.without_edits(syntax, draft.steps.is_empty())? else {
                return Ok(Vec::new());
            };
            self.candidates[index].scores = Evaluation::measure(self.subject, &built, &self.cases)?;
        }
        Ok(self.candidates[index].scores.iter().positions(|&score| score < RIGHT).collect())
    }

    /// The edits of this stage: those that share a build, and those that need one each.
    fn edits_for<'b>(&self, pass: &Pass<'b>) -> (Numbered<'b>, Numbered<'b>) {
        let language = pass.syntax.language;
        // Once another mistake is out of the way, a crash or a silence is often an array's doing.
        let needs_room = language.is_c_family() && self.candidates[pass.index].is_cut_short()
            || pass.failing.iter().all(|&case| self.cases[case].input.len() > TINY);
        let is_switched = |edit: &Mutant| {
            can_switch(pass.syntax, &edit.edit)
                && (!edit.rule.enlarges_an_array() || language == Language::Python)
        };
        // An edit elsewhere seldom ends an endless loop, and each one that does not is slow to try.
        let is_endless =
            |it: &Node<'_>| it.is(Role::Loop) && Some(it.line()) == self.builder.endless_loop;
        let endless = pass.syntax.nodes().find(is_endless).filter(|_| pass.draft.steps.is_empty());
        let may_end_it = |Mutant { edit, .. }: &Mutant| {
            !edit.is_long_shot && endless.is_some_and(|it| it.range().contains(&edit.start()))
        };
        let stage_of = |edit: &Mutant| match () {
            () if self.is_pointed_to(pass.draft, edit) => Stage::Pointed,
            () if needs_room && edit.rule.enlarges_an_array() => Stage::Pointed,
            () if !is_switched(edit) => Stage::Rebuilt,
            () if may_end_it(edit) => Stage::Pointed,
            () if edit.edit.is_long_shot => Stage::LongShots,
            () => Stage::Likely,
        };
        // What a tool saw may not show in a mutant set, which is built and laid out differently.
        // Nor may a missing `return` in C, which no tool reports.
        let was_seen = pass.stage == Stage::Pointed && language.is_c_family();
        let needs_a_real_build = |Mutant { rule, .. }: &Mutant| {
            rule.cures.contains(&Category::UnsetValue) && was_seen
                || rule.cures.contains(&Category::MissingReturn)
                    && (was_seen || language == Language::C)
        };
        let chosen =
            (UNEDITED + 1..).zip(pass.edits).filter(|(_, edit)| stage_of(edit) == pass.stage);
        chosen.partition(|(_, edit)| is_switched(edit) && !needs_a_real_build(edit))
    }

    fn try_switched(&mut self, pass: &Pass<'_>, edits: &Numbered<'_>) -> Result<Option<Fix>> {
        let (language, lanes) = (pass.syntax.language, self.subject.lanes);
        let most = if language == Language::Java { JAVA_SWITCHES } else { SWITCHES };
        let even_size = edits.len().div_ceil(edits.len().div_ceil(most).max(1)).max(1);
        for batches in edits.chunks(even_size).collect_vec().chunks(lanes) {
            let builder = self.builder;
            let built =
                lanes::all(lanes, batches.iter(), |it| builder.mutant_set(pass.syntax, it))?;
            for (mutant_set, batch) in built.into_iter().zip(batches) {
                let Some(mutant_set) = mutant_set else { continue };
                let numbers =
                    batch.iter().map(|it| it.0).filter(|&it| mutant_set.has(it)).collect();
                // C and C++ may behave otherwise in this build, which is not optimised.
                let baseline = match language.is_c_family() {
                    true => Evaluation::measure(self.subject, &mutant_set, &self.cases)?,
                    false => self.candidates[pass.index].scores.clone(),
                };
                let mut cases = [pass.failing[0]].into_iter().chain(0..baseline.len());
                let Some(first) = cases.find(|&case| baseline[case] < RIGHT) else { continue };
                let built = BuiltEdits { mutant_set, numbers, baseline };
                let ranked = self.rank(&built, first)?;
                self.candidates[pass.index].built.push(built);
                if let Some(fix) = self.follow(pass, ranked)? {
                    return Ok(Some(fix));
                }
            }
        }
        Ok(None)
    }

    fn try_rebuilt(&mut self, pass: &Pass<'_>, mut edits: Numbered<'_>) -> Result<Option<Fix>> {
        // Among equals the rules take turns, so that one with many edits cannot use up all the builds.
        let mut turns = HashMap::new();
        edits.sort_by_cached_key(|(_, mutant)| {
            let remoteness = self.remoteness(pass, mutant);
            (
                remoteness,
                *turns.entry((remoteness, mutant.rule.id)).and_modify(|it| *it += 1).or_insert(0),
            )
        });
        edits.truncate(if pass.syntax.language == Language::C { C_BUILDS } else { BUILDS });
        for group in edits.chunks(self.subject.lanes) {
            let ranked = self.rebuild(pass.index, group, pass.failing[0])?;
            if let Some(fix) = self.follow(pass, ranked)? {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    fn look_again(&mut self, pass: &Pass<'_>) -> Result<Option<Fix>> {
        let builds = 0..self.candidates[pass.index].built.len();
        for (&first, build) in pass.failing[1..].iter().take(2).cartesian_product(builds) {
            let ranked = self.rank(&self.candidates[pass.index].built[build], first)?;
            if let Some(fix) = self.follow(pass, ranked)? {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    /// The edits that do better than their candidate, starting from the case `first`.
    fn rank(&self, built: &BuiltEdits<'_>, first: usize) -> Result<Vec<ScoredEdit>> {
        let BuiltEdits { mutant_set, numbers, baseline } = built;
        let cases = &self.cases[..baseline.len()];
        let evaluation = Evaluation { subject: self.subject, cases, baseline };
        evaluation.rank(mutant_set, numbers, first.min(cases.len() - 1))
    }

    /// Drops the edits of `draft` that must not be shown, even if they pass.
    fn narrow(&self, draft: &Draft, edits: &mut Vec<Mutant>) {
        let has = |category| self.diagnoses.iter().any(|it| it.category == category);
        if may_be_luck(self.subject.problem, draft) {
            edits.retain(|edit| !edit.edit.is_a_guess);
        }
        // A larger array would hide what a wrong `%` field writes, and cure nothing.
        if has(Category::FormatMismatch) {
            edits.retain(|edit| !edit.rule.enlarges_an_array());
        }
        // Outputs that are right already cannot tell a cure of an overflow from an edit that
        // switches the sum off.
        if self.builder.check.is_some() && has(Category::Overflow) {
            edits.retain(|edit| edit.rule.cures.contains(&Category::Overflow));
        }
        self.builder.keep_the_harmless(&draft.text(), edits);
    }

    fn tracer_of(&self, draft: &Draft) -> Option<Tracer> {
        self.subject.tracer.map(|tracer| tracer.edited(draft.text()))
    }

    /// Puts `draft` to the exam, and meanwhile builds its tracer.
    fn proof_of(&self, draft: &Draft) -> Result<(Proof, Option<Tracer>)> {
        let tracer = self.tracer_of(draft);
        let proof = thread::scope(|scope| {
            // A proof starts with a build, which leaves a core free.
            if let Some(tracer) = tracer.as_ref().filter(|_| self.subject.lanes > 1) {
                scope.spawn(|| tracer.prepare());
            }
            (self.prove)(&self.builder.source.with_text(draft.text()))
        })?;
        Ok((proof, tracer))
    }

    /// The fix that `draft` is, unless it works only by accident.
    fn fix(&self, draft: &Draft, proof: Proof, tracer: Option<Tracer>) -> Result<Option<Fix>> {
        let (subject, original) = (self.subject, &self.candidates[0]);
        let failed = self.cases.iter().zip(&original.scores).enumerate();
        let failed =
            failed.filter(|(place, (_, score))| *place == 0 || **score < RIGHT).map(|(_, it)| it.0);
        let versions = Versions {
            subject,
            original: &original.draft,
            draft,
            tracer: tracer.as_ref(),
            cases: failed.filter(|case| (self.is_open)(&case.input)).collect(),
            traces: Default::default(),
            shown: &self.cases[0].input,
        };
        if acceptance::works_by_accident(&versions)? {
            return Ok(None);
        }
        Fix::new(self.builder.source, &versions, proof).map(Some)
    }

    fn without_edits(&self, syntax: &Syntax, is_original: bool) -> Result<Option<MutantSet<'a>>> {
        if is_original && self.builder.source.language.is_c_family() && self.builder.check.is_none()
        {
            return Ok(Some(self.builder.as_built()));
        }
        self.builder.mutant_set(syntax, &[])
    }

    /// Ranks edits that each have a build of their own.
    fn rebuild(
        &self,
        index: usize,
        group: &[(usize, &Mutant)],
        first: usize,
    ) -> Result<Vec<ScoredEdit>> {
        let (Candidate { draft, scores, .. }, builder) = (&self.candidates[index], self.builder);
        let evaluation = Evaluation {
            subject: Subject { lanes: 1, ..self.subject },
            cases: &self.cases[..scores.len()],
            baseline: scores,
        };
        let rank = |&(edit, change): &(usize, &Mutant)| {
            let Some(built) = builder.alone(&draft.with(change).text())? else { return Ok(None) };
            let scored = evaluation.rank(&built, &[UNEDITED], first)?.pop();
            Ok(scored.map(|scored| ScoredEdit { edit, ..scored }))
        };
        Ok(lanes::all(self.subject.lanes, group.iter(), rank)?.into_iter().flatten().collect())
    }

    fn is_pointed_to(&self, draft: &Draft, edit: &Mutant) -> bool {
        let is_made = draft.steps.iter().filter(|step| step.rule.id == edit.rule.id).count() > 1;
        !is_made && edit.rule.is_called_for(self.diagnoses)
    }

    /// Builds are dear, so first come the edits of what is named on a diagnosis's line, then the likely
    /// ones, and among those the ones that touch nothing else.
    fn remoteness(&self, pass: &Pass<'_>, Mutant { rule, edit }: &Mutant) -> (bool, bool, bool) {
        pattern!(NAME = r"\b\p{Alphabetic}\w*");
        let names = |text| NAME.find_iter(text).map(|it| it.as_str());
        let declarator = |splice: &Splice| {
            let node = pass.syntax.covering(&splice.range);
            let declares =
                |it: &Node<'_>| it.kind().contains("declarator") || it.kind() == "preproc_def";
            [node].into_iter().chain(node.ancestors()).take(4).find(declares).unwrap_or(node).text()
        };
        let edited = edit.splices.iter().map(declarator).flat_map(names).collect_vec();
        let lines = self.diagnoses.iter().flat_map(|it| pass.draft.line(it.line?));
        let blamed = lines.flat_map(names).collect_vec();
        let is_blamed = |name| blamed.contains(name);
        let strays =
            !blamed.is_empty() && !rule.enlarges_an_array() && !edited.iter().all(is_blamed);
        (!edited.iter().any(is_blamed), edit.is_long_shot, strays)
    }

    /// Proves the edits that failed no case, and keeps the best of the others as candidates.
    fn follow(&mut self, pass: &Pass<'_>, ranked: Vec<ScoredEdit>) -> Result<Option<Fix>> {
        let &Pass { index, edits, draft: parent, syntax, .. } = pass;
        let ranked = acceptance::preferred(self.subject, parent, syntax, edits, ranked);
        let is_called_for = self.candidates[index].is_called_for && pass.stage == Stage::Pointed;
        // Two tries at the exam show whether the cases lack something, and two candidates are enough to follow.
        for (place, ScoredEdit { edit, mut scores }) in ranked.take(2).enumerate() {
            let mut draft = parent.with(&edits[edit - 1]);
            if is_all_but_perfect(&scores)
                && !self.seen.contains(&draft.text())
                && (place == 0 || !self.builder.is_late())
            {
                draft = self.trimmed(draft, &self.candidates[index])?;
                let (proof, tracer) = self.proof_of(&draft)?;
                self.note_a_hidden_fault(&draft, &proof);
                match proof {
                    Proof::Passed { .. } => match self.fix(&draft, proof, tracer)? {
                        Some(fix) => return Ok(Some(fix)),
                        None => continue,
                    },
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
            let rule = edits[edit - 1].rule;
            let is_trusted =
                place == 0 && rule.is_called_for(self.diagnoses) && !rule.enlarges_an_array();
            self.add(draft, scores, is_called_for && is_trusted);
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
            self.right_by_luck = Some((draft.clone(), Proof::Failed(trial.clone())));
        }
        self.builder.check = Some(fault.check);
    }

    /// `draft` without any edit that only seemed to help, and that the others make needless.
    fn trimmed(&self, mut draft: Draft, parent: &Candidate<'_>) -> Result<Draft> {
        // This is part of the proof, so the deadline does not cut it short.
        let builder = MutantBuilder { deadline: Duration::MAX, ..self.builder };
        // A mutant set of switches is not optimised. If the parent did no worse than run out of time on
        // one, the last edit may owe its success to nothing but a build of its own.
        let doubted = if parent.is_cut_short() { draft.steps.len() } else { draft.steps.len() - 1 };
        for index in (0..doubted).rev() {
            let is_called_for = draft.steps[index].rule.is_called_for(self.diagnoses);
            if let Some(shorter) =
                draft.without(index, &self.candidates[0].draft).filter(|_| !is_called_for)
                && let Some(mutant_set) = builder.alone(&shorter.text())?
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
            let pairs =
                || original.iter().zip(&candidate.scores).map(|(&a, &b)| (a == RIGHT, b == RIGHT));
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
        match self.proof_of(draft)? {
            (Proof::Unsound, _) => Ok(None),
            (Proof::Failed(trial), _) if trial.input == self.cases[0].input => Ok(None),
            (proof, tracer) => self.fix(draft, proof, tracer),
        }
    }
}
