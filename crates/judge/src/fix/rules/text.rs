//! Edits to strings and characters.

use std::ops::Range;

use itertools::Itertools;

use crate::fix::edit::{Edit, one, shown_text};
use crate::fix::rule::Rule;
use crate::model::{Category, Language, Message};
use crate::syntax::{Node, Role, is_in_a_size};

/// If the answers have more distinct lines than this, they are not a choice among fixed words.
const FEW_LINES: usize = 12;

/// The letters of each `%` field in a format.
pub fn fields(format: &str) -> Vec<Range<usize>> {
    let field = |(at, _)| {
        let rest = &format[at + 1..];
        let start = at + 1 + rest.find(|it: char| !it.is_ascii_digit() && !"-.".contains(it))?;
        let length = format[start..].find(|it: char| !"lhzI64".contains(it))?;
        format[start + length..]
            .starts_with(|it: char| it.is_ascii_alphabetic())
            .then_some(start..start + length + 1)
    };
    format.match_indices('%').flat_map(field).collect()
}

/// The words of a string literal, without its fields and escapes.
pub fn words(literal: &str) -> Vec<&str> {
    let (inside, fields) = (literal.trim_start_matches(char::is_alphabetic), fields(literal));
    let offset = literal.len() - inside.len();
    let mut depth = 0;
    let is_letter = |&(at, character): &(usize, char)| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        character.is_alphabetic()
            && depth == 0
            && !literal[..at].ends_with('\\')
            && fields.iter().all(|it| !it.contains(&at))
    };
    let letters = literal
        .char_indices()
        .skip_while(|&(at, _)| at < offset)
        .filter(is_letter)
        .map(|(at, it)| at..at + it.len_utf8());
    let runs =
        letters.coalesce(|a, b| if a.end == b.start { Ok(a.start..b.end) } else { Err((a, b)) });
    runs.map(|run| &literal[run]).collect()
}

/// What is between the quotes, and a function that gives the edit for another such text.
fn contents(node: Node<'_>) -> Option<(&str, impl Fn(&str, Message) -> Edit)> {
    let literal = node.only(Role::Text).filter(|it| !is_in_a_size(*it))?.text();
    let open = literal.find(['"', '\''])? + 1;
    let inside =
        literal.get(open..literal.len() - 1).filter(|it| !it.contains('\n') && it.len() < 200)?;
    let edit = move |new: &str, why| {
        Edit::new(node, format!("{}{new}{}", &literal[..open], &literal[literal.len() - 1..]), why)
    };
    Some((inside, edit))
}

