//! What every part may do beyond its own state: say something, ask the front end, or start a job.

use std::collections::VecDeque;
use std::sync::Arc;

use anyhow::Result;

use super::action::{Action, KeyNames};
use super::command::Aim;
use super::jobs::{Job, Lane, Pending, Worker};
use super::panel::{Line, Tone};
use super::request::Request;
use super::tips::{Tip, Tips};
use crate::coach::Coach;
use crate::game::{Exercise, Game, Obstacle};
use crate::store::{Collection, Loaded, Remainder, Slot, in_words};

/// What the editor asks to have done. It does nothing to the world itself.
pub enum Effect {
    Run(Job),
    Save(Slot, Box<Game>),
    Ask(Request),
}

/// What comes of a job that the next command has waited for.
pub enum Outcome {
    Words(Vec<Line>),
    Request(Request),
    NewGame(Box<Game>),
    /// A sentence to go before what comes of it.
    Saying(String, Box<Outcome>),
    SavedGame(Box<Loaded>),
    Boards {
        boards: Arc<Collection>,
        remainder: Option<Remainder>,
        is_pasted_text: bool,
    },
    Exercise(Box<Exercise>, Aim),
    /// What a killer's singles have waited for.
    Coach(Box<Result<Coach, Obstacle>>),
}

/// Why the next command has to wait.
enum Wait {
    /// For a job whose result it will be meant for. One with a status is long, and can be cancelled.
    Job { outcome: Box<Pending<Result<Outcome>>>, status: Option<String> },
    /// This action needs a result that is on its way, and is tried again with each piece of news.
    Retry(Action),
}

pub struct Desk {
    keys: KeyNames,
    /// Said until the next command.
    notices: Vec<Line>,
    effects: VecDeque<Effect>,
    wait: Option<Wait>,
    tips: Tips,
}

impl Desk {
    pub fn new(keys: KeyNames) -> Desk {
        Desk {
            keys,
            notices: Vec::new(),
            effects: VecDeque::new(),
            wait: None,
            tips: Tips::default(),
        }
    }

    pub fn keys(&self) -> &KeyNames {
        &self.keys
    }

    pub fn notices(&self) -> &[Line] {
        &self.notices
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    pub fn show(&mut self, line: Line) {
        self.notices.push(line);
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.show(Tone::Plain.line(text));
    }

    /// Says what a sweeping move has done, and the first time, how to take it back.
    pub fn say_done(&mut self, done: &str) {
        if self.spend_tip(Tip::Undo) {
            self.say(format!("{done} {} to undo.", self.keys.press(Action::Undo)));
        } else {
            self.say(done);
        }
    }

    pub fn recall_tips(&mut self, tips: Tips) {
        self.tips = tips;
    }

    /// Returns whether the tip is still to be given. From then on it is not.
    pub fn spend_tip(&mut self, tip: Tip) -> bool {
        let is_new = self.tips.add(tip);
        if is_new {
            // If that fails, it is given once more another day.
            self.start(Lane::WithSaves, move |worker| {
                drop(worker.folders().map(|folders| folders.tips().add(tip.name())));
            });
        }
        is_new
    }

    pub fn warn(&mut self, cause: &str) {
        self.show(Line::warning(cause));
    }

    pub fn ask(&mut self, request: Request) {
        self.effects.push_back(Effect::Ask(request));
    }

    pub fn save(&mut self, slot: Slot, game: Game) {
        self.effects.push_back(Effect::Save(slot, Box::new(game)));
    }

    pub fn next_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    /// Starts a job that no command waits for.
    pub fn start<T: Send + 'static>(
        &mut self,
        lane: Lane,
        work: impl FnOnce(&Worker<'_>) -> T + Send + 'static,
    ) -> Pending<T> {
        let (job, pending) = Job::new(lane, work);
        self.effects.push_back(Effect::Run(job));
        pending
    }

    /// Changes something that is stored. Only a failure is heard of again.
    pub fn store(&mut self, work: impl FnOnce(&Worker<'_>) -> Result<()> + Send + 'static) {
        self.start(Lane::WithSaves, |worker| {
            if let Err(error) = work(worker) {
                worker.warn(in_words(&error));
            }
        });
    }

    /// Starts a short job, and holds the next command back until it is done.
    pub fn wait_for(
        &mut self,
        lane: Lane,
        work: impl FnOnce(&Worker<'_>) -> Result<Outcome> + Send + 'static,
    ) {
        let outcome = Box::new(self.start(lane, work));
        self.wait = Some(Wait::Job { outcome, status: None });
    }

    /// The same for a long one. The panel shows its status, and the player can cancel it.
    pub fn wait_showing(
        &mut self,
        status: String,
        work: impl FnOnce(&Worker<'_>) -> Result<Outcome> + Send + 'static,
    ) {
        let outcome = Box::new(self.start(Lane::Free, work));
        self.wait = Some(Wait::Job { outcome, status: Some(status) });
    }

    /// For an action that needs a result which is still on its way.
    pub fn retry(&mut self, action: Action) {
        self.wait = Some(Wait::Retry(action));
    }

    pub fn is_waiting(&self) -> bool {
        self.wait.is_some()
    }

    pub fn status(&self) -> Option<&str> {
        match &self.wait {
            Some(Wait::Job { status, .. }) => status.as_deref(),
            _ => None,
        }
    }

    pub fn set_status(&mut self, words: String) {
        if let Some(Wait::Job { status, .. }) = &mut self.wait {
            *status = Some(words);
        }
    }

    pub fn stop_waiting(&mut self) {
        self.wait = None;
    }

    /// Ends the wait for a job, if that is done.
    pub fn take_outcome(&mut self) -> Option<Result<Outcome>> {
        let is_done = |wait: &mut Wait| match wait {
            Wait::Job { outcome, .. } => outcome.collect(),
            Wait::Retry(_) => false,
        };
        let Wait::Job { outcome, .. } = self.wait.take_if(is_done)? else { return None };
        outcome.into_ready()
    }

    pub fn take_retry(&mut self) -> Option<Action> {
        let Some(Wait::Retry(action)) = self.wait else { return None };
        self.wait = None;
        Some(action)
    }
}
