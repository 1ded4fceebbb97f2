//! The editor's state: the open game, and the little that outlasts it.

use std::collections::VecDeque;

use super::action::{Action, KeyNames};
use super::command::Printing;
use super::job::{Job, StoreJob};
use super::line::{Line, Tone};
use super::request::Request;
use super::sitting::{Sitting, Verdict};
use super::ticket::{Stub, Ticket};
use crate::board::{Board, words};
use crate::game::{Exercise, Game, Hint};
use crate::store::{Settings, Slot};

/// What the editor asks to have done. It does nothing to the world itself.
pub enum Effect {
    Run(Stub, Job),
    Store(Stub, StoreJob),
    Save(Slot, Box<Game>),
    Ask(Request),
}

/// Why the next command has to wait.
pub(super) enum Wait {
    /// For a job whose result it will be meant for. One with a status is long, and can be cancelled.
    Job { ticket: Ticket, status: Option<String> },
    /// This action needs a result that is on its way, and is tried again with each reply.
    Retry(Action),
}

/// An example or an exercise, which has the sitting while it lasts.
pub(super) struct Study {
    pub exercise: Exercise,
    pub turn: Turn,
    pub game_in_hand: Sitting,
}

impl Study {
    /// Whether a step has been made in this game of its exercise.
    pub fn is_done_in(&self, game: &Game) -> bool {
        game.board() != self.exercise.board()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    /// It is shown, and counts for nothing.
    Example,
    Open,
    Counted,
}

pub struct Editor {
    pub(super) sitting: Sitting,
    pub(super) study: Option<Box<Study>>,
    /// How often another game has taken the grid.
    pub(super) switches: u64,
    pub(super) printing: Printing,
    pub(super) settings: Settings,
    /// Why the settings file is not in use. It is then not written either.
    pub(super) settings_fault: Option<String>,
    pub(super) keys: KeyNames,
    /// Said until the next command.
    pub(super) notices: Vec<Line>,
    /// Why saving does not work.
    pub(super) save_failure: Option<String>,
    /// A path that could not be opened, to start the next prompt with.
    pub(super) mistyped_path: String,
    pub(super) wait: Option<Wait>,
    effects: VecDeque<Effect>,
}

impl Editor {
    /// With a blank board. `settings` may be the fault that keeps them from being used.
    pub fn new(settings: Result<Settings, String>, keys: KeyNames) -> Editor {
        Editor {
            sitting: Sitting::new(Game::new(Board::default(), None), Slot::default()),
            study: None,
            switches: 0,
            printing: Printing::default(),
            settings_fault: settings.as_ref().err().cloned(),
            settings: settings.unwrap_or_default(),
            keys,
            notices: Vec::new(),
            save_failure: None,
            mistyped_path: String::new(),
            wait: None,
            effects: VecDeque::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.sitting.game
    }

    /// Changes whenever another game takes the grid.
    pub fn game_number(&self) -> u64 {
        self.switches
    }

    pub(super) fn replace_sitting(&mut self, sitting: Sitting) -> Sitting {
        self.switches += 1;
        std::mem::replace(&mut self.sitting, sitting)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn change_settings(&mut self, after: Settings) {
        let before = std::mem::replace(&mut self.settings, after.clone());
        match &self.settings_fault {
            // The change would never be read.
            Some(fault) => self.warn(&format!("The setting is not saved, because of {fault}")),
            None => drop(self.run_in_store(StoreJob::SaveSettings { before, after })),
        }
    }

    pub fn notices(&self) -> &[Line] {
        &self.notices
    }

    pub fn is_saving(&self) -> bool {
        self.save_failure.is_none()
    }

    /// The hint whose reasoning is on show, and the sentence that has been reached.
    pub fn lesson(&self) -> Option<(&Hint, Option<usize>)> {
        Some((self.sitting.lesson()?, self.sitting.focus.checked_sub(1)))
    }

    /// The steps that are listed, and the chosen one's place among them.
    pub fn steps(&self) -> Option<(&[Hint], usize)> {
        Some((self.sitting.steps()?, self.sitting.focus))
    }

    pub fn needs_room_for_notes(&self) -> bool {
        self.sitting.needs_room_for_notes()
    }

    /// While this holds, a front end keeps commands back, so that they do the same at any speed.
    pub fn is_busy(&self) -> bool {
        self.wait.is_some()
    }

    /// Whether it is busy with something that a player may want to cancel.
    pub fn is_interruptible(&self) -> bool {
        matches!(self.wait, Some(Wait::Job { status: Some(_), .. }))
    }

    pub fn interrupt(&mut self) {
        self.wait = None;
    }

    pub(super) fn next_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.effects.push_back(Effect::Ask(request));
    }

    pub(super) fn run(&mut self, job: Job) -> Ticket {
        let ticket = Ticket::default();
        self.effects.push_back(Effect::Run(ticket.stub(), job));
        ticket
    }

    pub(super) fn run_in_store(&mut self, job: StoreJob) -> Ticket {
        let ticket = Ticket::default();
        self.effects.push_back(Effect::Store(ticket.stub(), job));
        ticket
    }

    pub(super) fn wait_for(&mut self, ticket: Ticket, status: Option<String>) {
        self.wait = Some(Wait::Job { ticket, status });
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.notices.push(Tone::Plain.line(text));
    }

    /// Takes a cause as errors word it, and makes a sentence of it.
    pub(super) fn warn(&mut self, text: &str) {
        let end = if text.ends_with(['.', '?']) { "" } else { "." };
        self.notices.push(Tone::Warning.line(words::sentence_case(text) + end));
    }

    /// For a front end to say why an input did nothing.
    pub fn complain(&mut self, text: &str) {
        self.notices = vec![Tone::Plain.line(text)];
    }

    pub fn save(&mut self) {
        let in_hand = self.study.as_mut().map(|study| &mut study.game_in_hand);
        let Sitting { game, slot, saved_edits, exists_only_here, .. } =
            in_hand.unwrap_or(&mut self.sitting);
        if std::mem::take(exists_only_here) && game.edits() == 0 {
            game.count_as_edited();
        }
        *saved_edits = game.edits();
        self.effects.push_back(Effect::Save(slot.clone(), Box::new(game.clone())));
    }

    /// Asks for what a run of commands has made necessary: a save, a verdict, a look for slips.
    pub fn catch_up(&mut self) {
        if self.is_studying() {
            return;
        }
        if self.sitting.game.edits() != self.sitting.saved_edits {
            self.save();
        }
        let clues = *self.game().board().clues();
        if self.sitting.verdict.as_ref().is_none_or(|verdict| verdict.clues != clues) {
            let ticket = self.run(Job::Verdict(clues));
            let solutions_before =
                self.sitting.verdict.as_ref().and_then(|it| it.solutions.or(it.solutions_before));
            self.sitting.verdict =
                Some(Verdict { clues, ticket, solutions: None, solutions_before, level: None });
        }
        self.watch_for_slips();
    }

    pub fn is_studying(&self) -> bool {
        self.study.is_some()
    }

    /// Whether every word that the panel is going to have is there.
    pub fn has_said_all(&self) -> bool {
        !self.is_busy() && !self.sitting.is_awaiting()
    }
}
