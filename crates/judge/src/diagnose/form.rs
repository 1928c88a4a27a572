//! Slips of form, which any problem invites: the answer may be there, but something spoils it.

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;

use super::labels;
use crate::model::{Culprit, Diagnosis, Judgement, Problem, Verdict, lines, quoted, same_lines};
use crate::process::{Ending, Run, Trial};

/// Fewer runs than this have too much in common by chance.
const ENOUGH_RUNS: usize = 5;
/// How many runs are compared with their answers. More would show nothing new.
const SAMPLED: usize = 100;

/// A slip, and how a run would have gone without it.
type Slip = (Diagnosis, Box<dyn Fn(&mut Run)>);

/// The first slip that is not among `named`, and the trials as they would be without it.
pub(super) fn peel(
    problem: &Problem,
    trials: &[Trial],
    named: &[Diagnosis],
) -> Result<Option<(Diagnosis, Vec<Trial>)>> {
    let runs = Runs::new(problem, trials)?;
    let slips = [
        Runs::exit_code,
        Runs::nul_bytes,
        Runs::prompt,
        Runs::separator,
        Runs::chatter,
        Runs::misspelling,
    ];
    let is_new = |(slip, _): &Slip| named.iter().all(|other| other.id != slip.id);
    let Some((slip, undo)) = slips.iter().flat_map(|slip| slip(&runs)).find(is_new) else {
        return Ok(None);
    };
    let mut trials = trials.to_vec();
    for trial in trials.iter_mut().filter(|trial| !trial.is_accepted()) {
        undo(&mut trial.run);
        if trial.run.ending == Ending::Exited(0) {
            let outcome =
                Culprit::Checker.excused(problem.check(&trial.input, &trial.run.output))?;
            trial.outcome = outcome.unwrap_or(trial.outcome.clone());
        }
    }
    Ok(Some((slip, trials)))
}

/// Wrong white space beside another failure, and the trials as they would be without it.
pub(super) fn peel_spacing(trials: &[Trial]) -> Option<(Diagnosis, Vec<Trial>)> {
    let is_misspaced = |trial: &Trial| trial.verdict() == Verdict::PresentationError;
    trials.iter().filter(|trial| is_misspaced(trial)).nth(ENOUGH_RUNS - 1)?;
    let advice = message!(
        "The right values are printed with the wrong white space. Compare the spaces, the widths and \
         the line breaks with the statement's."
    );
    let mended = |trial: &Trial| Trial {
        outcome: if is_misspaced(trial) { Judgement::ACCEPTED } else { trial.outcome.clone() },
        ..trial.clone()
    };
    Some((Diagnosis::new(labels::SPACING, advice), trials.iter().map(mended).collect()))
}

/// Small runs that ended by themselves, each with a right answer.
struct Runs<'a> {
    problem: &'a Problem,
    runs: Vec<(&'a Trial, String)>,
    /// The characters of the answers.
    alphabet: HashSet<char>,
}

impl<'a> Runs<'a> {
    fn new(problem: &'a Problem, trials: &'a [Trial]) -> Result<Self> {
        let ended = |trial: &&Trial| {
            let has_ended = matches!(trial.run.ending, Ending::Exited(_));
            trial.is_tiny() && has_ended && problem.has_answer(&trial.input)
        };
        let answered = |trial: &'a Trial| Ok((trial, problem.answer(&trial.input)?));
        let runs: Vec<_> =
            trials.iter().filter(ended).take(SAMPLED).map(answered).collect::<Result<_>>()?;
        let seen = runs.iter().flat_map(|(_, answer)| answer.chars());
        // A wrong number may have any digits, and a sign.
        let alphabet = seen.chain("0123456789- \r\n".chars()).collect();
        Ok(Self { problem, runs, alphabet })
    }

    fn outputs(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.runs.iter().map(|(trial, _)| trial.run.output.as_str())
    }

    fn is_foreign(&self, text: &str) -> bool {
        text.chars().any(|character| character != '\t' && !self.alphabet.contains(&character))
    }

