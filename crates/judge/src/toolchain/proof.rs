//! Each language's tools build and run a right program before any other, so that a broken tool is
//! never taken for a fault of the student's.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Result, bail};
use common::text::clipped;

use super::attempt::{attempt, driver};
use super::c_family::has_a_chosen_standard;
use super::plan::{Compiled, Plan};
use super::standard::Standard;
use super::tool::Tool;
use crate::files::Source;
use crate::model::Language;
use crate::process::{Limits, Meter, Supervision, failure};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(30),
    memory: 1 << 30,
    stack: 8 << 20,
    output: 1 << 20,
    file: None,
};

/// A language, and whether its tools ran in the sandbox.
type Toolchain = (Language, bool);

/// Those that have passed, each with its [`Plan::usual_standard`].
static PROVEN: Mutex<Vec<(Toolchain, Option<Standard>)>> = Mutex::new(Vec::new());

/// `plan`, with what the proof of the tools for `language` has shown.
pub fn proven(language: Language, plan: &Plan) -> Result<Plan> {
    let toolchain = (language, plan.supervision.is_sandboxed);
    let mut all = PROVEN.lock().unwrap_or_else(PoisonError::into_inner);
    let usual_standard = match all.iter().find(|it| it.0 == toolchain) {
        Some((_, known)) => known.clone(),
        None => {
            // No one program is to pay for this.
            let supervision = Supervision { meter: Meter::default(), ..plan.supervision.clone() };
            let (memory, stack) = (256 << 20, LIMITS.stack);
            let found = prove(language, &Plan { supervision, memory, stack, ..Plan::default() })?;
            all.push((toolchain, found.clone()));
            found
        }
    };
    Ok(Plan { usual_standard, ..plan.clone() })
}

fn prove(language: Language, plan: &Plan) -> Result<Option<Standard>> {
    let date = match printed(language, plan)? {
        Ok(date) => date,
        Err(complaint) => {
            let finder = driver(language).finder;
            let sentence = message!(
                "{program} does not work, even on a program that is right, so yours was not judged. It says: {complaint}",
                program = Tool::find(&finder, plan)?.name().display(),
                complaint = clipped(&complaint.lines().take(3).collect::<Vec<_>>().join(" "), 300)
            );
            let advice = match plan.supervision.is_sandboxed {
                true => message!(
                    "(If it cannot work in the sandbox, use another, or pass --no-sandbox.)"
                ),
                false => message!(
                    "(Install it again, or name another in {variable}.)",
                    variable = finder.variable
                ),
            };
            bail!(sentence.then(&advice))
        }
    };
    for standard in Standard::in_place_of(language, date) {
        let newer = Plan { standard: Some(standard), ..plan.clone() };
        // A compiler that does not know the standard refuses its flags, which is an error.
        if !has_a_chosen_standard(language)? && matches!(printed(language, &newer), Ok(Ok(_))) {
            return Ok(newer.standard);
        }
        plan.supervision.cancel.check()?;
    }
    Ok(None)
}

/// The number that the simplest program prints, or what goes wrong.
fn printed(language: Language, plan: &Plan) -> Compiled<u32> {
    let source = Source::new("simplest".as_ref(), language, driver(language).simplest.into());
    let run = match attempt(&source, plan)? {
        Ok(built) => built.program.run("", LIMITS)?,
        Err(complaint) => return Ok(Err(complaint)),
    };
    let (cause, said) = (failure(&run, LIMITS).map(|it| it.1), run.stderr + &run.output);
    // A Java runtime may print remarks of its own first.
    let number = run.output.lines().last().and_then(|line| line.trim().parse().ok());
    Ok(match cause {
        Some(cause) => Err(format!("{cause}\n{said}")),
        None => number.ok_or(said),
    })
}
