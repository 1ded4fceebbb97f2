//! The digits still possible in each cell.

use crate::board::{Cell, CellSet, Digit, DigitSet, Grid};

/// Both by cell and by digit, kept in step.
#[derive(Clone, Copy)]
pub struct Options {
    digits: [DigitSet; 81],
    places: [CellSet; 9],
}

impl Options {
    pub fn all(cells: CellSet, digits: DigitSet) -> Options {
        Options {
            digits: Cell::ALL.map(|it| if cells.contains(it) { digits } else { DigitSet::EMPTY }),
            places: Digit::ALL.map(|it| if digits.contains(it) { cells } else { CellSet::EMPTY }),
        }
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The cells with more than one digit.
    #[inline]
    pub fn open(&self) -> CellSet {
        let [mut once, mut twice] = [CellSet::EMPTY; 2];
        for places in self.places {
            twice |= once & places;
            once |= places;
        }
        twice
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, digits: DigitSet) {
        self.digits[cell.index()] -= digits;
        let only = CellSet::only(cell);
        for digit in digits {
            self.places[digit.index()] -= only;
        }
    }

    /// The solution, once no cell is open.
    pub fn solution(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for cell in Cell::ALL {
            grid.set(cell, self.digits(cell).first());
        }
        grid
    }
}

impl DigitSet {
    /// The set if it has one digit, and otherwise the empty one.
    #[inline]
    pub(super) fn if_single(self) -> DigitSet {
        let is_single = self.bits() & self.bits().wrapping_sub(1) == 0;
        DigitSet::from_bits(self.bits() * u16::from(is_single))
    }
}
