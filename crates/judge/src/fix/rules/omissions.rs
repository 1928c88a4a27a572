//! A step that the method needs, and that was left out.

use itertools::Itertools;

use super::statements::appended;
use crate::fix::code::Code;
use crate::fix::edit::{Edit, one, shown};
use crate::fix::rule::Rule;
use crate::model::{Category, Language, Message};
use crate::syntax::{Node, Role, prints};

/// Puts `statement` before `node`, which stands in a block.
fn before(code: &Code<'_>, node: Node<'_>, statement: &str, why: Message) -> Option<Edit> {
    node.parent().filter(|it| it.is(Role::Block) || it.parent().is_none())?;
    let gap = code.gap_at(node);
    let head = node.text().lines().next()?.trim_end();
    let range = node.range().start..node.range().start + head.len();
    Some(Edit::over(range, format!("{statement}{gap}{head}"), why))
}

/// Only the first of several cases is read.
pub const LOOP_TO_THE_END: Rule = Rule::certain("one-case-only", |code, node| {
    let why = message!("This reads one case only. It must go on until the input ends.");
    let reads =
        |it: Node<'_>| ["scanf", "cin", "hasNext"].iter().any(|word| it.text().contains(word));
    if node.is(Role::If) && reads(node.field("condition")?) {
        return one(Edit::new(node.operator()?, "while", why));
    }
    let call = node
        .only(Role::Action)
        .filter(|it| reads(*it) && it.within(Role::Loop).is_none() && code.language.is_c_family())?
        .first()?;
    let last = node
        .parent()?
        .only(Role::Block)?
        .children()
        .rfind(|it| !it.is(Role::Return))
        .filter(|it| *it != node)?;
    let test = if call.is(Role::Call) {
        format!("{} != EOF", call.text())
    } else {
        call.text().to_owned()
    };
    let rest = &code.syntax.text[node.range().end..last.range().end];
    one(Edit::over(
        node.range().start..last.range().end,
        format!("while ({test}) {{{rest} }}"),
        why,
    ))
})
.curing(&[Category::OneCaseOnly])
.example("int main() { cin >> n; solve(n); return 0; }");

/// A list that is printed from the wrong end.
pub const REVERSAL: Rule = Rule::certain("backwards", |code, node| {
    node.only(Role::Loop).filter(|it| it.descendants().any(prints))?;
    let why = message!(
        "The items were collected from the last to the first, so they must be printed the other way round."
    );
    let lists = node
        .descendants()
        .filter(|it| it.is(Role::Name))
        .flat_map(|it| code.variable(it))
        .filter(|it| !node.holds(&it.name.range()));
    let statement = |name: &str, kind: &str| match code.language {
        Language::Python => Some(format!("{name}.reverse()")),
        Language::Java if kind.contains("List") => {
            Some(format!("java.util.Collections.reverse({name});"))
        }
        Language::Cpp if kind.contains("vector") => {
            Some(format!("{name} = decltype({name})({name}.rbegin(), {name}.rend());"))
        }
        _ => None,
    };
    let has_algorithms = ["stdc++.h", "algorithm"].iter().any(|it| code.syntax.text.contains(it));
    let mut edits = Vec::new();
    for list in lists.unique_by(|it| it.text()) {
        let (name, kind) = (list.text(), list.type_name);
        let statement = statement(name, kind).map(|it| {
            if has_algorithms && kind.contains("vector") {
                format!("std::reverse({name}.begin(), {name}.end());")
            } else {
                it
            }
        });
        edits.extend(statement.and_then(|it| before(code, node, &it, why.clone())));
    }
    // A counting loop is turned round.
    if let (Some((counter, "<", end)), Some(step)) =
        (node.field("condition").and_then(Node::sides), node.field("update"))
        && let Some(start) =
            node.first().and_then(|it| it.descendants().filter(|it| it.number() == Some(0)).last())
    {
        let edit = Edit::new(start, format!("{}{}1", end.text(), code.spaced("-")), why);
        let counter = counter.text();
        edits.push(
            edit.and(node.field("condition")?, format!("{counter}{}0", code.spaced(">=")))
                .and(step, format!("{counter}--")),
        );
    }
    Some(edits)
})
.curing(&[Category::Backwards])
.example("for (int i = 0; i < n; i++) cout << path[i];");

