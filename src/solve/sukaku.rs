//! A Sukaku: a puzzle that gives each cell's candidates, and few clues or none.

use super::solutions::Solutions;
use super::solver::{Search, Solver};
use super::typo::fewest_clues;
use crate::board::Board;

/// A board whose notes are part of its puzzle.
pub struct Sukaku<'a> {
    board: &'a Board,
    solver: Solver,
}

impl<'a> Sukaku<'a> {
    /// For a board whose digits alone have several solutions. No notation marks a Sukaku, but it
    /// has notes everywhere and no entries, and either too few clues or one solution by its notes.
    pub fn of(board: &'a Board) -> Option<Sukaku<'a>> {
        if board.has_entries() || !board.has_full_notes() {
            return None;
        }
        let sukaku = Sukaku { board, solver: Solver::of(board.rules()) };
        let has_few_clues = board.clues().filled().len() < fewest_clues(board.rules());
        (has_few_clues || sukaku.count(2) == 1).then_some(sukaku)
    }

    fn search(&self) -> Search<'_> {
        self.solver.search_among(self.board.digits(), &|cell| self.board.note_set(cell))
    }

    pub fn count(&self, limit: u64) -> u64 {
        self.search().count_up_to(limit)
    }

    pub fn solve(&self) -> Solutions {
        self.search().solutions()
    }
}
