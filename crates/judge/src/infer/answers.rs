//! What a statement and its samples say of the answers.

use std::collections::HashSet;
use std::sync::Arc;

use super::statement::{ONE, Operand, ProblemStatement, Section, term};
use crate::model::{Checker, Comparison, Judgement, Tolerance};

/// The error that the statement allows in a number.
pub fn tolerance(statement: &ProblemStatement) -> Option<f64> {
    pattern!(ERROR = r"(?i)误差|\b(?:error|tolerance|accura|precision)");
    pattern!(SMALL = r"10\^-\d+|1[eE]-\d+|0\.0+1");
    let sentences = statement.sentences.iter().filter(|it| ERROR.is_match(&it.text));
    let error = sentences.flat_map(|it| SMALL.find(&it.text)).next()?.as_str();
    error.replace("10^", "1e").parse().ok()
}

/// One that forgives what the statement does.
pub fn checker(statement: &ProblemStatement) -> Checker {
    pattern!(
        ANY_CASE = r"(?i)in any case|any case \(|case[- ]insensitive|大小写(?:均可|不限|不敏感)"
    );
    let tolerating = |error| {
        Comparison::tolerating(Tolerance {
            absolute: error,
            relative: error,
            spares_whole_numbers: true,
        })
    };
    let ignores_case = statement
        .sentences
        .iter()
        .any(|it| it.section == Section::Output && ANY_CASE.is_match(&it.text));
    Checker::comparing(Comparison {
        ignores_case,
        ..tolerance(statement).map(tolerating).unwrap_or_default()
    })
}

/// Two right programs may round a half, or a tiny negative number, each in its own way. So this is
/// `strict`, but lets a decimal be off by 1 in its last place.
pub fn forgiving_the_last_digit(strict: &Checker) -> Checker {
    let in_units = |word: &str| {
        let (whole, fraction) = word.split_once('.')?;
        Some((format!("{whole}{fraction}").parse::<i128>().ok()?, fraction.len()))
    };
    let is_near = move |own: &str, right: &str| {
        own == right
            || in_units(own)
                .zip(in_units(right))
                .is_some_and(|(a, b)| a.1 == b.1 && a.0.abs_diff(b.0) <= 1)
    };
    pattern!(PIECE = r"-?\d+(?:\.\d+)?|\S|\n");
    let judge = strict.judge.clone();
    let forgiving = move |input: &str, output: &str, answer: &str| {
        let [own, right] = [output, answer]
            .map(|it| PIECE.find_iter(it.trim_end()).map(|it| it.as_str()).collect::<Vec<_>>());
        match own != right
            && own.len() == right.len()
            && own.iter().zip(&right).all(|(a, b)| is_near(a, b))
        {
            true => Ok(Judgement::ACCEPTED),
            false => judge(input, output, answer),
        }
    };
    Checker { judge: Arc::new(forgiving), ..strict.clone() }
}

/// Tells an output which shows that the right program was not meant for its input. `known` are
/// its outputs on the samples.
pub fn is_a_lapse(
    statement: &ProblemStatement,
    known: &[&str],
) -> impl Fn(&str) -> bool + Send + Sync + use<> {
    // What a division by 0 prints, and the numbers that programs use for infinity.
    pattern!(
        UNMEANT = r"(?i)\b(?:nan|inf|infinity|1061109567|2139062143|4557430888798830399)\b|#IN[DF]"
    );
    let meant: HashSet<String> =
        known.iter().flat_map(|it| UNMEANT.find_iter(it)).map(|it| it.as_str().into()).collect();
    let is_ever_silent = known.iter().any(|it| it.trim().is_empty());
    let limits = statement.bounds.iter().filter(|it| it.lower.alone() == Some(&Operand::Answer));
    let is_within = |output: &str, most: i128| {
        output.split_whitespace().flat_map(|it| term(it).ok()?.1.value).all(|it| it.abs() <= most)
    };
    let most = limits
        .flat_map(|it| it.upper.value)
        .filter(|&most| most > ONE && known.iter().all(|it| is_within(it, most)))
        .min();
    move |output| {
        output.trim().is_empty() && !is_ever_silent
            || UNMEANT.find_iter(output).any(|it| !meant.contains(it.as_str()))
            || most.is_some_and(|most| !is_within(output, most))
    }
}
