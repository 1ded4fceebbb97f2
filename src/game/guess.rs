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
    /// It lasts until the guess is kept.
    pub fn has_a_checkpoint(&self) -> bool {
        self.state().checkpoint.is_some() || self.has_undone_its_checkpoint()
    }

    /// Whether undo has gone back past a checkpoint that was in use. It then stands wherever the
    /// next move is made. One that was only set is undone like any other step.
    pub(super) fn has_undone_its_checkpoint(&self) -> bool {
        let next_two = self.history.ahead().rev().take(2);
        self.state().checkpoint.is_none()
            && next_two.filter(|state| state.checkpoint.is_some()).count() == 2
    }

    pub fn set_checkpoint(&mut self) {
        self.change(State::set_checkpoint);
    }

    /// Goes back to the checkpoint, and to the cell of the guess. Returns whether anything has changed.
    pub fn take_back_guess(&mut self) -> bool {
        let Some(checkpoint) = self.state().checkpoint.clone() else { return false };
        let since = self.history.back().map(|moment| moment.state.guessed());
        let first_guess = since.take_while(|guessed| !guessed.is_empty()).last();
        self.move_to(first_guess.and_then(CellSet::first).unwrap_or(self.cursor()));
        self.change(|state| {
            *state = State { checkpoint: Some(checkpoint.clone()), ..State::clone(&checkpoint) };
        })
    }

    pub fn keep_guess(&mut self) {
        self.bring_back_an_undone_checkpoint();
        self.change(|state| state.checkpoint = None);
    }
}
