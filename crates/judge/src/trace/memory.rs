//! Which step last set each place, worked out as the log is read.
//!
//! A place is known by up to two keys. One is its path: a variable in a frame, or an item or a
//! field of some object. The other is its own identity: its address in C and C++, and in Java and
//! Python the identity of the object that it holds.

use std::collections::HashMap;

use super::step::Held;

/// A place, as the probes met it.
#[derive(Clone)]
pub struct Location {
    pub held: Held,
    pub path: String,
    pub identity: Option<String>,
    /// The keys of the wholes that it is a part of, the outermost first.
    pub wholes: Vec<String>,
    pub is_unset: bool,
}

impl Location {
    pub fn keys(&self) -> impl Iterator<Item = &String> {
        [&self.path].into_iter().chain(&self.identity)
    }
}

#[derive(Default)]
pub struct LastWrites {
    /// The step that last set it, and the value.
    set: HashMap<String, (usize, Option<String>)>,
    /// The step that last set a part of it.
    touched: HashMap<String, usize>,
    /// The last index of an array that was read into.
    filled: HashMap<String, usize>,
}

impl LastWrites {
    /// The step that the value at a place came from, and whether that set the place itself.
    pub fn source(&self, at: &Location) -> (Option<usize>, bool) {
        let own = at.keys().flat_map(|key| self.set.get(key)).max_by_key(|it| it.0);
        let part = at.keys().flat_map(|key| self.touched.get(key).copied()).max();
        match own {
            Some((step, value)) if *value == at.held.value && part < Some(*step) => {
                (Some(*step), true)
            }
            _ => {
                let wholes = at.wholes.iter().flat_map(|key| self.set.get(key)).chain(own);
                (wholes.map(|it| it.0).chain(part).max(), false)
            }
        }
    }

    /// The value that a place was last seen to get, unless its whole has been set since.
    pub fn value(&self, at: &Location) -> Option<String> {
        let (step, value) = self.set.get(&at.path)?;
        let later = at.wholes.iter().flat_map(|key| self.set.get(key)).map(|it| it.0);
        let mut later = later.chain(at.keys().flat_map(|key| self.touched.get(key).copied()));
        value.clone().filter(|_| later.all(|other| other <= *step))
    }

    /// Gives these `keys` of a place the value that it holds.
    pub fn set<'a>(&mut self, at: &Location, keys: impl Iterator<Item = &'a String>, step: usize) {
        self.set.extend(keys.map(|key| (key.clone(), (step, at.held.value.clone()))));
        self.touched.extend(at.wholes.iter().map(|key| (key.clone(), step)));
    }

    /// Whether a place, or a part of it, has been set since `step` began, in a call that it made.
    pub fn is_set_since(&self, at: &Location, step: usize) -> bool {
        let later = |key| self.set.get(key).map(|it| it.0).max(self.touched.get(key).copied());
        at.keys().any(|key| later(key) > Some(step))
    }

    /// Notes that the input was read into a place. Only a list of one dimension counts: the cells
    /// round a grid are often left empty on purpose.
    pub fn fill(&mut self, at: &Location) {
        if let Some((array, index)) = at.held.item.clone().filter(|_| at.wholes.len() <= 2) {
            self.filled.entry(array).and_modify(|last| *last = index.max(*last)).or_insert(index);
        }
    }

    pub fn is_past_the_data(&self, at: &Location) -> bool {
        let item = at.held.item.as_ref().filter(|_| !self.set.contains_key(&at.path));
        item.is_some_and(|(array, index)| self.filled.get(array).is_some_and(|last| index > last))
    }
}
