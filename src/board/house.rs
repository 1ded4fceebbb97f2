//! Rows, columns and boxes.

use std::fmt;

use super::{Cell, CellSet};

/// The three kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// Nine cells side by side.
    Row,
    /// Nine cells one above the other.
    Column,
    /// A 3×3 square. Boxes are numbered in reading order.
    Box,
}

/// Nine cells that may hold each digit once. It is displayed as `row 1`, `column 5` or `box 9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut n = 0;
    while n < 9 {
        cells[n] = CellSet::from_bits(0o777 << (9 * n));
        cells[9 + n] = CellSet::from_bits(0o001_001_001_001_001_001_001_001_001 << n);
        cells[18 + n] = CellSet::from_bits(0o007_007_007 << (n / 3 * 27 + n % 3 * 3));
        n += 1;
    }
    cells
};

impl House {
    /// The rows, then the columns, then the boxes.
    pub(crate) const ALL: [House; 27] = {
        let mut all = [House(0); 27];
        let mut index = 0;
        while index < 27 {
            all[index] = House(index as u8);
            index += 1;
        }
        all
    };

    /// The house of this kind and [`position`](Self::position), which must be below 9.
    #[inline]
    pub(crate) const fn of(kind: HouseKind, position: usize) -> House {
        assert!(position < 9);
        House(kind as u8 * 9 + position as u8)
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// Which of the nine houses of its kind this is, counted from 0.
    #[inline]
    pub const fn position(self) -> usize {
        self.index() % 9
    }

    /// The house's place in [`ALL`](Self::ALL).
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::at(index).houses();
        let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell's row, column and box.
    #[inline]
    pub(crate) const fn houses(self) -> [House; 3] {
        [
            House::of(HouseKind::Row, self.row()),
            House::of(HouseKind::Column, self.column()),
            House::of(HouseKind::Box, self.block()),
        ]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub(crate) fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.position() + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
