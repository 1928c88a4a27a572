//! Edits to the tests in a condition.

use crate::fix::edit::{Edit, one, shown};
use crate::fix::rule::Rule;
use crate::model::Language;
use crate::syntax::{Node, Role, Spelling};

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];

/// An operator, and the operands on either side of it. Python may chain several in one expression.
fn compared(token: Node<'_>) -> Option<(Node<'_>, Node<'_>, Node<'_>)> {
    let whole = token.only(Role::Token)?.parent()?.only(Role::Binary)?;
    COMPARISONS.contains(&token.text()).then_some((whole, token.previous()?, token.next()?))
}

/// `<` for `<=`, and the like.
pub const BOUNDARY: Rule = Rule::guess("boundary", |_, token| {
    let (whole, left, right) = compared(token)?;
    let (left, right) = (shown(left), shown(right));
    let too_few = message!(
        "The boundary is off by one: this must also happen when `{left}` equals `{right}`."
    );
    let too_many = message!(
        "The boundary is off by one: this must not happen when `{left}` equals `{right}`."
    );
    let (new, why) = match token.text() {
        old @ ("<" | ">") => (format!("{old}="), too_few),
        old @ ("<=" | ">=") => (old[..1].to_owned(), too_many),
        _ => return None,
    };
    one(Edit::new(token, &new, why).like(new, whole))
})
.titled(|| message!("A boundary off by one"))
.testing_a_reference()
.example("for (k = 1; k < n; k++) sum += k;");

/// A comparison that picks the wrong cases.
pub const COMPARISON: Rule = Rule::guess("comparison", |_, token| {
    let (whole, left, right) = compared(token)?;
    // Which of two signs or words has the greater code is an accident.
    let is_a_symbol = |it: Node<'_>| matches!(it.role(), Role::Character | Role::Text);
    let has_no_order =
        ["==", "!="].contains(&token.text()) && (is_a_symbol(left) || is_a_symbol(right));
    // A loop that counts up while its counter is above a bound has been switched off.
    let step = whole
        .parent()
        .and_then(|it| it.field("update"))
        .filter(|it| it.first().is_some_and(|it| it.text() == left.text()));
    let against =
        step.and_then(Node::operator).map(|it| if it.text().starts_with('+') { '>' } else { '<' });
    let (old, left, right) = (token.text(), shown(left), shown(right));
    let (opposite, others): (&str, &[&str]) = match old {
        "<" => (">", &[">=", "==", "!="]),
        ">" => ("<", &["<=", "==", "!="]),
        "<=" => (">=", &[">", "=="]),
        ">=" => ("<=", &["<", "=="]),
        "==" => ("!=", &[">=", "<=", ">", "<"]),
        _ => ("==", &[">", "<"]),
    };
    let edit = |new: &str| {
        let why = match new == opposite {
            true => message!(
                "The test is the wrong way round: it must hold when `{left} {new} {right}`."
            ),
            false => message!(
                "The test picks the wrong cases: it must hold exactly when `{left} {new} {right}`."
            ),
        };
        Edit::new(token, new, why).like(format!("{old} {new}"), whole).long_shot_if(new != opposite)
    };
    let all = [opposite].into_iter().chain(others.iter().copied().filter(|_| !has_no_order));
    Some(all.filter(|new| against.is_none_or(|sign| !new.starts_with(sign))).map(edit).collect())
})
.titled(|| message!("The wrong comparison"))
.testing_a_reference()
.example("if (a <= b) swap(a, b);");

/// "And" for "or" or the other way round, and a test that is negated.
pub const LOGIC: Rule = Rule::guess("and-or", |code, node| {
    let inverted =
        || message!("The test is the wrong way round: this must happen in the other case.");
    if node.is(Role::Unary) && ["!", "not"].contains(&node.operator()?.text()) {
        return one(Edit::new(node, node.last()?.text(), inverted()));
    }
    if node.part() == "condition"
        && matches!(node.bare().role(), Role::Name | Role::Index | Role::Call)
    {
        let not = code.spelling.not;
        return one(Edit::new(node.bare(), format!("{not}{}", node.bare().text()), inverted()));
    }
    let (_, old, _) = node.only(Role::Binary)?.sides()?;
    let &Spelling { and, or, .. } = code.spelling;
    let (new, why) = match old {
        "&&" | "and" => {
            (or, message!("One of these tests is enough: they need \"or\", not \"and\"."))
        }
        "||" | "or" => {
            (and, message!("Both of these tests must hold: they need \"and\", not \"or\"."))
        }
        _ => return None,
    };
    one(Edit::new(node.operator()?, new, why).like(new, node))
})
.titled(|| message!("A test with the wrong logic"))
.testing_a_reference()
.example("if (x < 0 && !open) return;");

