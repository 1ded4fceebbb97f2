//! What each of a player's commands does.

use std::mem;

use super::action::Action;
use super::command::Command;
use super::question::{Purpose, Question};
use super::request::Request;
use super::sitting::{Inquiry, Light, Offer, Prefix};
use super::state::Editor;
use super::syllabus::Aim;
use super::ticket::Pending;
use crate::board::{CellSet, Digit, Grid};
use crate::game::{Game, Mode, Refusal};
use crate::store::{Collection, Switch};

impl Editor {
    pub fn perform(&mut self, command: Command) {
        self.notices.clear();
        self.sitting.game.cleans_notes = self.settings.is_on(Switch::CleanNotes);
        self.sitting.keep_its_room();
        let prefix = self.sitting.prefix.take();
        if prefix != Some(Prefix::Light) && self.lacks_cells_for(&command) {
            return self.say("No cell is selected.");
        }
        if self.perform_in_study(&command, prefix) {
            return;
        }
        match command {
            // It takes back the key before, as it always does.
            Command::Do(Action::Backspace | Action::Cancel) if prefix.is_some() => {}
            Command::Do(Action::Blank | Action::Erase) if prefix == Some(Prefix::Light) => {
                self.sitting.light = None
            }
            Command::Do(action) => self.act(action),
            Command::Digit(digit) => self.type_digit(digit, prefix),
            Command::MoveTo(cell) => self.move_cursor(cell),
            Command::ReturnTo(caret) => self.sitting.game.return_to(caret),
            Command::SelectTo(cell) => self.select_to(cell),
            Command::Focus(index) => self.focus_on(index),
            Command::EndGuess { is_kept } => self.end_guess(is_kept),
            Command::Open(origin) => self.open(origin),
            Command::OpenBoard(boards, index) => self.open_board(&boards, index),
            Command::Generate(level) => self.generate(level),
            Command::Syllabus(aim) => self.open_syllabus(aim),
            Command::Study(technique, aim) => self.study(technique, aim),
            Command::Resume(id) => self.load(id),
            Command::Delete(id) => self.delete_game(id),
            Command::Rename(id, title) => self.rename_game(id, title),
            Command::Complete(purpose, typed) => self.complete(purpose, typed),
            Command::Write(purpose, path) => self.write_to(purpose, path, false),
            Command::SetPrinting(printing, row) => self.offer_printing(printing, row),
            Command::AskForPath(purpose) => self.ask_for_path(purpose, String::new()),
            Command::Answer(question, is_yes) => self.answer(question, is_yes),
            Command::ChangeSettings(settings) => self.change_settings(settings),
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let (mode, is_selecting) = (self.game().mode(), self.sitting.selection.is_some());
        match action {
            Action::Up | Action::Down | Action::NextRow | Action::Hint
                if matches!(self.sitting.inquiry, Inquiry::Steps(_)) =>
            {
                self.act_on_the_steps(action)
            }

            // It comes with its digit, as a command of its own.
            Action::Digit => {}
            Action::Blank | Action::Backspace if is_selecting && mode.is_solving() => self.erase(),
            Action::Blank | Action::CopyBlank => self.type_key(|game| game.type_key(None)),
            Action::Pen => self.sitting.prefix = Some(Prefix::Pen),
            Action::Erase => self.erase(),
            Action::Backspace => drop(self.attempt(Game::backspace)),
            Action::Left => self.move_cursor(self.game().cell_by(0, -1)),
            Action::Down => self.move_cursor(self.game().cell_by(1, 0)),
            Action::Up => self.move_cursor(self.game().cell_by(-1, 0)),
            Action::Right => self.move_cursor(self.game().cell_by(0, 1)),
            Action::SelectLeft => self.select_to(self.game().cell_by(0, -1)),
            Action::SelectDown => self.select_to(self.game().cell_by(1, 0)),
            Action::SelectUp => self.select_to(self.game().cell_by(-1, 0)),
            Action::SelectRight => self.select_to(self.game().cell_by(0, 1)),
            Action::NextRow if is_selecting => self.toggle_selected_cell(),
            Action::NextRow => self.play(Game::next_row),

            Action::SwitchMode if matches!(mode, Mode::Answer | Mode::Review) => {
                self.toggle_mode(mode)
            }
            Action::SwitchMode => self.toggle_mode(Mode::Clues),
            Action::Answer => self.toggle_mode(Mode::Answer),
            Action::InsertBlank => drop(self.attempt(Game::insert_blank)),
            Action::PullBack => drop(self.attempt(Game::pull_back)),
            Action::SwitchRole => self.switch_role(),
            Action::Undo => {
                self.sitting.has_shown_notes = false;
                self.attempt(Game::undo);
            }
            Action::Redo => drop(self.attempt(Game::redo)),
            Action::Guess => self.guess(),
            Action::Restart => self.ask_to_restart(),
            Action::Pause => {
                self.save();
                self.ask(Request::Pause);
            }

            Action::Notes => self.toggle_mode(Mode::Notes),
            Action::QuickNote => {
                self.sitting.prefix = self.insist_on_solving().then_some(Prefix::Note)
            }
            Action::FillNotes => self.undoably(
                Game::fill_notes,
                match self.game().board().has_full_notes() {
                    true => "Every legal note is filled in, those that you had struck too.",
                    false => "Every legal note is filled in.",
                },
                "There is nothing to note.",
            ),
            Action::Select => self.toggle_selecting(),
            Action::Paint => self.paint(),
            Action::ClearPaint => {
                self.undoably(Game::clear_paint, "The paint is gone.", "Nothing is painted.")
            }
            Action::Light => self.sitting.prefix = Some(Prefix::Light),
            Action::LightPairs => self.toggle_light(Light::Pairs),

            Action::Check => self.check(),
            Action::Fix => self.apply_fix(),
            Action::Hint => self.hint(),
            Action::Steps => self.list_steps(),
            Action::Singles => self.fill_singles(),
            Action::ReadOn => self.move_focus(action, 1),
            Action::ReadBack => self.move_focus(action, -1),
            Action::Rewind => {
                let Some(solution) = self.solution() else { return };
                self.sitting.game.effort.checks += 1;
                self.undoably(
                    |game| game.rewind(&solution),
                    "No entry is wrong now.",
                    "No entry is wrong.",
                );
            }
            Action::Reveal => self.reveal(self.chosen_cells(), "Revealed."),
            Action::SolveAll => self.ask_to_solve(),
            Action::Lessons => self.open_syllabus(Aim::Practice),

            Action::NewBoard => self.start_blank(),
            Action::Samples => self.ask(Request::Boards(Collection::of_samples())),
            Action::Generate => self.offer_levels(),
            Action::Open => {
                let typed = mem::take(&mut self.mistyped_path);
                self.ask_for_path(Purpose::Open, typed);
            }
            Action::Recent => self.list_recent(),
            Action::NextBoard => self.browse(1),
            Action::PreviousBoard => self.browse(-1),
            Action::TakeOffer => self.take_offer(),
            Action::Write => self.ask_for_path(Purpose::Write, String::new()),
            Action::Print => self.offer_printing(self.printing, 0),
            Action::Copy => self.copy(),

            Action::Menu => self.ask(Request::Menu),
            Action::Settings => self.ask(Request::Settings),
            Action::Help => self.ask(Request::Help),
            Action::Cancel => self.cancel(),
            Action::Quit => self.ask(Request::Quit),
        }
    }

    fn type_digit(&mut self, digit: Digit, prefix: Option<Prefix>) {
        let is_for_a_selection =
            self.sitting.selection.is_some() && self.game().mode().is_solving();
        match prefix {
            Some(Prefix::Light) => self.sitting.light = Some(Light::Digit(digit)),
            Some(Prefix::Note) => self.toggle_note(digit),
            _ if is_for_a_selection => self.toggle_note(digit),
            Some(Prefix::Pen) => self.type_key(|game| game.type_in_pen(digit)),
            None => {
                let edits = self.game().edits();
                self.type_key(|game| game.type_key(Some(digit)));
                let is_entry = self.game().mode() == Mode::Solve && self.game().edits() != edits;
                self.sitting.game.effort.checks +=
                    usize::from(is_entry && self.settings.is_on(Switch::MarkMistakes));
            }
        }
    }

    fn type_key(&mut self, make_move: impl FnOnce(&mut Game) -> Result<(), Refusal>) {
        self.sitting.selection = None;
        let fills_a_gap = !self.game().caret().gaps.is_empty();
        self.sitting.resumes_check &= fills_a_gap;
        self.attempt(make_move);
        self.go_on_checking();
        self.start_the_grid_being_typed();
    }

    fn reveal(&mut self, cells: CellSet, done: &str) {
        if let Some(solution) = self.solution() {
            self.undoably(
                |game| game.reveal(cells, &solution),
                done,
                "This cell is right already.",
            );
        }
    }

    fn answer(&mut self, question: Question, is_yes: bool) {
        match (question, is_yes) {
            (Question::Solve, true) => {
                // Its time would be no one's.
                self.sitting.game.effort.was_finished = true;
                self.reveal(CellSet::ALL, "This is the solution.");
            }
            (Question::Restart, true) => self.undoably(Game::restart, "Back at the clues.", ""),
            (Question::Overwrite { purpose, path, .. }, true) => self.write_to(purpose, path, true),
            (Question::Overwrite { purpose, path, .. }, false) => self.ask_for_path(purpose, path),
            (Question::Solve | Question::Restart, false) => {}
        }
    }

    /// Closes one thing: a selection, else a check or a hint, else all that is left.
    fn cancel(&mut self) {
        let sitting = &mut self.sitting;
        if sitting.selection.take().is_some() {
            return;
        }
        let was_open = !matches!(mem::take(&mut sitting.inquiry), Inquiry::None);
        (sitting.focus, sitting.flagged) = (0, Grid::EMPTY);
        let is_copied = sitting.game.caret().is_past_the_end();
        match sitting.game.mode() {
            Mode::Answer if !was_open || is_copied => sitting.game.set_mode(Mode::Solve),
            _ if was_open => {}
            Mode::Review => sitting.game.end_review(),
            _ => {
                if matches!(sitting.offer(), Some(Offer::CheckAsAnswer)) {
                    sitting.puzzle_before = None;
                }
                (sitting.light, sitting.unfinished) = (None, Pending::Ready(None));
            }
        }
    }
}
