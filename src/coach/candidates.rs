//! Sets of candidates, kept as one set of cells a digit.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use crate::board::{Candidate, CellSet, Digit, DigitSet, House};

/// How many candidates an empty grid has.
pub(super) const CANDIDATES: usize = 729;

/// A candidate's place in a table of [`CANDIDATES`] entries.
#[inline]
pub(super) fn index_of(candidate: Candidate) -> usize {
    candidate.digit.index() * 81 + candidate.cell.index()
}

/// The cells of some houses together.
pub(super) fn cells_in(houses: impl Iterator<Item = House>) -> CellSet {
    houses.fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: CandidateSet = CandidateSet([CellSet::EMPTY; 9]);

    #[inline]
    pub fn of(digit: Digit, cells: CellSet) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        set[digit] = cells;
        set
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().filter(|cells| !cells.is_empty()).map(|cells| cells.len()).sum()
    }

    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub fn digits(&self) -> DigitSet {
        Digit::ALL.into_iter().filter(|&digit| !self[digit].is_empty()).collect()
    }

    /// The members, digit by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        let with = |digit| self[digit].iter().map(move |cell| Candidate { cell, digit });
        Digit::ALL.into_iter().flat_map(with)
    }

    #[inline]
    fn combine(self, other: CandidateSet, with: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        CandidateSet(std::array::from_fn(|index| with(self.0[index], other.0[index])))
    }
}

impl From<Candidate> for CandidateSet {
    fn from(candidate: Candidate) -> CandidateSet {
        CandidateSet::of(candidate.digit, CellSet::only(candidate.cell))
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(members: I) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        for member in members {
            set.insert(member);
        }
        set
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitAnd for CandidateSet {
    type Output = CandidateSet;

    #[inline]
    fn bitand(self, other: CandidateSet) -> CandidateSet {
        self.combine(other, CellSet::bitand)
    }
}

impl BitOr for CandidateSet {
    type Output = CandidateSet;

    #[inline]
    fn bitor(self, other: CandidateSet) -> CandidateSet {
        self.combine(other, CellSet::bitor)
    }
}

impl BitOrAssign for CandidateSet {
    #[inline]
    fn bitor_assign(&mut self, other: CandidateSet) {
        *self = *self | other;
    }
}

impl Sub for CandidateSet {
    type Output = CandidateSet;

    #[inline]
    fn sub(self, other: CandidateSet) -> CandidateSet {
        self.combine(other, CellSet::sub)
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
