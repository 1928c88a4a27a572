//! The gradebook that a teacher hands in: a row for each student.

use anyhow::Result;
use common::text::clipped;
use itertools::Itertools;
use rust_xlsxwriter::{Format, Workbook, Worksheet};

use super::terminal::titled;
use crate::class::results::{Class, Row};

/// Far below the most that a cell can hold.
const LONGEST_TEXT: usize = 2000;

pub fn gradebook(class: &Class) -> Result<Vec<u8>> {
    let mut book = Workbook::new();
    scores(book.add_worksheet().set_name(message!("Scores"))?, class)?;
    weights(book.add_worksheet().set_name(message!("Weights"))?, class)?;
    Ok(book.save_to_buffer()?)
}

fn scores(sheet: &mut Worksheet, class: &Class) -> Result<()> {
    let problems = class.tests.iter().map(|list| titled(&list.problem, &list.title));
    let [number, name, total, notes] =
        [message!("Number"), message!("Name"), message!("Total"), message!("Notes")]
            .map(String::from);
    headings(sheet, [number, name].into_iter().chain(problems).chain([total, notes]))?;
    // The format keeps a number as text even when the cell is edited.
    let text = Format::new().set_num_format("@");
    for (line, (rows, total)) in (1..).zip(class.students()) {
        let person = &rows[0].person;
        for (column, cell) in (0..).zip([&person.number, &person.name]) {
            sheet.write_string_with_format(line, column, clipped(cell, LONGEST_TEXT), &text)?;
        }
        for (column, score) in (2..).zip(rows.iter().map(|row| row.score).chain([total])) {
            sheet.write(line, column, score.map(|score| score.points()))?;
        }
        let note = |row: &Row| format!("{}: {}", row.problem, row.verdict.title());
        let notes = rows.iter().filter(|row| row.tests.is_empty()).map(note);
        let unlisted = rows[0].roster_note();
        let notes = clipped(&unlisted.into_iter().chain(notes).join("; "), LONGEST_TEXT);
        sheet.write_string(line, u16::try_from(rows.len() + 3)?, notes)?;
    }
    sheet.set_freeze_panes(1, 2)?.autofit();
    Ok(())
}

fn weights(sheet: &mut Worksheet, class: &Class) -> Result<()> {
    headings(
        sheet,
        [message!("Problem"), message!("Full marks"), message!("Weight")].map(String::from),
    )?;
    let percent = Format::new().set_num_format("0.0%");
    for (line, list) in (1..).zip(&class.tests) {
        sheet.write_string(line, 0, clipped(&titled(&list.problem, &list.title), LONGEST_TEXT))?;
        sheet.write(line, 1, list.full.points())?.write_with_format(
            line,
            2,
            list.weight,
            &percent,
        )?;
    }
    sheet.autofit();
    Ok(())
}

fn headings(sheet: &mut Worksheet, all: impl IntoIterator<Item = String>) -> Result<()> {
    for (column, heading) in (0..).zip(all) {
        sheet.write_string_with_format(
            0,
            column,
            clipped(&heading, LONGEST_TEXT),
            &Format::new().set_bold(),
        )?;
    }
    Ok(())
}
