//! A Sudoku checker and coach: the rules, a solver, hints, and reading and writing boards.
//!
//! | To | Start from |
//! |---|---|
//! | find duplicates | [`Grid::conflicts`], or [`is_valid_sudoku`] for a plain yes or no |
//! | solve | [`status`], [`solve()`], [`count_solutions`] |
//! | get a step with its reason | [`Coach`] |
//! | read and write | [`Reader`], [`Format`] |

mod board;
mod cli;
mod coach;
mod copy;
mod editor;
mod format;
mod game;
mod generate;
mod picture;
mod plain;
mod print;
mod samples;
mod solve;
mod store;
mod tui;

pub use board::{
    Board, Candidate, Cell, Conflict, Digit, Grid, House, HouseKind, ParseGridError,
    is_valid_sudoku,
};
pub use coach::{Coach, Step, Technique};
pub use format::{Format, ReadError, Reader, Record};
pub use solve::{Solutions, Status, count_solutions, solve, status};

/// For the binary and the benchmarks only: anything here may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::cli::run;
    pub use crate::coach::score_of;
    pub use crate::copy::Rehearsal;
    pub use crate::generate::generated;
    pub use crate::picture::panic_is_contained;
    #[cfg(feature = "pictures")]
    pub use crate::picture::workbench;
    pub use crate::tui::Offline;

    /// Checks a board, and returns the number of ways to mend it.
    pub fn count_repairs(board: &crate::Board) -> usize {
        let check = crate::game::Check::of(&board.clone().into());
        check.mendings.len() + check.diagnosis.repairs().len()
    }

    /// Every technique, in the order to learn them.
    pub const TECHNIQUES: &[crate::Technique] = crate::Technique::CURRICULUM;

    /// A puzzle that needs the technique.
    pub fn puzzle_for(technique: crate::Technique, seed: u64) -> crate::Grid {
        crate::generate::for_technique(technique, seed)
    }

    /// Prepares an exercise in the technique, and returns its position.
    pub fn position_for(technique: crate::Technique, seed: u64) -> crate::Board {
        crate::game::Exercise::new(technique, seed).board().clone()
    }

    /// The steps that the editor lists.
    pub fn steps_now(coach: &crate::Coach) -> Vec<crate::Step> {
        coach.steps_now()
    }
}
