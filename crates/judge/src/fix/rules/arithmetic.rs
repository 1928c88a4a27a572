//! Edits to numbers and sums.

use itertools::Itertools;

use crate::fix::code::Code;
use crate::fix::edit::{Edit, one, shown, shown_text};
use crate::fix::rule::Rule;
use crate::model::{Category, Language};
use crate::syntax::{Node, Role, is_in_a_size, mistaken_power};

/// Whether ` + 1` can follow it without brackets.
fn is_a_sum(node: Node<'_>) -> bool {
    match node.sides() {
        Some((_, operator, _)) => ["+", "-", "*", "/", "//", "%"].contains(&operator),
        None => {
            matches!(node.role(), Role::Name | Role::Index | Role::Call | Role::Brackets)
                || node.kind().contains("field_")
        }
    }
}

/// `node + change`, with a last term of 1 cancelled if it can be.
fn plus(code: &Code<'_>, node: Node<'_>, change: i64) -> String {
    let (sign, opposite) = if change > 0 { ("+", "-") } else { ("-", "+") };
    match node.sides() {
        Some((left, operator, right)) if operator == opposite && right.number() == Some(1) => {
            left.text().to_owned()
        }
        _ => format!("{}{}1", node.text(), code.spaced(sign)),
    }
}

/// A wrong number or truth value.
pub const CONSTANT: Rule = Rule::guess("constant", |code, node| {
    let (old, parent) = (node.text(), node.parent()?);
    if node.is(Role::Boolean) && node.ancestors().take(2).all(|it| !it.is(Role::Loop)) {
        let new = code.spelling.truth[1 - code.spelling.truth.iter().position(|it| *it == old)?];
        return one(
            Edit::new(node, new, message!("This must be `{new}`, not `{old}`.")).like(new, parent)
        );
    }
    // A sign is part of the number in C, and an operator elsewhere.
    let negated =
        node.only(Role::Unary).filter(|_| old.starts_with('-')).and_then(|it| it.last()?.number());
    let value =
        negated.map(|value| -value).or(node.number().filter(|_| !parent.is(Role::Unary)))?;
    if is_in_a_size(node) {
        return None;
    }
    let is_entry = parent.is(Role::Table);
    let edit = |new: i64| {
        let why = match new.abs_diff(value) {
            _ if is_entry => {
                message!("This entry of the table is wrong: it must be {new}, not {value}.")
            }
            1 => message!("This number is off by one: it must be {new}, not {value}."),
            _ => message!("This number is wrong: it must be {new}, not {value}."),
        };
        let text = if new < 0 && node.before().ends_with('-') {
            format!("({new})")
        } else {
            new.to_string()
        };
        let edit = Edit::new(node, text, why);
        if is_entry { edit } else { edit.like(format!("{value} {new}"), parent) }
    };
    let mut edits = vec![edit(value + 1), edit(value - 1).long_shot_if(value == 0 && !is_entry)];
    edits.extend((is_entry || value < 0).then(|| edit(-value)));
    if value > 2 && !is_entry {
        let others = code.syntax.nodes().filter(|it| !is_in_a_size(*it)).flat_map(Node::number);
        let others = others.filter(|&it| it > 2).unique().take(6).chain([value * 10]);
        edits.extend(others.map(|it| edit(it).long_shot()));
    }
    Some(edits)
})
.titled(|| message!("A wrong constant"))
.testing_a_reference()
.example("int first = 1; bool found = true;");

/// `sort(a, a + n)` and the like, on data that starts at `a[1]`.
pub const RANGE_FROM_ONE: Rule = Rule::guess("range-from-one", |code, node| {
    let &[start, end, ..] = &node.arguments()[..] else { return None };
    end.sides().filter(|(left, operator, _)| left.text() == start.text() && *operator == "+")?;
    code.variable(start).filter(|it| it.rank > 0)?;
    let why = message!(
        "This range starts at `{array}[0]`, but it must start at `{array}[1]`, and end one later too.",
        array = shown(start)
    );
    one(Edit::new(start, plus(code, start, 1), why).and(end, plus(code, end, 1)))
})
.titled(|| message!("A range that starts one too early"))
.only_in(&[Language::Cpp, Language::C])
.example("int a[9], n; void f() { sort(a, a + n); }");

