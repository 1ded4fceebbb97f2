//! Where the next key goes.

use crate::board::{Cell, CellSet};

/// The cursor, with what copying needs to know of how it got there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caret {
    /// A cell's index, or from 81 on a place past the end.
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
    pub fn on(cell: Cell) -> Caret {
        Caret::at(cell.index(), Line::Unknown)
    }

    pub fn at(position: usize, line: Line) -> Caret {
        Caret { position, line, gaps: CellSet::EMPTY, is_after_a_key: false }
    }

    pub fn cell(self) -> Cell {
        Cell::at(self.position.min(80))
    }

    pub fn is_past_the_end(self) -> bool {
        self.position > 80
    }
}
