//! Going through the doubtful cells of a board that was read from a picture.

use super::play::{Game, Mode};
use crate::board::{CellSet, Content, Digit};

impl Game {
    /// Goes to the next doubtful cell, or ends the review if there is none.
    pub fn review_next(&mut self) {
        let (doubts, from) = (self.state().doubtful_cells(), self.cursor());
        match doubts.iter().find(|&cell| cell >= from).or(doubts.first()) {
            Some(cell) => {
                self.mode = Mode::Review;
                self.move_to(cell);
            }
            None => self.end_review(),
        }
    }

    pub fn cells_to_review(&self) -> CellSet {
        self.state().doubtful_cells()
    }

    pub fn end_review(&mut self) {
        self.set_mode(Mode::for_board(self.board()));
    }

    /// Takes the cell under the cursor to be as it was read.
    pub(super) fn accept_reading(&mut self) {
        let cell = self.cursor();
        self.change(|state| state.doubts.retain(|doubt| doubt.cell != cell));
        self.review_next();
    }

    /// Replaces the digit that was read, and keeps its role.
    pub(super) fn correct_reading(&mut self, digit: Option<Digit>) {
        let cell = self.cursor();
        let runner_up = self.state().doubt(cell).map_or(Content::Empty, |doubt| doubt.runner_up);
        let role = match (self.board().content(cell), runner_up) {
            (Content::Clue(_), _) | (Content::Empty, Content::Clue(_)) => Content::Clue,
            (Content::Empty, Content::Empty) if !self.board().has_entries() => Content::Clue,
            _ => Content::Entry,
        };
        self.change(|state| state.write(cell, digit.map_or(Content::Empty, role), false));
        self.review_next();
    }
}
