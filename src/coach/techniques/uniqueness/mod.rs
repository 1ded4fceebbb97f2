//! Unique rectangles and loops: cells that must not all end up with the same two digits, since
//! swapping those would give a second solution.

mod escape;

use super::prelude::*;
use escape::{Escape, Way};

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
            let lines = cells_in(position.layout().houses_of(floor).take(2));
            let Some(corner) = (ring.cells - lines).first() else { continue };
            let [row, column, _] = position.layout().usual_houses(corner);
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
        let [row, column, block] =
            position.layout().usual_houses(floor).map(|house| house.cells() & either);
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
        for house in position.layout().houses_of(cell) {
            lone ^= 1 << house.index();
            if lone >> house.index() & 1 == 0 {
                open -= house.cells();
            }
        }
        if lone == 0 {
            return visit(self);
        }
        let house = position.layout().house_at(lone.trailing_zeros() as usize);
        for next in open & house.cells() {
            if *budget > 0 && self.cells.len() < LONGEST_LOOP {
                *budget -= 1;
                self.walk(position, next, open, lone, budget, visit);
            }
        }
    }

    /// Offers what follows from some roof cell having to take another digit: types 1 to 5.
    fn offer(self, search: &mut Search, score: Score) {
        let (position, layout) = (search.position, search.position.layout());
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
        for house in layout.houses_around(self.roof) {
            for digit in self.digits.iter().filter(|&digit| self.confines(position, house, digit)) {
                let removals = position.among(self.roof, self.other(digit));
                offer(score, 3, removals, Way::Confined { house, digit });
            }
            let others = layout.members(house).iter().enumerate().fold(0, |all, (slot, &cell)| {
                let is_free = !position.options(cell).is_empty() && !self.roof.contains(cell);
                all | Slots::from(is_free) << slot
            });
            for chosen in slots::subsets(others) {
                let (partners, size) = (layout.cells(house, chosen), slots::count(chosen));
                let digits = extras | position.options_of(partners);
                if digits.len() == size + 1 {
                    let removals = position.among(layout.seen_by_all(partners | self.roof), digits);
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
            let [a, b] = [a, b].map(|cell| position.layout().usual_houses(cell));
            for sides in [0, 1].map(|kind| [a[kind], b[kind]]) {
                if sides.iter().all(|&side| self.confines(position, side, digit)) {
                    let removals = position.among(self.roof, DigitSet::only(digit));
                    let way = Way::Diagonal { digit, sides };
                    search.remove(score.effort(4), removals, || Escape { ring: self, way });
                }
            }
        }
    }
}

pub const UNIQUE_RECTANGLE: Guide = Guide {
    rule: "A proper puzzle has one solution. Take four empty cells at the corners of a rectangle \
        that lies in just two boxes. If they ended up holding only two digits, say 1 and 2, you \
        could swap those and have a second solution, so some corner must be another digit. If \
        three corners can only be 1 or 2, strike both from the fourth. If the corners have just \
        one other candidate between them, strike it from the cells that see every corner that has \
        it. More generally, strike any candidate that would leave the four corners with only 1s \
        and 2s.",
    how_to_spot: "Look for a naked pair in a line, and for the same two notes in two cells \
        straight across from it. Check that the four cells lie in two boxes, not four. Then ask \
        what keeps them from being just those two digits: a spare note that must be used, alone or \
        as part of a naked pair or triple, or a digit that has no place in a house but the \
        corners.",
    example: "2946537187634815..815927643937148256482569371651372984376.1......9.3..67..8796.3.",
};

pub const UNIQUE_LOOP: Guide = Guide {
    rule: "This is a unique rectangle with more corners. Take six or more empty cells, placed so \
        that every row, column and box has either two of them or none. If they all ended up as the \
        same two digits, swapping those would give a second solution. So one of the cells must be \
        another digit, and you strike notes just as in a rectangle.",
    how_to_spot: "When one pair of notes turns up all over the grid, walk from one such cell to \
        the next along rows, columns and boxes, allowing a cell or two with spare notes. If you \
        get back to the start with two cells in each house that you touched, look at the spare \
        notes.",
    example: "....426....3..6.......51..92.5..894.3..9..2.7.1.2...6...........21...3.45.....792",
};

pub const HIDDEN_RECTANGLE: Guide = Guide {
    rule: "Take a rectangle of empty cells in two boxes, with one corner that can only be 1 or 2, \
        say. Suppose that in both the row and the column of the opposite corner, 1 fits only in \
        the rectangle. If that opposite corner were 2, its two neighbours would both be 1 and the \
        first corner 2, and the four could swap for a second solution. So strike 2 from the \
        opposite corner.",
    how_to_spot: "Start from a cell with two notes, and find a rectangle in two boxes whose \
        corners have them too, however many others they have. Go to the opposite corner, and look \
        for a strong link on the same digit along both of its sides.",
    example: "....3.8144...8..5....45..7.7423195861..267349693845127514623798867194235329578461",
};

/// Empty cells of which every house holds two or none, and two digits that would swap in them.
#[derive(Clone, Copy, Debug)]
struct Ring {
    cells: CellSet,
    digits: DigitSet,
    /// The cells that have other candidates too.
    roof: CellSet,
}

impl Ring {
    /// The candidates other than the two digits.
    fn extras(&self, position: &Position) -> DigitSet {
        position.options_of(self.roof) - self.digits
    }

    fn other(&self, digit: Digit) -> DigitSet {
        self.digits - DigitSet::only(digit)
    }

    /// Whether the house must have the digit in one of the ring's cells.
    fn confines(&self, position: &Position, house: House, digit: Digit) -> bool {
        let places = position.places_in(house, digit);
        !places.is_empty() && places.is_subset(self.cells)
    }
}
