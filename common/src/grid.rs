//! A rectangle of cells, stored row after row in one vector.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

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

    /// The point so many rows down and columns to the right. Either number may be negative.
    ///
    /// Beyond the top or left edge a coordinate wraps round to a huge number, which is outside the
    /// grid too. So [`Grid::get`] gives `None` beyond all four edges.
    ///
    /// ```
    /// use common::grid::{Grid, Point};
    ///
    /// let board = Grid::filled(8, 8, '.');
    /// assert_eq!(Point::new(7, 1).offset((-2, 1)), Point::new(5, 2));
    /// assert_eq!(board.get(Point::new(7, 1).offset((-1, -2))), None);
    /// ```
    #[inline]
    pub const fn offset(self, (rows, columns): (i32, i32)) -> Self {
        Self::new(self.row.wrapping_add_signed(rows), self.column.wrapping_add_signed(columns))
    }

    /// The next point in `direction`. At an edge it behaves as [`offset`](Self::offset) does.
    #[inline]
    pub const fn step(self, direction: Direction) -> Self {
        self.offset(direction.offset())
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

    /// A grid with `cell` everywhere.
    ///
    /// # Panics
    /// Unless it has at least one cell, and fewer than 2³².
    pub fn filled(height: u32, width: u32, cell: T) -> Self
    where
        T: Clone,
    {
        let count = height.checked_mul(width).expect("a grid has fewer than 2^32 cells");
        Self::from_rows(width, vec![cell; count as usize])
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

/// A grid is serialized as a list of rows.
///
/// ```
/// let grid = common::grid::Grid::from_rows(2, vec![Some(1), None, Some(3), Some(4)]);
/// assert_eq!(serde_json::to_string(&grid)?, "[[1,null],[3,4]]");
/// # serde_json::Result::Ok(())
/// ```
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}
