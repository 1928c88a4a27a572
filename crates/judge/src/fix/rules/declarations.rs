//! Edits to how a variable is made: its first value, its size and its type.

use std::ops::Range;

use itertools::Itertools;

use super::text::fields;
use crate::fix::code::Code;
use crate::fix::edit::{Edit, one, shown};
use crate::fix::rule::Rule;
use crate::model::{Category, Language};
use crate::syntax::{Node, Role, Variable, is_in_a_size, target};

fn declared_by<'a, 'b>(
    code: &'b Code<'a>,
    node: Node<'a>,
) -> impl Iterator<Item = &'b Variable<'a>> {
    code.variables.iter().filter(move |it| it.declaration == node)
}

/// A local variable that is used before it has a value.
pub const INITIAL_VALUE: Rule = Rule::certain("initial-value", |code, node| {
    node.only(Role::Declaration)?.within(Role::Block)?;
    let is_plain = |it: &Variable<'_>| {
        it.is_integer() || ["int", "bool", "char", "double", "float"].contains(&it.type_name)
    };
    let edit = |variable: &Variable<'_>| {
        let zero = if variable.rank > 0 { "{0}" } else { "0" };
        let why = message!(
            "`{name}` must start at 0. A variable inside a function does not, unless it is told to.",
            name = variable.text()
        );
        let text = format!("{}{}{zero}", variable.declarator.text(), code.spaced("="));
        Edit::new(variable.declarator, text, why)
    };
    let unset: Vec<_> =
        declared_by(code, node).filter(|it| it.value.is_none() && is_plain(it)).collect();
    // Two counters are often forgotten together, and neither shows a change without the other.
    let pair = |(a, b): (&&Variable<'_>, &&Variable<'_>)| {
        let why = message!(
            "`{first}` and `{second}` must start at 0. A variable inside a function does not, unless it is told to.",
            first = a.text(),
            second = b.text()
        );
        Edit { why, splices: [edit(a).splices, edit(b).splices].concat(), ..edit(a) }
    };
    Some(unset.iter().map(|it| edit(it)).chain(unset.iter().tuple_windows().map(pair)).collect())
})
.titled(|| message!("A variable with no value"))
.only_in(&[Language::Cpp, Language::C])
.curing(&[Category::UnsetValue])
.example("int main() { int sum, seen[5]; }");

/// An array that is too small.
pub const SIZE: Rule = Rule::certain("array-size", |code, node| {
    let parent = node.parent()?;
    let is_a_size = |it: Node<'_>| match code.is_python() {
        true => it.ancestors().take(3).any(|outer| {
            outer.sides().is_some_and(|(left, operator, _)| {
                operator == "*" && left.is(Role::Table) && !left.holds(&it.range())
            }) || outer.kind() == "for_in_clause"
                || outer.calls("bytearray")
        }),
        false => {
            is_in_a_size(it)
                || it.parent().is_some_and(|it| it.is(Role::Arguments) && it.part() == "value")
        }
    };
    // A named constant is changed where it is defined.
    let constant = match node.kind() {
        "preproc_arg" => parent.field("name"),
        _ => {
            let is_it = |it: Node<'_>| it == node || it == parent && it.first() == Some(node);
            code.variables.iter().find(|it| it.value.is_some_and(is_it)).map(|it| it.name)
        }
    };
    let names_a_size = constant.is_some_and(|name| {
        code.syntax.mentions(name.text()).any(|it| it != name && is_a_size(it))
    });
    let digits = node.text().split_whitespace().next().filter(|_| node.children().count() == 0)?;
    let old = digits
        .parse::<f64>()
        .ok()
        .filter(|old| (1.0..1e8).contains(old) && (names_a_size || is_a_size(node)))?
        as u64;
    let edit = |limit: u64| {
        let new = limit + if limit < 1000 { 5 } else { 10 };
        let why = message!(
            "This is too little room for the largest inputs. Make room for what the statement allows, and a little more."
        );
        let range = node.range().start..node.range().start + digits.len();
        Edit::over(range, new.to_string(), why).like(limit.to_string(), node)
    };
    // Some methods need a few places for each item, such as one for each end of an edge.
    let limits = code.clues.limits.iter().copied().filter(|limit| (1..30_000_000).contains(limit));
    let multiples = limits.clone().flat_map(|limit| [2 * limit, 4 * limit]).sorted();
    let is_larger = |limit: &u64| (old..30_000_000).contains(limit);
    let sizes = limits.filter(is_larger).take(3).chain(multiples.filter(is_larger).take(2));
    let next_power = 10_u64.pow(old.ilog10() + 1);
    Some(sizes.chain([next_power].into_iter().filter(is_larger)).unique().map(edit).collect())
})
.titled(|| message!("An array is too small"))
.curing(&[Category::PastTheEnd, Category::OutOfRoom])
.example("int toys[1000];");

