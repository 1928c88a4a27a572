//! A description as a C++ input validator. It does what [`read`](super::read) does, with the parts
//! in `validator.cpp`.

use itertools::Itertools;

use super::calendar::DatePart;
use super::expression::{Expression, UNIT};
use super::syntax::{Effect, Field, Graph, LineForm, Piece, Range, Repeat, Shape, Statement};

/// `before` and `after` are further statements. The whole input is in the string `text`.
pub fn validator(statements: &[Statement], [before, after]: [&str; 2]) -> String {
    let body = [before, &block(statements), "require(at == text.size());\n", after].concat();
    format!("{}\nvoid validate() {{\n{}}}\n", include_str!("validator.cpp"), indented(&body))
}

fn indented(code: &str) -> String {
    code.lines().map(|line| format!("    {line}\n")).collect()
}

fn block(statements: &[Statement]) -> String {
    let statement = |statement: &Statement| match statement {
        Statement::Repeat(inner) => repeat(inner),
        Statement::Line(forms) if forms.len() == 1 => form(&forms[0]),
        Statement::Line(forms) => {
            let attempt = |it: &LineForm| format!("attempt([&] {{\n{}}})", indented(&form(it)));
            format!("require({});\n", forms.iter().map(attempt).join(" || "))
        }
    };
    statements.iter().map(statement).collect()
}

fn form(form: &LineForm) -> String {
    line(&form.fields)
        + match form.effect {
            None => "",
            Some((Effect::Pushes, _)) => "held++;\n",
            Some((Effect::Pops, _)) => "require(held > 0), held--;\n",
            Some((Effect::Peeks, _)) => "require(held > 0);\n",
        }
}

fn column(field: &Field) -> String {
    format!("columns[{}]", field.place)
}

fn repeat(repeat: &Repeat) -> String {
    let mut code: String =
        repeat.own_values().map(|field| format!("{} = Column();\n", column(field))).collect();
    let (sentinel, is_distinct) =
        (string(repeat.sentinel.as_deref().unwrap_or("")), repeat.shape == Some(Shape::Distinct));
    code += &format!(
        "repeat({}, {sentinel}, {is_distinct}, [&] {{\n{}}});\n",
        ends(&repeat.count),
        indented(&block(&repeat.body))
    );
    if let (Some(Shape::Graph(graph)), Some([(from, first), (to, second)])) =
        (repeat.shape, repeat.ends())
    {
        let (is_tree, is_acyclic) = (graph == Graph::Tree, graph == Graph::Acyclic);
        let kind =
            [graph.is_directed(), graph.is_connected(), is_tree, is_acyclic].iter().join(", ");
        let nodes = [column(from), column(to), value(&first.least), value(&second.most)].join(", ");
        code += &format!("graph({nodes}, {kind});\n");
    }
    code
}

fn line(fields: &[Field]) -> String {
    let mut code = String::new();
    for field in fields {
        let (item, once) = (item(field), string(&field.once));
        let row = |length| format!("row({}, {}, [&] {{ {item} }});", ends(length), field.is_joined);
        let list = |body: String| {
            format!("{} = Column();\nlist({once}, [&] {{ {body} }});\n", column(field))
        };
        match &field.counts[..] {
            [rows, columns] => {
                return list(format!("rows({}, [&] {{ {} }});", value(&rows.most), row(columns)));
            }
            [length] => code += &list(row(length)),
            _ => code += &format!("separator(); {item}\n"),
        }
    }
    code + "choice({\"\\n\"});\n"
}

fn item(field: &Field) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Number(range) => {
            let is_a_digit = field.has_joined_digits();
            format!("number({}, {}, {}, {is_a_digit});", ends(range), range.places, range.width)
        }
        Piece::Date { pattern, years, .. } => {
            let part = |part: &DatePart| match part {
                DatePart::Sign(sign) => format!("{{{}, 0, 0}}", string(&sign.to_string())),
                DatePart::Number(place, width) => format!("{{\"\", {place}, {width}}}"),
            };
            format!("date({{{}}}, {});", pattern.0.iter().map(part).join(", "), ends(years))
        }
        Piece::Letters { alphabet, length, .. } => {
            let alphabet = string(&String::from_iter(alphabet));
            format!("letters({alphabet}, {}, {});", ends(length), field.is_balanced)
        }
        Piece::Choice { words, .. } => format!(
            "choice({{{}}});",
            words.iter().map(|word| format!("std::string({})", string(word))).join(", ")
        ),
    };
    let (name, pieces) =
        (string(field.name.as_deref().unwrap_or("")), field.pieces.iter().map(piece).join(" "));
    let kind = match field.pieces[..] {
        [Piece::Number(_)] => "NUMBER",
        [Piece::Date { .. }] => "DATE",
        _ => "WORD",
    };
    let rules = format!("{kind}, {}, {}", field.is_distinct, field.order);
    let condition = field.condition.iter().map(|test| format!(" require({});", value(test)));
    let total = field
        .total
        .iter()
        .map(|most| format!(" require((totals[{}] += last) <= {});", field.place, value(most)));
    format!(
        "item({name}, {}, {rules}, [&] {{ {pieces} }});{}",
        column(field),
        condition.chain(total).join("")
    )
}

fn ends(range: &Range) -> String {
    range.ends().map(value).join(", ")
}

fn value(expression: &Expression) -> String {
    match expression {
        Expression::Number(value, _) => {
            format!("fixed({}, {})", value / UNIT / UNIT, value % (UNIT * UNIT))
        }
        Expression::Name(name) | Expression::Length(name) => format!("values[{}]", string(name)),
        Expression::Binary(operator, sides) => {
            let [a, b] = sides.each_ref().map(value);
            match *operator {
                "+" | "-" => format!("({a} {operator} {b})"),
                "min" | "max" => format!("std::{operator}<Value>({a}, {b})"),
                "*" | "/" | "%" | "^" => format!("apply('{operator}', {a}, {b})"),
                _ => format!("(UNIT * ({a} {operator} {b}))"),
            }
        }
    }
}

/// A literal in which nothing of the user's can be taken for code.
fn string(text: &str) -> String {
    let byte = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b" .,*#+-".contains(&byte) {
            char::from(byte).into()
        } else {
            format!("\\{byte:03o}")
        }
    };
    format!("\"{}\"", text.bytes().map(byte).collect::<String>())
}
