//! The changes of one sum that turn a killer without a solution into a proper one.

use std::fmt;

use super::budget::Budget;
use crate::board::{Board, Cage, Rules};

/// Each cage needs a search of its own, which for an ordinary killer takes a few hundred positions.
const BUDGET: usize = 600_000;

/// It is displayed with the right sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SumRepair {
    pub cage: Cage,
    pub should_be: usize,
    /// With that sum.
    pub rules: Rules,
}

impl fmt::Display for SumRepair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} should be {}", self.cage, self.should_be)
    }
}

/// Likeliest first. The board's clues must have no solution.
pub fn one_sum_repairs(board: &Board) -> Vec<SumRepair> {
    let (rules, clues) = (board.rules(), board.clues());
    let mut budget = Budget::of(&Rules::CLASSIC, BUDGET);
    let mut found = Vec::new();
    for &cage in rules.cages() {
        let Some(written) = cage.sum() else { continue };
        let with_sum = |sum: Option<usize>| {
            let changed = |&it: &Cage| if it == cage { cage.with_sum(sum) } else { it };
            rules.with_cages(rules.cages().iter().map(changed).collect()).ok()
        };
        let sums = match rules.excess_of_sums() {
            Some(excess) => Vec::from_iter(written.checked_add_signed(-excess)),
            None => {
                let without_it =
                    with_sum(None).and_then(|it| budget.solutions_under(&it, clues, 1));
                if without_it.is_none_or(|solutions| solutions.is_empty()) {
                    continue;
                }
                (1..=rules.size().total()).collect()
            }
        };
        for should_be in sums.into_iter().filter(|&sum| sum != written) {
            if let Some(rules) = with_sum(Some(should_be))
                && let Some([solution]) = budget.solutions_under(&rules, clues, 2).as_deref()
            {
                // The entries were made for the true puzzle, and so they vouch for it.
                let misfits =
                    (solution.differences(board.digits()) & board.digits().filled()).len();
                let is_one_key = written / 10 == should_be / 10 || written % 10 == should_be % 10;
                found.push(((misfits, !is_one_key), SumRepair { cage, should_be, rules }));
            }
        }
    }
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, repair)| repair).collect()
}
