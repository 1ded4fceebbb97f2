//! The editor on a terminal: keys in, frames out. Drawing changes nothing.

mod app;
mod burst;
mod changes;
#[cfg(unix)]
mod decoder;
mod inbox;
mod job_control;
mod key;
mod keymap;
mod layout;
mod offline;
mod runtime;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod widgets;

pub use offline::Offline;
pub use runtime::run;
