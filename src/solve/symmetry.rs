//! The symmetry that most printed puzzles give their pattern of clues.

use crate::board::{Cell, CellSet};

/// From a row and a column to another.
type Opposite = fn(usize, usize) -> (usize, usize);

/// The row and column opposite a cell: after half a turn, which is the commonest, and in four mirrors.
const OPPOSITES: [Opposite; 5] = [
    |row, column| (8 - row, 8 - column),
    |row, column| (row, 8 - column),
    |row, column| (8 - row, column),
    |row, column| (column, row),
    |row, column| (8 - column, 8 - row),
];

/// The fewest blanks that would have to be clues for the pattern to be symmetric.
pub fn gaps_in_symmetry(clues: CellSet) -> CellSet {
    let gaps = OPPOSITES.into_iter().map(|opposite| {
        let places = clues.iter().map(|cell| opposite(cell.row(), cell.column()));
        places.filter_map(|(row, column)| Cell::new(row, column)).collect::<CellSet>() - clues
    });
    gaps.min_by_key(|gaps| gaps.len()).unwrap_or_default()
}
