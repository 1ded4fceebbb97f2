//! Finding a house in which some digits have too few cells between them.
//!
//! Guessing and clause learning both go through every order of such digits before they give up.
//! Handing the digits out takes microseconds.

use super::candidates::Candidates;
use super::lanes::{self, Kernel, Lanes};
use super::propagate::{Cells, Outcome};
use crate::board::{Cell, DigitSet, House};

/// True shows that there is no solution. False shows nothing.
pub fn are_too_few(root: &Candidates) -> bool {
    lanes::run(Narrowing(*root)).is_none_or(|candidates| {
        House::ALL.into_iter().any(|house| {
            let mut sharing = Sharing { candidates: &candidates, owners: [None; 9] };
            !house.cells().iter().all(|cell| sharing.serve(cell, &mut { DigitSet::EMPTY }))
        })
    })
}

/// What is left without any guess, unless that is a contradiction already.
struct Narrowing(Candidates);

impl Kernel for Narrowing {
    type Output = Option<Candidates>;

    #[inline(always)]
    fn run<L: Lanes>(mut self) -> Option<Candidates> {
        let mut cells = Cells::<L>::load(&self.0);
        let outcome = cells.propagate();
        cells.store(&mut self.0);
        (!matches!(outcome, Outcome::Contradiction)).then_some(self.0)
    }
}

/// The cell of a house that each digit has been given to.
struct Sharing<'a> {
    candidates: &'a Candidates,
    owners: [Option<Cell>; 9],
}

impl Sharing<'_> {
    /// Gives the cell a digit that is free, or one whose owner can be given another.
    fn serve(&mut self, cell: Cell, asked_for: &mut DigitSet) -> bool {
        while let Some(digit) = (self.candidates.digits(cell) - *asked_for).first() {
            asked_for.insert(digit);
            if self.owners[digit.index()].is_none_or(|owner| self.serve(owner, asked_for)) {
                self.owners[digit.index()] = Some(cell);
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::testing::*;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn there_are_enough_wherever_there_is_a_solution(
            erased in prop::collection::vec(0..81usize, 0..300),
        ) {
            let mut board = grid(SOLVED);
            for index in erased {
                board.set(Cell::at(index), None);
            }
            prop_assert!(!are_too_few(&Candidates::of(&board)));
        }
    }
}
