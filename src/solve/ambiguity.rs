//! What is left open by digits that have several solutions.

use super::candidates::Candidates;
use super::search::Search;
use super::symmetry::gaps_in_symmetry;
use super::typo::{FEWEST_CLUES, MOST_CLUES};
use crate::board::{CellSet, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    /// The number of solutions, up to [`Ambiguity::MOST_COUNTED`].
    pub count: usize,
    /// Every cell in which two solutions differ.
    pub undetermined: CellSet,
    /// One or two blanks that would make the pattern of clues symmetric, if there are such.
    pub missing_clues: CellSet,
    /// Whether there are too few digits for one missing clue to be the cause.
    pub is_sparse: bool,
    pub two_solutions: [Grid; 2],
}

impl Ambiguity {
    pub const MOST_COUNTED: usize = 1000;

    pub fn of(digits: &Grid, clues: CellSet, two_solutions: [Grid; 2]) -> Ambiguity {
        let [first, second] = &two_solutions;
        let count = Search::new(digits).take(Ambiguity::MOST_COUNTED).count();
        let mut undetermined = first.differences(second);
        for cell in !digits.filled() {
            let Some(digit) = first.get(cell).filter(|_| !undetermined.contains(cell)) else {
                continue;
            };
            let otherwise = Candidates::of(digits).without(cell, digit);
            if let Some(other) = Search::within(digits, otherwise).next() {
                undetermined |= first.differences(&other.to_grid());
            }
        }
        let gaps = gaps_in_symmetry(clues);
        let is_a_lead =
            clues.len() <= MOST_CLUES && gaps.len() <= 2 && !(gaps & undetermined).is_empty();
        Ambiguity {
            count,
            undetermined,
            missing_clues: if is_a_lead { gaps } else { CellSet::EMPTY },
            is_sparse: digits.filled().len() + 1 < FEWEST_CLUES,
            two_solutions,
        }
    }
}
