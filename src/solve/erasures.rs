//! The fewest digits to take out of a well-filled grid so that it has a solution.

use super::budget::Budget;
use crate::board::{AnyConflict, CellSet, Grid};

/// What finding a grid's conflicts costs, in positions of the solver.
const WORK_OF_CONFLICTS: usize = 10;

#[derive(Clone, Copy)]
pub struct Limits {
    pub erasures: usize,
    /// How many of them may be in no conflict. Each of those has to be looked for in every cell.
    pub unseen: usize,
    /// How many ties are wanted.
    pub ties: usize,
}

/// The smallest sets of cells whose erasure leaves a solution. None is found past the limits, or
/// when the budget runs out: a part of the ties would point at the wrong cells.
pub fn fewest_erasures(grid: &Grid, limits: Limits, budget: &mut Budget) -> Vec<CellSet> {
    let mut search = Erasing { original: grid, found: Vec::new(), budget };
    for erasures in 0..=limits.erasures {
        search.visit(grid, CellSet::EMPTY, Limits { erasures, ..limits });
        if !search.found.is_empty() {
            break;
        }
    }
    let is_cut_short = search.budget.is_spent() && search.found.len() < limits.ties;
    if is_cut_short { Vec::new() } else { search.found }
}

struct Erasing<'a> {
    original: &'a Grid,
    found: Vec<CellSet>,
    budget: &'a mut Budget,
}

impl Erasing<'_> {
    /// `kept` has the cells that an earlier branch has tried to erase, so no set is found twice.
    fn visit(&mut self, grid: &Grid, mut kept: CellSet, left: Limits) {
        if self.found.len() == left.ties || self.budget.is_spent() {
            return;
        }
        let (suspects, unseen): (CellSet, _) = if self.budget.rules().is_valid(grid) {
            if self.budget.is_solvable(grid) == Some(true) {
                return self.found.push(self.original.differences(grid));
            }
            (grid.filled(), left.unseen.checked_sub(1))
        } else {
            self.budget.spend(WORK_OF_CONFLICTS);
            let rules = self.budget.rules();
            let conflicts = rules.conflicts(grid);
            // A classic digit is in three houses, so erasing it ends three conflicts at most.
            let is_in_reach = !rules.is_classic() || conflicts.len() <= 3 * left.erasures;
            let suspects = conflicts.first().map(AnyConflict::suspects).unwrap_or_default();
            (suspects, is_in_reach.then_some(left.unseen))
        };
        let (Some(erasures), Some(unseen)) = (left.erasures.checked_sub(1), unseen) else { return };
        for cell in suspects - kept {
            self.visit(&grid.without([cell]), kept, Limits { erasures, unseen, ..left });
            kept.insert(cell);
        }
    }
}
