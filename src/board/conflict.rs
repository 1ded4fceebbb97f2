//! Where a grid breaks the rule.

use std::fmt;

use super::{Cell, CellSet, Digit, Grid, House, words};

/// One digit, two or more times in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    digit: Digit,
    house: House,
    cells: CellSet,
}

impl Conflict {
    /// The digit that is repeated.
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// The house that repeats it.
    pub fn house(&self) -> House {
        self.house
    }

    /// The cells of the house that hold the digit, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells.iter()
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = words::capitalised(&words::number(self.cells.len()));
        write!(f, "{count} {}s in {}: {}", self.digit, self.house, words::commas(self.cells))
    }
}

impl Grid {
    /// Every conflict: those in rows, then in columns, then in boxes.
    pub fn conflicts(&self) -> Vec<Conflict> {
        if self.is_valid() {
            return Vec::new();
        }
        let holders = Digit::ALL.map(|digit| (digit, self.cells_with(digit)));
        let in_house = |house: House| {
            holders.map(|(digit, cells)| Conflict { digit, house, cells: cells & house.cells() })
        };
        House::ALL
            .into_iter()
            .flat_map(in_house)
            .filter(|conflict| conflict.cells.len() > 1)
            .collect()
    }
}
