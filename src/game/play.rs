//! A game in play: its history, cursor and mode, and how a change becomes a step of undo.

use std::sync::Arc;
use std::time::Duration;

use super::check::Proviso;
use super::drawing::Sketch;
use super::effort::Effort;
use super::history::{History, Moment};
use super::state::State;
use crate::board::{Board, Cell, DigitSet, Grid, Rules, Size};
use crate::copy::{Caret, Copied, Line, Transcript};
use crate::picture::Thumbnail;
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
    /// Is the number of the cell's region, and moves on.
    Regions,
    /// Is part of a cage's sum.
    Cages,
}

impl Mode {
    pub const ALL: [Mode; 7] = [
        Mode::Clues,
        Mode::Solve,
        Mode::Notes,
        Mode::Answer,
        Mode::Review,
        Mode::Regions,
        Mode::Cages,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Mode::Clues => "clues",
            Mode::Solve => "solve",
            Mode::Notes => "notes",
            Mode::Answer => "answer",
            Mode::Review => "review",
            Mode::Regions => "regions",
            Mode::Cages => "cages",
        }
    }

    pub fn is_copying(self) -> bool {
        matches!(self, Mode::Clues | Mode::Answer)
    }

    pub fn is_solving(self) -> bool {
        matches!(self, Mode::Solve | Mode::Notes)
    }

    pub fn is_drawing(self) -> bool {
        matches!(self, Mode::Regions | Mode::Cages)
    }

    /// The mode that a board needs first.
    pub(super) fn for_board(board: &Board) -> Mode {
        let (rules, clues) = (board.rules(), board.clues());
        let is_blank = clues.filled().is_empty() && !rules.has_cages();
        let needs_clues = is_blank || rules.is_full(clues) || !rules.is_valid(clues);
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
    /// The board is too small for it.
    NoSuchDigit(Size),
    OnlyWhileCopying,
    OnlyWhileSolving,
    NeedsOneSolution,
    /// A killer's solution is not known yet.
    StillSearching,
    InAnotherCage(Cell),
    NoCageHere(Cell),
    CageTooLarge,
    /// So many cells cannot have it.
    ImpossibleSum {
        cells: usize,
        sum: usize,
    },
    PastTheLastCell,
    NothingToUndo,
    NothingToRedo,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub title: Option<String>,
    /// The warnings that its source has rules which are not checked.
    pub unchecked_rules: Vec<String>,
    pub elapsed: Duration,
    pub effort: Effort,
    /// Whether placing a digit removes it from its peers' notes.
    pub cleans_notes: bool,
    /// The 81 cells as they are in the picture, if it was read from one.
    pub thumbnails: Option<Arc<[Thumbnail]>>,
    pub(super) history: History,
    pub(super) caret: Caret,
    pub(super) mode: Mode,
    pub(super) edits: u64,
}

impl Default for Game {
    /// With a blank board.
    fn default() -> Game {
        Game::new(Board::default(), None)
    }
}

impl Game {
    pub fn new(state: impl Into<State>, title: Option<String>) -> Game {
        let state = state.into();
        let (cursor, mode) = match Proviso::of(&state).deciding_cells().first() {
            Some(cell) => (cell, Mode::Review),
            None => (Cell::FIRST, Mode::for_board(&state.board)),
        };
        let caret = Caret::on(state.rules().size(), cursor);
        Game { title, ..Game::restored(History::starting_with(state), caret, mode) }
    }

    pub fn restored(history: History, caret: Caret, mode: Mode) -> Game {
        Game {
            title: None,
            unchecked_rules: Vec::new(),
            elapsed: Duration::ZERO,
            effort: Effort::default(),
            cleans_notes: true,
            thumbnails: None,
            history,
            caret,
            mode,
            edits: 0,
        }
    }

    pub fn board(&self) -> &Board {
        &self.state().board
    }

    pub fn rules(&self) -> &Rules {
        self.board().rules()
    }

