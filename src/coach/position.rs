//! A grid with its candidates, indexed by cell, by digit and by house.

use super::candidates::{CandidateSet, seen_by_all};
use super::slots::{self, Slots};
use crate::board::{Board, Candidate, Cell, CellSet, Digit, DigitSet, Grid, House};

/// Three views of the same candidates, kept in step so that no search has to transpose them.
#[derive(Clone, Debug)]
pub(super) struct Position {
    grid: Grid,
    options: [DigitSet; 81],
    places: CandidateSet,
    slots: [[Slots; 9]; 27],
    /// The digits that each house already holds.
    held: [DigitSet; 27],
    has_conflict: bool,
}

impl Position {
    /// The grid with every legal candidate.
    pub fn new(grid: &Grid) -> Position {
        let mut position = Position {
            grid: *grid,
            options: [DigitSet::EMPTY; 81],
            places: CandidateSet::EMPTY,
            slots: [[0; 9]; 27],
            held: [DigitSet::EMPTY; 27],
            has_conflict: false,
        };
        let filled = grid.filled();
        for (cell, digit) in filled.iter().filter_map(|cell| Some((cell, grid.get(cell)?))) {
            for (house, _) in slots::homes(cell) {
                position.has_conflict |= position.held[house.index()].contains(digit);
                position.held[house.index()].insert(digit);
            }
        }
        for cell in !filled {
            let legal = position.legal(cell);
            position.options[cell.index()] = legal;
            for digit in legal {
                position.places[digit].insert(cell);
                for (house, slot) in slots::homes(cell) {
                    position.slots[house.index()][digit.index()] |= slot;
                }
            }
        }
        position
    }

    /// The board's digits, with its notes as the candidates if every empty cell has some.
    pub fn of_board(board: &Board) -> Position {
        let mut position = Position::new(board.digits());
        if board.has_full_notes() {
            for cell in Cell::ALL {
                for digit in position.options(cell) - board.note_set(cell) {
                    position.remove(Candidate { cell, digit });
                }
            }
        }
        position
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The candidates of a cell.
    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.options[cell.index()]
    }

    /// The candidates of some cells together.
    #[inline]
    pub fn options_of(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.options(cell))
    }

    /// The candidates of each cell of a house.
    #[inline]
    pub fn options_in(&self, house: House) -> [Slots; 9] {
        slots::members(house).map(|cell| self.options(cell).bits())
    }

    /// The digits that none of a cell's houses holds, whether or not they are still candidates.
    #[inline]
    pub fn legal(&self, cell: Cell) -> DigitSet {
        let [row, column, block] = slots::homes(cell).map(|(house, _)| self.held(house));
        !(row | column | block)
    }

    #[inline]
    pub fn held(&self, house: House) -> DigitSet {
        self.held[house.index()]
    }

    /// The cells in which a digit is a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit]
    }

    #[inline]
    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places[digit] & house.cells()
    }

    /// Where in a house each digit is a candidate.
    #[inline]
    pub fn slots_in(&self, house: House) -> &[Slots; 9] {
        &self.slots[house.index()]
    }

    #[inline]
    pub fn slots(&self, house: House, digit: Digit) -> Slots {
        self.slots_in(house)[digit.index()]
    }

    #[inline]
    pub fn candidates(&self) -> &CandidateSet {
        &self.places
    }

    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.options(candidate.cell).contains(candidate.digit)
    }

    /// The candidates for these digits in these cells.
    #[inline]
    pub fn among(&self, cells: CellSet, digits: DigitSet) -> CandidateSet {
        let mut found = CandidateSet::EMPTY;
        for digit in digits {
            found[digit] = self.places[digit] & cells;
        }
        found
    }

    /// The candidates that are false if any one of `cells` is `digit`.
    #[inline]
    pub fn seeing(&self, digit: Digit, cells: CellSet) -> CandidateSet {
        CandidateSet::of(digit, self.places[digit] & seen_by_all(cells))
    }

    /// The cells with exactly one candidate, and those with exactly two.
    #[inline]
    pub fn singles_and_pairs(&self) -> (CellSet, CellSet) {
        let [mut one, mut two, mut three] = [CellSet::EMPTY; 3];
        for digit in Digit::ALL {
            three |= two & self.places[digit];
            two |= one & self.places[digit];
            one |= self.places[digit];
        }
        (one - two, two - three)
    }

    /// The cells with exactly two candidates.
    #[inline]
    pub fn pairs(&self) -> CellSet {
        self.singles_and_pairs().1
    }

    /// Whether there is a conflict, a cell with no candidate, or a digit with no place in a house.
    pub fn is_broken(&self) -> bool {
        self.has_conflict
            || !self.cells_without_options().is_empty()
            || self.digit_without_place().is_some()
    }

    pub fn cells_without_options(&self) -> CellSet {
        !self.grid.filled() - self.places.cells()
    }

    /// The first house that neither holds some digit nor has a place for it.
    pub fn digit_without_place(&self) -> Option<(House, Digit)> {
        House::ALL.into_iter().find_map(|house| {
            let digit = (!self.held(house)).iter().find(|&digit| self.slots(house, digit) == 0)?;
            Some((house, digit))
        })
    }

    /// Whether taking these candidates away leaves a single behind one of them.
    pub fn uncovers_single(&self, removals: &CandidateSet) -> bool {
        removals.iter().any(|Candidate { cell, digit }| {
            let left = self.places[digit] - removals[digit];
            slots::count(self.options(cell).bits()) == 2
                || slots::homes(cell).iter().any(|home| (left & home.0.cells()).single().is_some())
        })
    }

    #[inline]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.options[cell.index()].remove(digit);
        self.places[digit].remove(cell);
        for (house, slot) in slots::homes(cell) {
            self.slots[house.index()][digit.index()] &= !slot;
        }
    }

    /// Fills the cell, if the digit is still a candidate there.
    #[inline]
    pub fn place(&mut self, candidate: Candidate) {
        if !self.has(candidate) {
            return;
        }
        let Candidate { cell, digit } = candidate;
        self.grid.set(cell, Some(digit));
        for digit in self.options(cell) {
            self.remove(Candidate { cell, digit });
        }
        for cell in self.places[digit] & cell.peers() {
            self.remove(Candidate { cell, digit });
        }
        for (house, _) in slots::homes(cell) {
            self.held[house.index()].insert(digit);
        }
    }
}
