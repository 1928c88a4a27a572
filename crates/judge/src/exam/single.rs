//! One run of a program, on an input that its author chose.

use anyhow::Result;

use super::settings::Settings;
use crate::files::Source;
use crate::model::{Admission, Judgement, Language, Message, Patience, Problem, cleaned};
use crate::problems::folder::tidied;
use crate::process::{Run, failure};
use crate::toolchain::{Compiled, build};
use crate::trace::{Trace, Tracer};

pub struct SingleRun {
    pub run: Run,
    /// Why it failed, if it did.
    pub ending: Option<Message>,
    /// Or why there is none.
    pub trace: Result<Trace, Message>,
}

impl Settings {
    /// Builds `source`, runs it on `input`, and traces that run.
    pub fn run_once(&self, source: &Source, input: &str) -> Compiled<SingleRun> {
        let limits = self.limits(Some(source.language));
        let built = match build(source, &self.plan(source.language))? {
            Ok(built) => built,
            Err(complaint) => return Ok(Err(complaint)),
        };
        // A program's literals match only an input in the same encoding.
        let input = built.program.encoding.encode(input).0;
        let run = built.program.run(&input, limits)?;
        let trace = Tracer::new(source, &built.plan, limits).trace(&input, &run)?;
        self.supervision.cancel.check()?;
        Ok(Ok(SingleRun { ending: failure(&run, limits).map(|(_, cause)| cause), run, trace }))
    }

    /// A `source` whose language was only guessed. Dev-C++ saves everything as C++, so what looks
    /// like C may build only as that.
    pub fn as_it_builds(&self, source: Source) -> Result<Source> {
        let builds = |it: &Source| build(it, &self.plan(it.language)).map(|built| built.is_ok());
        if source.language != Language::C || builds(&source)? {
            return Ok(source);
        }
        let path = source.path.with_extension(Language::Cpp.ending());
        let other = Source { path, language: Language::Cpp, ..source.clone() };
        Ok(if builds(&other)? { other } else { source })
    }
}

/// What a problem makes of an input that somebody typed.
pub struct Expectation {
    /// In the statement's layout, if it is valid.
    pub input: String,
    /// Or why it has none.
    pub answer: Result<String, Message>,
}

impl Expectation {
    pub fn of(problem: &Problem, typed: &str) -> Result<Self> {
        let typed = cleaned(typed);
        let input = match tidied(&typed, problem) {
            Ok(input) => input,
            Err(error) => {
                let (number, fault) = (error.line(), error.message());
                let reason = message!("the problem does not allow its line {number}: {fault}");
                return Ok(Self { input: typed, answer: Err(reason) });
            }
        };
        let answer = match problem.admit(&input, Patience::Long)? {
            Admission::Granted => {
                Ok(problem.audit(&input).and_then(|()| problem.answer(&input))?)
            }
            Admission::BreaksAPromise => Err(message!("it breaks a promise of the problem's")),
            Admission::OutOfReach => Err(message!("the right program does not finish it")),
        };
        Ok(Self { input, answer })
    }

    /// How the output of `single` is judged, if it ended well and the input has an answer.
    pub fn judge(&self, problem: &Problem, single: &SingleRun) -> Result<Option<Judgement>> {
        let can_be_judged = self.answer.is_ok() && single.ending.is_none();
        can_be_judged.then(|| problem.check(&self.input, &single.run.output)).transpose()
    }
}
