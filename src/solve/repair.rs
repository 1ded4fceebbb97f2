//! A repair: the cells to change to put a board right.

use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, House, words};

/// Fewer cells than this are quicker to list than to describe.
const FEWEST_IN_A_PATTERN: usize = 4;

/// One cell that is not what it should be. `None` is a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change {
    pub cell: Cell,
    pub is: Option<Digit>,
    pub should_be: Option<Digit>,
}

/// Changes to different cells, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Repair(Vec<Change>);

impl Repair {
    pub const NONE: Repair = Repair(Vec::new());

    /// What turns `grid` into `mended`.
    pub fn between(grid: &Grid, mended: &Grid) -> Repair {
        Repair::within(grid, mended, CellSet::ALL)
    }

    /// The digits of `grid` that differ from the solution. Blanks are not mistakes.
    pub fn of_mistakes(grid: &Grid, solution: &Grid) -> Repair {
        Repair::within(grid, solution, grid.filled())
    }

    fn within(grid: &Grid, mended: &Grid, cells: CellSet) -> Repair {
        let changed = grid.differences(mended) & cells;
        Repair(
            changed
                .iter()
                .map(|cell| Change { cell, is: grid.get(cell), should_be: mended.get(cell) })
                .collect(),
        )
    }

    /// The changes for which `is_kept` holds.
    pub fn part(&self, is_kept: impl Fn(&Change) -> bool) -> Repair {
        Repair(self.0.iter().copied().filter(is_kept).collect())
    }

    pub fn changes(&self) -> &[Change] {
        &self.0
    }

    /// The cells whose digit is wrong. The blank that a clue should move to is not among them.
    pub fn wrong_cells(&self) -> CellSet {
        self.0.iter().filter(|change| change.is.is_some()).map(|change| change.cell).collect()
    }

    pub fn applied_to(&self, grid: &Grid) -> Grid {
        let mut mended = *grid;
        for change in &self.0 {
            mended.set(change.cell, change.should_be);
        }
        mended
    }

    /// The digits that stand in each other's places, if there are only two or three.
    fn mixed_up_digits(&self) -> Option<DigitSet> {
        let written: DigitSet = self.0.iter().map(|change| change.is).collect::<Option<_>>()?;
        let right: DigitSet =
            self.0.iter().map(|change| change.should_be).collect::<Option<_>>()?;
        (written == right && (2..=3).contains(&written.len())).then_some(written)
    }

    /// What many wrong cells have in common: "the 4s and 8s are swapped in six cells".
    fn pattern(&self) -> Option<String> {
        let cells = self.wrong_cells();
        if cells.len() < FEWEST_IN_A_PATTERN {
            return None;
        }
        let count = words::number(cells.len());
        if let Some(digits) = self.mixed_up_digits() {
            let how = if digits.len() == 2 { "swapped" } else { "mixed up" };
            let digits = words::and(digits.iter().map(|digit| format!("{digit}s")));
            return Some(format!("the {digits} are {how} in {count} cells"));
        }
        // Rows and columns are houses under any rules.
        let house = House::ALL[..18].iter().find(|house| cells.is_subset(house.cells()))?;
        Some(format!("{count} cells of {house}"))
    }

    /// The repair in words, right digits included: "r5c5 should be 7, not 2; erase r6c1".
    pub fn instructions(&self) -> String {
        if let Some(digits) = self.mixed_up_digits().filter(|digits| digits.len() == 2)
            && self.0.len() >= FEWEST_IN_A_PATTERN
        {
            let digits = words::and(digits.iter().map(|digit| format!("{digit}s")));
            return format!("swap the {digits} in {}", words::and(self.wrong_cells()));
        }
        let mut left = self.0.clone();
        let mut parts = Vec::new();
        while !left.is_empty() {
            let change = left.remove(0);
            // Far-apart cells that happen to hold each other's digit are two mistakes, not one.
            let is_partner = |other: &Change| {
                change.is_mirror_of(*other)
                    && (self.0.len() == 2 || change.cell.peers().contains(other.cell))
            };
            let partner = left.iter().position(is_partner).map(|index| left.remove(index).cell);
            let cell = change.cell;
            parts.push(match (change.is, change.should_be, partner) {
                (Some(is), Some(right), Some(other)) => {
                    format!("swap {cell} and {other}, to read {right} and {is}")
                }
                (Some(digit), None, Some(other)) => {
                    format!("move the {digit} from {cell} to {other}")
                }
                (None, Some(digit), Some(other)) => {
                    format!("move the {digit} from {other} to {cell}")
                }
                (Some(is), Some(right), None) => format!("{cell} should be {right}, not {is}"),
                (None, Some(right), None) => format!("{cell} should be {right}"),
                (_, None, _) => format!("erase {cell}"),
            });
        }
        parts.join("; ")
    }

    /// The wrong cells in words, without the right digits.
    pub fn whereabouts(&self) -> String {
        let cells = words::and(self.wrong_cells());
        match self.pattern() {
            Some(pattern) => format!("{pattern} ({cells})"),
            None if self.0.len() == 2 && self.mixed_up_digits().is_some() => {
                format!("{cells} are swapped")
            }
            None => cells,
        }
    }
}

impl Change {
    fn is_mirror_of(self, other: Change) -> bool {
        (self.is, self.should_be) == (other.should_be, other.is)
    }
}
