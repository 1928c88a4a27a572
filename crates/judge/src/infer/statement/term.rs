//! The sides of an inequality, such as `2*10^5`, `n-1` or `|s|`.

use itertools::Itertools;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{alpha1, char, digit0, digit1, one_of, space0};
use nom::combinator::{not, opt, peek, recognize, verify};
use nom::multi::many0;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

/// Numbers are counted in these parts of 1, so that decimals are exact.
pub const ONE: i128 = 1_000_000;
/// Brackets may be nested so deep.
const DEEPEST: usize = 4;

/// What a statement calls a value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct StatedName {
    /// Without its subscript. Empty where the statement uses a noun.
    pub base: String,
    /// That of `x1`.
    pub number: String,
    /// Whether it has a subscript such as `i`, and so stands for many values.
    pub is_many: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    Value(StatedName),
    /// Between bars: a word's length, or a number without its sign.
    Size(StatedName),
    /// How many values or lines there are, where the input does not say.
    Count,
    Sum(StatedName),
    Answer,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Term {
    /// In the notation's spelling, with `#` for each operand.
    pub text: String,
    pub operands: Vec<Operand>,
    /// Absent if it has operands, or is huge.
    pub value: Option<i128>,
}

impl StatedName {
    pub fn new(text: &str) -> Self {
        pattern!(PARTS = r"^([A-Za-z]*)_?(\d*)(.*)$");
        let [letters, number, rest] =
            PARTS.captures(text).map_or([text, "", ""], |it| it.extract().1);
        // A copy from a page has `ai` for `a_i`.
        let lowered = ["ij", "i", "j"]
            .iter()
            .find_map(|it| letters.strip_suffix(it).filter(|it| it.len() == 1));
        let is_many = !rest.is_empty() || lowered.is_some();
        let number = if is_many { "" } else { number }.to_owned();
        Self { base: lowered.unwrap_or(letters).to_owned(), number, is_many }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.base, self.number)
    }
}

impl Operand {
    pub fn name(&self) -> Option<&StatedName> {
        match self {
            Self::Value(name) | Self::Size(name) | Self::Sum(name) => Some(name),
            Self::Count | Self::Answer => None,
        }
    }
}

impl Term {
    pub fn of(operand: Operand) -> Self {
        Self { text: "#".into(), operands: vec![operand], value: None }
    }

    pub fn whole(number: i128) -> Self {
        Self { text: number.to_string(), operands: Vec::new(), value: number.checked_mul(ONE) }
    }

    /// Its operand, if it is nothing else.
    pub fn alone(&self) -> Option<&Operand> {
        self.operands.first().filter(|_| self.text == "#")
    }

    pub fn is_constant(&self) -> bool {
        self.operands.is_empty()
    }

    /// How many digits a number below it can have, if it is a power of ten too large to work out.
    pub fn digits(&self) -> Option<i128> {
        self.text.split_once("10^")?.1.parse().ok().filter(|&digits| digits > 19)
    }

    /// Its text, with these in place of its operands.
    pub fn spelt(&self, operands: &[String]) -> String {
        self.text.split('#').interleave(operands.iter().map(String::as_str)).collect()
    }

    fn joined(self, operator: char, other: Self) -> Self {
        let value = self.value.zip(other.value).and_then(|(a, b)| match operator {
            '+' => a.checked_add(b),
            '-' => a.checked_sub(b),
            '*' => a.checked_mul(b).map(|it| it / ONE),
            '/' => a.checked_mul(ONE)?.checked_div(b),
            _ => {
                let power = (a / ONE).checked_pow((b / ONE).unsigned_abs().try_into().ok()?)?;
                if b < 0 { ONE.checked_div(power) } else { power.checked_mul(ONE) }
            }
        });
        let operands = [self.operands, other.operands].concat();
        Self { text: format!("{}{operator}{}", self.text, other.text), operands, value }
    }
}

type ParsedTerm<'a> = IResult<&'a str, Term>;

pub fn term(input: &str) -> ParsedTerm<'_> {
    sum(input, 0)
}

