//! The grammar of a description.
//!
//! ```text
//! block     = statement+                                      all indented alike
//! statement = "repeat" count shape? ":" (line | block) | line
//! line      = form ("|" form)*
//! form      = field+ ("pushes" | "pops" | "peeks")?
//! field     = (name ("[" count "]"){0..2} ":")? piece+ rule*  the pieces touch
//! piece     = sum ".." sum | "[" letters "]" ("{" count "}")? | "(" word ("|" word)+ ")" | '"' text '"'
//!           | "date(" text "," count ")"
//! count     = sum (".." sum)?
//! rule      = "distinct" | "sorted" | "descending" | "joined" | "balanced"
//!           | "once" text | "total" sum | "where" condition
//! ```

use common::InputError;
use common::parse::{
    Error, Fault, Grammar, Parsed, blanks, checked, gap_in_line, line_end, spaces, whole,
};
use itertools::Itertools;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_till};
use nom::character::complete::{anychar, char, none_of, not_line_ending};
use nom::combinator::{consumed, cut, not, opt, peek, success, value, verify};
use nom::error::context;
use nom::multi::{many_m_n, many0, many1, separated_list1};
use nom::sequence::{delimited, preceded, terminated};

use super::calendar::DatePattern;
use super::expression::{self, Expression, condition, sum};
use super::interval;
use super::syntax::{
    Effect, Field, Graph, Labels, LineForm, Piece, Range, Repeat, Shape, Statement,
};

/// Many times what any problem needs. It also bounds how deep the tree can be.
const LONGEST: usize = 8 << 10;

pub fn description(text: &str) -> Result<Vec<Statement>, InputError> {
    let start = text.len() - text.trim_start().len();
    if !(1..=LONGEST).contains(&text.trim().len()) {
        let complaint = message!("a description must have from 1 byte to 8 KiB");
        return Err(InputError::new(text, start..start, complaint));
    }
    let all = |input| match block(text, input)? {
        ("", statements) => Ok(("", statements)),
        (rest, _) => misplaced(rest),
    };
    whole(text, preceded(comments, all))
}

fn indentation(text: &str, input: &str) -> usize {
    text[..text.len() - input.len()].chars().rev().take_while(|&it| it != '\n').count()
}

fn misplaced<T>(input: &str) -> Parsed<'_, T> {
    Fault::new(input, message!("this line is not indented like the others of its block")).fail()
}

fn block<'a>(text: &str, mut input: &'a str) -> Parsed<'a, Vec<Statement>> {
    let (margin, mut statements) = (indentation(text, input), Vec::new());
    while statements.is_empty() || !input.is_empty() && indentation(text, input) >= margin {
        if indentation(text, input) > margin {
            return misplaced(input);
        }
        let (rest, statement) =
            alt((|input| repeat(text, input), |input| line(text, input))).parse(input)?;
        if let Some(Statement::Repeat(before)) = statements.last_mut() {
            before.sentinel = fixed_text(&statement).filter(|_| before.count.is_open);
        }
        statements.push(statement);
        input = rest;
    }
    Ok((input, statements))
}

/// The line, if it is always the same.
fn fixed_text(statement: &Statement) -> Option<String> {
    let Statement::Line(forms) = statement else { return None };
    let word = |field: &Field| match (&field.pieces[..], &field.counts[..]) {
        ([Piece::Choice { words, .. }], []) => words.iter().cloned().exactly_one().ok(),
        _ => None,
    };
    let words: Option<Vec<_>> = forms.iter().exactly_one().ok()?.fields.iter().map(word).collect();
    Some(words?.join(" ") + "\n")
}

