//! The solver's state: the digits still possible in each cell, laid out for vector instructions.

use super::lanes::Array;
use crate::board::{Candidate, Cell, DigitSet, Grid};

/// Nine vectors, one for each place within a box. A lane is a box, and a bit is a digit.
///
/// So one instruction treats all boxes and all digits, the cells of a box meet without any shuffle,
/// and rows and columns meet by rotating lanes.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Candidates(pub [Array; 9]);

/// Where a cell is kept in [`Candidates`].
#[derive(Clone, Copy)]
pub struct Slot {
    pub place: usize,
    pub lane: usize,
}

impl Slot {
    #[inline(always)]
    const fn of(cell: Cell) -> Slot {
        let (row, column) = (cell.row(), cell.column());
        Slot { place: row % 3 * 3 + column % 3, lane: row / 3 * 4 + column / 3 }
    }
}

/// Indexed by any byte, which spares a bounds check.
static BITS_OF_VALUE: [u16; 256] = {
    let mut bits = [DigitSet::ALL.bits(); 256];
    let mut index = 0;
    while index < 9 {
        bits[index + 1] = 1 << index;
        index += 1;
    }
    bits
};

impl Candidates {
    #[inline]
    pub fn of(grid: &Grid) -> Candidates {
        let mut places = [[0; 16]; 9];
        for (row, values) in grid.values().as_chunks::<9>().0.iter().enumerate() {
            for (column, &value) in values.iter().enumerate() {
                let Slot { place, lane } = Slot::of(Cell::at(row * 9 + column));
                places[place][lane] = BITS_OF_VALUE[usize::from(value)];
            }
        }
        Candidates(places)
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        let Slot { place, lane } = Slot::of(cell);
        DigitSet::from_bits(self.0[place][lane])
    }

    pub fn of_each(digits: impl Fn(Cell) -> DigitSet) -> Candidates {
        let mut places = [[0; 16]; 9];
        for cell in Cell::ALL {
            let Slot { place, lane } = Slot::of(cell);
            places[place][lane] = digits(cell).bits();
        }
        Candidates(places)
    }

    pub fn allows(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    /// The lowest digit of each cell: the solution, once each has just one.
    #[inline]
    pub fn to_grid(self) -> Grid {
        let mut grid = Grid::EMPTY;
        for cell in Cell::ALL {
            grid.set(cell, self.digits(cell).first());
        }
        grid
    }
}
