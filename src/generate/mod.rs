//! Makes puzzles: fills a grid at random, takes clues away while one solution is left, and keeps
//! the result if the coach rates it at the level wanted, or needs the technique wanted for it.

#[cfg(test)]
mod testing;

use crate::board::{Cell, CellSet, DigitSet, Grid};
use crate::coach::{self, Dice, Level, Technique, bank, path};
use crate::solve::count_solutions;

/// The shape that the clues make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    None,
    Rotational,
    Mirror,
    Diagonal,
}

impl Symmetry {
    pub const ALL: [Symmetry; 4] =
        [Symmetry::None, Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal];

    pub const fn name(self) -> &'static str {
        match self {
            Symmetry::None => "none",
            Symmetry::Rotational => "rotational",
            Symmetry::Mirror => "mirror",
            Symmetry::Diagonal => "diagonal",
        }
    }

    pub const fn summary(self) -> &'static str {
        match self {
            Symmetry::None => "clues anywhere",
            Symmetry::Rotational => "the same after half a turn",
            Symmetry::Mirror => "the same left to right",
            Symmetry::Diagonal => "the same with rows and columns swapped",
        }
    }

    /// The cell that is a clue if and only if this one is.
    fn partner(self, cell: Cell) -> Cell {
        Cell::at(match self {
            Symmetry::None => cell.index(),
            Symmetry::Rotational => 80 - cell.index(),
            Symmetry::Mirror => cell.row() * 9 + 8 - cell.column(),
            Symmetry::Diagonal => cell.column() * 9 + cell.row(),
        })
    }
}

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
        houses.iter().for_each(|&house| held[house].insert(digit));
        if fill(grid, rest, held, dice) {
            return true;
        }
        houses.iter().for_each(|&house| held[house].remove(digit));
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
        cells.iter().for_each(|cell| dug.set(cell, None));
        let is_forced = |cell| dug.legal_digits(cell).single().is_some();
        if dug.filled().len() >= fewest_clues
            && (cells.iter().all(is_forced) || count_solutions(&dug, 2) == 1)
        {
            grid = dug;
        }
    }
    grid
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle(level: Level, symmetry: Symmetry, seed: u64, index: u64) -> Grid {
        generate(level, symmetry, seed, index, &mut |tries| tries < 5000).unwrap()
    }

    #[test]
    fn puzzles_are_proper_symmetric_and_of_their_level() {
        for level in Level::ALL {
            for symmetry in Symmetry::ALL {
                let puzzle = puzzle(level, symmetry, 1, 0);
                assert_eq!(count_solutions(&puzzle, 2), 1);
                assert_eq!(coach::rate(&puzzle, &|| false).unwrap().level, level);
                let clues = puzzle.filled();
                assert!(clues.iter().all(|cell| clues.contains(symmetry.partner(cell))));
                assert!(clues.len() >= fewest_clues(level));
            }
        }
    }

    #[test]
    fn a_seed_and_an_index_name_one_puzzle_for_good() {
        let easy = |seed, index| puzzle(Level::Easy, Symmetry::Rotational, seed, index);
        assert_eq!(
            easy(1, 0).to_string(),
            ".9.1...87..7..3.5.5137.8..63..8.4.9.7.......3.5.9.6..28..5.2934.3.4..6..96...7.1."
        );
        assert_ne!(easy(1, 0), easy(1, 1));
        assert_ne!(easy(1, 1), easy(2, 0));
    }

    #[test]
    fn a_puzzle_for_a_technique_uses_it_and_nothing_harder() {
        for &technique in Technique::ALL {
            let puzzle = for_technique(technique, 1);
            assert_eq!(count_solutions(&puzzle, 2), 1);
            let mut coach = coach::Coach::new(&puzzle.into(), true);
            let (mut own, mut others) = (None, None);
            while let Some(step) = coach.next_step() {
                let hardest = if step.technique() == technique { &mut own } else { &mut others };
                *hardest = Some(step.score()).max(*hardest);
                coach.apply(&step);
            }
            assert!(own > others && coach.grid().is_full(), "{technique}: {puzzle}");
        }
    }

    #[test]
    fn it_stops_when_told_to() {
        let mut asked = Vec::new();
        let made = generate(Level::Extreme, Symmetry::Mirror, 1, 0, &mut |tries| {
            asked.push(tries);
            tries < 2
        });
        assert_eq!((made, asked), (None, vec![0, 1, 2]));
    }
}
