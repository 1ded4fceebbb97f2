//! A killer's cages, and the sets of digits that make a sum.

use std::fmt;
use std::sync::LazyLock;

use crate::board::{Cell, CellSet, DigitSet, Grid, Size};

/// Cells in which no digit repeats, most often with a sum. It is displayed as `the 15 cage at r1c1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cage {
    /// First, so that cages sort in reading order.
    corner: Cell,
    cells: CellSet,
    sum: Option<usize>,
}

impl Cage {
    /// `None` without a cell. Whether it can be filled is for the rules to say.
    pub fn new(cells: CellSet, sum: Option<usize>) -> Option<Cage> {
        Some(Cage { corner: cells.first()?, cells, sum })
    }

    /// Its first cell, where the sum is written.
    pub fn corner(self) -> Cell {
        self.corner
    }

    pub fn cells(self) -> CellSet {
        self.cells
    }

    pub fn sum(self) -> Option<usize> {
        self.sum
    }

    pub fn with_sum(self, sum: Option<usize>) -> Cage {
        Cage { sum, ..self }
    }

    /// What the digits that it holds so far add up to.
    pub fn total_in(self, grid: &Grid) -> usize {
        self.cells.iter().filter_map(|cell| grid.get(cell)).map(|it| usize::from(it.get())).sum()
    }

    /// The sets of digits that it could hold on an empty board. None are listed without a sum.
    pub fn combinations(self, size: Size) -> impl Iterator<Item = DigitSet> {
        let all = self.sum.map_or(&[][..], |sum| combinations(self.cells.len(), sum));
        all.iter().copied().filter(move |digits| digits.is_subset(size.digits()))
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sum {
            Some(sum) => write!(f, "the {sum} cage at {}", self.corner),
            None => write!(f, "the cage at {}", self.corner),
        }
    }
}

/// Every set of so many different digits with this sum, lowest digits first.
#[inline]
pub fn combinations(count: usize, sum: usize) -> &'static [DigitSet] {
    static BY_COUNT_AND_SUM: LazyLock<[[Vec<DigitSet>; 46]; 10]> = LazyLock::new(|| {
        let mut table = [const { [const { Vec::new() }; 46] }; 10];
        // Counting down with the lowest digit as the highest bit gives dictionary order.
        for mirrored in (0..512_u16).rev() {
            let digits = DigitSet::from_bits(mirrored.reverse_bits() >> 7);
            table[digits.len()][digits.sum()].push(digits);
        }
        table
    });
    BY_COUNT_AND_SUM.get(count).and_then(|by_sum| by_sum.get(sum)).map_or(&[], Vec::as_slice)
}

impl DigitSet {
    #[inline]
    pub fn sum(self) -> usize {
        static SUMS: [u8; 512] = {
            let mut sums = [0; 512];
            let mut bits = 1;
            while bits < 512_usize {
                sums[bits] = sums[bits & (bits - 1)] + bits.trailing_zeros() as u8 + 1;
                bits += 1;
            }
            sums
        };
        usize::from(SUMS[usize::from(self.bits()) % 512])
    }
}
