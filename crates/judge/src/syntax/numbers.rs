//! The numbers that a source spells out or works out from others, such as `1e9+7`.
//!
//! It reads tokens and not the tree, which has neither the bodies of macros nor a grammar for Rust.

use std::collections::HashMap;

use itertools::Itertools;

use crate::files::Source;
use crate::model::{Constant, UNIT};

pattern!(
    TOKEN = r"0[xX][[:xdigit:]_]+\w*|(?:\d[\d_]*(?:\.\d+)?|\B\.\d+)(?:[eE][+-]?\d+)?\w*"
    r"|\w+|<<|>>|=>|->|\*\*|//|\.\.=?|[<>=!+*/%-]=|\S"
);
pattern!(DECIMAL = r"^(\d*)(?:\.(\d+))?(?:[eE]([+-]?\d+))?");
pattern!(SEPARATOR = r"(\d)'(\d)");

/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 4] = [&["<<"], &["+", "-"], &["*", "/", "//"], &["**"]];
/// A number beside one of these decides something.
const TESTS: [&str; 12] = ["<", "<=", ">", ">=", "==", "!=", "%", "%=", "case", "..", "..=", "in"];
/// Of brackets.
const DEEPEST: usize = 8;
/// No description has a larger number.
const LARGEST: i128 = 10_i128.pow(21) * UNIT;

/// Those of `source` and its companions. One value may come many times.
pub fn constants(source: &Source) -> Vec<Constant> {
    let sources = source.companions.iter().map(|it| &it.source).chain([source]);
    // C++ has `1'000'000`, whose middle would be taken for a character.
    let code = |it: &Source| it.with_text(SEPARATOR.replace_all(&it.text, "${1}_$2").into()).code();
    let code = sources.map(code).join("\n");
    let tokens = TOKEN.find_iter(&code).map(|it| it.as_str()).collect_vec();
    let mut folder = Folding { tokens: &tokens, names: HashMap::new(), found: Vec::new() };
    let mut at = 0;
    while at < tokens.len() {
        at = folder.note(at).unwrap_or(at + 1);
    }
    folder.found
}

struct Folding<'a> {
    tokens: &'a [&'a str],
    /// The first value that each name was given.
    names: HashMap<&'a str, i128>,
    found: Vec<Constant>,
}

impl<'a> Folding<'a> {
    /// Notes the longest expression of constants that starts `at` a token, and gives its end.
    fn note(&mut self, at: usize) -> Option<usize> {
        let before = |distance: usize| at.checked_sub(distance).map_or("", |it| self.token(it));
        // After a value, a minus is no sign. And a name that is being defined has no value yet.
        let follows_a_value = before(1)
            .ends_with(|it: char| it.is_alphanumeric() || "_)]".contains(it))
            && !["return", "case"].contains(&before(1))
            && before(2) != "define";
        if self.token(at) == "-" && follows_a_value || self.token(at + 1) == "=" {
            return None;
        }
        let (value, end) = self.level(at, 0, 0)?;
        let is_tested = TESTS.contains(&before(1)) || TESTS.contains(&self.token(end));
        let name = match [before(4), before(3), before(2), before(1)] {
            [_, _, "define", name] | [name, ":", _, "="] | [_, _, name, "="] => Some(name),
            _ => None,
        };
        // By custom a constant has a capital, and a variable such as `i = 0` has none.
        if let Some(name) = name.filter(|it| it.contains(char::is_uppercase) || value.abs() > UNIT)
        {
            self.names.entry(name).or_insert(value);
        }
        self.found.push(Constant { value, is_tested });
        // In `100000 + 5`, the limit is a part.
        let parts = self.tokens[at..end].iter().flat_map(|token| literal(token));
        let parts = parts.filter(|part| part.abs() != value.abs());
        self.found.extend(parts.map(|value| Constant { value, is_tested: false }));
        Some(end)
    }

