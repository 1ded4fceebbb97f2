//! Puzzles for each technique, which our generator found beforehand: some techniques turn up in
//! one puzzle of many thousands. Reshuffling makes a few of them go a long way.

use super::{Dice, Specimen, Technique, path};
use crate::board::{Cell, Digit, Grid};

/// On each line, a technique's name and a puzzle that [peaks](path::peaks_at) at it.
const PUZZLES: &str = include_str!("puzzles.txt");
const MOST_SHUFFLES: usize = 100;

pub(super) fn puzzles(technique: Technique) -> impl Iterator<Item = Grid> {
    let lines = PUZZLES.lines().filter_map(|line| line.split_once(' '));
    lines.filter(move |&(name, _)| name == technique.name()).filter_map(|(_, it)| it.parse().ok())
}

/// One of the technique's puzzles in a new guise.
pub(crate) fn draw(technique: Technique, dice: &mut Dice) -> Specimen {
    let mut stock: Vec<Grid> = puzzles(technique).collect();
    dice.shuffle(&mut stock);
    // Ties between steps go by where they lie, so a reshuffled puzzle may take another path.
    let shuffled = stock.iter().cycle().take(MOST_SHUFFLES).map(|it| reshuffled(it, dice));
    shuffled
        .filter(|puzzle| path::peaks_at(puzzle, technique))
        .chain(stock.iter().copied())
        .find_map(|puzzle| Specimen::find(&puzzle, technique))
        .expect("every technique's puzzles are tested")
}

/// The puzzle with its digits renamed, its lines reordered, and perhaps rows for columns: one of
/// over a million million ways.
fn reshuffled(puzzle: &Grid, dice: &mut Dice) -> Grid {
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
    for band in &mut bands {
        dice.shuffle(band);
    }
    std::array::from_fn(|line| bands[line / 3][line % 3])
}
