//! A bound on the searching that one question may take.

use super::search::Search;
use crate::board::Grid;

/// Work is counted in positions, not in time, so that a board gets the same answer on any machine.
pub struct Budget {
    positions_left: usize,
}

impl Budget {
    /// What setting up a search costs, in positions.
    const START: usize = 3;

    pub fn of(positions: usize) -> Budget {
        Budget { positions_left: positions }
    }

    pub fn is_spent(&self) -> bool {
        self.positions_left == 0
    }

    pub fn spend(&mut self, positions: usize) {
        self.positions_left = self.positions_left.saturating_sub(positions);
    }

    /// The number of solutions up to `limit`, or `None` once the budget is spent.
    pub fn count(&mut self, grid: &Grid, limit: usize) -> Option<usize> {
        if self.is_spent() {
            return None;
        }
        let mut search = Search::new(grid);
        let count = search.by_ref().take(limit).count();
        self.spend(Budget::START + search.work());
        Some(count)
    }

    pub fn is_solvable(&mut self, grid: &Grid) -> Option<bool> {
        self.count(grid, 1).map(|count| count == 1)
    }
}
