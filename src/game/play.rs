//! A game in play: its history, cursor and mode, and how a change becomes a step of undo.

use std::time::Duration;

use super::caret::{Caret, Line};
use super::effort::Effort;
use super::history::{History, Moment};
use super::state::{Copied, State, Transcript};
use crate::board::{Board, Cell, DigitSet, Grid};
use crate::solve;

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
    /// Corrects what was read from a picture, and goes to the next doubtful cell.
    Review,
}

impl Mode {
    pub const ALL: [Mode; 5] = [Mode::Clues, Mode::Solve, Mode::Notes, Mode::Answer, Mode::Review];

    pub fn name(self) -> &'static str {
        match self {
            Mode::Clues => "clues",
            Mode::Solve => "solve",
            Mode::Notes => "notes",
            Mode::Answer => "answer",
            Mode::Review => "review",
        }
    }

    pub fn is_copying(self) -> bool {
        matches!(self, Mode::Clues | Mode::Answer)
    }

    pub fn is_solving(self) -> bool {
        matches!(self, Mode::Solve | Mode::Notes)
    }

    /// The mode that a board needs first.
    pub(super) fn for_board(board: &Board) -> Mode {
        let clues = board.clues();
        let needs_clues = clues.filled().is_empty() || clues.is_full() || !clues.is_valid();
        if needs_clues { Mode::Clues } else { Mode::Solve }
    }
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    ClueIsLocked,
    NoNotesInAFilledCell,
    NoDigitHere,
    NoSuchNote,
    OnlyWhileCopying,
    NothingToUndo,
    NothingToRedo,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub title: Option<String>,
    pub elapsed: Duration,
    pub effort: Effort,
    /// Whether placing a digit removes it from its peers' notes.
    pub cleans_notes: bool,
    pub(super) history: History,
    pub(super) caret: Caret,
    pub(super) mode: Mode,
    pub(super) edits: u64,
}

impl Game {
    pub fn new(state: impl Into<State>, title: Option<String>) -> Game {
        let state = state.into();
        let (cursor, mode) = match state.doubts.first() {
            Some(doubt) => (doubt.cell, Mode::Review),
            None => (Cell::FIRST, Mode::for_board(&state.board)),
        };
        Game { title, ..Game::restored(History::starting_with(state), Caret::on(cursor), mode) }
    }

    pub fn restored(history: History, caret: Caret, mode: Mode) -> Game {
        Game {
            title: None,
            elapsed: Duration::ZERO,
            effort: Effort::default(),
            cleans_notes: true,
            history,
            caret,
            mode,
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

    pub fn caret(&self) -> Caret {
        self.caret
    }

    pub fn cursor(&self) -> Cell {
        self.caret.cell()
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// How often the state has changed since the game was opened, undo and redo included.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    /// For a board that exists nowhere else, and must be saved before any move.
    pub fn count_as_edited(&mut self) {
        self.edits += 1;
    }

    /// Whether its entries were worked out here, rather than copied in or read with the board.
    pub fn is_played_here(&self) -> bool {
        let entries = |state: &State| state.board.digits().filled() - state.board.clues().filled();
        let copies_one = |(after, before): (&State, &State)| {
            let fresh = entries(after) - entries(before);
            let were_clues = fresh & before.board.clues().filled();
            !(if after.transcript.is_some() { fresh } else { were_clues }).is_empty()
        };
        let states = self.history.back().map(|moment| &moment.state);
        self.board().has_entries()
            && states.clone().next_back().is_some_and(|first| !first.board.has_entries())
            && !states.clone().zip(states.skip(1)).any(copies_one)
    }

    /// Whether the last step has solved it, without making all the entries at once: that time is no one's.
    pub fn has_just_been_finished(&self) -> bool {
        let was_under_way = |before: &State| before.board.has_entries() && !before.is_solved();
        self.state().is_solved()
            && self.history.back().nth(1).is_some_and(|it| was_under_way(&it.state))
    }

    /// Goes on with a copy where it was, after something has been done elsewhere.
    pub fn return_to(&mut self, caret: Caret) {
        self.caret = Caret { is_after_a_key: false, ..caret };
    }

    pub fn move_to(&mut self, cell: Cell) {
        self.caret = Caret::on(cell);
    }

    /// The cell so far from the cursor, wrapping within its row or column.
    pub fn cell_by(&self, rows: isize, columns: isize) -> Cell {
        let wrap = |from: usize, by: isize| (from as isize + by).rem_euclid(9) as usize;
        let from = self.cursor();
        Cell::at(wrap(from.row(), rows) * 9 + wrap(from.column(), columns))
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.caret = match mode {
            Mode::Answer => Caret::at(0, Line::From(0)),
            _ => Caret::on(self.cursor()),
        };
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        let caret = self.history.undo().ok_or(Refusal::NothingToUndo)?;
        self.caret = if self.mode.is_copying() { caret } else { Caret::on(caret.cell()) };
        self.edits += 1;
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let reach = |state: &State| state.transcript.as_ref().map_or(0, |copy| copy.tape.reach());
        let before = reach(self.state());
        let caret = self.history.redo().ok_or(Refusal::NothingToRedo)?;
        // A copy goes on after the keys that have come back.
        self.caret = match (reach(self.state()), caret.line) {
            (after, _) if after <= before || !self.mode.is_copying() => Caret::on(caret.cell()),
            (after, Line::From(start)) => Caret::at(after, Line::From(start)),
            (after, _) => Caret::at(after, Line::From(caret.position / 9 * 9)),
        };
        self.edits += 1;
        Ok(())
    }

    /// Makes one step of undo, unless nothing changes. Returns whether something did.
    pub(super) fn change(&mut self, edit: impl FnOnce(&mut State)) -> bool {
        let mut state = self.state().clone();
        edit(&mut state);
        if state == *self.state() {
            return false;
        }
        state.transcript = state.transcript.take().and_then(|kept| self.following(kept, &state));
        self.push(state);
        true
    }

    /// A transcript follows corrections. It has served once solving begins with nothing amiss.
    fn following(&self, mut transcript: Transcript, state: &State) -> Option<Transcript> {
        for cell in Cell::ALL {
            let key = state.key_for(cell, transcript.of);
            if key != self.state().key_for(cell, transcript.of)
                && cell.index() < transcript.tape.reach()
            {
                transcript.tape.set(cell.index(), key);
            }
        }
        let copied = match transcript.of {
            Copied::Board => state.board.clues(),
            Copied::Answer => state.board.digits(),
        };
        // A spare key or a short row has done no harm if what was copied has one solution.
        let is_needed = self.mode.is_copying()
            || state.over_clues != Grid::EMPTY
            || (transcript.has_loose_ends() && solve::count_solutions(copied, 2) != 1);
        is_needed.then_some(transcript)
    }

    pub(super) fn push(&mut self, mut state: State) {
        let (before, after) = (self.board(), &state.board);
        let lost = before.digits().differences(after.digits()) & before.digits().filled();
        let is_another_puzzle = before.clues() != after.clues();
        let goes_back = self.state().checkpoint.as_deref() == Some(&state);
        if is_another_puzzle || !(lost.is_empty() || goes_back) {
            // The hints reasoned from digits that are no longer there.
            state.ruled_out = [DigitSet::EMPTY; 81];
        }
        if is_another_puzzle {
            (state.checkpoint, self.effort.tried) = (None, [DigitSet::EMPTY; 81]);
            if !state.board.has_entries() {
                self.effort = Effort::default();
            }
        }
        self.history.push(Moment { state, caret: self.caret });
        self.caret.is_after_a_key = false;
        self.edits += 1;
    }
}
