//! The cells that a unique rectangle or loop is made of.

use crate::coach::techniques::prelude::*;

/// Empty cells of which every house holds two or none, and two digits that would swap in them.
#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The cells that have other candidates too.
    pub roof: CellSet,
}

impl Ring {
    /// The candidates other than the two digits.
    pub fn extras(&self, position: &Position) -> DigitSet {
        position.options_of(self.roof) - self.digits
    }

    pub fn other(&self, digit: Digit) -> DigitSet {
        self.digits - DigitSet::only(digit)
    }

    /// Whether the house must have the digit in one of the ring's cells.
    pub fn confines(&self, position: &Position, house: House, digit: Digit) -> bool {
        let places = position.places_in(house, digit);
        !places.is_empty() && places.is_subset(self.cells)
    }
}
