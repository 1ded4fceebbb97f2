//! What a player can do and is told, without a terminal.
//!
//! A front end turns keys into [`Command`]s. The [`Editor`] changes its state and queues effects,
//! which a [`Host`] carries out on other threads, or hands back as [`Request`]s. What there is to
//! show is a [`Scene`] for the grid, and [`Line`]s of text with a [`Tone`] for the rest.

mod action;
mod boards;
mod checking;
mod command;
mod dispatch;
mod files;
mod focus;
mod hinting;
mod host;
mod job;
mod line;
mod marking;
mod offline;
mod panel;
mod playing;
mod printing;
mod question;
mod recent;
mod replies;
mod request;
mod scene;
mod sitting;
mod state;
mod store_work;
mod study;
mod syllabus;
#[cfg(test)]
pub(crate) mod tests;
mod ticket;
mod timer;
mod work;

pub use action::{Action, Group, KeyNames, Scope};
pub use command::Command;
pub use host::{Host, Opening};
pub use job::{News, Origin};
pub use line::{Lead, Line, Tone, ago, clock};
pub use panel::{CloseUp, Panel};
pub use question::{Purpose, Question};
pub use recent::RecentGame;
pub use request::{Choices, PathRequest, Request};
pub use scene::Scene;
pub use state::Editor;
pub use syllabus::{Aim, Syllabus};
