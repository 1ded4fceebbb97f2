//! The moves of solving: entries, notes, and help that changes the board.

use super::play::{Game, Mode, Refusal};
use super::state::State;
use crate::board::{Board, Cell, CellSet, Content, Digit, Grid};
use crate::coach::{Coach, Step, Technique};
use crate::solve::{Change, Diagnosis, Repair};

impl Game {
    /// A digit key, or with `None` a key for a blank.
    pub fn type_key(&mut self, digit: Option<Digit>) -> Result<(), Refusal> {
        if self.mode != Mode::Cages {
            self.insist_on_room_for(digit)?;
        }
        let (cell, cleans_notes) = (self.cursor(), self.cleans_notes);
        match (self.mode, digit) {
            (Mode::Clues, _) => self.copy_key(digit.map_or(Content::Empty, Content::Clue)),
            (Mode::Answer, _) => self.copy_key(digit.map_or(Content::Empty, Content::Entry)),
            (Mode::Review, _) => self.correct_reading(digit),
            (Mode::Regions, _) => self.type_region(digit)?,
            (Mode::Cages, _) => _ = self.type_sum(digit)?,
            (_, None) => self.erase()?,
            (Mode::Solve, _) if digit == self.board().clues().get(cell) => {
                self.change(|state| state.enter(cell, None, false));
            }
            _ if self.board().is_clue(cell) => return Err(Refusal::ClueIsLocked),
            (Mode::Notes, Some(digit)) => self.toggle_note(CellSet::only(cell), digit)?,
            (Mode::Solve, Some(digit)) => {
                if self.state().checkpoint.is_none() {
                    self.effort.tried[cell.index()].insert(digit);
                }
                self.change(|state| state.enter(cell, Some(digit), cleans_notes));
            }
        }
        Ok(())
    }

    /// A digit that is in pen on the paper: an entry among the clues.
    pub fn type_in_pen(&mut self, digit: Digit) -> Result<(), Refusal> {
        self.insist_on_room_for(Some(digit))?;
        match self.mode {
            Mode::Clues => self.copy_key(Content::Entry(digit)),
            _ => self.type_key(Some(digit))?,
        }
        Ok(())
    }

    pub(super) fn insist_on_room_for(&self, digit: Option<Digit>) -> Result<(), Refusal> {
        let is_too_high = digit.is_some_and(|digit| !self.rules().digits().contains(digit));
        if is_too_high { Err(Refusal::NoSuchDigit(self.rules().size())) } else { Ok(()) }
    }

    pub fn erase(&mut self) -> Result<(), Refusal> {
        match self.mode {
            Mode::Review => self.correct_reading(None),
            _ => self.erase_in(CellSet::only(self.cursor()))?,
        }
        Ok(())
    }

    /// Takes back the last key of a copy or of a review, or else erases in place.
    pub fn backspace(&mut self) -> Result<(), Refusal> {
        if self.caret.is_after_a_key || self.mode == Mode::Review {
            self.undo()
        } else {
            self.erase()
        }
    }

    /// Enter.
    pub fn next_row(&mut self) {
        match self.mode {
            Mode::Clues | Mode::Answer => self.end_row(),
            Mode::Review => self.accept_reading(),
            Mode::Solve | Mode::Notes | Mode::Regions | Mode::Cages => {
                self.move_to(Cell::new(self.cursor().row() + 1, 0).unwrap_or(self.cursor()));
            }
        }
    }

    /// Makes a clue an entry, or an entry a clue. Right after a copied key, that key is meant.
    /// Returns the cell.
    pub fn switch_role(&mut self) -> Result<CellSet, Refusal> {
        let last_key = self.history.back().next().filter(|_| self.caret.is_after_a_key);
        let cell = match last_key {
            Some(key) if self.board().content(self.cursor()) == Content::Empty => key.caret.cell(),
            _ => self.cursor(),
        };
        let was_deciding = !self.deciding_cells().is_empty();
        let switched = self.switch_roles(CellSet::only(cell))?;
        if self.mode == Mode::Review {
            self.go_on_reviewing(was_deciding);
        }
        Ok(switched)
    }

    pub fn fill_notes(&mut self) -> bool {
        let open = self.rules().blanks(self.board().clues());
        self.change(|state| {
            for cell in open {
                state.note_all_that_fit(cell);
            }
        })
    }

    /// Goes back to the bare clues.
    pub fn restart(&mut self) -> bool {
        self.change(|state| {
            let clues = *state.board.clues();
            let doubts = state.doubts.iter().filter(|doubt| {
                clues.get(doubt.cell).is_some() || matches!(doubt.runner_up, Content::Clue(_))
            });
            *state = State {
                doubts: doubts.copied().collect(),
                ..Board::from(state.board.puzzle()).into()
            };
        })
    }

