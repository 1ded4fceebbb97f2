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
    /// The first moment that copied an entry in. Every frame asks, so it is not looked for each time.
    first_copy: Option<usize>,
}

impl History {
    pub fn starting_with(state: State) -> History {
        let first = Moment { caret: Caret::on(state.rules().size(), Cell::FIRST), state };
        History { moments: vec![Arc::new(first)], position: 0, first_copy: None }
    }

    /// `None` if there is no moment at `position`.
    pub fn restored(moments: Vec<Moment>, position: usize) -> Option<History> {
        let first_copy = (1..moments.len())
            .find(|&at| copies_an_entry(&moments[at - 1].state, &moments[at].state));
        let moments = Vec::from_iter(moments.into_iter().map(Arc::new));
        (position < moments.len()).then_some(History { moments, position, first_copy })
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
        self.forget_what_is_ahead();
        if copies_an_entry(self.now(), &moment.state) {
            self.first_copy.get_or_insert(self.position + 1);
        }
        self.position += 1;
        self.moments.push(Arc::new(moment));
    }

    /// Adds to the last step, for a change too small to be undone on its own.
    pub fn amend(&mut self, edit: impl FnOnce(&mut State)) {
        self.forget_what_is_ahead();
        edit(&mut Arc::make_mut(&mut self.moments[self.position]).state);
    }

    fn forget_what_is_ahead(&mut self) {
        self.moments.truncate(self.position + 1);
        self.first_copy.take_if(|at| *at > self.position);
    }

    /// Whether any step up to now made an entry from a paper, rather than by working it out.
    pub fn has_copied_an_entry(&self) -> bool {
        self.first_copy.is_some_and(|at| at <= self.position)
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

/// By typing it in a copy, or by telling that a clue is in pen.
fn copies_an_entry(before: &State, after: &State) -> bool {
    let fresh = after.board.entries() - before.board.entries();
    let copied =
        if after.transcript.is_some() { fresh } else { fresh & before.board.clues().filled() };
    !copied.is_empty()
}
