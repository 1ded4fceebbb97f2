//! The editor itself: it hands each command and each piece of news to the part that it is for.

mod view;

use std::time::Duration;

use super::action::{Action, KeyNames};
use super::command::{Aim, Command};
use super::desk::{Desk, Effect, Outcome};
use super::jobs::News;
use super::library::{Library, fetching, opening, recent};
use super::output::{Clipboard, Printing, Subject, Target};
use super::preferences::Preferences;
use super::request::{PathRequest, Purpose, Question, Request};
use super::sitting::{Prefix, Sitting};
use super::study::{self, Handling, Study};
use super::syllabus::Syllabus;
use super::tips::Tips;
use crate::game::Refusal;
use crate::store::{Collection, Settings, Slot, in_words};

pub struct Editor {
    desk: Desk,
    preferences: Preferences,
    library: Library,
    printing: Printing,
    clipboard: Clipboard,
    /// While there is one, it has the grid.
    study: Option<Box<Study>>,
    /// How often a study has taken the grid or given it back.
    study_switches: u64,
}

impl Editor {
    /// With a blank board. `settings` may be the fault that keeps them from being used.
    pub fn new(settings: Result<Settings, String>, keys: KeyNames) -> Editor {
        Editor {
            desk: Desk::new(keys),
            preferences: Preferences::new(settings),
            library: Library::default(),
            printing: Printing::default(),
            clipboard: Clipboard::default(),
            study: None,
            study_switches: 0,
        }
    }

    pub fn perform(&mut self, command: Command) {
        self.desk.clear_notices();
        let (sitting, settings, _) = self.on_the_grid();
        let prefix = sitting.begin_command(&command, settings);
        if prefix != Some(Prefix::Light)
            && sitting.marking().lacks_cells_for(&command, sitting.game())
        {
            return self.desk.say("No cell is selected.");
        }
        match self.study.as_mut().map(|study| study.handle(&command, prefix, &mut self.desk)) {
            Some(Handling::Done) => {}
            Some(Handling::Leave) => self.set_study(None),
            Some(Handling::AsUsual) | None => self.carry_out(command, prefix),
        }
    }

    fn carry_out(&mut self, command: Command, prefix: Option<Prefix>) {
        if let Err(refusal) = self.route(command, prefix) {
            let follows_a_kept_game = self.study.is_none() && self.library.follows_a_kept_game();
            let (sitting, _, desk) = self.on_the_grid();
            sitting.explain(refusal, follows_a_kept_game, desk);
        }
        let (sitting, _, desk) = self.on_the_grid();
        if let Some(next) = sitting.end_command(desk) {
            desk.clear_notices();
            desk.say("That game was finished, so these keys begin a new board.");
            self.library.start(next, Slot::default(), &mut self.desk);
        }
    }

