//! The valid full grids that differ least from a grid with conflicts.

use crate::board::{Cell, CellSet, Digit, Grid, Rules};

/// More wrong cells than this, and the nearest grid is seldom the one that the player meant.
const MOST_CHANGES: usize = 12;
/// The most ties that are listed.
pub const MOST_TIES: usize = 100;
/// The positions that one search may visit: some tens of milliseconds.
const MOST_VISITS: usize = 300_000;

/// Every valid full grid that changes the fewest digits of `grid`, none of them in `locked`. Blanks
/// are filled for free. The list is empty if that takes too many changes or too much work.
pub fn nearest_solutions(rules: &Rules, grid: &Grid, locked: CellSet) -> Vec<Grid> {
    let mut search = Nearest { original: grid, found: Vec::new(), visits_left: MOST_VISITS };
    let holders = Digit::ALL.map(|digit| grid.cells_with(digit));
    for changes_left in 0..=MOST_CHANGES {
        search.resolve_conflicts(Position {
            rules,
            holders,
            blank: rules.blanks(grid),
            locked,
            changes_left,
        });
        if search.visits_left == 0 {
            // The ties found so far may not be all, and a part of them would point at the wrong cells.
            return Vec::new();
        }
        if !search.found.is_empty() {
            break;
        }
    }
    search.found
}

#[derive(Clone, Copy)]
struct Position<'a> {
    rules: &'a Rules,
    /// The cells that hold each digit.
    holders: [CellSet; 9],
    blank: CellSet,
    /// Cells that this branch of the search takes to be right.
    locked: CellSet,
    changes_left: usize,
}

impl Position<'_> {
    /// Takes `digit` out of `cells`, if they may be changed and there are changes enough.
    fn erasing(mut self, digit: Digit, cells: CellSet) -> Option<Self> {
        if !(cells & self.locked).is_empty() {
            return None;
        }
        self.changes_left = self.changes_left.checked_sub(cells.len())?;
        self.holders[digit.index()] -= cells;
        self.blank |= cells;
        Some(self)
    }

    /// Takes `digit` to be right in `cell`, and so wrong in its peers.
    fn trusting(mut self, cell: Cell, digit: Digit) -> Option<Self> {
        self.holders[digit.index()].insert(cell);
        self.blank.remove(cell);
        self.locked.insert(cell);
        self.erasing(digit, self.rivals(cell, digit))
    }

    fn rivals(&self, cell: Cell, digit: Digit) -> CellSet {
        self.holders[digit.index()] & self.rules.peers(cell)
    }

    /// The cell with the most conflicts, and a number of changes that the conflicts need at least.
    fn worst_conflict(&self) -> Option<(Cell, Digit, usize)> {
        let mut worst = None;
        let mut disjoint_pairs = 0;
        for digit in Digit::ALL {
            let mut unpaired = self.holders[digit.index()];
            for cell in unpaired {
                let rivals = self.rivals(cell, digit);
                if rivals.is_empty() {
                    continue;
                }
                worst = worst.max(Some((rivals.len(), cell, digit)));
                if let Some(rival) = (rivals & unpaired).first().filter(|_| unpaired.contains(cell))
                {
                    unpaired -= CellSet::only(cell) | CellSet::only(rival);
                    disjoint_pairs += 1;
                }
            }
        }
        worst.map(|(_, cell, digit)| (cell, digit, disjoint_pairs))
    }

    fn to_grid(self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (digit, cells) in Digit::ALL.into_iter().zip(self.holders) {
            for cell in cells {
                grid.set(cell, Some(digit));
            }
        }
        grid
    }
}

struct Nearest<'a> {
    original: &'a Grid,
    found: Vec<Grid>,
    visits_left: usize,
}

impl Nearest<'_> {
    fn may_visit(&mut self) -> bool {
        if self.found.len() == MOST_TIES {
            return false;
        }
        self.visits_left = self.visits_left.saturating_sub(1);
        self.visits_left > 0
    }

    /// A cell in a conflict is either wrong, or right with all its rivals wrong.
    fn resolve_conflicts(&mut self, position: Position<'_>) {
        if !self.may_visit() {
            return;
        }
        match position.worst_conflict() {
            None => self.fill_blanks(position),
            Some((_, _, needed)) if needed > position.changes_left => {}
            Some((cell, digit, _)) => {
                let branches =
                    [position.erasing(digit, CellSet::only(cell)), position.trusting(cell, digit)];
                for next in branches.into_iter().flatten() {
                    self.resolve_conflicts(next);
                }
            }
        }
    }

    /// A blank's new digit may push out digits that were in no conflict, which makes more blanks.
    fn fill_blanks(&mut self, position: Position<'_>) {
        if !self.may_visit() {
            return;
        }
        let original = self.original;
        let affordable = |cell: Cell| {
            position.rules.digits().iter().filter(move |&digit| {
                let rivals = position.rivals(cell, digit);
                original.get(cell) != Some(digit)
                    && (rivals & position.locked).is_empty()
                    && rivals.len() <= position.changes_left
            })
        };
        let Some(cell) = position.blank.iter().min_by_key(|&cell| affordable(cell).count()) else {
            return self.mend_sums(position);
        };
        for next in affordable(cell).filter_map(|digit| position.trusting(cell, digit)) {
            self.fill_blanks(next);
        }
    }

    /// Only peers have been minded so far. In a cage that misses its sum, some digit is wrong too.
    fn mend_sums(&mut self, mut position: Position<'_>) {
        let grid = position.to_grid();
        let conflicts = position.rules.conflicts(&grid);
        let Some(broken) = conflicts.first() else { return self.found.push(grid) };
        for cell in broken.cells() {
            let erased = grid.get(cell).and_then(|it| position.erasing(it, CellSet::only(cell)));
            if let Some(next) = erased {
                self.fill_blanks(next);
            }
            position.locked.insert(cell);
        }
    }
}
