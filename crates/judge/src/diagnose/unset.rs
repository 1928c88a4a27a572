//! A local array that is taken to start at 0. Compilers seldom warn of one and no sanitizer sees
//! it, so this is an experiment: the same source, built with its locals cleared.

use anyhow::Result;

use super::syntax::{Node, Role, Syntax};
use super::{Finding, Kind, Patient};
use crate::engine::Verdict;
use crate::run::Trial;
use crate::run::build::{Plan, build};

/// How many failures must go away, if there are so many.
const CURES: usize = 8;

pub(super) fn finding(patient: Patient<'_>, trials: &[Trial]) -> Result<Option<Finding>> {
    let Some((source, built)) = patient.source else { return Ok(None) };
    let Some(syntax) = Syntax::parse(&source.text, source.language) else { return Ok(None) };
    let is_local =
        |node: &Node<'_>| node.kind() == "array_declarator" && node.within(Role::Block).is_some();
    let arrays = syntax
        .nodes()
        .filter(is_local)
        .filter(|it| it.parent().is_some_and(|it| it.is(Role::Declaration)));
    let lines: Vec<usize> = arrays.map(|array| array.line()).collect();
    if lines.is_empty() {
        return Ok(None);
    }
    // Clearing also moves things about, so rubbish in place of zeros must still make it fail.
    let cures = |start: &str| -> Result<Option<bool>> {
        let flags = vec!["-w".into(), format!("-ftrivial-auto-var-init={start}").into()];
        // An older compiler refuses the flag.
        let Ok(Ok(cleared)) = build(source, &Plan { flags, ..built.plan.clone() }) else {
            return Ok(None);
        };
        for trial in trials
            .iter()
            .filter(|trial| !trial.is_accepted() && trial.verdict() != Verdict::TimeLimit)
            .take(CURES)
        {
            if !cleared.program.judge(patient.problem, &trial.input, patient.limits)?.is_accepted()
            {
                return Ok(Some(false));
            }
        }
        Ok(Some(true))
    };
    if cures("zero")? != Some(true) || cures("pattern")? != Some(false) {
        return Ok(None);
    }
    let advice = message!(
        "It is right once its local variables start at 0, which they do not by themselves. An array \
         inside a function holds whatever was in memory, until it is given values."
    );
    let line = lines.first().copied().filter(|first| lines.iter().all(|line| line == first));
    Ok(Some(Finding::new("uninitialised", Kind::Cause, advice).at(line)))
}