    fn route(&mut self, command: Command, prefix: Option<Prefix>) -> Result<(), Refusal> {
        let (sitting, settings, desk) = self.on_the_grid();
        match command {
            // It takes back the key before, as it always does.
            Command::Do(Action::Backspace | Action::Cancel) if prefix.is_some() => {}
            Command::Do(Action::Blank | Action::Erase) if prefix == Some(Prefix::Light) => {
                sitting.put_out_the_light();
            }
            Command::Do(action) => return self.act(action),
            Command::Digit(digit) => return sitting.type_digit(digit, prefix, settings, desk),
            Command::MoveTo(cell) => return sitting.move_cursor(cell, desk),
            Command::ReturnTo(caret) => sitting.game_mut().return_to(caret),
            Command::SelectTo(cell) => return sitting.select_to(cell),
            Command::Focus(index) => sitting.focus_on(index),
            Command::EndGuess { is_kept } => sitting.end_guess(is_kept, desk),
            Command::ChangeRules(change) => change.apply(sitting.game_mut(), desk),
            Command::Draw(mode) => sitting.begin_drawing(mode),
            Command::DropSketch => sitting.game_mut().drop_sketch(),
            Command::AddCage(cells, sum) => _ = sitting.game_mut().add_cage(cells, sum)?,
            Command::RemoveCage(cell) => _ = sitting.game_mut().remove_cage(cell)?,
            Command::Answer(Question::Solve, true) => return sitting.solve_all(desk),
            Command::Answer(Question::Restart, true) => sitting.restart(desk),
            Command::Answer(Question::Solve | Question::Restart, false) => {}

            Command::Open(origin) => self.library.read(origin, &mut self.desk),
            Command::OpenBoard(boards, index) => {
                self.change_game(|library, desk| library.open_board(&boards, index, desk));
            }
            Command::Generate(level) => {
                opening::generate(sitting.game().board().rules(), level, desk)
            }
            Command::Complete(purpose, typed) => opening::complete(purpose, typed, desk),
            Command::Resume(id) => recent::load(id, desk),
            Command::Delete(id) => self.library.delete(id, &mut self.desk),
            Command::Rename(id, title) => self.library.rename(id, title, &mut self.desk),

            Command::Syllabus(aim) => self.open_syllabus(aim),
            Command::Study(technique, aim) => study::prepare(technique, aim, desk),
            Command::LeaveLessonsAt(technique) => Syllabus::leave_at(technique, desk),

            Command::Write(purpose, path) => {
                self.write(Target { purpose, path, may_overwrite: false });
            }
            Command::Answer(Question::Overwrite { purpose, path, .. }, true) => {
                self.write(Target { purpose, path, may_overwrite: true });
            }
            Command::Answer(Question::Overwrite { purpose, path, .. }, false) => {
                desk.ask(Request::Path(PathRequest::new(purpose, path)));
            }
            Command::AskForPath(purpose) => {
                desk.ask(Request::Path(PathRequest::new(purpose, String::new())));
            }
            Command::SetPrinting(printing, row) => {
                self.printing = printing;
                self.offer_printing(row);
            }
            Command::ChangeSettings(settings) => self.preferences.change(settings, &mut self.desk),
            Command::OfferDigitKeys(key) => self.preferences.offer_digit_keys(key, &mut self.desk),
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let (sitting, settings, desk) = self.on_the_grid();
        match action {
            Action::NewBoard => self.deliver(Outcome::NewGame(Box::default())),
            Action::Samples => desk.ask(Request::Boards(Collection::of_samples())),
            Action::Generate => opening::offer_levels(sitting.game().board().rules(), desk),
            Action::Open => self.library.ask_what_to_open(&mut self.desk),
            Action::Newest => fetching::open_the_newest(settings, desk),
            Action::Paste => fetching::paste(desk),
            Action::Recent => self.library.list_recent(&mut self.desk),
            Action::NextBoard => self.library.browse(1, &mut self.desk),
            Action::PreviousBoard => self.library.browse(-1, &mut self.desk),
            Action::TakeOffer => self.take_offer(),
            Action::Lessons => self.open_syllabus(Aim::Learning),

            Action::Write => {
                desk.ask(Request::Path(PathRequest::new(Purpose::Write, String::new())));
            }
            Action::Print => self.offer_printing(0),
            Action::Copy => {
                let game = subject(&self.library, self.study.as_deref()).game;
                self.clipboard.copy(game, &mut self.desk);
            }

            Action::Pause => {
                self.save();
                self.desk.ask(Request::Pause);
            }
            Action::Menu => desk.ask(Request::Menu),
            Action::Settings => desk.ask(Request::Settings),
            Action::Help => desk.ask(Request::Help),
            Action::Quit => desk.ask(Request::Quit),
            Action::Cancel => {
                if !sitting.close_one_thing() && self.study.is_none() {
                    self.library.decline_offer();
                }
            }
            _ => return sitting.act(action, desk),
        }
        Ok(())
    }

    fn take_offer(&mut self) {
        let (library, desk) = (&mut self.library, &mut self.desk);
        if library.take_offer(desk) {
            return;
        }
        library.sitting_mut().catch_up(desk);
        if !library.is_awaited() && library.sitting_mut().take_other_rules(desk) {
            return;
        }
        if library.is_awaited() || library.sitting().may_soon_offer() {
            desk.retry(Action::TakeOffer);
        } else {
            desk.say("Nothing is on offer.");
        }
    }

    fn open_syllabus(&mut self, aim: Aim) {
        if self.sitting().is_thinking() && aim == Aim::Learning {
            return self.desk.retry(Action::Lessons);
        }
        let hinted = self.sitting().hinting().on_show().map(|hint| hint.step.technique());
        let studied = self.study.as_ref().map(|study| study.technique());
        Syllabus::open(aim, hinted.or(studied), &mut self.desk);
    }

    fn write(&mut self, target: Target) {
        let subject = subject(&self.library, self.study.as_deref());
        self.printing.write(subject, target, &mut self.desk);
    }

    fn offer_printing(&mut self, row: usize) {
        self.printing.offer(subject(&self.library, self.study.as_deref()), row, &mut self.desk);
    }

    pub fn receive(&mut self, news: News) {
        match news {
            News::Done => {}
            News::Status(interest, words) if interest.lasts() => self.desk.set_status(words),
            News::Status(..) => {}
            News::Warning(cause) => self.desk.warn(&cause),
            News::Saving(news) => self.library.hear(news, &mut self.desk),
        }
        self.library.collect();
        self.library.sitting_mut().collect(&mut self.desk);
        match self.desk.take_outcome() {
            Some(Ok(outcome)) => self.deliver(outcome),
            Some(Err(error)) => self.desk.warn(&in_words(&error)),
            None => {}
        }
        if let Some(action) = self.desk.take_retry() {
            self.carry_out(Command::Do(action), None);
        }
    }

    pub(super) fn deliver(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Words(lines) => {
                for line in lines {
                    self.desk.show(line);
                }
            }
            Outcome::Request(request) => self.desk.ask(request),
            Outcome::NewGame(game) => {
                self.change_game(|library, desk| library.start(*game, Slot::default(), desk));
            }
            Outcome::Saying(words, outcome) => {
                self.desk.say(words);
                self.deliver(*outcome);
            }
            Outcome::SavedGame(loaded) => {
                self.change_game(|library, desk| library.resume(*loaded, desk));
            }
            Outcome::Boards { boards, remainder, is_pasted_text } => {
                self.change_game(|library, desk| {
                    library.open_collection(boards, remainder, is_pasted_text, desk);
                });
            }
            Outcome::Exercise(exercise, aim) => {
                self.save();
                let study = Study::begin(*exercise, aim, self.study.as_deref(), &mut self.desk);
                self.set_study(Some(study));
            }
            Outcome::Coach(coach) => {
                let (sitting, _, desk) = self.on_the_grid();
                sitting.fill_singles_with(*coach, desk);
            }
        }
    }

