//! How many rows and columns a board has. A smaller board lies in the top left of the 81 cells.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Cell, CellSet, Digit, DigitSet, Grid};

/// It is displayed as `6×6`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Size {
    Four = 4,
    Six = 6,
    Eight = 8,
    #[default]
    Nine = 9,
}

impl Size {
    pub const ALL: [Size; 4] = [Size::Four, Size::Six, Size::Eight, Size::Nine];

    pub fn with_side(side: usize) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.side() == side)
    }

    pub fn with_cell_count(count: usize) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.cell_count() == count)
    }

    #[inline]
    pub const fn side(self) -> usize {
        self as usize
    }

    #[inline]
    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// The rows and the columns of one box.
    pub const fn box_shape(self) -> (usize, usize) {
        match self {
            Size::Nine => (3, 3),
            _ => (2, self.side() / 2),
        }
    }

    /// What the digits of a house add up to.
    pub const fn total(self) -> usize {
        self.side() * (self.side() + 1) / 2
    }

    /// What so many different digits can add up to. `None` if the board has fewer.
    pub fn sums_of(self, count: usize) -> Option<RangeInclusive<usize>> {
        let least = count * (count + 1) / 2;
        Some(least..=least + count * self.side().checked_sub(count)?)
    }

    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.side()) - 1)
    }

    #[inline]
    pub const fn cells(self) -> CellSet {
        match self {
            Size::Nine => CellSet::ALL,
            _ => CellSet::rectangle(Cell::FIRST, self.side(), self.side()),
        }
    }

    /// The cell in this row and column, both counted from 0, if the board has one.
    #[inline]
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        Cell::new(row, column).filter(|_| row.max(column) < self.side())
    }

    /// The cell so many places into the board, in reading order.
    pub fn cell_at(self, position: usize) -> Option<Cell> {
        self.cell(position / self.side(), position % self.side())
    }

    /// The inverse of [`cell_at`](Self::cell_at).
    pub const fn position_of(self, cell: Cell) -> usize {
        cell.row() * self.side() + cell.column()
    }

    pub const fn last_cell(self) -> Cell {
        Cell::at((self.side() - 1) * 10)
    }

    /// The cell so many rows down and columns to the right, if the board has one.
    pub fn cell_by(self, from: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        self.cell(from.row().checked_add_signed(down)?, from.column().checked_add_signed(right)?)
    }

    /// One character for each cell of the board, with `.` for a blank.
    pub fn text_of(self, grid: &Grid) -> String {
        // Threads that each grow a million strings wait for one another in the allocator.
        let mut text = String::with_capacity(self.cell_count());
        text.extend(self.cells().iter().map(|cell| grid.get(cell).map_or('.', Digit::to_char)));
        text
    }

    /// Reads what [`text_of`](Self::text_of) writes.
    pub fn grid_from(self, text: &str) -> Option<Grid> {
        let mut grid = Grid::EMPTY;
        for (cell, symbol) in self.cells().iter().zip(text.chars()) {
            if symbol != '.' {
                let digit = Digit::from_char(symbol).filter(|&it| self.digits().contains(it))?;
                grid.set(cell, Some(digit));
            }
        }
        (text.len() == self.cell_count()).then_some(grid)
    }

    /// Whether the grid has only this board's digits, in only its cells.
    pub fn holds(self, grid: &Grid) -> bool {
        grid.filled().is_subset(self.cells())
            && grid.values().iter().all(|&value| usize::from(value) <= self.side())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}
