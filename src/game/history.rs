//! Undo and redo: a list of whole states, and a position in it.

use std::sync::Arc;

use crate::board::{Board, Cell, DigitSet};

/// Everything that undo brings back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub board: Board,
    /// What hints have ruled out of each cell. A player without notes has no other record of it.
    pub ruled_out: [DigitSet; 81],
}

impl From<Board> for State {
    fn from(board: Board) -> State {
        State { board, ruled_out: [DigitSet::EMPTY; 81] }
    }
}

/// A state, and the cell at which the player made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub state: State,
    pub cursor: Cell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Never empty. Shared, so that the copy handed over for saving is cheap.
    moments: Vec<Arc<Moment>>,
    position: usize,
}

impl History {
    pub fn starting_with(board: Board) -> History {
        History {
            moments: vec![Arc::new(Moment { state: board.into(), cursor: Cell::FIRST })],
            position: 0,
        }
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

    /// The states that undo would go through, latest first.
    pub fn past(&self) -> impl Iterator<Item = &State> {
        self.moments[..self.position].iter().rev().map(|moment| &moment.state)
    }

    pub fn push(&mut self, moment: Moment) {
        self.position += 1;
        self.moments.truncate(self.position);
        self.moments.push(Arc::new(moment));
    }

    /// Returns the cell at which the undone change was made.
    pub fn undo(&mut self) -> Option<Cell> {
        let cursor = self.moments[self.position].cursor;
        self.position = self.position.checked_sub(1)?;
        Some(cursor)
    }

    /// Returns the cell at which the redone change was made.
    pub fn redo(&mut self) -> Option<Cell> {
        let cursor = self.moments.get(self.position + 1)?.cursor;
        self.position += 1;
        Some(cursor)
    }
}
