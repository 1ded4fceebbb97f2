//! The thread that saves games, so that no key waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::cell_pictures::CellPictures;
use super::files::cause;
use super::games::{GameId, Games, Revision};
use crate::game::Game;

/// Changes that come within this time of each other are written once.
const GATHERING: Duration = Duration::from_millis(30);

/// Where one open game is kept. The saver fills it in at the first save, and keeps it up to date.
#[derive(Clone, Debug, Default)]
pub struct Slot {
    kept: Arc<Mutex<Kept>>,
    /// Written once, beside the game, since no move changes them.
    pub pictures: Option<CellPictures>,
}

#[derive(Clone, Debug, Default)]
struct Kept {
    revision: Option<Revision>,
    /// The game's count of edits when it was last saved.
    edits: u64,
}

impl Slot {
    pub fn new(revision: Option<Revision>, pictures: Option<CellPictures>) -> Slot {
        Slot { kept: Arc::new(Mutex::new(Kept { revision, edits: 0 })), pictures }
    }

    /// Whether its game has a file.
    pub fn is_filled(&self) -> bool {
        self.lock().revision.is_some()
    }

    pub fn id(&self) -> Option<GameId> {
        self.lock().revision.as_ref().map(|revision| revision.id().clone())
    }

    pub fn holds(&self, id: &GameId) -> bool {
        self.lock().revision.as_ref().is_some_and(|revision| revision.id() == id)
    }

    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveNews {
    /// Saving has stopped working, for this reason.
    Failing(String),
    Recovered,
    /// Another editor changed the game first, so this one goes on with a copy.
    Copied,
}

enum Request {
    Save(Slot, Box<Game>),
    Then(Box<dyn FnOnce() + Send>),
}

/// Finishes its work when dropped, so a panic loses nothing either.
pub struct Saver {
    running: Option<(Sender<Request>, JoinHandle<Vec<Game>>)>,
}

impl Saver {
    /// With no place for games, but the reason why, every save fails.
    pub fn start(games: Result<Games, String>, tell: impl Fn(SaveNews) + Send + 'static) -> Saver {
        let (sender, requests) = mpsc::channel();
        let worker = Worker { games, tell: Box::new(tell), unsaved: Vec::new(), is_failing: false };
        Saver { running: Some((sender, thread::spawn(move || worker.serve(&requests)))) }
    }

    /// A game that has never been edited is not kept.
    pub fn save(&self, slot: Slot, game: Game) {
        self.send(Request::Save(slot, Box::new(game)));
    }

    /// Calls `work` on the saver's thread, once everything asked for so far has been written.
    pub fn then(&self, work: impl FnOnce() + Send + 'static) {
        self.send(Request::Then(Box::new(work)));
    }

    fn send(&self, request: Request) {
        if let Some((sender, _)) = &self.running {
            // The thread only ends early by panicking, which ends the editor too.
            let _ = sender.send(request);
        }
    }

    /// Writes what is left, and returns the games that could not be saved.
    pub fn finish(&mut self) -> Vec<Game> {
        let Some((sender, thread)) = self.running.take() else { return Vec::new() };
        drop(sender);
        thread.thread().unpark();
        thread.join().unwrap_or_default()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.finish();
    }
}

struct Worker {
    games: Result<Games, String>,
    tell: Box<dyn Fn(SaveNews) + Send>,
    /// The latest state of each game that is not on disk yet. Failures stay, to be tried again.
    unsaved: Vec<(Slot, Game)>,
    is_failing: bool,
}

impl Worker {
    fn serve(mut self, requests: &Receiver<Request>) -> Vec<Game> {
        while let Ok(first) = requests.recv() {
            if matches!(first, Request::Save(..)) {
                thread::park_timeout(GATHERING);
            }
            // Collected first, so that a steady stream of keys cannot put the write off.
            for request in [first].into_iter().chain(requests.try_iter()).collect::<Vec<_>>() {
                match request {
                    Request::Save(slot, game) => {
                        self.unsaved.retain(|(other, _)| !Arc::ptr_eq(&other.kept, &slot.kept));
                        self.unsaved.push((slot, *game));
                    }
                    Request::Then(work) => {
                        self.write_all();
                        work();
                    }
                }
            }
            self.write_all();
        }
        self.unsaved.into_iter().map(|(_, game)| game).collect()
    }

    fn write_all(&mut self) {
        let mut failure = None;
        for (slot, game) in std::mem::take(&mut self.unsaved) {
            if let Err(why) = self.write(&slot, &game) {
                failure = Some(why);
                self.unsaved.push((slot, game));
            }
        }
        if self.is_failing != failure.is_some() {
            self.is_failing = failure.is_some();
            (self.tell)(failure.map_or(SaveNews::Recovered, SaveNews::Failing));
        }
    }

    fn write(&self, slot: &Slot, game: &Game) -> Result<(), String> {
        // A copy, so that the editor never waits for the slot while the disk is busy.
        let Kept { revision: seen, edits } = slot.lock().clone();
        if game.edits() == edits {
            // Losing only the cursor and the time is not worth a warning.
            if let (Ok(games), Some(seen)) = (&self.games, &seen) {
                let _ = games.save_view(game, seen);
            }
            return Ok(());
        }
        let games = self.games.as_ref()?;
        let revision = games
            .save_change(game, slot.pictures.as_ref(), seen.as_ref())
            .map_err(|error| format!("{} in {}", cause(&error), games.name()))?;
        if seen.is_some_and(|seen| seen.id() != revision.id()) {
            (self.tell)(SaveNews::Copied);
        }
        *slot.lock() = Kept { revision: Some(revision), edits: game.edits() };
        Ok(())
    }
}
