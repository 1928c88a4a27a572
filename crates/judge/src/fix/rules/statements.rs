//! Statements removed, added or moved.

use super::text::words;
use crate::fix::code::Code;
use crate::fix::edit::{Edit, one, shown};
use crate::fix::rule::Rule;
use crate::model::{Category, Message};
use crate::syntax::{Node, Role, prints};

/// Adds `statement` at the end of a block, or of a single statement that stands for one.
pub fn appended(code: &Code<'_>, body: Node<'_>, statement: &str, why: Message) -> Option<Edit> {
    let Some(block) = body.only(Role::Block) else {
        return Some(Edit::new(body, format!("{{ {} {statement} }}", body.text()), why));
    };
    let (last, text) = (block.last()?, &code.syntax.text);
    let gap = code.gap_at(block.first()?);
    let (before, after) =
        (&text[block.range().start..last.range().end], &text[last.range().end..block.range().end]);
    if !after.contains('\n') {
        return Some(Edit::new(block, format!("{before}{gap}{statement}{after}"), why));
    }
    // A splice can add lines only within one line. The brace is written again, so that the edit is
    // one of the whole block, and not of a loop or an `if` that ends there.
    let (end, brace) = (last.range().end, block.all_children().next_back()?);
    let added = format!("{}{gap}{statement}", text.get(end - 1..end)?);
    Some(Edit::over(end - 1..end, added, why).and(brace, brace.text()))
}

/// Takes a statement out, leaving what its place needs.
pub fn without(code: &Code<'_>, statement: Node<'_>, why: Message) -> Option<Edit> {
    let parent = statement.parent()?;
    let stand_in = match code.is_python() {
        true if parent.children().count() == 1 || !statement.before().trim().is_empty() => "pass",
        false if !matches!(parent.role(), Role::Block | Role::Case) => "{}",
        _ => "",
    };
    Some(Edit::new(statement, stand_in, why))
}

