//! How unlikely it is that a grid is what stands on someone's paper.

use super::alignment::Alignment;
use super::costs::{self, Cost};
use super::tape::Tape;
use crate::board::{CellSet, Grid, Size};
use crate::solve::{
    Budget, Limits, fewest_erasures, gaps_in_symmetry, most_clues, one_clue_repairs,
};

/// A puzzle without one of its clues has a few solutions. Many prove nothing: any sparse board has them.
const FEW_SOLUTIONS: usize = 200;

/// What kind of paper is being copied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    /// An answer to a known puzzle. An alignment's misfit is the whole truth about it.
    Answer,
    /// Full or nearly so.
    FullGrid,
    HalfSolved,
    Puzzle,
}

impl Paper {
    /// Tells by how many of the keys are digits.
    pub fn of(tape: &Tape) -> Paper {
        let cells = tape.size().cell_count();
        match tape.digits().filled().len() * cells / tape.reach().clamp(1, cells) {
            digits if digits <= most_clues(tape.size()) => Paper::Puzzle,
            digits if digits >= cells * 6 / 7 => Paper::FullGrid,
            _ => Paper::HalfSolved,
        }
    }

    /// The cost of the digits as they were typed. Where it is too high to work out, it is
    /// estimated from how many repeats a wrong digit makes on such a paper.
    pub fn cost_as_typed(self, grid: &Grid, typed: &Alignment, budget: &mut Budget) -> Cost {
        match self {
            Paper::Answer => typed.misfit,
            Paper::FullGrid | Paper::HalfSolved => {
                let least = (self.limits().unseen as Cost + 1) * costs::WRONG_DIGIT;
                let estimate =
                    if self == Paper::FullGrid { typed.misfit } else { typed.misfit * 3 / 2 };
                self.wrong_digits(grid, Cost::MAX, budget).unwrap_or(estimate.max(least))
            }
            Paper::Puzzle => {
                let digits = match budget.count(grid, FEW_SOLUTIONS) {
                    Some(1) => 0,
                    Some(2..FEW_SOLUTIONS) => costs::WRONG_DIGIT,
                    Some(0) if !one_clue_repairs(grid, budget).is_empty() => costs::WRONG_DIGIT,
                    _ => 2 * typed.misfit.max(costs::WRONG_DIGIT),
                };
                digits + asymmetry(budget.rules().size(), grid, CellSet::EMPTY)
            }
        }
    }

    /// The cost of the digits of a mended grid, which is never below the alignment's misfit.
    /// `None` if it is not below `bound`, or the grid is too spoiled to be believed.
    pub fn cost_when_mended(
        self,
        (grid, gaps): (&Grid, CellSet),
        mended: &Alignment,
        bound: Cost,
        budget: &mut Budget,
    ) -> Option<Cost> {
        match self {
            Paper::Answer => is_believable(grid, mended.misfit).then_some(mended.misfit),
            Paper::FullGrid | Paper::HalfSolved => self.wrong_digits(grid, bound, budget),
            Paper::Puzzle => {
                let shape = asymmetry(budget.rules().size(), grid, gaps);
                let limit = if costs::LOST_CLUE + shape < bound { FEW_SOLUTIONS } else { 2 };
                let digits = match budget.count(grid, limit)? {
                    1 => 0,
                    // Almost any sparse grid is one change from a puzzle. Symmetry is real evidence.
                    0 if shape == 0 && !one_clue_repairs(grid, budget).is_empty() => {
                        costs::WRONG_DIGIT
                    }
                    count if count == 0 || count == limit => return None,
                    _ if gaps.is_empty() => costs::WRONG_DIGIT,
                    _ => costs::LOST_CLUE,
                };
                Some(digits + shape)
            }
        }
        .filter(|&cost| cost < bound)
    }

    fn limits(self) -> Limits {
        match self {
            Paper::FullGrid => Limits { erasures: 6, unseen: 1, ties: 1 },
            _ => Limits { erasures: 3, unseen: 2, ties: 1 },
        }
    }

    /// The cost of the fewest wrong digits, if they can be found and it is below `bound`.
    pub fn wrong_digits(self, grid: &Grid, bound: Cost, budget: &mut Budget) -> Option<Cost> {
        let affordable = (bound.checked_sub(1)? / costs::WRONG_DIGIT) as usize;
        let limits = Limits { erasures: self.limits().erasures.min(affordable), ..self.limits() };
        let wrong = *fewest_erasures(grid, limits, budget).first()?;
        Some(wrong.len() as Cost * costs::WRONG_DIGIT)
    }
}

/// Whether an answer may have so much wrong with it once it is mended.
pub fn is_believable(answer: &Grid, misfit: Cost) -> bool {
    let most = 3 + answer.filled().len() as Cost / 16;
    misfit <= most * costs::WRONG_DIGIT
}

/// Cells that were left out may have been clues.
fn asymmetry(size: Size, grid: &Grid, gaps: CellSet) -> Cost {
    if gaps_in_symmetry(size, grid.filled()).is_subset(gaps) { 0 } else { costs::ASYMMETRY }
}
