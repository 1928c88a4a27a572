//! What the probes show of an index outside its array, and where the array got its size.

use common::text::clipped;

use super::exceptions::bad_index;
use super::finding::Finding;
use super::labels;
use super::subject::Subject;
use crate::model::{Category, Diagnosis};
use crate::syntax::{Node, Role, Syntax, Variable, mistaken_power, value_of, variables};
use crate::trace::BadIndex;

/// A size is followed through so many named constants.
const LINKS: usize = 4;

fn seen<'a>(subject: Subject<'a>, input: &str) -> Option<&'a BadIndex> {
    subject.replay_of(input)?.trace.bad_index.as_ref()
}

/// The first index outside its array on `input`.
pub(super) fn finding(subject: Subject<'_>, input: &str) -> Option<Finding> {
    let BadIndex { line, index, length, .. } = seen(subject, input)?;
    Some(bad_index(&index.to_string(), Some(&length.to_string())).at(Some(*line)))
}

/// Adds to `diagnoses` of the failure on `input` where a short array is declared, and a `^` that
/// was meant as a power.
pub(super) fn trace_back(subject: Subject<'_>, input: &str, diagnoses: &mut Vec<Diagnosis>) {
    let Some((source, _)) = subject.source else { return };
    let Some(syntax) = Syntax::parse(&source.text, source.language) else { return };
    let all = variables(&syntax);
    let is_short =
        |it: &&mut Diagnosis| [Category::PastTheEnd, Category::OutOfRoom].contains(&it.category);
    let mut suspects = Vec::new();
    if let Some(seen) = seen(subject, input).filter(|it| it.index >= 0)
        && let Some(diagnosis) =
            diagnoses.iter_mut().filter(is_short).find(|it| it.line == Some(seen.line))
        && let Some(name) = syntax.mentions(&seen.variable).find(|it| it.line() == seen.line)
        && let Some(array) = declaration(&all, name)
    {
        // A sanitizer does not always give the index. Of an empty vector, it has more to say.
        if let Some(found) = finding(subject, input).filter(|_| seen.length > 0) {
            *diagnosis = found.diagnosis;
        }
        diagnosis.message = diagnosis.message.then(&plural!(
            seen.length,
            "`{array}` has {count} place, and is declared on line {number}.",
            "`{array}` has {count} places, and is declared on line {number}.",
            array = clipped(&seen.array, 48),
            number = array.name.line()
        ));
        suspects.push(array.declarator.line());
    }
    let trail = subject.replay_of(input).and_then(|it| it.trail.as_ref());
    suspects.extend(trail.iter().flat_map(|it| it.blamed_lines()));
    for _ in 0..LINKS {
        let names = syntax.nodes().filter(|it| it.is(Role::Name) && suspects.contains(&it.line()));
        let lines: Vec<_> = names.flat_map(|name| definition_line(&syntax, &all, name)).collect();
        suspects.extend(lines);
        suspects.sort_unstable();
        suspects.dedup();
    }
    diagnoses.extend(suspects.into_iter().find_map(|line| exclusive_or(&syntax, line)));
}

/// The variable that `name` stands for, where it stands.
pub(super) fn declaration<'a, 'b>(
    all: &'b [Variable<'a>],
    name: Node<'_>,
) -> Option<&'b Variable<'a>> {
    all.iter().rfind(|it| it.text() == name.text() && it.is_visible_at(name))
}

/// The line on which a macro or a variable gets its first value.
fn definition_line(syntax: &Syntax, all: &[Variable<'_>], name: Node<'_>) -> Option<usize> {
    let is_a_macro = |it: &Node<'_>| it.parent().is_some_and(|it| it.kind() == "preproc_def");
    let variable = declaration(all, name).filter(|it| it.value.is_some()).map(|it| it.name);
    variable.or_else(|| syntax.mentions(name.text()).find(is_a_macro)).map(Node::line)
}

fn exclusive_or(syntax: &Syntax, line: usize) -> Option<Diagnosis> {
    let worded = |node: Node<'_>| {
        let (code, value) = (clipped(&node.squeezed(), 48), value_of(node, &|_| None)?);
        mistaken_power(node)
            .map(|_| message!("`{code}` is {value}, since `^` is exclusive or, and not a power."))
    };
    let mut nodes = syntax.nodes().filter(|it| it.line() == line);
    let fact = nodes.find_map(|node| match node.kind() {
        // The grammar leaves a macro's text unread.
        "preproc_arg" => Syntax::parse(&format!("int x = {}\n;", node.text()), syntax.language)?
            .nodes()
            .find_map(worded),
        _ => worded(node),
    })?;
    Some(Diagnosis {
        may_quote_a_test: false,
        ..Diagnosis::new(labels::XOR_FOR_POWER, fact).at(Some(line))
    })
}
