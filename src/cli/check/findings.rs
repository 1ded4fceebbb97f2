//! All that `check` says about one board.

use crate::board::{Grid, words};
use crate::cli::item::Item;
use crate::game::Check;
use crate::solve::Status;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Requirement {
    /// No conflict; nothing is searched
    Valid,
    /// At least one solution
    Solvable,
    /// Exactly one solution
    Unique,
    /// Full and valid
    Solved,
}

impl Requirement {
    /// The board's status word, and whether the board meets the requirement.
    #[inline]
    pub fn judge(self, item: &Item<'_>) -> (&'static str, bool) {
        if self == Requirement::Valid {
            let is_valid = item.record.board().digits().is_valid();
            return if is_valid { ("valid", true) } else { ("invalid", false) };
        }
        let status = item.status();
        (status.name(), self.is_met_by(status))
    }

    fn is_met_by(self, status: Status) -> bool {
        match status {
            Status::Solved => true,
            Status::Unique => self != Requirement::Solved,
            Status::Multiple => matches!(self, Requirement::Valid | Requirement::Solvable),
            Status::Unsolvable => self == Requirement::Valid,
            Status::Invalid => false,
        }
    }
}

pub struct Findings {
    pub status: &'static str,
    pub passed: bool,
    pub check: Check,
    pub sentences: Vec<String>,
}

impl Findings {
    pub fn of_a_board(item: &Item<'_>, require: Requirement) -> Findings {
        let state = item.state();
        if require == Requirement::Valid {
            let (status, passed) = require.judge(item);
            let check = Check::of_the_rules_alone(&state);
            let verdict = passed.then(|| check.proviso().before("Valid: no duplicates."));
            let sentences = verdict.into_iter().chain(check.account()).collect();
            return Findings { status, passed, check, sentences };
        }
        let status = item.status();
        let is_sound = matches!(status, Status::Solved | Status::Unique)
            && state.transcript.is_none()
            && state.doubts.is_empty();
        let check = if is_sound {
            Check::of_the_rules_alone(&state)
        } else {
            item.allowing_for_its_source(Check::of(&state))
        };
        let proviso = check.proviso();
        let verdict = match status {
            _ if !proviso.deciding_cells().is_empty() => None,
            Status::Invalid => None,
            _ if item.differs_from_its_clues() => {
                Some("Valid (no duplicates), but it differs from the clues.")
            }
            Status::Unsolvable => Some("Valid (no duplicates), but it has no solution."),
            Status::Multiple => Some("Valid, with several solutions."),
            Status::Unique => Some("Valid, unfinished, with one solution."),
            Status::Solved => Some("Solved: full, with no duplicates."),
        };
        let solved = proviso.solved_as_read_in_words().filter(|_| status == Status::Solved);
        let mut sentences = Vec::from_iter(solved.or(verdict.map(|it| proviso.before(it))));
        sentences.extend(check.account());
        Findings { status: status.name(), passed: require.is_met_by(status), check, sentences }
    }

    /// `None` if the puzzle has no solution.
    pub fn of_an_answer(item: &Item<'_>, puzzle: &Grid) -> Option<Findings> {
        let answer = item.record.board().digits();
        let check = item.allowing_for_its_source(Check::of_an_answer(puzzle, &item.state())?);
        let (proviso, blanks) = (check.proviso(), (!answer.filled()).len());
        let status = match check.as_read().repairs() {
            [] if blanks == 0 => "solved",
            [] => "incomplete",
            _ => "wrong",
        };
        let mut sentences = check.account();
        if sentences.is_empty() && blanks == 0 {
            let certain = || "Solved: this is a solution of the puzzle.".to_owned();
            sentences.push(proviso.solved_as_read_in_words().unwrap_or_else(certain));
        } else if sentences.is_empty() {
            let cells = words::counted(blanks, "cell", "cells");
            sentences.push(proviso.before(&format!("Right so far, with {cells} to fill.")));
        } else if check.mendings().is_empty() {
            let changed_clues = check.cells() & puzzle.filled();
            if !changed_clues.is_empty() {
                let count = words::counted(changed_clues.len(), "clue was", "clues were");
                sentences.push(format!("{count} changed: {}.", words::and(changed_clues)));
            }
            if blanks == 0 && answer.is_valid() && !check.cells().is_empty() {
                sentences.push("This is a valid grid, but of another puzzle.".to_owned());
            }
        }
        Some(Findings { status, passed: status == "solved", check, sentences })
    }

    /// Whether its first sentence has to come before the conflicts, which may be misreadings.
    pub fn rests_on_doubts(&self) -> bool {
        !self.check.proviso().deciding_cells().is_empty()
    }

    /// The sentence with the right digits.
    pub fn remedy(&self) -> Option<String> {
        match self.check.mendings() {
            [] => self.check.diagnosis().remedy(),
            [only] => Some(format!("Mended: {}", only.tape.digits())),
            _ => None,
        }
    }
}
