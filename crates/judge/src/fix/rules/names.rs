//! Edits to which variable stands where.

use itertools::Itertools;

use crate::fix::edit::{Edit, one};
use crate::fix::rule::Rule;
use crate::model::{Category, Language};
use crate::syntax::{Node, Role, Variable, is_in_a_size, line_end, target};

/// Only the nearest variables are tried: a slip of the pen seldom reaches further.
const NEAREST: usize = 10;

/// One variable written for another, or a number for a variable.
pub const ANOTHER_VARIABLE: Rule = Rule::guess("wrong-variable", |code, node| {
    let (old, parent) = (node.text(), node.parent()?);
    let is_declared_here = code.variables.iter().any(|it| it.name == node);
    if is_declared_here || is_in_a_size(node) || ["function", "name"].contains(&node.part()) {
        return None;
    }
    if node.number().is_some_and(|value| value > 1) && !parent.is(Role::Table) {
        let edit = |size: &str| {
            let why = message!("This is not always {old}: it must be `{size}`.");
            Edit::new(node, size, why).like(format!("{old} {size}"), parent).long_shot()
        };
        return Some(code.sizes(node).into_iter().map(edit).collect());
    }
    let is_member = ["field", "attribute"].contains(&node.part());
    let (this, others): (&Variable<'_>, Vec<_>) = match is_member {
        true => (code.member(node)?, code.members().collect()),
        false => (code.variable(node.only(Role::Name)?)?, code.visible(node)),
    };
    let edit = |other: &Variable<'_>| {
        let new = other.text();
        let why = message!("This is the wrong variable: it must be `{new}`, not `{old}`.");
        // Those that are mixed up are mostly declared side by side, as `n, m` are.
        let is_twin = other.declaration == this.declaration
            && this.declaration.text().matches(',').count() < 4;
        Edit::new(node, new, why).like(format!("{old} {new}"), parent).long_shot_if(!is_twin)
    };
    // To write to what nothing else mentions is to remove the step, under a false reason.
    let is_idle = |other: &Variable<'_>| {
        target(parent) == Some(node) && code.syntax.mentions(other.text()).count() == 1
    };
    let others =
        others.into_iter().filter(|it| it.text() != old && it.is_like(this) && !is_idle(it));
    let others = others.sorted_by_key(|other| other.declaration != this.declaration);
    Some(others.take(NEAREST).map(edit).collect())
})
.titled(|| message!("The wrong variable"))
.changing_flow()
.example("int n, m; for (int j = 0; j < n;) f();");

/// Two indices, arguments or operands in each other's place.
pub const SWAPPED: Rule = Rule::guess("swapped", |code, node| {
    let is_list = matches!(node.role(), Role::Arguments | Role::Table)
        || ["pattern_list", "tuple_pattern", "expression_list"].contains(&node.kind());
    let is_stream =
        |it: Node<'_>| it.sides().is_some_and(|(_, operator, _)| ["<<", ">>"].contains(&operator));
    let parts: Vec<Node<'_>> = match node.indexing() {
        Some((rows, column)) => vec![rows.indexing()?.1, column],
        None if is_list && node.children().count() <= 16 => node.children().collect(),
        // What a stream reads or prints, or a Java string is made of.
        None if node.is(Role::Binary)
            && !node.parent()?.is(Role::Binary)
            && (is_stream(node) || node.text().contains('"')) =>
        {
            let lefts =
                std::iter::successors(Some(node), |it| it.first().filter(|it| it.is(Role::Binary)));
            let parts = lefts.flat_map(Node::last).filter(|it| it.text() != "endl");
            parts.sorted_by_key(|it| it.range().start).collect()
        }
        None => node
            .sides()
            .filter(|(_, operator, _)| *operator == "-")
            .map(|(left, _, right)| vec![left, right])?,
    };
    let rank = |it: Node<'_>| code.variable(it).map_or(0, |it| it.rank);
    let is_value =
        |it: &Node<'_>| node.is(Role::Table) || !matches!(it.role(), Role::Text | Role::Character);
    let edit = |(a, b): (Node<'_>, Node<'_>)| {
        let edit = Edit::swap(a, b).like(format!("{} {}", a.text(), b.text()), node);
        (rank(a) == rank(b) && !(a.text().to_owned() + b.text()).contains('\n')).then_some(edit)
    };
    Some(parts.into_iter().filter(is_value).tuple_windows().flat_map(edit).collect())
})
.titled(|| message!("Two things in each other's place"))
.example("show(grid[column][row]);");

/// An outer variable that a function assigns without `global`.
pub const MISSING_GLOBAL: Rule = Rule::certain("missing-global", |code, node| {
    let first = node.only(Role::Function)?.field("body")?.first()?;
    let globals = code.variables.iter().filter(|it| it.name.within(Role::Function).is_none());
    let parameters = node.field("parameters")?.children().map(Node::text).collect_vec();
    let is_outer = |name: &&str| globals.clone().any(|it| it.text() == *name) && !parameters.contains(name);
    let assigned = node.descendants().flat_map(|it| it.only(Role::Assignment)?.first()?.only(Role::Name));
    let names = assigned.map(Node::text).filter(is_outer).unique().join(", ");
    let why = message!(
        "Assigning inside a function makes a new variable. To change the outer `{names}`, declare it `global`."
    );
    let at = first.range().start;
    let text = format!("global {names}{}{}", line_end(&code.syntax.text), first.before());
    one(Edit::over(at..at, text, why)).filter(|_| !names.is_empty())
})
.titled(|| message!("A function changes its own variable"))
.only_in(&[Language::Python])
.curing(&[Category::UnknownName])
.example("count = 0\ndef visit():\n    count += 1");