    fn exit_code(&self) -> Option<Slip> {
        let is_quiet = |run: &Run| {
            matches!(run.ending, Ending::Exited(code) if code != 0) && run.stderr.is_empty()
        };
        let quiet: Vec<_> = self.runs.iter().filter(|(trial, _)| is_quiet(&trial.run)).collect();
        let is_right = |trial: &Trial| {
            self.problem.check(&trial.input, &trial.run.output).is_ok_and(|it| it.is_accepted())
        };
        let is_always = quiet.len() == self.runs.len() && quiet.len() >= ENOUGH_RUNS;
        if !is_always && !quiet.iter().any(|(trial, _)| is_right(trial)) {
            return None;
        }
        let advice = message!(
            "The exit code is not 0, and judges take that for a crash, whatever was printed. In C \
             and C++, write `int main` and end it with `return 0`."
        );
        let undo = move |run: &mut Run| {
            if is_quiet(run) {
                run.ending = Ending::Exited(0);
            }
        };
        Some((Diagnosis::new(labels::EXIT_CODE, advice), Box::new(undo)))
    }

    fn nul_bytes(&self) -> Option<Slip> {
        // A NUL that stands where a character should is another mistake's symptom.
        let is_surplus = |(trial, answer): &(&Trial, String)| {
            let length = |text: &str| text.split(['\0', ' ', '\n']).map(str::len).sum::<usize>();
            length(&trial.run.output) == length(answer)
        };
        if !self.outputs().any(|output| output.contains('\0')) || !self.runs.iter().all(is_surplus)
        {
            return None;
        }
        let advice = message!(
            "The output holds NUL bytes (␀), which a terminal does not show. Is a loop printing one \
             character past the end of a string?"
        );
        Some((
            Diagnosis::new(labels::NUL_BYTES, advice),
            editing(|output| output.replace('\0', "")),
        ))
    }

    /// Words that open every output, and that no answer could hold.
    fn prompt(&self) -> Option<Slip> {
        let first = self.outputs().next().filter(|_| self.runs.len() >= ENOUGH_RUNS)?;
        let mut ends = first.char_indices().filter(|(_, end)| ":：?？>=\n".contains(*end));
        let mut prompt = None;
        while let Some((at, end)) = ends.next()
            && let start = &first[..at + end.len_utf8()]
            && self.outputs().all(|output| output.starts_with(start))
        {
            if self.is_foreign(&start[prompt.map_or(0, str::len)..]) {
                prompt = Some(start);
            }
        }
        let prompt = prompt.filter(|prompt| prompt.contains(char::is_alphabetic))?.to_owned();
        let rest = |output: &'a str| &output[prompt.len()..];
        if self.outputs().map(rest).all(|rest| rest.trim().is_empty() || self.is_foreign(rest)) {
            return None;
        }
        // The start of a line of debugging is no prompt.
        let ends_its_line =
            prompt.ends_with('\n') || rest(first).trim_start_matches(' ').starts_with('\n');
        if !ends_its_line && self.chatter().is_some() {
            return None;
        }
        let advice = message!(
            "Every output starts with {prompt}. The judge reads all of standard output, so a prompt \
             or a label makes it wrong: print only the answer.",
            prompt = quoted(prompt.trim())
        );
        let undo = editing(move |output| {
            output.strip_prefix(&prompt).map_or(output, str::trim_start).to_owned()
        });
        Some((Diagnosis::new(labels::PROMPT, advice), undo))
    }

    fn separator(&self) -> Option<Slip> {
        let is_used = |separator: char| {
            let is_between = |output: &str| lines(output).any(|line| line.contains(separator));
            let spaced = self.runs.iter().filter(|(_, answer)| answer.contains(' '));
            let mut spaced = spaced.map(|(trial, _)| is_between(&trial.run.output)).peekable();
            !self.alphabet.contains(&separator) && spaced.peek().is_some() && spaced.all(|it| it)
        };
        let (separator, advice) = if is_used('\t') {
            ('\t', message!("The output has tabs (␉) where the answer has spaces."))
        } else if is_used(',') {
            (',', message!("The output has commas where the answer has spaces."))
        } else {
            return None;
        };
        let undo = editing(move |output| output.replace(", ", ",").replace(separator, " "));
        Some((Diagnosis::new(labels::SEPARATOR, advice), undo))
    }