/// A type that cannot hold every value, or every digit.
pub const WIDER_TYPE: Rule = Rule::certain("narrow-type", |code, node| {
    let (old, is_java) = (node.text(), code.language == Language::Java);
    if node.parent().is_none() {
        return all_doubles(code);
    }
    let declaration =
        node.parent().filter(|it| node.part() == "type" && it.is(Role::Declaration))?;
    let (new, field) = match old {
        "short" | "char" | "bool" | "byte" | "unsigned char" | "unsigned short" | "short int" => {
            ("int", "d")
        }
        "int" | "long" if is_java => ("long", "d"),
        "int" => ("long long", "lld"),
        "unsigned" | "unsigned int" | "size_t" => ("int", "d"),
        _ => return None,
    };
    let why = message!("`{old}` cannot hold every value that comes up here. It needs `{new}`.");
    let is_counter = declaration.parent().is_some_and(|it| it.is(Role::Loop));
    let edit = Edit::new(node, new, why).like(old, node).long_shot_if(old == "int");
    let names = declared_by(code, declaration).map(Variable::text).collect_vec();
    let formats = conversions(code, &names)
        .into_iter()
        .filter(|(range, _)| code.syntax.text[range.clone()].ends_with('d'));
    one(formats.fold(edit, |edit, (range, _)| edit.and_over(range, field)))
        .filter(|_| !(is_counter && old == "int"))
})
.titled(|| message!("A type is too narrow"))
.only_in(&[Language::Cpp, Language::C, Language::Java])
.curing(&[Category::Overflow, Category::FormatMismatch, Category::Precision])
.example(r#"int sum; float a; printf("%d", sum);"#);

/// One `float` left among doubles loses the digits all the same.
fn all_doubles(code: &Code<'_>) -> Option<Vec<Edit>> {
    let wider = |node: Node<'_>| match node.text() {
        "float" => Some("double"),
        "Float" => Some("Double"),
        "nextFloat" => Some("nextDouble"),
        "parseFloat" => Some("parseDouble"),
        _ => None,
    };
    let leaves = code.syntax.nodes().filter(|it| it.all_children().count() == 0);
    let mut words = leaves.flat_map(|it| Some((it, wider(it)?)));
    let why = message!(
        "`float` keeps only about seven digits, which is too few here. It needs `double`."
    );
    let first = words.next().map(|(node, new)| Edit::new(node, new, why))?;
    let edit = words.fold(first, |edit, (node, new)| edit.and(node, new));
    let floats = code.variables.iter().filter(|it| it.type_name == "float");
    let fields = conversions(code, &floats.map(Variable::text).collect_vec());
    let read = fields.into_iter().filter(|(_, argument)| argument.text().starts_with('&'));
    one(read.fold(edit, |edit, (range, _)| edit.and_over(range, "lf")))
}

/// Where `scanf` and `printf` say the type of one of `names`: the letters of each field, and its value.
fn conversions<'a>(code: &Code<'a>, names: &[&str]) -> Vec<(Range<usize>, Node<'a>)> {
    let is_named = |argument: Node<'_>| {
        let outer = |it: &Node<'_>| {
            it.within(Role::Index)
                .and_then(Node::indexing)
                .is_none_or(|(_, index)| !index.holds(&it.range()))
        };
        argument.descendants().filter(outer).any(|it| names.contains(&it.text()))
    };
    let mut found = Vec::new();
    for call in code.syntax.nodes().filter(|it| {
        it.callee().is_some_and(|it| it.text().ends_with("scanf") || it.text() == "printf")
    }) {
        let mut arguments = call.arguments().into_iter().skip_while(|it| !it.is(Role::Text));
        let Some(format) = arguments.next().filter(|_| code.language.is_c_family()) else {
            continue;
        };
        let start = format.range().start;
        let fields = fields(format.text()).into_iter().map(|it| start + it.start..start + it.end);
        found.extend(fields.zip(arguments).filter(|(_, argument)| is_named(*argument)));
    }
    found
}

