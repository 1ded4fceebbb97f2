//! The 9×9 grid of digits.

use std::fmt;
use std::str::FromStr;

use wide::u8x16;

use super::{Cell, CellSet, Digit};

/// 81 cells, each empty or holding a digit. A grid may hold conflicts.
///
/// It is displayed as, and parsed from, 81 characters in reading order with `.` for a blank.
///
/// ```
/// use ninefold::{Cell, Digit, Grid};
///
/// let mut grid = Grid::default();
/// grid.set(Cell::ALL[0], Digit::new(5));
/// assert!(grid.is_valid());
///
/// grid.set(Cell::ALL[8], Digit::new(5));
/// assert_eq!(grid.conflicts()[0].to_string(), "Two 5s in row 1: r1c1, r1c9");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    pub(crate) const EMPTY: Grid = Grid([0; 81]);

    /// The grid with these values, 0 for a blank; `None` if one is above 9.
    #[inline]
    pub(crate) fn from_values(values: [u8; 81]) -> Option<Grid> {
        // No early exit, so that this compiles to vector instructions.
        (values.iter().fold(0, |highest, &value| highest.max(value)) <= 9).then_some(Grid(values))
    }

    /// Each cell's digit, 0 for a blank.
    #[inline]
    pub(crate) const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in a cell.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit into a cell, or empties it.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.0.iter().fold(true, |full, &value| full & (value != 0))
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.differences(&Grid::EMPTY)
    }

    /// The same with these cells empty.
    pub(crate) fn without(&self, cells: impl IntoIterator<Item = Cell>) -> Grid {
        let mut erased = *self;
        for cell in cells {
            erased.set(cell, None);
        }
        erased
    }

    /// The same with only these cells filled.
    pub(crate) fn within(&self, cells: CellSet) -> Grid {
        self.without(!cells)
    }

    pub(crate) fn cells_with(&self, digit: Digit) -> CellSet {
        !self.differences(&Grid([digit.get(); 81]))
    }

    /// The cells in which the two grids differ.
    pub(crate) fn differences(&self, other: &Grid) -> CellSet {
        // Sixteen cells at a time, since nearly every question about a grid comes down to this.
        let mut same = u128::from(self.0[80] == other.0[80]) << 80;
        let pairs = self.0.as_chunks().0.iter().zip(other.0.as_chunks().0);
        for (index, (&ours, &theirs)) in pairs.enumerate() {
            let equal = u8x16::from_array(ours).simd_eq(u8x16::from_array(theirs));
            same |= u128::from(equal.to_bitmask()) << (16 * index);
        }
        !CellSet::from_bits(same)
    }

    /// The 81 characters that [`Display`](fmt::Display) writes.
    #[inline]
    pub(crate) fn to_ascii(self) -> [u8; 81] {
        self.0.map(|value| if value == 0 { b'.' } else { b'0' + value })
    }
}

impl Default for Grid {
    fn default() -> Grid {
        Grid::EMPTY
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a string is not 81 digits and dots.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// It has this many characters instead.
    #[error("{0} cells instead of 81")]
    Length(usize),
    /// This cell holds this character.
    #[error("{0} holds {1:?}, which is neither 1-9 nor '.'")]
    Character(Cell, char),
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Grid, ParseGridError> {
        let length = text.chars().count();
        if length != 81 {
            return Err(ParseGridError::Length(length));
        }
        let mut grid = Grid::EMPTY;
        for (cell, symbol) in
            Cell::ALL.into_iter().zip(text.chars()).filter(|&(_, symbol)| symbol != '.')
        {
            let digit = Digit::from_char(symbol).ok_or(ParseGridError::Character(cell, symbol))?;
            grid.set(cell, Some(digit));
        }
        Ok(grid)
    }
}
