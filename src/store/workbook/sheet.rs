//! The cells of a sheet, and the lines of CSV that they make.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use super::{MAX_BYTES, MOST_SHEETS, too_large};
use crate::board::Size;

/// In a wider sheet each row is a board, so an empty row is none.
const WIDEST_GRID: usize = 30;
/// How many empty rows or columns at the edge of a ruled grid may be the grid's own.
const MOST_EMPTY_AT_AN_EDGE: usize = 2;

#[derive(Default)]
pub struct Sheet {
    /// By row and column, from 0. None is empty.
    cells: BTreeMap<(usize, usize), String>,
    bytes: usize,
    /// The rows and columns up to the last cell that is in the file, if only for its borders.
    extent: (usize, usize),
}

impl Sheet {
    pub fn set(&mut self, row: usize, column: usize, text: &str) -> Result<()> {
        self.extent = (self.extent.0.max(row + 1), self.extent.1.max(column + 1));
        if !text.trim().is_empty() {
            // Keeping a cell takes room too.
            self.bytes += text.len() + 32;
            if self.bytes > MAX_BYTES {
                return Err(too_large());
            }
            self.cells.insert((row, column), text.to_owned());
        }
        Ok(())
    }

    /// The rows and the columns to write. Margins stay, unless the reader would not look past them.
    fn area(&self) -> Option<[std::ops::Range<usize>; 2]> {
        let columns = || self.cells.keys().map(|&(_, column)| column);
        let (top, bottom) =
            (self.cells.first_key_value()?.0.0, self.cells.last_key_value()?.0.0 + 1);
        let (left, right) = (columns().min()?, columns().max()? + 1);
        let (height, width) = (bottom - top, right - left);
        let has_a_nine = self.cells.values().any(|text| text == "9");
        if width == 81 || (height == width && !has_a_nine && Size::with_side(width).is_some()) {
            return Some([top..bottom, left..right]);
        }
        let edge = |start: usize, end: usize, ruled: usize| {
            let is_short = end - start < 9 && ruled - end <= MOST_EMPTY_AT_AN_EDGE;
            if is_short { ruled } else { end }
        };
        Some([0..edge(top, bottom, self.extent.0), 0..edge(left, right, self.extent.1)])
    }
}

/// In the first sheet, a row's number is that of its line.
#[derive(Default)]
pub struct Csv {
    text: String,
    sheets: usize,
}

impl Csv {
    pub fn add(&mut self, sheet: &Sheet) -> Result<()> {
        self.sheets += 1;
        if self.sheets > MOST_SHEETS {
            bail!("the workbook is over the limit of {MOST_SHEETS} sheets");
        }
        let Some([rows, columns]) = sheet.area() else { return Ok(()) };
        if self.text.len() + sheet.bytes + rows.end.saturating_mul(columns.len()) > MAX_BYTES {
            return Err(too_large());
        }
        if !self.text.is_empty() {
            self.text += "#\n";
        }
        self.text += &"\n".repeat(rows.start);
        for row in rows {
            let mut cells = sheet.cells.range((row, 0)..(row + 1, 0)).peekable();
            if cells.peek().is_some() || columns.len() <= WIDEST_GRID {
                let mut at = columns.start;
                for (&(_, column), text) in cells {
                    self.text += &",".repeat(column - at);
                    self.text += &field(text);
                    at = column;
                }
                self.text += &",".repeat(columns.end - 1 - at);
            }
            self.text.push('\n');
        }
        Ok(())
    }

    pub fn into_text(self) -> String {
        self.text
    }
}

fn field(text: &str) -> String {
    let text = text.replace(['\r', '\n', '\t'], " ");
    if text.contains([',', '"', ';']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
