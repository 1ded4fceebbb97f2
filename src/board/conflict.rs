//! The validator: no digit twice in a house.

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

/// A bit set of digits with four bits a digit, so that adding the cells of a house counts each
/// digit without a branch. A count above one sets a bit of [`REPEATED`].
type Tally = u64;

const REPEATED: Tally = 0xE_EEEE_EEEE;

/// Indexed by any byte, which spares a bounds check.
static TALLY_OF_VALUE: [Tally; 256] = {
    let mut tallies = [0; 256];
    let mut index = 0;
    while index < 9 {
        tallies[index + 1] = 1 << (4 * index);
        index += 1;
    }
    tallies
};

impl Grid {
    /// The tally of each house, in the order of [`House::ALL`].
    #[inline(always)]
    fn tallies(&self) -> [Tally; 27] {
        let mut tallies = [0; 27];
        for row in 0..9 {
            for stack in 0..3 {
                let mut three = 0;
                for column in stack * 3..stack * 3 + 3 {
                    let tally = TALLY_OF_VALUE[usize::from(self.values()[row * 9 + column])];
                    tallies[9 + column] += tally;
                    three += tally;
                }
                tallies[row] += three;
                tallies[18 + row / 3 * 3 + stack] += three;
            }
        }
        tallies
    }

    /// Whether no house holds a digit twice. A valid grid may still have no solution.
    #[inline]
    pub fn is_valid(&self) -> bool {
        self.tallies().iter().fold(0, |all, tally| all | tally) & REPEATED == 0
    }

    /// Every conflict: those in rows, then in columns, then in boxes.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for (house, tally) in House::ALL.into_iter().zip(self.tallies()) {
            for digit in Digit::ALL {
                if (tally & REPEATED) >> (4 * digit.index()) & 0xF != 0 {
                    conflicts.push(Conflict {
                        digit,
                        house,
                        cells: self.cells_with(digit) & house.cells(),
                    });
                }
            }
        }
        conflicts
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
