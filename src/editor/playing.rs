//! Making moves, and saying what came of them.

use std::mem;

use super::action::Action;
use super::command::Command;
use super::job::StoreJob;
use super::question::Question;
use super::request::{Choice, Choices, Request};
use super::state::Editor;
use super::ticket::Pending;
use crate::board::Grid;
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
            self.sitting.selection.iter_mut().for_each(|it| it.follows_the_cursor = false);
            self.notice_the_finish();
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
            true => self.say(format!("{done} {} to undo.", self.keys.press(Action::Undo))),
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
        let check = self.keys.press(Action::Check);
        self.say(format!(
            "That needs clues with exactly one solution. {check} to see what is wrong."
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

    /// Whether the mode is Solve or Notes. If not, it says so.
    pub(super) fn insist_on_solving(&mut self) -> bool {
        let is_solving = self.game().mode().is_solving();
        if !is_solving {
            self.say(format!(
                "That is for solving. {} first.",
                self.keys.press(Action::SwitchMode)
            ));
        }
        is_solving
    }

    /// Sets a checkpoint, or asks what is to become of the one that is set.
    pub(super) fn guess(&mut self) {
        if self.game().state().checkpoint.is_some() {
            let choice = |label: &str, about: &str, is_kept: bool| {
                Choice::new(label, about, Command::EndGuess { is_kept })
            };
            let choices = vec![
                choice("Go back to it", "Entries, notes and paint will be as they were.", false),
                choice("Keep the guess", "Its entries become ordinary ones.", true),
            ];
            self.ask(Request::Choose(Choices::new("The checkpoint", choices)));
        } else if self.insist_on_solving() {
            self.play(Game::set_checkpoint);
            self.say("The checkpoint is set.");
        }
    }

    pub(super) fn end_guess(&mut self, is_kept: bool) {
        match is_kept {
            true => self.undoably(Game::keep_guess, "The guess is kept.", ""),
            false => self.undoably(Game::take_back_guess, "Back at the checkpoint.", ""),
        }
    }

    /// Goes into a mode, or out of it to Solve.
    pub(super) fn toggle_mode(&mut self, mode: Mode) {
        let game = &mut self.sitting.game;
        game.set_mode(if game.mode() == mode { Mode::Solve } else { mode });
    }

    fn wording(&self, refusal: Refusal) -> String {
        let (cell, keys) = (self.game().cursor(), &self.keys);
        let is_selecting = self.sitting.selection.is_some();
        match refusal {
            Refusal::ClueIsLocked => format!(
                "{cell} is a clue. {} to change the clues, or {} if it is your own digit.",
                keys.press(Action::SwitchMode),
                keys.of(Action::SwitchRole)
            ),
            Refusal::NoNotesInAFilledCell if is_selecting => {
                "No selected cell is empty, so none takes a note.".to_owned()
            }
            Refusal::NoNotesInAFilledCell => {
                format!("{cell} has a digit. Erase it to write notes.")
            }
            Refusal::NoDigitHere if is_selecting => "No selected cell has a digit.".to_owned(),
            Refusal::NoDigitHere => format!("{cell} has no digit."),
            Refusal::NoSuchNote => format!(
                "The lit digit is not noted here. {} to put the light out, and paint cells.",
                keys.press(Action::Cancel)
            ),
            Refusal::OnlyWhileCopying => format!(
                "That shifts a copy, so it works only while copying. {} or {} first.",
                keys.press(Action::SwitchMode),
                keys.of(Action::Answer)
            ),
            Refusal::NothingToUndo if self.sitting.follows_a_kept_game => format!(
                "Nothing to undo in this game. {} for the game before.",
                keys.press(Action::Recent)
            ),
            Refusal::NothingToUndo => "Nothing to undo.".to_owned(),
            Refusal::NothingToRedo => "Nothing to redo.".to_owned(),
        }
    }

    /// Counts a game once, when it is first solved by play.
    fn notice_the_finish(&mut self) {
        let game = &mut self.sitting.game;
        if game.has_just_been_finished()
            && !mem::replace(&mut game.effort.was_finished, true)
            && game.is_played_here()
            && self.study.is_none()
        {
            let (clues, time, was_helped) =
                (*game.board().clues(), game.elapsed, game.effort.was_helped());
            let ticket = self.run_in_store(StoreJob::RecordGame { clues, time, was_helped });
            self.sitting.record = Pending::Awaited(ticket);
        }
    }
}
