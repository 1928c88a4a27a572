//! The mistakes that a class made, each with a case that shows it.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::exam::{NamedMistake, Report};
use crate::model::{Message, Problem, Verdict, Witness, lines};

/// What is kept of an input, and of each output from just before it goes wrong.
const KEPT: usize = 600;
const KEPT_LINES: usize = 10;

/// A mistake that one student made.
pub struct Lesson {
    pub id: String,
    pub title: Message,
    /// What this student was told.
    pub advice: Message,
    /// The lines that it is about: each one's number and text, and what a fix makes of it.
    pub code: Vec<(usize, String, Option<String>)>,
    /// Absent if no run shows this mistake apart from the student's others.
    pub specimen: Option<Specimen>,
}

/// A failing case, cut to a size that can be kept for a whole class.
pub struct Specimen {
    pub input: String,
    /// Those of the whole input.
    pub bytes: usize,
    pub verdict: Verdict,
    /// The answer and the output, without so many lines at their start.
    pub outputs: Option<[String; 2]>,
    pub skipped: usize,
}

impl Lesson {
    pub fn all_in(report: &Report, problem: &Problem) -> Vec<Self> {
        let lesson = |NamedMistake { id, title, advice, lines, witness }: NamedMistake<'_>| {
            let code = lines.into_iter().flat_map(|number| {
                let text = report.source.as_ref()?.lines().nth(number.checked_sub(1)?)?;
                let fix = report.fix.iter().filter(|_| report.diagnoses.is_empty());
                let change = fix.flat_map(|fix| &fix.lines).find(|line| line.number == number);
                Some((number, start_of(text), change.map(|line| start_of(&line.after))))
            });
            let specimen = witness.map(|witness| Specimen::new(&witness, problem));
            Self { id: id.into(), title, advice: advice.clone(), code: code.collect(), specimen }
        };
        report.mistakes().into_iter().map(lesson).collect()
    }
}

impl Specimen {
    fn new(Witness { input, output, verdict }: &Witness, problem: &Problem) -> Self {
        // With undefined behaviour the output is right, and would only hide the point.
        let is_telling = *verdict != Verdict::UndefinedBehaviour && problem.has_answer(input);
        let answer = is_telling.then(|| problem.answer(input).ok()).flatten();
        let alike =
            answer.iter().flat_map(|it| lines(it)).zip(lines(output)).take_while(|(a, b)| a == b);
        let skipped = alike.count().checked_sub(8).map_or(0, |more| more + 6);
        let rest =
            |text: &str| start_of(text.splitn(skipped + 1, '\n').nth(skipped).unwrap_or_default());
        let outputs = answer.map(|answer| [rest(&answer), rest(output)]);
        Self { input: start_of(input), bytes: input.len(), verdict: *verdict, outputs, skipped }
    }
}

fn start_of(text: &str) -> String {
    if text.len() <= KEPT {
        return text.to_owned();
    }
    text[..text.floor_char_boundary(KEPT)]
        .split_inclusive('\n')
        .take(KEPT_LINES)
        .chain(["…"])
        .collect()
}

/// The lesson that shows a mistake best: with a case, from a program with no other mistake, and small.
pub fn clearest<T>(made: &[(T, &Lesson, usize)]) -> Option<usize> {
    made.iter().position_max_by_key(|(_, lesson, mistakes)| {
        lesson.specimen.as_ref().map(|it| {
            (it.bytes <= KEPT, *mistakes == 1, Reverse(it.bytes), !lesson.code.is_empty())
        })
    })
}
