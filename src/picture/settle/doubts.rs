//! Which cells a person should look at. Here the rules may add a flag, and never change a digit.

use crate::board::{Board, Cell, CellSet, Content, Doubt};
use crate::picture::cells::Seen;
use crate::solve::{Solutions, solve};

/// A reading with less chance than this is doubtful by itself.
const SURE: f32 = 0.9;
/// The same, for one that the rules bear out.
const SURE_IF_RIGHT: f32 = 0.8;
/// The same, for one that the rules speak against.
const SURE_IF_WRONG: f32 = 0.995;

/// What the earlier stages were unsure of.
pub struct Misgivings {
    /// Digits that may have the other role.
    pub roles: CellSet,
    /// Cells that the rules chose a reading for.
    pub repaired: CellSet,
}

pub fn doubts(cells: &[Seen], board: &Board, misgivings: &Misgivings) -> Vec<Doubt> {
    let solutions = solve(board.clues());
    let conflicts: CellSet = board.digits().conflicts().iter().flat_map(|c| c.cells()).collect();
    let doubt = |(cell, seen): (Cell, &Seen)| {
        let digit = board.digits().get(cell);
        let needed = match (solutions, board.content(cell)) {
            (Solutions::One(solution), Content::Entry(_)) if solution.get(cell) == digit => {
                SURE_IF_RIGHT
            }
            (Solutions::One(_), Content::Entry(_)) => SURE_IF_WRONG,
            (Solutions::One(_), _) => SURE,
            _ if conflicts.contains(cell) => SURE_IF_WRONG,
            _ => SURE,
        };
        let is_unclear = seen.sight.chance(digit) < needed
            || seen.cutout.is_clipped
            || misgivings.repaired.contains(cell);
        let runner_up = match board.content(cell) {
            _ if is_unclear => other_reading(seen, board, cell),
            Content::Clue(digit) if misgivings.roles.contains(cell) => Content::Entry(digit),
            Content::Entry(digit) if misgivings.roles.contains(cell) => Content::Clue(digit),
            _ => return None,
        };
        Some(Doubt { cell, runner_up })
    };
    Cell::ALL.into_iter().zip(cells).filter_map(doubt).collect()
}

fn other_reading(seen: &Seen, board: &Board, cell: Cell) -> Content {
    let Some(digit) = seen.sight.other_than(board.digits().get(cell)) else {
        return Content::Empty;
    };
    match board.content(cell) {
        Content::Entry(_) => Content::Entry(digit),
        Content::Empty if seen.sight.by_hand > 0.0 => Content::Entry(digit),
        Content::Clue(_) | Content::Empty => Content::Clue(digit),
    }
}
