//! All that `check` says about one board.

use crate::board::{Grid, words};
use crate::cli::item::Item;
use crate::game::Check;
use crate::solve::{Diagnosis, Status};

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
        let nothing_wrong = Check { mendings: Vec::new(), diagnosis: Diagnosis::Sound };
        if require == Requirement::Valid {
            let (status, passed) = require.judge(item);
            let sentences = Vec::from_iter(passed.then(|| "Valid: no duplicates.".to_owned()));
            return Findings { status, passed, check: nothing_wrong, sentences };
        }
        let (status, state) = (item.status(), item.state());
        let is_sound =
            matches!(status, Status::Solved | Status::Unique) && state.transcript.is_none();
        let check =
            if is_sound { nothing_wrong } else { item.allowing_for_its_source(Check::of(&state)) };
        let verdict = match status {
            Status::Invalid => None,
            _ if item.differs_from_its_clues() => {
                Some("Valid (no duplicates), but it differs from the clues.")
            }
            Status::Unsolvable => Some("Valid (no duplicates), but it has no solution."),
            Status::Multiple => Some("Valid, with several solutions."),
            Status::Unique => Some("Valid, unfinished, with one solution."),
            Status::Solved => Some("Solved: full, with no duplicates."),
        };
        let mut sentences = Vec::from_iter(verdict.map(str::to_owned));
        sentences.extend(check.account());
        sentences.extend(check.misreadings(&state));
        if check.mendings.is_empty() && check.needs_roles(&state) {
            sentences
                .push("Giving the printed digits alone as --puzzle narrows it down.".to_owned());
        }
        Findings { status: status.name(), passed: require.is_met_by(status), check, sentences }
    }

    /// `None` if the puzzle has no solution.
    pub fn of_an_answer(item: &Item<'_>, puzzle: &Grid) -> Option<Findings> {
        let answer = item.record.board().digits();
        let check = item.allowing_for_its_source(Check::of_an_answer(puzzle, answer)?);
        let (wrong, blanks) = (check.diagnosis.cells(), (!answer.filled()).len());
        let (status, mut sentences) = match check.diagnosis.repairs() {
            [] if blanks == 0 => {
                ("solved", vec!["Solved: this is a solution of the puzzle.".to_owned()])
            }
            [] => (
                "incomplete",
                vec![format!(
                    "Right so far, with {} to fill.",
                    words::counted(blanks, "cell", "cells")
                )],
            ),
            _ if !check.mendings.is_empty() => ("wrong", check.account()),
            [repair, ..] => {
                let count = words::counted(wrong.len(), "cell is", "cells are");
                let mut sentences = vec![format!("{count} wrong: {}.", repair.whereabouts())];
                let changed_clues = wrong & puzzle.filled();
                if !changed_clues.is_empty() {
                    let count = words::counted(changed_clues.len(), "clue was", "clues were");
                    sentences.push(format!("{count} changed: {}.", words::and(changed_clues)));
                }
                if blanks == 0 && answer.is_valid() {
                    sentences.push("This is a valid grid, but of another puzzle.".to_owned());
                }
                ("wrong", sentences)
            }
        };
        sentences.extend(check.misreadings(&item.state()));
        Some(Findings { status, passed: status == "solved", check, sentences })
    }

    /// The sentence with the right digits.
    pub fn remedy(&self) -> Option<String> {
        match self.check.mendings.first() {
            Some(mending) if self.check.mendings.len() == 1 => {
                Some(format!("Mended: {}", mending.tape.digits()))
            }
            Some(_) => None,
            None => self.check.diagnosis.remedy(),
        }
    }
}
