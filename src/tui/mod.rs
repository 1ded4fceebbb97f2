//! The editor. A key becomes an action, the action updates the app and asks for effects, and
//! drawing changes nothing.

mod app;
mod collection;
mod event;
mod input;
mod jobs;
mod key;
mod keymap;
mod layout;
mod offline;
mod runtime;
mod storage;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;

pub use collection::{Begun, Collection};
pub use jobs::file_name;
pub use offline::Offline;
pub use runtime::{Opening, run};
