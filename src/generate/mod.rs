//! Makes puzzles: fills a grid at random, takes clues away while one solution is left, and keeps
//! the result if the coach rates it at the level wanted, or needs the technique wanted for it.
//!
//! That is all there is to a classic puzzle. Other kinds are rarer at each level, so a `draft` of
//! one is eased until it is no harder than wanted.

mod cages;
mod draft;
mod filling;
mod kind;
mod regions;
mod symmetry;
#[cfg(test)]
mod tests;

pub(crate) use kind::Kind;
pub(crate) use symmetry::Symmetry;

use crate::board::{Cell, CellSet, DigitSet, Grid, Puzzle, Rules, Size};
use crate::coach::{self, Dice, Level, Technique, bank, path};
use crate::solve::count_solutions;
use draft::Draft;
use filling::Filler;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Generated {
    pub puzzle: Puzzle,
    /// Lower than was asked for if no try reached that.
    pub level: Level,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoPuzzle {
    #[error("no {0} grid was found: these rules allow few or none")]
    Impossible(Kind),
    #[error("no puzzle was made")]
    Stopped,
}

impl Kind {
    /// The `index`th puzzle of this `seed`, which depends on the arguments alone.
    ///
    /// `keep_going` is asked often, with the number of tries so far.
    pub fn generate(
        &self,
        level: Level,
        symmetry: Symmetry,
        (seed, index): (u64, u64),
        keep_going: &mut dyn FnMut(u64) -> bool,
    ) -> Result<Generated, NoPuzzle> {
        if self.is_classic() {
            let clues = generate(level, symmetry, seed, index, keep_going);
            return Ok(Generated { puzzle: clues.ok_or(NoPuzzle::Stopped)?.into(), level });
        }
        let dice = &mut Dice::new([seed, index, level as u64, symmetry as u64]);
        let filler = Filler::of(self, dice).ok_or_else(|| NoPuzzle::Impossible(self.clone()))?;
        let mut nearest: Option<Generated> = None;
        for tries in 0..most_tries(self) {
            if !keep_going(tries) {
                return Err(NoPuzzle::Stopped);
            }
            let rate = |puzzle: &Puzzle| coach::rate_up_to(puzzle, level);
            let draft = Draft::new(self, &filler, (level, symmetry), dice);
            let made = draft.and_then(|it| it.eased(&rate, dice, &mut || keep_going(tries)));
            let Some((puzzle, rating)) = made.filter(|(_, it)| it.hardest.is_some()) else {
                continue;
            };
            if rating.level == level {
                return Ok(Generated { puzzle, level });
            }
            if nearest.as_ref().is_none_or(|so_far| so_far.level < rating.level) {
                nearest = Some(Generated { puzzle, level: rating.level });
            }
        }
        nearest.ok_or_else(|| NoPuzzle::Impossible(self.clone()))
    }
}

/// Before the nearest level will do. A small board is quick to try, and seldom hard.
fn most_tries(kind: &Kind) -> u64 {
    match kind.size() {
        Size::Six if !kind.has_cages => 2000,
        Size::Eight if !kind.has_cages => 1000,
        _ => 300,
    }
}

/// The `index`th classic puzzle of this `seed`, which depends on the arguments alone.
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
        .map(|_| dig_classic(full_grid(&mut dice), level, symmetry, &mut dice))
        .find(|&clues| coach::has_level(&clues.into(), level))
}

/// The `index`th puzzle of the level with this name, for the benchmarks.
pub fn generated(level: &str, index: u64) -> Option<Grid> {
    let level = Level::ALL.into_iter().find(|known| known.name() == level)?;
    generate(level, Symmetry::None, 0, index, &mut |_| true)
}

/// A proper puzzle whose easiest path uses the technique and nothing harder.
pub(crate) fn for_technique(technique: Technique, seed: u64) -> Puzzle {
    nth_for_technique(technique, seed, 0)
}

/// The `index`th such puzzle of this `seed`.
pub(crate) fn nth_for_technique(technique: Technique, seed: u64, index: u64) -> Puzzle {
    // The last word keeps these dice apart from those of any symmetry.
    let mut dice = Dice::new([seed, index, technique as u64, u64::MAX]);
    new_for_technique(technique, &mut dice)
        .unwrap_or_else(|| bank::draw(technique, &mut dice).puzzle)
}

fn new_for_technique(technique: Technique, dice: &mut Dice) -> Option<Puzzle> {
    // Enough for most common techniques, and little time lost on a rare one.
    let tries = if Kind::for_technique(technique).is_classic() { 300 } else { 4 };
    (0..tries).find_map(|_| try_for_technique(technique, dice))
}

fn try_for_technique(technique: Technique, dice: &mut Dice) -> Option<Puzzle> {
    let (kind, level) = (Kind::for_technique(technique), Level::of_technique(technique));
    let puzzle = if kind.is_classic() {
        dig_classic(full_grid(dice), level, Symmetry::None, dice).into()
    } else {
        // A draft that starts too hard comes to rest near the technique.
        let level = if level == Level::Easy { level } else { Level::Hard };
        let filler = Filler::of(&kind, dice)?;
        let draft = Draft::new(&kind, &filler, (level, Symmetry::None), dice)?;
        draft.eased(&|puzzle| path::rate_within(puzzle, technique), dice, &mut || true)?.0
    };
    path::peaks_at(&puzzle, technique).then_some(puzzle)
}

/// A sparse puzzle is slow going even when singles solve it, so the lower levels keep spare clues.
/// With more rules, or fewer cells, that many would leave nothing but singles.
fn clues_to_keep(level: Level, rules: &Rules) -> usize {
    match level {
        Level::Easy if rules.is_plain() => rules.size().cell_count() * 4 / 9,
        Level::Easy => rules.size().cell_count() * 3 / 8,
        Level::Medium if rules.is_classic() => 27,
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

fn dig_classic(solution: Grid, level: Level, symmetry: Symmetry, dice: &mut Dice) -> Grid {
    let rules = &Rules::CLASSIC;
    let is_proper = |clues: &Grid| count_solutions(clues, 2) == 1;
    dig(solution, rules, clues_to_keep(level, rules), symmetry, dice, &is_proper)
}

/// Empties cells in a random order, wherever that leaves one solution and enough clues.
fn dig(
    mut grid: Grid,
    rules: &Rules,
    clues_to_keep: usize,
    symmetry: Symmetry,
    dice: &mut Dice,
    is_proper: &dyn Fn(&Grid) -> bool,
) -> Grid {
    let partner = |cell| symmetry.partner(cell, rules.size());
    let mut order = Vec::from_iter(rules.cells().iter().filter(|&cell| cell <= partner(cell)));
    dice.shuffle(&mut order);
    for cell in order {
        let cells: CellSet = [cell, partner(cell)].into_iter().collect();
        let dug = grid.without(cells);
        let is_forced = |cell| rules.legal_digits(&dug, cell).single().is_some();
        if dug.filled().len() >= clues_to_keep && (cells.iter().all(is_forced) || is_proper(&dug)) {
            grid = dug;
        }
    }
    grid
}
