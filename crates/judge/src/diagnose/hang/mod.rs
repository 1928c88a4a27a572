//! Which loop never ends.
//!
//! A copy of the program counts the rounds of each loop, from a moment by which any honest loop on
//! a tiny input is over. The loops that still go round are the endless one and those inside it, so
//! it is the one with the fewest rounds. The copy says its line on standard error, and exits.

use std::time::Duration;

use anyhow::Result;

use super::subject::Subject;
use crate::model::Language;
use crate::process::Limits;
use crate::syntax::Syntax;
use crate::toolchain::build;

const MARK: &str = "endless loop on line ";

pub(super) fn endless_loop(subject: Subject<'_>, input: &str) -> Result<Option<usize>> {
    let Some((source, built)) = subject.source.filter(|_| subject.hazard().is_none()) else {
        return Ok(None);
    };
    let Some(syntax) = Syntax::parse(&source.text, source.language) else { return Ok(None) };
    let mut plan = built.plan.clone();
    let counting = |call: &str, end: &str| {
        syntax.with_each_loop_calling(|line| format!("{call}({line}){end}"))
    };
    let text = match source.language {
        Language::Python => include_str!("rounds.py").to_owned() + &counting("judge_round", ""),
        Language::Java => counting("JudgeRounds.count", ";") + include_str!("Rounds.java"),
        _ => {
            (plan.preludes, plan.flags) =
                (vec![include_str!("rounds.h")], vec!["-O0".into(), "-w".into()]);
            counting("judge_round", ";")
        }
    };
    let Ok(counter) = build(&source.with_text(text), &plan)? else { return Ok(None) };
    // The loop may print as it goes.
    let limits = Limits { cpu: Duration::from_secs(4), output: 256 << 20, ..subject.limits };
    let stderr = counter.program.run(input, limits)?.stderr;
    Ok(stderr.rsplit_once(MARK).and_then(|(_, line)| line.split_whitespace().next()?.parse().ok()))
}
