//! Everything that undo brings back, and the few ways in which a cell of it can change.

use std::sync::Arc;

use super::paint::Paint;
use crate::board::{Board, Cell, CellSet, Content, Digit, DigitSet, Doubt, Grid};
use crate::copy::Tape;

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
    pub transcript: Option<Transcript>,
    pub paint: Paint,
    /// The state before a guess. It has no checkpoint of its own.
    pub checkpoint: Option<Arc<State>>,
}

/// Notes that a digit has put out of sight. They come back when it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HiddenNotes {
    /// Under the cell's own digit.
    pub covered: DigitSet,
    /// Taken away by an entry in a peer.
    pub cleaned: DigitSet,
}

/// The keys with which the board was copied from paper, kept so that a slip can be found in them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    pub of: Copied,
    pub tape: Tape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    /// A whole board: its clues, and any entries marked as such.
    Board,
    /// An answer to the clues that are there already.
    Answer,
}

impl From<Board> for State {
    fn from(board: Board) -> State {
        State {
            board,
            ruled_out: [DigitSet::EMPTY; 81],
            hidden: [HiddenNotes::default(); 81],
            over_clues: Grid::EMPTY,
            doubts: Vec::new(),
            transcript: None,
            paint: Paint::default(),
            checkpoint: None,
        }
    }
}

impl State {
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

    pub fn doubt(&self, cell: Cell) -> Option<Doubt> {
        self.doubts.iter().copied().find(|doubt| doubt.cell == cell)
    }

    pub fn doubtful_cells(&self) -> CellSet {
        self.doubts.iter().map(|doubt| doubt.cell).collect()
    }

    /// The empty cells in which the rules allow no digit.
    pub fn dead_ends(&self) -> CellSet {
        let digits = self.board.digits();
        (!digits.filled()).iter().filter(|&cell| digits.legal_digits(cell).is_empty()).collect()
    }

    /// Puts anything in the place of anything, and hides or brings back notes to match.
    pub(super) fn write(&mut self, cell: Cell, content: Content, cleans_notes: bool) {
        let (before, notes) = (self.board.digits().get(cell), self.own_notes(cell));
        self.board.set_content(cell, content);
        self.set_own_notes(cell, notes);
        self.over_clues.set(cell, None);
        self.doubts.retain(|doubt| doubt.cell != cell);
        if let Some(digit) = before.filter(|&digit| Some(digit) != content.digit()) {
            let others = self.board.digits().cells_with(digit) - self.board.clues().filled();
            let freed = cell.peers().iter().filter(|peer| (peer.peers() & others).is_empty());
            freed.for_each(|peer| self.bring_back(peer, digit));
        }
        if let (Content::Entry(digit), true) = (content, cleans_notes) {
            cell.peers().iter().for_each(|peer| self.clean(peer, DigitSet::only(digit)));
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
        let seen = cell.peers().iter().filter_map(|peer| self.board.digits().get(peer)).collect();
        self.set_notes(cell, self.board.clues().legal_digits(cell) - self.ruled_out[cell.index()]);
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

impl Transcript {
    /// Whether some keys have found no cell, or some row has too few.
    pub fn has_loose_ends(&self) -> bool {
        self.tape.reach() > 81 || self.tape.uneven_rows().next().is_some()
    }
}
