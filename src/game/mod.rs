//! A game: a board with its history, the moves that change it, and what can be asked about it.

mod advice;
mod check;
mod copying;
mod drawing;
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

pub use advice::{Advice, Hint, Obstacle, coach_for, coach_for_singles, level_of};
pub use check::{Check, Proviso, most_telling_cell, needs_roles};
pub use drawing::Sketch;
pub use effort::Effort;
pub use history::{History, Moment};
pub use paint::{Colour, Paint};
pub use play::{Game, Mode, Refusal};
pub use practice::{Attempt, Exercise, Judgement};
pub use state::{HiddenNotes, State};
