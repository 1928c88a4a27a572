//! Calling a problem's own checker, in the convention of the judge that it was written for.

use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use common::text::clipped;

use super::programs::{self, limits, quoting, self_contained};
use crate::files::{Scratch, Source};
use crate::model::{
    Checker, Convention, Credit, Culprit, FULL, Judgement, Language, Message, PortableChecker,
    ScoreFile, Verdict,
};
use crate::process::{Ending, Program, Run, Supervision};
use crate::toolchain::Plan;

const CHECKER_TIME: Duration = Duration::from_secs(30);
/// What is read of a file that a checker wrote.
const LONGEST_NOTE: u64 = 4096;
/// The files in a checker's folder. SYZOJ's open these by name.
const INPUT: &str = "input";
const OUTPUT: &str = "user_out";
const ANSWER: &str = "answer";

pub enum CheckerProgram {
    Source(Source),
    /// One that is built already for this system: its path, and its bytes.
    Native(PathBuf, Vec<u8>),
}

#[derive(Clone)]
pub struct BuiltChecker {
    pub path: PathBuf,
    program: Arc<Program>,
    convention: Convention,
    /// The source as one file, if it is in C++.
    cpp: Option<Arc<str>>,
}

/// A checker's verdict, its part marks, and its own words.
type Ruling = (Verdict, Option<Credit>, String);

impl BuiltChecker {
    pub fn new(
        checker: CheckerProgram,
        convention: Convention,
        supervision: &Supervision,
    ) -> Result<Self> {
        let (path, program, cpp) = match checker {
            CheckerProgram::Source(source) => {
                let (source, built) = programs::program(source, &Plan::generous(supervision))?;
                let cpp =
                    (source.language == Language::Cpp).then(|| self_contained(&source).into());
                (source.path, built.program, cpp)
            }
            CheckerProgram::Native(path, bytes) => (path, native(&bytes, supervision)?, None),
        };
        Ok(Self { path, program: program.into(), convention, cpp })
    }

    /// For a test of so many `points`, with the `arguments` that Kattis passes on.
    pub fn checker(&self, points: f64, arguments: Vec<String>) -> Checker {
        let (path, own) = (self.path.display(), self.clone());
        let portable = match &self.cpp {
            None => Err(message!("other judges take a checker only in C++, which {path} is not")),
            Some(_) if !arguments.is_empty() => {
                Err(message!("an export cannot pass on the arguments of the checker {path}"))
            }
            Some(text) => Ok(PortableChecker::Program(text.to_string(), self.convention)),
        };
        let judge = move |input: &str, output: &str, answer: &str| {
            own.ask([input, output, answer], points, &arguments)
        };
        let needs_the_answer = self.convention != Convention::Qduoj;
        Checker { judge: Arc::new(judge), has_many_answers: true, needs_the_answer, portable }
    }

    fn ask(&self, texts: [&str; 3], points: f64, arguments: &[String]) -> Result<Judgement> {
        let (folder, mut program) = (self.program.scratch.inner()?, Program::clone(&self.program));
        for (name, text) in [INPUT, OUTPUT, ANSWER].into_iter().zip(texts) {
            fs::write(folder.path().join(name), text)?;
        }
        // Of no points, a right output and a wrong one would earn the same.
        let points =
            if self.convention == Convention::Lemon && points < 1.0 { FULL } else { points };
        let (full, feedback) = (points.to_string(), format!(".{}", std::path::MAIN_SEPARATOR));
        let (words, stdin): (&[&str], _) = match self.convention {
            Convention::Hustoj => (&[INPUT, ANSWER, OUTPUT], ""),
            Convention::Qduoj => (&[INPUT, OUTPUT], ""),
            Convention::Syzoj => (&[], ""),
            Convention::Lemon => (&[INPUT, OUTPUT, ANSWER, &full, "score", "message"], ""),
            Convention::Kattis(_) => (&[INPUT, ANSWER, &feedback], texts[1]),
            _ => (&[INPUT, OUTPUT, ANSWER], ""),
        };
        program
            .command
            .extend(words.iter().map(Into::into).chain(arguments.iter().map(Into::into)));
        let run = program.run_in(&folder, stdin.as_bytes(), limits(CHECKER_TIME))?;

        let Some((verdict, credit, said)) = ruling(self.convention, &run, &folder, points) else {
            let sentence = message!(
                "the problem's checker {path} failed. {rule} The input, the output and its own words were:",
                path = self.path.display(),
                rule = rule(self.convention)
            );
            let error = quoting(sentence, &[texts[0], texts[1], &run.stderr]);
            return Err(error.context(Culprit::Checker));
        };
        let cause = match said.lines().chain(run.stderr.lines()).chain(run.output.lines()).next() {
            _ if verdict == Verdict::Accepted => None,
            Some(said) => Some(message!("the checker says: {said}", said = clipped(said, 200))),
            None => Some(message!("the checker rejects it")),
        };
        Ok(Judgement { verdict, cause, credit, ..Judgement::ACCEPTED })
    }
}

