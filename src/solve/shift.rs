//! A key skipped or doubled while copying, which puts every later clue in the wrong cell.

use super::count_solutions;
use crate::board::{Cell, Grid};

/// The slip may also have cost a clue, so a few solutions are evidence too. Many are not: any sparse
/// board has them.
const MOST_SOLUTIONS: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// The clues from this cell on belong one cell later.
    Skipped(Cell),
    /// This cell is one too many.
    Doubled(Cell),
}

impl Shift {
    /// The slip that best explains a grid without a solution, if any does.
    pub fn likeliest(grid: &Grid) -> Option<Shift> {
        let skips =
            Cell::ALL.map(Shift::Skipped).into_iter().filter(|_| grid.get(Cell::LAST).is_none());
        let slips = skips.chain(Cell::ALL.map(Shift::Doubled));
        let counted = slips.map(|slip| {
            let mut mended = slip.undone(grid);
            // After a doubled key, the last key of all has overwritten the one before it.
            if matches!(slip, Shift::Doubled(_)) {
                mended.set(Cell::at(79), None);
            }
            (count_solutions(&mended, MOST_SOLUTIONS), slip)
        });
        counted
            .filter(|(count, _)| (1..MOST_SOLUTIONS).contains(count))
            .min_by_key(|&(count, _)| count)
            .map(|(_, slip)| slip)
    }

    /// The grid with a blank put in, or a cell taken out. The last cell falls off, or is left blank.
    pub fn undone(self, grid: &Grid) -> Grid {
        let mut values = *grid.values();
        match self {
            Shift::Skipped(cell) => {
                values[80] = 0;
                values[cell.index()..].rotate_right(1);
            }
            Shift::Doubled(cell) => {
                values[cell.index()] = 0;
                values[cell.index()..].rotate_left(1);
            }
        }
        Grid::from_values(values).unwrap_or(*grid)
    }

    pub fn describe(self) -> String {
        match self {
            Shift::Skipped(cell) => {
                format!("A cell seems skipped at {cell}: with a blank put in there, the rest fits.")
            }
            Shift::Doubled(cell) => {
                format!("{cell} seems typed twice: with it taken out, the rest fits.")
            }
        }
    }
}
