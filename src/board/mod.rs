//! The rules: digits, cells, houses, the grid and its conflicts.

mod cell;
mod conflict;
mod content;
mod digit;
mod grid;
mod house;
mod layers;
mod sets;
mod validity;
pub(crate) mod words;

pub use cell::{Candidate, Cell};
pub use conflict::Conflict;
pub use content::{Content, Doubt};
pub use digit::Digit;
pub use grid::{Grid, ParseGridError};
pub use house::{House, HouseKind};
pub use layers::Board;
pub use sets::{CellSet, DigitSet};
pub use validity::is_valid_sudoku;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
