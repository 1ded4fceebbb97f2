//! Where a grid breaks its rules.

use std::fmt;

use super::extra::Leap;
use super::{Cage, Rules};
use crate::board::{Cell, CellSet, Digit, Grid, House, words};

/// A conflict with any of the rules. It is displayed as a sentence, without its full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyConflict {
    cells: CellSet,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    InHouse(Digit, House),
    Apart(Digit, &'static Leap),
    InCage(Digit, Cage),
    /// The digits so far exceed the sum, or all of them fall short of it.
    Sum {
        cage: Cage,
        total: usize,
    },
}

impl AnyConflict {
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The fewest of its cells among which one digit must be wrong.
    pub fn suspects(&self) -> CellSet {
        match self.cause {
            Cause::Sum { .. } => self.cells,
            _ => self.cells.iter().take(2).collect(),
        }
    }

    /// The digit that is repeated, unless the conflict is with a sum.
    pub fn digit(&self) -> Option<Digit> {
        match self.cause {
            Cause::InHouse(digit, _) | Cause::Apart(digit, _) | Cause::InCage(digit, _) => {
                Some(digit)
            }
            Cause::Sum { .. } => None,
        }
    }

    pub fn house(&self) -> Option<House> {
        if let Cause::InHouse(_, house) = self.cause { Some(house) } else { None }
    }

    pub fn cage(&self) -> Option<Cage> {
        match self.cause {
            Cause::InCage(_, cage) | Cause::Sum { cage, .. } => Some(cage),
            Cause::InHouse(..) | Cause::Apart(..) => None,
        }
    }

    /// What is wrong, without the cells: "two 5s a knight's move apart".
    pub fn summary(&self) -> String {
        let count = words::number(self.cells.len());
        match self.cause {
            Cause::InHouse(digit, house) => format!("{count} {digit}s {}", house.as_a_place()),
            Cause::Apart(digit, leap) => format!("{count} {digit}s {} apart", leap.name),
            Cause::InCage(digit, cage) => format!("{count} {digit}s in {cage}"),
            Cause::Sum { cage, total } if Some(total) < cage.sum() => {
                format!("a sum of only {total} in {cage}")
            }
            Cause::Sum { cage, total } => format!("a sum of {total} in {cage}"),
        }
    }
}

impl fmt::Display for AnyConflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", words::capitalised(&self.summary()), words::commas(self.cells))
    }
}

impl Rules {
    /// Whether the grid breaks none of these rules as it stands. It may still have no solution.
    #[inline]
    pub fn is_valid(&self, grid: &Grid) -> bool {
        if self.is_classic() { grid.is_valid() } else { self.is_valid_by_the_tables(grid) }
    }

    fn is_valid_by_the_tables(&self, grid: &Grid) -> bool {
        let is_apart = |digit: Digit| {
            let holders = grid.cells_with(digit);
            holders.iter().all(|cell| (self.peers(cell) & holders).is_empty())
        };
        self.size().holds(grid)
            && self.digits().iter().all(is_apart)
            && self.cages().iter().all(|&cage| broken_sum(cage, grid).is_none())
    }

    /// Every cell that is part of a conflict, in reading order.
    pub fn cells_in_conflict(&self, grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
        self.conflicting_cells(grid).iter()
    }

    pub(crate) fn conflicting_cells(&self, grid: &Grid) -> CellSet {
        self.conflicts(grid).iter().fold(CellSet::EMPTY, |cells, conflict| cells | conflict.cells)
    }

    /// Those in houses, then those with chess rules, then those in cages.
    pub(crate) fn conflicts(&self, grid: &Grid) -> Vec<AnyConflict> {
        if self.is_valid(grid) {
            return Vec::new();
        }
        let holders = Digit::ALL.map(|digit| (digit, grid.cells_with(digit)));
        let mut conflicts = Vec::new();
        let mut add_repeats = |group: CellSet, cause: &dyn Fn(Digit) -> Cause| {
            for (digit, cells) in holders {
                if (cells & group).len() > 1 {
                    conflicts.push(AnyConflict { cells: cells & group, cause: cause(digit) });
                }
            }
        };
        for &house in self.houses() {
            add_repeats(house.cells(), &|digit| Cause::InHouse(digit, house));
        }
        for leap in self.extras().iter().filter_map(|extra| extra.leap()) {
            for cell in grid.filled() {
                for other in leap.cells_from(cell, self.size()).iter().filter(|&it| it > cell) {
                    let pair = CellSet::only(cell) | CellSet::only(other);
                    if !self.share_a_house(pair) {
                        add_repeats(pair, &|digit| Cause::Apart(digit, leap));
                    }
                }
            }
        }
        for &cage in self.cages() {
            if !self.share_a_house(cage.cells()) {
                add_repeats(cage.cells(), &|digit| Cause::InCage(digit, cage));
            }
        }
        conflicts.extend(self.cages().iter().filter_map(|&cage| broken_sum(cage, grid)));
        conflicts
    }

    /// Then that house's conflict says it all.
    fn share_a_house(&self, cells: CellSet) -> bool {
        self.houses().iter().any(|house| cells.is_subset(house.cells()))
    }
}

fn broken_sum(cage: Cage, grid: &Grid) -> Option<AnyConflict> {
    let (sum, total) = (cage.sum()?, cage.total_in(grid));
    let cells: CellSet = cage.cells().iter().filter(|&cell| grid.get(cell).is_some()).collect();
    let is_broken = total > sum || (cells == cage.cells() && total < sum);
    is_broken.then_some(AnyConflict { cells, cause: Cause::Sum { cage, total } })
}