    /// Goes back to the last board without a wrong entry. If the first of them was copied rather
    /// than worked out, nothing was built on it, and only the wrong ones go.
    /// Returns whether there was one.
    pub fn rewind(&mut self, solution: &Grid) -> bool {
        let mistakes = |state: &State| Repair::of_mistakes(&state.digits(), solution).wrong_cells();
        let (wrong, puzzle) = (mistakes(self.state()), self.board().puzzle());
        let states = self.history.back().map(|moment| &moment.state);
        let states = states.take_while(|state| state.board.puzzle() == puzzle);
        let spoiled = states.clone().take_while(|state| !mistakes(state).is_empty());
        let Some((steps, first_spoiled)) = spoiled.enumerate().last() else { return false };
        let sound = states.clone().nth(steps + 1).cloned();
        let sound =
            sound.filter(|sound| first_spoiled.transcript.is_none() && sound.doubts.is_empty());
        let first = if sound.is_some() { mistakes(first_spoiled) } else { wrong };
        self.move_to(first.first().unwrap_or(self.cursor()));
        self.change(|state| match sound {
            Some(sound) => {
                let checkpoint = state.checkpoint.take();
                let checkpoint = checkpoint.filter(|it| Some(it) == sound.checkpoint.as_ref());
                *state = State { checkpoint, ..sound };
            }
            None => {
                for cell in wrong {
                    state.enter(cell, None, false);
                }
            }
        })
    }

    /// Writes the solution's digits into these cells. Returns whether any was missing or wrong.
    pub fn reveal(&mut self, cells: CellSet, solution: &Grid) -> bool {
        let (unknown, cleans_notes) =
            (self.state().digits().differences(solution) & cells, self.cleans_notes);
        let confirmed = cells - unknown - self.board().clues().filled();
        if unknown.is_empty() && !confirmed.is_empty() {
            self.effort.checks += 1;
        }
        self.effort.revealed |= unknown;
        self.change(|state| {
            for cell in unknown {
                state.enter(cell, solution.get(cell), cleans_notes);
            }
        })
    }

    /// Makes one of a diagnosis's repairs.
    pub fn apply_repair(&mut self, diagnosis: &Diagnosis, repair: &Repair) {
        let is_of_entries = matches!(diagnosis, Diagnosis::WrongEntries(_));
        let (clues, cleans_notes) = (self.board().clues().filled(), self.cleans_notes);
        let moves_a_clue = matches!(diagnosis, Diagnosis::MistypedClue(_));
        let typed_over =
            if is_of_entries { self.state().over_clues.filled() } else { CellSet::EMPTY };
        let stays_a_clue = |cell| moves_a_clue || (clues - typed_over).contains(cell);
        let entries = repair.wrong_cells().iter().filter(|&cell| !stays_a_clue(cell));
        self.effort.revealed |= entries.collect::<CellSet>();
        self.change(|state| {
            for &Change { cell, should_be, .. } in repair.changes() {
                if stays_a_clue(cell) {
                    state.write(cell, should_be.map_or(Content::Empty, Content::Clue), false);
                } else {
                    state.enter(cell, should_be, cleans_notes);
                }
            }
        });
    }

    /// A cell without notes that loses a candidate gets the rest as notes, so that it can be seen.
    pub fn apply_step(&mut self, step: &Step) -> bool {
        let cleans_notes = self.cleans_notes;
        let first = step.placements().iter().chain(step.removals()).next();
        self.move_to(first.map_or(self.cursor(), |first| first.cell));
        self.change(|state| {
            for removal in step.removals() {
                if state.board.note_set(removal.cell).is_empty() {
                    state.note_all_that_fit(removal.cell);
                }
                state.set_note(removal.cell, removal.digit, false);
                state.ruled_out[removal.cell.index()].insert(removal.digit);
            }
            for placement in step.placements() {
                state.enter(placement.cell, Some(placement.digit), cleans_notes);
            }
        })
    }

    /// Enters singles until none is left, as one step. Returns how many.
    pub fn fill_singles(&mut self, coach: &mut Coach) -> usize {
        let (cleans_notes, mut singles) = (self.cleans_notes, Vec::new());
        while let Some(step) = coach.easiest_of(&[Technique::HiddenSingle, Technique::NakedSingle])
        {
            singles.extend_from_slice(step.placements());
            coach.apply(&step);
        }
        self.change(|state| {
            for single in &singles {
                state.enter(single.cell, Some(single.digit), cleans_notes);
            }
        });
        self.effort.revealed |= singles.iter().map(|single| single.cell).collect::<CellSet>();
        singles.len()
    }
}
