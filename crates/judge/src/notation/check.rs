//! The rules of a description that its grammar cannot hold it to.

use super::brackets;
use super::expression::{Expression, INDEX, Values};
use super::syntax::{Effect, Field, Piece, Range, Repeat, Shape, Statement, flattened};
use super::text::{Conflict, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum NameKind {
    Number,
    Word,
    List,
}

/// The names that can be used at some place.
type Scope<'a> = Vec<(&'a str, NameKind)>;

/// Checks `statements`, and gives the names whose values decide how long an input is.
pub fn sizes(statements: &[Statement]) -> Result<Vec<Text>, Conflict> {
    block(statements, Scope::new(), None)?;
    if let Some((_, word)) = effects(statements).next() {
        return Err(
            word.fatal(message!("`pushes`, `pops` and `peeks` are for the lines of a `repeat`"))
        );
    }
    let mut sizes = Vec::new();
    // Backwards, since a size makes sizes of the names in its lower limit.
    for statement in flattened(statements).into_iter().rev() {
        match statement {
            Statement::Repeat(repeat) => {
                let nodes = repeat.ends().filter(|_| matches!(repeat.shape, Some(Shape::Graph(_))));
                let ranges = nodes.map(|[_, (_, to)]| to).into_iter().chain([&repeat.count]);
                sizes.extend(ranges.flat_map(names_in));
            }
            Statement::Line(forms) => {
                for field in forms.iter().flat_map(|form| &form.fields).rev() {
                    let lengths = field.pieces.iter().flat_map(|piece| {
                        if let Piece::Letters { length, .. } = piece { Some(length) } else { None }
                    });
                    sizes.extend(field.counts.iter().chain(lengths).flat_map(names_in));
                    let size = field
                        .number()
                        .filter(|_| field.name.as_ref().is_some_and(|name| sizes.contains(name)));
                    sizes.extend(size.into_iter().flat_map(|range| range.least.names().cloned()));
                }
            }
        }
    }
    Ok(sizes)
}

fn names_in(range: &Range) -> impl Iterator<Item = Text> {
    range.ends().into_iter().flat_map(Expression::names).cloned()
}

/// Those of the block's own lines. An inner repeat has a stack of its own.
fn effects(statements: &[Statement]) -> impl Iterator<Item = &(Effect, Text)> {
    let forms = statements.iter().flat_map(|statement| match statement {
        Statement::Line(forms) => &forms[..],
        Statement::Repeat(_) => &[],
    });
    forms.flat_map(|form| &form.effect)
}

/// `around` is the scope outside the innermost repeat, if there is one.
fn block<'a>(
    statements: &'a [Statement],
    mut scope: Scope<'a>,
    around: Option<&Scope<'_>>,
) -> Result<(), Conflict> {
    for statement in statements {
        match statement {
            Statement::Repeat(inner) => repeat(inner, &scope)?,
            Statement::Line(forms) if forms.len() == 1 => {
                line(&forms[0].fields, &mut scope, around)?
            }
            Statement::Line(forms) => {
                forms.iter().try_for_each(|form| line(&form.fields, &mut scope.clone(), None))?
            }
        }
    }
    Ok(())
}

fn repeat(repeat: &Repeat, outside: &Scope<'_>) -> Result<(), Conflict> {
    are_known(repeat.count.ends(), outside)?;
    block(&repeat.body, [&outside[..], &[(INDEX, NameKind::Number)]].concat(), Some(outside))?;
    if let Some((_, word)) = effects(&repeat.body).next()
        && effects(&repeat.body).all(|it| it.0 != Effect::Pushes)
    {
        return Err(
            word.fatal(message!("this can never come, since no line of its `repeat` has `pushes`"))
        );
    }
    if let Some(Shape::Graph(_)) = repeat.shape {
        let Some([(_, from), (_, to)]) =
            repeat.ends().filter(|ends| ends.iter().all(|(_, range)| range.places == 0))
        else {
            return Err(repeat.source.fatal(message!(
                "an edge starts with two whole numbers, such as `u:1..n v:1..n`"
            )));
        };
        are_settled([&from.least, &to.most], outside, None)?;
    }
    Ok(())
}

