//! Clue or entry, for the digits of a whole board.

use crate::board::{CellSet, Grid};

/// Every digit that is not a clue is an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roles {
    pub clues: CellSet,
    /// The digits that might have the other role.
    pub unsure: CellSet,
}

/// The grid with only these cells filled.
pub fn only(digits: &Grid, cells: CellSet) -> Grid {
    let mut kept = Grid::EMPTY;
    cells.iter().for_each(|cell| kept.set(cell, digits.get(cell)));
    kept
}
