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

/// Four bit sets of digits, 16 bits apart, for three cells side by side: one for each cell, and at
/// the top one for all three. Joined down a stack they give its columns; the top one, joined along a
/// row or down a box, gives that.
type Sets = u64;

/// Indexed by the three cells' values, four bits each.
static SETS_OF_THREE: [Sets; 4096] = {
    let mut table = [0; 4096];
    let mut index = 0;
    while index < 4096 {
        let (a, b, c) =
            (1 << (index >> 8) >> 1, 1 << (index >> 4 & 15) >> 1, 1 << (index & 15) >> 1);
        table[index] = a | b << 16 | c << 32 | (a | b | c) << 48;
        index += 1;
    }
    table
};

impl Grid {
    /// The sets of the three cells from this one on.
    #[inline(always)]
    fn sets_from(&self, first: usize) -> Sets {
        // Four bytes are one load. The extra one is the next cell, or at the end the one before.
        let four = |at: usize| {
            self.values()[at..].first_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes))
        };
        let three = if first < 78 { four(first) & 0xFF_FFFF } else { four(first - 1) >> 8 };
        // The product has the three values side by side in its top twelve bits.
        let packed = three.wrapping_mul(1 << 28 | 1 << 16 | 1 << 4) >> 20;
        SETS_OF_THREE[packed as usize]
    }

    /// Whether no house holds a digit twice. A valid grid may still have no solution.
    pub fn is_valid(&self) -> bool {
        let (mut cells, mut rows, mut boxes, mut stacks) = (0, 0, 0, [0; 3]);
        for band in 0..3 {
            let mut in_rows = [0; 3];
            for (stack, in_stack) in stacks.iter_mut().enumerate() {
                let mut in_box = 0;
                for (row, in_row) in in_rows.iter_mut().enumerate() {
                    let sets = self.sets_from(27 * band + 9 * row + 3 * stack);
                    cells += sets;
                    *in_row |= sets;
                    in_box |= sets;
                }
                boxes += in_box;
                *in_stack |= in_box;
            }
            rows += in_rows.iter().sum::<Sets>();
        }
        // As numbers, the houses' sets add up to the cells' unless a set has swallowed a duplicate.
        let of_cells = |sum: Sets| (sum + (sum >> 16) + (sum >> 32)) & 0xFFFF;
        [rows >> 48, boxes >> 48, of_cells(stacks.iter().sum())] == [of_cells(cells); 3]
    }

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