    /// A word of the statement's that the program never prints, and one just like it that it does.
    fn misspelling(&self) -> Option<Slip> {
        let words = |text: &str| {
            text.split(|it: char| !it.is_alphabetic()).map(str::to_owned).unique().collect_vec()
        };
        let wanted = self.runs.iter().flat_map(|(_, answer)| words(answer)).counts();
        let printed = self.outputs().flat_map(words).counts();
        // Names come from the input, and no one of them is in a fifth of the cases.
        let is_fixed = |(word, count): &(&String, &usize)| {
            word.len() > 3 && **count >= ENOUGH_RUNS.max(self.runs.len() / 5)
        };
        let [rights, wrongs] = [(&wanted, &printed), (&printed, &wanted)].map(|(these, others)| {
            let only_here = these.iter().filter(is_fixed).filter(|it| !others.contains_key(it.0));
            only_here.map(|(word, _)| word.clone()).sorted()
        });
        let (right, wrong) = rights.cartesian_product(wrongs).find(|(right, wrong)| {
            let distance =
                strsim::damerau_levenshtein(&right.to_lowercase(), &wrong.to_lowercase());
            (1..=right.len() / 4).contains(&distance)
        })?;
        let advice =
            message!("The statement spells this `{new}`, not `{old}`.", new = right, old = wrong);
        Some((
            Diagnosis::new(labels::SPELLING, advice),
            editing(move |output| output.replace(&wrong, &right)),
        ))
    }

    /// Lines that no answer could hold, on top of as many lines as the answer has.
    fn chatter(&self) -> Option<Slip> {
        let is_surplus = |(trial, answer): &(&Trial, String)| {
            let output = &trial.run.output;
            let kept = lines(output).filter(|line| !self.is_foreign(line) && !line.is_empty());
            self.is_foreign(output)
                && kept.count() == lines(answer).filter(|line| !line.is_empty()).count()
        };
        if self.runs.len() < ENOUGH_RUNS || !self.runs.iter().all(is_surplus) {
            return None;
        }
        let example = lines(self.outputs().next()?).find(|line| self.is_foreign(line))?;
        let advice = message!(
            "Every output has other text beside the answer, such as {example}. The judge reads all \
             of standard output: remove prompts and debug prints, or send them to standard error.",
            example = quoted(example)
        );
        let alphabet = self.alphabet.clone();
        let is_kept =
            move |line: &&str| line.chars().all(|it| it == '\t' || alphabet.contains(&it));
        let undo = editing(move |output| output.split_inclusive('\n').filter(&is_kept).collect());
        Some((Diagnosis::new(labels::OTHER_TEXT, advice), undo))
    }
}

fn editing(edit: impl Fn(&str) -> String + 'static) -> Box<dyn Fn(&mut Run)> {
    Box::new(move |run| run.output = edit(&run.output))
}

/// A slip that can be told only because the right answer is there, on every run that `failed`.
pub(super) fn surplus(problem: &Problem, failed: &[&Trial], passes: usize) -> Option<Diagnosis> {
    let answer = |trial: &Trial| problem.answer(&trial.input).unwrap_or_default();
    let all_wrong = |is_explained: &dyn Fn(&str, &str) -> bool| {
        failed.iter().all(|trial| {
            trial.verdict() == Verdict::WrongAnswer
                && is_explained(&answer(trial), &trial.run.output)
        })
    };
    let runs_on = |trial: &&Trial| {
        if !matches!(trial.verdict(), Verdict::OutputLimit | Verdict::TimeLimit) {
            return false;
        }
        let (answer, output) = (answer(trial), &trial.run.output);
        let last_line = format!("{}\n", lines(&answer).last().unwrap_or_default());
        let accepts =
            |end| problem.check(&trial.input, &output[..end]).is_ok_and(|it| it.is_accepted());
        // No input has more cases than this, each of which may end in that line.
        let ends = output.match_indices(&last_line).map(|(at, line)| at + line.len()).take(200);
        ends.filter(|end| (answer.len() / 2..output.len()).contains(end)).any(accepts)
    };
    let (id, advice) = if failed.iter().all(runs_on) {
        let advice = message!(
            "It prints the right answer and then never stops. Does it notice the end of the input? \
             There `scanf` returns EOF, which is -1 and counts as true."
        );
        (labels::MISSES_THE_END_OF_INPUT, advice)
    } else if all_wrong(&|answer, output| {
        same_lines(&output.to_lowercase(), &answer.to_lowercase())
    }) {
        let advice = message!(
            "The output is right apart from upper and lower case, which judges tell apart."
        );
        (labels::LETTER_CASE, advice)
    // Debug prints appear on nearly every run; stray lines on only some would have another cause.
    } else if passes <= failed.len() / 10 && all_wrong(&holds_among_other_text) {
        let advice = message!(
            "The right answer is there, but so is other text. The judge reads all of standard \
             output: remove prompts and debug prints, or send them to standard error. If it reads \
             to the end of the input, see that it does not go round once more after the last line."
        );
        (labels::OTHER_TEXT, advice)
    } else {
        return None;
    };
    Some(Diagnosis::new(id, advice))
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
