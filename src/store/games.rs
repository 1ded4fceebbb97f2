//! The folder of saved games: one file a game, and a note of the latest.

use std::cmp::Reverse;
use std::io::Read;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io, process};

use anyhow::{Context, Result, anyhow};
use serde::de::IgnoredAny;

use super::cell_pictures::CellPictures;
use super::files::{in_words, now, remove_leftovers, set_aside, shown, write_atomically};
use super::lock::Lock;
use super::save::{Save, SaveError, Steps};
use crate::board::Puzzle;
use crate::format;
use crate::game::{Game, State};

/// Names the most recently changed game, so that starting up never lists the folder.
const LATEST: &str = "latest";
/// Held while a save is compared and replaced.
const LOCK: &str = "lock";

/// The name of a game's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameId(String);

/// A game's file as one editor last saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    id: GameId,
    changed: u64,
}

#[derive(Debug)]
pub struct Loaded {
    pub game: Game,
    pub revision: Revision,
    pub pictures: Option<CellPictures>,
}

/// What a list shows of a game.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: GameId,
    pub title: Option<String>,
    /// Its digits only.
    pub state: State,
    pub elapsed: Duration,
    pub age: Duration,
    /// Whether there is anything to undo.
    pub has_moves: bool,
}

#[derive(Clone)]
pub struct Games {
    folder: PathBuf,
}

impl Games {
    pub(super) fn new(folder: PathBuf) -> Games {
        Games { folder }
    }

    pub(super) fn name(&self) -> String {
        shown(&self.folder)
    }

    fn path(&self, id: &GameId) -> PathBuf {
        self.folder.join(&id.0)
    }

    fn pictures_path(&self, id: &GameId) -> PathBuf {
        self.path(id).with_extension("pgm")
    }

