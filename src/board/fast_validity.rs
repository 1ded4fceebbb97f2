//! [`Grid::is_valid`] again, without a branch, three cells at a time.
//!
//! The plain rule takes longer than reading a board or solving an easy one. The solver and
//! `check --require valid` ask it of millions of boards, so they use this. A property test holds
//! the two to the same answers.

use super::Grid;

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

    /// The same as [`is_valid`](Self::is_valid).
    pub(crate) fn is_valid_fast(&self) -> bool {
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
}