/// `=` for `==` or the other way round, and `==` on Java's strings.
pub const EQUALS: Rule = Rule::guess("assignment-for-comparison", |code, node| {
    let (left, operator, right) = node.sides()?;
    let is_tested = || {
        let outer =
            node.ancestors().take_while(|it| matches!(it.role(), Role::Brackets | Role::Binary));
        outer.last().unwrap_or(node).part() == "condition"
    };
    let is_text = |side: Node<'_>| {
        side.is(Role::Text) || code.variable(side).is_some_and(|it| it.type_name == "String")
    };
    match operator {
        "=" if is_tested() => {
            let why = message!(
                "`=` assigns, and changes `{left}`. To compare, write `==`.",
                left = shown(left)
            );
            one(Edit::new(node.operator()?, "==", why).like("==", node))
        }
        "==" if node.parent()?.is(Role::Action) => {
            let why = message!(
                "`==` only compares, and leaves `{left}` as it was. To assign, write `=`.",
                left = shown(left)
            );
            one(Edit::new(node.operator()?, "=", why).like("=", node))
        }
        "==" | "!=" if code.language == Language::Java && (is_text(left) || is_text(right)) => {
            let why = message!(
                "In Java, `==` asks whether two strings are one object. `equals` compares their text."
            );
            let not = if operator == "!=" { "!" } else { "" };
            one(Edit::new(node, format!("{not}{}.equals({})", left.text(), right.text()), why)
                .like("equals", node))
        }
        _ => None,
    }
})
.titled(|| message!("Assignment and comparison mixed up"))
.example("if (n = 0) found == true;");

/// The tests of `a && b && c`, if `node` is the whole of such a chain.
fn chain(node: Node<'_>) -> Option<Vec<Node<'_>>> {
    let (_, operator, _) =
        node.sides().filter(|(_, it, _)| ["&&", "||", "and", "or"].contains(it))?;
    let continues = |it: Node<'_>| it.sides().is_some_and(|(_, other, _)| other == operator);
    let (mut tests, mut rest) = (Vec::new(), node);
    while continues(rest) {
        tests.insert(0, rest.last()?);
        rest = rest.first()?;
    }
    tests.insert(0, rest);
    (!continues(node.parent()?)).then_some(tests)
}

/// An index that is used before the test that guards it.
pub const ORDER: Rule = Rule::guess("order-of-tests", |_, node| {
    let tests = chain(node).filter(|tests| tests.iter().all(|test| !test.text().contains('\n')))?;
    let has_index = |test: &&Node<'_>| test.descendants().any(|it| it.is(Role::Index));
    let (indexing, plain): (Vec<Node<'_>>, Vec<Node<'_>>) = tests.iter().partition(has_index);
    let why = message!(
        "Tests run from left to right, so `{test}` uses its index before that has been checked. It must come last.",
        test = shown(*indexing.first()?)
    );
    let mut moves = tests.iter().zip(plain.iter().chain(&indexing));
    let (place, test) = moves.next()?;
    let first = Edit::new(*place, test.text(), why);
    one(moves.fold(first, |edit, (place, test)| edit.and(*place, test.text())).like("order", node))
})
.titled(|| message!("An index is used before its test"))
.example("if (!wall[x] && x >= 0) go(x);");

/// An index that is never checked against its array.
pub const GUARD: Rule = Rule::guess("missing-bounds-test", |code, node| {
    let test = node.only(Role::If)?.field("condition")?.bare();
    let is_either = test.sides().is_some_and(|(_, it, _)| ["||", "or"].contains(&it));
    let and = code.spaced(code.spelling.and);
    let mut edits = Vec::new();
    let indexings = || test.descendants().flat_map(Node::indexing).filter(|_| !is_either);
    let why = |index: String, operator| match code.is_python() && operator == ">=" {
        true => message!(
            "In Python a negative index is no error: it counts from the end. So `{index}` must be checked before it is used."
        ),
        false => message!("`{index}` can be out of range, and must be checked before it is used."),
    };
    for (_, index) in indexings().filter(|(_, it)| !it.is(Role::Number)) {
        let bounds =
            [(">=", "0")].into_iter().chain(code.sizes(node).into_iter().map(|size| ("<", size)));
        for (operator, bound) in bounds {
            let text =
                format!("{}{}{bound}{and}{}", index.text(), code.spaced(operator), test.text());
            edits.push(Edit::new(test, text, why(shown(index), operator)).long_shot());
        }
    }
    // A grid's row and column are forgotten together.
    if let Some((rows, column)) = indexings().next()
        && let Some((_, row)) = rows.indexing()
    {
        let why = why(format!("{}, {}", shown(row), shown(column)), ">=");
        let [row, column] =
            [row, column].map(|index| format!("{}{}0{and}", index.text(), code.spaced(">=")));
        edits.push(Edit::new(test, format!("{row}{column}{}", test.text()), why));
    }
    Some(edits)
})
.titled(|| message!("An index is never checked"))
.example("int n; if (cell[x] == '*') mines++;");