fn line<'a>(
    fields: &'a [Field],
    scope: &mut Scope<'a>,
    around: Option<&Scope<'_>>,
) -> Result<(), Conflict> {
    for field in fields {
        let refuse = |reason| Err(field.source.fatal(reason));
        let is_list = !field.counts.is_empty();
        let kind = if field.number().is_some() { NameKind::Number } else { NameKind::Word };
        let name = field.name.as_deref();
        let is_taken = |name: &str| name == INDEX || scope.iter().any(|it| it.0 == name);
        if let Some(text) = field.name.as_ref().filter(|name| is_taken(name)) {
            let name = &**text;
            return Err(text.fatal(message!("the name `{name}` is already in use")));
        }
        are_known(field.counts.iter().flat_map(Range::ends), scope)?;
        let mut inside =
            [&scope[..], &[(INDEX, NameKind::Number)][..usize::from(is_list)]].concat();
        are_known(field.limits(), &inside)?;
        inside.extend(name.map(|name| (name, kind)));
        are_known(&field.condition, &inside)?;

        match around {
            _ if field.counts.len() == 2
                && (fields.len() > 1 || field.counts.iter().any(|count| count.is_open)) =>
            {
                return refuse(message!(
                    "a grid stands alone on its line, and its sizes are not ranges"
                ));
            }
            _ if !is_list && (field.is_joined || !field.once.is_empty()) => {
                return refuse(message!("`joined` and `once` are for a list or a grid"));
            }
            _ if field.is_balanced
                && !matches!(&field.pieces[..], [Piece::Letters { alphabet, .. }] if brackets::are_paired(alphabet)) =>
            {
                return refuse(message!(
                    "`balanced` is for letters among which each bracket has its partner, such as `[()]` with a length"
                ));
            }
            _ if field.pieces.iter().any(has_impossible_years) => {
                return refuse(message!("years are whole numbers from 0"));
            }
            _ if once_is_not_set_apart(field) => {
                return refuse(message!(
                    "the other places need values that are not those of `once`"
                ));
            }
            _ if field.total.is_some()
                && (is_list || kind != NameKind::Number || around.is_none()) =>
            {
                return refuse(message!("`total` is for a single number in a `repeat`"));
            }
            _ if is_list && field.order != 0 => {
                are_settled(field.limits().chain(&field.condition), scope, name)?
            }
            _ if is_list || !field.is_a_column() => {}
            Some(outside) => are_settled(field.limits().chain(&field.condition), outside, name)?,
            None => {
                return refuse(message!(
                    "`distinct`, `sorted` and `descending` are for a list, or for a value in every round of a `repeat`"
                ));
            }
        }
        scope.extend(name.map(|name| (name, if is_list { NameKind::List } else { kind })));
    }
    Ok(())
}

fn are_known<'a>(
    expressions: impl IntoIterator<Item = &'a Expression>,
    scope: &Scope<'_>,
) -> Result<(), Conflict> {
    for leaf in expressions.into_iter().flat_map(Expression::leaves) {
        let (text, wanted) = match leaf {
            Expression::Name(name) => (name, NameKind::Number),
            Expression::Length(name) => (name, NameKind::Word),
            _ => continue,
        };
        let name = &**text;
        let reason = match scope.iter().find(|&&(known, _)| known == name).map(|&(_, kind)| kind) {
            Some(kind) if kind == wanted => continue,
            Some(NameKind::Word) => {
                message!("`{name}` is no number; its length is `len({name})`")
            }
            Some(NameKind::Number) => message!("`{name}` is a number, and has no length"),
            Some(NameKind::List) => {
                message!("`{name}` is a list, and only a single value can be used here")
            }
            None => message!(
                "`{name}` has no value here: it must come earlier, and not inside another `repeat`"
            ),
        };
        return Err(text.fatal(reason));
    }
    Ok(())
}

/// Values that are held to one another are all made first, so their limits must be known by then.
fn are_settled<'a>(
    expressions: impl IntoIterator<Item = &'a Expression>,
    outside: &Scope<'_>,
    own: Option<&str>,
) -> Result<(), Conflict> {
    let is_settled =
        |name: &str| Some(name) == own || name != INDEX && outside.iter().any(|it| it.0 == name);
    match expressions.into_iter().flat_map(Expression::names).find(|name| !is_settled(name)) {
        Some(name) => Err(name.fatal(message!(
            "these values need the same limits every time, but `{name}` changes",
            name = &**name
        ))),
        None => Ok(()),
    }
}

fn once_is_not_set_apart(field: &Field) -> bool {
    let mut digits = field.once.chars().filter_map(|letter| letter.to_digit(10));
    match &field.pieces[..] {
        [Piece::Letters { alphabet, .. }] => alphabet.is_empty(),
        [Piece::Choice { words, .. }] => {
            words.iter().any(|word| word.starts_with(|letter| field.once.contains(letter)))
        }
        [Piece::Number(range)] => range.steps(&Values::default()).is_some_and(|(least, most)| {
            digits.any(|digit| (least..=most).contains(&digit.into()))
        }),
        _ => false,
    }
}

fn has_impossible_years(piece: &Piece) -> bool {
    let Piece::Date { years, .. } = piece else { return false };
    years.places > 0 || years.least.value(&Values::default()).is_some_and(|year| year < 0)
}