fn repeat<'a>(text: &str, input: &'a str) -> Parsed<'a, Statement> {
    let head = preceded(keyword("repeat"), cut((count, blanks, opt(shape))));
    let colon = context("`:`, `distinct:` or a shape such as `as tree:`", char(':'));
    let (rest, (source, (count, (), shape))) =
        terminated(consumed(head), (cut(colon), blanks)).parse(input)?;
    let (rest, body) = match opt(end_of_line).parse(rest)? {
        (rest, None) => line(text, rest).map(|(rest, line)| (rest, vec![line]))?,
        (below, Some(()))
            if !below.is_empty() && indentation(text, below) > indentation(text, input) =>
        {
            block(text, below)?
        }
        _ => {
            let complaint = message!(
                "nothing is repeated: put a line after the colon, or indent the lines below"
            );
            return Fault::spanning(input, source.len(), complaint).fail();
        }
    };
    Ok((
        rest,
        Statement::Repeat(
            Repeat { source: source.into(), count, shape, body, sentinel: None }.into(),
        ),
    ))
}

fn shape(input: &str) -> Parsed<'_, Shape> {
    let graph = alt((
        value(Graph::Tree, tag("tree")),
        value(Graph::Simple, tag("graph")),
        value(Graph::Connected, tag("connected graph")),
        value(Graph::Directed, tag("directed graph")),
        value(Graph::Acyclic, tag("acyclic graph")),
    ));
    let graph = cut(context(
        "`tree`, `graph`, `connected graph`, `directed graph` or `acyclic graph`",
        graph,
    ));
    let graph = preceded(keyword("as"), graph).map(Shape::Graph);
    terminated(alt((value(Shape::Distinct, tag("distinct")), graph)), blanks).parse(input)
}

fn line<'a>(text: &str, input: &'a str) -> Parsed<'a, Statement> {
    let field = |input| field(text, input);
    let form = |input| {
        let (input, first) = field(input)?;
        let (input, others) =
            many0(preceded(not(alt((end_of_form, value((), effect)))), field)).parse(input)?;
        let (input, effect) = opt(effect).parse(input)?;
        let effect = effect.map(|(word, effect)| (effect, word.into()));
        Ok((input, LineForm { fields: [first].into_iter().chain(others).collect(), effect }))
    };
    terminated(separated_list1((char('|'), blanks), form), end_of_line)
        .map(Statement::Line)
        .parse(input)
}

fn end_of_form(input: &str) -> Parsed<'_, ()> {
    alt((end_of_line, value((), char('|')))).parse(input)
}

/// Anywhere but at the end of a form, these words are names.
fn effect(input: &str) -> Parsed<'_, (&str, Effect)> {
    let word = alt((
        value(Effect::Pushes, tag("pushes")),
        value(Effect::Pops, tag("pops")),
        value(Effect::Peeks, tag("peeks")),
    ));
    terminated(consumed(word), (blanks, peek(end_of_form))).parse(input)
}

fn field<'a>(text: &str, input: &'a str) -> Parsed<'a, Field> {
    let bracketed = delimited((char('['), blanks), count, (blanks, char(']')));
    let head = terminated((expression::name, many_m_n(0, 2, bracketed)), (char(':'), blanks));
    let pieces = context(
        "a range such as `n:1..100`, letters such as `s:[a-z]`, or text in quotes",
        many1(|input| piece(text, input)),
    );
    let (rest, (source, (head, pieces))) = consumed((opt(head), cut(pieces))).parse(input)?;
    if let Ok((_, name)) = terminated(expression::name, char(':')).parse(rest) {
        let complaint = message!(
            "only a whole word can have a name: put a space before this one, or leave it out"
        );
        return Fault::spanning(rest, name.len(), complaint).fail();
    }
    let (mut rest, ()) = cut(context("a space", gap_in_line)).parse(rest)?;
    let (name, counts) =
        head.map_or((None, Vec::new()), |(name, counts)| (Some(name.into()), counts));
    let mut field = Field {
        place: input.len(),
        source: source.into(),
        name,
        counts,
        pieces,
        ..Field::default()
    };
    while let (after, Some(rule)) = opt(terminated(rule, blanks)).parse(rest)? {
        match rule {
            Constraint::Distinct => field.is_distinct = true,
            Constraint::Order(order) => field.order = order,
            Constraint::Joined => field.is_joined = true,
            Constraint::Balanced => field.is_balanced = true,
            Constraint::Once(letters) => field.once = letters,
            Constraint::Total(most) => field.total = Some(most),
            Constraint::Where(text, test) if field.condition.is_none() => {
                (field.condition_text, field.condition) = (text, Some(test))
            }
            Constraint::Where(..) => {
                let complaint = message!("a value has one `where`: join the conditions with `and`");
                return Fault::new(rest, complaint).fail();
            }
        }
        rest = after;
    }
    // People list every letter of a grid in its brackets, those that come once too.
    if let [Piece::Letters { alphabet, .. }] = &mut field.pieces[..] {
        alphabet.retain(|&letter| !field.once.contains(letter));
    }
    Ok((rest, field))
}

