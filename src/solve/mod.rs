//! Counting solutions, and finding what is wrong with a board.

mod ambiguity;
mod budget;
mod contradiction;
mod diagnosis;
mod erasures;
mod fixes;
mod leash;
mod nearest;
mod other_rules;
mod repair;
mod solutions;
mod solver;
mod sukaku;
mod sums;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod typo;
mod vector;
mod wording;

pub(crate) use budget::Budget;
pub(crate) use diagnosis::Diagnosis;
pub(crate) use erasures::{Limits, fewest_erasures};
pub(crate) use fixes::Fixes;
pub(crate) use leash::{if_quick, while_wanted};
pub(crate) use other_rules::OtherRules;
pub(crate) use repair::{Change, Repair};
pub(crate) use solutions::fits_notes;
pub use solutions::{Solutions, Status, count_solutions, solve, status};
pub(crate) use solver::Solver;
pub(crate) use sukaku::Sukaku;
pub(crate) use sums::SumRepair;
pub(crate) use symmetry::gaps_in_symmetry;
#[cfg(feature = "pictures")]
pub(crate) use typo::FEWEST_CLUES;
pub(crate) use typo::{fewest_clues, has_unknown_roles, most_clues, one_clue_repairs};
