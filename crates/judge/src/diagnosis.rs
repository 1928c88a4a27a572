//! Naming the mistake behind a program's failures. Every claim must fit every run that was made,
//! because a wrong diagnosis is worse than none.

use crate::compare::{lines, same_lines, same_tokens};
use crate::mistakes::{Mistake, Model};
use crate::program::Trial;
use crate::subject::Subject;
use crate::verdict::Verdict;

/// The passes needed before "it fails only when…" means anything.
const ENOUGH_PASSES: usize = 12;

/// What all `trials` point to, if anything. `overran` says that a sanitizer saw an index out of
/// bounds.
/// `rerun` gives the program's output for another input.
pub fn diagnose(
    subject: &Subject,
    trials: &[Trial],
    overran: bool,
    rerun: &dyn Fn(&str) -> Option<String>,
) -> Option<String> {
    let (passed, mut failed): (Vec<_>, Vec<_>) =
        trials.iter().partition(|trial| trial.outcome.is_accepted());
    // Small failures refute most models at once, before any large input is looked at.
    failed.sort_by_key(|trial| trial.input.len());
    let evidence = Evidence { subject, passed, failed, overran, rerun };
    let mistakes = (subject.mistakes)();
    let is_exact = |mistake: &&Mistake| matches!(mistake.model, Model::Prints(_));
    // From the strongest kind of match to the weakest.
    let mut exact = mistakes.iter().filter(is_exact);
    let mut loose = mistakes.iter().filter(|mistake| !is_exact(mistake));
    (exact.find_map(|mistake| evidence.fits(mistake)))
        .or_else(|| evidence.slip_of_form().map(str::to_owned))
        .or_else(|| loose.find_map(|mistake| evidence.fits(mistake)))
}

struct Evidence<'a> {
    subject: &'a Subject,
    passed: Vec<&'a Trial>,
    failed: Vec<&'a Trial>,
    overran: bool,
    rerun: &'a dyn Fn(&str) -> Option<String>,
}

