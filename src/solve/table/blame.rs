//! Where to guess: in a cell with few digits that has often been part of a dead end.

use super::network::Network;
use super::options::Options;
use crate::board::{Cell, CellSet};

/// What a cell's blame counts for, by its digits. The fourth power of their number was best in trials.
static WEIGHTS: [f32; 512] = {
    let mut weights = [0.0; 512];
    let mut digits = 1_usize;
    while digits < 512 {
        weights[digits] = 1.0 / digits.count_ones().pow(4) as f32;
        digits += 1;
    }
    weights
};

pub struct Blame([f64; 81]);

impl Blame {
    /// Before any dead end, the cells of small cages and short sums are the likeliest to be in one.
    pub fn before_any(network: &Network) -> Blame {
        let mut blame = Blame([0.0; 81]);
        for cells in network.cells_of_each() {
            blame.share(cells, 3.0 / cells.len() as f64);
        }
        blame
    }

    #[inline]
    pub fn for_a_dead_end(&mut self, guessed: Cell, shown_by: CellSet) {
        self.0[guessed.index()] += 1.0;
        self.share(shown_by, 1.0);
    }

    #[inline]
    fn share(&mut self, cells: CellSet, amount: f64) {
        let each = amount / cells.len() as f64;
        for cell in cells {
            self.0[cell.index()] += each;
        }
    }

    /// `None` if every cell is settled.
    #[inline]
    pub fn best_cell(&self, options: &Options) -> Option<Cell> {
        let (mut best, mut highest) = (None, -1.0);
        for cell in options.open() {
            let weight = WEIGHTS[usize::from(options.digits(cell).bits()) % 512];
            let worth = self.0[cell.index()] * f64::from(weight);
            if worth > highest {
                (best, highest) = (Some(cell), worth);
            }
        }
        best
    }
}
