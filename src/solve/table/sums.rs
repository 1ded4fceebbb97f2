//! What a sum in which digits may repeat leaves of its cells' digits.
//!
//! A subtracted digit *d* counts as 10 − *d*, so that everything is added.

use super::deduce::{DeadEnd, Deduction, Outcome};
use crate::board::{Balance, Cell, DigitSet};

pub struct Sum {
    terms: Vec<Term>,
    total: i32,
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    is_subtracted: bool,
}

impl Term {
    /// From its digits to what they count as, and back.
    #[inline]
    fn turn(self, digits: DigitSet) -> DigitSet {
        let turned = mirrored(digits);
        if self.is_subtracted { turned } else { digits }
    }
}

impl From<&Balance> for Sum {
    fn from(balance: &Balance) -> Sum {
        let term = |cell| Term { cell, is_subtracted: balance.outies.contains(cell) };
        Sum {
            terms: balance.cells().iter().map(term).collect(),
            total: balance.difference as i32 + 10 * balance.outies.len() as i32,
        }
    }
}

impl Deduction<'_> {
    pub(super) fn sum(&mut self, sum: &Sum) -> Outcome {
        // How far the total is above the least that the terms can make, and below the most.
        let (mut above, mut below) = (sum.total, -sum.total);
        let mut open = [(Term { cell: Cell::FIRST, is_subtracted: false }, DigitSet::EMPTY); 9];
        let (mut count, mut widest) = (0, 0);
        for &term in &sum.terms {
            let values = term.turn(self.digits(term.cell));
            let (least, most) = bounds(values);
            (above, below) = (above - least, below + most);
            widest = widest.max(most - least);
            open[count] = (term, values);
            count += usize::from(least < most);
        }
        if above < 0 || below < 0 {
            return Err(DeadEnd);
        }
        match open[..count] {
            [(one, a), (other, b)] => {
                self.keep_steps(one, a, above, steps(b))?;
                self.keep_steps(other, b, above, steps(a))
            }
            [(first, a), (second, b), (third, c)] => {
                self.keep_steps(first, a, above, added(steps(b), steps(c)))?;
                self.keep_steps(second, b, above, added(steps(a), steps(c)))?;
                self.keep_steps(third, c, above, added(steps(a), steps(b)))
            }
            _ if widest <= above.min(below) => Ok(()),
            ref open => {
                for &(term, values) in open {
                    let (least, most) = bounds(values);
                    self.keep(term.cell, term.turn(between(most - below, least + above)))?;
                }
                Ok(())
            }
        }
    }

    /// Keeps the values with which the term and the `others` make `above` steps between them.
    #[inline]
    fn keep_steps(&mut self, term: Term, values: DigitSet, above: i32, others: u32) -> Outcome {
        let own = others.reverse_bits() >> (31 - above);
        let kept = DigitSet::from_bits((own << values.bits().trailing_zeros()) as u16);
        self.keep(term.cell, term.turn(kept))
    }
}

/// A bit for each distance from the least of the values.
#[inline]
fn steps(values: DigitSet) -> u32 {
    u32::from(values.bits()) >> values.bits().trailing_zeros()
}

/// Every total of one step from each.
#[inline]
fn added(one: u32, other: u32) -> u32 {
    (0..9).fold(0, |totals, step| totals | (other * (one & 1 << step)))
}

#[inline]
fn bounds(values: DigitSet) -> (i32, i32) {
    (values.bits().trailing_zeros() as i32 + 1, 16 - values.bits().leading_zeros() as i32)
}

#[inline]
fn between(least: i32, most: i32) -> DigitSet {
    DigitSet::from_bits(((1 << most.min(9)) - 1) & (!0 << (least - 1).max(0)))
}

#[inline]
fn mirrored(digits: DigitSet) -> DigitSet {
    static MIRRORED: [DigitSet; 512] = {
        let mut table = [DigitSet::EMPTY; 512];
        let mut bits = 0_u16;
        while bits < 512 {
            table[bits as usize] = DigitSet::from_bits(bits.reverse_bits() >> 7);
            bits += 1;
        }
        table
    };
    MIRRORED[usize::from(digits.bits()) % 512]
}
