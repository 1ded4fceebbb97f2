//! The one way to check a board, for the editor and the commands alike.
//!
//! A check claims only what is certain. `doubts` works out what rests on the reading of a picture,
//! and `roles` what to ask when it is not known which digits are printed.

mod doubts;
mod roles;
#[cfg(test)]
mod tests;
mod wording;

pub use doubts::Proviso;
pub use roles::{most_telling_cell, needs_roles};

use super::state::State;
use crate::board::{CellSet, Doubt, Grid, Puzzle, Rules};
use crate::copy::{Copied, Mending, Suspicion, Tape, Typing, find_slips};
use crate::solve::{Diagnosis, OtherRules};

/// Slips come first: until they are mended, the diagnosis is of digits in the wrong cells.
#[derive(Clone, Debug)]
pub struct Check {
    /// Alternatives, likeliest first.
    mendings: Vec<Mending>,
    /// With every doubtful cell taken to be as it was read.
    as_read: Diagnosis,
    /// What can be told in spite of the doubtful cells.
    diagnosis: Diagnosis,
    proviso: Proviso,
    other_rules: Option<OtherRules>,
    /// The digits that were checked, and the doubts about them.
    digits: Grid,
    doubts: Vec<Doubt>,
}

impl Check {
    pub fn of(state: &State) -> Check {
        let board = &state.board;
        let of_an_answer = (state.over_clues != Grid::EMPTY)
            .then(|| Diagnosis::of_an_answer(&board.puzzle(), &state.digits()));
        let as_read = of_an_answer
            .flatten()
            .or_else(|| roles::diagnosis_from_answers(state))
            .unwrap_or_else(|| Diagnosis::of(board));
        let mendings = match state.transcript {
            Some(_) => Check::slips(state, Suspicion::Likely),
            // Entries and doubts show that it did not come by way of 81 keys.
            None if board.has_entries() || !state.doubts.is_empty() => Vec::new(),
            None if as_read == Diagnosis::Sound => Vec::new(),
            None => uncounted_slips(board.rules(), &Tape::of_board(board), None),
        };
        let proviso = Proviso::in_full(state);
        let check = Check { mendings, ..Check::allowing_for(as_read, proviso, state) };
        check.minding(OtherRules::suggested_by(board))
    }

    /// For an answer that comes apart from its puzzle. `None` if the puzzle has no solution.
    pub fn of_an_answer(puzzle: &Puzzle, answer: &State) -> Option<Check> {
        let digits = answer.digits();
        let as_read = Diagnosis::of_an_answer(puzzle, &digits)?;
        let mendings = match as_read {
            Diagnosis::Sound => Vec::new(),
            _ => {
                let tape = Tape::of_answer(puzzle.rules.size(), &digits);
                uncounted_slips(&puzzle.rules, &tape, Some(&puzzle.clues))
            }
        };
        let proviso = Proviso::against(puzzle, &digits, &answer.doubts);
        let check = Check { mendings, ..Check::allowing_for(as_read, proviso, answer) };
        if matches!(check.as_read, Diagnosis::WrongEntries(_)) {
            return Some(check);
        }
        Some(check.minding(OtherRules::suggested_by(&puzzle.clone().into())))
    }

    /// Under the wrong rules, it is idle to look for wrong digits, a missing clue or a slip.
    fn minding(self, other_rules: Option<OtherRules>) -> Check {
        match other_rules {
            // Rows that are out of order spoil the boxes too.
            Some(OtherRules::Jigsaw) if !self.mendings.is_empty() => self,
            Some(_) => {
                Check { other_rules, mendings: Vec::new(), diagnosis: Diagnosis::Sound, ..self }
            }
            None => self,
        }
    }

    /// For a board in which nothing is to be looked for but conflicts.
    pub fn of_the_rules_alone(state: &State) -> Check {
        Check::allowing_for(Diagnosis::Sound, Proviso::of_the_rules_alone(state), state)
    }

    fn allowing_for(as_read: Diagnosis, proviso: Proviso, state: &State) -> Check {
        Check {
            mendings: Vec::new(),
            diagnosis: proviso.what_stands_of(&as_read),
            as_read,
            proviso,
            other_rules: None,
            digits: state.digits(),
            doubts: state.doubts.clone(),
        }
    }

    /// For a board that is known not to have slipped, as in a picture.
    pub fn without_slips(self) -> Check {
        Check { mendings: Vec::new(), ..self }
    }

    /// The slips in the keys that the board was copied with.
    pub fn slips(state: &State, suspicion: Suspicion) -> Vec<Mending> {
        let Some(transcript) = &state.transcript else { return Vec::new() };
        let puzzle = (transcript.of == Copied::Answer).then(|| state.board.clues());
        find_slips(
            Typing { rules: state.rules(), tape: &transcript.tape, puzzle, is_counted: true },
            suspicion,
        )
    }

    pub fn mendings(&self) -> &[Mending] {
        &self.mendings
    }

    /// What a person is told. It blames no doubtful cell.
    pub fn diagnosis(&self) -> &Diagnosis {
        &self.diagnosis
    }

    /// What a program is told, beside [`is_certain`](Self::is_certain).
    pub fn as_read(&self) -> &Diagnosis {
        &self.as_read
    }

    pub fn proviso(&self) -> &Proviso {
        &self.proviso
    }

    /// If there are such, [`headline`](Self::headline) says so, and nothing is diagnosed.
    pub fn other_rules(&self) -> Option<&OtherRules> {
        self.other_rules.as_ref()
    }

    /// Whether all that it says stands, whichever digits turn out to be clues, and however the
    /// doubtful cells are read.
    pub fn is_certain(&self) -> bool {
        self.mendings.is_empty()
            && self.other_rules.is_none()
            && self.proviso == Proviso::None
            && self.as_read.is_certain()
    }

    /// The cells that it calls wrong or suspect.
    pub fn cells(&self) -> CellSet {
        match self.mendings[..] {
            [] => self.diagnosis.cells(),
            _ => self.mendings.iter().flat_map(Mending::cells).collect(),
        }
    }
}

fn uncounted_slips(rules: &Rules, tape: &Tape, puzzle: Option<&Grid>) -> Vec<Mending> {
    find_slips(Typing { rules, tape, puzzle, is_counted: false }, Suspicion::Likely)
}
