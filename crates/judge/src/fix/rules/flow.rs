//! Edits to which statement runs next.

use super::statements::appended;
use crate::fix::edit::{Edit, one, shown};
use crate::fix::rule::Rule;
use crate::model::{Category, Language};
use crate::syntax::{Node, Role, Spelling};

/// An `if` that needs an `else` before it, or must not have one.
pub const MISSING_ELSE: Rule = Rule::guess("missing-else", |code, node| {
    let keyword = node.only(Role::If)?.operator()?;
    let independent = || {
        message!("This must be tested even when the test before it held, so it takes no `else`.")
    };
    if keyword.text() == "elif" {
        return one(Edit::new(keyword, "if", independent()).long_shot());
    }
    let (parent, text) = (node.parent()?, &code.syntax.text);
    if node.part() == "alternative" || parent.kind() == "else_clause" {
        let (whole, at) =
            (node.within(Role::If)?.range(), text[..node.range().start].rfind("else")?);
        let after = &text[at + "else".len()..whole.end];
        let new = format!("{}{}", &text[whole.start..at], after.trim_start_matches(' '));
        return one(Edit::over(whole, new, independent()).long_shot());
    }
    let before =
        node.previous().filter(|_| parent.is(Role::Block) || code.is_python())?.only(Role::If)?;
    let why = message!(
        "This `if` is tested even when the one before it has just acted. It needs `else`."
    );
    let (range, word) = (before.range().start..node.range().end, code.spelling.before_if);
    let new = format!("{}{word}{}", &text[range.start..node.range().start], node.text());
    let alone = Edit::over(range, new, why.clone());
    // A whole ladder of them, as one edit.
    let ladder: Vec<_> =
        std::iter::successors(Some(node), |it| it.next()?.only(Role::If)).collect();
    let (mut all, mut done) = (String::new(), before.range().start);
    for rung in &ladder {
        all += &format!("{}{word}{}", &text[done..rung.range().start], rung.text());
        done = rung.range().end;
    }
    Some(vec![alone, Edit::over(before.range().start..done, all, why)])
})
.titled(|| message!("Branches that should exclude each other"))
.changing_flow()
.example("void f() { if (on) on = 0; if (!on) on = 1; }");

/// A `;` that is the whole body of a loop or an `if`.
pub const STRAY_SEMICOLON: Rule = Rule::guess("stray-semicolon", |code, node| {
    let owner = node
        .parent()
        .filter(|_| node.text() == ";" && ["body", "consequence"].contains(&node.part()))?;
    let (text, next) = (&code.syntax.text, owner.next()?);
    let why =
        message!("This `;` is the whole body, so what follows runs once, whatever the test says.");
    let new = format!(
        "{}{}",
        &text[owner.range().start..node.range().start],
        &text[node.range().end..next.range().end]
    );
    one(Edit::over(owner.range().start..next.range().end, new, why))
})
.titled(|| message!("A stray semicolon"))
.only_in(&[Language::Cpp, Language::C, Language::Java])
.example("while (n--); sum += n;");

/// A result that is never returned, or an exit code other than 0.
pub const MISSING_RETURN: Rule = Rule::certain("missing-return", |code, node| {
    let function = node.only(Role::Function).or(node.within(Role::Function))?;
    let (name, kind) = (function.function_name()?, function.field("type"));
    let is_void = kind.is_some_and(|kind| kind.text() == "void");
    if node.is(Role::Action) && !is_void && node.first()?.callee()?.text() == name {
        let why = message!("The result of this call is thrown away. It must be returned.");
        return one(Edit::new(node, format!("return {}", node.text()), why).like("call", function));
    }
    if node.is(Role::Return) && name == "main" && node.first()?.text() != "0" {
        let why = message!(
            "What `main` returns is the exit code, and a judge takes anything but 0 for a crash."
        );
        return one(Edit::new(node.first()?, "0", why));
    }
    let body = node.only(Role::Function).filter(|_| code.language.is_c_family())?.field("body")?;
    if is_void && name == "main" {
        let why = message!(
            "`void main` leaves the exit code to chance. It must be `int main`, and end with `return 0`."
        );
        let edit = appended(code, body, "return 0;", why)?.and(kind?, "int");
        let bare =
            body.descendants().filter(|it| it.is(Role::Return) && it.first().is_none()).count();
        return one(edit).filter(|_| bare == 0);
    }
    if is_void || name == "main" || body.last()?.is(Role::Return) {
        return None;
    }
    let why = message!("`{name}` promises a value, so it must end with `return`.");
    let values: &[&str] = if kind?.text() == "bool" { &["false", "true"] } else { &["0", "1"] };
    values.iter().map(|it| appended(code, body, &format!("return {it};"), why.clone())).collect()
})
.titled(|| message!("A missing or wrong return"))
.curing(&[Category::MissingReturn])
.example("bool is_wall(int x) { if (x < 0) return true; }");

