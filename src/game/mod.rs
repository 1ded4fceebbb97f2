//! A game: a board with its history, the moves that change it, and what can be asked about it.

mod advice;
mod caret;
mod check;
mod copying;
mod effort;
mod guess;
mod history;
mod marking;
mod moves;
mod paint;
mod play;
mod practice;
mod review;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod typist;

pub use advice::{Advice, Hint, Obstacle, coach_for};
pub use caret::{Caret, Line};
pub use check::Check;
pub use effort::Effort;
pub use history::{History, Moment};
pub use paint::{Colour, Paint};
pub use play::{Game, Mode, Refusal};
pub use practice::{Attempt, Exercise, Judgement};
pub use state::{Copied, HiddenNotes, State, Transcript};
pub use typist::Typist;