impl Evidence<'_> {
    fn fits(&self, mistake: &Mistake) -> Option<String> {
        let mut all = self.failed.iter().chain(&self.passed);
        let finished = |trial: &Trial| trial.outcome.verdict.is_about_output();
        let fits = match &mistake.model {
            Model::Prints(model) => {
                // A wrong rule is recognised whatever its spacing, and wrong spacing by its lines.
                let is_rule =
                    self.failed.iter().any(|trial| trial.outcome.verdict == Verdict::WrongAnswer);
                let same = if is_rule { same_tokens } else { same_lines };
                all.all(|trial| finished(trial) && same(&model(&trial.input), &trial.output))
            }
            Model::Resembles { matches, .. } => {
                all.all(|trial| finished(trial) && matches(&trial.input, &trial.output))
            }
            Model::FailsWhen { condition, percent } => self.fails_when(condition, *percent),
            Model::RightAfter(rewrites) => {
                let spread = self.failed.iter().filter(|trial| trial.input.len() < 1000);
                let spread: Vec<_> = spread.step_by(self.failed.len().div_ceil(8)).collect();
                let is_cured = |trial: &Trial, rewrite: fn(&str) -> String| {
                    (self.rerun)(&rewrite(&trial.input))
                        .is_some_and(|output| self.accepts(trial, &output))
                };
                // A program that never ends would make each experiment wait for the limit.
                let is_quick =
                    self.failed.iter().all(|trial| trial.outcome.verdict != Verdict::TimeLimit);
                is_quick
                    && !spread.is_empty()
                    && rewrites
                        .iter()
                        .any(|&rewrite| spread.iter().all(|trial| is_cured(trial, rewrite)))
            }
            Model::SlowWhen(condition) => {
                let is_slow = |trial: &&Trial| {
                    trial.outcome.verdict == Verdict::TimeLimit && condition(&trial.input)
                };
                !self.overran
                    && self.passed.len() >= ENOUGH_PASSES
                    && self.failed.iter().all(is_slow)
            }
            Model::Overflows { size, words, .. } => {
                return self.threshold(size, *words, &mistake.advice);
            }
        };
        fits.then(|| mistake.advice.clone())
    }

    fn accepts(&self, trial: &Trial, output: &str) -> bool {
        (self.subject.check)(&trial.input, output).is_ok_and(|outcome| outcome.is_accepted())
    }

    fn fails_when(&self, condition: &dyn Fn(&str) -> bool, percent: usize) -> bool {
        // Wrong white space may also show only on some inputs, but not for the reason given.
        let is_explained = |trial: &&Trial| {
            trial.outcome.verdict != Verdict::PresentationError && condition(&trial.input)
        };
        if !self.failed.iter().all(is_explained) {
            return false;
        }
        let escaped = self.passed.iter().filter(|trial| condition(&trial.input)).count();
        let failures = self.failed.len();
        self.passed.len() - escaped >= ENOUGH_PASSES
            && 100 * failures >= percent * (failures + escaped)
    }

    /// A size below which the program always passes, and from which it always fails.
    fn threshold(
        &self,
        size: &dyn Fn(&str) -> u64,
        words: fn(u64) -> String,
        advice: &str,
    ) -> Option<String> {
        let first_failure = self.failed.iter().min_by_key(|trial| size(&trial.input))?;
        let fails_from = size(&first_failure.input);
        let passes: Vec<u64> = self.passed.iter().map(|trial| size(&trial.input)).collect();
        let right_up_to = passes.iter().copied().filter(|&size| size < fails_from).max()?;
        // Writing past an array does not always do harm, so a sanitizer's word excuses later
        // passes.
        let is_clean_cut = self.overran || passes.iter().all(|&size| size < fails_from);
        let is_sharp = fails_from - right_up_to <= (fails_from / 10).max(2);
        let is_one_way =
            self.failed.iter().all(|trial| trial.outcome.verdict == first_failure.outcome.verdict);
        let fails = match first_failure.outcome.verdict {
            Verdict::RuntimeError | Verdict::WrongAnswer if !is_one_way => "fails",
            Verdict::RuntimeError => "crashes",
            Verdict::WrongAnswer | Verdict::PresentationError => "wrong",
            _ if self.overran => "fails",
            _ => return None,
        };
        (is_clean_cut
            && is_sharp
            && fails_from >= 8
            && passes.len() >= ENOUGH_PASSES.min(right_up_to as usize / 2))
        .then(|| format!("Right up to {}, {fails} from {fails_from}: {advice}", words(right_up_to)))
    }

    /// Mistakes that any problem invites, where the answer is there but something spoils it.
    fn slip_of_form(&self) -> Option<&'static str> {
        let accepts = |trial: &Trial, output: &str| self.accepts(trial, output);
        let answer = |trial: &Trial| (self.subject.answer)(&trial.input).unwrap_or_default();
        let all_wrong = |is_explained: &dyn Fn(&Trial) -> bool| {
            self.failed
                .iter()
                .all(|trial| trial.outcome.verdict == Verdict::WrongAnswer && is_explained(trial))
        };
        if self.failed.iter().all(|trial| trial.exited_quietly && accepts(trial, &trial.output)) {
            return Some(
                "The output is right every time, but the exit code is not 0, and judges take that \
                 for a crash. End `main` with `return 0`.",
            );
        }
        let runs_on = |trial: &&Trial| {
            if !matches!(trial.outcome.verdict, Verdict::OutputLimit | Verdict::TimeLimit) {
                return false;
            }
            let (answer, output) = (answer(trial), &trial.output);
            let last_line = format!("{}\n", lines(&answer).last().unwrap_or_default());
            let mut ends =
                output.match_indices(&last_line).map(|(at, line)| at + line.len()).take(200);
            ends.any(|end| end < output.len() && accepts(trial, &output[..end]))
        };
        if self.failed.iter().all(runs_on) {
            return Some(
                "It prints the right answer and then never stops. Does it notice the end of the \
                 input? There `scanf` returns EOF, which is -1 and counts as true.",
            );
        }
        if all_wrong(&|trial| accepts(trial, &trial.output.replace('\0', ""))) {
            return Some(
                "The output is right apart from NUL bytes (␀), which a terminal does not show. Is \
                 a loop printing one character past the end of a string?",
            );
        }
        if all_wrong(&|trial| {
            same_lines(&trial.output.to_lowercase(), &answer(trial).to_lowercase())
        }) {
            return Some(
                "The output is right apart from upper and lower case, which judges tell apart.",
            );
        }
        let has_extra_text = |trial: &Trial| holds_among_other_text(&answer(trial), &trial.output);
        // Debug prints appear on every run; stray lines on only some would have another cause.
        (self.passed.len() <= self.failed.len() / 10 && all_wrong(&has_extra_text)).then_some(
            "The right answer is there, but so is other text. The judge reads all of standard \
             output: remove prompts and debug prints, or send them to standard error. If it reads \
             to the end of the input, see that it does not go round once more after the last line.",
        )
    }
}

/// Whether the lines of `answer` appear in order, each alone or after a prompt.
fn holds_among_other_text(answer: &str, output: &str) -> bool {
    let mut output = lines(output);
    lines(answer).all(|wanted| {
        output.any(|line| {
            line.strip_suffix(wanted).is_some_and(|prompt| {
                prompt.is_empty() || prompt.trim_end().ends_with([':', '：', '?', '>', '='])
            })
        })
    })
}
