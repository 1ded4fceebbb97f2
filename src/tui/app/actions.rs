//! What each action of the key table does on the board.

use super::{App, List, ListKind, Prompt, Purpose, Screen};
use crate::board::{Board, CellSet, Digit, Grid};
use crate::format::{Format, Record};
use crate::game::{Game, Inquiry, Mode, Remark};
use crate::tui::event::{Effect, Errand};
use crate::tui::keymap::Action;

impl App {
    /// `digit` is the key itself, if it is one.
    pub(super) fn act(&mut self, action: Action, digit: Option<Digit>) {
        if self.lesson().is_some() || !matches!(action, Action::ReadOn | Action::ReadBack) {
            self.notices.clear();
        }
        let mode = self.game.mode();
        let toggled = |wanted: Mode| if mode == wanted { Mode::Solve } else { wanted };
        match action {
            Action::Digit => self.play(|game| game.type_key(digit)),
            Action::Blank => self.play(|game| game.type_key(None)),
            Action::Erase => self.play(Game::erase),
            Action::Backspace => self.play(Game::backspace),
            Action::Left => self.game.move_by(0, -1),
            Action::Down => self.game.move_by(1, 0),
            Action::Up => self.game.move_by(-1, 0),
            Action::Right => self.game.move_by(0, 1),
            Action::NextRow => self.game.next_row(),

            Action::SwitchMode if mode == Mode::Answer => self.game.set_mode(Mode::Solve),
            Action::SwitchMode => self.game.set_mode(toggled(Mode::Clues)),
            Action::Answer => self.game.set_mode(toggled(Mode::Answer)),
            Action::Notes => self.game.set_mode(toggled(Mode::Notes)),
            Action::InsertBlank => self.play(Game::insert_blank),
            Action::PullBack => self.play(Game::pull_back),
            Action::FillNotes => self.undoably(
                Game::fill_notes,
                "Every legal note is filled in.",
                "There is nothing to note.",
            ),
            Action::Light => {
                self.chosen_digit = Digit::new(self.chosen_digit.map_or(0, Digit::get) + 1)
            }
            Action::Undo => self.play(Game::undo),
            Action::Redo => self.play(Game::redo),
            Action::Restart => {
                self.undoably(Game::restart, "Back at the clues.", "There are only clues here.")
            }
            Action::Pause => {
                self.screen = Screen::Paused;
                self.save();
            }

            Action::Check => self.check(),
            Action::Fix => self.apply_fix(),
            Action::Hint => self.hint(),
            Action::ReadOn => self.scroll(1),
            Action::ReadBack => self.scroll(-1),
            Action::Rewind => {
                self.game.help.checks += 1;
                self.with_solution(
                    Game::rewind,
                    "Back to just before the first mistake.",
                    "No entry is wrong.",
                );
            }
            Action::Reveal => {
                let cell = CellSet::only(self.game.cursor());
                self.with_solution(
                    |game, solution| game.reveal(cell, solution),
                    "Revealed.",
                    "This cell is right already.",
                );
            }
            Action::SolveAll => self.with_solution(
                |game, solution| game.reveal(CellSet::ALL, solution),
                "This is the solution.",
                "It is solved already.",
            ),

            Action::NewBoard => self.start_game(Game::new(Board::default(), None)),
            Action::Samples => self.show_samples(),
            Action::Generate => self.screen = Screen::List(List::of(ListKind::Levels)),
            Action::Open => {
                self.screen = Screen::Prompt(Prompt::new(
                    Purpose::Open,
                    std::mem::take(&mut self.mistyped_path),
                ));
            }
            Action::Recent => {
                self.screen =
                    Screen::List(List::of(ListKind::Recent { games: None, is_deleting: false }));
                self.save();
                self.ask(Effect::Store(Errand::ListRecent));
            }
            Action::NextBoard => self.browse(1),
            Action::PreviousBoard => self.browse(-1),
            Action::TakeOffer => self.take_offer(),
            Action::Write => {
                self.screen = Screen::Prompt(Prompt::new(Purpose::Write, String::new()))
            }
            Action::Copy => {
                let line = Format::Line.write(&Record::new(self.game.board().clone(), None));
                self.ask(Effect::Copy(line.trim_end().to_owned()));
                let write = self.keymap.label(Action::Write);
                self.say(format!("Sent the 81 cells to the clipboard. If your terminal ignores that, {write} writes a file."));
            }

            Action::Menu => self.screen = Screen::List(List::of(ListKind::Menu)),
            Action::Settings => self.screen = Screen::List(List::of(ListKind::Settings)),
            Action::Help => self.screen = Screen::Help { scroll: 0 },
            Action::Cancel => self.cancel(),
            Action::Quit => self.ask(Effect::Quit),
        }
    }

    /// Makes a move. If it changes the board, what was said about the old one is dropped.
    pub(super) fn play(&mut self, make_move: impl FnOnce(&mut Game) -> Option<Remark>) {
        let (edits, clues) = (self.game.edits(), *self.game.board().clues());
        let remark = make_move(&mut self.game);
        if self.game.edits() != edits {
            (self.inquiry, self.offer, self.reading) = (Inquiry::None, None, 0);
            let board = self.game.board();
            // Other clues make other entries wrong.
            let outdated = if *board.clues() == clues {
                self.flagged.differences(board.digits())
            } else {
                CellSet::ALL
            };
            outdated.iter().for_each(|cell| self.flagged.set(cell, None));
        }
        if let Some(remark) = remark {
            self.say(self.wording(remark));
        }
    }

    /// Makes a sweeping move, and says how to take it back.
    pub(super) fn undoably(
        &mut self,
        make_move: impl FnOnce(&mut Game) -> bool,
        done: &str,
        otherwise: &str,
    ) {
        let mut has_changed = false;
        self.play(|game| {
            has_changed = make_move(game);
            None
        });
        let undo = self.keymap.label(Action::Undo);
        self.say(if has_changed {
            format!("{done} Press {undo} to undo.")
        } else {
            otherwise.to_owned()
        });
    }

    fn wording(&self, remark: Remark) -> String {
        let key = |action: Action| self.keymap.label(action);
        let cell = self.game.cursor();
        match remark {
            Remark::ClueIsLocked => {
                format!("{cell} is a clue. Press {} to change the clues.", key(Action::SwitchMode))
            }
            Remark::NoNotesInAFilledCell => format!("{cell} has a digit. Erase it to write notes."),
            Remark::OnlyWithClues => {
                "That shifts clues, so it works only in Clues mode.".to_owned()
            }
            Remark::PastTheEnd => format!(
                "That key was past the end, and replaced r9c9. If you doubled a key, go to it and press {}.",
                key(Action::PullBack)
            ),
            Remark::PushedOff(digit) => {
                format!("The {digit} in r9c9 was pushed off. Press {} to undo.", key(Action::Undo))
            }
            Remark::AnswerCopied
                if self.game.board().is_solved() && self.game.mismatches().is_empty() =>
            {
                "The answer is copied in.".to_owned()
            }
            Remark::AnswerCopied => {
                format!("The answer is copied in. Press {} to check it.", key(Action::Check))
            }
            Remark::NothingToUndo => "Nothing to undo.".to_owned(),
            Remark::NothingToRedo => "Nothing to redo.".to_owned(),
        }
    }

    fn cancel(&mut self) {
        (self.inquiry, self.flagged, self.offer) = (Inquiry::None, Grid::EMPTY, None);
        (self.chosen_digit, self.reading) = (None, 0);
        self.game.forget_mismatches();
        if self.game.mode() == Mode::Answer {
            self.game.set_mode(Mode::Solve);
        }
    }
}
