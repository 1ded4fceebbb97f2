//! All that `check` says about one board.

use crate::board::{Board, Puzzle, words};
use crate::cli::item::Item;
use crate::cli::puzzles::{NO_SOLUTION, is_within};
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
            let is_valid = item.record.board().is_valid();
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
    /// Under the rules that it was judged by.
    pub board: Board,
    pub status: &'static str,
    pub passed: bool,
    pub check: Check,
    pub sentences: Vec<String>,
}

impl Findings {
    pub fn of_a_board(item: &Item<'_>, require: Requirement) -> Findings {
        let (state, board) = (item.state(), item.record.board().clone());
        if require == Requirement::Valid {
            let (status, passed) = require.judge(item);
            let check = Check::of_the_rules_alone(&state);
            let verdict = passed.then(|| check.proviso().before("Valid: no duplicates."));
            let sentences = verdict.into_iter().chain(check.account()).collect();
            return Findings { board, status, passed, check, sentences };
        }
        let status = item.status();
        let is_sound = matches!(status, Status::Solved | Status::Unique)
            && !board.has_entries()
            && state.transcript.is_none()
            && state.doubts.is_empty();
        let is_a_sukaku = item.is_a_sukaku();
        let check = if is_sound || is_a_sukaku {
            Check::of_the_rules_alone(&state)
        } else {
            item.allowing_for_its_source(Check::of(&state))
        };
        let proviso = check.proviso();
        let verdict = match status {
            _ if !proviso.deciding_cells().is_empty() || check.other_rules().is_some() => None,
            Status::Invalid => None,
            _ if item.differs_from_its_clues() => {
                Some("Valid (no duplicates), but it differs from the clues.")
            }
            Status::Unsolvable => Some("Valid (no duplicates), but it has no solution."),
            Status::Multiple => Some("Valid, with several solutions."),
            Status::Unique => Some("Valid, unfinished, with one solution."),
            Status::Solved if board.rules().has_cages() => {
                Some("Solved: full, with no duplicates, and every sum is right.")
            }
            Status::Solved => Some("Solved: full, with no duplicates."),
        };
        let is_solved = status == Status::Solved && check.other_rules().is_none();
        let solved = proviso.solved_as_read_in_words().filter(|_| is_solved);
        let mut sentences = Vec::from_iter(solved.or(verdict.map(|it| proviso.before(it))));
        sentences.extend(check.account());
        if is_a_sukaku {
            sentences.push("Checked as a Sukaku: its notes are part of the puzzle.".to_owned());
        }
        let may_rest_on_the_rules =
            status != Status::Unique && check.cells().is_empty() || status == Status::Multiple;
        if item.is_a_picture() && may_rest_on_the_rules {
            sentences.push(Check::rules_of_a_picture(board.rules()));
        }
        Findings {
            board,
            status: status.name(),
            passed: require.is_met_by(status),
            check,
            sentences,
        }
    }

    /// The error says why the answer cannot be held against the puzzle.
    pub fn of_an_answer(item: &Item<'_>, puzzle: &Puzzle) -> Result<Findings, String> {
        let puzzle = &agreed_with(item.record.board(), puzzle)?;
        let board = item.record.board().clone().under(puzzle.rules.clone());
        let check = Check::of_an_answer(puzzle, &item.state())
            .ok_or(format!("its puzzle {NO_SOLUTION}"))?;
        let check = item.allowing_for_its_source(check);
        let (proviso, blanks) = (check.proviso(), board.blanks().len());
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
            let changed_clues = check.cells() & puzzle.clues.filled();
            if !changed_clues.is_empty() {
                let count = words::counted(changed_clues.len(), "clue was", "clues were");
                sentences.push(format!("{count} changed: {}.", words::and(changed_clues)));
            }
            if blanks == 0 && board.is_valid() && !check.cells().is_empty() {
                sentences.push("This is a valid grid, but of another puzzle.".to_owned());
            }
        }
        Ok(Findings { board, status, passed: status == "solved", check, sentences })
    }

    /// Whether its first sentence has to come before the conflicts, which may be misreadings.
    pub fn rests_on_doubts(&self) -> bool {
        !self.check.proviso().deciding_cells().is_empty()
    }

    /// The sentence with the right digits.
    pub fn remedy(&self) -> Option<String> {
        match self.check.mendings() {
            [] => self.check.diagnosis().remedy(),
            [only] => Some(format!("Mended: {}", only.tape.size().text_of(&only.tape.digits()))),
            _ => None,
        }
    }
}

/// An answer is seldom written with its rules, and a puzzle may be given without them.
fn agreed_with(answer: &Board, puzzle: &Puzzle) -> Result<Puzzle, String> {
    let (ours, theirs) = (answer.rules(), &puzzle.rules);

    if is_within(ours, theirs) {
        Ok(puzzle.clone())
    } else if is_within(theirs, ours) {
        Ok(Puzzle { rules: ours.clone(), clues: puzzle.clues })
    } else if ours.to_string() == theirs.to_string() {
        Err("it has other regions or cages than its puzzle".to_owned())
    } else {
        Err(format!("it is {ours}, but its puzzle is {theirs}"))
    }
}
