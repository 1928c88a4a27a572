//! What one case, or one round, leaves behind for the next.

use itertools::Itertools;

use crate::fix::code::Code;
use crate::fix::edit::{Edit, shown_text};
use crate::fix::rule::Rule;
use crate::model::Language;
use crate::syntax::{Node, Role, Variable, target};

/// A variable that keeps what the last round of a loop left in it.
pub const RESET: Rule = Rule::guess("missing-reset", |code, node| {
    let body = node.only(Role::Loop)?.field("body")?.only(Role::Block)?;
    let first = body.first()?;
    let header = node.range().start..body.range().start;
    // A function that the loop calls may be what changes it.
    let is_called = |name| body.descendants().any(|it| it.calls(name));
    let functions = code.syntax.nodes().filter(|it| it.function_name().is_some_and(is_called));
    let places = functions.chain([body]);
    let changed =
        places.flat_map(Node::descendants).flat_map(target).flat_map(|name| code.variable(name));
    let is_in_header = |it: &Variable<'_>| {
        node.descendants()
            .any(|name| header.contains(&name.range().start) && name.text() == it.text())
    };
    let is_stale = |it: &&Variable<'_>| {
        it.is_visible_at(node) && !node.holds(&it.name.range()) && !is_in_header(it)
    };
    let stale: Vec<_> = (changed.filter(is_stale).unique_by(|it| it.text()))
        .flat_map(|it| Some((it, statement(code, it)?)))
        .collect();

    let edit = |group: Vec<&(&Variable<'_>, String)>| {
        let names = shown_text(&group.iter().map(|(it, _)| it.text()).join(", "));
        let why = message!(
            "What the last round left in `{names}` is still there. Each round must start afresh."
        );
        let gap = code.gap_at(first);
        let statements = group.iter().map(|(_, statement)| format!("{statement}{gap}")).join("");
        let head = first.text().lines().next()?.trim_end();
        let range = first.range().start..first.range().start + head.len();
        let edit = Edit::over(range, statements.clone() + head, why)
            .claiming(|seen| seen.is_a_repeat)
            .long_shot_if(node.ancestors().filter(|it| it.is(Role::Loop)).count() > 2);
        (!group.is_empty())
            .then(|| Edit { header: statements.contains("memset(").then_some("string.h"), ..edit })
    };
    let singles = stale.iter().map(|it| vec![it]);
    let pairs = stale
        .iter()
        .tuple_combinations()
        .filter(|(a, b)| a.0.is_like(b.0) && stale.len() <= 8)
        .map(|(a, b)| vec![a, b]);
    let containers = stale.iter().filter(|(it, _)| !it.is_integer()).collect();
    Some(singles.chain(pairs).chain([containers, stale.iter().collect()]).flat_map(edit).collect())
})
.titled(|| message!("A variable is not reset"))
.example("int sum = 0; while (cin >> n) { sum += n; }");

/// What puts a variable back as it was at first.
fn statement(code: &Code<'_>, variable: &Variable<'_>) -> Option<String> {
    let (name, is) = (variable.text(), code.spaced("="));
    let value = variable.value.map(Node::text).filter(|it| !it.contains('\n'));
    let has = |word: &str| variable.type_name.contains(word);
    if code.is_python() {
        let is_whole = variable.declaration.kind() == "assignment"
            && !variable.declaration.text().contains(['\n']);
        return (is_whole && !variable.declaration.text().contains("input"))
            .then(|| variable.declaration.text().to_owned());
    }
    let is_container = ["vector", "string", "set", "map", "deque", "list"].iter().any(|it| has(it));
    Some(match (variable.rank, value) {
        (_, Some(value)) if code.language == Language::Java && !value.starts_with('{') => {
            format!("{name}{is}{value};")
        }
        (0, _) if has("queue") || has("stack") => format!("while (!{name}.empty()) {name}.pop();"),
        (0, None) if is_container => format!("{name}.clear();"),
        (0, Some(value)) if value.starts_with('(') => format!("{name}.assign{value};"),
        (0, Some(value)) => format!("{name}{is}{value};"),
        (0, None) if has("bool") => format!("{name}{is}false;"),
        (0, None) if variable.is_integer() => format!("{name}{is}0;"),
        (1, _) if is_container => {
            let size = variable.declarator.descendants().find(|it| it.part() == "size")?.text();
            format!("for (int each = 0; each < {size}; each++) {name}[each].clear();")
        }
        (1.., _) if code.language.is_c_family() && !is_container => {
            format!("memset({name}, 0, sizeof {name});")
        }
        _ => return None,
    })
}
