//! One try at a puzzle of other rules. It starts as hard as it can be, and is eased where the coach
//! gets stuck: a killer by other cages, and anything by another clue.

use super::cages::Cutter;
use super::filling::Filler;
use super::{Kind, Symmetry, clues_to_keep, dig};
use crate::board::{CellSet, Grid, Puzzle};
use crate::coach::{Dice, Level, Rating};
use crate::solve::Solver;

/// Clues whose one solution takes longer to prove are too few for a person anyway.
const WORK_FOR_A_PROOF: usize = 6_000;
/// After so many new cuts, a killer gets clues.
const MOST_CUTS: usize = 30;

pub(super) struct Draft {
    puzzle: Puzzle,
    solution: Grid,
    level: Level,
    symmetry: Symmetry,
    cuts: usize,
}

impl Draft {
    pub fn new(
        kind: &Kind,
        filler: &Filler,
        (level, symmetry): (Level, Symmetry),
        dice: &mut Dice,
    ) -> Option<Draft> {
        let (rules, solution) = filler.fill(dice);
        let puzzle = Puzzle { rules, clues: Grid::EMPTY };
        let mut draft = Draft { puzzle, solution, level, symmetry, cuts: 0 };
        if kind.has_cages {
            draft.recut(CellSet::ALL, dice)?;
        } else {
            let (rules, solver) = (&draft.puzzle.rules, Solver::of(&draft.puzzle.rules));
            let is_proper = |clues: &Grid| left_open(&solver, clues).is_empty();
            let fewest = clues_to_keep(level, rules);
            draft.puzzle.clues = dig(solution, rules, fewest, symmetry, dice, &is_proper);
        }
        Some(draft)
    }

    /// Eases it until `rate` gives a rating, and not the cells that it leaves empty. `None` if
    /// `keep_going` says no first.
    pub fn eased(
        mut self,
        rate: &dyn Fn(&Puzzle) -> Result<Rating, CellSet>,
        dice: &mut Dice,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<(Puzzle, Rating)> {
        while keep_going() {
            let has_cages = self.puzzle.rules.has_cages();
            let mut trouble = CellSet::EMPTY;
            if has_cages {
                trouble = left_open(&Solver::of(&self.puzzle.rules), &self.puzzle.clues);
            }
            if trouble.is_empty() {
                match rate(&self.puzzle) {
                    Ok(rating) => return Some((self.puzzle, rating)),
                    Err(empty) => trouble = empty,
                }
            }
            let cell = dice.pick_cell(trouble)?;
            if has_cages && self.cuts < MOST_CUTS {
                self.recut(CellSet::only(cell) | CellSet::only(cell).neighbours(), dice)?;
            } else {
                for cell in [cell, self.symmetry.partner(cell, self.puzzle.rules.size())] {
                    self.puzzle.clues.set(cell, self.solution.get(cell));
                }
            }
        }
        None
    }

    fn recut(&mut self, area: CellSet, dice: &mut Dice) -> Option<()> {
        let rules = &self.puzzle.rules;
        let cutter = Cutter::new(&self.solution, rules.size(), self.level);
        self.puzzle.rules = rules.with_cages(cutter.recut(rules.cages(), area, dice)).ok()?;
        self.cuts += 1;
        Some(())
    }
}

/// Where two solutions differ, or every empty cell if it takes too long to tell. None if the clues,
/// which have a solution, have just one.
fn left_open(solver: &Solver, clues: &Grid) -> CellSet {
    let mut search = solver.search(clues);
    search.limit_work(WORK_FOR_A_PROOF);
    match (search.next(), search.next()) {
        (Some(first), Some(second)) => first.differences(&second),
        (Some(_), None) if !search.is_cut_short() => CellSet::EMPTY,
        _ => solver.rules().blanks(clues),
    }
}