/// A word that is kept in a single `char`.
pub const WHOLE_WORD: Rule = Rule::certain("one-letter-names", |code, node| {
    let kind = node.only(Role::Declaration)?.field("type").filter(|it| it.text() == "char")?;
    let edit = |variable: &Variable<'_>| {
        let why = message!(
            "A `char` holds one letter, but `{name}` must hold a whole word.",
            name = variable.text()
        );
        let formats = conversions(code, &[variable.text()]);
        if formats.is_empty()
            && code.language == Language::Cpp
            && declared_by(code, node).count() == 1
        {
            let prefix = if code.syntax.text.contains("namespace std") { "" } else { "std::" };
            return Edit::new(kind, format!("{prefix}string"), why);
        }
        let edit =
            Edit::new(variable.declarator, format!("{}[32]", variable.declarator.text()), why);
        formats.into_iter().fold(edit, |edit, (range, argument)| {
            edit.and_over(range, "s").and(argument, argument.text().trim_start_matches('&'))
        })
    };
    Some(
        declared_by(code, node).filter(|it| it.rank <= 1 && it.value.is_none()).map(edit).collect(),
    )
})
.titled(|| message!("A name kept in one letter"))
.only_in(&[Language::Cpp, Language::C])
.curing(&[Category::OneLetterNames])
.example(r#"char name; scanf("%c", &name);"#);

/// A function that changes its own copy of an argument.
pub const REFERENCE: Rule = Rule::guess("copied-argument", |_, node| {
    let name = node.only(Role::Parameter)?.field("declarator")?.only(Role::Name)?;
    let function = node.within(Role::Function)?;
    let is_changed = function.descendants().flat_map(target).any(|it| it.text() == name.text());
    let why = message!(
        "The function changes only its own copy of `{name}`. With `&` it changes the caller's.",
        name = shown(name)
    );
    one(Edit::new(name, format!("&{}", name.text()), why).like("&", node)).filter(|_| is_changed)
})
.titled(|| message!("A function changes only a copy"))
.only_in(&[Language::Cpp])
.example("void fill(int jug) { jug = capacity; }");

/// A grid whose rows are all one list.
pub const SHARED_ROWS: Rule = Rule::guess("shared-rows", |_, node| {
    let (list, _, count) = node
        .sides()
        .filter(|(list, it, _)| *it == "*" && list.kind() == "list")?;
    let row = list.first().filter(|row| row.text().starts_with('['))?;
    let why = message!(
        "`*` repeats one and the same list, so a change to one row shows in all. Each row must be made anew."
    );
    one(Edit::new(node, format!("[{} for _ in range({})]", row.text(), count.bare().text()), why)
        .like("rows", node))
})
.titled(|| message!("All rows are one list"))
.only_in(&[Language::Python])
.example("grid = [[0] * m] * n");

/// The largest or smallest so far, started at a number that the values may never pass.
pub const RECORD: Rule = Rule::guess("start-of-a-record", |code, node| {
    let variable =
        code.variables.iter().find(|it| it.value == Some(node) && node.number().is_some())?;
    let name = variable.text();
    let mentions = |node: Node<'_>| node.descendants().any(|it| it.text() == name);
    let is_a_new_record = |it: Node<'_>| {
        let is_compared = it.ancestors().take(3).flat_map(|it| it.field("condition")).any(mentions);
        let is_chosen =
            it.descendants().flat_map(Node::callee).any(|it| ["min", "max"].contains(&it.text()));
        it.sides().is_some_and(|(left, operator, _)| left.text() == name && operator == "=")
            && (is_compared || is_chosen)
    };
    code.syntax.nodes().find(|it| is_a_new_record(*it))?;
    let far = match code.language {
        Language::Python => "10**18",
        _ if variable.is_integer()
            && !["long", "ll"].iter().any(|it| variable.type_name.contains(it)) =>
        {
            "2147483647"
        }
        Language::Java if variable.is_integer() => "Long.MAX_VALUE",
        _ => "1e18",
    };
    let low = message!(
        "`{name}` keeps the largest so far, and all the values may be below its start. It must start lower than any."
    );
    let high = message!(
        "`{name}` keeps the smallest so far, and all the values may be above its start. It must start higher than any."
    );
    Some(vec![Edit::new(node, format!("-{far}"), low), Edit::new(node, far, high)])
})
.titled(|| message!("A maximum or minimum starts wrong"))
.example("int best = 0; if (x < best) best = x;");
