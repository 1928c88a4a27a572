//! The values of a program's variables after each step, as a debugger's watch window has them.
//!
//! A trace holds only what each step used and set. So a value stands as it was last seen, and is
//! forgotten once a change to its whole, its part or another name for it may have outdated it.

use std::ops::Range;

use itertools::Itertools;

use super::site::StepKind;
use super::step::{Binding, Held, Step, Trace, Use};

/// Beyond so many places, the one that was seen longest ago is forgotten.
const MOST_WATCHED: usize = 400;
/// The probes write no longer list, but the program can write to their log too.
const LONGEST_LIST: usize = 1000;

/// A step's news of one place.
pub struct WatchUpdate {
    pub binding: Binding,
    pub name: String,
    /// Absent if it is no longer known.
    pub value: Option<String>,
}

/// For each step of `trace`, in order, what it changes in the table of variables.
pub fn updates(trace: &Trace) -> impl Iterator<Item = Vec<WatchUpdate>> {
    let mut table = Watched::default();
    trace.in_order().map(move |step| table.after(step))
}

#[derive(Clone)]
struct WatchedPlace {
    binding: Binding,
    name: String,
    value: String,
    /// As in [`Held`]. An item that was seen only within its whole may have neither.
    object: Option<String>,
    item: Option<(String, usize)>,
    bytes: Option<Range<usize>>,
    /// It was seen only within its whole, so where it really lies is not known for sure.
    is_derived: bool,
}

impl WatchedPlace {
    fn of(held: &Held, value: &str) -> Self {
        Self {
            binding: held.binding.clone(),
            name: held.name.clone(),
            value: value.to_owned(),
            object: Some(held.object.clone()),
            item: held.item.clone(),
            bytes: bytes_of(&held.object),
            is_derived: false,
        }
    }

    /// Whether it is `held`, under any name.
    fn is(&self, held: &Held) -> bool {
        self.object.as_ref() == Some(&held.object) || self.item.is_some() && self.item == held.item
    }

    /// Whether it is a part of `held` or the whole that holds it, or lies in the same bytes.
    fn overlaps(&self, held: &Held) -> bool {
        let name = with_an_unknown_index(&held.name).unwrap_or(&held.name);
        let bytes = self.bytes.clone().zip(bytes_of(&held.object));
        bytes.is_some_and(|(a, b)| a.start < b.end && b.start < a.end)
            || self.binding == held.binding
                && (is_within(&self.name, name) || is_within(name, &self.name))
            || held.item.as_ref().is_some_and(|(array, _)| self.object.as_ref() == Some(array))
            || self.is_an_item_of(held)
    }

    fn is_an_item_of(&self, held: &Held) -> bool {
        self.item.as_ref().is_some_and(|(array, _)| *array == held.object)
    }

    /// In Python and Java, two rows of a table may be one list. A whole table does not show that.
    fn may_share_a_row_with(&self, held: &Held) -> bool {
        let Some((_, index)) =
            held.item.as_ref().filter(|_| self.is_derived && self.bytes.is_none())
        else {
            return false;
        };
        let is_in_a_row = self.item.is_none();
        match held.value.as_deref().is_some_and(is_simple) {
            true => is_in_a_row && self.name.ends_with(&format!("[{index}]")),
            false => self.binding == held.binding && (is_in_a_row || !is_simple(&self.value)),
        }
    }
}

#[derive(Default)]
struct Watched {
    places: Vec<WatchedPlace>,
    news: Vec<WatchUpdate>,
}

impl Watched {
    fn after(&mut self, step: &Step) -> Vec<WatchUpdate> {
        self.forget(|WatchedPlace { binding: Binding { frame, declared }, .. }| {
            let scope = declared.scope.as_ref().filter(|_| [0, step.frame].contains(frame));
            // A later frame is that of a call which has returned.
            *frame > step.frame || scope.is_some_and(|it| !it.contains(&step.site.range.start))
        });
        // A call may have changed what was used before it.
        for Use { held, is_unset, .. } in step.uses.iter().filter(|_| step.callees.is_empty()) {
            match is_unset {
                true => self.forget(|it| it.binding == held.binding && it.name == held.name),
                false => self.note(held),
            }
        }
        for held in step.changes.iter().map(|it| &it.held).chain(&step.unchanged) {
            let is_indirect = held.binding.declared.is_a_reference || held.name.starts_with('*');
            let is_elsewhere = |it: &WatchedPlace| {
                it.binding != held.binding && (it.is(held) || it.overlaps(held))
            };
            // What was changed may be any item of a vector.
            if is_indirect
                && step.site.kind == StepKind::Statement
                && !self.places.iter().any(is_elsewhere)
            {
                self.forget(|it| it.is_derived && it.binding != held.binding);
            }
            self.change(held);
        }
        std::mem::take(&mut self.news)
    }