/// A wrong `%` field, width or separator.
pub const FORMAT: Rule = Rule::certain("format", |code, node| {
    if node.text() == "endl" {
        let why = message!("A space must follow here, not a line break.");
 return one(Edit::new(node, "\" \"", why).long_shot());
    }
    if node.calls("setw") {
        let why = message!(
            "`left` and `right` stay in force until the other is given, so this column needs its own."
        );
        let prefix = node.text().split("setw").next()?;
        let rest = code.spaced("<<") + node.text();
 let edit = |side| Edit::new(node, format!("{prefix}{side}{rest}"), why.clone());
        return Some(["right", "left"].map(edit).into());
    }
    if node.is(Role::Character)
        && code.language == Language::Java
        && node.parent()?.sides().is_some_and(|it| it.1 == "+")
    {
        let why = message!(
            "`+` adds a `char` to a number or to another `char`. Only a string makes it join them."
        );
        return one(Edit::new(node, node.text().replace('\'', "\""), why).like("string", node));
    }
    let (old, edit) = contents(node)?;
    let is_read = node
        .within(Role::Call)
        .and_then(Node::callee)
        .is_some_and(|it| it.text().ends_with("scanf"));
    let spacing = || message!("The spacing must be exactly that of the answer.");
    let columns = || {
        message!(
            "The width and the alignment of the columns must be exactly those of the answer."
        )
    };
    let field_type = || message!("This is the wrong `%` field for its value.");
    let on_windows = message!("`%I64d` works only on Windows. For a `long long`, write `%lld`.");
    let mut swaps = vec![
        ("%I64d", "%lld", on_windows),
        ("%lld", "%d", field_type()),
        ("%f", "%lf", field_type()),
        ("%lf", "%f", field_type()),
        ("%c", "%d", field_type()),
        ("%d", "%c", field_type()),
    ];
    if is_read {
        let why = message!(
            "`%c` reads the line break or the space that the last read left. A space before it skips those."
        );
        swaps.extend([
            ("%c", " %c", why),
            ("%d", "%lld", field_type()),
            ("%d", "%1d", message!("The digits touch, so each must be read alone.")),
        ]);
    } else {
        let gaps = [
            ("\\t", " "),
            (",", ", "),
            (", ", ","),
            (",", " "),
            (" ", ""),
            (" ", "\\n"),
            ("\\n", " "),
            ("\\n", ""),
            ("\\n", "\\n\\n"),
        ];
        swaps.extend(gaps.map(|(from, to)| (from, to, spacing())));
        swaps.extend(
            [("%-", "%"), ("%1", "%-1"), (":>", ":<"), (":<", ":>")]
                .map(|(from, to)| (from, to, columns())),
        );
    }
    let mut edits = Vec::new();
    for (from, to, why) in swaps {
        let places = old.match_indices(from).take(6);
        let each = places.map(|(at, _)| format!("{}{to}{}", &old[..at], &old[at + from.len()..]));
        let all = old.contains(from).then(|| old.replace(from, to)).into_iter().chain(each);
        let like = |new: String| edit(&new, why.clone()).like(format!("{from} {to}"), node);
        // Only the statement can say that `10` is two digits and not a number.
        edits.extend(all.map(like).map(|it| if to == "%1d" { it.guess_if(true) } else { it }));
    }
    if !is_read {
        edits.extend(
            [" ", "\\n"].map(|end| edit(&format!("{old}{end}"), spacing()).like(end, node)),
        );
        // A width, changed or left out.
        for field in fields(old) {
            let start = old[..field.start].trim_end_matches(|it: char| it.is_ascii_digit()).len();
            let spaced = format!("{}{} {}", &old[..start], &old[field.clone()], &old[field.end..]);
            edits.extend((start < field.start).then(|| edit(&spaced, spacing())));
            let widths = old[start..field.start]
                .parse()
                .map_or(vec![2, 4], |width: usize| vec![0, width.saturating_sub(1), width + 1]);
            for width in widths {
                let width = if width == 0 { String::new() } else { width.to_string() };
                let new = format!("{}{width}{}", &old[..start], &old[field.start..]);
                edits.push(edit(&new, columns()).like(width, node));
            }
        }
    }
    Some(edits)
})
.titled(|| message!("The wrong output format"))
.curing(&[Category::Layout])
.example(r#"scanf("%c", &letter);"#);

/// A fixed text that is not the statement's.
pub const SPELLING: Rule = Rule::certain("spelling", |code, node| {
    let (old, edit) = contents(node)?;
    let lines = &code.clues.lines;
    let misspelt = |old: &str, new: &str| {
        let (old, new) = (shown_text(old), shown_text(new));
        message!("The statement spells this `{new}`, not `{old}`.")
    };
    let mut edits = Vec::new();
    let right = lines.iter().flat_map(|line| line.split(|it: char| !it.is_alphabetic()));
    let right = right.unique().collect_vec();
    for word in
        words(node.text()).into_iter().filter(|word| !right.contains(word) && word.len() > 1)
    {
        let is_near = |other: &&&str| {
            strsim::damerau_levenshtein(&word.to_lowercase(), &other.to_lowercase())
                <= word.len() / 4
        };
        for new in right.iter().filter(is_near).take(2) {
            edits.push(edit(&old.replace(word, new), misspelt(word, new)).like(word, node));
        }
    }
    let (text, end) = old.strip_suffix("\\n").map_or((old, ""), |text| (text, "\\n"));
    let is_near = |line: &&String| {
        lines.len() <= FEW_LINES && strsim::normalized_levenshtein(text, line) > 0.3
    };
    for line in lines.iter().filter(is_near) {
        let is_another_answer = lines.iter().any(|line| line == text);
        let why = match is_another_answer {
            true => message!(
                "In this case the answer is `{new}`, not `{old}`.",
                new = shown_text(line),
                old = shown_text(text)
            ),
            false => misspelt(text, line),
        };
        let edit = edit(&format!("{line}{end}"), why).guess_if(is_another_answer);
        edits.push(edit.like(format!("{text} {line}"), node));
    }
    // Two answers that have changed places.
    let is_answer = |it: Node<'_>| {
        contents(it)
            .is_some_and(|(text, _)| lines.iter().any(|line| line == text.trim_end_matches("\\n")))
    };
    let later = code
        .syntax
        .nodes()
        .filter(|it| it.range().start > node.range().start && is_answer(node) && is_answer(*it));
    for other in later.take(FEW_LINES) {
        edits.push(Edit::swap(node, other).guess_if(true));
    }
    // A string that is a table of symbols, in their order.
    if (3..=16).contains(&old.len())
        && old.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit())
    {
        let neighbours = (1..old.len()).map(|at| {
            format!("{}{}{}{}", &old[..at - 1], &old[at..=at], &old[at - 1..at], &old[at + 1..])
        });
        let turned = [1, old.len() - 1].map(|at| format!("{}{}", &old[at..], &old[..at]));
        for new in neighbours.chain(turned) {
            let why = message!("The order here is wrong: it must be `{new}`.");
            edits.push(edit(&new, why).like(&new, node).guess_if(true));
        }
    }
    Some(edits)
})
.titled(|| message!("A text that is not the statement's"))
.curing(&[Category::Spelling])
.example(r#"puts("succes");"#);

/// A wrong character, or a digit taken for its number.
pub const CHARACTER: Rule = Rule::guess("wrong-character", |code, node| {
    let is_letter = |it: Node<'_>| {
        (it.is(Role::Character) || it.is(Role::Text) && code.is_python()) && it.text().len() == 3
    };
    let is_compared = node.parent()?.sides().is_some_and(|(_, it, _)| ["==", "!="].contains(&it));
    let digit =
        message!("A digit as a character, such as '0', is not the number that it stands for.");
    if node.number().is_some_and(|it| (0..2).contains(&it)) && is_compared {
        return one(Edit::new(node, format!("'{}'", node.text()), digit)
            .like("quote", node)
            .long_shot());
    }
    let old = node.text().chars().nth(1).filter(|_| is_letter(node))?;
    if old.is_ascii_digit() && is_compared {
        return one(Edit::new(node, old, digit).like("unquote", node).long_shot());
    }
    let mut others = code.syntax.nodes().filter(|it| is_letter(*it)).collect_vec();
    others.retain(|it| {
        it.text().chars().nth(1).is_some_and(|it| it.is_alphabetic() == old.is_alphabetic())
    });
    others.sort_by_key(|it| it.range().start.abs_diff(node.range().start));
    let near = others.iter().flat_map(|it| it.text().chars().nth(1)).take(5);
    let symbols =
        code.clues.symbols.iter().copied().chain(['0', '1']).filter(|_| !old.is_alphabetic());
    let case = if old.is_lowercase() { old.to_ascii_uppercase() } else { old.to_ascii_lowercase() };
    let edit = |new: char| {
        let why = message!("This is the wrong character: it must be `{new}`, not `{old}`.");
        Edit::new(node, node.text().replace(old, &new.to_string()), why)
            .like(format!("{old}{new}"), node)
            .long_shot()
    };
    let mut edits = near.chain(symbols).chain([case]).map(edit).collect_vec();
    // A code that the source never mentions may be the one that was meant.
    let is_unknown =
        |new: &&char| old.is_uppercase() && others.iter().all(|it| !it.text().contains(**new));
    let codes = code.clues.codes.iter().filter(is_unknown).take(2);
    edits.splice(..0, codes.map(|&new| edit(new).long_shot_if(false)));
    for other in others.into_iter().filter(|it| it.range().start > node.range().start).take(2) {
        edits.push(Edit::swap(node, other).long_shot());
    }
    Some(edits)
})
.titled(|| message!("The wrong character"))
.example("if (cell == 0 || cell == '.') safe++;");
