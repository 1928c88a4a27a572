//! A rectangle of cells, stored row after row in one vector.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use crate::direction::Direction;

/// A place in a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Point {
    /// Counts downwards.
    pub row: u32,
    /// Counts to the right.
    pub column: u32,
}

impl Point {
    /// The point in `row` and `column`.
    #[inline]
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The next point in `direction`.
    ///
    /// A step over the top or left edge wraps to `u32::MAX`, which is outside every grid, so
    /// [`Grid::get`] gives `None` beyond all four edges.
    #[inline]
    pub const fn step(self, direction: Direction) -> Self {
        let (rows, columns) = direction.offset();
        Self::new(self.row.wrapping_add_signed(rows), self.column.wrapping_add_signed(columns))
    }
}

/// A rectangle of at least one cell.
///
/// ```
/// use common::direction::Direction;
/// use common::grid::{Grid, Point};
///
/// let grid = Grid::from_rows(2, vec!['a', 'b', 'c', 'd']);
/// let b = Point::new(0, 1);
/// assert_eq!(grid[b.step(Direction::Down)], 'd');
/// assert_eq!(grid.get(b.step(Direction::Right)), None); // it does not wrap round to 'c'
/// assert_eq!(grid.get(b.step(Direction::Up)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    height: u32,
    width: u32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of the given cells, `width` to a row.
    ///
    /// # Panics
    /// Unless the cells fill one or more whole rows and number less than 2³².
    pub fn from_rows(width: u32, cells: Vec<T>) -> Self {
        let count = u32::try_from(cells.len()).expect("a grid has fewer than 2^32 cells");
        assert!(count > 0 && count.is_multiple_of(width), "the cells must fill whole rows");
        Self { height: count / width, width, cells }
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The bottom right corner.
    pub fn last_point(&self) -> Point {
        Point::new(self.height - 1, self.width - 1)
    }

    /// The cell at `point`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.cells.get(self.position(point)?)
    }

    /// The cell at `point` for changing, or `None` outside the grid.
    #[inline]
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.position(point).and_then(|position| self.cells.get_mut(position))
    }

    /// The cells of one row, or `None` outside the grid.
    pub fn row(&self, row: u32) -> Option<&[T]> {
        let start = self.position(Point::new(row, 0))?;
        self.cells.get(start..)?.get(..self.width as usize)
    }

    /// The rows from top to bottom.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.cells.chunks_exact(self.width as usize)
    }

    /// Every point, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Point::new(row, column)))
    }

    /// A grid of the same size with `convert` applied to each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_rows(self.width, self.cells.iter().map(convert).collect())
    }

    /// Where `point` is in `cells`. For a row below the grid, that is past their end.
    #[inline]
    fn position(&self, Point { row, column }: Point) -> Option<usize> {
        let position = u64::from(row) * u64::from(self.width) + u64::from(column);
        usize::try_from(position).ok().filter(|_| column < self.width)
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        self.get(point).expect("the point is inside the grid")
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        self.get_mut(point).expect("the point is inside the grid")
    }
}
