//! Unique rectangles and loops: cells that must not all end up with the same two digits, since
//! swapping those would give a second solution.

mod escape;
mod ring;

use super::prelude::*;
use escape::{Escape, Way};
use ring::Ring;

/// The longest loop looked for, and how many partial loops one search may try.
const LONGEST_LOOP: usize = 14;
const LOOP_BUDGET: usize = 20_000;

pub fn rectangles(search: &mut Search, score: Score) {
    each_rectangle(search.position, |ring| {
        ring.offer(search, score);
        ring.offer_diagonal(search, score);
    });
}

/// A corner with just the two digits, and one of them confined to the rectangle in both lines
/// through the opposite corner.
pub fn hidden_rectangles(search: &mut Search, score: Score) {
    let position = search.position;
    each_rectangle(position, |ring| {
        for floor in ring.cells - ring.roof {
            let lines = floor.houses()[0].cells() | floor.houses()[1].cells();
            let Some(corner) = (ring.cells - lines).first() else { continue };
            let [row, column, _] = corner.houses();
            for digit in ring.digits {
                if ring.confines(position, row, digit) && ring.confines(position, column, digit) {
                    let removals = position.among(CellSet::only(corner), ring.other(digit));
                    let way = Way::Hidden { digit, floor, corner };
                    search.remove(score.effort(0), removals, || Escape { ring, way });
                }
            }
        }
    });
}

pub fn loops(search: &mut Search, score: Score) {
    let position = search.position;
    let mut budget = LOOP_BUDGET;
    let mut starts = position.pairs();
    while let Some(start) = starts.first() {
        let digits = position.options(start);
        let both = digits.iter().fold(CellSet::ALL, |cells, digit| cells & position.places(digit));
        // Each loop is walked from its first cell with just the two digits.
        let open = both - (position.pairs() - starts);
        starts.remove(start);
        let ring = Ring { cells: CellSet::EMPTY, digits, roof: CellSet::EMPTY };
        ring.walk(position, start, open, 0, &mut budget, &mut |ring| match ring.cells.len() {
            4 => {}
            6 => ring.offer(search, score),
            8 => ring.offer(search, score.plus(1)),
            _ => ring.offer(search, score.plus(4)),
        });
    }
}

/// Visits each rectangle in two boxes that has a corner with just two candidates. The other corners
/// may have lost one of the two: that only takes away one of the two ways to go wrong.
fn each_rectangle(position: &Position, mut visit: impl FnMut(Ring)) {
    let pairs = position.pairs();
    for floor in pairs {
        let digits = position.options(floor);
        let (either, like) =
            digits.iter().fold((CellSet::EMPTY, pairs), |(either, like), digit| {
                (either | position.places(digit), like & position.places(digit))
            });
        let [row, column, block] = floor.houses().map(|house| house.cells() & either);
        for beside in row - CellSet::only(floor) {
            let across = if block.contains(beside) { column - block } else { column & block };
            for below in across - CellSet::only(floor) {
                let opposite = Cell::at(below.row() * 9 + beside.column());
                if !either.contains(opposite) || !digits.is_subset(position.legal(opposite)) {
                    continue;
                }
                let cells: CellSet = [floor, beside, below, opposite].into_iter().collect();
                if (cells & like).first() == Some(floor) {
                    let has_others = |&cell: &Cell| !position.options(cell).is_subset(digits);
                    visit(Ring { cells, digits, roof: cells.iter().filter(has_others).collect() });
                }
            }
        }
    }
}

impl Ring {
    /// Adds `cell`, then goes on through a house that has only one cell so far. `lone` has a bit
    /// for each such house, and `open` holds the cells that may still join.
    fn walk(
        mut self,
        position: &Position,
        cell: Cell,
        mut open: CellSet,
        mut lone: u32,
        budget: &mut usize,
        visit: &mut impl FnMut(Ring),
    ) {
        self.cells.insert(cell);
        open.remove(cell);
        if position.options(cell) != self.digits {
            self.roof.insert(cell);
            if self.roof.len() > 2 && self.extras(position).single().is_none() {
                return;
            }
        }
        for (house, _) in slots::homes(cell) {
            lone ^= 1 << house.index();
            if lone >> house.index() & 1 == 0 {
                open -= house.cells();
            }
        }
        let Some(house) = House::ALL.get(lone.trailing_zeros() as usize) else {
            return visit(self);
        };
        for next in open & house.cells() {
            if *budget > 0 && self.cells.len() < LONGEST_LOOP {
                *budget -= 1;
                self.walk(position, next, open, lone, budget, visit);
            }
        }
    }

    /// Offers what follows from some roof cell having to take another digit: types 1 to 5.
    fn offer(self, search: &mut Search, score: Score) {
        let position = search.position;
        let mut offer = |score: Score, length, removals, way| {
            search.remove(score.effort(length), removals, || Escape { ring: self, way });
        };
        let extras = self.extras(position);
        if self.roof.len() == 1 {
            return offer(score, 1, position.among(self.roof, self.digits), Way::OneCell);
        }
        if let Some(digit) = extras.single() {
            offer(score, 2, position.seeing(digit, self.roof), Way::OneDigit(digit));
        }
        for house in houses_around(self.roof) {
            for digit in self.digits.iter().filter(|&digit| self.confines(position, house, digit)) {
                let removals = position.among(self.roof, self.other(digit));
                offer(score, 3, removals, Way::Confined { house, digit });
            }
            let others = slots::members(house).iter().enumerate().fold(0, |all, (slot, &cell)| {
                let is_free = !position.options(cell).is_empty() && !self.roof.contains(cell);
                all | Slots::from(is_free) << slot
            });
            for chosen in slots::subsets(others) {
                let (partners, size) = (slots::cells(house, chosen), slots::count(chosen));
                let digits = extras | position.options_of(partners);
                if digits.len() == size + 1 {
                    let removals = position.among(seen_by_all(partners | self.roof), digits);
                    offer(
                        score.plus(size.min(3)),
                        3 + size,
                        removals,
                        Way::Subset { house, partners },
                    );
                }
            }
        }
    }

    /// Type 6: the roof is a diagonal, and two parallel sides have a digit only in the corners.
    fn offer_diagonal(self, search: &mut Search, score: Score) {
        let position = search.position;
        let mut roof = self.roof.iter();
        let (Some(a), Some(b), None) = (roof.next(), roof.next(), roof.next()) else { return };
        if a.row() == b.row() || a.column() == b.column() {
            return;
        }
        for digit in self.digits {
            for sides in [0, 1].map(|kind| [a.houses()[kind], b.houses()[kind]]) {
                if sides.iter().all(|&side| self.confines(position, side, digit)) {
                    let removals = position.among(self.roof, DigitSet::only(digit));
                    let way = Way::Diagonal { digit, sides };
                    search.remove(score.effort(4), removals, || Escape { ring: self, way });
                }
            }
        }
    }
}
