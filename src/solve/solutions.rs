//! How many ways there are to finish a grid.

use std::fmt;

use super::solver::Solver;
use crate::board::{Board, Grid, Rules};

/// What can become of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// It has a conflict.
    Invalid,
    /// It is valid, but cannot be finished.
    Unsolvable,
    /// It can be finished in several ways.
    Multiple,
    /// It is unfinished, and can be finished in exactly one way.
    Unique,
    /// It is full and valid.
    Solved,
}

impl Status {
    /// The status of a grid with this many solutions, counted up to two.
    #[inline]
    pub(crate) fn of(rules: &Rules, grid: &Grid, solutions: u64) -> Status {
        match solutions {
            0 if rules.is_valid(grid) => Status::Unsolvable,
            0 => Status::Invalid,
            1 if rules.is_full(grid) => Status::Solved,
            1 => Status::Unique,
            _ => Status::Multiple,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Status::Invalid => "invalid",
            Status::Unsolvable => "unsolvable",
            Status::Multiple => "multiple",
            Status::Unique => "unique",
            Status::Solved => "solved",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The ways to finish a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// It has a conflict, or cannot be finished.
    None,
    /// Its only solution.
    One(Grid),
    /// Two of its solutions.
    Several(Grid, Grid),
}

impl Solutions {
    pub(crate) fn any(self) -> Option<Grid> {
        match self {
            Solutions::None => None,
            Solutions::One(solution) | Solutions::Several(solution, _) => Some(solution),
        }
    }

    /// The solution, if there is just one.
    pub(crate) fn only(self) -> Option<Grid> {
        match self {
            Solutions::One(solution) => Some(solution),
            Solutions::None | Solutions::Several(..) => None,
        }
    }

    pub(crate) fn count(&self) -> u64 {
        match self {
            Solutions::None => 0,
            Solutions::One(_) => 1,
            Solutions::Several(..) => 2,
        }
    }
}

/// The exact status of any classic grid.
///
/// ```
/// use ninefold::{Grid, Status, status};
///
/// let dead_end = ".876543212........3........4........5........6........7........8........9........";
/// assert_eq!(status(&dead_end.parse()?), Status::Unsolvable);
/// assert_eq!(status(&Grid::default()), Status::Multiple);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn status(grid: &Grid) -> Status {
    Rules::CLASSIC.status(grid)
}

/// Finishes a classic grid, and tells whether that is the only way.
///
/// ```
/// use ninefold::{Solutions, solve};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let Solutions::One(solution) = solve(&puzzle.parse()?) else { panic!("not a proper puzzle") };
/// assert!(solution.to_string().starts_with("534678912"));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn solve(grid: &Grid) -> Solutions {
    Rules::CLASSIC.solve(grid)
}

/// The number of ways to finish a classic grid, or `limit` if there are more.
pub fn count_solutions(grid: &Grid, limit: u64) -> u64 {
    Rules::CLASSIC.count_solutions(grid, limit)
}

/// A killer with few cages and few digits can take minutes. Other rules take milliseconds.
impl Rules {
    /// Like [`status`], under these rules.
    pub fn status(&self, grid: &Grid) -> Status {
        Status::of(self, grid, self.count_solutions(grid, 2))
    }

    /// Like [`solve`], under these rules.
    #[inline]
    pub fn solve(&self, grid: &Grid) -> Solutions {
        Solver::of(self).search(grid).solutions()
    }

    /// Like [`count_solutions`], under these rules.
    #[inline]
    pub fn count_solutions(&self, grid: &Grid, limit: u64) -> u64 {
        Solver::of(self).search(grid).count_up_to(limit)
    }
}

/// Whether some solution has a noted digit in every empty cell.
pub(crate) fn fits_notes(board: &Board) -> bool {
    let solver = Solver::of(board.rules());
    solver.search_among(board.digits(), &|cell| board.note_set(cell)).count_up_to(1) == 1
}