/// An index or a bound that is one too large or too small.
pub const OFF_BY_ONE: Rule = Rule::guess("off-by-one", |code, node| {
    let parent = node.parent().filter(|_| is_a_sum(node) && !is_in_a_size(node))?;
    let is_index =
        node.is_an_index();
    let is_range = node.is_passed_to("range");
    let ends_in_one = node
        .sides()
        .is_some_and(|(_, operator, right)| "+-".contains(operator) && right.number() == Some(1));
    let is_operand = parent.sides().is_some_and(|(_, operator, right)| {
        right == node
            && ["<", "<=", ">", ">=", "==", "=", "+=", "-=", "%", "<<"].contains(&operator)
            && !(operator == "%" && ends_in_one)
    });
    let is_number = node.descendants().all(|it| !it.is(Role::Text))
        && code.variable_or_member(node).is_none_or(|it| it.is_integer());
    let is_value = is_operand
        || node.part() == "value" && !parent.is(Role::Index) && !parent.is(Role::Cast)
        || matches!(parent.role(), Role::Arguments | Role::Brackets)
            && node.bare().part() != "condition"
            && parent.part() != "condition";
    if !is_number || !(is_index || is_range || ends_in_one || is_value) || node.text() == "endl" {
        return None;
    }
    let is_modulus = parent.sides().is_some_and(|(_, operator, _)| operator == "%");
    let edit = |change: i64| {
        let new = plus(code, node, change);
        let is_cancelled = new.len() < node.text().len();
        let (old, shorter) = (shown(node), shown_text(&new));
        let why = match change > 0 {
            true => {
                message!("`{old}` is one too small here: it must be `{shorter}`.")
            }
            false => {
                message!("`{old}` is one too large here: it must be `{shorter}`.")
            }
        };
        // `(n + 1) / 2` becomes `n / 2`.
        let is_bare = is_cancelled && parent.kind() == "parenthesized_expression" && node.first().is_some_and(|it| !it.is(Role::Binary));
        let whole = if is_bare && parent.part() != "condition" { parent } else { node };
        let edit = Edit::new(whole, if is_modulus { format!("({new})") } else { new }, why);
        edit.like(change.to_string(), node)
            .long_shot_if(!(is_range || is_cancelled || is_index && node.is(Role::Name)))
    };
    let mut edits = vec![edit(1), edit(-1)];
    if is_range && parent.children().count() == 1 {
        let why = message!(
            "The loop must run from 1 to `{last}`, but `range({last})` starts at 0 and stops before it.",
            last = shown(node)
        );
        edits.push(Edit::new(node, format!("1, {}", plus(code, node, 1)), why));
    }
    Some(edits)
})
.titled(|| message!("Off by one"))
.testing_a_reference()
.example("puts(name[n]);");

/// `--n` for `n--`, or the other way round, where its value is used.
pub const STEP_ORDER: Rule = Rule::guess("step-before-or-after", |_, node| {
    let is_used = node.part() != "update" && node.parent()?.kind() != "expression_statement";
    let (first, second) =
        node.only(Role::Step).filter(|_| is_used)?.all_children().collect_tuple()?;
    let (old, new) = (shown(node), format!("{}{}", second.text(), first.text()));
    let why = match first.is(Role::Token) {
        true => message!(
            "`{old}` gives the value after the step, but the one before it is needed here."
        ),
        false => message!(
            "`{old}` gives the value before the step, but the one after it is needed here."
        ),
    };
    one(Edit::new(node, new, why).like(first.kind(), node))
})
.titled(|| message!("A step at the wrong moment"))
.only_in(&[Language::Cpp, Language::C, Language::Java])
.testing_a_reference()
.example("queue[++tail] = x;");

/// A wrong sign or operator.
pub const SIGN: Rule = Rule::guess("sign", |code, node| {
    if is_in_a_size(node) {
        return None;
    }
    if node.is(Role::Unary) && node.text().starts_with('-') {
        let why = message!("The sign is wrong: this must not be negated.");
        return one(Edit::new(node, node.last()?.text(), why));
    }
    if code.is_python() && node.parent()?.kind() == "tuple" && is_a_sum(node) {
        let why = message!("The sign is wrong: this must be negated, to sort the other way.");
        return one(Edit::new(node, format!("-{}", node.text()), why).long_shot());
    }
    let whole = node
        .only(Role::Token)?
        .parent()
        .filter(|it| matches!(it.role(), Role::Binary | Role::Assignment | Role::Step))?;
    let (old, is_python) = (node.text(), code.is_python());
    let (likely, others): (&str, &[&str]) = match old {
        "+" => ("-", &["*"]),
        "-" => ("+", &[]),
        "+=" => ("-=", &["="]),
        "-=" => ("+=", &["="]),
        "=" => ("", &["+=", "^="]),
        "++" => ("--", &[]),
        "--" => ("++", &[]),
        "*" => ("", &["+"]),
        "/" if is_python => ("//", &["%"]),
        "/" | "//" => ("%", &[]),
        "%" => (code.spelling.quotient, &[]),
        _ => return None,
    };
    let edit = |new: &str| {
        let why = match (old, new) {
            ("/", "//") => message!("`/` gives a float in Python. For a whole number, write `//`."),
            ("=", "+=") => message!("This replaces the value where it must add to it: write `+=`."),
            ("=", "^=") => {
                message!("This only ever sets the value, where it must switch it to and fro.")
            }
            (_, "=") => {
                message!("This builds on the old value where it must replace it: write `=`.")
            }
            _ if new == likely && !"/%".contains(old) => {
                message!("This goes the wrong way: it must be `{new}`, not `{old}`.")
            }
            _ => {
                message!("This is the wrong operation: it must be `{new}`, not `{old}`.")
            }
        };
        Edit::new(node, new, why).like(format!("{old} {new}"), whole).long_shot_if(new != likely)
    };
    let fits = |new: &&&str| {
        !new.is_empty()
            && (**new != "^="
                || whole.last().is_some_and(|it| ["1", "true", "True"].contains(&it.text())))
    };
    Some([likely].iter().chain(others).filter(fits).map(|new| edit(new)).collect())
})
.titled(|| message!("The wrong sign or operator"))
.testing_a_reference()
.example("at -= count / 2;");

