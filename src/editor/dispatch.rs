//! The two ways into the editor: a player's commands, and news from other threads.

use std::mem;
use std::sync::Arc;

use super::action::Action;
use super::command::Command;
use super::job::{News, Reply};
use super::request::{Purpose, Question, Request};
use super::sitting::{Inquiry, Offer};
use super::state::{Editor, Wait};
use super::ticket::{Pending, Stub};
use crate::board::{CellSet, Digit, Grid};
use crate::game::{Game, Mode, Refusal};
use crate::store::{Collection, SaveNews, Switch};

impl Editor {
    pub fn perform(&mut self, command: Command) {
        self.notices.clear();
        self.sitting.game.cleans_notes = self.settings.is_on(Switch::CleanNotes);
        let is_in_pen = mem::take(&mut self.sitting.is_in_pen);
        match command {
            // It takes back the key before, as it always does.
            Command::Do(Action::Backspace | Action::Cancel) if is_in_pen => {}
            Command::Do(action) => self.act(action),
            Command::Digit(digit) if is_in_pen => self.type_key(|game| game.type_in_pen(digit)),
            Command::Digit(digit) => self.type_key(|game| game.type_key(Some(digit))),
            Command::MoveTo(cell) => self.sitting.game.move_to(cell),
            Command::Open(origin) => self.open(origin),
            Command::OpenBoard(boards, index) => self.open_board(&boards, index),
            Command::Generate(level) => self.generate(level),
            Command::Resume(id) => self.load(id),
            Command::Delete(id) => self.delete_game(id),
            Command::Complete(purpose, typed) => self.complete(purpose, typed),
            Command::Write(path) => self.write_to(path, false),
            Command::Answer(question, is_yes) => self.answer(question, is_yes),
            Command::ChangeSettings(settings) => self.change_settings(settings),
        }
    }

    fn act(&mut self, action: Action) {
        let mode = self.game().mode();
        match action {
            // It comes with its digit, as a command of its own.
            Action::Digit => {}
            Action::Blank | Action::CopyBlank => self.type_key(|game| game.type_key(None)),
            Action::Pen => self.sitting.is_in_pen = true,
            Action::Erase => drop(self.attempt(Game::erase)),
            Action::Backspace => drop(self.attempt(Game::backspace)),
            Action::Left => self.sitting.game.move_by(0, -1),
            Action::Down => self.sitting.game.move_by(1, 0),
            Action::Up => self.sitting.game.move_by(-1, 0),
            Action::Right => self.sitting.game.move_by(0, 1),
            Action::NextRow => self.play(Game::next_row),

            Action::SwitchMode if matches!(mode, Mode::Answer | Mode::Review) => {
                self.toggle_mode(mode)
            }
            Action::SwitchMode => self.toggle_mode(Mode::Clues),
            Action::Answer => self.toggle_mode(Mode::Answer),
            Action::Notes => self.toggle_mode(Mode::Notes),
            Action::InsertBlank => drop(self.attempt(Game::insert_blank)),
            Action::PullBack => drop(self.attempt(Game::pull_back)),
            Action::SwitchRole => self.switch_role(),
            Action::FillNotes => self.undoably(
                Game::fill_notes,
                "Every legal note is filled in.",
                "There is nothing to note.",
            ),
            Action::Light => {
                self.sitting.lit_digit =
                    Digit::new(self.sitting.lit_digit.map_or(0, Digit::get) + 1)
            }
            Action::Undo => drop(self.attempt(Game::undo)),
            Action::Redo => drop(self.attempt(Game::redo)),
            Action::Restart => self.ask_to_restart(),
            Action::Pause => {
                self.save();
                self.ask(Request::Pause);
            }

            Action::Check => self.check(),
            Action::Fix => self.apply_fix(),
            Action::Hint => self.hint(),
            Action::ReadOn => self.move_focus(action, 1),
            Action::ReadBack => self.move_focus(action, -1),
            Action::Rewind => {
                let Some(solution) = self.solution() else { return };
                self.sitting.game.help.checks += 1;
                self.undoably(
                    |game| game.rewind(&solution),
                    "No entry is wrong now.",
                    "No entry is wrong.",
                );
            }
            Action::Reveal => self.reveal(CellSet::only(self.game().cursor()), "Revealed."),
            Action::SolveAll => self.ask_to_solve(),

            Action::NewBoard => self.start_blank(),
            Action::Samples => self.ask(Request::Boards(Collection::of_samples())),
            Action::Generate => self.ask(Request::Levels),
            Action::Open => {
                let typed = mem::take(&mut self.mistyped_path);
                self.ask_for_path(Purpose::Open, typed);
            }
            Action::Recent => self.list_recent(),
            Action::NextBoard => self.browse(1),
            Action::PreviousBoard => self.browse(-1),
            Action::TakeOffer => self.take_offer(),
            Action::Write => self.ask_for_path(Purpose::Write, String::new()),
            Action::Copy => self.copy(),

            Action::Menu => self.ask(Request::Menu),
            Action::Settings => self.ask(Request::Settings),
            Action::Help => self.ask(Request::Help),
            Action::Cancel => self.cancel(),
            Action::Quit => self.ask(Request::Quit),
        }
    }