fn sum(input: &str, depth: usize) -> ParsedTerm<'_> {
    let (input, sign) = opt(char('-')).parse(input)?;
    let product = |input| product(input, depth);
    let (input, (first, rest)) = (product, many0((one_of("+-"), product))).parse(input)?;
    let first = match sign {
        Some(sign) => Term { value: Some(0), ..Term::default() }.joined(sign, first),
        None => first,
    };
    Ok((input, rest.into_iter().fold(first, |all, (operator, next)| all.joined(operator, next))))
}

fn product(input: &str, depth: usize) -> ParsedTerm<'_> {
    let power = |input| {
        let exponent = (opt(char('-')), |input| atom(input, depth)).map(|(sign, it)| match sign {
            Some(sign) => Term { value: Some(0), ..Term::default() }.joined(sign, it),
            None => it,
        });
        let (input, (base, exponent)) =
            (|input| atom(input, depth), opt(preceded(char('^'), exponent))).parse(input)?;
        Ok((input, exponent.into_iter().fold(base, |base, it| base.joined('^', it))))
    };
    let (mut input, mut all) = power(input)?;
    loop {
        // As in `2n` and `n(n-1)`, but not in `100cm` or `n(1)`.
        let is_a_factor = |it: &Term| match it.alone().and_then(Operand::name) {
            Some(name) => all.value.is_some_and(|it| it < 10 * ONE) && "nNk".contains(&name.base),
            None => it.text.starts_with('(') && !it.is_constant() && it.text != "(#)",
        };
        let next = alt(((one_of("*/"), power), verify(power, is_a_factor).map(|it| ('*', it))))
            .parse(input);
        let Ok((rest, (operator, next))) = next else { return Ok((input, all)) };
        (input, all) = (rest, all.joined(operator, next));
    }
}

fn atom(input: &str, depth: usize) -> ParsedTerm<'_> {
    let inner = || {
        delimited(
            space0,
            verify(
                move |input| match depth < DEEPEST {
                    true => sum(input, depth + 1),
                    false => number(input),
                },
                |_: &Term| true,
            ),
            space0,
        )
    };
    let length = (alt((tag("length"), tag("len"), tag("strlen"))), char('('));
    let extreme =
        (alt((tag("min"), tag("max"))), char('('), inner(), char(','), inner(), char(')'));
    alt((
        number,
        delimited(char('('), inner(), char(')'))
            .map(|it| Term { text: format!("({})", it.text), ..it }),
        extreme.map(|(which, _, a, _, b, _)| {
            let both = a.joined(',', b);
            Term { text: format!("{which}({})", both.text), value: None, ..both }
        }),
        alt((
            delimited((char('|'), space0), name, (space0, char('|'))),
            delimited(length, name, char(')')),
        ))
        .map(|it| Term::of(Operand::Size(it))),
        preceded((char('∑'), space0, opt(char('|'))), (name, opt(char('|'))))
            .map(|it| Term::of(Operand::Sum(it.0))),
        name.map(|it| Term::of(Operand::Value(it))),
    ))
    .parse(input)
}

fn name(input: &str) -> IResult<&str, StatedName> {
    let subscript = take_while1(|it: char| it.is_ascii_alphanumeric() || it == '_');
    recognize((alpha1, digit0, opt((char('_'), subscript)))).map(StatedName::new).parse(input)
}

fn number(input: &str) -> ParsedTerm<'_> {
    let parts = (
        digit1,
        opt(preceded(char('.'), digit1)),
        opt(preceded(one_of("eE"), recognize((opt(char('-')), digit1)))),
    );
    let (rest, ((whole, fraction, exponent), ())) = (parts, not(peek(char('%')))).parse(input)?;
    let text = input[..input.len() - rest.len()].to_owned();
    let millionths = format!("{whole}{:0<6.6}", fraction.unwrap_or_default()).parse().ok();
    let plain = Term { value: millionths, ..Term::default() };
    let scale = exponent
        .and_then(|it| it.parse().ok())
        .map(|it| Term::whole(10).joined('^', Term::whole(it)));
    Ok((rest, Term { text, ..scale.into_iter().fold(plain, |it, scale| it.joined('*', scale)) }))
}
