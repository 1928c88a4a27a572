//! Edits that make a printing statement lay out its values as the answers do.

use itertools::Itertools;

use crate::fix::code::Code;
use crate::fix::edit::Edit;
use crate::fix::rule::Rule;
use crate::model::{Category, Language, Message, NumberedLine};
use crate::syntax::{Node, Role, prints};

/// Only the commonest forms of line are tried.
const MOST_FORMS: usize = 4;

/// How the answers write a number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum NumberStyle {
    Zeros(usize),
    Places(usize),
}

impl NumberStyle {
    fn of(number: &str) -> Option<Self> {
        match number.split_once('.') {
            Some((_, places)) => Some(Self::Places(places.len())),
            None => {
                (number.len() > 1 && number.starts_with('0')).then_some(Self::Zeros(number.len()))
            }
        }
    }

    /// As a format has it, before the letters.
    fn flags(self) -> String {
        match self {
            Self::Zeros(width) => format!("0{width}"),
            Self::Places(count) => format!(".{count}"),
        }
    }

    fn field(self) -> String {
        self.flags() + if matches!(self, Self::Zeros(_)) { "d" } else { "f" }
    }

    fn why(self) -> Message {
        match self {
            Self::Zeros(width) => message!(
                "The answer fills each such number out to {width} digits, with zeros in front."
            ),
            Self::Places(count) => plural!(
                count,
                "The answer has {count} digit after the point.",
                "The answer has {count} digits after the point."
            ),
        }
    }
}

/// The ways to put values among fixed text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joining {
    Percent,
    Braces,
    /// `cout << a << " " << b`
    Stream,
    /// `a + " " + b`
    Sum,
    /// Python's `print(a, b)`
    Arguments,
}

/// A statement's values, and the texts before, between and after them.
#[derive(Clone)]
struct Printing<'a> {
    joining: Joining,
    nodes: (Node<'a>, Node<'a>),
    texts: Vec<String>,
    values: Vec<String>,
}

impl<'a> Printing<'a> {
    fn of(code: &Code<'a>, print: Node<'a>) -> Option<Self> {
        let chain = |node: Node<'a>, operator: &'static str| {
            let links = std::iter::successors(Some(node), move |it| {
                it.sides().filter(|it| it.1 == operator).map(|it| it.0)
            });
            let operands =
                links.map(|it| it.sides().filter(|it| it.1 == operator).map_or(it, |it| it.2));
            operands.sorted_by_key(|it| it.range().start).collect_vec()
        };
        let arguments = print
            .arguments()
            .into_iter()
            .filter(|it| it.kind() != "keyword_argument")
            .collect_vec();
        if print.is(Role::Binary) {
            let operands =
                chain(print, "<<").into_iter().skip(1).filter(|it| !it.text().ends_with("endl"));
            return Self::of_operands(Joining::Stream, &operands.collect_vec())
                .filter(|_| !print.text().contains("endl <<"));
        }
        let first = *arguments.first()?;
        let literal = first
            .descendants()
            .find(|it| it.is(Role::Text))
            .filter(|it| it.range().start == first.range().start);
        pattern!(PERCENT = r"%[-+ 0#]*\d*(?:\.\d+)?(?:ll|l|h|I64)?[diufgs]");
        pattern!(BRACES = r"\{[^{}]*\}");
        let is_formatted = print.calls("printf") || first.sides().is_some_and(|it| it.1 == "%");
        let (joining, field) = match literal {
            Some(_) if is_formatted => (Joining::Percent, &PERCENT),
            Some(it)
                if code.is_python() && (it.text().starts_with('f') || first.calls("format")) =>
            {
                (Joining::Braces, &BRACES)
            }
            _ if arguments.len() == 1 && first.descendants().any(|it| it.is(Role::Text)) => {
                return Self::of_operands(Joining::Sum, &chain(first, "+"));
            }
            _ if code.is_python() && !print.text().contains("sep") => {
                return Self::of_operands(Joining::Arguments, &arguments);
            }
            _ => {
                return Self::of_operands(Joining::Sum, &arguments)
                    .filter(|_| code.language == Language::Java);
            }
        };
        let (literal, inside) = (literal?, inside(literal?)?);
        let values = field.find_iter(inside).map(|it| it.as_str().to_owned()).collect();
        Some(Self {
            joining,
            nodes: (literal, literal),
            texts: field.split(inside).map(str::to_owned).collect(),
            values,
        })
    }