    fn type_key(&mut self, make_move: impl FnOnce(&mut Game) -> Result<(), Refusal>) {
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
            (Question::Solve, true) => self.reveal(CellSet::ALL, "This is the solution."),
            (Question::Restart, true) => self.undoably(Game::restart, "Back at the clues.", ""),
            (Question::Overwrite { path, .. }, true) => self.write_to(path, true),
            (Question::Overwrite { path, .. }, false) => self.ask_for_path(Purpose::Write, path),
            (Question::Solve | Question::Restart, false) => {}
        }
    }

    /// Whether reading on goes through sentences or alternatives, rather than down the panel.
    pub fn has_focus(&self) -> bool {
        self.sitting.inquiry.is_awaited()
            || self.sitting.watch.awaited.is_some()
            || self.last_focus() > 0
    }

    fn last_focus(&self) -> usize {
        match self.sitting.lesson() {
            Some(hint) => hint.lesson.sentences.len(),
            None => self.sitting.alternatives().len().saturating_sub(1),
        }
    }

    fn move_focus(&mut self, action: Action, by: isize) {
        self.watch_for_slips();
        if self.sitting.inquiry.is_awaited() || self.sitting.watch.awaited.is_some() {
            return self.wait = Some(Wait::Retry(action));
        }
        self.sitting.focus = self.sitting.focus.saturating_add_signed(by).min(self.last_focus());
        self.point_at_the_findings();
    }

    /// Closes whatever is on show. It changes nothing of the game but its mode.
    fn cancel(&mut self) {
        let sitting = &mut self.sitting;
        if matches!(sitting.offer(), Some(Offer::CheckAsAnswer)) {
            sitting.puzzle_before = None;
        }
        (sitting.inquiry, sitting.focus, sitting.flagged) = (Inquiry::None, 0, Grid::EMPTY);
        (sitting.lit_digit, sitting.unfinished) = (None, Pending::Ready(None));
        match sitting.game.mode() {
            Mode::Answer => sitting.game.set_mode(Mode::Solve),
            Mode::Review => sitting.game.end_review(),
            _ => {}
        }
    }

    pub fn receive(&mut self, news: News) {
        match news {
            News::Saving(SaveNews::Failing(why)) => self.save_failure = Some(why),
            News::Saving(SaveNews::Recovered) => self.save_failure = None,
            News::Saving(SaveNews::Copied) => {
                self.say("Another editor has changed this game, so you are playing a copy.")
            }
            News::Reply(stub, reply) => self.take_reply(&stub, reply),
        }
        if let Some(Wait::Retry(action)) = self.wait {
            self.wait = None;
            self.act(action);
        }
    }

    /// A reply counts only where its ticket is still held.
    fn take_reply(&mut self, stub: &Stub, reply: Reply) {
        let sitting = &mut self.sitting;
        let verdict = sitting.verdict.as_mut().filter(|verdict| verdict.ticket.matches(stub));
        let is_awaited =
            matches!(&self.wait, Some(Wait::Job { ticket, .. }) if ticket.matches(stub));
        if is_awaited && !matches!(reply, Reply::Progress(_)) {
            self.wait = None;
        }
        match reply {
            Reply::Solutions(found) => {
                verdict.into_iter().for_each(|it| it.solutions = Some(found))
            }
            Reply::Rating(rating) => verdict.into_iter().for_each(|it| it.rating = Some(rating)),
            Reply::Slips(mendings) => {
                if sitting.watch.awaited.take_if(|ticket| ticket.matches(stub)).is_some() {
                    sitting.watch.mendings = mendings;
                }
            }
            Reply::Check(check) => self.receive_check(stub, check),
            Reply::Advice(advice) => self.receive_advice(stub, advice),
            Reply::Unfinished(game) => drop(sitting.unfinished.receive(stub, game)),
            Reply::Rest(boards) if Arc::strong_count(&boards) > 1 => {
                boards.shortfalls().iter().for_each(|shortfall| self.warn(shortfall))
            }
            Reply::Rest(_) => {}
            Reply::Failed(why) => self.warn(&why),

            _ if !is_awaited => {}
            Reply::Progress(words) => {
                if let Some(Wait::Job { status, .. }) = &mut self.wait {
                    *status = Some(words);
                }
            }
            Reply::Generated(level, puzzle) => self.start_generated(level, puzzle),
            Reply::Opened(boards, remainder) => self.open_collection(boards, remainder),
            Reply::NotOpened { why, typed } => {
                self.warn(&why);
                self.mistyped_path = typed.unwrap_or_default();
            }
            Reply::Completions(purpose, typed, paths) => {
                self.offer_completions(purpose, typed, paths)
            }
            Reply::Written(words) => self.say(words),
            Reply::NotOverwritten(question) => self.ask(Request::Confirm(question)),
            Reply::Recent(games, fault) => {
                fault.iter().for_each(|fault| self.warn(fault));
                self.ask(Request::Recent(games));
            }
            Reply::Loaded(loaded) => self.resume(*loaded),
        }
    }
}
