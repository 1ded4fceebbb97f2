//! A Sudoku checker and coach: the rules, a solver, hints, and reading and writing boards.
//!
//! | To | Start from |
//! |---|---|
//! | find duplicates | [`Grid::conflicts`], or [`is_valid_sudoku`] for a plain yes or no |
//! | solve | [`status`], [`solve()`], [`count_solutions`] |
//! | do either under other rules | [`Rules`], [`Reader::with_any_rules`] |
//! | get a step with its reason | [`Coach`] |
//! | read and write | [`Reader`], [`Format`] |
//!
//! The default features are those of the program. With `default-features = false` the library is
//! the same, and builds no terminal, command-line or picture crates.

// Part of the library's own modules serves only the program.
#![cfg_attr(not(feature = "terminal"), allow(dead_code, unused_imports))]

mod board;
mod coach;
mod format;
mod generate;
mod solve;

#[cfg(feature = "terminal")]
mod cli;
#[cfg(feature = "terminal")]
mod copy;
#[cfg(feature = "terminal")]
mod editor;
#[cfg(feature = "terminal")]
mod game;
#[cfg(feature = "terminal")]
mod picture;
#[cfg(feature = "terminal")]
mod plain;
#[cfg(feature = "terminal")]
mod print;
#[cfg(feature = "terminal")]
mod samples;
#[cfg(feature = "terminal")]
mod store;
#[cfg(feature = "terminal")]
mod tui;

pub use board::{
    Board, Candidate, Cell, Conflict, Digit, Grid, House, HouseKind, ParseGridError, Rules,
    RulesError, is_valid_sudoku,
};
pub use coach::{Coach, Step, Technique};
pub use format::{Format, ReadError, Reader, Record};
pub use solve::{Solutions, Status, count_solutions, solve, status};

/// For the binary and the benchmarks only: anything here may change in any release.
#[cfg(feature = "terminal")]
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
        check.mendings().len() + check.diagnosis().repairs().len()
    }

    /// Answers "Is it printed?" truly about a paper, until the check is certain. After each number
    /// of answers, from none on, gives the cells that the check calls likeliest to be wrong.
    pub fn suspects_after_answers(
        paper: &crate::Grid,
        puzzle: &crate::Grid,
    ) -> Vec<Vec<crate::Cell>> {
        let mut state = crate::game::State::from(crate::Board::from(*paper));
        let mut suspects = Vec::new();
        loop {
            let check = crate::game::Check::of(&state);
            suspects.push(check.without_slips().cells().iter().collect());
            let Some(cell) = crate::game::most_telling_cell(&state) else { return suspects };
            state.tell_role(cell, puzzle.get(cell).is_some());
        }
    }

    /// Every technique, in the order to learn them.
    pub const TECHNIQUES: &[crate::Technique] = crate::Technique::CURRICULUM;

    /// The clues of a puzzle that needs the technique.
    pub fn puzzle_for(technique: crate::Technique, seed: u64) -> crate::Grid {
        crate::generate::for_technique(technique, seed).clues
    }

    /// A 9×9 puzzle of the kind and the level with these names, or of the nearest level.
    pub fn puzzle_of_kind(names: &[&str], level: &str, index: u64) -> Option<crate::Board> {
        use crate::generate::{Kind, Symmetry};
        let kind = Kind::named(crate::board::Size::Nine, names).ok()?;
        let level = crate::coach::Level::ALL.into_iter().find(|known| known.name() == level)?;
        Some(kind.generate(level, Symmetry::None, (0, index), &mut |_| true).ok()?.puzzle.into())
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