/// A list that is kept, and goes on changing.
pub const COPY: Rule = Rule::guess("missing-copy", |code, node| {
    let is_kept = node.part() == "right" && node.parent()?.kind() == "assignment"
        || node.parent()?.parent()?.callee().is_some_and(|it| it.text() == "append");
    code.variable(node.only(Role::Name)?).filter(|it| is_kept && it.rank > 0)?;
    let why = message!(
        "This keeps `{name}` itself, which goes on changing. It must keep a copy.",
        name = shown(node)
    );
    one(Edit::new(node, format!("{}[:]", node.text()), why))
})
.only_in(&[Language::Python])
.example("path = []\npath.append(1)\nbest = path");

/// The place and the value of a statement such as `seen[x][y] = 1`.
fn marking(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let (place, operator, value) = node.only(Role::Action)?.first()?.sides()?;
    (operator == "=" && place.is(Role::Index)).then_some((place, value))
}

/// A mark that a search leaves behind when it comes back.
pub const UNDO: Rule = Rule::guess("missing-undo", |code, node| {
    let (place, value) = marking(node)?;
    let clear =
        ["0", "false", "False"][["1", "true", "True"].iter().position(|it| *it == value.text())?];
    let block = node
        .parent()?
        .only(Role::Block)
        .filter(|it| it.within(Role::Function).is_some() && it.last() != Some(node))?;
    let why = message!(
        "`{place}` stays marked after the search has come back, so other ways cannot use it. Clear it here.",
        place = shown(place)
    );
    let statement = format!(
        "{}{}{clear}{}",
        place.text(),
        code.spaced("="),
        code.spelling.end
    );
    one(appended(code, block, &statement, why)?)
})
.example("void go(int x) { seen[x] = 1; go(x + 1); }");

/// An edge that is recorded in one direction only.
pub const MIRROR: Rule = Rule::guess("one-direction-only", |code, node| {
    let names = node
        .only(Role::Action)
        .filter(|it| it.text().contains('[') && !it.text().contains('\n'))?
        .descendants();
    let names = names
        .filter(|it| it.is(Role::Name) && code.variable(*it).is_some_and(|it| it.rank == 0))
        .collect_vec();
    let (a, b) = names.iter().map(|it| it.text()).unique().collect_tuple()?;
    let (mut mirrored, mut done) = (String::new(), node.range().start);
    for name in &names {
        mirrored += &code.syntax.text[done..name.range().start];
        mirrored += if name.text() == a { b } else { a };
        done = name.range().end;
    }
    mirrored += &code.syntax.text[done..node.range().end];
    let why = message!(
        "This records the link from `{a}` to `{b}` only. It must also be recorded the other way."
    );
    one(before(code, node, &mirrored, why)?.long_shot())
})
.example("int a, b; link[a][b] = 1;");

/// A cell is tested for a mark that nothing then gives it.
pub const MARK: Rule = Rule::guess("missing-mark", |code, node| {
    let (test, body) = (node.only(Role::If)?.field("condition")?, node.field("consequence")?);
    let is_a_jump = body.descendants().any(|it| it.is(Role::Jump));
    let target = if is_a_jump { node.next()? } else { body.only(Role::Block)?.first()? };
    let cells = test
        .descendants()
        .filter(|it| it.is(Role::Index) && it.parent().is_some_and(|it| !it.is(Role::Index)));
    let edit = |cell: Node<'_>| {
        let is_boolean = code
            .variable(cell.descendants().find(|it| it.is(Role::Name))?)?
            .type_name
            .starts_with("bool");
        let value = if is_boolean || code.is_python() { code.spelling.truth[1] } else { "1" };
        let statement = format!("{}{}{value}{}", cell.text(), code.spaced("="), code.spelling.end);
        let why = message!(
            "`{cell}` is tested, but never marked, so the same place is visited again and again.",
            cell = shown(cell)
        );
        Some(before(code, target, &statement, why)?.long_shot())
    };
    Some(cells.flat_map(edit).collect())
})
.example("bool seen[9]; if (!seen[x]) { queue.push(x); }");
