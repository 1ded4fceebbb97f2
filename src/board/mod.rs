//! Digits, cells, houses, the grid, the rules, and conflicts with them.

mod cell;
mod conflict;
mod content;
mod digit;
mod grid;
mod house;
mod layers;
mod puzzle;
mod rules;
mod sets;
mod shapes;
mod size;
mod validity;
pub(crate) mod words;

pub use cell::{Candidate, Cell};
pub use conflict::Conflict;
pub use content::{Content, Doubt};
pub use digit::Digit;
pub use grid::{Grid, ParseGridError};
pub use house::{House, HouseKind, Shape};
pub use layers::Board;
pub use puzzle::Puzzle;
pub use rules::{AnyConflict, Balance, Cage, Extra, Leftovers, Rules, RulesError, combinations};
pub use sets::{CellSet, DigitSet};
pub use size::Size;
pub use validity::is_valid_sudoku;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
