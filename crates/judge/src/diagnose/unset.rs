//! A variable that is used before it has a value. Compilers seldom warn of an array and no
//! sanitizer sees either, so this takes an experiment: the same source, with its locals cleared.

use anyhow::Result;

use super::compiler;
use super::cure::all_are_cured;
use super::finding::Finding;
use super::labels;
use super::subject::Subject;
use crate::files::Source;
use crate::model::Verdict;
use crate::process::Trial;
use crate::sanitizer::Fill;
use crate::syntax::{Node, Role, Syntax};
use crate::toolchain::read_before_set;

/// Where to look, once it is known that the program uses an unset value.
pub(super) fn findings(subject: Subject<'_>) -> Vec<Finding> {
    let Some((source, built)) = subject.source else { return Vec::new() };
    let named = compiler::unset_variables(source, &built.messages);
    if !named.is_empty() {
        return named;
    }
    if let [(name, line)] = &read_before_set(source)[..] {
        return vec![compiler::used_before_it_is_set(name).at(Some(*line))];
    }
    // `%d` fills only half of a `long long`.
    let half_read = compiler::narrow_reads(source, &built.messages).into_iter().next();
    vec![half_read.unwrap_or_else(|| cleared_it_is_right(&local_arrays(source)))]
}

/// The lines on which arrays are declared inside functions, with no values.
fn local_arrays(source: &Source) -> Vec<usize> {
    let Some(syntax) = Syntax::parse(&source.text, source.language) else { return Vec::new() };
    let is_local =
        |node: &Node<'_>| node.kind() == "array_declarator" && node.within(Role::Block).is_some();
    let arrays = syntax.nodes().filter(is_local);
    let arrays = arrays.filter(|it| it.parent().is_some_and(|it| it.is(Role::Declaration)));
    arrays.map(|array| array.line()).collect()
}

/// Whether an unset array is why `trials` failed.
pub(super) fn finding(subject: Subject<'_>, trials: &[Trial]) -> Result<Option<Finding>> {
    let Some(((source, _), sanitizer)) = subject.source.zip(subject.sanitizer) else {
        return Ok(None);
    };
    let lines = local_arrays(source);
    if lines.is_empty() {
        return Ok(None);
    }
    // Clearing also moves things about, so rubbish in place of zeros must still make it fail.
    let cures = |fill| -> Result<Option<bool>> {
        let Some(filled) = sanitizer.with_locals(fill)? else { return Ok(None) };
        let failed =
            trials.iter().filter(|it| !it.is_accepted() && it.verdict() != Verdict::TimeLimit);
        let again = |it: &Trial| filled.judge(subject.problem, &it.input, subject.limits);
        all_are_cured(failed, |trial| Ok(again(trial)?.is_accepted())).map(Some)
    };
    if cures(Fill::Zeros)? != Some(true) || cures(Fill::Rubbish)? != Some(false) {
        return Ok(None);
    }
    Ok(Some(cleared_it_is_right(&lines)))
}

/// `lines` are those of the local arrays.
fn cleared_it_is_right(lines: &[usize]) -> Finding {
    let advice = match lines {
        [] => message!(
            "It relies on a variable that starts at 0. One inside a function, or from `malloc` or \
             `new`, holds whatever was in memory, until it is given a value."
        ),
        _ => message!(
            "It is right once its local variables start at 0, which they do not by themselves. An \
             array inside a function holds whatever was in memory, until it is given values."
        ),
    };
    let line = lines.first().copied().filter(|first| lines.iter().all(|line| line == first));
    Finding::cause(labels::UNINITIALISED, advice).at(line)
}
