//! The editor's state, and how events change it.

mod actions;
mod boards;
mod coaching;
mod lists;
mod prompt;

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::collection::Collection;
use super::event::{Effect, Event, Job, Overwrite, Reply};
use super::key::Key;
use super::keymap::{Action, Keymap};
use super::layout::Layout;
use super::theme::{Palette, Theme};
use super::view;
use crate::board::{Board, Digit, Grid, words};
use crate::coach::{Level, Rating};
use crate::game::{Game, Inquiry, Mode};
use crate::solve::Solutions;
use crate::store::{SaveNews, Settings, Slot, Summary, Switch};
pub use lists::{List, ListKind, menu_actions};
pub use prompt::{Prompt, Purpose};

/// What has the keyboard.
#[derive(Debug)]
pub enum Screen {
    Board,
    Paused,
    Help { scroll: usize },
    List(List),
    Prompt(Prompt),
    Overwrite(Overwrite),
    Opening(String),
    Generating { level: Level, tries: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Warning,
}

/// Shown in the panel until the next key.
#[derive(Debug)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
}

/// Shown in the panel until the board changes.
#[derive(Debug)]
pub enum Offer {
    Continue(Box<Summary>),
    /// The board is a full grid, and this is the game that was open before it.
    CheckAsAnswer(Box<Game>, Slot),
}

/// What is known of the clues. It lags them by the time that a search takes.
#[derive(Debug)]
pub struct Verdict {
    pub clues: Grid,
    pub solutions: Solutions,
    pub rating: Option<Rating>,
}

pub struct App {
    pub game: Game,
    pub screen: Screen,
    pub window: Size,
    pub settings: Settings,
    pub keymap: Keymap,
    pub theme: Theme,
    pub verdict: Option<Verdict>,
    pub inquiry: Inquiry,
    /// The digits that a check has called wrong. Each stays marked until it is changed.
    pub flagged: Grid,
    /// How far the panel has been read: a sentence of a lesson, counted from 1, or else a line.
    pub reading: usize,
    /// A digit to light instead of the one under the cursor.
    pub chosen_digit: Option<Digit>,
    pub notices: Vec<Notice>,
    pub offer: Option<Offer>,
    /// Why saving does not work.
    pub save_failure: Option<String>,
    /// The collection that the board is from, and its place there.
    pub browsing: Option<(Rc<Collection>, usize)>,
    palette: Palette,
    slot: Slot,
    /// The game's count of edits when it was last handed over for saving.
    saved_edits: u64,
    /// The clues for which a verdict was last asked.
    judged: Option<Grid>,
    /// A path that could not be opened, to start the next prompt with.
    mistyped_path: String,
    effects: VecDeque<Effect>,
}

impl App {
    pub fn new(settings: Settings, keymap: Keymap, palette: Palette) -> App {
        App {
            game: Game::new(Board::default(), None),
            screen: Screen::Board,
            window: Size::default(),
            theme: Theme::new(settings.theme, palette),
            settings,
            keymap,
            verdict: None,
            inquiry: Inquiry::None,
            flagged: Grid::EMPTY,
            reading: 0,
            chosen_digit: None,
            notices: Vec::new(),
            offer: None,
            save_failure: None,
            browsing: None,
            palette,
            slot: Slot::default(),
            saved_edits: 0,
            judged: None,
            mistyped_path: String::new(),
            effects: VecDeque::new(),
        }
    }

    pub fn handle(&mut self, event: Event) {
        self.game.cleans_notes = self.settings.is_on(Switch::CleanNotes);
        match event {
            Event::Key(key) => self.press(key),
            Event::Click(position) => self.click(position),
            Event::Wheel(lines) => self.scroll(lines),
            Event::Paste(text) => self.paste(&text),
            Event::Background(colour) => {
                self.palette.background = Some(colour);
                self.theme = Theme::new(self.settings.theme, self.palette);
            }
            Event::Saving(SaveNews::Failing(why)) => self.save_failure = Some(why),
            Event::Saving(SaveNews::Recovered) => self.save_failure = None,
            Event::Saving(SaveNews::Copied) => {
                self.say("Another editor has changed this game, so you are playing a copy.")
            }
            Event::Reply(reply) => self.receive(reply),
        }
    }

    /// Asks for what a run of events has made necessary: a save, and a verdict on new clues.
    pub fn catch_up(&mut self) {
        if self.game.edits() != self.saved_edits {
            self.save();
        }
        let clues = *self.game.board().clues();
        if self.judged.replace(clues) != Some(clues) {
            self.ask(Effect::Start(Job::Verdict(clues)));
        }
    }

    pub fn save(&mut self) {
        self.saved_edits = self.game.edits();
        self.ask(Effect::Save(self.slot.clone(), Box::new(self.game.clone())));
    }

