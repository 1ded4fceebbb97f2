//! A game: a board with its history, the moves that change it, and what can be asked about it.

mod advice;
mod caret;
mod check;
mod copying;
mod history;
mod moves;
mod play;
mod review;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod typist;

pub use advice::{Advice, Hint, Obstacle, coach_for};
pub use caret::{Caret, Line};
pub use check::Check;
pub use history::{History, Moment};
pub use play::{Game, HelpUsed, Mode, Refusal};
pub use state::{Copied, HiddenNotes, State, Transcript};
pub use typist::Typist;
