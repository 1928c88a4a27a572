//! Breadth-first search: the states in order, a grid of distances, or a shortest path.

use std::collections::VecDeque;
use std::{iter, mem};

use crate::direction::Direction;
use crate::grid::{Grid, Point};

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

/// The fewest steps from `start` to each cell of a grid, or `None` where it cannot be reached.
///
/// Only the cells that are true in `open` can be entered. `successors` may offer any others, and
/// points outside the grid too.
///
/// # Complexity
/// One call of `successors` for each cell reached, and nine bytes for each cell of the grid.
///
/// ```
/// use common::bfs::distances;
/// use common::direction::Direction;
/// use common::grid::{Grid, Point};
///
/// // A king on a board of 2 rows and 3 columns, with the top middle square blocked.
/// let mut open = Grid::filled(2, 3, true);
/// open[Point::new(0, 1)] = false;
/// let moves = distances(&open, Point::new(0, 0), |from| Direction::ALL.map(|way| from.step(way)));
/// assert_eq!(moves.row(0), Some(&[Some(0), None, Some(2)][..]));
/// ```
pub fn distances<Next: IntoIterator<Item = Point>>(
    open: &Grid<bool>,
    start: Point,
    successors: impl FnMut(Point) -> Next,
) -> Grid<Option<u32>> {
    let (mut distances, mut unseen) = (open.map(|_| None), open.clone());
    let enter = |point| unseen.get_mut(point).is_some_and(mem::take);
    for (point, distance) in breadth_first(start, successors, enter) {
        distances[point] = Some(distance);
    }
    distances
}

/// A shortest path through the cells that are true in `open`, with both ends, or `None` if there
/// is no path. Each step goes one of the `ways`, whose order settles ties.
///
/// # Complexity
/// O(cells) time. It keeps a byte for each cell, where [`shortest_path`] would keep twelve.
///
/// ```
/// use common::direction::Direction;
/// use common::grid::{Grid, Point};
///
/// let (open, start, goal) = (Grid::filled(2, 2, true), Point::new(0, 0), Point::new(1, 1));
/// let path = common::bfs::grid_path(&open, start, goal, Direction::STRAIGHT);
/// assert_eq!(path, Some(vec![start, Point::new(1, 0), goal]));
/// ```
#[inline]
pub fn grid_path<const N: usize>(
    open: &Grid<bool>,
    start: Point,
    goal: Point,
    ways: [Direction; N],
) -> Option<Vec<Point>> {
    #[derive(Clone, Copy, PartialEq)]
    enum Mark {
        Open,
        Closed,
        EnteredBy(Direction),
    }
    let mut marks = open.map(|&is_open| if is_open { Mark::Open } else { Mark::Closed });
    // The search deals in pairs: a cell, and the mark to leave there.
    let steps = |(from, _): (Point, Mark)| {
        ways.into_iter().map(move |way| (from.step(way), Mark::EnteredBy(way)))
    };
    let enter = |(point, mark)| {
        marks.get_mut(point).filter(|cell| **cell == Mark::Open).map(|cell| *cell = mark).is_some()
    };
    breadth_first((start, Mark::Closed), steps, enter).find(|&((point, _), _)| point == goal)?;

    let before = |&point: &Point| match marks[point] {
        Mark::EnteredBy(way) => Some(point.step(way.opposite())),
        _ => None,
    };
    let mut path: Vec<Point> = iter::successors(Some(goal), before).collect();
    path.reverse();
    Some(path)
}

/// A shortest path from `start` to a state that `is_goal`, with both ends, or `None` if there is
/// no path.
///
/// `successors` and `enter` are as in [`breadth_first`], and ties are settled in the same way.
///
/// # Complexity
/// One call of `successors` for each state before the goal, and memory for every state entered.
///
/// # Panics
/// If 2³² states are entered.
///
/// ```
/// use std::collections::HashSet;
///
/// let mut seen = HashSet::new();
/// let path = common::bfs::shortest_path(1, |n| [n * 2, n + 1], |n| seen.insert(n), |n| n == 10);
/// assert_eq!(path, Some(vec![1, 2, 4, 5, 10]));
/// ```
#[inline]
pub fn shortest_path<State: Copy, Next: IntoIterator<Item = State>>(
    start: State,
    mut successors: impl FnMut(State) -> Next,
    mut enter: impl FnMut(State) -> bool,
    mut is_goal: impl FnMut(State) -> bool,
) -> Option<Vec<State>> {
    // Nothing leaves this queue, so each state can name the one before it by its place.
    let mut queue = Vec::from_iter(enter(start).then_some((start, 0)));
    let mut place: u32 = 0;
    loop {
        let (state, _) = *queue.get(place as usize)?;
        if is_goal(state) {
            break;
        }
        for next in successors(state) {
            if enter(next) {
                queue.push((next, place));
            }
        }
        place = place.checked_add(1).expect("a search enters fewer than 2^32 states");
    }
    let before = |&place: &u32| (place > 0).then(|| queue[place as usize].1);
    let backwards = iter::successors(Some(place), before);
    let mut path: Vec<State> = backwards.map(|place| queue[place as usize].0).collect();
    path.reverse();
    Some(path)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn neighbours(from: Point) -> [Point; 4] {
        Direction::STRAIGHT.map(|way| from.step(way))
    }

    /// Lowers each cell to one more than its least neighbour, as often as there are cells.
    fn relaxed(open: &Grid<bool>, start: Point) -> Grid<Option<u32>> {
        let mut known = open.map(|_| None);
        for point in open.points().flat_map(|_| open.points()).filter(|&point| open[point]) {
            let least = neighbours(point).iter().filter_map(|&near| *known.get(near)?).min();
            known[point] = if point == start { Some(0) } else { least.map(|steps| steps + 1) };
        }
        known
    }

    #[test]
    fn distances_and_paths_agree_with_relaxation_on_every_small_grid() {
        let start = Point::new(1, 0);
        for walls in 0..1 << 12 {
            let open = Grid::from_rows(4, (0..12).map(|cell| walls >> cell & 1 == 0).collect());
            let expected = relaxed(&open, start);
            assert_eq!(distances(&open, start, neighbours), expected);
            for goal in open.points() {
                let mut unseen = open.clone();
                let enter = |point| unseen.get_mut(point).is_some_and(mem::take);
                let path = shortest_path(start, neighbours, enter, |at| at == goal);
                assert_eq!(grid_path(&open, start, goal, Direction::STRAIGHT), path);
                assert_eq!(path.as_ref().map(|path| path.len() as u32 - 1), expected[goal]);
                let Some(path) = path else { continue };
                assert_eq!((path[0], path[path.len() - 1]), (start, goal));
                assert!(path.is_sorted_by(|&from, to| neighbours(from).contains(to) && open[*to]));
            }
        }
    }

    #[test]
    fn a_start_outside_the_grid_reaches_nothing() {
        let open = Grid::filled(2, 2, true);
        assert_eq!(distances(&open, Point::new(0, 2), neighbours), Grid::filled(2, 2, None));
    }
}
