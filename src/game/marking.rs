//! Moves that work on several cells at once, each as one step.

use super::paint::Colour;
use super::play::{Game, Mode, Refusal};
use super::state::State;
use crate::board::{CellSet, Content, Digit, DigitSet};

impl Game {
    /// Where only some of the cells have the note, it is written in the rest; but among full notes
    /// the work is to strike them, so there it goes.
    pub fn toggle_note(&mut self, cells: CellSet, digit: Digit) -> Result<(), Refusal> {
        self.insist_on_room_for(Some(digit))?;
        let (board, noted) = (self.board(), self.board().cells_noting(digit));
        let empty = cells & board.blanks();
        if empty.is_empty() {
            return Err(Refusal::NoNotesInAFilledCell);
        }
        let writes = if self.state().notes_are_candidates() {
            (empty & noted).is_empty()
        } else {
            !empty.is_subset(noted)
        };
        self.change(|state| {
            for cell in empty {
                state.set_note(cell, digit, writes);
            }
        });
        Ok(())
    }

    /// Takes the digits out of the cells; if there are none, their notes; or else their paint.
    pub fn erase_in(&mut self, cells: CellSet) -> Result<(), Refusal> {
        let (state, board) = (self.state(), self.board());
        let locked = if self.mode == Mode::Clues { CellSet::EMPTY } else { board.clues().filled() };
        let (over_clues, digits) =
            (cells & state.over_clues.filled(), (cells & board.digits().filled()) - locked);
        let has_notes = cells.iter().any(|cell| !board.note_set(cell).is_empty());
        let is_changed = self.change(|state: &mut State| {
            if !(over_clues | digits).is_empty() {
                for cell in over_clues {
                    state.enter(cell, None, false);
                }
                for cell in digits - over_clues {
                    state.write(cell, Content::Empty, false);
                }
            } else if has_notes {
                for cell in cells - state.board.digits().filled() {
                    state.set_notes(cell, DigitSet::EMPTY);
                }
            } else {
                state.paint.wash(cells);
            }
        });
        if !is_changed && cells.is_subset(locked) { Err(Refusal::ClueIsLocked) } else { Ok(()) }
    }

    /// Makes the digits entries if any is a clue, and otherwise clues. Returns their cells.
    pub fn switch_roles(&mut self, cells: CellSet) -> Result<CellSet, Refusal> {
        // What an answer has over a clue is the digit on show.
        let (digits, clues) = (self.state().digits(), self.board().clues().filled());
        let cells = cells & digits.filled();
        if cells.is_empty() {
            return Err(Refusal::NoDigitHere);
        }
        let role = if (cells & clues).is_empty() { Content::Clue } else { Content::Entry };
        self.change(|state| {
            for cell in cells {
                state.write(cell, digits.get(cell).map_or(Content::Empty, role), false);
            }
        });
        Ok(cells)
    }

    /// Gives the cells, or this note in them, the next colour. Returns it.
    pub fn paint(
        &mut self,
        cells: CellSet,
        note: Option<Digit>,
    ) -> Result<Option<Colour>, Refusal> {
        let cells = note.map_or(cells, |digit| cells & self.board().cells_noting(digit));
        let mut colours = cells.iter().map(|cell| self.state().paint.get(cell, note));
        let first = colours.next().ok_or(Refusal::NoSuchNote)?;
        let colour = Colour::after(first.filter(|_| colours.all(|other| other == first)));
        self.change(|state| {
            for cell in cells {
                state.paint.set(cell, note, colour);
            }
        });
        Ok(colour)
    }

    /// Returns whether there was any.
    pub fn clear_paint(&mut self) -> bool {
        self.change(|state| state.paint.wash(CellSet::ALL))
    }
}
