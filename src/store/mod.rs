//! The files: inputs that boards are read from, saved games, progress and settings.

mod arrivals;
mod calendar;
mod cell_pictures;
mod clipboard;
mod collection;
mod digit_keys;
mod files;
mod folders;
mod games;
mod input;
mod lock;
mod paths;
mod pdf;
mod progress;
mod save;
mod saver;
mod settings;
#[cfg(test)]
mod tests;
mod tips;
mod workbook;

pub use arrivals::Arrivals;
pub use calendar::{Day, Runs};
pub use cell_pictures::CellPictures;
pub use clipboard::Clip;
pub use collection::{Collection, Remainder};
pub use digit_keys::DigitKeys;
pub use files::{cause, in_words, shown, write_atomically};
pub use folders::Folders;
pub use games::{GameId, Loaded, Summary};
pub use input::{Boards, Found, Input, with_its_slip};
pub use paths::{completions, expanded, is_dropped, newest_first, unquoted};
pub use progress::{
    Achievement, KindName, Outcome, Paper, Papers, Progress, ProgressFile, Tally, Times,
};
pub use saver::{SaveNews, Saver, Slot};
pub use settings::{KeyChoice, Settings, Switch, ThemeName};