/// A prompt, or a line of debugging.
pub const PRINT_REMOVED: Rule = Rule::certain("extra-print", |code, node| {
    let why = message!(
        "This prints something that is no part of the answer, and the judge reads all that is printed."
    );
    if node.calls("input") {
        let why =
            message!("`input` prints its prompt, and the judge reads that as part of the answer.");
        return one(Edit::new(*node.arguments().first()?, "", why).like("prompt", node));
    }
    let call = node.only(Role::Action)?.first().filter(|it| prints(*it))?;
    let edit = without(code, node, why)?;
    // All the prints whose words no answer has are tried together.
    let words = call
        .descendants()
        .filter(|it| it.is(Role::Text))
        .flat_map(|it| words(it.text()));
    let is_foreign = |word: &str| code.clues.lines.iter().all(|line| !line.contains(word));
    let has_only_words = call.descendants().all(|it| code.variable(it).is_none());
    let change = if has_only_words { "words" } else { "values" };
    // A bare value may as well be a part of the answer that is printed in the wrong case.
    one(match words.into_iter().any(is_foreign) {
        true => edit.like(change, call),
        false => edit.guess_if(!has_only_words),
    })
})
.titled(|| message!("Other text in the output"))
.curing(&[Category::ExtraOutput])
.example(r#"int main() { printf("n = "); scanf("%d", &n); }"#);

/// A statement or an operand too many.
pub const REMOVED: Rule = Rule::guess("extra-step", |code, node| {
    if let Some((left, operator, right)) = node.only(Role::Binary).and_then(Node::sides) {
        let edit = |kept: Node<'_>, dropped: Node<'_>| {
            let why = message!(
                "`{part}` does not belong here: the rest is right without it.",
                part = shown(dropped)
            );
            Edit::new(node, kept.text(), why).like(dropped.text(), node).long_shot()
        };
        let may_lose_either = ["+", "&&", "||", "and", "or"].contains(&operator);
        let may_lose_right = may_lose_either || ["-", "%", "*"].contains(&operator);
        let edits =
            [may_lose_right.then(|| edit(left, right)), may_lose_either.then(|| edit(right, left))];
        return Some(edits.into_iter().flatten().collect());
    }
    if let ("field_access" | "field_expression" | "attribute", Some(object)) =
        (node.kind(), node.first())
        && node.parent()?.is(Role::Binary)
    {
        let why = message!(
            "This must look at `{object}` itself, and not at a part of it.",
            object = shown(object)
        );
        return one(Edit::new(node, object.text(), why).long_shot());
    }
    let is_small = node.text().lines().count() <= 2
        && matches!(node.role(), Role::Action | Role::Jump | Role::Return | Role::If);
    let why = message!("This step does not belong here: the rest is right without it.");
    let edit = without(code, node, why)
        .filter(|_| is_small && node.kind() != "elif_clause" && node.part() != "alternative")?;
    one(edit.like(node.text(), node).long_shot())
})
.titled(|| message!("A step too many"))
.changing_flow()
.example("void f() { count = count + 1; }");

/// Rows that are printed with no line break between them.
pub const LINE_BREAK: Rule = Rule::certain("missing-line-break", |code, node| {
    let body = node
        .only(Role::Loop)?
        .field("body")
        .filter(|it| it.descendants().any(|it| it.is(Role::Loop) || it.is(Role::Call)))?;
    let uses_printf = code.language.is_c_family() && code.syntax.text.contains("printf");
    let print = if uses_printf { r#"printf("\n")"# } else { code.spelling.line_break };
    let why = message!("A line break must be printed here, at the end of each round.");
    one(appended(code, body, &format!("{print}{}", code.spelling.end), why)?)
})
.titled(|| message!("A missing line break"))
.example("while (rows--) { for (int x : row) cout << x; }");

/// What the statement `first` assigns to, if `second` reads it.
fn overwritten<'a>(first: Node<'a>, second: Node<'a>) -> Option<Node<'a>> {
    let (target, ..) = first.first()?.only(Role::Assignment)?.sides()?;
    let is_only_set = |it: Node<'_>| {
        it.parent().and_then(Node::sides).is_some_and(|(left, sign, _)| left == it && sign == "=")
    };
    second.descendants().any(|it| it.text() == target.text() && !is_only_set(it)).then_some(target)
}

/// A statement on the wrong side of its neighbour, or of the end of a block.
pub const MOVED: Rule = Rule::guess("misplaced-statement", |code, node| {
    let text = &code.syntax.text;
    let is_simple = |it: &Node<'_>| {
        matches!(it.role(), Role::Action | Role::Jump | Role::Return | Role::If)
            && !it.text().contains('\n')
    };
    let next = node
        .next()
        .filter(is_simple)
        .filter(|_| node.parent().is_some_and(|it| it.is(Role::Block) || it.parent().is_none()));
    if is_simple(&node) && !node.is(Role::If) {
        let (next, between) = (next?, &text[node.range().end..next?.range().start]);
        let why = match overwritten(node, next) {
            Some(name) => message!(
                "These two steps are in the wrong order: the first changes `{name}` before the second has used it.",
                name = shown(name)
            ),
            None => message!("These two steps are in the wrong order."),
        };
        let new = format!("{}{between}{}", next.text(), node.text());
        return one(Edit::over(node.range().start..next.range().end, new, why)
            .like("order", node)
            .long_shot());
    }
    let body = node
        .field("body")
        .or(node.field("consequence"))
        .filter(|_| matches!(node.role(), Role::Loop | Role::If));
    let body = body.filter(|it| it.range().end == node.range().end)?;
    let inside = || {
        message!(
            "This belongs inside the `if` or the loop above it. Where it is, it runs once, whatever that does."
        )
    };
    let outside = || match node.is(Role::Loop) {
        true => message!("This belongs after the loop, not inside it."),
        false => message!("This belongs after the `if`, not inside it."),
    };
    let last = body
        .only(Role::Block)
        .filter(|it| it.children().count() > 1)
        .and_then(Node::last)
        .filter(is_simple);
    let mut edits = Vec::new();
    if code.is_python() {
        let indent = |it: Node<'_>| it.range().start - it.before().len()..it.range().start;
        let inner = body.first().map(Node::before).filter(|it| it.trim().is_empty())?;
        edits.extend(next.map(|next| Edit::over(indent(next), inner, inside())));
        edits.extend(last.map(|last| Edit::over(indent(last), node.before(), outside())));
    } else {
        let (start, end) = (node.range().start, node.range().end);
        edits.extend(next.map(|next| {
            let (head, rest) = (&text[start..body.range().start], &text[end..next.range().end]);
            let open = body.text().strip_suffix('}').filter(|_| body.is(Role::Block));
            let open = open.map_or_else(|| format!("{{ {}", body.text()), str::to_owned);
            Edit::over(start..next.range().end, format!("{head}{open}{rest} }}"), inside())
        }));
        edits.extend(last.map(|last| {
            let (head, tail) = (&text[start..last.range().start], &text[last.range().end..end]);
            Edit::new(node, format!("{head}{tail} {}", last.text()), outside())
        }));
    }
    Some(edits.into_iter().map(Edit::long_shot).collect())
})
.titled(|| message!("A statement in the wrong place"))
.changing_flow()
.example("void pour() { a = 0; b += a; }");
