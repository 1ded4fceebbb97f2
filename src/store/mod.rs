//! What outlives the program: saved games and settings.

mod files;
mod games;
mod save;
mod saver;
mod settings;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

pub use files::{cause, write_atomically};
pub use games::{GameId, Games, Loaded, Summary};
pub use saver::{SaveNews, Saver, Slot};
pub use settings::{KeyChoice, Settings, SettingsFile, Switch, ThemeName};

/// The platform's usual places for this program's files.
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    pub fn of_user() -> Result<Folders> {
        let base =
            etcetera::base_strategy::choose_native_strategy().context("there is no home folder")?;
        Ok(Folders {
            data: base.data_dir().join("ninefold"),
            config: base.config_dir().join("ninefold"),
        })
    }

    pub fn games(&self) -> Games {
        Games::new(self.data.join("games"))
    }

    pub fn settings(&self) -> SettingsFile {
        SettingsFile::new(self.config.join("settings.toml"))
    }
}
