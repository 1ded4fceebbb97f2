//! A person's answers about their paper: what a doubtful cell holds, and which digits are printed.

use super::check::Proviso;
use super::play::{Game, Mode};
use super::state::State;
use crate::board::{Cell, CellSet, Content, Digit, Doubt};
use crate::picture::{Thumbnail, revised};

impl Game {
    /// Goes to the next cell to review, or ends the review if there is none.
    pub fn review_next(&mut self) {
        let (cells, from) = (self.cells_to_review(), self.cursor());
        match cells.iter().find(|&cell| cell >= from).or(cells.first()) {
            Some(cell) => {
                self.mode = Mode::Review;
                self.move_to(cell);
            }
            None => self.end_review(),
        }
    }

    /// The doubtful cells that decide the verdict, or if there are none, the others.
    pub fn cells_to_review(&self) -> CellSet {
        match self.deciding_cells() {
            CellSet::EMPTY => self.state().doubtful_cells(),
            deciding => deciding,
        }
    }

    pub(super) fn deciding_cells(&self) -> CellSet {
        Proviso::of(self.state()).deciding_cells()
    }

    pub fn end_review(&mut self) {
        self.set_mode(Mode::for_board(self.board()));
    }

    /// The digit that the cell under the cursor has to hold, if the board is solved but for doubts.
    pub fn digit_to_confirm(&self) -> Option<Digit> {
        let needed = Proviso::of(self.state()).solved_if();
        needed.into_iter().find(|&(cell, _)| cell == self.cursor()).map(|(_, digit)| digit)
    }

    /// Takes the cell under the cursor to be as it was read.
    pub fn accept_reading(&mut self) {
        let cell = self.cursor();
        self.review_with(|state| state.doubts.retain(|doubt| doubt.cell != cell));
    }

    /// Replaces the digit that was read, and keeps its role.
    pub fn correct_reading(&mut self, digit: Option<Digit>) {
        let cell = self.cursor();
        let runner_up = self.state().doubt(cell).map_or(Content::Empty, |doubt| doubt.runner_up);
        let role = match (self.board().content(cell), runner_up) {
            (Content::Clue(_), _) | (Content::Empty, Content::Clue(_)) => Content::Clue,
            (Content::Empty, Content::Empty) if !self.board().has_entries() => Content::Clue,
            _ => Content::Entry,
        };
        self.review_with(|state| state.write(cell, digit.map_or(Content::Empty, role), false));
    }

    fn review_with(&mut self, answer: impl FnOnce(&mut State)) {
        let was_deciding = !self.deciding_cells().is_empty();
        let (cell, thumbnails) = (self.cursor(), self.thumbnails.clone());
        self.change(|state| {
            answer(state);
            if let Some(thumbnails) = thumbnails {
                state.learn_from(cell, &thumbnails);
            }
        });
        self.go_on_reviewing(was_deciding);
    }

    /// A review of the cells that decide the verdict ends when there is one.
    pub(super) fn go_on_reviewing(&mut self, was_deciding: bool) {
        if was_deciding && self.deciding_cells().is_empty() {
            self.end_review();
        } else {
            self.review_next();
        }
    }

    /// A digit that is not printed becomes an entry.
    pub fn tell_role(&mut self, cell: Cell, is_printed: bool) {
        self.change(|state| state.tell_role(cell, is_printed));
    }

    /// Whether the last step was an answer to "Is it printed?"
    pub fn has_just_told_a_role(&self) -> bool {
        let before = self.history.back().nth(1).map(|moment| &moment.state);
        self.state().printed.is_some()
            && before.is_some_and(|before| {
                before.board.digits() == self.board().digits()
                    && before.unasked_cells() != self.state().unasked_cells()
            })
    }
}

impl State {
    /// Gives the digit of an answered cell to the doubtful ones that are written like it. Nobody
    /// has looked at those, so they stay doubtful.
    fn learn_from(&mut self, answered: Cell, thumbnails: &[Thumbnail]) {
        for cell in revised(thumbnails, &self.board, &self.doubts, answered) {
            let runner_up = self.board.content(cell);
            self.write(cell, self.board.content(answered), false);
            self.doubts.push(Doubt { cell, runner_up });
        }
        self.doubts.sort_by_key(|doubt| doubt.cell);
    }

    /// The digits that count as clues, though nobody has said that they are printed.
    pub fn unasked_cells(&self) -> CellSet {
        self.board.clues().filled() - self.printed.unwrap_or_default()
    }

    pub fn tell_role(&mut self, cell: Cell, is_printed: bool) {
        let Some(digit) = self.board.clues().get(cell) else { return };
        let printed = self.printed.get_or_insert_default();
        if is_printed {
            printed.insert(cell);
        } else {
            self.board.set_content(cell, Content::Entry(digit));
        }
    }
}
