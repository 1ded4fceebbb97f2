//! The rules as a list of constraints, with the most telling of those that follow from them.

use super::cages::Cage;
use super::sums::Sum;
use crate::board::{Balance, Cell, CellSet, Rules};

/// Longer ones slow the search more than they narrow it.
const MOST_IN_LEFTOVERS: usize = 5;
const MOST_IN_A_SUM: usize = 6;

/// A set of constraints has a bit for each.
pub type Constraints = u128;

/// Some cells, as a set and as a list, since each is the quicker for something.
pub struct Group {
    pub set: CellSet,
    pub cells: Vec<Cell>,
}

impl From<CellSet> for Group {
    fn from(set: CellSet) -> Group {
        Group { set, cells: set.iter().collect() }
    }
}

/// What holds, besides that peers differ.
pub enum Constraint {
    House(Group),
    Cage(Cage),
    /// Two sets of cells that hold the same digits.
    Leftovers(Group, Group),
    Sum(Sum),
}

pub struct Network {
    rules: Rules,
    has_cages: bool,
    peers: [CellSet; 81],
    /// Each with its cells, in the order in which they are tried: the most telling first.
    constraints: Vec<(CellSet, Constraint)>,
    /// The constraints that each cell is in.
    watchers: [Constraints; 81],
}

impl Network {
    pub fn of(rules: &Rules) -> Network {
        let mut network = Network {
            rules: rules.clone(),
            has_cages: rules.has_cages(),
            peers: Cell::ALL.map(|cell| rules.peers(cell)),
            constraints: Vec::new(),
            watchers: [0; 81],
        };
        for cage in rules.cages() {
            if let Some(sum) = cage.sum() {
                network.add(cage.cells(), Constraint::Cage(Cage::new(cage.cells(), sum)));
            }
        }
        for house in rules.houses().iter().chain(&rules.hidden_houses()) {
            for cell in house.cells() {
                network.peers[cell.index()] |= house.cells() - CellSet::only(cell);
            }
            network.add(house.cells(), Constraint::House(house.cells().into()));
        }
        network.add_balances();
        for it in rules.leftovers().iter().filter(|it| it.of_the_lines.len() <= MOST_IN_LEFTOVERS) {
            let sides = Constraint::Leftovers(it.of_the_lines.into(), it.of_the_regions.into());
            network.add(it.of_the_lines | it.of_the_regions, sides);
        }
        network
    }

    fn add_balances(&mut self) {
        let rules = self.rules.clone();
        let mut added: Vec<&Balance> = Vec::new();
        for balance in rules.balances() {
            let (cells, sum) = (balance.cells(), balance.sum());
            // A sum that is two shorter ones together says less than they do.
            if added.iter().any(|shorter| is_part_of(shorter, balance)) {
                continue;
            }
            let constraint = match sum.filter(|_| rules.are_all_peers(cells)) {
                Some(sum) => Constraint::Cage(Cage::new(cells, sum)),
                None if cells.len() <= MOST_IN_A_SUM => Constraint::Sum(balance.into()),
                None => continue,
            };
            self.add(cells, constraint);
            added.push(balance);
        }
    }

    /// The 81 cages and 38 houses that there can be always have room. What follows from them may not.
    fn add(&mut self, cells: CellSet, constraint: Constraint) {
        let Some(bit) = Constraints::checked_shl(1, self.constraints.len() as u32) else { return };
        for cell in cells {
            self.watchers[cell.index()] |= bit;
        }
        self.constraints.push((cells, constraint));
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    pub(super) fn has_cages(&self) -> bool {
        self.has_cages
    }

    pub(super) fn everything(&self) -> Constraints {
        Constraints::MAX >> (Constraints::BITS as usize - self.constraints.len())
    }

    #[inline]
    pub(super) fn first_of(&self, constraints: Constraints) -> Option<&(CellSet, Constraint)> {
        self.constraints.get(constraints.trailing_zeros() as usize)
    }

    pub(super) fn cells_of_each(&self) -> impl Iterator<Item = CellSet> {
        self.constraints.iter().map(|(cells, _)| *cells)
    }

    #[inline]
    pub(super) fn watchers(&self, cell: Cell) -> Constraints {
        self.watchers[cell.index()]
    }

    #[inline]
    pub(super) fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that are peers of all of these.
    #[inline]
    pub(super) fn seen_by_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |seen, cell| seen & self.peers(cell))
    }
}

fn is_part_of(part: &Balance, whole: &Balance) -> bool {
    let lies_in = |innies, outies| part.innies.is_subset(innies) && part.outies.is_subset(outies);
    part.cells() != whole.cells()
        && (lies_in(whole.innies, whole.outies) || lies_in(whole.outies, whole.innies))
}
