//! The moves of solving: entries, notes, and help that changes the board.

use super::{Game, Mode, Remark, State};
use crate::board::{Board, Cell, CellSet, Digit, DigitSet, Grid};
use crate::coach::Step;
use crate::solve::Repair;

/// Writes an entry, unless the cell is a clue.
pub(super) fn place(board: &mut Board, cell: Cell, digit: Option<Digit>, cleans_notes: bool) {
    if board.is_clue(cell) {
        return;
    }
    board.set_entry(cell, digit);
    if let Some(digit) = digit.filter(|_| cleans_notes) {
        for peer in cell.peers() {
            board.set_notes(peer, board.note_set(peer) - DigitSet::only(digit));
        }
    }
}

impl Game {
    /// A digit key, or with `None` a key for a blank.
    pub fn type_key(&mut self, digit: Option<Digit>) -> Option<Remark> {
        let (cell, cleans_notes) = (self.cursor, self.cleans_notes);
        match (self.mode, digit) {
            (Mode::Clues | Mode::Answer, _) => return self.copy_key(digit),
            _ if self.board().is_clue(cell) => return Some(Remark::ClueIsLocked),
            (Mode::Notes, Some(_)) if self.board().digits().get(cell).is_some() => {
                return Some(Remark::NoNotesInAFilledCell);
            }
            (Mode::Notes, Some(digit)) => {
                let (notes, note) = (self.board().note_set(cell), DigitSet::only(digit));
                self.change(|state| state.board.set_notes(cell, (notes | note) - (notes & note)))
            }
            _ => self.change(|state| place(&mut state.board, cell, digit, cleans_notes)),
        };
        None
    }

    /// Empties the cell under the cursor, which stays.
    pub fn erase(&mut self) -> Option<Remark> {
        let cell = self.cursor;
        if self.mode != Mode::Clues && self.board().is_clue(cell) {
            return Some(Remark::ClueIsLocked);
        }
        self.change(|state| state.board.set_clue(cell, None));
        None
    }

    /// Notes every digit that the rules allow and no hint has ruled out.
    pub fn fill_notes(&mut self) -> bool {
        self.change(|State { board, ruled_out }| {
            for cell in Cell::ALL {
                board.set_notes(cell, board.digits().legal_digits(cell) - ruled_out[cell.index()]);
            }
        })
    }

    /// Goes back to the bare clues.
    pub fn restart(&mut self) -> bool {
        self.forget_mismatches();
        self.change(|state| *state = Board::from(*state.board.clues()).into())
    }

    /// Goes back to the last board without a wrong entry. Returns whether there was a wrong one.
    pub fn rewind(&mut self, solution: &Grid) -> bool {
        let mistakes = |board: &Board| Repair::of_mistakes(board.digits(), solution).wrong_cells();
        let wrong = mistakes(self.board());
        if wrong.is_empty() {
            return false;
        }
        let same_puzzle = |state: &&State| state.board.clues() == self.board().clues();
        let is_spoiled = |state: &&State| !mistakes(&state.board).is_empty();
        let first_spoiled =
            self.history.past().take_while(same_puzzle).take_while(is_spoiled).last();
        let sound =
            self.history.past().take_while(same_puzzle).find(|state| !is_spoiled(state)).cloned();
        self.cursor = first_spoiled
            .map_or(wrong, |state| mistakes(&state.board))
            .first()
            .unwrap_or(self.cursor);
        self.change(|state| match sound {
            Some(sound) => *state = sound,
            // The board came with its mistakes.
            None => wrong.iter().for_each(|cell| state.board.set_entry(cell, None)),
        })
    }

    /// Writes the solution's digits into these cells. Returns whether any was missing or wrong.
    pub fn reveal(&mut self, cells: CellSet, solution: &Grid) -> bool {
        let (unknown, cleans_notes) =
            (self.board().digits().differences(solution) & cells, self.cleans_notes);
        self.help.revealed_cells += unknown.len();
        self.change(|state| {
            unknown
                .iter()
                .for_each(|cell| place(&mut state.board, cell, solution.get(cell), cleans_notes))
        })
    }

    /// A repair of clues changes clues; one of entries, entries.
    pub fn apply_repair(&mut self, repair: &Repair) -> bool {
        let is_of_clues = repair.wrong_cells().is_subset(self.board().clues().filled());
        let cleans_notes = self.cleans_notes;
        self.change(|state| {
            for change in repair.changes() {
                if is_of_clues {
                    state.board.set_clue(change.cell, change.should_be);
                } else {
                    place(&mut state.board, change.cell, change.should_be, cleans_notes);
                }
            }
        })
    }

    pub fn apply_step(&mut self, step: &Step) -> bool {
        let cleans_notes = self.cleans_notes;
        self.cursor = step
            .placements()
            .iter()
            .chain(step.removals())
            .next()
            .map_or(self.cursor, |first| first.cell);
        self.change(|State { board, ruled_out }| {
            for removal in step.removals() {
                board.set_notes(
                    removal.cell,
                    board.note_set(removal.cell) - DigitSet::only(removal.digit),
                );
                ruled_out[removal.cell.index()].insert(removal.digit);
            }
            for placement in step.placements() {
                place(board, placement.cell, Some(placement.digit), cleans_notes);
            }
        })
    }
}
