//! Edits to calls of the library.

use super::statements::without;
use crate::fix::edit::{Edit, one, shown};
use crate::fix::rule::Rule;
use crate::model::{Category, Language};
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

/// A function of the library taken for another.
pub const ANOTHER_FUNCTION: Rule = Rule::guess("wrong-function", |code, node| {
    let old = node.text();
    if code.is_python()
        && node.calls("pop")
        && node.arguments().is_empty()
    {
        let why =
            message!("`pop()` takes the newest item. A queue must give the oldest: `pop(0)`.");
        return one(Edit::new(node.field("arguments")?, "(0)", why));
    }
    if code.is_python() && node.calls("print") {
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
        let why = message!("`{old}` is the wrong function here: this needs `{new}`.");
        Edit::new(node, *new, why).like(format!("{old} {new}"), node).long_shot_if(old == "int")
    };
    Some(others.iter().filter(exists).map(edit).collect())
})
.titled(|| message!("The wrong function"))
.example("poured = max(a, room);");

/// `scanf` given a value where it needs an address.
pub const AMPERSAND: Rule = Rule::certain("scanf-without-ampersand", |code, node| {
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
    let after_the_format = node.arguments().into_iter().skip_while(|it| !it.is(Role::Text)).skip(1);
    Some(after_the_format.flat_map(edit).collect())
})
.titled(|| message!("scanf gets no address"))
.only_in(&[Language::Cpp, Language::C])
.curing(&[Category::MissingAmpersand])
.example(r#"scanf("%d %d", &n, m);"#);

/// A loop that takes the EOF of `scanf` for success.
pub const END_OF_INPUT: Rule = Rule::certain("end-of-input", |code, node| {
    node.callee().filter(|it| it.text() == "scanf")?;
    let why = message!(
        "At the end of the input `scanf` gives EOF, which is -1 and counts as true. The loop must test for it."
    );
    let is_tested = node.part() == "condition"
        || node.parent()?.part() == "condition" && node.parent()?.is(Role::Brackets);
    one(Edit::new(node, format!("{}{}EOF", node.text(), code.spaced("!=")), why))
        .filter(|_| is_tested)
})
.titled(|| message!("The end of the input is missed"))
.only_in(&[Language::Cpp, Language::C])
.curing(&[Category::EndOfInput])
.example(r#"while (scanf("%d", &n)) solve(n);"#);

/// A file opened where the judge gives none, or under another name than the judge's.
pub const FILES: Rule = Rule::certain("file-name", |code, node| {
    if code.clues.file_io.is_standard() {
        node.only(Role::Action)?.first()?.callee().filter(|it| it.text() == "freopen")?;
        let why = message!(
            "This judge gives the input on standard input and reads standard output, so no file must be opened."
        );
        return one(without(code, node, why)?.like("freopen", node));
    }
    let call = node.only(Role::Text).filter(|it| it.text().contains('.'))?.parent()?.only(Role::Arguments)?;
    let edit = |name: &String| {
        let why = message!("The file must be called exactly `{name}`.");
        Edit::new(node, format!("\"{name}\""), why)
    };
    (call.first() == Some(node)).then(|| code.clues.file_io.names().map(edit).collect())
})
.titled(|| message!("The wrong file"))
.curing(&[Category::WrongFiles])
.example(r#"freopen("in.txt", "r", stdin);"#);

/// Recursion deeper than Python allows unless it is told to.
pub const RECURSION_LIMIT: Rule = Rule::certain("recursion-limit", |code, node| {
    let function = node.only(Role::Function).filter(|it| it.before().is_empty())?;
    let name = function.field("name")?.text();
    function.descendants().flat_map(Node::callee).find(|it| it.text() == name)?;
    let why = message!(
        "Python stops at 1000 nested calls unless it is told otherwise, and `{name}` goes deeper."
    );
    let (at, end) = (function.range().start, line_end(&code.syntax.text));
    one(Edit::over(at..at, format!("import sys{end}sys.setrecursionlimit(20000){end}"), why))
})
.titled(|| message!("Recursion too deep for Python"))
.only_in(&[Language::Python])
.curing(&[Category::StackOverflow])
.example("def go(n):\n    return go(n - 1) if n else 0");

/// `memset` given a number of items where it counts bytes.
pub const MEMSET_SIZE: Rule = Rule::guess("partly-cleared", |_, node| {
    node.callee().filter(|it| it.text() == "memset")?;
    let &[array, _, size] = &node.arguments()[..] else { return None };
    let why = message!(
        "`memset` counts bytes, not items, so this clears only a part of `{name}`.",
        name = shown(array)
    );
    one(Edit::new(size, format!("sizeof {}", array.text()), why).like("sizeof", node))
})
.titled(|| message!("An array is only partly cleared"))
.only_in(&[Language::Cpp, Language::C])
.example("memset(seen, 0, 25);");

/// Numbers that are read and kept as text. [`TEXT_FOR_NUMBER`] converts one where it is used instead.
pub const MISSING_INT: Rule = Rule::guess("missing-int", |code, node| {
    let (names, "=", value) = node.sides()? else { return None };
    let read = value.text();
    pattern!(READ = r"^(input|(sys\.)?stdin\.read(line)?)\(.*\)$");
    value.callee().filter(|_| READ.is_match(read))?;
    let text = match value.calls("split") {
        true if names.kind().contains("pattern") => format!("map(int, {read})"),
        true => format!("list(map(int, {read}))"),
        false => format!("int({read})"),
    };
    let why = message!(
        "`input()` gives text, even when it reads digits, and `'1' + '2'` is `'12'`. `int` turns the text into a number."
    );
    // Both sides of `a + b` must change at once, while a word that is read beside them stays text.
    let sum = code.syntax.mentions(names.text()).find_map(|it| {
        it.ancestors().take_while(|outer| outer.is(Role::Binary)).last()
    });
    one(Edit::new(value, text, why).like("int", sum.unwrap_or(value)))
})
.titled(|| message!("Numbers kept as text"))
.curing(&[Category::WrongType])
.only_in(&[Language::Python])
.example("a = input()\nb = input()\nprint(a + b)");

/// Text from the input that is compared with a number, or stored as one.
pub const TEXT_FOR_NUMBER: Rule = Rule::guess("text-for-number", |_, node| {
    let parent = node.parent().filter(|_| matches!(node.role(), Role::Name | Role::Index))?;
    let is_compared = parent.kind() == "comparison_operator";
    let is_stored = node.is_passed_to("append");
    let why = message!(
        "`{value}` is still text, as it was read, and text is never equal to a number.",
        value = shown(node)
    );
    let edit = Edit::new(node, format!("int({})", node.text()), why).like("int", node);
    let edit = edit.claiming(|seen| seen.old_uses(|value| value.starts_with(['\'', '"'])));
    one(edit.long_shot_if(!is_stored)).filter(|_| is_compared || is_stored)
})
.titled(|| message!("Text used as a number"))
.only_in(&[Language::Python])
.example("for cell in input().split():\n    row.append(cell)");
