//! A grid with its candidates, indexed by cell, by digit and by house.

use std::sync::Arc;

use super::candidates::CandidateSet;
use super::layout::{Home, Layout};
use super::slots::{self, Slots};
use super::sums::Source;
use crate::board::{Board, Cage, Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Rules};

/// Three views of the same candidates, kept in step so that no search has to transpose them.
#[derive(Clone, Debug)]
pub(super) struct Position {
    layout: Arc<Layout>,
    grid: Grid,
    options: [DigitSet; 81],
    places: CandidateSet,
    slots: [[Slots; 9]; House::MOST],
    /// The digits that each house does not hold yet.
    missing: [DigitSet; House::MOST],
    has_conflict: bool,
}

impl Position {
    /// The grid with every legal candidate.
    pub fn new(rules: &Rules, grid: &Grid) -> Position {
        let mut position = Position {
            layout: Layout::of(rules),
            grid: *grid,
            options: [DigitSet::EMPTY; 81],
            places: CandidateSet::EMPTY,
            slots: [[0; 9]; House::MOST],
            missing: [rules.digits(); House::MOST],
            has_conflict: !rules.is_valid(grid),
        };
        let (layout, blanks) = (&position.layout, rules.blanks(grid));
        for digit in rules.digits() {
            position.places[digit] = blanks;
        }
        for (cell, digit) in grid.filled().iter().filter_map(|cell| Some((cell, grid.get(cell)?))) {
            position.places[digit] -= layout.peers(cell);
            for home in layout.homes(cell) {
                position.missing[home.index()].remove(digit);
            }
        }
        for digit in rules.digits() {
            for cell in position.places[digit] {
                position.options[cell.index()].insert(digit);
                for home in layout.homes(cell) {
                    position.slots[home.index()][digit.index()] |= home.slot;
                }
            }
        }
        position
    }

    /// The board's digits, with its notes as the candidates if every empty cell has some.
    pub fn of_board(board: &Board) -> Position {
        let mut position = Position::new(board.rules(), board.digits());
        if board.has_full_notes() {
            for cell in Cell::ALL {
                for digit in position.options(cell) - board.note_set(cell) {
                    position.remove(Candidate { cell, digit });
                }
            }
        }
        position
    }

    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        self.layout.rules()
    }

    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.rules().is_full(&self.grid)
    }

    pub fn blanks(&self) -> CellSet {
        self.rules().blanks(&self.grid)
    }

    /// The digits of those of the cells that are filled.
    pub fn placed_in(&self, cells: CellSet) -> CandidateSet {
        cells
            .iter()
            .filter_map(|cell| Some(Candidate { cell, digit: self.grid.get(cell)? }))
            .collect()
    }

    /// All that the cells show: their digits, or else their candidates.
    pub fn shown_in(&self, cells: CellSet) -> CandidateSet {
        self.placed_in(cells) | self.among(cells, DigitSet::ALL)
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
        self.layout.members(house).map(|cell| self.options(cell).bits())
    }

    /// The digits that none of a cell's houses holds, whether or not they are still candidates.
    #[inline]
    pub fn legal(&self, cell: Cell) -> DigitSet {
        let homes = self.layout.homes(cell).iter();
        homes.fold(DigitSet::ALL, |legal, home| legal & self.missing[home.index()])
    }

    #[inline]
    pub fn missing(&self, house: House) -> DigitSet {
        self.missing[house.index()]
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
    pub fn slots_at(&self, home: Home, digit: Digit) -> Slots {
        self.slots[home.index()][digit.index()]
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
        CandidateSet::of(digit, self.places[digit] & self.layout.seen_by_all(cells))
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

    /// Whether there is a conflict, a cell with no candidate, a digit with no place in a house, or
    /// a cage with no way to its sum.
    pub fn is_broken(&self) -> bool {
        self.has_conflict
            || !self.cells_without_options().is_empty()
            || self.digit_without_place().is_some()
            || self.cage_without_way().is_some()
    }

    pub fn cage_without_way(&self) -> Option<Cage> {
        self.layout.sums().iter().find_map(|sum| match sum.source {
            Source::Cage(cage) if sum.rest(&self.grid).ways(self).all.is_empty() => Some(cage),
            _ => None,
        })
    }

    pub fn cells_without_options(&self) -> CellSet {
        self.blanks() - self.places.cells()
    }

    /// The first house that neither holds some digit nor has a place for it.
    pub fn digit_without_place(&self) -> Option<(House, Digit)> {
        self.layout.houses().iter().find_map(|&house| {
            let digit = self.missing(house).iter().find(|&digit| self.slots(house, digit) == 0)?;
            Some((house, digit))
        })
    }

    /// Whether taking these candidates away leaves a single behind one of them.
    pub fn uncovers_single(&self, removals: &CandidateSet) -> bool {
        removals.iter().any(|Candidate { cell, digit }| {
            let left = self.places[digit] - removals[digit];
            slots::count(self.options(cell).bits()) == 2
                || self
                    .layout
                    .houses_of(cell)
                    .any(|house| (left & house.cells()).single().is_some())
        })
    }

    #[inline]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.options[cell.index()].remove(digit);
        self.places[digit].remove(cell);
        for home in self.layout.homes(cell) {
            self.slots[home.index()][digit.index()] &= !home.slot;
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
        for cell in self.places[digit] & self.layout.peers(cell) {
            self.remove(Candidate { cell, digit });
        }
        for home in self.layout.homes(cell) {
            self.missing[home.index()].remove(digit);
        }
    }
}
