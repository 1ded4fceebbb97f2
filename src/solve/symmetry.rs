//! The symmetry that most printed puzzles give their pattern of clues.

use crate::board::{CellSet, Size};

/// From a row and a column to another, given the last of either.
type Opposite = fn(usize, usize, usize) -> (usize, usize);

/// The row and column opposite a cell: after half a turn, which is the commonest, and in four mirrors.
const OPPOSITES: [Opposite; 5] = [
    |row, column, last| (last - row, last - column),
    |row, column, last| (row, last - column),
    |row, column, last| (last - row, column),
    |row, column, _| (column, row),
    |row, column, last| (last - column, last - row),
];

/// The fewest blanks that would have to be clues for the pattern to be symmetric.
pub fn gaps_in_symmetry(size: Size, clues: CellSet) -> CellSet {
    let (clues, last) = (clues & size.cells(), size.side() - 1);
    let gaps = OPPOSITES.into_iter().map(|opposite| {
        let places = clues.iter().map(|cell| opposite(cell.row(), cell.column(), last));
        places.filter_map(|(row, column)| size.cell(row, column)).collect::<CellSet>() - clues
    });
    gaps.min_by_key(|gaps| gaps.len()).unwrap_or_default()
}
