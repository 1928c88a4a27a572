//! minesweeper: fields from empty to full, and seldom square.

use common::direction::Direction;
use common::grid::{Grid, Point};
use common::text::{plural, visible};
use minesweeper::{Field, Minesweeper};

use super::one_a_line;
use crate::compare::{Difference, quoted};
use crate::dice::{Dice, LEAST, MOST};
use crate::mistakes::Mistakes;
use crate::subject::{Breach, Judged, Recipe, within};

const MAX_SIDE: u64 = 100;

impl Judged for Minesweeper {
    const ORIGIN: &str = "Luogu P2670 (NOIP 2015)";
    const SOLUTION: &str = include_str!("../../assets/solutions/minesweeper.cpp");
    const EDGES: &[Recipe] = &[
        ("a single mine", &[("columns", LEAST), ("rows", LEAST), ("cell", MOST)]),
        ("a single safe cell", &[("columns", LEAST), ("rows", LEAST), ("cell", LEAST)]),
        (
            "eight neighbours",
            &[("columns", &[3]), ("rows", &[3]), ("cell", &[2, 2, 2, 2, 0, 2, 2, 2, 2])],
        ),
        (
            "mines on the edges only",
            &[
                ("columns", &[5]),
                ("rows", &[4]),
                ("cell", &[0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0]),
            ],
        ),
    ];
    const LIMITS: &[Recipe] = &[
        ("the largest field", &[("columns", MOST), ("rows", MOST)]),
        ("the longest row", &[("columns", MOST), ("rows", LEAST)]),
        ("the longest column", &[("columns", LEAST), ("rows", MOST)]),
        (
            "the largest field, nearly all mines",
            &[("columns", MOST), ("rows", MOST), ("cell", &[2, 2, 2, 2, 2, 2, 2, 2, 0])],
        ),
    ];

    fn generate(dice: &mut Dice<'_>) -> String {
        let width = dice.size("columns", 1..=MAX_SIDE);
        let rows = dice.list("rows", 1..=MAX_SIDE, |dice| {
            dice.list("cells", width..=width, |dice| dice.choice("cell", 3) == 2)
        });
        written(&Grid::from_rows(width as u32, rows.concat()))
    }

    fn write_back(field: &Field) -> Result<String, Breach> {
        within(1, "n", field.mines().height().into(), 1..=MAX_SIDE)?;
        within(1, "m", field.mines().width().into(), 1..=MAX_SIDE)?;
        Ok(written(field.mines()))
    }

