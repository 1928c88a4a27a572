//! Working out expressions of whole numbers without running them.

use itertools::Itertools;

use super::tree::{Node, Role};

/// A test with more unknowns than this is taken to depend on them.
const MOST_UNKNOWNS: usize = 3;

/// The value of `node`, if `unknown` gives that of each part which is no arithmetic.
pub fn value_of<'a>(node: Node<'a>, unknown: &dyn Fn(Node<'a>) -> Option<i64>) -> Option<i64> {
    let node = node.bare();
    let value = |node| value_of(node, unknown);
    if let Some((left, operator, right)) = operation(node) {
        let (a, b) = (value(left)?, value(right)?);
        return match operator {
            "+" => a.checked_add(b),
            "-" => a.checked_sub(b),
            "*" => a.checked_mul(b),
            "%" => a.checked_rem(b),
            "^" => Some(a ^ b),
            "&&" | "and" => Some((a != 0 && b != 0).into()),
            "||" | "or" => Some((a != 0 || b != 0).into()),
            _ => Some(
                (operator.contains('<') && a < b
                    || operator.contains('>') && a > b
                    || if operator == "!=" { a != b } else { operator.ends_with('=') && a == b })
                .into(),
            ),
        };
    }
    literal(node).or_else(|| unknown(node))
}

/// A division is none, since it may be one of fractions.
fn operation(node: Node<'_>) -> Option<(Node<'_>, &str, Node<'_>)> {
    let known = "+ - * % ^ && and || or < <= > >= == !=";
    node.only(Role::Binary)?.sides().filter(|(_, it, _)| known.split(' ').contains(it))
}

fn literal(node: Node<'_>) -> Option<i64> {
    let letter = node.text().strip_prefix(['\'', '"']).filter(|rest| rest.len() == 2);
    node.number().or(letter.and_then(|it| it.bytes().next()).map(i64::from))
}

/// The operands of an expression, however deep, that are no arithmetic themselves.
fn leaves(node: Node<'_>) -> Vec<Node<'_>> {
    match operation(node.bare()) {
        Some((left, _, right)) => [leaves(left), leaves(right)].concat(),
        None => vec![node.bare()],
    }
}

/// Whether `node` is a comparison, an "and" or an "or" that comes out the same for any values, as
/// `g % 1 == 0` does. It tries small numbers, and those near the expression's own.
pub fn is_constant_test(node: Node<'_>) -> bool {
    if operation(node).is_none_or(|(_, operator, _)| "+-*%^".contains(operator)) {
        return false;
    }
    let (literals, unknowns): (Vec<_>, Vec<_>) =
        leaves(node).into_iter().partition(|it| literal(*it).is_some());
    // Two calls may give different values.
    let key = |it: Node<'_>| {
        let is_a_call = it.descendants().any(|it| matches!(it.role(), Role::Call | Role::Step));
        (it.squeezed(), is_a_call.then(|| it.range()))
    };
    let unknowns = unknowns.into_iter().map(key).unique().collect_vec();
    if unknowns.len() > MOST_UNKNOWNS {
        return false;
    }
    let own = literals.into_iter().flat_map(literal).flat_map(|it| [it - 1, it, it + 1, it / 2]);
    let pool = own.chain(-2..=10).chain([1 << 20]).unique().collect_vec();
    let outcome = |values: Vec<i64>| {
        value_of(node, &|leaf| Some(values[unknowns.iter().position(|it| *it == key(leaf))?]))
    };
    let all = unknowns.iter().map(|_| pool.iter().copied()).multi_cartesian_product();
    all.flat_map(outcome).all_equal_value().is_ok()
}

/// If `node` is `10^5` or the like, meant as a power: the number after `^`, and the power.
/// In `10^5+5` that number is the first of a sum, since `^` is applied last.
pub fn mistaken_power(node: Node<'_>) -> Option<(Node<'_>, i64)> {
    let (left, _, right) = node.only(Role::Binary)?.sides().filter(|(_, it, _)| *it == "^")?;
    let base = leaves(left).pop().filter(|it| it.range().end == left.range().end)?;
    let exponent = right
        .descendants()
        .find(|it| it.range().start == right.range().start && it.is(Role::Number))?;
    let base = base.number().filter(|base| [2, 10].contains(base))?;
    Some((exponent, base.checked_pow(exponent.number().filter(|it| *it > 1)?.try_into().ok()?)?))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::model::Language;
    use crate::syntax::Syntax;

    fn on<T>(expression: &str, ask: impl Fn(Node<'_>) -> T) -> T {
        let syntax = Syntax::parse(&format!("int x = {expression};"), Language::C).unwrap();
        ask(syntax.nodes().find(|it| it.is(Role::Binary)).unwrap())
    }

    #[test]
    fn a_test_is_constant_only_if_no_values_change_it() {
        let constant =
            ["g % 1 == 0", "a[i] < a[i]", "x % 2 == 2", "c == 'a' && c == 'b'", "x != 1 || x != 2"];
        let varying = [
            "g % 2 == 0",
            "x > 1000",
            "a + b == c",
            "f() != f()",
            "x * 2 == 100",
            "x / 100 == 9",
            "x * x > 99999",
        ];
        assert_eq!(constant.map(|it| on(it, is_constant_test)), [true; 5]);
        assert_eq!(varying.map(|it| on(it, is_constant_test)), [false; 7]);
    }

    #[test]
    fn a_power_is_told_from_an_exclusive_or() {
        let power = |text| on(text, |it| mistaken_power(it).map(|it| it.1));
        assert_eq!(
            ["10^5+5", "2*10^3", "2^10", "x^1", "2^x"].map(power),
            [Some(100_000), Some(1000), Some(1024), None, None]
        );
        assert_eq!(on("10^5+5", |it| value_of(it, &|_| None)), Some(0));
    }
}
