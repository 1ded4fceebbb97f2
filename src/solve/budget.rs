//! A bound on the searching that one question may take.

use super::solver::{Search, Solver};
use crate::board::{Cell, DigitSet, Grid, Rules};

/// Work is counted in positions, not in time, so that a board gets the same answer on any machine.
pub struct Budget {
    solver: Solver,
    positions_left: usize,
}

/// What setting up a search costs, in positions,
const START: usize = 3;
/// and what making a solver for other rules does.
const NEW_RULES: usize = 300;

impl Budget {
    pub fn of(rules: &Rules, positions: usize) -> Budget {
        Budget { solver: Solver::of(rules), positions_left: positions }
    }

    pub fn rules(&self) -> &Rules {
        self.solver.rules()
    }

    pub fn is_spent(&self) -> bool {
        self.positions_left == 0
    }

    pub fn spend(&mut self, positions: usize) {
        self.positions_left = self.positions_left.saturating_sub(positions);
    }

    /// The number of solutions up to `limit`, or `None` once the budget is spent.
    pub fn count(&mut self, grid: &Grid, limit: usize) -> Option<usize> {
        paid_from(&mut self.positions_left, self.solver.search(grid), |search| {
            search.count_up_to(limit as u64) as usize
        })
    }

    pub fn is_solvable(&mut self, grid: &Grid) -> Option<bool> {
        self.count(grid, 1).map(|count| count == 1)
    }

    /// Up to `limit` solutions under other rules than its own, or `None` once the budget is spent.
    pub fn solutions_under(
        &mut self,
        rules: &Rules,
        grid: &Grid,
        limit: usize,
    ) -> Option<Vec<Grid>> {
        self.spend(NEW_RULES);
        let solver = (!self.is_spent()).then(|| Solver::of(rules))?;
        paid_from(&mut self.positions_left, solver.search(grid), |it| it.take(limit).collect())
    }

    /// A solution with an `allowed` digit in each empty cell, if one is found within the budget.
    pub fn solution_among(
        &mut self,
        grid: &Grid,
        allowed: &dyn Fn(Cell) -> DigitSet,
    ) -> Option<Grid> {
        paid_from(&mut self.positions_left, self.solver.search_among(grid, allowed), Search::next)?
    }
}

fn paid_from<'a, T>(
    positions_left: &mut usize,
    mut search: Search<'a>,
    question: impl FnOnce(&mut Search<'a>) -> T,
) -> Option<T> {
    if *positions_left == 0 {
        return None;
    }
    search.limit_work(*positions_left);
    let answer = question(&mut search);
    *positions_left = positions_left.saturating_sub(START + search.work());
    (!search.is_cut_short()).then_some(answer)
}
