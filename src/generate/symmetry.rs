//! The shapes that a puzzle's clues can make.

use crate::board::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    None,
    Rotational,
    Mirror,
    Diagonal,
}

impl Symmetry {
    pub const ALL: [Symmetry; 4] =
        [Symmetry::None, Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal];

    pub const fn name(self) -> &'static str {
        match self {
            Symmetry::None => "none",
            Symmetry::Rotational => "rotational",
            Symmetry::Mirror => "mirror",
            Symmetry::Diagonal => "diagonal",
        }
    }

    pub const fn summary(self) -> &'static str {
        match self {
            Symmetry::None => "clues anywhere",
            Symmetry::Rotational => "the same after half a turn",
            Symmetry::Mirror => "the same left to right",
            Symmetry::Diagonal => "the same with rows and columns swapped",
        }
    }

    /// The cell that is a clue if and only if this one is.
    pub(super) fn partner(self, cell: Cell, size: Size) -> Cell {
        Cell::at(match self {
            Symmetry::None => cell.index(),
            Symmetry::Rotational => size.last_cell().index() - cell.index(),
            Symmetry::Mirror => cell.row() * 9 + size.side() - 1 - cell.column(),
            Symmetry::Diagonal => cell.column() * 9 + cell.row(),
        })
    }
}
