//! Everything that undo brings back, and the few ways in which a cell of it can change.

use std::sync::Arc;

use super::drawing::Sketch;
use super::paint::Paint;
use crate::board::{Board, Cell, CellSet, Content, Digit, DigitSet, Doubt, Grid, Rules};
use crate::copy::{Copied, Transcript};
use crate::solve;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub board: Board,
    /// What hints have ruled out of each cell. A player without notes has no other record of it.
    pub ruled_out: [DigitSet; 81],
    pub hidden: [HiddenNotes; 81],
    /// The digits of a copied answer that differ from the clue they fell on.
    pub over_clues: Grid,
    /// The cells of a picture that nobody has looked at yet, in reading order.
    pub doubts: Vec<Doubt>,
    /// The clues that the player has said are printed, once they have answered for any digit.
    pub printed: Option<CellSet>,
    pub transcript: Option<Transcript>,
    pub paint: Paint,
    pub sketch: Sketch,
    /// The state before a guess. It has no checkpoint of its own.
    pub checkpoint: Option<Arc<State>>,
    /// Whether every empty cell had notes, until a few of them were emptied. It follows from the
    /// states before this one, so it is not saved.
    pub had_full_notes: bool,
}

/// Notes that a digit has put out of sight. They come back when it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HiddenNotes {
    /// Under the cell's own digit.
    pub covered: DigitSet,
    /// Taken away by an entry in a peer.
    pub cleaned: DigitSet,
}

impl From<Board> for State {
    fn from(board: Board) -> State {
        State {
            board,
            ruled_out: [DigitSet::EMPTY; 81],
            hidden: [HiddenNotes::default(); 81],
            over_clues: Grid::EMPTY,
            doubts: Vec::new(),
            printed: None,
            transcript: None,
            paint: Paint::default(),
            sketch: Sketch::default(),
            checkpoint: None,
            had_full_notes: false,
        }
    }
}

impl State {
    pub fn rules(&self) -> &Rules {
        self.board.rules()
    }

    /// The board as the player has written it: a digit that was typed over a clue is an entry.
    pub fn written(&self) -> Board {
        let mut board = self.board.clone();
        for cell in self.over_clues.filled() {
            board.set_content(
                cell,
                self.over_clues.get(cell).map_or(Content::Empty, Content::Entry),
            );
        }
        board
    }

    /// The digits of [`written`](Self::written).
    pub fn digits(&self) -> Grid {
        *self.written().digits()
    }

    pub fn is_solved(&self) -> bool {
        self.over_clues == Grid::EMPTY && self.board.is_solved()
    }

    /// Whether its digits were all taken for clues, though some must be the solver's own.
    pub fn has_unknown_roles(&self) -> bool {
        let clues = self.board.clues().filled();
        match self.printed {
            Some(printed) => printed != clues,
            None => solve::has_unknown_roles(&self.board),
        }
    }

    /// Paint changes nothing that a check or a hint has said.
    pub fn is_the_same_but_for_paint(&self, other: &State) -> bool {
        *self == State { paint: self.paint.clone(), ..other.clone() }
    }

    /// Whether the notes are the player's record of what is still possible, rather than jottings.
    pub fn notes_are_candidates(&self) -> bool {
        self.had_full_notes || self.board.has_full_notes()
    }

    /// The board as a coach is to see it: among such notes, a cell without any has every legal digit.
    pub fn board_to_reason_from(&self) -> Board {
        let mut board = self.board.clone();
        if self.had_full_notes {
            for cell in self.bare_cells() {
                board.set_notes(cell, board.legal_digits(cell) - self.ruled_out[cell.index()]);
            }
        }
        board
    }

    /// The cells with neither a digit nor a note.
    fn bare_cells(&self) -> CellSet {
        let empty = self.board.blanks();
        empty.iter().filter(|&cell| self.board.note_set(cell).is_empty()).collect()
    }

    /// Works out what depends on the step before.
    pub fn follow(&mut self, before: &State) {
        let (bare, empty) = (self.bare_cells().len(), self.board.blanks().len());
        self.had_full_notes = bare > 0 && 2 * bare <= empty && before.notes_are_candidates();
    }

    pub fn doubt(&self, cell: Cell) -> Option<Doubt> {
        self.doubts.iter().copied().find(|doubt| doubt.cell == cell)
    }

