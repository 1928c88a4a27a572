//! Edits to calls of the library.

use super::statements::without;
use super::{one, shown};
use crate::fix::code::Code;
use crate::fix::edit::Edit;
use crate::syntax::{Node, Role, line_end};

/// Functions that are taken for one another.
const LOOKALIKES: [&[&str]; 11] = [
    &["floor", "int", "round", "ceil"],
    &["min", "max"],
    &["front", "back"],
    &["print", "println"],
    &["ljust", "rjust"],
    &["pop", "popleft"],
    &["poll", "pollLast", "peek"],
    &["next", "nextLine"],
    &["compareTo", "compareToIgnoreCase"],
    &["strcmp", "strcasecmp"],
    &["left", "right"],
];

pub fn another_function(code: &Code<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
    let old = node.text();
    if code.is_python()
        && node.callee().is_some_and(|it| it.text() == "pop")
        && node.arguments().is_empty()
    {
        let why =
            message!("`pop()` takes the newest item. A queue must give the oldest: `pop(0)`.");
        return one(Edit::new(node.field("arguments")?, "(0)", why));
    }
    if code.is_python() && node.callee().is_some_and(|it| it.text() == "print") {
        let list =
            *node.arguments().first().filter(|it| matches!(it.role(), Role::Name | Role::Index))?;
        let why = message!(
            "Printing a list shows its brackets and commas. With `*`, its items are printed with spaces."
        );
        return one(Edit::new(list, format!("*{}", list.text()), why).long_shot());
    }
    if let Some(name) =
        node.callee().filter(|it| ["abs", "lower", "toLowerCase", "round"].contains(&it.text()))
    {
        let object =
            node.field("object").or(node.field("function").and_then(|it| it.field("object")));
        let kept = node.arguments().first().copied().or(object)?;
        let why = message!(
            "`{name}` does not belong here: the rest is right without it.",
            name = shown(name)
        );
        let text = if kept.is(Role::Binary) {
            format!("({})", kept.text())
        } else {
            kept.text().to_owned()
        };
        return one(Edit::new(node, text, why).like("unwrap", node).long_shot());
    }
    let is_library =
        matches!(node.role(), Role::Name | Role::Member) && code.variable(node).is_none();
    let others = LOOKALIKES.iter().find(|all| all.contains(&old) && is_library)?;
    let exists = |new: &&&str| match **new {
        "int" => code.is_python(),
        "println" | "print" => !code.is_python(),
        _ => old != "int" || **new == "round",
    };
    let edit = |new: &&str| {
        let why = message!("`{old}` is the wrong function here: this needs `{new}`.", old, new);
        Edit::new(node, *new, why).like(format!("{old} {new}"), node).long_shot_if(old == "int")
    };
    Some(others.iter().filter(exists).map(edit).collect())
}

pub fn ampersand(code: &Code<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
    node.callee().filter(|it| it.text().ends_with("scanf"))?;
    let edit = |argument: Node<'_>| {
        let is_array =
            argument.is(Role::Name) && code.variable(argument).is_some_and(|it| it.rank > 0);
        let why = message!(
            "`scanf` must be told where to store the value: `&{name}`, not `{name}`.",
            name = shown(argument)
        );
        (!is_array && !argument.text().starts_with('&'))
            .then(|| Edit::new(argument, format!("&{}", argument.text()), why).like("&", node))
    };
    Some(
        node.arguments()
            .into_iter()
            .skip_while(|it| !it.is(Role::Text))
            .skip(1)
            .flat_map(edit)
            .collect(),
    )
}

pub fn end_of_input(code: &Code<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
    node.callee().filter(|it| it.text() == "scanf")?;
    let why = message!(
        "At the end of the input `scanf` gives EOF, which is -1 and counts as true. The loop must test for it."
    );
    let is_tested = node.part() == "condition"
        || node.parent()?.part() == "condition" && node.parent()?.is(Role::Brackets);
    one(Edit::new(node, format!("{}{}EOF", node.text(), code.spaced("!=")), why))
        .filter(|_| is_tested)
}

pub fn files(code: &Code<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
    let Some(stem) = &code.clues.file_io else {
        node.only(Role::Action)?.first()?.callee().filter(|it| it.text() == "freopen")?;
        let why = message!(
            "This judge gives the input on standard input and reads standard output, so no file must be opened."
        );
        return one(without(code, node, why)?.like("freopen", node));
    };
    let call = node
        .only(Role::Text)
        .filter(|it| it.text().contains('.'))?
        .parent()
        .filter(|it| it.is(Role::Arguments))?;
    let edit = |ending: &str| {
        let name = format!("{stem}.{ending}");
        Edit::new(
            node,
            format!("\"{name}\""),
            message!("The file must be called exactly `{name}`.", name),
        )
    };
    (call.first() == Some(node)).then(|| vec![edit("in"), edit("out")])
}

pub fn recursion_limit(code: &Code<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
    let function =
        node.only(Role::Function).filter(|it| code.is_python() && it.before().is_empty())?;
    let name = function.field("name")?.text();
    function.descendants().flat_map(Node::callee).find(|it| it.text() == name)?;
    let why = message!(
        "Python stops at 1000 nested calls unless it is told otherwise, and `{name}` goes deeper.",
        name
    );
    let (at, end) = (function.range().start, line_end(&code.syntax.text));
    one(Edit::over(at..at, format!("import sys{end}sys.setrecursionlimit(20000){end}"), why))
}

pub fn memset_size(_: &Code<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
    node.callee().filter(|it| it.text() == "memset")?;
    let &[array, _, size] = &node.arguments()[..] else { return None };
    let why = message!(
        "`memset` counts bytes, not items, so this clears only a part of `{name}`.",
        name = shown(array)
    );
    one(Edit::new(size, format!("sizeof {}", array.text()), why).like("sizeof", node))
}

pub fn conversion(code: &Code<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
    let parent = node
        .parent()
        .filter(|_| code.is_python() && matches!(node.role(), Role::Name | Role::Index))?;
    let is_compared = parent.kind() == "comparison_operator";
    let is_stored = parent.parent()?.callee().is_some_and(|it| it.text() == "append");
    let why = message!(
        "`{value}` is still text, as it was read, and text is never equal to a number.",
        value = shown(node)
    );
    let edit = Edit::new(node, format!("int({})", node.text()), why).like("int", node);
    one(edit.long_shot_if(!is_stored)).filter(|_| is_compared || is_stored)
}
