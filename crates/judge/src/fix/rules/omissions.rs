//! A step that the method needs, and that was left out.

use itertools::Itertools;

use super::statements::appended;
use crate::fix::code::Code;
use crate::fix::edit::{Edit, one, shown};
use crate::fix::rule::Rule;
use crate::model::{Category, Language, Message};
use crate::syntax::{Node, Role, Splice, prints, spliced};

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
    let is_once = reads(node) && node.within(Role::Loop).is_none() && code.language.is_c_family();
    let call = node.only(Role::Action).filter(|_| is_once)?.first()?;
    let mut statements = node.parent()?.only(Role::Block)?.children();
    let end = statements.rfind(|it| !it.is(Role::Return)).filter(|it| *it != node)?.range().end;
    let test = format!("{}{}", call.text(), if call.is(Role::Call) { " != EOF" } else { "" });
    let rest = &code.syntax.text[node.range().end..end];
    one(Edit::over(node.range().start..end, format!("while ({test}) {{{rest} }}"), why))
})
.titled(|| message!("Only the first case is read"))
.curing(&[Category::OneCaseOnly])
.example("int main() { cin >> n; solve(n); return 0; }");

/// A list that is printed from the wrong end.
pub const REVERSAL: Rule = Rule::certain("backwards", |code, node| {
    node.only(Role::Loop).filter(|it| it.descendants().any(prints))?;
    let why = message!(
        "The items were collected from the last to the first, so they must be printed the other way round."
    );
    let lists = node.descendants().flat_map(|it| code.variable(it.only(Role::Name)?));
    let has_algorithms = ["stdc++.h", "algorithm"].iter().any(|it| code.syntax.text.contains(it));
    let mut edits = Vec::new();
    for list in lists.filter(|it| !node.holds(&it.name.range())).unique_by(|it| it.text()) {
        let (name, is) = (list.text(), |kind| list.type_name.contains(kind));
        let statement = match code.language {
            Language::Python => format!("{name}.reverse()"),
            Language::Java if is("List") => format!("java.util.Collections.reverse({name});"),
            _ if !is("vector") => continue,
            _ if has_algorithms => format!("std::reverse({name}.begin(), {name}.end());"),
            _ => format!("{name} = decltype({name})({name}.rbegin(), {name}.rend());"),
        };
        edits.extend(before(code, node, &statement, why.clone()));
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
.titled(|| message!("Printed backwards"))
.curing(&[Category::Backwards])
.example("for (int i = 0; i < n; i++) cout << path[i];");

/// A list that is kept, and goes on changing.
pub const COPY: Rule = Rule::guess("missing-copy", |code, node| {
    let is_kept = node.part() == "right" && node.parent()?.kind() == "assignment"
        || node.is_passed_to("append");
    code.variable(node.only(Role::Name)?).filter(|it| is_kept && it.rank > 0)?;
    let why = message!(
        "This keeps `{name}` itself, which goes on changing. It must keep a copy.",
        name = shown(node)
    );
    one(Edit::new(node, format!("{}[:]", node.text()), why))
})
.titled(|| message!("A list is shared, not copied"))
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
.titled(|| message!("A mark is not undone"))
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
    let other = |it: &Node<'_>| Splice {
        range: it.range(),
        text: if it.text() == a { b } else { a }.into(),
    };
    let mirrored = spliced(&code.syntax.text, node.range(), &names.iter().map(other).collect_vec());
    let why = message!(
        "This records the link from `{a}` to `{b}` only. It must also be recorded the other way."
    );
    one(before(code, node, &mirrored, why)?.long_shot())
})
.titled(|| message!("An edge in one direction only"))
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
            "`{cell}` is tested, and must be marked here, or the same place passes the test again.",
            cell = shown(cell)
        );
        Some(before(code, target, &statement, why)?.long_shot())
    };
    Some(cells.flat_map(edit).collect())
})
.titled(|| message!("A visit is not marked"))
.example("bool seen[9]; if (!seen[x]) { queue.push(x); }");
