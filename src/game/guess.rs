//! A checkpoint before a guess. Nothing here knows whether the guess is right.

use std::sync::Arc;

use super::play::Game;
use super::state::State;
use crate::board::CellSet;

impl State {
    /// The cells whose entries have been made since the checkpoint.
    pub fn guessed(&self) -> CellSet {
        let digits = self.board.digits();
        let since = |before: &Arc<State>| before.board.digits().differences(digits);
        self.checkpoint.as_ref().map_or(CellSet::EMPTY, since) & digits.filled()
    }

    /// Makes the state its own checkpoint, unless it has one.
    pub fn set_checkpoint(&mut self) {
        if self.checkpoint.is_none() {
            self.checkpoint = Some(Arc::new(self.clone()));
        }
    }
}

impl Game {
    pub fn set_checkpoint(&mut self) {
        self.change(State::set_checkpoint);
    }

    /// Goes back to the checkpoint, and to the cell of the guess. Returns whether there is one.
    pub fn take_back_guess(&mut self) -> bool {
        let Some(checkpoint) = self.state().checkpoint.clone() else { return false };
        let since = self.history.back().map(|moment| moment.state.guessed());
        let first_guess = since.take_while(|guessed| !guessed.is_empty()).last();
        self.move_to(first_guess.and_then(CellSet::first).unwrap_or(self.cursor()));
        self.change(|state| state.clone_from(&checkpoint))
    }

    /// Returns whether there was a checkpoint.
    pub fn keep_guess(&mut self) -> bool {
        self.change(|state| state.checkpoint = None)
    }
}
