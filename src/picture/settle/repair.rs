//! The one place where the rules may change a reading: among the doubtful readings of print.

use crate::board::{Cell, CellSet, Digit, Grid};
use crate::picture::cells::{Seen, readings};
use crate::picture::stats::rank;
use crate::solve::count_solutions;

/// A reading with less chance than this is not tried.
const LEAST_CHANCE: f32 = 0.004;
const MOST_OPTIONS: usize = 10;

/// A cell, and what it is read as instead.
pub type Change = (Cell, Option<Digit>);

/// The likeliest one or two changes to cells in `open` that give the clues one solution. There
/// are none if they have it already.
pub fn repair(cells: &[Seen], digits: &Grid, clues: CellSet, open: CellSet) -> Vec<Change> {
    let puzzle = digits.within(clues);
    let solutions = count_solutions(&puzzle, 2);
    if solutions == 1 {
        return Vec::new();
    }
    let chance = |&(cell, digit): &Change| cells[cell.index()].sight.chance(digit);
    let mut options: Vec<Change> = (open.iter())
        .flat_map(|cell| readings().map(move |digit| (cell, digit)))
        .filter(|option| option.1 != puzzle.get(option.0) && chance(option) >= LEAST_CHANCE)
        .collect();
    rank(&mut options, |option| -chance(option));
    options.truncate(MOST_OPTIONS);

    let mut choices: Vec<Vec<Change>> = options.iter().map(|&option| vec![option]).collect();
    for (index, &a) in options.iter().enumerate() {
        choices.extend(options[..index].iter().filter(|b| b.0 != a.0).map(|&b| vec![b, a]));
    }
    let joint = |changes: &[Change]| changes.iter().map(chance).product::<f32>();
    rank(&mut choices, |changes| -joint(changes));
    let mends = |changes: &Vec<Change>| {
        let mut mended = puzzle;
        for &(cell, digit) in changes {
            mended.set(cell, digit);
        }
        count_solutions(&mended, 2) == 1
    };
    choices.into_iter().filter(|c| joint(c) >= LEAST_CHANCE / 4.0).find(mends).unwrap_or_default()
}
