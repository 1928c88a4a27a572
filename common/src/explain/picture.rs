//! Drawings of grids, reduced to their four corners when they would not fit.

use std::fmt::Display;

use super::Tint;
use crate::grid::Point;
use crate::message;

/// The most rows that a picture shows.
const ROWS: u32 = 24;

/// The layout of a grid with numbered rows and columns.
#[derive(Debug)]
pub struct Picture {
    rows: Axis,
    columns: Axis,
    cell_width: usize,
    first_label: u32,
}

impl Picture {
    /// Fits a grid into `room` columns, with cells of up to `cell_width` characters.
    /// Its rows and columns are numbered from `first_label`.
    pub fn new(height: u32, width: u32, cell_width: usize, room: usize, first_label: u32) -> Self {
        let cell_width = cell_width.max(digits(width - 1 + first_label));
        let fitting = room.saturating_sub(digits(height - 1 + first_label) + 1) / (cell_width + 1);
        let columns = Axis::new(width, fitting.max(3) as u32);
        Self { rows: Axis::new(height, ROWS), columns, cell_width, first_label }
    }

    /// Whether `point` is in the picture.
    #[inline]
    pub fn shows(&self, point: Point) -> bool {
        self.rows.shows(point.row) && self.columns.shows(point.column)
    }

    /// What the picture leaves out, as a sentence; empty if it shows everything.
    pub fn omission(&self) -> String {
        let ends = [&self.rows, &self.columns].map(|axis| {
            let (from, to) = (axis.hidden.start, axis.hidden.end);
            (from < to).then(|| (from + self.first_label, to - 1 + self.first_label))
        });
        match ends {
            [None, None] => String::new(),
            [Some((top, bottom)), None] => {
                message!("To fit, rows {top} to {bottom} are left out.").into()
            }
            [None, Some((left, right))] => {
                message!("To fit, columns {left} to {right} are left out.").into()
            }
            [Some((top, bottom)), Some((left, right))] => message!(
                "To fit, rows {top} to {bottom} and columns {left} to {right} are left out."
            )
            .into(),
        }
    }

    /// The rows shown from top to bottom, with `None` for the gap.
    pub fn rows(&self) -> impl Iterator<Item = Option<u32>> {
        self.rows.slots()
    }

    /// One line of cells under `label`, made from the index of each column shown.
    pub fn line<D: Display>(&self, label: impl Display, cell: impl Fn(u32) -> D) -> String {
        let (margin, width) = (digits(self.rows.length - 1 + self.first_label), self.cell_width);
        let cells = self.columns.slots().map(|column| match column {
            Some(column) => format!(" {:>width$}", cell(column)),
            None => format!(" {:>width$}", Tint::Faint.on("…")),
        });
        format!("{:>margin$} {}", Tint::Faint.on(label), cells.collect::<String>())
    }

    /// The column numbers and then a line for each of [`rows`](Self::rows), all equally wide.
    pub fn draw<D: Display>(&self, cell: impl Fn(Point) -> D) -> Vec<String> {
        let ruler = self.line("", |column| Tint::Faint.on(column + self.first_label));
        let rows = self.rows().map(|row| match row {
            Some(row) => self.line(row + self.first_label, |column| cell(Point::new(row, column))),
            None => self.line("", |_| Tint::Faint.on("⋮")),
        });
        [ruler].into_iter().chain(rows).collect()
    }
}

#[derive(Debug)]
struct Axis {
    length: u32,
    hidden: std::ops::Range<u32>,
}

impl Axis {
    fn new(length: u32, slots: u32) -> Self {
        let keep = (slots - 1) / 2;
        Self { length, hidden: if length <= slots { length..length } else { keep..length - keep } }
    }

    #[inline]
    fn shows(&self, index: u32) -> bool {
        !self.hidden.contains(&index)
    }

    fn slots(&self) -> impl Iterator<Item = Option<u32>> {
        let gap = (!self.hidden.is_empty()).then_some(None);
        (0..self.hidden.start).map(Some).chain(gap).chain((self.hidden.end..self.length).map(Some))
    }
}

fn digits(number: u32) -> usize {
    number.to_string().len()
}
