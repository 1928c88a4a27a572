//! Patterns of the samples that chance would not explain, and that the notation cannot say.

use itertools::Itertools;

use super::draft::{Extent, InputDraft, Value};
use crate::model::Message;

/// In a smaller grid, any pattern may be chance.
const LEAST_SIDE: usize = 4;

/// A smaller sum, or a shorter word, may match another by chance.
const LEAST_SUM: i64 = 20;
const LEAST_LETTERS: usize = 4;

/// The one that a value has, as a clause.
pub fn of(draft: &InputDraft, index: usize) -> Option<Message> {
    let value = &draft.values[index];
    let (name, mut earlier) =
        (&value.name, draft.values[..index].iter().filter(|it| !it.name.is_empty()));
    let numbers = |it: &Value| it.words().flat_map(str::parse::<i64>).collect_vec();
    let sums = value
        .runs
        .iter()
        .map(|run| run.iter().flat_map(|it| it.parse::<i64>()).fold(0, i64::saturating_add))
        .collect_vec();
    let is_the_sum = |it: &Value| {
        let is_open = value.extents.iter().any(|it| matches!(it, Extent::Within(_)));
        let squares = numbers(it).into_iter().map(|it| it.saturating_mul(it));
        is_open
            && sums.iter().any(|&it| it >= LEAST_SUM)
            && (numbers(it) == sums || squares.eq(sums.clone()))
    };
    let letters = |it: &Value| it.words().map(|it| it.chars().sorted().collect_vec()).collect_vec();
    let is_an_anagram = |it: &Value| {
        value.length().is_some()
            && letters(it) == letters(value)
            && letters(it).iter().any(|it| it.iter().dedup().count() >= LEAST_LETTERS)
    };
    // As the rows of a square do, where the first is read on its own.
    let is_a_side = |it: &Value| matches!(draft.extents_of(index)[..], [Extent::Fixed(rows)] if it.length().is_some() && it.words().all(|it| it.len() == rows + 1));
    let tied = earlier.find(|it| is_the_sum(it) || is_an_anagram(it) || is_a_side(it));
    tied.map(|it| message!("how `{name}` depends on `{other}`", other = it.name))
        .or_else(|| of_a_grid(value))
}

fn of_a_grid(value: &Value) -> Option<Message> {
    let letters = |word: &String| word.chars().map(String::from).collect_vec();
    let grids: Vec<Vec<Vec<String>>> = match value.rules.iter().any(|it| it == "joined") {
        _ if value.extents.len() < 2 => return None,
        true => value.runs.iter().map(|run| run.iter().map(letters).collect()).collect(),
        // A list's rows are runs of their own, and a square has as many as each is long.
        false => {
            let mut rows = value.runs.iter().cloned().peekable();
            std::iter::from_fn(|| {
                Some(rows.peek()?.len()).map(|side| rows.by_ref().take(side).collect())
            })
            .collect()
        }
    };
    let cells = |grid: &Vec<Vec<String>>| (0..grid.len()).cartesian_product(0..grid[0].len());
    let is_varied = |grid: &Vec<Vec<String>>| !grid.iter().flatten().all_equal();
    let is_symmetric = |grid: &Vec<Vec<String>>| {
        cells(grid).all(|(y, x)| grid.get(x).and_then(|it| it.get(y)) == grid[y].get(x))
    };
    let is_walled = |grid: &Vec<Vec<String>>| {
        let is_outer = |&(y, x): &(usize, usize)| {
            y == 0 || x == 0 || y + 1 == grid.len() || x + 1 == grid[0].len()
        };
        cells(grid).filter(is_outer).all(|(y, x)| grid[y].get(x).is_some_and(|it| it == "#"))
    };
    grids.iter().any(|it| it.len() >= LEAST_SIDE && is_varied(it)).then_some(())?;
    let name = &value.name;
    match () {
        () if grids.iter().all(is_walled) => Some(message!("`{name}` has a wall all round")),
        () if value.number().is_some() && grids.iter().all(is_symmetric) => {
            Some(message!("`{name}` is symmetric"))
        }
        () => None,
    }
}
