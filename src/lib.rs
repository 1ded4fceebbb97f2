//! A Sudoku checker and coach.

mod board;

pub use board::{
    Board, Candidate, Cell, Conflict, Digit, Grid, House, HouseKind, ParseGridError,
    is_valid_sudoku,
};