    /// Gives `held` its new value under each of its names, and forgets all else that overlaps it.
    fn change(&mut self, held: &Held) {
        let alias = |it: &WatchedPlace| match () {
            () if it.is(held) => Some((it.binding.clone(), it.name.clone())),
            () if it.is_an_item_of(held) => {
                Some((it.binding.clone(), it.name.rsplit_once('[')?.0.into()))
            }
            () => None,
        };
        let aliases = self.places.iter().flat_map(alias).dedup().collect_vec();
        self.forget(|it| it.is(held) || it.overlaps(held) || it.may_share_a_row_with(held));
        for (binding, name) in aliases {
            self.note(&Held { binding, name, ..held.clone() });
        }
        self.note(held);
    }

    fn note(&mut self, held: &Held) {
        if let Some(value) =
            held.value.as_ref().filter(|_| with_an_unknown_index(&held.name).is_none())
        {
            self.add(WatchedPlace::of(held, value), held.length);
        }
    }

    /// A list goes in as its items. The probes write only the first few of its `length`.
    fn add(&mut self, place: WatchedPlace, length: Option<usize>) {
        if let Some(items) = items_of(&place.value) {
            let count = length.or((!items.contains(&"...")).then_some(items.len()));
            let known = items.into_iter().enumerate().filter(|it| !["?", "..."].contains(&it.1));
            for (index, value) in known {
                // Without a count, an item may be anywhere in its list.
                let exact = place.bytes.as_ref().zip(count).and_then(|(whole, count)| {
                    let size = whole.len().checked_div(count)?;
                    let start = whole.start.checked_add(size.checked_mul(index)?)?;
                    Some(start..start.checked_add(size)?)
                });
                let item = WatchedPlace {
                    binding: place.binding.clone(),
                    name: format!("{}[{index}]", place.name),
                    value: value.to_owned(),
                    object: exact.as_ref().map(|it| format!("{}+{}", it.start, it.len())),
                    item: place.object.clone().map(|array| (array, index)),
                    bytes: exact.or(place.bytes.clone()),
                    is_derived: true,
                };
                self.add(item, None);
            }
            return;
        }
        let is_it = |it: &WatchedPlace| it.name == place.name && it.binding == place.binding;
        let old = self.places.iter().position(is_it).map(|at| self.places.remove(at));
        if old.is_none_or(|old| old.value != place.value) {
            let WatchedPlace { binding, name, value, .. } = place.clone();
            self.news.push(WatchUpdate { binding, name, value: Some(value) });
        }
        self.places.push(place);
        if self.places.len() > MOST_WATCHED {
            let WatchedPlace { binding, name, .. } = self.places.remove(0);
            self.news.push(WatchUpdate { binding, name, value: None });
        }
    }

    fn forget(&mut self, is_outdated: impl Fn(&WatchedPlace) -> bool) {
        let gone = self.places.extract_if(.., |it| is_outdated(it));
        self.news.extend(gone.map(|it| WatchUpdate {
            binding: it.binding,
            name: it.name,
            value: None,
        }));
    }
}

fn is_simple(value: &str) -> bool {
    !value.starts_with(['[', '{', '('])
}

/// Whether the place called `name` is the `whole`, or a part of it.
fn is_within(name: &str, whole: &str) -> bool {
    name.strip_prefix(whole)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(['[', '.', '-']))
}

/// In C and C++, an object is known by its address and its size.
fn bytes_of(object: &str) -> Option<Range<usize>> {
    let (start, size) = object.split_once('+')?;
    let start: usize = start.parse().ok()?;
    Some(start..start.checked_add(size.parse().ok()?)?)
}

/// The array, if `name` counts from its end or takes a slice of it.
fn with_an_unknown_index(name: &str) -> Option<&str> {
    ["[-", "[?"].into_iter().find_map(|start| Some(name.split_once(start)?.0))
}

/// The items of a list as the probes write it, such as `[1, "a, b", [2, 3]]`, if it has any.
fn items_of(value: &str) -> Option<Vec<&str>> {
    pattern!(PIECE = r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\[\](){},]"#);
    let inside = value.strip_prefix('[')?.strip_suffix(']');
    let inside = inside.filter(|it| (1..LONGEST_LIST).contains(&it.len()))?;
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0);
    for piece in PIECE.find_iter(inside) {
        match piece.as_str() {
            "[" | "(" | "{" => depth += 1,
            "]" | ")" | "}" => depth -= 1,
            "," if depth == 0 => {
                items.push(inside[start..piece.start()].trim());
                start = piece.end();
            }
            _ => {}
        }
    }
    items.push(inside[start..].trim());
    Some(items)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::items_of;

    #[test]
    fn a_list_is_split_at_its_own_commas() {
        let items = items_of(r#"[1, "a, \"]", [2, 3], ',', {x: 1, y: 2}, ...]"#).unwrap();
        assert_eq!(items, ["1", r#""a, \"]""#, "[2, 3]", "','", "{x: 1, y: 2}", "..."]);
        assert_eq!((items_of("[]"), items_of("\"[1]\"")), (None, None));
    }
}
