//! The rule itself, for a plain yes or no: no digit twice in a house.
//!
//! Give each digit a bit. The bits of a house's cells have the same union as sum, unless a digit is
//! there twice: then the union is smaller. So a grid is valid when the unions of its rows add up to
//! the sum of all its cells, and those of its columns and of its boxes do too. That needs no branch,
//! and takes three cells at a time. The tests hold it to the rule as a person would apply it.

use super::{Digit, Grid};

/// The bits of three cells side by side, in four fields of 16 bits: one for each cell, and at the
/// top their union. United down a stack, the first three give its columns. United along a row or
/// down a box, the top one gives that house.
type Triple = u64;

const FIELD: usize = 16;

/// Indexed by the three cells' values, four bits each.
static TRIPLES: [Triple; 4096] = {
    /// A blank has none.
    const fn bit(value: usize) -> u64 {
        (1 << value) >> 1
    }
    let mut table = [0; 4096];
    let mut index = 0;
    while index < table.len() {
        let (a, b, c) = (bit(index >> 8), bit(index >> 4 & 15), bit(index & 15));
        table[index] = a | b << FIELD | c << (2 * FIELD) | (a | b | c) << (3 * FIELD);
        index += 1;
    }
    table
};

/// The three cells' own fields, added up.
fn sum_of_cells(triple: Triple) -> u64 {
    (triple + (triple >> FIELD) + (triple >> (2 * FIELD))) & 0xFFFF
}

fn union_of_cells(triple: Triple) -> u64 {
    triple >> (3 * FIELD)
}

impl Grid {
    /// Whether no house holds a digit twice. A valid grid may still have no solution.
    pub fn is_valid(&self) -> bool {
        let (mut all_cells, mut all_rows, mut all_boxes) = (0, 0, 0);
        let mut stacks = [0; 3];
        for band in 0..3 {
            let mut rows = [0; 3];
            for (stack, in_stack) in stacks.iter_mut().enumerate() {
                let mut in_box = 0;
                for (row, in_row) in rows.iter_mut().enumerate() {
                    let triple = self.triple_from(27 * band + 9 * row + 3 * stack);
                    all_cells += triple;
                    *in_row |= triple;
                    in_box |= triple;
                }
                all_boxes += in_box;
                *in_stack |= in_box;
            }
            all_rows += rows[0] + rows[1] + rows[2];
        }
        let sum = sum_of_cells(all_cells);
        union_of_cells(all_rows) == sum
            && union_of_cells(all_boxes) == sum
            && sum_of_cells(stacks[0] + stacks[1] + stacks[2]) == sum
    }

    /// The triple of the cell with this index and the two after it.
    #[inline(always)]
    fn triple_from(&self, first: usize) -> Triple {
        // Four bytes are one load. The extra one is the next cell, or at the end the one before.
        let four = |at: usize| {
            self.values()[at..].first_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes))
        };
        let three = if first < 78 { four(first) & 0xFF_FFFF } else { four(first - 1) >> 8 };
        // The product has the three values side by side in its top twelve bits.
        let index = three.wrapping_mul(1 << 28 | 1 << 16 | 1 << 4) >> 20;
        TRIPLES[index as usize]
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
    if rows.len() != 9 {
        return false;
    }
    let mut values = [0; 81];
    for (row, values) in rows.iter().zip(values.as_chunks_mut::<9>().0) {
        let Ok(symbols) = <&[char; 9]>::try_from(row.as_ref()) else { return false };
        for (value, &symbol) in values.iter_mut().zip(symbols) {
            // What is no cell gets a value that no grid takes.
            let otherwise = if symbol == '.' { 0 } else { u8::MAX };
            *value = Digit::from_char(symbol).map_or(otherwise, Digit::get);
        }
    }
    Grid::from_values(values).is_some_and(|grid| grid.is_valid())
}
