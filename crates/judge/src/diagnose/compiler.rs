//! The few warnings of a C or C++ compiler that mean a bug, in a beginner's words.

use itertools::Itertools;

use super::finding::{Depth, Finding};
use super::{arrays, labels, windows_only};
use crate::files::Source;
use crate::model::{Category, Language};
use crate::syntax::{Syntax, variables};
use crate::toolchain::{Remark, remarks, sets};

/// More than this would bury the first, which is the one to mend.
const MOST: usize = 3;

pub(super) fn findings(source: &Source, messages: &str) -> Vec<Finding> {
    let read = |remark: &Remark<'_>| {
        uninitialised(source, remark, false)
            .or_else(|| format(source, remark))
            .or_else(|| no_return(source, remark))
            .or_else(|| bounds(remark))
    };
    fewest(all(source, messages, &read))
}

/// The variables that the compiler doubts, for a program that is known to use an unset one.
pub(super) fn unset_variables(source: &Source, messages: &str) -> Vec<Finding> {
    let sure = fewest(all(source, messages, &|remark| uninitialised(source, remark, false)));
    if !sure.is_empty() {
        return sure;
    }
    fewest(all(source, messages, &|remark| uninitialised(source, remark, true)))
}

/// Each `scanf` that reads into a variable of another size than its field's.
pub(super) fn narrow_reads(source: &Source, messages: &str) -> Vec<Finding> {
    let read = |remark: &Remark<'_>| {
        let is_a_read = remark.quoted().skip(1).take(2).all(|kind| kind.contains('*'));
        let found = format(source, remark)
            .filter(|it| is_a_read && it.diagnosis.category == Category::FormatMismatch)?;
        Some(Finding { kind: Depth::Cause, ..found })
    };
    all(source, messages, &read).into_iter().map(|(finding, line)| finding.at(Some(line))).collect()
}

/// What `read` makes of each remark on the source, with the line to show.
fn all(
    source: &Source,
    messages: &str,
    read: &dyn Fn(&Remark<'_>) -> Option<Finding>,
) -> Vec<(Finding, usize)> {
    let name = source.path.display().to_string();
    let placed = |remark: Remark<'_>| {
        let mut finding = read(&remark)?;
        finding.diagnosis.may_quote_a_test = false;
        let declared =
            remark.quoted().next().filter(|_| finding.diagnosis.category == Category::UnsetValue);
        let line = declared.and_then(|name| declaration(source, name, remark.line));
        Some((finding, line.unwrap_or(remark.line)))
    };
    remarks(messages).filter(|remark| remark.file == name).flat_map(placed).collect()
}

fn fewest(findings: Vec<(Finding, usize)>) -> Vec<Finding> {
    (findings.into_iter())
        .unique_by(|(finding, _)| finding.diagnosis.message.to_string())
        .sorted_by_key(|&(_, line)| line)
        .map(|(finding, line)| finding.at(Some(line)))
        .take(MOST)
        .collect()
}

/// The line that declares the variable `name` that is used on `line`. It is where a first value belongs.
fn declaration(source: &Source, name: &str, line: usize) -> Option<usize> {
    let syntax = Syntax::parse(&source.text, source.language)?;
    let used = syntax.mentions(name).find(|it| it.line() >= line)?;
    arrays::declaration(&variables(&syntax), used).map(|it| it.name.line())
}

/// `is_likely` says that a run has shown the use of some unset value.
fn uninitialised(source: &Source, remark: &Remark<'_>, is_likely: bool) -> Option<Finding> {
    let name = remark.quoted().next().filter(|_| remark.text.contains("uninitialized"))?;
    let is_certain =
        is_likely || remark.text.contains("is used uninit") || remark.text.contains("is uninit");
    // "May be" is often a false alarm, but not about a sum or a counter that nothing ever sets.
    let code: String = source.code().split_whitespace().join(" ");
    let is_part = |character: char| character.is_alphanumeric() || character == '_';
    let uses = code.match_indices(name).flat_map(|(at, _)| {
        let (before, after) = (&code[..at], &code[at + name.len()..]);
        (!before.ends_with(is_part) && !after.starts_with(is_part))
            .then(|| (before.trim_end(), after.trim_start()))
    });
    let is_set = |(before, after)| sets(before, name, after);
    // That `scanf` was given its value is the finding, and has its own.
    let is_for_scanf = source.text.lines().nth(remark.line - 1)?.contains("scanf");
    if is_for_scanf || !name.chars().all(is_part) || !is_certain && uses.into_iter().any(is_set) {
        return None;
    }
    Some(used_before_it_is_set(name))
}

