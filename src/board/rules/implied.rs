//! What follows from the rules alone, before any digit is known. The solver and the coach share it.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Cage, Rules};
use crate::board::{CellSet, House, Shape};

/// More cells than this in a sum or on one side of leftovers tell too little.
const MOST_CELLS: usize = 8;

/// The law of leftovers: as many lines as regions hold the same digits, so what is left of each,
/// where they do not overlap, does too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftovers {
    pub lines: Vec<House>,
    pub regions: Vec<House>,
    pub of_the_lines: CellSet,
    pub of_the_regions: CellSet,
}

/// The 45 rule: some houses, which do not overlap, less some cages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Balance {
    pub houses: Vec<House>,
    pub cages: Vec<Cage>,
    /// In the houses, but in none of the cages.
    pub innies: CellSet,
    /// In the cages, but in none of the houses.
    pub outies: CellSet,
    /// The sum of the innies less that of the outies.
    pub difference: isize,
}

impl Balance {
    pub fn cells(&self) -> CellSet {
        self.innies | self.outies
    }

    /// What its cells add up to, if they are all innies or all outies.
    pub fn sum(&self) -> Option<usize> {
        match (self.innies.is_empty(), self.outies.is_empty()) {
            (false, true) => usize::try_from(self.difference).ok(),
            (true, false) => usize::try_from(-self.difference).ok(),
            _ => None,
        }
    }
}

impl Rules {
    /// Houses that are not drawn, but hold every digit once all the same.
    pub(crate) fn hidden_houses(&self) -> Vec<House> {
        self.extras().iter().flat_map(|extra| extra.hidden_houses()).collect()
    }

    /// Those with the fewest cells first, and of those, the fewest lines.
    pub(crate) fn leftovers(&self) -> Vec<Leftovers> {
        if !self.has_regions() {
            return Vec::new();
        }
        let of_lines = |lines: Vec<House>| {
            let area = cells_of(&lines);
            let mut by_overlap = self.blocks().to_vec();
            by_overlap.sort_by_key(|region| Reverse((region.cells() & area).len()));
            let mut regions = self.blocks().to_vec();
            regions.retain(|region| by_overlap[..lines.len()].contains(region));
            let covered = cells_of(&regions);
            Leftovers {
                lines,
                regions,
                of_the_lines: area - covered,
                of_the_regions: covered - area,
            }
        };
        let mut all = Vec::from_iter(self.runs_of_lines().into_iter().map(of_lines));
        all.retain(|it| (1..=MOST_CELLS).contains(&it.of_the_lines.len()));
        all.sort_by_key(|it| (it.of_the_lines.len(), it.lines.len()));
        let mut seen = HashSet::new();
        all.retain(|it| seen.insert(it.of_the_lines | it.of_the_regions));
        all
    }

    /// Those with the fewest cells first, and of those, the fewest houses. One without a cell is
    /// there only if it does not balance, which shows that a sum is wrong.
    pub(crate) fn balances(&self) -> &[Balance] {
        self.tables().balances.get_or_init(|| {
            if !self.has_cages() {
                return Vec::new();
            }
            let singly = self.houses()[3 * self.side()..].iter().map(|&house| vec![house]);
            let areas =
                self.runs_of_lines().into_iter().chain(self.patches_of_blocks()).chain(singly);
            let mut all = Vec::from_iter(areas.flat_map(|houses| self.balances_of(&houses)));
            all.sort_by_key(|it| (it.cells().len(), it.houses.len()));
            let mut seen = HashSet::new();
            all.retain(|it| {
                let as_seen_from_outside = (it.outies, it.innies, -it.difference);
                !seen.contains(&as_seen_from_outside)
                    && seen.insert((it.innies, it.outies, it.difference))
            });
            all
        })
    }

    /// With the cages that are wholly inside, those that are mostly so, and all that reach in.
    fn balances_of(&self, houses: &[House]) -> Vec<Balance> {
        let area = cells_of(houses);
        let choices: [fn(usize, usize) -> bool; 3] =
            [|_, outside| outside == 0, |inside, outside| inside > outside, |inside, _| inside > 0];
        let mut balances = Vec::new();
        for is_counted in choices {
            let cages = self.cages().iter().copied().filter(|cage| {
                let inside = (cage.cells() & area).len();
                cage.sum().is_some() && is_counted(inside, cage.cells().len() - inside)
            });
            let caged = cages.clone().fold(CellSet::EMPTY, |cells, cage| cells | cage.cells());
            let (innies, outies) = (area - caged, caged - area);
            let sums: usize = cages.clone().filter_map(Cage::sum).sum();
            let difference = (houses.len() * self.size().total()) as isize - sums as isize;
            let count = (innies | outies).len();
            if sums > 0 && count <= MOST_CELLS && (count > 0 || difference != 0) {
                let (houses, cages) = (houses.to_vec(), cages.collect());
                balances.push(Balance { houses, cages, innies, outies, difference });
            }
        }
        balances
    }

    /// Every run of adjacent rows, and of adjacent columns.
    fn runs_of_lines(&self) -> Vec<Vec<House>> {
        let mut runs = Vec::new();
        for shape in [Shape::Row, Shape::Column] {
            let lines = Vec::from_iter(self.houses_shaped(shape));
            for length in 1..=lines.len() {
                runs.extend(lines.windows(length).map(<[House]>::to_vec));
            }
        }
        runs
    }

    /// Every set of boxes or regions that is in one piece.
    fn patches_of_blocks(&self) -> impl Iterator<Item = Vec<House>> {
        let patch = |chosen: usize| {
            let blocks = self.blocks().iter().filter(|block| chosen >> block.position() & 1 == 1);
            Vec::from_iter(blocks.copied())
        };
        (1..1 << self.side()).map(patch).filter(|it| it.len() == 1 || cells_of(it).is_connected())
    }
}

fn cells_of(houses: &[House]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}
