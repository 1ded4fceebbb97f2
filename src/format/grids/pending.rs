//! One game told in several grids or parts. Its board is held back while more of it may follow.

use std::mem::take;

use super::assemble::enter_state;
use crate::board::{Board, Cell, DigitSet};
use crate::format::{Outcome, ReadError, Record, error};

#[derive(Default)]
pub struct PendingGame {
    /// The last two grids at most, oldest first.
    pub held: Vec<Outcome>,
    pub part: Part,
}

/// What is being read. A section knows the line of its name, and how many rows it has had.
#[derive(Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Grids,
    /// A one-line board, which HoDoKu's users follow with other views of the same game.
    Views,
    Puzzle,
    State(usize),
    PencilMarks(usize, usize),
    /// A section that looks like a board and is not one, and its rows so far.
    Ignored(usize),
    BetweenSections,
    /// Simple Sudoku's moves, and the candidates that they have removed.
    Moves(Vec<DigitSet>),
}

impl PendingGame {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.held.is_empty() && matches!(self.part, Part::Grids)
    }

    /// Holds a one-line board if it starts a game or adds to its bare clues, or else returns it.
    pub fn view(&mut self, record: Record) -> Option<Record> {
        match (&self.part, &mut self.held[..]) {
            (Part::Grids, []) => (self.part, self.held) = (Part::Views, vec![Ok(record)]),
            (Part::Views, [Ok(first)])
                if record.board().has_notes()
                    && *first.board() == Board::from(*record.board().clues()) =>
            {
                *first.board_mut() = record.board().clone();
            }
            _ => return Some(record),
        }
        None
    }

    /// The number of rows that each section of the game has.
    pub fn side(&self) -> usize {
        match self.held.last() {
            Some(Ok(record)) => record.board().rules().side(),
            _ => 9,
        }
    }

    pub fn awaits_grid(&self) -> bool {
        matches!(self.part, Part::Puzzle | Part::State(_))
    }

    /// Ends the game, and returns what was held.
    pub fn release(&mut self) -> Vec<Outcome> {
        self.end_part();
        take(self).held
    }

    /// Takes the next grid, and returns the boards that it shows to be over.
    pub fn grid(&mut self, outcome: Outcome) -> Vec<Outcome> {
        if matches!(self.part, Part::Grids | Part::Views) && self.merge_candidates(&outcome) {
            return if self.part == Part::Grids { self.release() } else { Vec::new() };
        }
        let mut done = Vec::new();
        match self.part {
            Part::State(_) => {
                self.part = Part::BetweenSections;
                self.update(|board| {
                    let (state, size) = (outcome?, board.rules().size());
                    if state.board().rules().size() != size {
                        return Err(error!("[State] is not {size}").on_line(state.line()));
                    }
                    enter_state(board, &state)
                });
                return done;
            }
            Part::Puzzle => self.part = Part::BetweenSections,
            Part::Grids => done.extend(self.held.drain(..self.held.len().saturating_sub(1))),
            _ => done = self.release(),
        }
        self.held.push(outcome);
        done
    }

    /// Changes the last board. An error takes its place, and hides any later ones.
    pub fn update(&mut self, change: impl FnOnce(&mut Board) -> Result<(), ReadError>) {
        if let Some(last) = self.held.last_mut()
            && let Ok(record) = last
            && let Err(error) = change(record.board_mut())
        {
            *last = Err(error);
        }
    }

    pub fn end_part(&mut self) {
        let side = self.side();
        let (name, line, rows) = match take(&mut self.part) {
            Part::State(line) => ("State", line, 0),
            Part::PencilMarks(line, rows) if (1..side).contains(&rows) => {
                ("PencilMarks", line, rows)
            }
            _ => return,
        };
        self.update(|_| Err(error!("[{name}] has {rows} rows instead of {side}").on_line(line)));
    }

    /// Takes a pencil-mark grid as the candidates of the grid before it, if the two agree. Simple
    /// Sudoku copies the clues, then clues and entries if there are any, then the candidates.
    fn merge_candidates(&mut self, outcome: &Outcome) -> bool {
        let (Ok(pencilled), Some(Ok(state))) = (outcome, self.held.last()) else { return false };
        let (pencilled, state) = (pencilled.board(), state.board());
        if !pencilled.has_notes() || pencilled.rules().size() != state.rules().size() {
            return false;
        }
        let shown = |board: &Board, cell| {
            board.digits().get(cell).map_or(board.note_set(cell), DigitSet::only)
        };
        let is_unchanged = |cell| shown(pencilled, cell) == shown(state, cell);
        if state.has_notes() {
            return self.part == Part::Views && Cell::ALL.into_iter().all(is_unchanged);
        }
        let mut digits = *state.digits();
        if !digits.filled().iter().all(is_unchanged) {
            return false;
        }
        let leads_to_state = |puzzle: &Board| {
            let changed = puzzle.digits().differences(&digits);
            !puzzle.has_notes() && (changed & puzzle.digits().filled()).is_empty()
        };
        if matches!(&self.held[..], [Ok(puzzle), _] if leads_to_state(puzzle.board())) {
            self.held.pop();
        } else if state.blanks().iter().any(|c| shown(pencilled, c) != state.legal_digits(c)) {
            // Work has been done, and only the candidates show what it placed.
            for cell in pencilled.digits().filled() {
                digits.set(cell, pencilled.digits().get(cell));
            }
        }
        self.update(|board| {
            for cell in Cell::ALL {
                board.set_entry(cell, digits.get(cell));
                board.set_notes(cell, shown(pencilled, cell));
            }
            Ok(())
        });
        true
    }
}