    /// Whatever changes the open game ends a study.
    fn change_game(&mut self, change: impl FnOnce(&mut Library, &mut Desk)) {
        if self.study.is_some() {
            self.set_study(None);
        }
        change(&mut self.library, &mut self.desk);
    }

    fn set_study(&mut self, study: Option<Study>) {
        self.study = study.map(Box::new);
        self.study_switches += 1;
    }

    /// Asks for what a run of commands has made necessary: a save, a verdict, a look for slips.
    pub fn catch_up(&mut self) {
        self.save_if_changed();
        self.start_searches();
    }

    /// The part of catching up that a frame need not wait for.
    pub fn save_if_changed(&mut self) {
        self.library.save_if_changed(&mut self.desk);
    }

    pub fn start_searches(&mut self) {
        self.library.sitting_mut().catch_up(&mut self.desk);
    }

    pub(super) fn save(&mut self) {
        self.library.save(&mut self.desk);
    }

    pub(super) fn recall_tips(&mut self, tips: Tips) {
        self.desk.recall_tips(tips);
    }

    pub(super) fn report_faulty_settings(&mut self) {
        self.preferences.report_fault(&mut self.desk);
    }

    pub(super) fn next_effect(&mut self) -> Option<Effect> {
        self.desk.next_effect()
    }

    /// For a front end to say why an input did nothing.
    pub fn complain(&mut self, text: &str) {
        self.desk.clear_notices();
        self.desk.say(text);
    }

    /// For the front end to tell how a [`Request::Clipboard`] went.
    pub fn report_clipboard(&mut self, was_sent: bool) {
        self.clipboard.report(was_sent, &mut self.desk);
    }

    pub fn interrupt(&mut self) {
        self.desk.stop_waiting();
        self.on_the_grid().0.give_up_a_question();
    }

    /// For time that the player has spent on the board, and not in a list or paused.
    pub fn pass_time(&mut self, time: Duration) {
        if self.is_timed() {
            let game = self.library.sitting_mut().game_mut();
            game.elapsed = game.elapsed.saturating_add(time);
        }
    }

    fn on_the_grid(&mut self) -> (&mut Sitting, &Settings, &mut Desk) {
        let sitting = match &mut self.study {
            Some(study) => study.sitting_mut(),
            None => self.library.sitting_mut(),
        };
        (sitting, self.preferences.settings(), &mut self.desk)
    }
}

fn subject<'a>(library: &'a Library, study: Option<&'a Study>) -> Subject<'a> {
    match study {
        Some(study) => Subject { game: study.sitting().game(), file: None },
        None => Subject { game: library.sitting().game(), file: library.file() },
    }
}