/// A place on a ring that does not wrap round, or wraps to the wrong place.
pub const WRAP: Rule = Rule::guess("wrap", |code, node| {
    let [add, modulo] = ["+", "%"].map(|operator| code.spaced(operator));
    if let (Some((_, "-", _)), "slice") = (node.sides(), node.parent()?.kind()) {
        let why = message!(
            "Below 0, a slice counts from the far end. `{start}` must stop at 0.",
            start = shown(node)
        );
        return one(Edit::new(node, format!("max({}, 0)", node.text()), why).like("slice", node));
    }
    let Some((value, "%", size)) = node.sides() else { return missing_wrap(code, node) };
    let (inner, modulus, n) = (value.bare(), size.text(), shown(size));
    let is_an_operand = node.parent()?.is(Role::Binary);
    let from_zero = |value: &str| format!("({value}{add}{modulus}){modulo}{modulus}");
    let from_one = |wrapped: String, change| {
        let why = message!(
            "Counting from 1, the last place is `{n}`, but `% {n}` turns that into 0. Subtract 1 before the `%`, and add it back after."
        );
        let text = if is_an_operand { format!("({wrapped}{add}1)") } else { format!("{wrapped}{add}1") };
        Edit::new(node, text, why).like(change, node)
    };
    let less_one = plus(code, inner, -1);
    let mut edits = vec![from_one(format!("({less_one}){modulo}{modulus}"), "from 1")];
    if !code.is_python() {
        let why = message!("This can be below 0, and then `%` gives a result below 0. Add `{n}` first.");
        edits.push(Edit::new(node, from_zero(inner.text()), why.clone()).like("add", node));
        edits.push(Edit::new(node, from_zero(node.text()), why).like("twice", node));
        edits.push(from_one(from_zero(&less_one), "from 1, add"));
    }
    // `abs(at) % n` is a common attempt at the same.
    if inner.calls("abs") {
        let why = message!("Dropping the sign lands on the wrong place. To wrap round below 0, add `{n}`.");
        edits.push(Edit::new(node, from_zero(inner.arguments().first()?.text()), why).like("abs", node));
    }
    Some(edits)
})
.titled(|| message!("A ring does not wrap rightly"))
.example("go((at - count) % n);");

fn missing_wrap(code: &Code<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
    let [add, modulo] = ["+", "%"].map(|operator| code.spaced(operator));
    let is_index = node.is_an_index();
    let step = node.sides().map(|(_, operator, _)| operator).filter(|it| ["+", "-"].contains(it));
    let is_stored = step.is_some()
        && ["right", "value"].contains(&node.part())
        && !node.parent()?.is(Role::Binary);
    // To bend where the input is stored would only excuse a wrong wrap elsewhere.
    let statement = node.within(Role::Action).map_or("", Node::text);
    pattern!(READ = r"scanf|\bcin\b|\.next[A-Z(]|\binput\(|[rR]eadLine|readline");
    let is_read_into = is_index && READ.is_match(statement);
    if is_read_into || !(is_stored || is_index && (step.is_some() || node.is(Role::Name))) {
        return None;
    }
    let edit = |size: &str| {
        let text = match step {
            None => format!("{}{modulo}{size}", node.text()),
            Some("-") if !code.is_python() => format!("({}{add}{size}){modulo}{size}", node.text()),
            Some(_) => format!("({}){modulo}{size}", node.text()),
        };
        let why = message!(
            "`{place}` runs off the end, and must wrap round at `{size}`.",
            place = shown(node)
        );
        Edit::new(node, text, why).like(size, node).long_shot()
    };
    let pairs = code.syntax.nodes().flat_map(Node::sides);
    let moduli = pairs.filter(|(_, it, right)| *it == "%" && right.is(Role::Number));
    let moduli = moduli.map(|(.., right)| right.text()).unique().take(2);
    Some(code.sizes(node).into_iter().chain(moduli).map(edit).collect())
}

