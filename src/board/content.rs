//! What one cell holds, notes aside, and what it might hold instead.

use std::fmt;

use super::{Board, Cell, Digit};

/// A cell's digit with its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    Clue(Digit),
    Entry(Digit),
}

impl Content {
    pub fn digit(self) -> Option<Digit> {
        match self {
            Content::Empty => None,
            Content::Clue(digit) | Content::Entry(digit) => Some(digit),
        }
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Content::Empty => f.write_str("empty"),
            Content::Clue(digit) => write!(f, "clue {digit}"),
            Content::Entry(digit) => write!(f, "entry {digit}"),
        }
    }
}

/// A cell of a picture that a person should look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub cell: Cell,
    /// The likeliest reading after the one that is on the board.
    pub runner_up: Content,
}

impl Board {
    pub(crate) fn content(&self, cell: Cell) -> Content {
        match self.digits().get(cell) {
            None => Content::Empty,
            Some(digit) if self.is_clue(cell) => Content::Clue(digit),
            Some(digit) => Content::Entry(digit),
        }
    }

    /// Replaces whatever the cell held, notes included.
    pub(crate) fn set_content(&mut self, cell: Cell, content: Content) {
        self.set_clue(cell, None);
        match content {
            Content::Empty => {}
            Content::Clue(digit) => self.set_clue(cell, Some(digit)),
            Content::Entry(digit) => self.set_entry(cell, Some(digit)),
        }
    }
}
