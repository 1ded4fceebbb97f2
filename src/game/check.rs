//! The one way to check a board, for the editor and the commands alike.

use super::state::State;
use crate::board::{CellSet, Doubt, Grid, words};
use crate::copy::{Copied, Mending, Suspicion, Tape, Typing, find_slips};
use crate::solve::{self, Diagnosis};

/// Slips come first: until they are mended, the diagnosis is of digits in the wrong cells.
#[derive(Clone, Debug)]
pub struct Check {
    /// Alternatives, likeliest first.
    pub mendings: Vec<Mending>,
    pub diagnosis: Diagnosis,
}

impl Check {
    pub fn of(state: &State) -> Check {
        let board = &state.board;
        let of_an_answer = (state.over_clues != Grid::EMPTY)
            .then(|| Diagnosis::of_an_answer(board.clues(), &state.digits()));
        let diagnosis = of_an_answer.flatten().unwrap_or_else(|| Diagnosis::of(board));
        let mendings = match state.transcript {
            Some(_) => Check::slips(state, Suspicion::Likely),
            // Entries and doubts show that it did not come by way of 81 keys.
            None if board.has_entries() || !state.doubts.is_empty() => Vec::new(),
            None if diagnosis == Diagnosis::Sound => Vec::new(),
            None => uncounted_slips(&Tape::of_board(board), None),
        };
        Check { mendings, diagnosis }
    }

    /// For an answer that comes apart from its puzzle. `None` if the puzzle has no solution.
    pub fn of_an_answer(puzzle: &Grid, answer: &Grid) -> Option<Check> {
        let diagnosis = Diagnosis::of_an_answer(puzzle, answer)?;
        let mendings = match diagnosis {
            Diagnosis::Sound => Vec::new(),
            _ => uncounted_slips(&Tape::of_answer(answer), Some(puzzle)),
        };
        Some(Check { mendings, diagnosis })
    }

    /// For a board that is known not to have slipped, as in a picture.
    pub fn without_slips(self) -> Check {
        Check { mendings: Vec::new(), ..self }
    }

    /// The slips in the keys that the board was copied with.
    pub fn slips(state: &State, suspicion: Suspicion) -> Vec<Mending> {
        let Some(transcript) = &state.transcript else { return Vec::new() };
        let puzzle = (transcript.of == Copied::Answer).then(|| state.board.clues());
        find_slips(Typing { tape: &transcript.tape, puzzle, is_counted: true }, suspicion)
    }

    /// The slips, or if there are none, how much is wrong and where.
    pub fn account(&self) -> Vec<String> {
        let Check { mendings, diagnosis } = self;
        match Mending::describe(mendings) {
            _ if mendings.is_empty() => {
                diagnosis.extent().into_iter().chain(diagnosis.whereabouts()).collect()
            }
            (lead, alternatives) if alternatives.is_empty() => vec![lead],
            (lead, alternatives) => vec![format!("{lead} {}.", words::alternatives(&alternatives))],
        }
    }

    /// The cells to look at.
    pub fn cells(&self) -> CellSet {
        match self.mendings[..] {
            [] => self.diagnosis.cells(),
            _ => self.mendings.iter().flat_map(Mending::cells).collect(),
        }
    }

    /// The doubtful cells that the verdict rests on. Where it is not sure of the wrong cells, any
    /// of them could be the cause.
    fn doubts_behind(&self, state: &State) -> Vec<Doubt> {
        let named = self.diagnosis.cells() | state.digits().conflicting_cells();
        let is_behind = |doubt: &&Doubt| match self.diagnosis {
            Diagnosis::Sound => false,
            Diagnosis::WrongEntries(_) | Diagnosis::WrongCells(_) => named.contains(doubt.cell),
            _ => true,
        };
        state.doubts.iter().filter(is_behind).copied().collect()
    }

    /// A sentence for each of them.
    pub fn misreadings(&self, state: &State) -> Vec<String> {
        let misreading = |doubt: Doubt| {
            let read = state.board.content(doubt.cell);
            format!(
                "{} may be a misreading: it was read as {read}, but could be {}.",
                doubt.cell, doubt.runner_up
            )
        };
        self.doubts_behind(state).into_iter().take(words::MOST_NAMED).map(misreading).collect()
    }

    /// Whether the suspects would be fewer if it were known which digits are the printed ones.
    pub fn needs_roles(&self, state: &State) -> bool {
        solve::has_unknown_roles(&state.board)
            && self.diagnosis != Diagnosis::Sound
            && self.diagnosis.repairs().len() != 1
    }
}

fn uncounted_slips(tape: &Tape, puzzle: Option<&Grid>) -> Vec<Mending> {
    find_slips(Typing { tape, puzzle, is_counted: false }, Suspicion::Likely)
}
