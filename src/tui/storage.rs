//! The editor's dealings with the store, all off the drawing thread.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::event::{Errand, Event, Reply, Wake};
use super::keymap::Keymap;
use crate::store::{Folders, GameId, Games, Saver, Settings, SettingsFile};

pub struct Storage {
    pub saver: Saver,
    games: Games,
    settings: SettingsFile,
    wake: Sender<Wake>,
}

impl Storage {
    pub fn of_user(wake: Sender<Wake>) -> Result<Storage> {
        let (folders, tell) = (Folders::of_user()?, wake.clone());
        let saver = Saver::start(folders.games(), move |news| {
            drop(tell.send(Wake::App(Event::Saving(news))))
        });
        Ok(Storage { saver, games: folders.games(), settings: folders.settings(), wake })
    }

    pub fn settings(&self) -> Result<(Keymap, Settings)> {
        read_settings(&self.settings).with_context(|| self.settings.name())
    }

    pub fn latest_game(&self) -> Option<Reply> {
        Some(self.load(&self.games.latest()?))
    }

    pub fn load(&self, id: &GameId) -> Reply {
        Reply::Loaded(self.games.load(id).map(Box::new).map_err(|error| format!("{error:#}")))
    }

    /// An errand waits its turn behind the saves, so that it sees them.
    pub fn run(&self, errand: Errand) {
        let (games, settings, wake) =
            (self.games.clone(), self.settings.clone(), self.wake.clone());
        let reads_every_game = matches!(errand, Errand::ListRecent | Errand::FindUnfinished(_));
        let work = move || {
            if let Some(reply) = perform(errand, &games, &settings) {
                drop(wake.send(Wake::App(Event::Reply(reply))));
            }
        };
        // Reading thousands of games must not hold up the next save.
        if reads_every_game {
            self.saver.then(|| drop(thread::spawn(work)))
        } else {
            self.saver.then(work)
        }
    }

    pub fn wait_for_saves(&self, at_most: Duration) {
        let (written, wait) = mpsc::channel::<()>();
        self.saver.then(move || drop(written));
        let _ = wait.recv_timeout(at_most);
    }
}

fn read_settings(file: &SettingsFile) -> Result<(Keymap, Settings)> {
    let settings = file.load()?;
    Ok((Keymap::with(&settings.keys)?, settings))
}

fn perform(errand: Errand, games: &Games, settings: &SettingsFile) -> Option<Reply> {
    let failure =
        |result: Result<()>| result.err().map(|error| Reply::Failed(format!("{error:#}")));
    match errand {
        Errand::ListRecent => {
            let (list, faults) = games.list();
            Some(Reply::Recent(list, faults.first().map(|fault| format!("{fault:#}"))))
        }
        Errand::FindUnfinished(clues) => {
            games.unfinished(&clues).map(|game| Reply::Unfinished(Box::new(game)))
        }
        Errand::Delete(id) => failure(games.delete(&id)),
        Errand::SaveSettings { before, after } => {
            // A fault among the keys would keep the change from ever being read.
            let saved = read_settings(settings).and_then(|_| settings.update(&before, &after));
            failure(
                saved.with_context(|| format!("the setting is not saved in {}", settings.name())),
            )
        }
    }
}
