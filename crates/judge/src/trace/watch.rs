//! The values of a program's variables after each step, as a debugger's watch window has them.
//!
//! A trace holds only what each step used and set. So a value stands as it was last seen, and is
//! forgotten once a change to its whole, its part or another name for it may have outdated it.

use std::ops::Range;

use super::step::{Held, Step, Trace};

/// Beyond so many places, the one that was seen longest ago is forgotten.
const MOST_WATCHED: usize = 400;
/// The probes write no longer list, but the program can write to their log too.
const LONGEST_LIST: usize = 1000;

/// A step's news of one place.
#[derive(Debug, PartialEq, Eq)]
pub struct Sighting {
    /// See [`Held::frame`].
    pub frame: usize,
    pub name: String,
    /// Absent if it is no longer known.
    pub value: Option<String>,
}

/// For each step of `trace`, in order, what it changes in the table of variables.
pub fn sightings(trace: &Trace) -> impl Iterator<Item = Vec<Sighting>> {
    let mut table = Watched::default();
    trace.in_order().map(move |step| table.after(step))
}

struct WatchedPlace {
    frame: usize,
    name: String,
    value: String,
    /// As in [`Held`]. An item that was seen only within its whole may have no object.
    object: Option<String>,
    item: Option<(String, usize)>,
    bytes: Option<Range<usize>>,
}

#[derive(Default)]
struct Watched {
    places: Vec<WatchedPlace>,
    news: Vec<Sighting>,
}

impl Watched {
    fn after(&mut self, step: &Step) -> Vec<Sighting> {
        // A call may have changed what was used before it.
        for used in step.uses.iter().filter(|_| step.callees.is_empty()) {
            match used.is_unset {
                true => self.forget(|it| it.frame == used.held.frame && it.name == used.held.name),
                false => self.note(&used.held),
            }
        }
        for held in step.changes.iter().map(|it| &it.held).chain(&step.unchanged) {
            self.outdate(held);
            self.note(held);
        }
        std::mem::take(&mut self.news)
    }

    /// Gives the other names of `held` its new value, and forgets all else that overlaps it.
    fn outdate(&mut self, held: &Held) {
        let simple = held.value.as_ref().filter(|it| !it.starts_with(['[', '{', '(']));
        let is_it = |it: &WatchedPlace| {
            it.object.as_ref() == Some(&held.object) || it.item.is_some() && it.item == held.item
        };
        if let Some(value) = simple {
            for alias in self.places.iter_mut().filter(|it| is_it(it) && it.value != *value) {
                alias.value.clone_from(value);
                let (frame, name) = (alias.frame, alias.name.clone());
                self.news.push(Sighting { frame, name, value: Some(value.clone()) });
            }
        }
        let name = with_an_unknown_index(&held.name).unwrap_or(&held.name);
        let (bytes, whole) = (bytes_of(&held.object), held.item.as_ref().map(|it| &it.0));
        let items = held.value.as_deref().and_then(items_of).unwrap_or_default();
        self.forget(|it| match is_it(it) {
            true => simple.is_none(),
            false => {
                let shares_bytes = bytes.as_ref().zip(it.bytes.as_ref());
                shares_bytes.is_some_and(|(a, b)| a.start < b.end && b.start < a.end)
                    || it.frame == held.frame
                        && (overlaps(&it.name, name) || overlaps(name, &it.name))
                    || whole.is_some() && it.object.as_ref() == whole
                    || it.item.as_ref().is_some_and(|(array, index)| {
                        *array == held.object && items.get(*index) != Some(&it.value.as_str())
                    })
            }
        });
    }

    fn note(&mut self, held: &Held) {
        let known = held.value.as_ref().filter(|_| with_an_unknown_index(&held.name).is_none());
        if let Some(value) = known {
            let place = WatchedPlace {
                frame: held.frame,
                name: held.name.clone(),
                value: value.clone(),
                object: Some(held.object.clone()),
                item: held.item.clone(),
                bytes: bytes_of(&held.object),
            };
            self.add(place, held.length);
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
                    frame: place.frame,
                    name: format!("{}[{index}]", place.name),
                    value: value.to_owned(),
                    object: exact.as_ref().map(|it| format!("{}+{}", it.start, it.len())),
                    item: place.object.clone().map(|array| (array, index)),
                    bytes: exact.or(place.bytes.clone()),
                };
                self.add(item, None);
            }
            return;
        }
        let is_it = |it: &WatchedPlace| (it.frame, &it.name) == (place.frame, &place.name);
        let old = self.places.iter().position(is_it).map(|at| self.places.remove(at));
        if old.is_none_or(|old| old.value != place.value) {
            let (frame, name) = (place.frame, place.name.clone());
            self.news.push(Sighting { frame, name, value: Some(place.value.clone()) });
        }
        self.places.push(place);
        if self.places.len() > MOST_WATCHED {
            let WatchedPlace { frame, name, .. } = self.places.remove(0);
            self.news.push(Sighting { frame, name, value: None });
        }
    }

    fn forget(&mut self, is_outdated: impl Fn(&WatchedPlace) -> bool) {
        let gone = self.places.extract_if(.., |it| is_outdated(it));
        self.news.extend(gone.map(|it| Sighting { frame: it.frame, name: it.name, value: None }));
    }
}

/// Whether the place called `name` is the `whole`, or a part of it.
fn overlaps(name: &str, whole: &str) -> bool {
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
