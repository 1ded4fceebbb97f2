//! Making moves, and saying what came of them.

use super::action::Action;
use super::request::{Question, Request};
use super::state::Editor;
use crate::board::{Grid, words};
use crate::game::{Game, Mode, Refusal};
use crate::solve::{self, Solutions};

impl Editor {
    /// Makes a move. If it changes the board, what was said about the old one is dropped.
    pub(super) fn play<Outcome>(
        &mut self,
        make_move: impl FnOnce(&mut Game) -> Outcome,
    ) -> Outcome {
        let (edits, clues) = (self.game().edits(), *self.game().board().clues());
        let outcome = make_move(&mut self.sitting.game);
        if self.game().edits() != edits {
            self.sitting.forget_the_old_board(&clues);
        }
        outcome
    }

    /// Makes a move that may be refused, and says why if it is.
    pub(super) fn attempt<Outcome>(
        &mut self,
        make_move: impl FnOnce(&mut Game) -> Result<Outcome, Refusal>,
    ) -> Option<Outcome> {
        self.play(make_move).map_err(|refusal| self.say(self.wording(refusal))).ok()
    }

    /// Makes a sweeping move, and says how to take it back.
    pub(super) fn undoably(
        &mut self,
        make_move: impl FnOnce(&mut Game) -> bool,
        done: &str,
        otherwise: &str,
    ) {
        match self.play(make_move) {
            true => self.say(format!("{done} Press {} to undo.", self.keys.of(Action::Undo))),
            false => self.say(otherwise),
        }
    }

    /// The only solution of the clues. If there is none, it says so.
    pub(super) fn solution(&mut self) -> Option<Grid> {
        // The verdict is only missing if this key came in the same instant as the clues.
        let solutions =
            self.sitting.solutions().unwrap_or_else(|| solve::solve(self.game().board().clues()));
        if let Solutions::One(solution) = solutions {
            return Some(solution);
        }
        let check = self.keys.of(Action::Check);
        self.say(format!(
            "That needs clues with exactly one solution. Press {check} to see what is wrong."
        ));
        None
    }

    pub(super) fn ask_to_solve(&mut self) {
        if self.game().state().is_solved() {
            self.say("It is solved already.");
        } else if self.solution().is_some() {
            self.ask(Request::Confirm(Question::Solve));
        }
    }

    pub(super) fn ask_to_restart(&mut self) {
        let written = self.game().state().written();
        match written.has_entries() || written.has_notes() {
            true => self.ask(Request::Confirm(Question::Restart)),
            false => self.say("There are only clues here."),
        }
    }

    pub(super) fn switch_role(&mut self) {
        if let Some(cell) = self.attempt(Game::switch_role) {
            let role = if self.game().board().is_clue(cell) { "a clue" } else { "an entry" };
            self.say(format!("{cell} is {role} now."));
        }
    }

    /// Goes into a mode, or out of it to Solve.
    pub(super) fn toggle_mode(&mut self, mode: Mode) {
        let game = &mut self.sitting.game;
        game.set_mode(if game.mode() == mode { Mode::Solve } else { mode });
    }

    fn wording(&self, refusal: Refusal) -> String {
        let (cell, key) = (self.game().cursor(), |action: Action| self.keys.of(action));
        match refusal {
            Refusal::ClueIsLocked => format!(
                "{cell} is a clue. Press {} to change the clues, or {} if it is your own digit.",
                key(Action::SwitchMode),
                key(Action::SwitchRole)
            ),
            Refusal::NoNotesInAFilledCell => {
                format!("{cell} has a digit. Erase it to write notes.")
            }
            Refusal::NoDigitHere => format!("{cell} has no digit."),
            Refusal::OnlyWhileCopying => {
                let modes = words::or([key(Action::SwitchMode), key(Action::Answer)]);
                format!("That shifts a copy, so it works only while copying: press {modes} first.")
            }
            Refusal::NothingToUndo => "Nothing to undo.".to_owned(),
            Refusal::NothingToRedo => "Nothing to redo.".to_owned(),
        }
    }
}