fn native(bytes: &[u8], supervision: &Supervision) -> Result<Program> {
    let scratch = Scratch::new()?;
    let copy = scratch.path().join("checker.exe");
    fs::write(&copy, bytes)?;
    #[cfg(unix)]
    fs::set_permissions(&copy, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    let readable = supervision.is_sandboxed.then(|| vec![scratch.path().to_owned()]);
    let program = Program::new(vec![copy.into()], None, scratch);
    Ok(Program { readable, supervision: supervision.clone(), ..program })
}

/// `None` if the checker failed.
fn ruling(convention: Convention, run: &Run, folder: &Scratch, points: f64) -> Option<Ruling> {
    // An exception in Python or Java also ends with 1.
    let has_crashed =
        run.stderr.contains("Traceback (most recent") || run.stderr.contains("Exception in thread");
    let Ending::Exited(code) = run.ending else { return None };
    let written = |name: &str| written_file(folder, name);
    let (verdict, credit) = match (convention, code) {
        (_, 1) if has_crashed => return None,
        (Convention::Hustoj | Convention::Qduoj, 0) => (Verdict::Accepted, None),
        (Convention::Hustoj, 2) => (Verdict::PresentationError, None),
        (Convention::Hustoj | Convention::Qduoj, _) => (Verdict::WrongAnswer, None),
        (Convention::Syzoj, 0) => share(number(&run.output)? / 100.0),
        (Convention::Lemon, 0) => share(number(&written("score")?)?.floor() / points),
        (Convention::Kattis(reads), 42 | 43) => {
            let read = |name| written(name).map(|text| number(&text).ok_or(())).transpose().ok();
            let credit = match (reads, code) {
                (ScoreFile::IfAccepted, 42) | (ScoreFile::IfRejected, 43) => (read("score.txt")?
                    .map(Credit::Points))
                .or(read("score_multiplier.txt")?.map(Credit::Share)),
                _ => None,
            };
            // Kattis has no such verdict, but an export's checker says so in words.
            let is_layout =
                written("judgemessage.txt").is_some_and(|it| it.starts_with(BAD_LAYOUT));
            match code {
                42 => (Verdict::Accepted, credit),
                _ if is_layout => (Verdict::PresentationError, credit),
                _ => (Verdict::WrongAnswer, credit),
            }
        }
        (Convention::Syzoj | Convention::Lemon | Convention::Kattis(_), _) => return None,
        (testlib, _) => of_testlib(testlib, code, &run.stderr, points)?,
    };
    let said = ["teammessage.txt", "judgemessage.txt", "message"].into_iter().find_map(written);
    Some((verdict, credit, said.unwrap_or_default()))
}

const BAD_LAYOUT: &str = "wrong output format";

/// The codes of part marks collide with the others, so the words are read first.
fn of_testlib(
    convention: Convention,
    code: i32,
    said: &str,
    points: f64,
) -> Option<(Verdict, Option<Credit>)> {
    pattern!(PART = r"^(?:points (?<points>\S+)|partially correct \((?<percent>\d+)\))");
    // Hydro lets a checker's message overrule its verdict.
    pattern!(OVERRULING = r"(?m)(^|^ok|answer|format)\s*(status|score)\(\d+\)");
    let goes_by_words = convention == Convention::TestlibByWords;
    if said.starts_with("FAIL") || goes_by_words && OVERRULING.is_match(said) {
        return None;
    }
    if let Some(found) = PART.captures(said) {
        let Some(given) = found.name("points") else {
            return Some(share(number(&found["percent"])? / 100.0));
        };
        let given = number(given.as_str())?;
        return Some(match convention {
            Convention::Polygon { in_percent: true } => share(given / 100.0),
            Convention::Polygon { .. } if points > 0.0 => share(given / points),
            _ => share(if given > 1.0 { given / 100.0 } else { given }),
        });
    }
    let verdict = match code {
        _ if goes_by_words && said.starts_with("ok") => Verdict::Accepted,
        _ if goes_by_words && said.starts_with(BAD_LAYOUT) => Verdict::PresentationError,
        0 if goes_by_words && said.starts_with("wrong answer") => Verdict::WrongAnswer,
        0 if !goes_by_words => Verdict::Accepted,
        1 => Verdict::WrongAnswer,
        2 | 4 | 8 => Verdict::PresentationError,
        _ => return None,
    };
    Some((verdict, None))
}

fn share(share: f64) -> (Verdict, Option<Credit>) {
    match share {
        1.0.. => (Verdict::Accepted, None),
        _ => (Verdict::WrongAnswer, Some(Credit::Share(share))),
    }
}

fn number(text: &str) -> Option<f64> {
    text.split_whitespace().next()?.parse().ok().filter(|it: &f64| (0.0..1e15).contains(it))
}

/// The start of a file that the checker wrote. A link or a pipe is not opened.
fn written_file(folder: &Scratch, name: &str) -> Option<String> {
    let (path, mut bytes) = (folder.path().join(name), Vec::new());
    path.symlink_metadata().ok().filter(fs::Metadata::is_file)?;
    File::open(path).ok()?.take(LONGEST_NOTE).read_to_end(&mut bytes).ok()?;
    Some(crate::files::text_of(&bytes))
}

fn rule(convention: Convention) -> Message {
    match convention {
        Convention::TestlibByWords => message!(
            "Its standard error must begin as testlib's does, with `ok`, `wrong answer` or `points`, and hold no `score(…)` or `status(…)`."
        ),
        Convention::Syzoj => message!("It must print a percentage, and end with 0."),
        Convention::Lemon => {
            message!("It must write the score to its fifth argument, and end with 0.")
        }
        Convention::Kattis(_) => {
            message!("It must end with 42 or 43, and any score must be a number.")
        }
        _ => message!("It must end with 0, 1 or 2, whatever the output."),
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn testlibs_words_are_read_before_its_exit_code() {
        use Convention::*;
        for (convention, code, said, expected) in [
            (Testlib, 0, "", "accepted"),
            (TestlibByWords, 0, "", "failed"),
            (TestlibByWords, 1, "ok 3 numbers", "accepted"),
            (TestlibByWords, 0, "wrong answer 1st differs", "wrong-answer"),
            (TestlibByWords, 1, "wrong answer score(30)", "failed"),
            (Testlib, 2, "partially correct (2) nearly", "wrong-answer 0.02"),
            (Testlib, 2, "wrong output format Unexpected end of file", "presentation-error"),
            (Testlib, 7, "points 0.25 a quarter", "wrong-answer 0.25"),
            (Testlib, 7, "points 40", "wrong-answer 0.4"),
            (Testlib, 7, "points 1.0", "accepted"),
            (Testlib, 7, "points nan", "failed"),
            (Testlib, 3, "FAIL the jury's answer is wrong", "failed"),
            (Polygon { in_percent: false }, 7, "points 5", "wrong-answer 0.25"),
            (Polygon { in_percent: true }, 7, "points 1", "wrong-answer 0.01"),
        ] {
            let found = match of_testlib(convention, code, said, 20.0) {
                None => "failed".to_owned(),
                Some((verdict, Some(Credit::Share(share)))) => format!("{verdict} {share}"),
                Some((verdict, _)) => verdict.to_string(),
            };
            assert_eq!(found, expected, "{said}");
        }
    }
}
