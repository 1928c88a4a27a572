//! A description in plain words, with where each limit came from.

use common::text::clipped;

use super::draft::{Content, Extent, InputDraft, Kind, LimitOrigin, Value, class};
use super::promises::InputPromise;
use crate::model::Message;

/// The columns that a list of words or letters may take.
const LISTED: usize = 60;

/// Each sentence, with how far it is indented.
pub fn of(draft: &InputDraft, promises: &[InputPromise]) -> Vec<(usize, Message)> {
    let mut words = Vec::new();
    for row in &draft.rows {
        let forms = match &row.content {
            Content::Repeat(count, _) => {
                words.push((row.depth, message!("{count} times:", count = extent(draft, count))));
                continue;
            }
            Content::Forms(forms) => forms,
        };
        for (at, form) in forms.iter().enumerate() {
            let heading = match &form[..] {
                [] => message!("An empty line."),
                [only] if draft.values[*only].extents.len() == 2 => message!("A grid:"),
                _ if at > 0 => message!("Or a line with:"),
                _ => message!("A line with:"),
            };
            words.push((row.depth, heading));
            words.extend(
                form.iter()
                    .flat_map(|&it| value(draft, &draft.values[it]))
                    .map(|it| (row.depth + 1, it)),
            );
        }
    }
    let promise = |it: &InputPromise| match it.is_stated {
        true => message!("As the statement says, {promise}.", promise = it.words),
        false => message!("As in every sample, {promise}.", promise = it.words),
    };
    words.into_iter().chain(promises.iter().map(|it| (0, promise(it)))).collect()
}

fn value(draft: &InputDraft, value: &Value) -> Option<Message> {
    let one = match &value.kind {
        Kind::Number(range) if draft.ranges[*range].places == 0 => {
            message!("a whole number from {span}", span = span(draft, *range))
        }
        Kind::Number(range) => message!("a decimal from {span}", span = span(draft, *range)),
        Kind::Letters { first, alphabet, length } => {
            let letters = clipped(&class(alphabet), LISTED);
            let rest = match length {
                Extent::Fixed(1) => message!("one of the characters `{letters}`"),
                _ => message!(
                    "characters from `{letters}`, {count} of them",
                    count = extent(draft, length)
                ),
            };
            if first.is_empty() {
                rest
            } else {
                message!("one of `{first}` and then {rest}", first = first.trim_matches(['[', ']']))
            }
        }
        Kind::Choice(_) if let Some(text) = value.fixed_text() => {
            return Some(message!("the text `{text}`", text = clipped(text, LISTED)));
        }
        Kind::Choice(words) => {
            message!("one of the words `{words}`", words = clipped(&words.join(" "), LISTED))
        }
        Kind::Pattern(_) => {
            message!("written like `{text}`", text = clipped(value.words().next()?, LISTED))
        }
        Kind::Absent => return None,
    };
    let name = &value.name;
    Some(match &value.extents[..] {
        [] => message!("{name}: {one}"),
        [length] => message!("{name}: {count} values, each {one}", count = extent(draft, length)),
        [rows, columns, ..] => message!(
            "{name}: {rows} lines of {columns} values, each {one}",
            rows = extent(draft, rows),
            columns = extent(draft, columns)
        ),
    })
}

fn extent(draft: &InputDraft, extent: &Extent) -> Message {
    match extent {
        Extent::Within(range) if draft.extent_text(extent).contains("..") => span(draft, *range),
        Extent::Index => message!("1, 2, 3 and so on"),
        _ => draft.extent_text(extent).as_str().into(),
    }
}

fn span(draft: &InputDraft, range: usize) -> Message {
    let range = &draft.ranges[range];
    let [first, second] = range.origins.map(|origin| match origin {
        LimitOrigin::Statement => message!("by the statement"),
        LimitOrigin::Program => message!("by the right program"),
        LimitOrigin::Samples => message!("near the samples"),
        LimitOrigin::Budget => message!("lowered, to keep the input small"),
    });
    let (least, most) = (range.end(0), range.end(1));
    match first == second {
        true => message!("{least} to {most} ({first})"),
        false => message!("{least} ({first}) to {most} ({second})"),
    }
}
