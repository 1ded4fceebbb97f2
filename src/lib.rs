//! A Sudoku checker and coach.

mod board;
mod format;

pub use board::{
    Board, Candidate, Cell, Conflict, Digit, Grid, House, HouseKind, ParseGridError,
    is_valid_sudoku,
};
pub use format::{Format, ReadError, Reader, Record};