    pub fn doubtful_cells(&self) -> CellSet {
        self.doubts.iter().map(|doubt| doubt.cell).collect()
    }

    /// The empty cells in which the rules allow no digit.
    pub fn dead_ends(&self) -> CellSet {
        self.board
            .blanks()
            .iter()
            .filter(|&cell| self.board.legal_digits(cell).is_empty())
            .collect()
    }

    /// Puts anything in the place of anything, and hides or brings back notes to match.
    pub(super) fn write(&mut self, cell: Cell, content: Content, cleans_notes: bool) {
        let (before, notes) = (self.board.digits().get(cell), self.own_notes(cell));
        let rules = self.rules().clone();
        self.board.set_content(cell, content);
        self.set_own_notes(cell, notes);
        self.over_clues.set(cell, None);
        self.doubts.retain(|doubt| doubt.cell != cell);
        if let Some(printed) = &mut self.printed {
            printed.remove(cell);
        }
        if let Some(digit) = before.filter(|&digit| Some(digit) != content.digit()) {
            let others = self.board.digits().cells_with(digit) - self.board.clues().filled();
            for peer in
                rules.peers(cell).iter().filter(|&peer| (rules.peers(peer) & others).is_empty())
            {
                self.bring_back(peer, digit);
            }
        }
        if let (Content::Entry(digit), true) = (content, cleans_notes) {
            for peer in rules.peers(cell) {
                self.clean(peer, DigitSet::only(digit));
            }
        }
    }

    /// Writes or erases an entry. On a clue it records how the answer differs from it, if it does.
    pub(super) fn enter(&mut self, cell: Cell, digit: Option<Digit>, cleans_notes: bool) {
        match self.board.clues().get(cell) {
            None => self.write(cell, digit.map_or(Content::Empty, Content::Entry), cleans_notes),
            clue => self.over_clues.set(cell, digit.filter(|_| digit != clue)),
        }
    }

    /// Gives a cell just these notes, with none waiting to come back.
    pub(super) fn set_notes(&mut self, cell: Cell, notes: DigitSet) {
        self.set_own_notes(cell, notes);
        self.hidden[cell.index()].cleaned = DigitSet::EMPTY;
    }

    /// Notes every digit that the rules allow and no hint has ruled out. What only an entry forbids
    /// is noted too, out of sight, since that entry may be wrong.
    pub(super) fn note_all_that_fit(&mut self, cell: Cell) {
        let seen = self
            .rules()
            .peers(cell)
            .iter()
            .filter_map(|peer| self.board.digits().get(peer))
            .collect();
        let legal = self.rules().legal_digits(self.board.clues(), cell);
        self.set_notes(cell, legal - self.ruled_out[cell.index()]);
        self.clean(cell, seen);
    }

    /// Writes a note or strikes it for good.
    pub(super) fn set_note(&mut self, cell: Cell, digit: Digit, is_noted: bool) {
        let (notes, note) = (self.own_notes(cell), DigitSet::only(digit));
        self.set_own_notes(cell, if is_noted { notes | note } else { notes - note });
        self.hidden[cell.index()].cleaned -= note;
    }

    /// Hides those of the cell's notes that are among `digits`.
    fn clean(&mut self, cell: Cell, digits: DigitSet) {
        let notes = self.own_notes(cell);
        self.hidden[cell.index()].cleaned |= notes & digits;
        self.set_own_notes(cell, notes - digits);
    }

    fn bring_back(&mut self, cell: Cell, digit: Digit) {
        if self.hidden[cell.index()].cleaned.contains(digit) {
            self.set_note(cell, digit, true);
        }
    }

    /// The notes that the cell shows, or would show if it were empty.
    fn own_notes(&self, cell: Cell) -> DigitSet {
        self.board.note_set(cell) | self.hidden[cell.index()].covered
    }

    fn set_own_notes(&mut self, cell: Cell, notes: DigitSet) {
        self.board.set_notes(cell, notes);
        self.hidden[cell.index()].covered = notes - self.board.note_set(cell);
    }

    /// The key that would copy the cell as it stands.
    pub(super) fn key_for(&self, cell: Cell, of: Copied) -> Content {
        let digit = self.over_clues.get(cell).or(self.board.digits().get(cell));
        match of {
            Copied::Board => self.board.content(cell),
            Copied::Answer => digit.map_or(Content::Empty, Content::Entry),
        }
    }
}
