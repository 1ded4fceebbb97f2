//! What a cage leaves of its cells' digits. All its combinations are tried at once, one to a lane.

use wide::u16x8;

use super::deduce::{DeadEnd, Deduction, Outcome};
use super::network::Group;
use crate::board::{CellSet, DigitSet, combinations};

/// Peers with a sum: a cage that is drawn, or one that follows from the 45 rule.
pub struct Cage {
    group: Group,
    /// Spare lanes are empty, and so fit no cell.
    combinations: Vec<u16x8>,
}

impl Cage {
    pub fn new(cells: CellSet, sum: usize) -> Cage {
        let in_lanes = |some: &[DigitSet]| {
            u16x8::from_array(std::array::from_fn(|lane| some.get(lane).map_or(0, |it| it.bits())))
        };
        let combinations = combinations(cells.len(), sum).chunks(8).map(in_lanes).collect();
        Cage { group: cells.into(), combinations }
    }
}

impl Deduction<'_> {
    pub(super) fn cage(&mut self, cage: &Cage) -> Outcome {
        let Group { set, ref cells } = cage.group;
        let none = u16x8::splat(0);
        let (mut kept, mut avoidable) = ([none; 9], none);
        let mut settled = DigitSet::EMPTY;
        for &combination in &cage.combinations {
            // Of each combination's digits: those with a place, with two, and with a cell to themselves.
            let [mut once, mut twice, mut taken, mut broken] = [none; 4];
            for &cell in cells {
                let own = combination & u16x8::splat(self.digits(cell).bits());
                let single = own & is_single(own);
                broken |= own.simd_eq(none) | (taken & single);
                taken |= single;
                twice |= once & own;
                once |= own;
            }
            let fits = (broken | (once ^ combination)).simd_eq(none);
            avoidable |= fits & !combination;
            for (&cell, kept) in cells.iter().zip(&mut kept) {
                let own = combination & u16x8::splat(self.digits(cell).bits());
                let own = own & (!taken | is_single(own));
                let lone = own & !twice;
                *kept |= fits & (lone | (own & lone.simd_eq(none)));
            }
        }
        if avoidable == none {
            return Err(DeadEnd);
        }
        for (&cell, kept) in cells.iter().zip(kept) {
            let kept = united(kept);
            self.keep(cell, kept)?;
            settled |= kept.if_single();
        }
        for digit in !united(avoidable) - settled {
            self.require(digit, set)?;
        }
        Ok(())
    }
}

/// All ones in the lanes with no more than one digit.
#[inline]
fn is_single(digits: u16x8) -> u16x8 {
    (digits & (digits - u16x8::splat(1))).simd_eq(u16x8::splat(0))
}

#[inline]
fn united(lanes: u16x8) -> DigitSet {
    let [low, high]: [u64; 2] = bytemuck::cast(lanes);
    let four = low | high;
    let two = four | four >> 32;
    DigitSet::from_bits((two | two >> 16) as u16)
}
