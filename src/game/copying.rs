//! Copying a grid from paper, one key a cell: the Clues and Answer modes.

use std::collections::BTreeMap;
use std::mem;

use super::moves::place;
use super::{Game, Mode, Remark};
use crate::board::{Board, Cell, Digit, Grid};
use crate::solve::Shift;

#[derive(Clone, Debug, Default)]
pub struct Copying {
    /// The unbroken run of keys that Backspace can take back.
    run: Vec<Keystroke>,
    /// The last key ended a row, so an Enter after it has nothing left to do.
    has_just_wrapped: bool,
    /// What keys past the end of the grid have overwritten in its last cell, for `pull_back`.
    overwritten: Vec<Option<Digit>>,
    /// Keys of an answer that differ from the clue they fell on.
    mismatches: BTreeMap<Cell, Option<Digit>>,
}

#[derive(Clone, Debug)]
struct Keystroke {
    cell: Cell,
    before: Board,
}

impl Copying {
    pub fn interrupt(&mut self) {
        self.run.clear();
        self.has_just_wrapped = false;
    }
}

impl Game {
    /// Where the answer that was copied in differs from the clues, with what it has there.
    pub fn mismatches(&self) -> &BTreeMap<Cell, Option<Digit>> {
        &self.copying.mismatches
    }

    pub fn forget_mismatches(&mut self) {
        self.copying.mismatches.clear();
    }

    /// Whether the last key went into the last cell.
    pub fn has_copied_to_the_end(&self) -> bool {
        self.copying.run.last().is_some_and(|key| key.cell == Cell::LAST)
    }

    pub(super) fn copy_key(&mut self, digit: Option<Digit>) -> Option<Remark> {
        let (cell, cleans_notes) = (self.cursor, self.cleans_notes);
        let is_past_the_end = self.has_copied_to_the_end();
        if is_past_the_end {
            self.copying.overwritten.push(self.board().clues().get(cell));
        } else if cell == Cell::LAST {
            self.copying.overwritten.clear();
        }
        let mut run = mem::take(&mut self.copying.run);
        run.push(Keystroke { cell, before: self.board().clone() });
        if self.mode == Mode::Clues {
            self.change(|state| state.board.set_clue(cell, digit));
        } else {
            self.compare_with_clue(cell, digit);
            self.change(|state| place(&mut state.board, cell, digit, cleans_notes));
        }
        self.cursor = Cell::at((cell.index() + 1).min(80));
        self.copying.run = run;
        self.copying.has_just_wrapped = cell.column() == 8;
        if self.mode == Mode::Answer && cell == Cell::LAST {
            self.mode = Mode::Solve;
            return Some(Remark::AnswerCopied);
        }
        is_past_the_end.then_some(Remark::PastTheEnd)
    }

    fn compare_with_clue(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.board().is_clue(cell) && self.board().clues().get(cell) != digit {
            self.copying.mismatches.insert(cell, digit);
        } else {
            self.copying.mismatches.remove(&cell);
        }
    }

    /// Takes back the last key of the run, or else erases in place.
    pub fn backspace(&mut self) -> Option<Remark> {
        let mut run = mem::take(&mut self.copying.run);
        let Some(Keystroke { cell, before }) = run.pop() else { return self.erase() };
        if self.mode == Mode::Solve {
            // This key had finished an answer.
            self.mode = Mode::Answer;
        }
        self.move_to(cell);
        self.change(|state| state.board = before);
        self.copying.mismatches.remove(&cell);
        self.copying.overwritten.pop();
        self.copying.run = run;
        None
    }

    pub fn next_row(&mut self) {
        if mem::take(&mut self.copying.has_just_wrapped) {
            return;
        }
        let Some(start) = Cell::new(self.cursor.row() + 1, 0) else { return };
        if matches!(self.mode, Mode::Clues | Mode::Answer) {
            self.copying.run.push(Keystroke { cell: self.cursor, before: self.board().clone() });
            self.cursor = start;
        } else {
            self.move_to(start);
        }
    }

    /// For a skipped key: pushes the clues from the cursor on one cell forward.
    pub fn insert_blank(&mut self) -> Option<Remark> {
        let clues = *self.board().clues();
        let refusal = self.replace_clues(&Shift::Skipped.undone(&clues, self.cursor));
        refusal.or(clues.get(Cell::LAST).map(Remark::PushedOff))
    }

    /// For a doubled key: pulls the clues after the cursor one cell back.
    pub fn pull_back(&mut self) -> Option<Remark> {
        let mut pulled = Shift::Doubled.undone(self.board().clues(), self.cursor);
        if self.cursor != Cell::LAST && !self.copying.overwritten.is_empty() {
            pulled.set(Cell::at(79), self.copying.overwritten.remove(0));
            pulled.set(Cell::LAST, self.board().clues().get(Cell::LAST));
        }
        self.replace_clues(&pulled)
    }

    fn replace_clues(&mut self, clues: &Grid) -> Option<Remark> {
        if self.mode != Mode::Clues {
            return Some(Remark::OnlyWithClues);
        }
        let changed = self.board().clues().differences(clues);
        self.change(|state| {
            changed.iter().for_each(|cell| state.board.set_clue(cell, clues.get(cell)))
        });
        None
    }

    /// Copies in a whole answer as one step.
    pub fn enter_answer(&mut self, answer: &Grid) {
        self.set_mode(Mode::Solve);
        Cell::ALL.into_iter().for_each(|cell| self.compare_with_clue(cell, answer.get(cell)));
        self.change(|state| {
            Cell::ALL.into_iter().for_each(|cell| state.board.set_entry(cell, answer.get(cell)))
        });
    }
}