#[derive(Clone)]
enum Constraint {
    Distinct,
    Order(i8),
    Joined,
    Balanced,
    Once(String),
    Total(Expression),
    Where(String, Expression),
}

fn rule(input: &str) -> Parsed<'_, Constraint> {
    alt((
        value(Constraint::Distinct, keyword("distinct")),
        value(Constraint::Order(1), keyword("sorted")),
        value(Constraint::Order(-1), keyword("descending")),
        value(Constraint::Joined, keyword("joined")),
        // It may also be a name, with which the next value starts.
        value(Constraint::Balanced, (peek(tag("balanced")), not(numbers), keyword("balanced"))),
        preceded(keyword("once"), cut(context("letters in quotes", quoted)))
            .map(|it| Constraint::Once(it.into())),
        preceded(keyword("total"), cut(context("a number or a name", sum))).map(Constraint::Total),
        preceded(keyword("where"), cut(context("a condition", consumed(condition))))
            .map(|(text, test)| Constraint::Where(text.into(), test)),
    ))
    .parse(input)
}

fn piece<'a>(text: &str, input: &'a str) -> Parsed<'a, Piece> {
    let choice = |words: Vec<&str>| Piece::Choice {
        words: words.into_iter().map(String::from).collect(),
        label: label(input, "word"),
    };
    let words = delimited(char('('), separated_list1(char('|'), is_not("|()\n")), char(')'));
    alt((
        quoted.map(|text| vec![text]).map(choice),
        verify(words, |words: &Vec<&str>| words.len() > 1)
            .map(|words| words.into_iter().map(str::trim).collect())
            .map(choice),
        (|input| interval(text, input)).map(Piece::Number),
        letters,
        date,
        numbers.map(Piece::Number),
    ))
    .parse(input)
}

fn numbers(input: &str) -> Parsed<'_, Range> {
    verify(range(".."), |range: &Range| range.is_open).parse(input)
}

fn interval<'a>(text: &str, input: &'a str) -> Parsed<'a, Range> {
    let bare = delimited(char('['), is_not("]\n"), (char(']'), not(char('{'))));
    let (rest, (source, inside)) = consumed(bare).parse(input)?;
    let earlier = &text[..text.len() - input.len()];
    let Some([(low, least), (high, most)]) = interval::limits(inside, earlier) else {
        return Error::mismatch(input);
    };
    let (source, respelled) = (source.into(), Some(format!("{low}..{high}")));
    Ok((rest, Range { source, respelled, ..between(input, low, least, Some(most)) }))
}

fn date(input: &str) -> Parsed<'_, Piece> {
    let (start, _) = (tag("date("), blanks).parse(input)?;
    let pattern = context("a pattern in quotes, such as \"YYYY-MM-DD\"", quoted);
    let comma = (blanks, context("a comma", char(',')), blanks);
    let years = context("the years, such as `1900..2100`", range(".."));
    let (rest, (text, _, years, ..)) =
        cut((pattern, comma, years, blanks, context("`)`", char(')')))).parse(start)?;
    let Some(pattern) = DatePattern::new(text, years.width) else {
        let complaint = message!("a date's pattern has YYYY, MM or M, and DD or D, once each");
        return Fault::spanning(start, text.len() + 2, complaint).fail();
    };
    Ok((rest, Piece::Date { pattern, years, labels: ["month", "day"].map(|it| label(input, it)) }))
}

