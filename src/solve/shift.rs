//! A key skipped or doubled while copying, which puts every later clue in the wrong cell.

use std::fmt;

use super::count_solutions;
use crate::board::{Cell, Grid};

/// The slip may also have cost a clue, so a few solutions are evidence too. Many are not: any sparse
/// board has them.
const MOST_SOLUTIONS: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    Skipped,
    Doubled,
}

impl Shift {
    /// The grid with a blank put in at `cell`, or `cell` taken out. The last cell falls off, or is
    /// left blank.
    pub fn undone(self, grid: &Grid, cell: Cell) -> Grid {
        let mut values = *grid.values();
        match self {
            Shift::Skipped => {
                values[80] = 0;
                values[cell.index()..].rotate_right(1);
            }
            Shift::Doubled => {
                values[cell.index()] = 0;
                values[cell.index()..].rotate_left(1);
            }
        }
        Grid::from_values(values).unwrap_or(*grid)
    }

    fn explains(self, grid: &Grid, cell: Cell) -> bool {
        let mut mended = self.undone(grid, cell);
        match self {
            // A copy that is a key short stops before the last cell.
            Shift::Skipped if grid.get(Cell::LAST).is_some() => return false,
            Shift::Skipped => {}
            // The last key of all has overwritten the one before it.
            Shift::Doubled => mended.set(Cell::at(79), None),
        }
        (1..MOST_SOLUTIONS).contains(&count_solutions(&mended, MOST_SOLUTIONS))
    }
}

/// A shift that would explain a grid without a solution. Several places may fit, each giving another
/// puzzle, so only the original can tell which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SuspectedShift {
    pub shift: Shift,
    first: Cell,
    last: Cell,
}

impl SuspectedShift {
    pub fn in_grid(grid: &Grid) -> Option<SuspectedShift> {
        [Shift::Skipped, Shift::Doubled].into_iter().find_map(|shift| {
            let mut places = Cell::ALL.into_iter().filter(|&cell| shift.explains(grid, cell));
            let first = places.next()?;
            Some(SuspectedShift { shift, first, last: places.next_back().unwrap_or(first) })
        })
    }
}

impl fmt::Display for SuspectedShift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SuspectedShift { shift, first, last } = self;
        let what = if *shift == Shift::Skipped { "skipped" } else { "typed twice" };
        let place = if first == last {
            format!("at {first}")
        } else {
            format!("between {first} and {last}")
        };
        write!(f, "A cell seems to have been {what} {place}.")
    }
}
