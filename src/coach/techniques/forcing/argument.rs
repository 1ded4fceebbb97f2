//! A forcing argument, cut down to what its conclusion needs.

use std::sync::Arc;

use crate::coach::sums::Sum;
use crate::coach::techniques::intersections::Confined;
use crate::coach::techniques::prelude::*;
use crate::coach::techniques::subsets::{Kind, Subset};

/// Candidates of which exactly one is true: those of a cell, or of a digit in a house.
#[derive(Clone, Copy, Debug)]
pub(super) enum Split {
    Cell(Cell),
    House(House, Digit),
}

impl Split {
    #[inline]
    pub fn each_case(self, position: &Position, mut visit: impl FnMut(Candidate)) {
        match self {
            Split::Cell(cell) => {
                for digit in position.options(cell) {
                    visit(Candidate { cell, digit });
                }
            }
            Split::House(house, digit) => {
                for slot in slots::each(position.slots(house, digit)) {
                    visit(Candidate { cell: position.layout().members(house)[slot], digit });
                }
            }
        }
    }

    pub fn cases(self, position: &Position) -> CandidateSet {
        let mut cases = CandidateSet::EMPTY;
        self.each_case(position, |case| cases.insert(case));
        cases
    }

    pub fn region(self) -> CellSet {
        match self {
            Split::Cell(cell) => CellSet::only(cell),
            Split::House(house, _) => house.cells(),
        }
    }
}

/// Something that holds under a supposition.
#[derive(Clone, Debug)]
pub(super) enum Fact {
    Supposed(Candidate),
    /// The only case left.
    Last(Split, Candidate),
    Confined(Confined),
    Pair(Subset),
    Summed(Arc<Summed>),
    Refuted(Arc<SideTrial>),
}

impl Fact {
    #[inline]
    pub fn placed(&self) -> Option<Candidate> {
        match *self {
            Fact::Supposed(candidate) | Fact::Last(_, candidate) => Some(candidate),
            Fact::Confined(_) | Fact::Pair(_) | Fact::Summed(_) | Fact::Refuted(_) => None,
        }
    }

    /// Visits the candidates of `position` that had to go before this held.
    #[inline]
    pub fn each_premise(&self, position: &Position, mut visit: impl FnMut(Candidate)) {
        let premises = match *self {
            Fact::Supposed(_) => return,
            Fact::Refuted(ref side) => side.premises,
            Fact::Summed(ref it) => position.among(it.sum.cells(), DigitSet::ALL) - it.left,
            Fact::Last(split, last) => {
                return split.each_case(position, |case| {
                    if case != last {
                        visit(case);
                    }
                });
            }
            Fact::Confined(Confined { digit, house, crossing }) => {
                position.among(house.cells() - crossing.cells(), DigitSet::only(digit))
            }
            Fact::Pair(Subset { kind: Kind::Naked, cells, digits, .. }) => {
                position.among(cells, !digits)
            }
            Fact::Pair(Subset { kind: Kind::Hidden, house, cells, digits }) => {
                position.among(house.cells() - cells, digits)
            }
        };
        for premise in premises.iter() {
            visit(premise);
        }
    }
}

/// A sum that has fewer ways than it had.
#[derive(Debug)]
pub(super) struct Summed {
    pub sum: Sum,
    /// The candidates that its cells still had.
    pub left: CandidateSet,
    /// The digit that it now needs, unless the fact is that some of those candidates do not fit.
    pub required: Option<Digit>,
}

/// Facts in order, from the supposition on, each with those of its removals that matter later.
pub(super) type Argument = Vec<(Fact, CandidateSet)>;

/// A supposition that leaves a cell with no digit, or a digit with no place.
#[derive(Debug)]
pub(super) struct Refutation {
    pub supposed: Candidate,
    pub argument: Argument,
    pub impasse: Split,
}

/// A refutation inside another argument.
#[derive(Debug)]
pub(super) struct SideTrial {
    pub refutation: Refutation,
    /// What it takes over from the outer argument.
    pub premises: CandidateSet,
    pub statements: usize,
}

/// An argument for each case of a split, all ruling out one candidate.
#[derive(Debug)]
pub(super) struct Cases {
    pub split: Split,
    pub arguments: Vec<Argument>,
    pub target: Candidate,
}
