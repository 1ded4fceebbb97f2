//! Makes puzzles: fills a grid at random, takes clues away while one solution is left, and keeps
//! the result if the coach rates it at the level wanted, or needs the technique wanted for it.

mod symmetry;
#[cfg(test)]
mod tests;

pub(crate) use symmetry::Symmetry;

use crate::board::{Cell, CellSet, DigitSet, Grid};
use crate::coach::{self, Dice, Level, Technique, bank, path};
use crate::solve::count_solutions;

/// The `index`th puzzle of this `seed`, which depends on the arguments alone.
///
/// `keep_going` is asked before each try, with the number of tries so far; `None` if it says no.
pub(crate) fn generate(
    level: Level,
    symmetry: Symmetry,
    seed: u64,
    index: u64,
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> Option<Grid> {
    let mut dice = Dice::new([seed, index, level as u64, symmetry as u64]);
    (0..)
        .take_while(|&tries| keep_going(tries))
        .map(|_| dig(full_grid(&mut dice), fewest_clues(level), symmetry, &mut dice))
        .find(|puzzle| coach::has_level(puzzle, level))
}

/// The `index`th puzzle of the level with this name, for the benchmarks.
pub fn generated(level: &str, index: u64) -> Option<Grid> {
    let level = Level::ALL.into_iter().find(|known| known.name() == level)?;
    generate(level, Symmetry::None, 0, index, &mut |_| true)
}

/// A proper puzzle whose easiest path uses the technique and nothing harder.
pub(crate) fn for_technique(technique: Technique, seed: u64) -> Grid {
    nth_for_technique(technique, seed, 0)
}

/// The `index`th such puzzle of this `seed`.
pub(crate) fn nth_for_technique(technique: Technique, seed: u64, index: u64) -> Grid {
    /// Enough for most common techniques, and little time lost on a rare one.
    const TRIES: usize = 300;
    // The last word keeps these dice apart from those of any symmetry.
    let mut dice = Dice::new([seed, index, technique as u64, u64::MAX]);
    let fewest = fewest_clues(Level::of_technique(technique));
    (0..TRIES)
        .map(|_| dig(full_grid(&mut dice), fewest, Symmetry::None, &mut dice))
        .find(|puzzle| path::peaks_at(puzzle, technique))
        .unwrap_or_else(|| bank::draw(technique, &mut dice).clues)
}

/// A sparse puzzle is slow going even when singles solve it, so the lower levels keep spare clues.
fn fewest_clues(level: Level) -> usize {
    match level {
        Level::Easy => 36,
        Level::Medium => 27,
        _ => 0,
    }
}

fn full_grid(dice: &mut Dice) -> Grid {
    let mut grid = Grid::EMPTY;
    fill(&mut grid, &Cell::ALL, &mut [DigitSet::EMPTY; 27], dice);
    grid
}

/// Fills `cells` by backtracking. `held` has the digits of each house so far.
fn fill(grid: &mut Grid, cells: &[Cell], held: &mut [DigitSet; 27], dice: &mut Dice) -> bool {
    let Some((&cell, rest)) = cells.split_first() else { return true };
    let houses = cell.houses().map(|house| house.index());
    let mut open = houses.iter().fold(DigitSet::ALL, |open, &house| open - held[house]);
    while let Some(digit) = dice.pick(open) {
        open.remove(digit);
        grid.set(cell, Some(digit));
        for &house in &houses {
            held[house].insert(digit);
        }
        if fill(grid, rest, held, dice) {
            return true;
        }
        for &house in &houses {
            held[house].remove(digit);
        }
    }
    false
}

/// Empties cells in a random order, wherever that leaves one solution and enough clues.
fn dig(mut grid: Grid, fewest_clues: usize, symmetry: Symmetry, dice: &mut Dice) -> Grid {
    let mut order: Vec<Cell> =
        Cell::ALL.into_iter().filter(|&cell| cell <= symmetry.partner(cell)).collect();
    dice.shuffle(&mut order);
    for cell in order {
        let cells: CellSet = [cell, symmetry.partner(cell)].into_iter().collect();
        let mut dug = grid;
        for cell in cells {
            dug.set(cell, None);
        }
        let is_forced = |cell| dug.legal_digits(cell).single().is_some();
        if dug.filled().len() >= fewest_clues
            && (cells.iter().all(is_forced) || count_solutions(&dug, 2) == 1)
        {
            grid = dug;
        }
    }
    grid
}
