//! A CSV file or a workbook, as rows of text.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use calamine::{Data, Reader, Xls, Xlsx};
use itertools::Itertools;
use zip::ZipArchive;

use super::text::{read_file, text_of};

const MOST_BYTES: u64 = 16 << 20;
const MOST_UNPACKED: u64 = 128 << 20;
/// Cells further to the right are not read.
const COLUMNS: u32 = 256;
const DELIMITERS: [char; 5] = [',', ';', '\t', '，', '；'];

/// The rows of one sheet by their numbers, from 1.
pub type Rows = BTreeMap<usize, Vec<String>>;

/// Each sheet of a workbook; or a text, split at the first delimiter that makes it `is_usable`.
pub fn read_table(path: &Path, is_usable: impl Fn(&Rows) -> bool) -> Result<Vec<Rows>> {
    let cannot_read = || message!("cannot read {path}", path = path.display());
    ensure!(
        path.metadata().with_context(cannot_read)?.len() <= MOST_BYTES,
        message!(
            "{path} is over the limit of {most} MiB",
            path = path.display(),
            most = MOST_BYTES >> 20
        )
    );
    let bytes = read_file(path)?;
    let is_no_table = || {
        message!(
            "cannot read {path} as a table, in xlsx, xls or CSV. Is it the right file?",
            path = path.display()
        )
    };
    let mut sheets = match bytes.get(..4).unwrap_or_default() {
        b"PK\x03\x04" => xlsx(&bytes).with_context(is_no_table)?,
        b"\xd0\xcf\x11\xe0" => xls(&bytes).with_context(is_no_table)?,
        _ => {
            let text = text_of(&bytes);
            let tries = DELIMITERS.into_iter().map(|delimiter| csv(&text, delimiter));
            // Split at the wrong one, a line can still be a single cell that is a heading.
            let widest = |rows: &Rows| rows.values().filter(|cells| cells.len() > 1).count();
            Vec::from_iter(tries.filter(&is_usable).rev().max_by_key(widest))
        }
    };
    sheets.retain(is_usable);
    Ok(sheets)
}

fn csv(text: &str, delimiter: char) -> Rows {
    let (text, delimiter) = match u8::try_from(delimiter) {
        Ok(byte) => (text.into(), byte),
        Err(_) => (std::borrow::Cow::Owned(text.replace(delimiter, ",")), b','),
    };
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(delimiter).has_headers(false).flexible(true);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let mut last = 0;
    let numbered = |record: csv::StringRecord| {
        // Lines that end in a carriage return alone are not counted for us.
        last = record.position().map_or(0, |it| it.line() as usize).max(last + 1);
        (last, record.iter().map(str::to_owned).collect())
    };
    records.map(numbered).collect()
}

fn xlsx(bytes: &[u8]) -> Result<Vec<Rows>> {
    let (mut zip, mut left) = (ZipArchive::new(Cursor::new(bytes))?, MOST_UNPACKED);
    for index in 0..zip.len() {
        left -= io::copy(&mut zip.by_index(index)?.take(left), &mut io::sink())?;
        ensure!(
            left > 0,
            message!("it unpacks to more than the limit of {most} MiB", most = MOST_UNPACKED >> 20)
        );
    }
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    let names = visible_sheets(&book);
    let sheet = |name: String| {
        // Cell by cell, since one in a far corner would make a whole grid huge.
        let (mut cells, mut rows) = (book.worksheet_cells_reader(&name)?, Rows::new());
        while let Some(cell) = cells.next_cell()? {
            put(&mut rows, cell.get_position(), &cell.get_value().clone().into());
        }
        Ok(rows)
    };
    names.into_iter().map(sheet).try_collect()
}

fn xls(bytes: &[u8]) -> Result<Vec<Rows>> {
    let mut book = Xls::new(Cursor::new(bytes))?;
    let names = visible_sheets(&book);
    let sheet = |name: String| {
        let (range, mut rows) = (book.worksheet_range(&name)?, Rows::new());
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            put(&mut rows, (top + row as u32, left + column as u32), value);
        }
        Ok(rows)
    };
    names.into_iter().map(sheet).try_collect()
}

fn visible_sheets<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.visible == calamine::SheetVisible::Visible
            && sheet.typ == calamine::SheetType::WorkSheet
    };
    book.sheets_metadata().iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

fn put(rows: &mut Rows, (row, column): (u32, u32), value: &Data) {
    let text = match value {
        // A spreadsheet keeps only 15 digits of a number, and this form shows that.
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:e}"),
        other => other.to_string(),
    };
    if column < COLUMNS && !text.is_empty() {
        let cells = rows.entry(row as usize + 1).or_default();
        cells.resize(cells.len().max(column as usize + 1), String::new());
        cells[column as usize] = text;
    }
}
