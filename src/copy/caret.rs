//! Where the next key goes.

use crate::board::{Cell, CellSet, Size};

/// The cursor, with what copying needs to know of how it got there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caret {
    pub size: Size,
    /// A cell's place in reading order, or a place past the end.
    pub position: usize,
    pub line: Line,
    /// Cells that a mended slip has left to be typed. The caret visits them, then goes back.
    pub gaps: CellSet,
    /// Whether the last step of the history is a copied key, which Backspace takes back.
    pub is_after_a_key: bool,
}

/// What Enter would end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The cursor was moved here, so there are no keys to count.
    Unknown,
    /// The keys since this position.
    From(usize),
    /// Nothing: the last key has left the row already.
    Ended,
}

impl Caret {
    pub fn on(size: Size, cell: Cell) -> Caret {
        let position = size.position_of(cell);
        Caret { size, position, line: Line::Unknown, gaps: CellSet::EMPTY, is_after_a_key: false }
    }

    /// A fresh caret on the same board.
    pub fn to(self, position: usize, line: Line) -> Caret {
        Caret { position, line, ..self.to_cell(Cell::FIRST) }
    }

    pub fn to_cell(self, cell: Cell) -> Caret {
        Caret::on(self.size, cell)
    }

    pub fn cell(self) -> Cell {
        self.size.cell_at(self.position).unwrap_or(self.size.last_cell())
    }

    pub fn is_past_the_end(self) -> bool {
        self.position >= self.size.cell_count()
    }
}