/// A `break`, `continue` or `return` that is missing, or is the wrong one.
pub const JUMP: Rule = Rule::guess("missing-break", |code, node| {
    let end = code.spelling.end;
    let ends_in_a_jump =
        |it: Node<'_>| it.last().is_some_and(|it| matches!(it.role(), Role::Jump | Role::Return));
    if node.is(Role::Jump) {
        let goes_on =
            message!("`break` leaves the whole loop. Only this round must end: write `continue`.");
        let ends = message!(
            "`continue` goes on to the next round. The whole loop must end: write `break`."
        );
        let (new, why) =
            if node.text().starts_with("break") { ("continue", goes_on) } else { ("break", ends) };
        return one(Edit::new(node, format!("{new}{end}"), why).like(new, node));
    }
    if node.is(Role::Case) && !ends_in_a_jump(node) {
        let last = node.last().filter(|it| it.is(Role::Action) || it.is(Role::If))?;
        let why = message!("Without `break`, this case runs on into the next.");
        return one(Edit::new(last, format!("{} break;", last.text()), why).like("case", node));
    }
    if node.part() != "consequence"
        || ends_in_a_jump(node)
        || !matches!(node.role(), Role::Block | Role::Action)
    {
        return None;
    }
    let in_void = node
        .within(Role::Function)
        .is_some_and(|it| it.field("type").is_none_or(|it| it.text() == "void"));
    let in_main = code.language != Language::Java
        && node.within(Role::Function).is_some_and(|it| it.text().starts_with("int main"));
    let in_loop = node.within(Role::Loop).is_some();
    let stops = message!("The loop must end here: without `break` it goes on.");
    let skips = message!("This round must end here: without `continue` the rest of it runs too.");
    let leaves = || message!("The function must end here: without `return` it goes on.");
    let jumps = [
        (in_loop, "break", stops),
        (in_loop, "continue", skips),
        (in_void, "return", leaves()),
        (in_main, "return 0", leaves()),
    ];
    let edit = |(_, word, why): (bool, &str, _)| {
        Some(appended(code, node, &format!("{word}{end}"), why)?.long_shot_if(word != "break"))
    };
    Some(jumps.into_iter().filter(|(fits, ..)| *fits).flat_map(edit).collect())
})
.titled(|| message!("A missing or wrong jump"))
.changing_flow()
.example("while (more()) { if (found) { show(); } }");

/// An `else` that also catches a third case, such as a draw.
pub const NARROWER_ELSE: Rule = Rule::guess("else-needs-a-test", |code, node| {
    let owner = node.within(Role::If).filter(|_| node.is(Role::Token) && node.text() == "else")?;
    node.next().filter(|it| {
        !it.is(Role::If) && owner.all_children().any(|it| it == node || Some(it) == node.parent())
    })?;
    let test = owner.field("condition")?.bare();
    let pair = match (test.indexing(), &test.arguments()[..]) {
        (Some((rows, column)), _) => (rows.indexing()?.1, column),
        (_, &[a, b]) => (a, b),
        _ => test.sides().map(|(left, _, right)| (left, right))?,
    };
    let differ = format!("{}{}{}", pair.0.text(), code.spaced("!="), pair.1.text());
    let why = message!(
        "This `else` also catches the case where `{first}` equals `{second}`, in which nothing must happen.",
        first = shown(pair.0),
        second = shown(pair.1)
    );
    let &Spelling { before_if, round_a_test: [open, close], .. } = code.spelling;
    one(Edit::new(node, format!("{before_if}if {open}{differ}{close}"), why))
})
.titled(|| message!("A branch catches too much"))
.example("if (beats[a][b]) first++; else second++;");
