//! The platform's usual places for this program's files.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use super::games::Games;
use super::progress::ProgressFile;
use super::settings::SettingsFile;
use super::tips::TipsFile;

#[derive(Clone)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    /// Why a user may have none.
    pub const MISSING: &str = "there is no home folder";

    pub fn of_user() -> Result<Folders> {
        let base = etcetera::base_strategy::choose_native_strategy();
        let base = base.ok().context(Folders::MISSING)?;
        Ok(Folders {
            data: base.data_dir().join("ninefold"),
            config: base.config_dir().join("ninefold"),
        })
    }

    #[cfg(test)]
    pub fn within(folder: &std::path::Path) -> Folders {
        Folders { data: folder.to_owned(), config: folder.to_owned() }
    }

    pub fn games(&self) -> Games {
        Games::new(self.data.join("games"))
    }

    pub fn progress(&self) -> ProgressFile {
        ProgressFile::new(self.data.clone())
    }

    pub fn tips(&self) -> TipsFile {
        TipsFile::new(self.data.clone())
    }

    pub fn settings(&self) -> SettingsFile {
        SettingsFile::new(self.config.join("settings.toml"))
    }
}
