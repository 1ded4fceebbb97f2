//! A grid as a player has it: clues, entries and notes kept apart.

use super::{Cell, CellSet, Digit, DigitSet, Grid, Rules};

/// A puzzle's rules and clues, with a player's entries and notes.
///
/// A cell holds a clue, or an entry, or any number of notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    clues: Grid,
    digits: Grid,
    notes: [DigitSet; 81],
}

impl Board {
    /// The clues, with the other cells of `digits` as entries.
    pub(crate) fn with_entries(clues: &Grid, digits: &Grid) -> Board {
        let mut board = Board::from(*clues);
        for cell in Cell::ALL {
            board.set_entry(cell, digits.get(cell));
        }
        board
    }

    /// The same cells under other rules, less whatever those have no room for.
    pub(crate) fn under(mut self, rules: Rules) -> Board {
        if rules.size() < self.rules.size() {
            for cell in Cell::ALL {
                let room =
                    if rules.cells().contains(cell) { rules.digits() } else { DigitSet::EMPTY };
                self.notes[cell.index()] &= room;
                if self.digits.get(cell).is_some_and(|digit| !room.contains(digit)) {
                    self.set_clue(cell, None);
                }
            }
        }
        Board { rules, ..self }
    }

    /// They are classic, unless the board is from a [`Reader`](crate::Reader) that was asked for others.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits that the puzzle gives.
    #[inline]
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The clues and the player's entries together.
    #[inline]
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The pencil marks in a cell, in rising order.
    pub fn notes(&self, cell: Cell) -> impl Iterator<Item = Digit> + use<> {
        self.note_set(cell).iter()
    }

    #[inline]
    pub(crate) fn note_set(&self, cell: Cell) -> DigitSet {
        self.notes[cell.index()]
    }

    pub(crate) fn cells_noting(&self, digit: Digit) -> CellSet {
        Cell::ALL.into_iter().filter(|&cell| self.note_set(cell).contains(digit)).collect()
    }

    pub(crate) fn is_clue(&self, cell: Cell) -> bool {
        self.clues.get(cell).is_some()
    }

    #[inline]
    pub(crate) fn has_entries(&self) -> bool {
        self.clues != self.digits
    }

    /// The cells that the player has filled.
    pub(crate) fn entries(&self) -> CellSet {
        self.digits.filled() - self.clues.filled()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.is_full() && self.is_valid()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.rules.is_full(&self.digits)
    }

    #[inline]
    pub(crate) fn is_valid(&self) -> bool {
        self.rules.is_valid(&self.digits)
    }

    /// The cells without a digit.
    pub(crate) fn blanks(&self) -> CellSet {
        self.rules.blanks(&self.digits)
    }

    /// The digits that no peer of an empty cell holds. A filled cell has none.
    pub(crate) fn legal_digits(&self, cell: Cell) -> DigitSet {
        self.rules.legal_digits(&self.digits, cell)
    }

    pub(crate) fn has_notes(&self) -> bool {
        self.notes.iter().any(|notes| !notes.is_empty())
    }

    /// Whether every empty cell has notes, and there is one. Only then do notes stand for candidates.
    pub(crate) fn has_full_notes(&self) -> bool {
        self.has_notes() && self.blanks().iter().all(|cell| !self.note_set(cell).is_empty())
    }

    /// Makes the cell a clue, or empties it, whatever it held.
    pub(crate) fn set_clue(&mut self, cell: Cell, digit: Option<Digit>) {
        self.clues.set(cell, digit);
        self.digits.set(cell, digit);
        self.notes[cell.index()] = DigitSet::EMPTY;
    }

    /// Writes or erases an entry, dropping the cell's notes. A clue stays as it is.
    pub(crate) fn set_entry(&mut self, cell: Cell, digit: Option<Digit>) {
        if !self.is_clue(cell) {
            self.digits.set(cell, digit);
            self.notes[cell.index()] = DigitSet::EMPTY;
        }
    }

    /// Replaces an empty cell's notes. A filled cell stays as it is.
    pub(crate) fn set_notes(&mut self, cell: Cell, notes: DigitSet) {
        if self.digits.get(cell).is_none() {
            self.notes[cell.index()] = notes;
        }
    }
}

impl From<Grid> for Board {
    /// A classic board whose every digit is a clue.
    #[inline]
    fn from(clues: Grid) -> Board {
        Board { rules: Rules::CLASSIC, clues, digits: clues, notes: [DigitSet::EMPTY; 81] }
    }
}

impl Default for Board {
    fn default() -> Board {
        Board::from(Grid::EMPTY)
    }
}
