//! The 81 cells, and a digit in one of them.

use std::fmt;

use super::Digit;

/// One of the 81 cells. It is displayed as `r1c1` (top left) to `r9c9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// Every cell, in reading order.
    pub const ALL: [Cell; 81] = {
        let mut all = [Cell(0); 81];
        let mut index = 0;
        while index < 81 {
            all[index] = Cell::at(index);
            index += 1;
        }
        all
    };

    pub(crate) const FIRST: Cell = Cell(0);
    pub(crate) const LAST: Cell = Cell(80);

    /// The cell in this row and column, both counted from 0, if there is one.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Cell> {
        if row < 9 && column < 9 { Some(Cell::at(row * 9 + column)) } else { None }
    }

    /// The cell's row, counted from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The cell's column, counted from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The cell whose [`index`](Self::index) this is, which must be below 81.
    #[inline]
    pub(crate) const fn at(index: usize) -> Cell {
        assert!(index < 81);
        Cell(index as u8)
    }

    /// The cell called `r4c7`, in either case.
    pub(crate) fn from_name(name: &str) -> Option<Cell> {
        let [b'r' | b'R', row, b'c' | b'C', column] = *name.as_bytes() else { return None };
        Cell::new(row.checked_sub(b'1')?.into(), column.checked_sub(b'1')?.into())
    }

    /// The cell's place in reading order, 0 to 80.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell's box, counted from 0 in reading order.
    #[inline]
    pub(crate) const fn block(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where the digit would stand.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_read_back() {
        for cell in Cell::ALL {
            assert_eq!(Cell::from_name(&cell.to_string()), Some(cell));
        }
        for name in ["", "r0c1", "r1c0", "r10c1", "r1c:", "c1r1", "r1cé"] {
            assert_eq!(Cell::from_name(name), None);
        }
    }
}