    fn of_operands(joining: Joining, operands: &[Node<'a>]) -> Option<Self> {
        let (mut texts, mut values) = (vec![String::new()], Vec::new());
        for (place, &operand) in operands.iter().enumerate() {
            let text = texts.last_mut()?;
            *text += if joining == Joining::Arguments && place > 0 { " " } else { "" };
            match inside(operand) {
                Some(more) => *text += more,
                None => {
                    values.push(operand.text().to_owned());
                    texts.push(String::new());
                }
            }
        }
        Some(Self { joining, nodes: (*operands.first()?, *operands.last()?), texts, values })
    }

    fn restyle(&mut self, code: &Code<'_>, place: usize, style: NumberStyle) {
        let (value, field) = (&self.values[place], style.field());
        let (std, shift) = (
            if code.syntax.text.contains("namespace std") { "" } else { "std::" },
            code.spaced("<<"),
        );
        self.values[place] = match (self.joining, style) {
            (Joining::Percent, _) => format!(
                "%{}{}",
                style.flags(),
                value.trim_start_matches(|it: char| !it.is_alphabetic())
            ),
            (Joining::Braces, _) => {
                format!("{}:{field}}}", value.split([':', '}']).next().unwrap_or_default())
            }
            (Joining::Stream, NumberStyle::Zeros(width)) => {
                format!("{std}setw({width}){shift}{std}setfill('0'){shift}{value}")
            }
            (Joining::Stream, NumberStyle::Places(count)) => {
                format!("{std}fixed{shift}{std}setprecision({count}){shift}{value}")
            }
            _ if code.is_python() => {
                let bare =
                    value.strip_prefix("str(").and_then(|it| it.strip_suffix(')')).unwrap_or(value);
                format!("format({bare}, \"{field}\")")
            }
            _ => format!("String.format(\"%{field}\", {value})"),
        };
    }

    fn edit(&self, code: &Code<'_>, why: Message) -> Option<Edit> {
        let (first, last) = self.nodes;
        let range = first.range().start..last.range().end;
        let pieces = |text: &dyn Fn(&String) -> String| {
            self.texts
                .iter()
                .map(text)
                .interleave(self.values.iter().cloned())
                .filter(|it| !it.is_empty())
                .collect_vec()
        };
        let literals =
            || pieces(&|text| if text.is_empty() { String::new() } else { format!("\"{text}\"") });
        let text = match self.joining {
            Joining::Percent | Joining::Braces => {
                let open = first.text().find(['"', '\''])? + 1;
                format!(
                    "{}{}{}",
                    &first.text()[..open],
                    pieces(&String::clone).concat(),
                    &first.text()[open - 1..open]
                )
            }
            Joining::Stream => literals().join(&code.spaced("<<")),
            Joining::Sum => literals().join(&code.spaced("+")),
            Joining::Arguments
                if self.texts.concat() == " ".repeat(self.values.len().checked_sub(1)?) =>
            {
                self.values.join(", ")
            }
            Joining::Arguments => literals().join(", ") + ", sep=\"\"",
        };
        let header =
            (text.contains("::set") || text.contains("setfill") || text.contains("setprecision"))
                .then_some("iomanip");
        (!code.syntax.text[range.clone()].contains('\n'))
            .then(|| Edit { header, ..Edit::over(range, text, why) })
    }
}

/// What is between the quotes of a literal.
fn inside(literal: Node<'_>) -> Option<&str> {
    let text = Some(literal).filter(|it| matches!(it.role(), Role::Text | Role::Character))?.text();
    text.get(text.find(['"', '\''])? + 1..text.len() - 1)
}

fn printing<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Printing<'a>> {
    Printing::of(code, node.only(Role::Action)?.first().filter(|it| prints(*it))?)
        .filter(|it| !it.values.is_empty())
}

/// Numbers that lack their leading zeros, or have too many or too few places.
pub const DIGITS: Rule = Rule::certain("number-format", |code, node| {
    let old = printing(code, node)?;
    let numbers = code.clues.lines.iter().flat_map(|line| NumberedLine::new(line).numbers);
    let mut edits = Vec::new();
    for style in numbers.flat_map(NumberStyle::of).unique().take(2) {
        let count = old.values.len();
        // All the values, all but the first, as in `1:05:09`, and each alone.
        for places in
            [0..count, 1..count].into_iter().chain((0..count).map(|it| it..it + 1)).unique()
        {
            let mut new = old.clone();
            places.clone().for_each(|place| new.restyle(code, place, style));
            let change = format!("{} {}", style.field(), places.len() == count);
            edits.extend(
                new.edit(code, style.why())
                    .filter(|_| !places.is_empty())
                    .map(|it| it.like(change, node)),
            );
        }
    }
    Some(edits)
})
.titled(|| message!("A number is written in the wrong form"))
.curing(&[Category::Digits])
.example(r#"int main() { printf("%d:%d\n", h, m); cout << h << endl; }"#);

/// Words beside a number that are not the answers' words.
pub const LABEL: Rule = Rule::certain("label", |code, node| {
    let old = printing(code, node)?;
    let lines = code.clues.lines.iter().filter(|line| !line.contains(['"', '\'', '\\', '%', '{']));
    let lines = lines
        .map(|line| NumberedLine::new(line))
        .filter(|it| it.numbers.len() == old.values.len())
        .collect_vec();
    let counts = lines.iter().counts_by(|it| &it.texts);
    let forms =
        lines.iter().map(|it| &it.texts).unique().sorted_by_key(|it| std::cmp::Reverse(counts[it]));
    // In a list, each value is printed alone.
    let bare = [vec![""], vec![" "; old.values.len() - 1], vec![""]].concat();
    let has_words =
        |text: &str| text.replace("\\n", "").replace("\\t", "").contains(char::is_alphabetic);
    let last = old.texts.last()?;
    let end = ["\\n", "%n", " "].into_iter().find(|end| last.ends_with(end)).unwrap_or_default();
    // Words that are right for some other case may be printed by a wrong test.
    let own = old.texts.concat().replace("\\n", "");
    let is_another_answer = has_words(&own) && lines.iter().any(|it| it.texts.concat() == own);
    let edit = |form: &Vec<&str>| {
        let mut texts = form.iter().map(|it| it.to_string()).collect_vec();
        *texts.last_mut()? += end;
        let why = match has_words(&form.concat()) {
            true => message!("The words beside the number must be exactly those of the answer."),
            false => {
                message!("The words that it prints beside the number are no part of the answer.")
            }
        };
        let is_about_words = has_words(&texts.concat()) || has_words(&old.texts.concat());
        Some(
            Printing { texts, ..old.clone() }
                .edit(code, why)
                .filter(|_| is_about_words)?
                .guess_if(is_another_answer)
                .like(form.join("\n"), node),
        )
    };
    Some(forms.take(MOST_FORMS).chain([&bare]).flat_map(edit).collect())
})
.titled(|| message!("The wrong words beside a number"))
.curing(&[Category::Label])
.example(r#"int main() { printf("%d is the sum\n", sum); cout << "sum = " << sum << endl; }"#);