    fn cause(_: &Field, &Difference { line, expected, found }: &Difference<'_>) -> String {
        match (1..)
            .zip(expected.chars().zip(found.chars()))
            .find(|(_, (expected, found))| expected != found)
        {
            Some((column, (expected, found))) => {
                let truth = if expected == '*' {
                    "is a mine".to_owned()
                } else {
                    format!("touches {}", plural(expected, "mine"))
                };
                format!(
                    "row {}, column {column} {truth}, but the output has `{}`",
                    line + 1,
                    visible(&found.to_string())
                )
            }
            None => format!(
                "row {} has {}, but the output has {}",
                line + 1,
                plural(expected.len(), "cell"),
                quoted(found)
            ),
        }
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        let mut looks = |name, advice: String, neighbour: Box<Neighbour>| {
            known.prints(name, advice, move |field| counts(field.mines(), &neighbour))
        };
        let eight = "A cell has eight neighbours, by its sides and by its corners.";
        let only = |keep: fn(Direction) -> bool| -> Box<Neighbour> {
            Box::new(move |_, point, way| keep(way).then_some(point.step(way)))
        };
        looks(
            "four neighbours",
            format!("Only the four neighbours by a side are counted. {eight}"),
            only(|way| Direction::STRAIGHT.contains(&way)),
        );
        looks(
            "only the corners",
            format!("Only the four diagonal neighbours are counted. {eight}"),
            only(|way| !Direction::STRAIGHT.contains(&way)),
        );
        for missed in Direction::ALL {
            let advice =
                format!("The neighbour in direction {} is never counted. {eight}", missed.arrow());
            looks(
                "misses one direction",
                advice,
                Box::new(move |_, point, way| (way != missed).then_some(point.step(way))),
            );
            for doubled in Direction::ALL.into_iter().filter(|&way| way != missed) {
                let advice = format!(
                    "Direction {} is counted twice and {} never: a slip in the table of offsets. \
                     {eight}",
                    doubled.arrow(),
                    missed.arrow()
                );
                looks(
                    "repeats one direction",
                    advice,
                    Box::new(move |_, point, way| {
                        Some(point.step(if way == missed { doubled } else { way }))
                    }),
                );
            }
        }
        let edge = "There is nothing beyond an edge: check the row and the column separately.";
        looks(
            "runs into the next row",
            format!("The end of a row is taken to touch the start of the next. {edge}"),
            Box::new(|mines, point, way| {
                let ((rows, columns), width) = (way.offset(), mines.width());
                let place = (point.row * width + point.column)
                    .checked_add_signed(rows * width as i32 + columns)?;
                Some(Point::new(place / width, place % width))
            }),
        );
        looks(
            "wraps round the edges",
            format!("The field wraps round at all its edges. {edge}"),
            Box::new(|mines, point, way| {
                let Point { row, column } = point.step(way);
                Some(Point::new(
                    row.wrapping_add(mines.height()) % mines.height(),
                    column.wrapping_add(mines.width()) % mines.width(),
                ))
            }),
        );
        looks(
            "wraps round the edges",
            format!(
                "An index of -1 reaches the far side of the field, as it does in Python. {edge}"
            ),
            Box::new(|mines, point, way| {
                let Point { row, column } = point.step(way);
                let wrap = |index, length: u32| if index == u32::MAX { length - 1 } else { index };
                Some(Point::new(wrap(row, mines.height()), wrap(column, mines.width())))
            }),
        );
        type IsLost = fn(Point, Point) -> bool;
        let borders: [(&str, IsLost); 6] = [
            ("first row", |at, _| at.row == 0),
            ("first column", |at, _| at.column == 0),
            ("first row and column", |at, _| at.row == 0 || at.column == 0),
            ("last row", |at, last| at.row == last.row),
            ("last column", |at, last| at.column == last.column),
            ("last row and column", |at, last| at.row == last.row || at.column == last.column),
        ];
        for (border, is_lost) in borders {
            let advice =
                format!("Mines in the {border} are never counted: a bounds check is off by one.");
            looks(
                "loses an edge",
                advice,
                Box::new(move |mines, point, way| {
                    Some(point.step(way)).filter(|&at| !is_lost(at, mines.last_point()))
                }),
            );
        }
        for blank in ["?", ".", " "] {
            let advice = format!(
                "A cell with no mine near it is printed as `{blank}`. It should be printed as 0."
            );
            known.edits("no 0 for a clear cell", &advice, move |answer| answer.replace('0', blank));
        }
        known.edits(
            "spaces between cells",
            "There are spaces between the cells. A row should have none.",
            |answer| one_a_line(answer.lines().map(|row| itertools::join(row.chars(), " "))),
        );
        known.reads_line_breaks(&[
            |input| input.replace('\n', ""),
            |input| input.replace("*\n", "*").replace("?\n", "?"),
        ]);
        known.often_fails_when(
            "mixes up n and m",
            "It is right on every square field, and fails only on others. Are n (rows) and m \
             (columns) mixed up somewhere?",
            |field| field.mines().height() != field.mines().width(),
        );
        known.overflows(
            "too few rows",
            MAX_SIDE,
            |rows| plural(rows, "row"),
            |field| field.mines().height().into(),
        );
        known.overflows(
            "too few columns",
            MAX_SIDE,
            |columns| plural(columns, "column"),
            |field| field.mines().width().into(),
        );
        known.overflows(
            "too small a field",
            MAX_SIDE,
            |side| format!("a side of {side}"),
            |field| field.mines().height().max(field.mines().width()).into(),
        );
    }
}

fn written(mines: &Grid<bool>) -> String {
    let rows = mines
        .rows()
        .map(|row| row.iter().map(|&is_mine| if is_mine { '*' } else { '?' }).collect::<String>());
    format!("{} {}\n{}", mines.height(), mines.width(), one_a_line(rows))
}

/// The cell that a program looks at, if any, when it means to look one way from a point.
type Neighbour = dyn Fn(&Grid<bool>, Point, Direction) -> Option<Point>;

fn counts(mines: &Grid<bool>, neighbour: &Neighbour) -> String {
    let symbol = |point| {
        let seen =
            Direction::ALL.into_iter().filter_map(|way| mines.get(neighbour(mines, point, way)?));
        if mines[point] {
            '*'
        } else {
            char::from(b'0' + seen.filter(|&&is_mine| is_mine).count() as u8)
        }
    };
    one_a_line((0..mines.height()).map(|row| {
        (0..mines.width()).map(|column| symbol(Point::new(row, column))).collect::<String>()
    }))
}
