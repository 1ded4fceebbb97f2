//! Solved grids of any kind, with their regions if they have any.

use super::{Kind, Symmetry, regions};
use crate::board::{Grid, Rules};
use crate::coach::Dice;
use crate::solve::Solver;

/// Enough to fill or to refute any set of extras, in the positions of [`Solver`].
const WORK_FOR_THE_RULES: usize = 3_000_000;
/// A search that takes longer than this is not worth waiting for: another try is quicker.
const WORK_FOR_A_TRY: usize = 3_000;
/// The layouts of regions that are tried to find a first one that can be filled, and then another.
const MOST_LAYOUTS: usize = 200;
const MOST_OTHER_LAYOUTS: usize = 20;

pub(super) struct Filler {
    solver: Solver,
    any_solution: Grid,
    /// That of the regions, if there are any.
    symmetry: Option<Symmetry>,
}

impl Filler {
    /// `None` if no grid was found that keeps the kind's rules.
    pub fn of(kind: &Kind, dice: &mut Dice) -> Option<Filler> {
        if !kind.has_regions {
            return Filler::under(&kind.base, None, WORK_FOR_THE_RULES);
        }
        // Some rules seem to fit no symmetric layout, as diagonals do on a 6×6 board.
        [Symmetry::Rotational, Symmetry::None]
            .into_iter()
            .find_map(|it| Filler::with_new_regions(&kind.base, it, MOST_LAYOUTS, dice))
    }

    fn under(rules: &Rules, symmetry: Option<Symmetry>, work: usize) -> Option<Filler> {
        let solver = Solver::of(rules);
        let any_solution = first_solution(&solver, &Grid::EMPTY, work)?;
        Some(Filler { solver, any_solution, symmetry })
    }

    fn with_new_regions(
        rules: &Rules,
        symmetry: Symmetry,
        tries: usize,
        dice: &mut Dice,
    ) -> Option<Filler> {
        (0..tries).find_map(|_| {
            let rules = rules.with_regions(regions::new(rules.size(), symmetry, dice)?).ok()?;
            Filler::under(&rules, Some(symmetry), WORK_FOR_A_TRY)
        })
    }

    /// Rules of the kind, as yet without cages, and one of their solutions. Regions are new, if
    /// others are soon found.
    pub fn fill(&self, dice: &mut Dice) -> (Rules, Grid) {
        let renewed = self.symmetry.and_then(|symmetry| {
            Filler::with_new_regions(self.solver.rules(), symmetry, MOST_OTHER_LAYOUTS, dice)
        });
        let Filler { solver, any_solution, .. } = renewed.as_ref().unwrap_or(self);
        (solver.rules().clone(), stirred(solver, *any_solution, dice))
    }
}

/// A random solution. Digits are fixed at random, each for as long as a solution is soon found.
fn stirred(solver: &Solver, mut solution: Grid, dice: &mut Dice) -> Grid {
    let rules = solver.rules();
    let mut cells = Vec::from_iter(rules.cells());
    dice.shuffle(&mut cells);
    let mut fixed = Grid::EMPTY;
    for &cell in &cells[..cells.len() / 4] {
        fixed.set(cell, dice.pick(rules.legal_digits(&fixed, cell)));
        match first_solution(solver, &fixed, WORK_FOR_A_TRY) {
            Some(found) => solution = found,
            None => fixed.set(cell, None),
        }
    }
    let mut names = Vec::from_iter(rules.digits());
    dice.shuffle(&mut names);
    for cell in cells {
        solution.set(cell, solution.get(cell).map(|digit| names[digit.index()]));
    }
    solution
}

fn first_solution(solver: &Solver, grid: &Grid, work: usize) -> Option<Grid> {
    let mut search = solver.search(grid);
    search.limit_work(work);
    search.next()
}