fn letters(input: &str) -> Parsed<'_, Piece> {
    let letter = || {
        alt((preceded(char('\\'), verify(anychar, char::is_ascii_punctuation)), none_of("]\\\n")))
    };
    let run = checked((letter(), opt(preceded(char('-'), letter()))), |(first, last)| {
        match last.unwrap_or(first) {
            last if last < first => {
                Err(message!("these letters run backwards; for `-` itself, put it last").into())
            }
            last => Ok(first..=last),
        }
    });
    let close = context("`]`", char(']'));
    let (rest, runs) = preceded(char('['), cut(terminated(context("a letter", many1(run)), close)))
        .parse(input)?;
    let single = between(rest, &rest[..0], Expression::ONE, None);
    // A comma is how regular expressions write it.
    let length = alt((verify(range(","), |range: &Range| range.is_open), count));
    let braced = preceded(
        (char('{'), blanks),
        cut(terminated(length, (blanks, context("a closing brace", char('}'))))),
    );
    let (rest, length) = alt((braced, success(single))).parse(rest)?;
    let alphabet = runs.into_iter().flatten().filter(|letter| !letter.is_control()).collect_vec();
    match alphabet.is_empty() {
        true => Error::mismatch(input),
        false => Ok((rest, Piece::Letters { alphabet, length, label: label(input, "letter") })),
    }
}

fn count(input: &str) -> Parsed<'_, Range> {
    let whole_number = |range: Range| {
        if range.places == 0 {
            Ok(range)
        } else {
            Err(message!("a count must be a whole number").into())
        }
    };
    checked(context("a number or a name", range("..")), whole_number).parse(input)
}

/// One value, or two with `dots` between them.
fn range<'a>(dots: &'static str) -> impl Grammar<'a, Range> {
    move |input: &'a str| {
        let upper = preceded((blanks, tag(dots), blanks), cut(context("the upper limit", sum)));
        let (rest, (source, (least, most))) = consumed((sum, opt(upper))).parse(input)?;
        Ok((rest, between(input, source, least, most)))
    }
}

/// The range that stands at the start of `input`, and is written `source`.
fn between(input: &str, source: &str, least: Expression, most: Option<Expression>) -> Range {
    let (is_open, most) = (most.is_some(), most.unwrap_or(least.clone()));
    let digits = source.bytes().take_while(u8::is_ascii_digit).count();
    let (places, width) =
        (least.places().max(most.places()), if source.starts_with('0') { digits } else { 0 });
    let (source, labels) = (source.into(), labels(input));
    Range { source, least, most, is_open, places, width, labels, respelled: None }
}

fn quoted(input: &str) -> Parsed<'_, &str> {
    delimited(
        char('"'),
        take_till(|it: char| it == '"' || it.is_control()),
        cut(context("a closing quote", char('"'))),
    )
    .parse(input)
}

fn keyword<'a>(word: &'static str) -> impl Grammar<'a, ()> {
    preceded(tag(word), gap_in_line)
}

fn end_of_line(input: &str) -> Parsed<'_, ()> {
    preceded(alt((line_end, value((), peek(char('#'))))), comments).parse(input)
}

fn comments(input: &str) -> Parsed<'_, ()> {
    value((), many0((char('#'), not_line_ending, spaces))).parse(input)
}

/// A name for a die that no other place has.
fn label(input: &str, role: &str) -> String {
    format!("{role} {}", input.len())
}

fn labels(input: &str) -> Labels {
    Labels {
        sign: label(input, "sign"),
        above: label(input, "above"),
        below: label(input, "below"),
    }
}