    fn token(&self, at: usize) -> &'a str {
        self.tokens.get(at).copied().unwrap_or_default()
    }

    /// A value, and the token after it.
    fn level(&self, at: usize, tightness: usize, depth: usize) -> Option<(i128, usize)> {
        let Some(operators) = OPERATORS.get(tightness) else { return self.atom(at, depth) };
        let (mut value, mut end) = self.level(at, tightness + 1, depth)?;
        while operators.contains(&self.token(end))
            && let Some((right, after)) = self.level(end + 1, tightness + 1, depth)
            && let Some(result) = apply(value, self.token(end), right)
        {
            (value, end) = (result, after);
        }
        Some((value, end))
    }

    fn atom(&self, at: usize, depth: usize) -> Option<(i128, usize)> {
        match self.token(at) {
            _ if depth > DEEPEST => None,
            "-" => {
                let (value, end) = self.level(at + 1, OPERATORS.len() - 1, depth + 1)?;
                Some((-value, end))
            }
            "(" => {
                let (value, end) = self.level(at + 1, 0, depth + 1)?;
                (self.token(end) == ")").then_some((value, end + 1))
            }
            token => Some((literal(token).or(self.names.get(token).copied())?, at + 1)),
        }
    }
}

fn apply(a: i128, operator: &str, b: i128) -> Option<i128> {
    let whole = || u32::try_from(b / UNIT).ok();
    let value = match operator {
        "+" => a + b,
        "-" => a - b,
        "*" => (a / UNIT).checked_mul(b)?.checked_add((a % UNIT).checked_mul(b)? / UNIT)?,
        "<<" => a.checked_mul(2_i128.checked_pow(whole()?)?)?,
        "**" => (a / UNIT).checked_pow(whole()?)?.checked_mul(UNIT)?,
        _ => a.checked_mul(UNIT)?.checked_div(b)?,
    };
    (-LARGEST..=LARGEST).contains(&value).then_some(value)
}

/// Its value, whatever suffix gives its type.
fn literal(token: &str) -> Option<i128> {
    let token =
        Some(token).filter(|it| it.starts_with(|it: char| it.is_ascii_digit() || it == '.'))?;
    let token = token.replace('_', "").to_ascii_lowercase();
    let (digits, radix, exponent) = match token.split_at_checked(2) {
        Some(("0x", rest)) => (rest.split(['u', 'l', 'i']).next()?.to_owned(), 16, 0),
        Some(("0b", rest)) => (rest.split(['u', 'l', 'i']).next()?.to_owned(), 2, 0),
        _ => {
            let parts = DECIMAL.captures(&token)?;
            let fraction = parts.get(2).map_or("", |it| it.as_str());
            let exponent: i16 = parts.get(3).map_or("0", |it| it.as_str()).parse().ok()?;
            (format!("{}{fraction}", &parts[1]), 10, i64::from(exponent) - fraction.len() as i64)
        }
    };
    let value = i128::from_str_radix(&digits, radix).ok()?.checked_mul(UNIT)?;
    let scale = 10_i128.checked_pow(exponent.unsigned_abs().try_into().ok()?)?;
    let value = if exponent < 0 { value / scale } else { value.checked_mul(scale)? };
    (value <= LARGEST).then_some(value)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::model::Language::{self, C, Cpp, Java, Python, Rust};

    /// Each value once, with `?` if it is tested.
    fn found(language: Language, text: &str) -> String {
        let all = constants(&Source::new("a".as_ref(), language, text.into()));
        let is_tested = |value| all.iter().any(|it| it.value == value && it.is_tested);
        let word = |value| {
            format!("{}{}", value as f64 / UNIT as f64, if is_tested(value) { "?" } else { "" })
        };
        all.iter().map(|it| it.value).sorted().dedup().map(word).join(" ")
    }

    #[test]
    fn numbers_are_read_and_worked_out_in_every_language() {
        for (language, text, numbers) in [
            (C, "#define MOD (1e9+7)\nx = y % MOD; // 5\nputs(\"6\");", "7 1000000000 1000000007?"),
            (
                C,
                "#define N 100\nint a2[N*2]; if (t < -40 || x-3 > 18.5f) ;",
                "-40? 2 3? 18.5? 100 200",
            ),
            (Cpp, "if (n >= 1'000'000LL) s = 0x1F + (1<<4) * .5;", "0.5 1 4 31 39 1000000?"),
            (Java, "static final long DAY = 24 * 3_600L; b = s > DAY;", "24 3600 86400?"),
            (Python, "if w <= 10**3 // 8: # 9\n  i = 0", "0 3 8 10 125?"),
            (Rust, "const TOP: u32 = 90u32; match n { 60..=TOP => 1e-2 }", "0.01 60? 90?"),
            (C, "x = 1e999 + 9 / 0 + (2 << 500);", "0 2 9 500"),
        ] {
            assert_eq!(found(language, text), numbers, "{text}");
        }
    }
}
