//! Statements removed, added or moved.

use super::{one, shown};
use crate::fix::code::Code;
use crate::fix::edit::Edit;
use crate::model::{Language, Message};
use crate::syntax::{Node, Role, line_end, prints};

/// Adds `statement` at the end of a block, or of a single statement that stands for one.
pub fn appended(code: &Code<'_>, body: Node<'_>, statement: &str, why: Message) -> Option<Edit> {
    let Some(block) = body.only(Role::Block) else {
        return Some(Edit::new(body, format!("{{ {} {statement} }}", body.text()), why));
    };
    let (last, text) = (block.last()?, &code.syntax.text);
    let first = block.first()?.before();
    let gap = match first.trim().is_empty() {
        true => format!("{}{first}", line_end(text)),
        false if code.is_python() => "; ".to_owned(),
        false => " ".to_owned(),
    };
    // Only the last line is given more lines, and a splice may add them only there.
    let (before, after) =
        (&text[block.range().start..last.range().end], &text[last.range().end..block.range().end]);
    Some(match after.contains('\n') {
        true => Edit::over(
            last.range().end - 1..last.range().end,
            format!("{}{gap}{statement}", &before[before.len() - 1..]),
            why,
        ),
        false => Edit::new(block, format!("{before}{gap}{statement}{after}"), why),
    })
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

pub fn print_removed(code: &Code<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
    let why = message!(
        "This prints something that is no part of the answer, and the judge reads all that is printed."
    );
    if node.callee().is_some_and(|it| it.text() == "input") {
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
        .flat_map(|it| super::text::words(it.text()));
    let is_foreign = |word: &str| code.clues.lines.iter().all(|line| !line.contains(word));
    let has_only_words = call.descendants().all(|it| code.variable(it).is_none());
    let change = if has_only_words { "words" } else { "values" };
    one(if words.into_iter().any(is_foreign) { edit.like(change, call) } else { edit })
}

pub fn removed(code: &Code<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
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
            "This looks one step ahead. It must look at `{object}` itself.",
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
}

pub fn line_break(code: &Code<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
    let body = node
        .only(Role::Loop)?
        .field("body")
        .filter(|it| it.descendants().any(|it| it.is(Role::Loop) || it.is(Role::Call)))?;
    let statement = match code.language {
        Language::Python => "print()",
        Language::Java => "System.out.println();",
        _ if code.syntax.text.contains("printf") => "printf(\"\\n\");",
        _ => "std::cout << \"\\n\";",
    };
    one(appended(
        code,
        body,
        statement,
        message!("A line break must be printed here, at the end of each round."),
    )?)
}

pub fn moved(code: &Code<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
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
        let why = message!(
            "These two steps are in the wrong order: the first spoils what the second needs."
        );
        let (next, between) = (next?, &text[node.range().end..next?.range().start]);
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
    let outside = || {
        message!("This belongs after the `if` or the loop that it is in, and must run just once.")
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
}
