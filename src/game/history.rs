//! Undo and redo: a list of whole states, and a position in it.

use std::iter::Rev;
use std::slice;
use std::sync::Arc;

use super::state::State;
use crate::board::Cell;
use crate::copy::Caret;

/// A state, and where the player was on making it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub state: State,
    pub caret: Caret,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Never empty. Shared, so that the copy handed over for saving is cheap.
    moments: Vec<Arc<Moment>>,
    position: usize,
}

impl History {
    pub fn starting_with(state: State) -> History {
        let first = Moment { caret: Caret::on(state.rules().size(), Cell::FIRST), state };
        History { moments: vec![Arc::new(first)], position: 0 }
    }

    /// `None` if there is no moment at `position`.
    pub fn restored(moments: Vec<Moment>, position: usize) -> Option<History> {
        (position < moments.len())
            .then(|| History { moments: moments.into_iter().map(Arc::new).collect(), position })
    }

    pub fn moments(&self) -> impl Iterator<Item = &Moment> {
        self.moments.iter().map(Arc::as_ref)
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn now(&self) -> &State {
        &self.moments[self.position].state
    }

    /// The state that the game was opened with.
    pub fn first(&self) -> &State {
        &self.moments[0].state
    }

    /// The states that can be redone.
    pub fn ahead(&self) -> impl DoubleEndedIterator<Item = &State> {
        self.moments[self.position + 1..].iter().map(|moment| &moment.state)
    }

    /// The moments up to now, latest first.
    pub fn back(&self) -> Rev<slice::Iter<'_, Arc<Moment>>> {
        self.moments[..=self.position].iter().rev()
    }

    pub fn push(&mut self, moment: Moment) {
        self.position += 1;
        self.moments.truncate(self.position);
        self.moments.push(Arc::new(moment));
    }

    /// Adds to the last step, for a change too small to be undone on its own.
    pub fn amend(&mut self, edit: impl FnOnce(&mut State)) {
        self.moments.truncate(self.position + 1);
        edit(&mut Arc::make_mut(&mut self.moments[self.position]).state);
    }

    /// Returns where the undone change was made.
    pub fn undo(&mut self) -> Option<Caret> {
        let caret = self.moments[self.position].caret;
        self.position = self.position.checked_sub(1)?;
        Some(caret)
    }

    /// Returns where the redone change was made.
    pub fn redo(&mut self) -> Option<Caret> {
        let caret = self.moments.get(self.position + 1)?.caret;
        self.position += 1;
        Some(caret)
    }
}
