//! Carries out the editor's effects on other threads, for whichever front end runs it.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};

use super::command::{Command, Origin};
use super::desk::{Effect, Outcome};
use super::jobs::{Job, Lane, News};
use super::request::Request;
use super::router::Editor;
use super::tips::Tips;
use crate::board::{Board, Rules};
use crate::format::{Format, Record};
use crate::game::Game;
use crate::store::{Collection, Folders, Input, Remainder, SaveNews, Saver, Settings, in_words};

/// What the editor starts with.
pub enum Opening {
    LastGame,
    Blank(Rules),
    Boards(Arc<Collection>, Option<Remainder>),
    /// Read once the editor is on the screen, since that takes a moment.
    Picture(Input),
}

pub struct Host {
    /// Or why there are none.
    folders: Result<Folders, String>,
    saver: Saver,
    tell: Arc<dyn Fn(News) + Send + Sync>,
}

impl Host {
    /// `tell` is called on other threads, with news for [`Editor::receive`].
    pub fn start(tell: impl Fn(News) + Send + Sync + 'static) -> Host {
        let (folders, tell) =
            (Folders::of_user().map_err(|error| in_words(&error)), Arc::new(tell));
        let (games, of_saving) = (folders.clone().map(|folders| folders.games()), tell.clone());
        let saver = Saver::start(games, move |news| of_saving(News::Saving(news)));
        Host { folders, saver, tell }
    }

    /// The user's settings with what a front end makes of them, or the fault that either finds.
    pub fn settings<Extra>(
        &self,
        vet: impl FnOnce(&Settings) -> Result<Extra>,
    ) -> Result<(Settings, Extra), String> {
        let file = self.folders.as_ref().ok().map(Folders::settings);
        let settings = file.as_ref().map_or_else(|| Ok(Settings::default()), |file| file.load());
        let vetted = settings.and_then(|settings| Ok((vet(&settings)?, settings)));
        let name = file.map(|file| file.name()).unwrap_or_default();
        vetted
            .map(|(extra, settings)| (settings, extra))
            .map_err(|error| in_words(&error.context(name)))
    }

    /// Reads the last game on this thread, since there is nothing to show before it.
    pub fn begin(&self, editor: &mut Editor, opening: Opening) {
        if let Ok(folders) = &self.folders {
            editor.recall_tips(Tips::named(folders.tips().load()));
        }
        match (opening, &self.folders) {
            (Opening::Boards(boards, remainder), _) => {
                editor.deliver(Outcome::Boards { boards, remainder, is_pasted_text: false });
            }
            (Opening::Picture(input), _) => editor.perform(Command::Open(Origin::Input(input))),
            (Opening::Blank(rules), _) if !rules.is_classic() => {
                let game = Game::new(Board::default().under(rules), None);
                editor.deliver(Outcome::NewGame(Box::new(game)));
            }
            (Opening::LastGame, Ok(folders)) => {
                let (loaded, faults) = folders.games().latest();
                if let Some(loaded) = loaded {
                    editor.deliver(Outcome::SavedGame(Box::new(loaded)));
                }
                if let Some(fault) = faults.into_iter().next() {
                    editor.receive(News::Warning(fault));
                }
            }
            _ => {}
        }
        editor.report_faulty_settings();
        match self.folders.clone() {
            Ok(folders) => self.saver.then(move || {
                folders.games().tidy();
                folders.progress().tidy();
                folders.settings().tidy();
            }),
            Err(why) => editor.receive(News::Saving(SaveNews::Failing(why))),
        }
    }

    /// Carries out the editor's effects up to the next that only the front end can.
    pub fn next_request(&self, editor: &mut Editor) -> Option<Request> {
        loop {
            match editor.next_effect()? {
                Effect::Ask(request) => return Some(request),
                Effect::Save(slot, game) => self.saver.save(slot, *game),
                Effect::Run(job) => self.run(job),
            }
        }
    }

    fn run(&self, job: Job) {
        let (lane, folders, tell) = (job.lane(), self.folders.clone().ok(), self.tell.clone());
        let run = move || job.run(folders.as_ref(), &*tell);
        match lane {
            Lane::Free => drop(thread::spawn(run)),
            Lane::AfterSaves => self.saver.then(|| drop(thread::spawn(run))),
            Lane::WithSaves => self.saver.then(run),
        }
    }

    /// Saves the game, and waits until it is on the disk or the time is up.
    pub fn save_now(&self, editor: &mut Editor, at_most: Duration) {
        editor.save();
        while self.next_request(editor).is_some() {}
        let (written, wait) = mpsc::channel::<()>();
        self.saver.then(move || drop(written));
        let _ = wait.recv_timeout(at_most);
    }

    /// Saves for the last time. What cannot be saved is put into the error.
    pub fn finish(mut self, mut editor: Editor) -> Result<()> {
        self.save_now(&mut editor, Duration::ZERO);
        let as_text = |game: &Game| {
            // No one board holds both a clue and the digit that an answer has over it.
            let mut boards = vec![game.board().clone(), game.state().written()];
            boards.dedup();
            let write = |board| Format::Json.write(&Record::new(board, game.title.as_deref()));
            boards.into_iter().map(write).collect::<String>()
        };
        match self.saver.finish().iter().map(as_text).collect::<String>().trim_end() {
            "" => Ok(()),
            boards => {
                bail!("the game could not be saved; paste this into the editor to go on:\n{boards}")
            }
        }
    }
}

/// Running without threads or stored games: for tests and benchmarks.
impl Editor {
    /// Does the jobs on the spot, up to the next request. Nothing is saved.
    pub fn next_request_offline(&mut self) -> Option<Request> {
        loop {
            self.catch_up();
            match self.next_effect()? {
                Effect::Ask(request) => return Some(request),
                Effect::Run(job) => self.run_on_the_spot(job, None),
                Effect::Save(..) => {}
            }
        }
    }

    pub(super) fn run_on_the_spot(&mut self, job: Job, folders: Option<&Folders>) {
        let (sender, news) = mpsc::channel();
        job.run(folders, &|it| drop(sender.send(it)));
        for it in news.try_iter() {
            self.receive(it);
        }
    }
}
