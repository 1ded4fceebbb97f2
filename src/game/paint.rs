//! Colours that a player puts on cells and on notes, to follow an argument.

use std::collections::BTreeMap;

use crate::board::{Cell, CellSet, Digit};

/// None is red, which is kept for conflicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Green,
    Yellow,
    Violet,
    Cyan,
}

impl Colour {
    pub const ALL: [Colour; 4] = [Colour::Green, Colour::Yellow, Colour::Violet, Colour::Cyan];

    pub fn name(self) -> &'static str {
        match self {
            Colour::Green => "green",
            Colour::Yellow => "yellow",
            Colour::Violet => "violet",
            Colour::Cyan => "cyan",
        }
    }

    /// Bare comes before the first colour, and after the last.
    pub(super) fn after(colour: Option<Colour>) -> Option<Colour> {
        Colour::ALL.get(colour.map_or(0, |colour| colour as usize + 1)).copied()
    }
}

/// A place for paint is a cell with one of its notes, or with `None` the cell itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paint(BTreeMap<(Cell, Option<Digit>), Colour>);

impl Paint {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, cell: Cell, note: Option<Digit>) -> Option<Colour> {
        self.0.get(&(cell, note)).copied()
    }

    pub fn set(&mut self, cell: Cell, note: Option<Digit>, colour: Option<Colour>) {
        match colour {
            Some(colour) => self.0.insert((cell, note), colour),
            None => self.0.remove(&(cell, note)),
        };
    }

    /// The cell's own colour first, then those of its notes.
    pub fn within(&self, cell: Cell) -> impl Iterator<Item = (Option<Digit>, Colour)> {
        let from_here = self.0.range((cell, None)..);
        from_here.map_while(move |(&(at, note), &colour)| (at == cell).then_some((note, colour)))
    }

    pub fn wash(&mut self, cells: CellSet) {
        self.0.retain(|&(cell, _), _| !cells.contains(cell));
    }
}
