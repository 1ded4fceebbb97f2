//! The validator: no digit twice in a house.

use std::fmt;

use super::{Cell, CellSet, Digit, DigitSet, Grid, House, words};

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
    /// Whether no house holds a digit twice. A valid grid may still have no solution.
    pub fn is_valid(&self) -> bool {
        let mut seen_in = [DigitSet::EMPTY; House::ALL.len()];
        for cell in Cell::ALL {
            let Some(digit) = self.get(cell) else { continue };
            for house in cell.houses() {
                if seen_in[house.index()].contains(digit) {
                    return false;
                }
                seen_in[house.index()].insert(digit);
            }
        }
        true
    }

    /// Every conflict: those in rows, then in columns, then in boxes.
    pub fn conflicts(&self) -> Vec<Conflict> {
        if self.is_valid_fast() {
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

    /// Every cell that is part of a conflict.
    pub(crate) fn conflicting_cells(&self) -> CellSet {
        self.conflicts().iter().fold(CellSet::EMPTY, |cells, conflict| cells | conflict.cells)
    }
}

/// Whether nine rows of nine characters, with `.` for blanks, repeat no digit in a row, a column or
/// a box. Any other character (`0` included) and any other shape give `false`.
///
/// ```
/// let mut rows = vec![vec!['.'; 9]; 9];
/// rows[0][0] = '3';
/// assert!(ninefold::is_valid_sudoku(&rows));
///
/// rows[2][2] = '3';
/// assert!(!ninefold::is_valid_sudoku(&rows));
/// ```
pub fn is_valid_sudoku<Row: AsRef<[char]>>(rows: &[Row]) -> bool {
    if rows.len() != 9 || rows.iter().any(|row| row.as_ref().len() != 9) {
        return false;
    }
    let line: String = rows.iter().flat_map(AsRef::as_ref).collect();
    line.parse::<Grid>().is_ok_and(|grid| grid.is_valid())
}
