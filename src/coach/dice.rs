//! Seeded random choices, for making puzzles and for reshuffling them.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use crate::board::{Cell, CellSet, Digit, DigitSet};

/// Random choices that are the same on every platform, whatever the width of `usize`.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(key: [u64; 4]) -> Dice {
        Dice(ChaCha8Rng::from_seed(std::array::from_fn(|n| key[n / 8].to_le_bytes()[n % 8])))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn pick(&mut self, digits: DigitSet) -> Option<Digit> {
        digits.iter().nth(self.below(digits.len()))
    }

    pub fn pick_cell(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
