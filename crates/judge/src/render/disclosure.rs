//! How much a student is told.

use itertools::Itertools;

use crate::exam::Report;
use crate::fix::Fix;
use crate::model::{Category, Diagnosis, Message, Verdict};

/// Each level tells all that the one before does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Disclosure {
    /// The verdict, and in a class the score and which tests failed
    Verdict,
    /// Also a failing input, its answer and the program's output
    Input,
    /// Also the cause, what the program did, and the line, but no corrected code
    Hint,
    /// Also the corrected code
    Fix,
}

impl Disclosure {
    /// As much of `words` as may be told to the author of `source`.
    pub fn told(self, words: &Message, source: &str) -> String {
        match self {
            Self::Fix => words.to_string(),
            _ => without_new_code(&words.to_string(), source),
        }
    }

    /// The same of a diagnosis, which always keeps its line.
    pub fn diagnosis(self, diagnosis: &Diagnosis, source: &str) -> String {
        match (self.told(&diagnosis.message, source), diagnosis.line) {
            (words, Some(number)) if words.is_empty() => {
                message!("Line {number}: {sentence}", sentence = diagnosis.title).into()
            }
            (words, None) if words.is_empty() => diagnosis.title.to_string(),
            (words, _) => words,
        }
    }
}

/// Which lines a fix changes and what kind of slip each has, but not the edit.
pub fn where_to_look(fix: &Fix) -> Vec<Message> {
    let places = fix.steps.iter().map(|step| {
        let sentence = match fix.is_a_guess {
            true => message!("A change here passes the tests. It may not be the real mistake."),
            false => (step.rule.title)(),
        };
        message!("Line {number}: {sentence}", number = step.lines.iter().join(", "))
    });
    places.chain((!fix.is_complete()).then(|| message!("That is not its only mistake."))).collect()
}

/// What the author of a rejected program should do, having been told so much of its `report`.
pub fn next_step(report: Option<&Report>, level: Disclosure) -> Message {
    let report = report.filter(|_| level >= Disclosure::Input);
    let hinted = report.filter(|_| level >= Disclosure::Hint);
    let fix = hinted.and_then(|it| it.fix.as_ref());
    match report.and_then(Report::failure).map(|failure| &failure.trial) {
        _ if fix.is_some_and(Fix::is_complete) && level == Disclosure::Fix => {
            message!("Make the change, and see for yourself why the old line went wrong.")
        }
        _ if fix.is_some() && level == Disclosure::Fix => {
            message!("Make the change, and test again to find what else is wrong.")
        }
        _ if report.is_some_and(|it| it.verdict() == Verdict::CompileError) => compile_it(),
        _ if hinted
            .is_some_and(|it| it.diagnoses.iter().any(|it| it.category == Category::TooSlow)) =>
        {
            message!(
                "Find a method that does not repeat that work. A second holds about 100 million simple steps."
            )
        }
        Some(trial)
            if trial.is_tiny() && hinted.is_some_and(|it| matches!(it.trail, Some(Ok(_)))) =>
        {
            message!(
                "Work out the input above by hand, and find the first of your program's steps whose value is not what you expect."
            )
        }
        Some(trial) if trial.is_tiny() => message!(
            "Work out the input above by hand. Then run your program on it, printing its variables, and find the first that is not what you expect."
        ),
        Some(trial) if trial.verdict() == Verdict::TimeLimit => message!(
            "Count how many times the innermost loop runs on the largest input. A second holds about 100 million simple steps."
        ),
        _ => message!(
            "Read the statement again, and try your program on the smallest and the largest inputs that it allows."
        ),
    }
}

/// What the author of an accepted program should see to before handing it in.
pub fn caution(report: &Report, level: Disclosure) -> Option<Message> {
    match () {
        () if report.question.is_some() => Some(message!(
            "See whether the statement allows the input of the question. If it does, your program is wrong: give that input as one more sample, to get the cause and a fix."
        )),
        () if !report.warnings.is_empty() && level >= Disclosure::Hint => {
            Some(message!("See whether the warning matters on your judge, and then hand it in."))
        }
        () => None,
    }
}

pub fn compile_it() -> Message {
    message!(
        "Compile it yourself, and mend the first error first: the others often follow from it."
    )
}

/// `words`, less each sentence that shows code which is not in the student's `source`.
fn without_new_code(words: &str, source: &str) -> String {
    pattern!(SENTENCE = r"(?:`[^`]*`|[^`])+?(?:[.?!] |[。？！]|$)");
    pattern!(VALUE = r"^[-\d., ]*$");
    let squeezed = |text: &str| text.split_whitespace().join("");
    let source = squeezed(source);
    let is_old = |code: &str| VALUE.is_match(code) || source.contains(&squeezed(code));
    let sentences = SENTENCE.find_iter(words).map(|it| it.as_str());
    sentences.filter(|it| it.split('`').skip(1).step_by(2).all(is_old)).join("").trim().to_owned()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    #[test]
    fn a_hint_quotes_only_the_students_own_code() {
        let hint = |words| super::without_new_code(words, "int a = b*c;");
        assert_eq!(
            hint("`b * c` gives `-5`. Use `long long`. It is large."),
            "`b * c` gives `-5`. It is large."
        );
        assert_eq!(hint("`int` 放不下。请写 `a. b`。"), "`int` 放不下。");
    }
}
