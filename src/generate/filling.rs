//! Solved grids of any kind, with their regions if they have any.

use super::{Kind, regions};
use crate::board::{Grid, Rules};
use crate::coach::Dice;
use crate::solve::Solver;

/// Enough to fill or to refute any set of extras, in the positions of [`Solver`].
const WORK_FOR_THE_RULES: usize = 3_000_000;
/// A search that takes longer than this is not worth waiting for: another try is quicker.
const WORK_FOR_A_TRY: usize = 3_000;
const MOST_LAYOUTS: usize = 20;

pub(super) struct Filler<'a> {
    kind: &'a Kind,
    /// Both for the kind's size and extras, with boxes.
    solver: Solver,
    any_solution: Grid,
}

impl<'a> Filler<'a> {
    /// `None` if no grid keeps the kind's rules.
    pub fn of(kind: &'a Kind) -> Option<Filler<'a>> {
        let solver = Solver::of(&kind.base);
        let any_solution = first_solution(&solver, &Grid::EMPTY, WORK_FOR_THE_RULES)?;
        Some(Filler { kind, solver, any_solution })
    }

    /// Rules of the kind, as yet without cages, and one of their solutions.
    pub fn fill(&self, dice: &mut Dice) -> Option<(Rules, Grid)> {
        let (base, size) = (&self.kind.base, self.kind.size());
        if !self.kind.has_regions {
            return Some((base.clone(), stirred(&self.solver, self.any_solution, dice)));
        }
        (0..MOST_LAYOUTS).find_map(|_| {
            if base.extras().is_empty() {
                let rules = base.with_regions(regions::symmetric(size, dice)?).ok()?;
                let solver = Solver::of(&rules);
                let solution = first_solution(&solver, &Grid::EMPTY, WORK_FOR_A_TRY)?;
                return Some((rules, stirred(&solver, solution, dice)));
            }
            // With more rules, few layouts can be filled, so the grid comes first.
            let solution = stirred(&self.solver, self.any_solution, dice);
            Some((base.with_regions(regions::around(&solution, size, dice)?).ok()?, solution))
        })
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
