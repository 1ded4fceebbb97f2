//! A game: a board with its history, and the moves that change it.

mod advice;
mod copying;
mod history;
mod inquiry;
mod moves;
#[cfg(test)]
pub(crate) mod tests;

use std::time::Duration;

use crate::board::{Board, Cell, CellSet, Digit, DigitSet};
pub use advice::{Advice, Hint, Obstacle};
use copying::Copying;
pub use history::{History, Moment, State};
pub use inquiry::{Inquiry, Stage};

/// What a digit key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Writes a clue and moves on.
    Clues,
    /// Writes an entry.
    Solve,
    /// Toggles a note.
    Notes,
    /// Writes an entry, or is compared with the clue, and moves on.
    Answer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpUsed {
    pub checks: usize,
    pub hints: usize,
    pub revealed_cells: usize,
}

/// What a move has to tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    ClueIsLocked,
    NoNotesInAFilledCell,
    OnlyWithClues,
    /// Inserting a blank pushed this clue off the end.
    PushedOff(Digit),
    /// An 82nd key has overwritten the last cell.
    PastTheEnd,
    AnswerCopied,
    NothingToUndo,
    NothingToRedo,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub title: Option<String>,
    pub elapsed: Duration,
    pub help: HelpUsed,
    /// Whether placing a digit removes it from its peers' notes.
    pub cleans_notes: bool,
    history: History,
    cursor: Cell,
    mode: Mode,
    copying: Copying,
    edits: u64,
}

impl Game {
    pub fn new(board: Board, title: Option<String>) -> Game {
        let clues = board.clues();
        let needs_clues = clues.filled().is_empty() || clues.is_full() || !clues.is_valid();
        let mode = if needs_clues { Mode::Clues } else { Mode::Solve };
        Game { title, ..Game::restored(History::starting_with(board), Cell::FIRST, mode) }
    }

    pub fn restored(history: History, cursor: Cell, mode: Mode) -> Game {
        Game {
            title: None,
            elapsed: Duration::ZERO,
            help: HelpUsed::default(),
            cleans_notes: true,
            history,
            cursor,
            mode,
            copying: Copying::default(),
            edits: 0,
        }
    }

    pub fn board(&self) -> &Board {
        &self.state().board
    }

    pub fn state(&self) -> &State {
        self.history.now()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// How often the board has changed since the game was opened, undo and redo included.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    /// Makes the game count as edited, so that it is saved.
    pub fn keep(&mut self) {
        self.edits += 1;
    }

    pub fn move_to(&mut self, cell: Cell) {
        self.cursor = cell;
        self.copying.interrupt();
    }

    /// Moves the cursor, wrapping within its row or column.
    pub fn move_by(&mut self, rows: isize, columns: isize) {
        let wrap = |from: usize, by: isize| (from as isize + by).rem_euclid(9) as usize;
        self.move_to(Cell::at(
            wrap(self.cursor.row(), rows) * 9 + wrap(self.cursor.column(), columns),
        ));
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.copying = Copying::default();
        if mode == Mode::Answer {
            self.cursor = Cell::FIRST;
        }
    }

    pub fn undo(&mut self) -> Option<Remark> {
        let cursor = self.history.undo();
        self.arrive(cursor, Remark::NothingToUndo)
    }

    pub fn redo(&mut self) -> Option<Remark> {
        let cursor = self.history.redo();
        self.arrive(cursor, Remark::NothingToRedo)
    }

    fn arrive(&mut self, cursor: Option<Cell>, otherwise: Remark) -> Option<Remark> {
        let Some(cursor) = cursor else { return Some(otherwise) };
        self.edits += 1;
        self.move_to(cursor);
        None
    }

    /// Makes one undoable step, unless nothing changes. Returns whether something did.
    fn change(&mut self, edit: impl FnOnce(&mut State)) -> bool {
        let mut state = self.state().clone();
        edit(&mut state);
        let (before, after) = (self.board(), &state.board);
        let lost = before.digits().differences(after.digits()) & before.digits().filled();
        if before.clues() != after.clues() || lost != CellSet::EMPTY {
            // The hints reasoned from digits that are no longer there.
            state.ruled_out = [DigitSet::EMPTY; 81];
        }
        if state == *self.state() {
            return false;
        }
        self.history.push(Moment { state, cursor: self.cursor });
        self.edits += 1;
        self.copying.interrupt();
        true
    }
}
