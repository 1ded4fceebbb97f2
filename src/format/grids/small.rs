//! A 4×4, 6×6 or 8×8 board on one line, or in rows.

use super::cells::Field;
use super::row::Row;
use super::{assemble, line};
use crate::board::words::counted;
use crate::board::{Board, Cell, Grid, Rules, Size};
use crate::format::{Outcome, Place, Record, bail, error};

/// A line that is the cells of a small board, and perhaps its title.
pub fn read(start: Place, text: &str) -> Option<Outcome> {
    let (cells, title) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    let size = size_of(cells)?;
    // Before another board it is an id.
    if !title.is_empty()
        && (!title.trim_start().starts_with(char::is_alphabetic) || title.len() > 60)
    {
        return None;
    }
    // With higher digits it is more likely a part of a larger board.
    let grid = size.grid_from(&cells.replace('0', "."))?;
    let is_board = grid != Grid::EMPTY || (size != Size::Four && title.is_empty());
    is_board.then(|| Ok(record(start, size, grid).titled(Some(title))))
}

/// The size of a run of cells, if it is one of the small ones.
pub fn size_of(cells: &str) -> Option<Size> {
    Size::with_cell_count(cells.chars().count()).filter(|&size| size != Size::Nine)
}

/// For cells whose size has been stated, which may be 9×9 too.
pub fn of_size(start: Place, size: Size, cells: &str) -> Outcome {
    match cells.chars().count() {
        count if count != size.cell_count() => {
            bail!("{} instead of {}", counted(count, "cell", "cells"), size.cell_count())
        }
        81 => line::run(start, cells),
        _ => run(start, size, cells),
    }
}

/// For cells that are known to be a board of this size.
pub fn run(start: Place, size: Size, cells: &str) -> Outcome {
    let is_cell = |symbol: char| {
        "._".contains(symbol) || symbol.to_digit(10).is_some_and(|it| it as usize <= size.side())
    };
    let mut symbols = size.cells().iter().zip(cells.chars()).enumerate();
    if let Some((at, (cell, symbol))) = symbols.find(|(_, (_, symbol))| !is_cell(*symbol)) {
        let side = size.side();
        bail!(
            start.right(at),
            "{cell} holds {symbol:?}, but a {size} board has only 1-{side} and blanks"
        );
    }
    let grid = size.grid_from(&cells.replace(['0', '_'], ".")).unwrap_or_default();
    Ok(record(start, size, grid))
}

fn record(start: Place, size: Size, clues: Grid) -> Record {
    Record::at(start.line, Board::from(clues).under(Rules::of_size(size)))
}

/// Whether the fields are as many as a small board's cells, and have only its digits.
pub fn are_cells(fields: &[Field]) -> bool {
    let Some(size) = Size::with_cell_count(fields.len()) else { return false };
    fields.iter().all(|field| field.is_cell() && field.fits(size))
        && fields.iter().any(|field| !field.digits().is_empty())
}

/// The size of rows that are meant as one small grid, even if some are too long or too short.
pub fn size_of_rows(rows: &[Row]) -> Option<Size> {
    let size = Size::with_side(rows.len()).filter(|&size| size != Size::Nine)?;
    let whole = rows.iter().filter(|row| row.fields.len() == size.side()).count();
    let fits = rows.iter().flat_map(|row| &row.fields).all(|field| field.fits(size));
    (fits && 2 * whole > rows.len()).then_some(size)
}

/// How many rows a box has, by the rules or empty lines between them. `None` if they fit no boxes.
pub fn box_height(rows: &[Row]) -> Option<usize> {
    let least = rows[1..].iter().map(|row| row.gap).min()?;
    match Vec::from_iter((1..rows.len()).filter(|&at| rows[at].gap > least))[..] {
        [middle] if 2 * middle == rows.len() => Some(middle),
        // A Markdown table has a rule under its first row.
        [] | [1] | [2, 4] | [2, 4, 6] => Some(2),
        _ => None,
    }
}

/// The board in as many rows as this size has.
pub fn grid(size: Size, rows: Vec<Row>) -> Outcome {
    let (line, side) = (rows[0].line, size.side());
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.fields.len() != side) {
        let place = line::end_of(&row.fields, side).unwrap_or(Place::start_of(row.line));
        let cells = counted(row.fields.len(), "cell", "cells");
        bail!(place, "row {number} of this {size} board has {cells} instead of {side}");
    }
    let Some(height) = box_height(&rows) else {
        return Err(error!("the gaps between these rows do not fit a {size} board").on_line(line));
    };
    let record = assemble::board(&Vec::from_iter(rows.into_iter().flat_map(|row| row.fields)))?;
    let block = |cell: Cell| (cell.row() / height, cell.column() / (side / height));
    let blocks = Vec::from_iter(size.cells().iter().map(block));
    Ok(record.under(Rules::of_size(size).with_labels(&blocks)?))
}
