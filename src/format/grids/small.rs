//! A 4×4, 6×6 or 8×8 board on one line.

use crate::board::{Board, Grid, Rules, Size};
use crate::format::{Outcome, Place, Record, bail};

/// A line that is nothing but the cells of a small board.
pub fn read(start: Place, text: &str) -> Option<Outcome> {
    let cells = text.trim();
    let size = size_of(cells)?;
    // With higher digits it is more likely a part of a larger board.
    let grid = size.grid_from(&cells.replace('0', "."))?;
    (grid != Grid::EMPTY || size != Size::Four).then(|| Ok(record(start, size, grid)))
}

/// The size of a run of cells, if it is one of the small ones.
pub fn size_of(cells: &str) -> Option<Size> {
    Size::with_cell_count(cells.chars().count()).filter(|&size| size != Size::Nine)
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
