//! Counting solutions, and finding what is wrong with a board: mistakes, and slips in copying it.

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
mod slips;
mod solutions;
mod symmetry;
#[cfg(test)]
mod tests;
mod typo;
mod wording;

pub(crate) use diagnosis::Diagnosis;
pub(crate) use fixes::Fixes;
pub(crate) use repair::Repair;
pub(crate) use slips::{Mending, Slip, Suspicion, Tape, Typing, find_slips};
pub(crate) use solutions::fits_notes;
pub use solutions::{Solutions, Status, count_solutions, solve, status};
pub(crate) use typo::{FEWEST_CLUES, has_unknown_roles};
