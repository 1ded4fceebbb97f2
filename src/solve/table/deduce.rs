//! Narrowing the options by each constraint whose cells have changed, until none does.

use super::network::{Constraint, Constraints, Group, Network};
use super::options::Options;
use crate::board::{Cell, CellSet, Digit, DigitSet};

/// The options have no solution.
pub struct DeadEnd;

pub type Outcome = Result<(), DeadEnd>;

pub struct Deduction<'a> {
    network: &'a Network,
    options: &'a mut Options,
    /// Cells that are down to one digit, which their peers may still have.
    settled: CellSet,
    due: Constraints,
}

impl<'a> Deduction<'a> {
    /// For options that have been narrowed as far as they go.
    pub fn new(network: &'a Network, options: &'a mut Options) -> Deduction<'a> {
        Deduction { network, options, settled: CellSet::EMPTY, due: 0 }
    }

    pub fn from_the_start(network: &'a Network, options: &'a mut Options) -> Deduction<'a> {
        Deduction { due: network.everything(), ..Deduction::new(network, options) }
    }

    /// A dead end comes with the cells that showed it.
    pub fn run(&mut self) -> Result<(), CellSet> {
        loop {
            while let Some(cell) = self.settled.first() {
                self.settled.remove(cell);
                for digit in self.digits(cell) {
                    let cleared = self.remove_from(self.network.peers(cell), digit);
                    cleared.map_err(|DeadEnd| CellSet::only(cell))?;
                }
            }
            let Some((cells, constraint)) = self.network.first_of(self.due) else { return Ok(()) };
            let current = self.due & self.due.wrapping_neg();
            self.due ^= current;
            self.apply(constraint).map_err(|DeadEnd| *cells)?;
            if self.settled.is_empty() {
                // Going over its own removals again seldom finds more.
                self.due &= !current;
            }
        }
    }

    #[inline]
    fn apply(&mut self, constraint: &Constraint) -> Outcome {
        match constraint {
            Constraint::House(house) => self.house(house),
            Constraint::Cage(cage) => self.cage(cage),
            Constraint::Sum(sum) => self.sum(sum),
            Constraint::Leftovers(one, other) => {
                self.leftovers(one, other)?;
                self.leftovers(other, one)
            }
        }
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.options.digits(cell)
    }

    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> Outcome {
        match self.digits(cell) - digits {
            DigitSet::EMPTY => Ok(()),
            others => self.remove(cell, others),
        }
    }

    #[inline]
    fn remove(&mut self, cell: Cell, digits: DigitSet) -> Outcome {
        self.options.remove(cell, digits);
        self.due |= self.network.watchers(cell);
        let left = self.digits(cell);
        if left.single().is_some() {
            self.settled.insert(cell);
        }
        if left.is_empty() { Err(DeadEnd) } else { Ok(()) }
    }

    #[inline]
    fn remove_from(&mut self, cells: CellSet, digit: Digit) -> Outcome {
        for cell in cells & self.options.places(digit) {
            self.remove(cell, DigitSet::only(digit))?;
        }
        Ok(())
    }

    /// One of the cells holds the digit, so no cell that sees all its places there does.
    pub fn require(&mut self, digit: Digit, cells: CellSet) -> Outcome {
        let places = self.options.places(digit) & cells;
        match places.single() {
            Some(cell) => self.keep(cell, DigitSet::only(digit)),
            None if places.is_empty() => Err(DeadEnd),
            None => self.remove_from(self.network.seen_by_all(places), digit),
        }
    }

    fn house(&mut self, house: &Group) -> Outcome {
        // The digits with at least one place, at least two, and so on.
        let [mut one, mut two, mut three, mut four, mut held] = [DigitSet::EMPTY; 5];
        for &cell in &house.cells {
            let digits = self.digits(cell);
            four |= three & digits;
            three |= two & digits;
            two |= one & digits;
            one |= digits;
            held |= digits.if_single();
        }
        if one != self.network.rules().digits() {
            return Err(DeadEnd);
        }
        // Among cages, looking beyond hidden singles costs more than it finds.
        let widespread = if self.network.has_cages() { two } else { four };
        for digit in one - held - widespread {
            self.require(digit, house.set)?;
        }
        Ok(())
    }

    fn leftovers(&mut self, one: &Group, other: &Group) -> Outcome {
        let [mut possible, mut held] = [DigitSet::EMPTY; 2];
        for &cell in &one.cells {
            possible |= self.digits(cell);
            held |= self.digits(cell).if_single();
        }
        for &cell in &other.cells {
            self.keep(cell, possible)?;
        }
        for digit in held {
            self.require(digit, other.set)?;
        }
        Ok(())
    }
}
