//! The changes that make a puzzle look new and leave its logic alone.

use crate::board::{Cell, Digit, Grid};
use crate::coach::Dice;

/// The puzzle with its digits renamed, its lines reordered, and perhaps rows for columns: one of
/// over a million million ways.
pub(super) fn reshuffled(puzzle: &Grid, dice: &mut Dice) -> Grid {
    let mut names = Digit::ALL;
    dice.shuffle(&mut names);
    let (rows, columns, is_turned) = (lines(dice), lines(dice), dice.below(2) == 1);
    let mut shuffled = Grid::EMPTY;
    for cell in Cell::ALL {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let from = Cell::at(if is_turned { column * 9 + row } else { row * 9 + column });
        shuffled.set(cell, puzzle.get(from).map(|digit| names[digit.index()]));
    }
    shuffled
}

/// An order of the nine lines in which those of a box stay together.
fn lines(dice: &mut Dice) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    dice.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| dice.shuffle(band));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}
