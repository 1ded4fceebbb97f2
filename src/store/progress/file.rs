//! The one file of progress, which every editor adds to.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::achievements::{Achievement, Progress};
use crate::store::files::{is_absent, remove_leftovers, set_aside, shown, write_atomically};
use crate::store::lock::Lock;
use crate::store::save::SaveError;

const VERSION: u64 = 1;
const FILE: &str = "progress.json";
/// Held from reading the file to replacing or renaming it.
const LOCK: &str = "progress.lock";
/// Longer than a game waits, since a game can go on in a copy.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct ProgressFile {
    folder: PathBuf,
    patience: Duration,
}

enum Contents {
    Whole(Progress),
    Damaged(SaveError),
}

impl ProgressFile {
    pub(in crate::store) fn new(folder: PathBuf) -> ProgressFile {
        ProgressFile { folder, patience: PATIENCE }
    }

    #[cfg(test)]
    pub(super) fn impatient(self) -> ProgressFile {
        ProgressFile { patience: Duration::ZERO, ..self }
    }

    /// The progress, and a message if a damaged file has been set aside. A file that cannot be read,
    /// or is from a newer version, is an error and stays as it is.
    pub fn load(&self) -> Result<(Progress, Option<String>)> {
        let load = || match self.read()? {
            Contents::Whole(progress) => Ok((progress, None)),
            // It is read again under the lock: another editor may have begun a good one meanwhile.
            Contents::Damaged(_) => self.read_or_start_again(&self.lock()?),
        };
        load().with_context(|| format!("cannot read your progress in {}", shown(&self.path())))
    }

    /// Adds to what is in the file now, whoever wrote it. Returns the sum, as [`load`](Self::load)
    /// would. It may wait some seconds for another editor.
    pub fn record(&self, achievement: &Achievement) -> Result<(Progress, Option<String>)> {
        let record = || -> Result<_> {
            fs::create_dir_all(&self.folder)?;
            let lock = self.lock()?;
            let (mut progress, message) = self.read_or_start_again(&lock)?;
            progress.add(achievement);
            let written = write_atomically(&self.path(), &to_bytes(&progress)?);
            match (written, message) {
                // This is the only chance to say where the damaged file went.
                (Err(error), Some(message)) => Err(error).context(message),
                (written, message) => Ok(written.map(|()| (progress, message))?),
            }
        };
        record().with_context(|| format!("cannot save your progress in {}", shown(&self.path())))
    }

    /// Removes the temporary files of writes that were killed. The lock shows that none is under way.
    pub fn tidy(&self) {
        if let Ok(Some(_lock)) = Lock::take(&self.folder.join(LOCK), Duration::ZERO) {
            remove_leftovers(&self.folder, |name, _| name == FILE);
        }
    }

    fn path(&self) -> PathBuf {
        self.folder.join(FILE)
    }

    fn lock(&self) -> Result<Lock> {
        Lock::take(&self.folder.join(LOCK), self.patience)?
            .context("another ninefold, perhaps a suspended one, is holding the file")
    }

    fn read(&self) -> Result<Contents> {
        let bytes = match fs::read(self.path()) {
            Err(error) if is_absent(&error) => return Ok(Contents::Whole(Progress::default())),
            read => read?,
        };
        match parse(&bytes) {
            Ok(progress) => Ok(Contents::Whole(progress)),
            Err(fault @ SaveError::Damaged(_)) => Ok(Contents::Damaged(fault)),
            Err(newer @ SaveError::Newer(_)) => bail!("{newer}, and is left as it is"),
        }
    }

    fn read_or_start_again(&self, _: &Lock) -> Result<(Progress, Option<String>)> {
        let fault = match self.read()? {
            Contents::Whole(progress) => return Ok((progress, None)),
            Contents::Damaged(fault) => fault,
        };
        let aside =
            set_aside(&self.path()).with_context(|| format!("{fault}, and cannot be set aside"))?;
        let message = format!(
            "your progress starts again, since its file cannot be read: {fault}; it is kept as {}",
            shown(&aside)
        );
        Ok((Progress::default(), Some(message)))
    }
}

fn parse(bytes: &[u8]) -> Result<Progress, SaveError> {
    /// A newer format may have any shape, so its version is read by itself.
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    match serde_json::from_slice::<Head>(bytes)?.version {
        0 => Err(SaveError::Damaged("there is no format 0".to_owned())),
        VERSION => Ok(serde_json::from_slice(bytes)?),
        newer => Err(SaveError::Newer(newer)),
    }
}

fn to_bytes(progress: &Progress) -> serde_json::Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Whole<'a> {
        version: u64,
        #[serde(flatten)]
        progress: &'a Progress,
    }
    let mut bytes = serde_json::to_vec(&Whole { version: VERSION, progress })?;
    bytes.push(b'\n');
    Ok(bytes)
}