    pub fn next_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    fn ask(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    fn say(&mut self, text: impl Into<String>) {
        self.notices.push(Notice { text: text.into(), tone: Tone::Plain });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        let mut text = text.into();
        if !text.ends_with(['.', '?']) {
            text.push('.');
        }
        self.notices.push(Notice { text, tone: Tone::Warning });
    }

    pub fn layout(&self) -> Option<Layout> {
        let shows_candidates = self.lesson().is_some_and(|hint| hint.candidates.is_some());
        Layout::new(
            self.window,
            self.game.mode() == Mode::Notes || self.game.board().has_notes() || shows_candidates,
        )
    }

    fn is_timed(&self) -> bool {
        matches!(self.screen, Screen::Board)
            && self.game.mode() != Mode::Clues
            && !self.game.board().is_solved()
    }

    pub fn pass_time(&mut self, time: Duration) {
        if self.is_timed() {
            self.game.elapsed = self.game.elapsed.saturating_add(time);
        }
    }

    /// `None` if no running timer is on the screen.
    pub fn until_timer_changes(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.game.elapsed.subsec_nanos().into());
        (self.is_timed() && self.settings.is_on(Switch::Timer))
            .then(|| Duration::from_secs(1) - into_second)
    }

    fn press(&mut self, key: Key) {
        let action = self.keymap.action(key);
        match (&self.screen, key) {
            (_, Key::Ctrl('c')) => self.ask(Effect::Quit),
            (_, Key::Ctrl('z')) => {
                self.save();
                self.ask(Effect::Suspend);
            }
            (_, Key::Ctrl('l')) if action.is_none() => self.ask(Effect::Redraw),
            (Screen::Prompt(_), _) => self.prompt_key(key),
            _ if action == Some(Action::Quit) => self.ask(Effect::Quit),
            (Screen::Board, _) => {
                action.into_iter().for_each(|action| self.act(action, key.digit()))
            }
            (Screen::Paused, _) => self.screen = Screen::Board,
            (Screen::List(_), _) => self.list_key(key, action),
            (Screen::Help { .. }, _) => match lists::movement(key, action) {
                Some(lines) => self.scroll(lines),
                None => self.screen = Screen::Board,
            },
            (Screen::Overwrite(_), _) => self.answer_overwrite(key),
            (Screen::Opening(_) | Screen::Generating { .. }, Key::Esc) => self.close_screen(),
            (Screen::Opening(_) | Screen::Generating { .. }, _) => {}
        }
    }

    fn close_screen(&mut self) {
        if matches!(std::mem::replace(&mut self.screen, Screen::Board), Screen::Generating { .. }) {
            self.ask(Effect::StopGenerating);
        }
    }

    fn click(&mut self, position: Position) {
        let Some(layout) = self.layout() else { return };
        if let Some(key) = view::key_at(self, &layout, position) {
            return self.press(key);
        }
        match self.screen {
            Screen::Board => {
                if let Some(cell) = layout.grid.cell_at(position) {
                    self.notices.clear();
                    self.game.move_to(cell);
                }
            }
            Screen::Paused | Screen::Help { .. } => self.screen = Screen::Board,
            Screen::List(_) => self.list_click(&layout, position),
            _ => {}
        }
    }

    fn scroll(&mut self, lines: isize) {
        let Some(layout) = self.layout() else { return };
        let end = view::scroll_end(self, &layout);
        match &mut self.screen {
            Screen::Board => self.reading = self.reading.saturating_add_signed(lines).min(end),
            Screen::Help { scroll } => *scroll = scroll.saturating_add_signed(lines).min(end),
            Screen::List(list) => list.move_by(lines),
            _ => {}
        }
    }

    fn receive(&mut self, reply: Reply) {
        let clues_now = *self.game.board().clues();
        match reply {
            Reply::Solutions(found) if found.0 == clues_now => {
                self.verdict = Some(Verdict { clues: found.0, solutions: found.1, rating: None });
            }
            Reply::Rating(clues, rating) => {
                self.verdict
                    .iter_mut()
                    .filter(|verdict| verdict.clues == clues)
                    .for_each(|verdict| verdict.rating = Some(rating));
            }
            Reply::Diagnosis(found) if found.0 == *self.game.board() => {
                self.receive_diagnosis(found.1)
            }
            Reply::Advice(found) if found.0 == *self.game.state() => self.receive_advice(found.1),
            Reply::Solutions(_) | Reply::Diagnosis(_) | Reply::Advice(_) => {}
            Reply::Generating { tries: now } => {
                if let Screen::Generating { tries, .. } = &mut self.screen {
                    *tries = now;
                }
            }
            Reply::Generated(level, puzzle) => self.receive_puzzle(level, puzzle),
            Reply::Opened(path, boards) => self.receive_file(path, boards),
            Reply::Rest(whole) => self.receive_rest(whole),
            Reply::Completions(paths) => self.receive_completions(paths),
            Reply::Written(Ok(text)) => self.say(text),
            Reply::Written(Err(text)) => self.warn(text),
            Reply::NotOverwritten(request) => self.screen = Screen::Overwrite(request),
            Reply::Recent(games, fault) => self.receive_recent(games, fault),
            Reply::Unfinished(game) => self.receive_unfinished(game),
            Reply::Loaded(Ok(loaded)) => self.resume(*loaded),
            Reply::Loaded(Err(why)) | Reply::Failed(why) => self.warn(words::capitalised(&why)),
        }
    }
}