    fn ids(&self) -> impl Iterator<Item = GameId> + use<> {
        let names = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name());
        names
            .filter_map(|name| name.into_string().ok())
            .filter(|name| name.ends_with(".json"))
            .map(GameId)
    }

    /// The most recently changed game that can be opened, and what is wrong with any later ones.
    pub fn latest(&self) -> (Option<Loaded>, Vec<String>) {
        let noted = fs::read_to_string(self.folder.join(LATEST)).ok().map(GameId);
        let noted = noted.filter(|id| self.path(id).is_file());
        let by_age = std::iter::once_with(|| {
            let mut others: Vec<GameId> =
                self.ids().filter(|id| Some(id) != noted.as_ref()).collect();
            others.sort_by_cached_key(|id| {
                Reverse(fs::metadata(self.path(id)).and_then(|file| file.modified()).ok())
            });
            others
        });
        let mut faults = Vec::new();
        let loaded = noted
            .clone()
            .into_iter()
            .chain(by_age.flatten())
            .find_map(|id| self.load(&id).map_err(|fault| faults.push(in_words(&fault))).ok());
        (loaded, faults)
    }

    pub fn load(&self, id: &GameId) -> Result<Loaded> {
        self.read(id, |bytes| {
            let save = Save::<Steps>::parse(bytes)?;
            Ok(Loaded {
                game: save.to_game()?,
                revision: Revision { id: id.clone(), changed: save.changed },
                pictures: fs::read(self.pictures_path(id))
                    .ok()
                    .and_then(|file| CellPictures::from_file(&file)),
            })
        })
    }

    /// Parses a game's file. A damaged one is renamed, so that it is neither met again nor lost; one
    /// from a newer version stays where that version will look for it.
    fn read<T>(&self, id: &GameId, parse: impl FnOnce(&[u8]) -> Result<T, SaveError>) -> Result<T> {
        let path = self.path(id);
        let bytes = fs::read(&path)
            .with_context(|| format!("cannot read the saved game {}", shown(&path)))?;
        parse(&bytes).map_err(|error| {
            let is_damaged = matches!(error, SaveError::Damaged(_));
            let kept = if is_damaged { self.set_aside(id).unwrap_or(path) } else { path };
            anyhow!("a saved game cannot be opened: {error}; it is kept as {}", shown(&kept))
        })
    }

    /// Its pictures go with it, under the same name.
    fn set_aside(&self, id: &GameId) -> io::Result<PathBuf> {
        let aside = set_aside(&self.path(id))?;
        // Most games have none.
        let _ = fs::rename(self.pictures_path(id), aside.with_extension("pgm.damaged"));
        Ok(aside)
    }

    fn summary(id: &GameId, bytes: &[u8], now: u64) -> Result<Summary, SaveError> {
        let save = Save::<IgnoredAny>::parse(bytes)?;
        Ok(Summary {
            id: id.clone(),
            title: save.title.as_deref().map(format::clean),
            state: save.state()?,
            elapsed: Duration::from_secs(save.seconds),
            age: Duration::from_micros(now.saturating_sub(save.changed)),
            has_moves: save.position > 0,
        })
    }

    /// Every game, latest first, and what is wrong with those that cannot be read.
    pub fn list(&self, is_wanted: &dyn Fn() -> bool) -> (Vec<Summary>, Vec<anyhow::Error>) {
        let (mut games, mut faults, now) = (Vec::new(), Vec::new(), now());
        for id in self.ids().take_while(|_| is_wanted()) {
            match self.read(&id, |bytes| Games::summary(&id, bytes, now)) {
                Ok(summary) => games.push(summary),
                Err(fault) => faults.push(fault),
            }
        }
        games.sort_by_key(|game| game.age);
        (games, faults)
    }

    /// The latest game of this puzzle that is not solved yet. Most files state no rules, so a classic
    /// puzzle is also found under those that its player has since given it.
    pub fn unfinished(&self, puzzle: &Puzzle, is_wanted: &dyn Fn() -> bool) -> Option<Summary> {
        let Puzzle { rules, clues } = puzzle;
        let (text, now) = (clues.to_ascii(), now());
        let finder = memchr::memmem::Finder::new(&text);
        let games = self.ids().take_while(|_| is_wanted()).filter_map(|id| {
            let bytes = fs::read(self.path(&id)).ok()?;
            finder.find(&bytes).and_then(|_| Games::summary(&id, &bytes, now).ok())
        });
        games
            .filter(|game| game.state.board.clues() == clues && !game.state.is_solved())
            .filter(|game| rules.is_classic() || game.state.rules() == rules)
            .min_by_key(|game| game.age)
    }

    /// The games whose cells were cut from the same photo.
    pub fn made_from(&self, pictures: &CellPictures, is_wanted: &dyn Fn() -> bool) -> Vec<Summary> {
        let wanted = pictures.to_file();
        let is_the_same = |id: &GameId| {
            // Other photos differ within the first cells, so the rest is seldom read.
            let (path, mut start) = (self.pictures_path(id), [0; 4096]);
            fs::File::open(&path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
                && wanted.starts_with(&start)
                && fs::read(path).is_ok_and(|file| file == wanted)
        };
        let ids = Vec::from_iter(self.ids().take_while(|_| is_wanted()).filter(is_the_same));
        let summary = |id: &GameId| Games::summary(id, &fs::read(self.path(id)).ok()?, now()).ok();
        ids.iter().filter_map(summary).collect()
    }

    /// The game keeps its place among the recent ones.
    pub fn rename(&self, id: &GameId, title: Option<String>) -> Result<()> {
        let _lock = self.lock()?.context("cannot rename the game: another editor is saving")?;
        let Loaded { game, revision, .. } = self.load(id)?;
        self.write(&game, title, &revision).context("cannot rename the game")
    }

    pub fn delete(&self, id: &GameId) -> Result<()> {
        fs::remove_file(self.path(id)).context("cannot delete the game")?;
        match fs::remove_file(self.pictures_path(id)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed.context("cannot delete the game's pictures"),
        }
    }

    /// Removes the temporary files of saves that were killed. The lock shows that none is under way.
    pub fn tidy(&self) {
        if let Ok(Some(_lock)) = self.lock() {
            let is_ours =
                |name: &str| name == LATEST || name.ends_with(".json") || name.ends_with(".pgm");
            remove_leftovers(&self.folder, |name, _| is_ours(name));
        }
    }

    /// Saves a game whose board has changed since `seen`. If another editor has changed its file
    /// meanwhile, it goes into a new one.
    pub(super) fn save_change(
        &self,
        game: &Game,
        pictures: Option<&CellPictures>,
        seen: Option<&Revision>,
    ) -> io::Result<Revision> {
        fs::create_dir_all(&self.folder)?;
        let lock = self.lock()?;
        let seen = seen.filter(|_| lock.is_some());
        let stored = seen.and_then(|seen| self.if_current(seen));
        let revision = match seen.filter(|it| stored.is_some() || !self.path(&it.id).exists()) {
            // Two revisions must differ even if the clock stands still or goes back.
            Some(seen) => {
                Revision { id: seen.id.clone(), changed: now().max(seen.changed.saturating_add(1)) }
            }
            None => {
                Revision { id: GameId(format!("{}-{}.json", now(), process::id())), changed: now() }
            }
        };
        let pictures_path = self.pictures_path(&revision.id);
        if let Some(pictures) = pictures.filter(|_| !pictures_path.exists()) {
            write_atomically(&pictures_path, &pictures.to_file())?;
        }
        let title = stored.map_or_else(|| game.title.clone(), |stored| stored.title);
        if let Err(error) = self.write(game, title, &revision) {
            if !self.path(&revision.id).exists() {
                // The next try has another name, so nothing would ever delete them.
                let _ = fs::remove_file(pictures_path);
            }
            return Err(error);
        }
        let latest = self.folder.join(LATEST);
        if fs::read(&latest).ok().as_deref() != Some(revision.id.0.as_bytes())
            && write_atomically(&latest, revision.id.0.as_bytes()).is_err()
        {
            // Without the note the folder is searched, which is slower but right.
            let _ = fs::remove_file(latest);
        }
        Ok(revision)
    }

    /// Saves the cursor, mode and time of an unchanged board. They are not worth a copy.
    pub(super) fn save_view(&self, game: &Game, seen: &Revision) -> io::Result<()> {
        let lock = self.lock()?;
        match self.if_current(seen).filter(|_| lock.is_some()) {
            Some(stored) => self.write(game, stored.title, seen),
            None => Ok(()),
        }
    }

    /// The head of the game's file, unless another editor has changed its board.
    fn if_current(&self, seen: &Revision) -> Option<Save<IgnoredAny>> {
        let bytes = fs::read(self.path(&seen.id)).ok()?;
        Save::parse(&bytes).ok().filter(|save| save.changed == seen.changed)
    }

    /// Once a game has a file, its title is the file's, since any editor may rename it.
    fn write(&self, game: &Game, title: Option<String>, revision: &Revision) -> io::Result<()> {
        let mut save = Save::of(game, revision.changed);
        save.title = title;
        let mut bytes = serde_json::to_vec(&save)?;
        bytes.push(b'\n');
        write_atomically(&self.path(&revision.id), &bytes)
    }

    fn lock(&self) -> io::Result<Option<Lock>> {
        Lock::take(&self.folder.join(LOCK), Duration::from_secs(1))
    }
}

impl Revision {
    pub fn id(&self) -> &GameId {
        &self.id
    }
}