/// Operators or a cast that apply in another order than is meant.
pub const BRACKETS: Rule = Rule::guess("brackets", |code, node| {
    let (left, operator, right) = node.only(Role::Binary)?.sides()?;
    let text = |range: std::ops::Range<usize>| &code.syntax.text[range];
    // A fraction that is added, as in `+ 0.5`, is meant to come before the cut too.
    let adds_a_fraction = |sum: Node<'_>| {
        let is_a_fraction = |it: Node<'_>| it.is(Role::Number) && it.text().contains(['.', '-']);
        sum.sides().is_some_and(|(_, it, right)| it == "+" && is_a_fraction(right))
    };
    let cast = left.sides().filter(|_| adds_a_fraction(node)).map_or(left, |it| it.0);
    let converts = cast.callee().is_some_and(|it| ["int", "floor"].contains(&it.text()))
        && cast.arguments().len() == 1;
    if (cast.is(Role::Cast) || converts)
        && "*/+".contains(operator)
        && !node.parent().is_some_and(adds_a_fraction)
    {
        let value = if converts { cast.arguments()[0] } else { cast.last()? };
        let start = text(cast.range().start..value.range().start).trim_end_matches('(');
        let rest = text(cast.range().end..node.range().end);
        let why = message!(
            "`{value}` is cut to a whole number too early. Work the whole expression out first.",
            value = shown(value)
        );
        return one(
            Edit::new(node, format!("{start}({}{rest})", value.text()), why).like("cast", node)
        );
    }
    let mut edits = Vec::new();
    let mut group = |range: std::ops::Range<usize>| {
        let (before, after) =
            (text(node.range().start..range.start), text(range.end..node.range().end));
        let (whole, part) =
            (format!("{before}({}){after}", text(range.clone())), shown_text(text(range)));
        let why = message!(
            "The operators are applied in another order than is meant: `{part}` needs brackets."
        );
        edits.push(Edit::new(node, whole, why).like(operator, node));
    };
    let family = |operator: &str| {
        ["+ - * / // % & ^ ==", "&& || and or"]
            .iter()
            .position(|all| all.split(' ').contains(&operator))
    };
    let is_regrouped = |inner: &str| {
        family(inner).is_some()
            && family(inner) == family(operator)
            && (inner != operator || inner == "-")
    };
    if let Some((first, _, _)) = right.sides().filter(|(_, inner, _)| is_regrouped(inner)) {
        group(node.range().start..first.range().end);
    }
    if let Some((_, _, last)) = left.sides().filter(|(_, inner, _)| is_regrouped(inner)) {
        group(last.range().start..node.range().end);
    }
    Some(edits)
})
.titled(|| message!("Operations in the wrong order"))
.example("next = at + 1 % n;");

/// `^`, which is exclusive or, written for a power.
pub const POWER: Rule = Rule::certain("xor-for-power", |code, node| {
    let why = || message!("`^` is exclusive or, and not a power.");
    if node.kind() == "preproc_arg" {
        // The grammar leaves a macro's text unread.
        pattern!(POWER = r"\b(2|10) *\^ *(\d+)");
        let found = POWER.captures(node.text())?;
        let power = found[1].parse::<i64>().ok()?.checked_pow(found[2].parse().ok()?)?;
        return one(Edit::new(node, node.text().replace(&found[0], &power.to_string()), why())
            .like("power", node));
    }
    if let Some((exponent, power)) = mistaken_power(node) {
        let base = node.first()?.descendants().last()?;
        return one(Edit::over(base.range().start..exponent.range().end, power.to_string(), why())
            .like("power", node));
    }
    let (left, _, right) =
        node.sides().filter(|(_, it, right)| *it == "^" && right.text().starts_with('2'))?;
    let (base, two) = (
        left.sides().map_or(left, |it| it.2),
        right.descendants().find(|it| it.number() == Some(2))?,
    );
    let square = format!("{0}{1}{0}", base.text(), code.spaced("*"));
    one(Edit::over(base.range().start..two.range().end, square, why())
        .like("square", node)
        .guess_if(true))
})
.titled(|| message!("`^` is taken for a power"))
.curing(&[Category::Power])
.example("int room = 10^5+5, area = side^2;");
