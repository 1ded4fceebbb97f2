//! Whether a board can be taught from, and what to say if not.

use crate::board::{Board, CellSet};
use crate::cli::item::Item;
use crate::coach::Coach;
use crate::game::{Check, Obstacle, coach_for};
use crate::solve::Status;

/// A board once it is known whether it can be taught from.
pub struct VettedBoard {
    pub status: Status,
    /// `None` if any step would build on a mistake.
    pub coach: Option<Coach>,
    /// What must be said before anything else.
    pub warning: Option<String>,
    /// The cells that the warning blames.
    pub marked: CellSet,
}

impl VettedBoard {
    pub fn of(item: &Item<'_>) -> VettedBoard {
        let (board, status, state) = (item.record.board(), item.status(), item.state());
        let (warning, marked) = match coach_for(&state) {
            Ok(coach) => {
                let scope = if board.has_full_notes() { "that fit the notes" } else { "of them" };
                let warning =
                    format!("This board has several solutions. The steps hold in all {scope}.");
                let warning = (status == Status::Multiple).then_some(warning);
                return VettedBoard { status, coach: Some(coach), warning, marked: CellSet::EMPTY };
            }
            Err(obstacle @ Obstacle::NotesLackTheDigit(cells)) => (obstacle.sentence(), cells),
            Err(obstacle @ Obstacle::NoSolutionFitsTheNotes) => {
                (obstacle.sentence(), CellSet::EMPTY)
            }
            Err(_) => {
                let check = item.allowing_for_its_source(Check::of(&state));
                if !check.proviso().deciding_cells().is_empty() {
                    let warning = Some(check.account().join(" "));
                    return VettedBoard { status, coach: None, warning, marked: check.cells() };
                }
                let sentences = [Vec::from_iter(flaw(board, status)), check.account()];
                (sentences.concat().join(" "), check.cells())
            }
        };
        // A conflict is plainer than whatever it leaves without a candidate.
        let dead_end = Coach::new(board, false).dead_end().filter(|_| status != Status::Invalid);
        let warning = [warning].into_iter().chain(dead_end).collect::<Vec<_>>().join(" ");
        VettedBoard { status, coach: None, warning: Some(warning), marked }
    }

    /// Why a coach that started from here has no step left.
    pub fn dead_end(&self, coach: &Coach) -> String {
        let otherwise = match self.status {
            _ if coach.is_finished() => "Solved.",
            Status::Multiple => "No further step was found that holds in every solution.",
            _ => "The next step is beyond the coach: none of its techniques applies here.",
        };
        coach.dead_end().unwrap_or_else(|| otherwise.to_owned())
    }
}

/// What keeps a grid from having exactly one solution.
pub fn flaw(board: &Board, status: Status) -> Option<String> {
    const MOST_NAMED: usize = 3;
    match status {
        Status::Invalid => {
            let conflicts = board.rules().conflicts(board.digits());
            let named = conflicts.iter().take(MOST_NAMED).map(|conflict| format!("{conflict}."));
            let more = (conflicts.len() > MOST_NAMED)
                .then(|| format!("There are {} conflicts in all.", conflicts.len()));
            Some(named.chain(more).collect::<Vec<_>>().join(" "))
        }
        Status::Unsolvable => Some("Valid (no duplicates), but it has no solution.".to_owned()),
        Status::Multiple => Some("It has several solutions.".to_owned()),
        Status::Unique | Status::Solved => None,
    }
}
