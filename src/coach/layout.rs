//! The rules, as the tables that the searches look things up in.

use std::fmt;
use std::sync::Arc;

use super::slots::{self, Slots};
use super::sums::Sum;
use crate::board::{Cell, CellSet, House, Leftovers, Rules, Shape};

/// One of a cell's houses, and the cell's slot in it.
#[derive(Clone, Copy)]
pub(super) struct Home {
    index: u8,
    pub slot: Slots,
}

impl Home {
    /// That of its house.
    #[inline]
    pub fn index(self) -> usize {
        self.index.into()
    }
}

/// Another house that has two or more of a house's cells, and their slots in the first.
pub(super) struct Crossing {
    pub house: House,
    pub slots: Slots,
}

/// A bit for each of the first 128 [`sums`](Layout::sums).
pub(super) type Sums = u128;

pub(super) struct Layout {
    rules: Rules,
    houses: Vec<House>,
    by_index: [House; House::MOST],
    peers: [CellSet; 81],
    homes: [Vec<Home>; 81],
    members: [[Cell; 9]; House::MOST],
    crossings: [Vec<Crossing>; House::MOST],
    hidden_houses: Vec<House>,
    leftovers: Vec<Leftovers>,
    sums: Vec<Sum>,
    sums_with: [Sums; 81],
    is_plain: bool,
}

impl Layout {
    pub fn of(rules: &Rules) -> Arc<Layout> {
        thread_local! {
            // One for each thread, so that they do not fight over its count.
            static CLASSIC: Arc<Layout> = Arc::new(Layout::new(&Rules::CLASSIC));
        }
        if rules.is_classic() { CLASSIC.with(Arc::clone) } else { Arc::new(Layout::new(rules)) }
    }

    fn new(rules: &Rules) -> Layout {
        let mut layout = Layout {
            rules: rules.clone(),
            houses: rules.houses().to_vec(),
            by_index: [rules.houses()[0]; House::MOST],
            peers: Cell::ALL.map(|cell| rules.peers(cell)),
            homes: [const { Vec::new() }; 81],
            // The spare slots of a smaller house get a cell that is off its board.
            members: [[Cell::LAST; 9]; House::MOST],
            crossings: [const { Vec::new() }; House::MOST],
            hidden_houses: rules.hidden_houses(),
            leftovers: rules.leftovers(),
            sums: Sum::all_of(rules),
            sums_with: [0; 81],
            is_plain: rules.is_plain(),
        };
        for &house in rules.houses() {
            layout.add(house);
        }
        for (bit, sum) in (0..Sums::BITS).zip(&layout.sums) {
            for cell in sum.cells() {
                layout.sums_with[cell.index()] |= 1 << bit;
            }
        }
        layout
    }

    fn add(&mut self, house: House) {
        let index = house.index();
        self.by_index[index] = house;
        for (slot, cell) in house.cells().iter().enumerate() {
            self.members[index][slot] = cell;
            self.homes[cell.index()].push(Home { index: index as u8, slot: 1 << slot });
        }
        for &other in &self.houses {
            let shared = house.cells() & other.cells();
            if other != house && shared.len() > 1 {
                let members = house.cells().iter().enumerate();
                let slots = members.map(|(slot, it)| Slots::from(shared.contains(it)) << slot);
                self.crossings[index].push(Crossing { house: other, slots: slots.sum() });
            }
        }
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether there are only rows, columns and boxes, of whatever size.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// The rows, the columns, the boxes or regions, and then any others that are drawn.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The rows, the columns and any diagonals.
    pub fn lines(&self) -> impl Iterator<Item = House> {
        self.houses.iter().copied().filter(|&house| is_line(house))
    }

    /// The boxes or regions, and any windows.
    pub fn areas(&self) -> impl Iterator<Item = House> {
        self.houses.iter().copied().filter(|&house| !is_line(house))
    }

    /// The house of the rules that has this [`House::index`].
    #[inline]
    pub fn house_at(&self, index: usize) -> House {
        self.by_index[index]
    }

    #[inline]
    pub fn homes(&self, cell: Cell) -> &[Home] {
        &self.homes[cell.index()]
    }

    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> {
        self.homes(cell).iter().map(|home| self.house_at(home.index()))
    }

    /// The row, the column, and the box or region of a cell of the board.
    #[inline]
    pub fn usual_houses(&self, cell: Cell) -> [House; 3] {
        std::array::from_fn(|kind| self.house_at(self.homes(cell)[kind].index()))
    }

    /// The houses that hold all of `cells`, rows and columns first.
    pub fn houses_around(&self, cells: CellSet) -> impl Iterator<Item = House> {
        let houses = cells.first().into_iter().flat_map(|cell| self.houses_of(cell));
        houses.filter(move |house| cells.is_subset(house.cells()))
    }

    #[inline]
    pub fn crossings(&self, house: House) -> &[Crossing] {
        &self.crossings[house.index()]
    }

    #[inline]
    pub fn members(&self, house: House) -> &[Cell; 9] {
        &self.members[house.index()]
    }

    /// The cell in the lowest of `slots`, which must not be empty.
    #[inline]
    pub fn first_cell(&self, house: House, slots: Slots) -> Cell {
        self.members(house)[slots.trailing_zeros() as usize]
    }

    #[inline]
    pub fn cells(&self, house: House, slots: Slots) -> CellSet {
        let members = self.members(house);
        slots::each(slots).map(|slot| members[slot]).collect()
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that are peers of every one of `cells`.
    #[inline]
    pub fn seen_by_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |seen, cell| seen & self.peers(cell))
    }

    pub fn hidden_houses(&self) -> &[House] {
        &self.hidden_houses
    }

    pub fn leftovers(&self) -> &[Leftovers] {
        &self.leftovers
    }

    /// Those of the cages, and then those of the 45 rule, the shortest first.
    #[inline]
    pub fn sums(&self) -> &[Sum] {
        &self.sums
    }

    #[inline]
    pub fn sums_with(&self, cell: Cell) -> Sums {
        self.sums_with[cell.index()]
    }
}

#[inline]
pub(super) fn is_line(house: House) -> bool {
    matches!(house.shape(), Shape::Row | Shape::Column | Shape::Diagonal)
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.rules, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::testing::other_rules;

    #[test]
    fn slots_and_cells_agree() {
        for rules in other_rules().into_iter().chain([Rules::CLASSIC]) {
            let layout = Layout::of(&rules);
            for cell in rules.cells() {
                assert!(layout.houses_of(cell).eq(rules.houses_of(cell)));
                for home in layout.homes(cell) {
                    assert_eq!(layout.first_cell(layout.house_at(home.index()), home.slot), cell);
                }
            }
            for &house in rules.houses() {
                for crossing in layout.crossings(house) {
                    let shared = house.cells() & crossing.house.cells();
                    assert_eq!(layout.cells(house, crossing.slots), shared);
                }
            }
        }
    }
}