    /// One step of undo. The digits stay, unless the size is another. Returns whether they differ.
    pub fn set_rules(&mut self, rules: Rules) -> bool {
        if rules == *self.rules() {
            return false;
        }
        let mut state = self.state().clone();
        if rules.size() != self.rules().size() {
            state = Board::default().into();
            (self.caret, self.mode) = (Caret::on(rules.size(), Cell::FIRST), Mode::Clues);
        }
        state.board = state.board.under(rules);
        self.push(state);
        true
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

    /// Goes back to an earlier copy of this game, as if nothing had been done since.
    pub fn revert_to(&mut self, earlier: Game) {
        *self = Game { edits: self.edits + 1, ..earlier };
    }

    /// Whether there is nothing in it to keep.
    pub fn has_always_been_blank(&self) -> bool {
        let is_blank = |state: &State| {
            state.board == Board::default()
                && state.paint.is_empty()
                && state.sketch == Sketch::default()
        };
        is_blank(self.state()) && self.history.moments().all(|moment| is_blank(&moment.state))
    }

    /// Whether it has entries that were there when it was opened, as in a photo of a paper.
    pub fn came_with_entries(&self) -> bool {
        self.history.first().board.has_entries() && self.board().has_entries()
    }

    /// Whether its entries were worked out here, rather than copied in or read with the board.
    pub fn is_played_here(&self) -> bool {
        self.board().has_entries()
            && !self.came_with_entries()
            && !self.history.has_copied_an_entry()
    }

    /// Whether time counts: it does for a puzzle that is played here, and not for a paper.
    pub fn has_a_clock(&self) -> bool {
        let is_a_paper = if self.board().has_entries() {
            !self.is_played_here()
        } else {
            self.rules().is_full(self.board().clues())
        };
        self.mode.is_solving() && !is_a_paper
    }

    /// Whether the last step has solved it, without making all the entries at once: that time is no one's.
    pub fn has_just_been_finished(&self) -> bool {
        let was_under_way = |before: &State| before.board.has_entries() && !before.is_solved();
        self.state().is_solved()
            && self.history.back().nth(1).is_some_and(|it| was_under_way(&it.state))
    }

    /// Goes on with a copy where it was, after something has been done elsewhere.
    pub fn return_to(&mut self, caret: Caret) {
        self.caret = self.fitted(Caret { is_after_a_key: false, ..caret });
    }

    pub fn move_to(&mut self, cell: Cell) {
        if self.rules().cells().contains(cell) {
            self.caret = self.caret.to_cell(cell);
        }
    }

    /// The cell so far from the cursor, wrapping within its row or column.
    pub fn cell_by(&self, rows: isize, columns: isize) -> Cell {
        let side = self.rules().side() as isize;
        let wrap = |from: usize, by: isize| (from as isize + by).rem_euclid(side) as usize;
        let from = self.cursor();
        Cell::at(wrap(from.row(), rows) * 9 + wrap(from.column(), columns))
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.caret = match mode {
            Mode::Answer => self.caret.to(0, Line::From(0)),
            _ => self.caret.to_cell(self.cursor()),
        };
    }

    /// Goes into a mode, or out of it to Solve.
    pub fn toggle_mode(&mut self, mode: Mode) {
        self.set_mode(if self.mode == mode { Mode::Solve } else { mode });
    }

    pub fn insist_on_solving(&self) -> Result<(), Refusal> {
        if self.mode.is_solving() { Ok(()) } else { Err(Refusal::OnlyWhileSolving) }
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        let left = self.state().clone();
        let caret = self.history.undo().ok_or(Refusal::NothingToUndo)?;
        self.choose_a_mode_after(&left);
        let caret = self.fitted(caret);
        self.caret = if self.mode.is_copying() { caret } else { caret.to_cell(caret.cell()) };
        self.edits += 1;
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let reach = |state: &State| state.transcript.as_ref().map_or(0, |copy| copy.tape.reach());
        let (left, before) = (self.state().clone(), reach(self.state()));
        let caret = self.history.redo().ok_or(Refusal::NothingToRedo)?;
        self.choose_a_mode_after(&left);
        // A copy goes on after the keys that have come back.
        self.caret = match (reach(self.state()), caret.line) {
            (after, _) if after <= before || !self.mode.is_copying() => caret.to_cell(caret.cell()),
            (after, Line::From(start)) => caret.to(after, Line::From(start)),
            (after, _) => caret.to(after, Line::From(caret.position - caret.cell().column())),
        };
        self.edits += 1;
        Ok(())
    }

    /// Undo and redo may bring back a board of another size, or a part of a drawing.
    fn choose_a_mode_after(&mut self, left: &State) {
        if left.rules().size() != self.rules().size() {
            self.mode = Mode::for_board(self.board());
        } else if let Some(mode) = left.sketch.mode_for_change_to(&self.state().sketch) {
            self.mode = mode;
        }
    }

    /// A caret from before or after a change of size has no place on this board.
    fn fitted(&self, caret: Caret) -> Caret {
        let size = self.rules().size();
        if caret.size == size { caret } else { Caret::on(size, Cell::FIRST) }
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
        for (position, cell) in state.rules().cells().iter().enumerate() {
            let key = state.key_for(cell, transcript.of);
            if key != self.state().key_for(cell, transcript.of)
                && position < transcript.tape.reach()
            {
                transcript.tape.set(position, key);
            }
        }
        let copied = match transcript.of {
            Copied::Board => state.board.clues(),
            Copied::Answer => state.board.digits(),
        };
        // A spare key or a short row has done no harm if what was copied has one solution.
        let is_needed = self.mode.is_copying()
            || state.over_clues != Grid::EMPTY
            || (transcript.has_loose_ends()
                && solve::if_quick(|| state.rules().count_solutions(copied, 2)) != Some(1));
        is_needed.then_some(transcript)
    }

    /// Sets the checkpoint again where undo has gone back past it.
    pub(super) fn bring_back_an_undone_checkpoint(&mut self) -> bool {
        let is_undone = self.has_undone_its_checkpoint();
        if is_undone {
            let mut state = self.state().clone();
            state.set_checkpoint();
            self.history.push(Moment { state, caret: self.caret });
        }
        is_undone
    }

    pub(super) fn push(&mut self, mut state: State) {
        let is_another_puzzle = self.board().puzzle() != state.board.puzzle();
        if !is_another_puzzle && self.bring_back_an_undone_checkpoint() {
            state.checkpoint.clone_from(&self.state().checkpoint);
        }
        let (before, after) = (self.board().digits(), state.board.digits());
        let lost = before.differences(after) & before.filled();
        let goes_back = (state.checkpoint.as_ref())
            .is_some_and(|it| it.board == state.board && it.ruled_out == state.ruled_out);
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
        state.follow(self.state());
        self.history.push(Moment { state, caret: self.caret });
        self.caret.is_after_a_key = false;
        self.edits += 1;
    }
}
