//! Clue or entry, for the digits of a whole board.

use crate::board::{Cell, CellSet};

/// Every digit that is not a clue is an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roles {
    pub clues: CellSet,
    /// The digits that might have the other role.
    pub unsure: CellSet,
}

/// Every choice from a few cells: smallest first, then those that come earlier.
pub fn subsets(cells: &[Cell]) -> Vec<CellSet> {
    let mut subsets = vec![CellSet::EMPTY];
    for &cell in cells {
        subsets.extend(Vec::from_iter(subsets.iter().map(|&subset| subset | CellSet::only(cell))));
    }
    subsets.sort_by_key(|subset| subset.len());
    subsets
}

/// The cell that a half turn of the grid puts in its place.
pub fn opposite(cell: Cell) -> Cell {
    Cell::ALL[80 - cell.index()]
}
