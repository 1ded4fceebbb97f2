//! Counting solutions, and finding what is wrong with a board.

mod ambiguity;
mod budget;
mod candidates;
mod contradiction;
mod diagnosis;
mod erasures;
mod fixes;
mod lanes;
mod learning;
mod nearest;
mod pigeonholes;
mod propagate;
mod repair;
mod search;
mod solutions;
mod symmetry;
#[cfg(test)]
mod tests;
mod typo;
mod wording;

pub(crate) use budget::Budget;
pub(crate) use diagnosis::Diagnosis;
pub(crate) use erasures::{Limits, fewest_erasures, without};
pub(crate) use fixes::Fixes;
pub(crate) use repair::{Change, Repair};
pub(crate) use solutions::fits_notes;
pub use solutions::{Solutions, Status, count_solutions, solve, status};
pub(crate) use symmetry::gaps_in_symmetry;
pub(crate) use typo::{FEWEST_CLUES, MOST_CLUES, has_unknown_roles, one_clue_repairs};
