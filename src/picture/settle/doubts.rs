//! Which cells a person should look at. Here the rules may add a flag, and never change a digit.

use crate::board::{Board, Cell, CellSet, Content, Digit, Doubt, Grid};
use crate::picture::cells::{Seen, Sight};
use crate::solve::solve;

/// A reading with less chance than this is doubtful by itself.
const SURE: f32 = 0.9;
/// The same, for one that the rules bear out.
const SURE_IF_RIGHT: f32 = 0.8;
/// The same, for a digit in a conflict when there is no solution to go by.
const SURE_IN_CONFLICT: f32 = 0.995;
/// A mistake is doubtful if the right digit has this much chance: most entries are right.
const MAY_BE_RIGHT: f32 = 0.0005;
/// The log odds of a crossing-out that are enough to doubt a digit that the rules speak against.
const MAY_BE_STRUCK: f32 = -3.0;
/// So few blanks that the solver may have left none.
const FEW_BLANKS: usize = 3;

/// What the earlier stages were unsure of.
pub struct Misgivings {
    /// Digits that may have the other role.
    pub roles: CellSet,
    /// Cells that the rules chose a reading for.
    pub repaired: CellSet,
}

pub fn doubts(cells: &[Seen], board: &Board, misgivings: &Misgivings) -> Vec<Doubt> {
    let scrutiny = Scrutiny::of(board);
    let doubt = |(cell, Seen { sight, cutout, .. }): (Cell, &Seen)| {
        let is_unclear = scrutiny.is_unclear(cell, sight)
            || cutout.is_clipped
            || misgivings.repaired.contains(cell);
        let runner_up = match board.content(cell) {
            _ if is_unclear => scrutiny.other_reading(cell, sight),
            Content::Clue(digit) if misgivings.roles.contains(cell) => Content::Entry(digit),
            Content::Entry(digit) if misgivings.roles.contains(cell) => Content::Clue(digit),
            _ => return None,
        };
        Some(Doubt { cell, runner_up })
    };
    Cell::ALL.into_iter().zip(cells).filter_map(doubt).collect()
}

/// The solution of a board's clues, or an empty grid unless they have just one.
pub fn expected(board: &Board) -> Grid {
    solve(board.clues()).only().unwrap_or_default()
}

/// What the rules say of how closely each cell of a board needs looking at.
pub struct Scrutiny<'a> {
    board: &'a Board,
    expected: Grid,
    conflicts: CellSet,
}

impl<'a> Scrutiny<'a> {
    pub fn of(board: &'a Board) -> Scrutiny<'a> {
        let conflicts = board.rules().conflicting_cells(board.digits());
        Scrutiny { board, expected: expected(board), conflicts }
    }

    pub fn is_unclear(&self, cell: Cell, sight: &Sight) -> bool {
        let (needed, struck) = match (self.board.content(cell), self.expected.get(cell)) {
            (Content::Entry(digit), Some(right)) if digit == right => (SURE_IF_RIGHT, 0.0),
            (Content::Entry(_), Some(_)) => (SURE, MAY_BE_STRUCK),
            (_, None) if self.conflicts.contains(cell) => (SURE_IN_CONFLICT, MAY_BE_STRUCK),
            _ => (SURE, 0.0),
        };
        sight.chance(self.board.digits().get(cell)) < needed
            || sight.struck > struck
            || self.overlooked(cell, sight).is_some()
    }

    pub fn other_reading(&self, cell: Cell, sight: &Sight) -> Content {
        if let Some(right) = self.overlooked(cell, sight) {
            return Content::Entry(right);
        }
        let Some(digit) = sight.other_than(self.board.digits().get(cell)) else {
            return Content::Empty;
        };
        match self.board.content(cell) {
            Content::Entry(_) => Content::Entry(digit),
            Content::Empty if sight.by_hand > 0.0 => Content::Entry(digit),
            Content::Clue(_) | Content::Empty => Content::Clue(digit),
        }
    }

    /// The right digit, if the cell is read as something else and may well hold it.
    fn overlooked(&self, cell: Cell, sight: &Sight) -> Option<Digit> {
        let right = self.expected.get(cell)?;
        let is_amiss = match self.board.digits().get(cell) {
            Some(digit) => digit != right,
            None => (!self.board.digits().filled()).len() <= FEW_BLANKS,
        };
        (is_amiss && sight.chance(Some(right)) >= MAY_BE_RIGHT).then_some(right)
    }
}
