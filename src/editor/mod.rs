//! What a player can do and is told, without a terminal.
//!
//! A front end turns keys into [`Command`]s, and the [`Editor`] routes each to the part that it is
//! for. A part owns its state, and reaches the world only through the `Desk`: it says something, makes
//! a [`Request`] of the front end, or starts a job, which a [`Host`] runs on another thread. What
//! there is to show is a [`Scene`] for the grid, and a [`Panel`] of words.

mod action;
mod command;
mod desk;
mod host;
mod jobs;
mod library;
mod outline;
mod output;
mod panel;
mod preferences;
mod request;
mod router;
mod scene;
mod sitting;
mod study;
mod syllabus;
#[cfg(test)]
pub(crate) mod tests;
mod tips;

pub use action::{Action, Group, KeyNames, Scope};
pub use command::{Aim, Command, Origin};
pub use host::{Host, Opening};
pub use jobs::News;
pub use library::RecentGame;
pub use outline::Outline;
pub use panel::{CloseUp, Lead, Line, Panel, Tone, ago, clock};
pub use request::{Choices, PathRequest, Purpose, Question, Request};
pub use router::Editor;
pub use scene::Scene;
pub use syllabus::Syllabus;