pub(super) fn used_before_it_is_set(name: &str) -> Finding {
    let advice = message!(
        "`{name}` is used before it has a value. A variable inside a function does not start at 0: \
         it holds whatever was in memory."
    );
    let mut finding = Finding::cause(labels::UNINITIALISED, advice);
    finding.diagnosis.may_quote_a_test = false;
    finding
}

fn format(source: &Source, remark: &Remark<'_>) -> Option<Finding> {
    if !remark.text.contains("-Wformat") {
        return None;
    }
    let found = |id, advice| Some(Finding::cause(id, advice));
    if source.text.lines().nth(remark.line - 1)?.contains("%I64") {
        return found(labels::WINDOWS_FORMAT, windows_only::of_format()).filter(|_| !cfg!(windows));
    }
    if remark.text.contains("expects a matching") {
        let advice = message!("The format has more `%` fields than there are values after it.");
        return found(labels::FORMAT_MISMATCH, advice);
    }
    let (field, wanted, given) =
        remark.quoted().collect_vec().first_chunk().map(|&[a, b, c]| (a, b, c))?;
    let is_pointer = |kind: &str| kind.contains('*');
    if is_pointer(wanted) && !is_pointer(given) && !given.contains("string") && field != "%s" {
        let advice = message!(
            "`scanf` is given a value where it needs a place to store one. Put `&` before the \
             variable that `{field}` reads."
        );
        return found(labels::SCANF_WITHOUT_AMPERSAND, advice);
    }
    // A size_t printed with `%d`, or `&name` for `name`, is untidy but does no harm.
    let class = |kind: &str| {
        let words = ["string", "float", "double", "bool", "char", "short", "long"];
        let class = words.into_iter().find(|word| kind.to_lowercase().contains(word));
        class.filter(|class| is_pointer(kind) || ["string", "double"].contains(class))
    };
    // Small numbers survive being read into neighbouring cells, one after another.
    let is_whole = |kind| !matches!(class(kind), Some("string" | "float" | "double"));
    let is_lucky = is_pointer(wanted) && field.ends_with('d') && is_whole(given);
    // A name such as `int64_t` is followed by the type that it stands for.
    let meant = remark.text.rsplit_once("{aka '").and_then(|(_, it)| it.split('\'').next());
    let given = meant.unwrap_or(given);
    if class(wanted) == class(given) && is_pointer(wanted) == is_pointer(given) {
        return None;
    }
    let advice = message!(
        "`{field}` needs `{wanted}`, but is given `{given}`. The field and the variable's type must \
         match."
    );
    Some(Finding::new(
        labels::FORMAT_MISMATCH,
        if is_lucky { Depth::Symptom } else { Depth::Cause },
        advice,
    ))
}

/// In C it does harm only if the value is used, which the search for a fix finds out.
fn no_return(source: &Source, remark: &Remark<'_>) -> Option<Finding> {
    let has_none = ["no return statement", "does not return a value [-"];
    (source.language == Language::Cpp && has_none.iter().any(|words| remark.text.contains(words)))
        .then(missing_return)
}

pub(super) fn missing_return() -> Finding {
    let advice = message!(
        "This function promises a value, but ends without `return`. C++ may then crash or run on for \
         ever: return a value, or make the function `void`."
    );
    Finding::cause(labels::MISSING_RETURN, advice)
}

fn bounds(remark: &Remark<'_>) -> Option<Finding> {
    let advice = message!("The compiler can see that an index here is outside its array.");
    (remark.text.contains("-Warray-bounds"))
        .then(|| Finding::symptom(labels::INDEX_OUTSIDE_ARRAY, advice))
}
