//! Breadth-first search over any kind of state.

use std::collections::VecDeque;
use std::iter;

/// Yields every state that can be reached from `start`, with its distance in steps.
///
/// States come nearest first. Those at one distance come in the order in which `successors`
/// first offered them, so that order settles ties between shortest paths.
///
/// The caller keeps the record of what has been seen, in whatever suits its states: a set, a grid,
/// a bit mask. `enter` is asked about `start` and about each state offered. It marks the state and
/// returns true if the state is allowed and new.
///
/// # Complexity
/// One call of `successors` for each state reached, and memory for the widest frontier.
///
/// ```
/// use std::collections::HashSet;
///
/// // From 1 to 10 by doubling or adding one: 1, 2, 4, 5, 10.
/// let mut seen = HashSet::new();
/// let mut search = common::bfs::breadth_first(1, |n| [n * 2, n + 1], |n| seen.insert(n));
/// assert_eq!(search.find(|&(n, _)| n == 10), Some((10, 4)));
/// ```
#[inline]
pub fn breadth_first<State: Copy, Next: IntoIterator<Item = State>>(
    start: State,
    mut successors: impl FnMut(State) -> Next,
    mut enter: impl FnMut(State) -> bool,
) -> impl Iterator<Item = (State, u32)> {
    let mut queue = VecDeque::from_iter(enter(start).then_some((start, 0)));
    iter::from_fn(move || {
        let (state, distance) = queue.pop_front()?;
        for next in successors(state) {
            if enter(next) {
                queue.push_back((next, distance + 1));
            }
        }
        Some((state, distance))
    })
}
