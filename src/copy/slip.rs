//! One slip: what it is, where it is, and how to undo it.

use std::fmt;

use super::tape::Tape;
use crate::board::{Cell, CellSet, House, HouseKind, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipKind {
    MissingKey,
    DoubledKey,
    /// One too many, that is not the same as the next.
    StrayKey,
    MissingRow,
    DoubledRow,
    /// It leaves a row without keys.
    DoubledEnter,
    ByColumns,
    ByBoxes,
    /// Those of its first cell and of its last.
    SwappedRows,
    /// An answer without a key for the clues.
    PenOnly,
}

impl SlipKind {
    pub fn name(self) -> &'static str {
        match self {
            SlipKind::MissingKey => "missing-key",
            SlipKind::DoubledKey => "doubled-key",
            SlipKind::StrayKey => "extra-key",
            SlipKind::MissingRow => "missing-row",
            SlipKind::DoubledRow => "doubled-row",
            SlipKind::DoubledEnter => "doubled-enter",
            SlipKind::ByColumns => "by-columns",
            SlipKind::ByBoxes => "by-boxes",
            SlipKind::SwappedRows => "swapped-rows",
            SlipKind::PenOnly => "pen-only",
        }
    }

    /// As the start of a sentence.
    pub(super) fn statement(self) -> &'static str {
        match self {
            SlipKind::MissingKey => "a key seems to be missing",
            SlipKind::DoubledKey => "a key seems to be doubled",
            SlipKind::StrayKey => "there seems to be a key too many",
            SlipKind::MissingRow => "a row seems to be missing",
            SlipKind::DoubledRow => "a row seems to be doubled",
            SlipKind::DoubledEnter => "Enter seems to be doubled",
            SlipKind::ByColumns => "the answer seems to be typed by columns",
            SlipKind::ByBoxes => "the answer seems to be typed by boxes",
            SlipKind::SwappedRows => "two rows seem to be swapped",
            SlipKind::PenOnly => "the answer seems to be typed without the clues",
        }
    }

    fn is_of_a_row(self) -> bool {
        matches!(self, SlipKind::MissingRow | SlipKind::DoubledRow | SlipKind::DoubledEnter)
    }

    fn is_of_the_grid(self) -> bool {
        matches!(self, SlipKind::ByColumns | SlipKind::ByBoxes | SlipKind::PenOnly)
    }

    pub(super) fn leaves_a_gap(self) -> bool {
        matches!(self, SlipKind::MissingKey | SlipKind::MissingRow)
    }
}

/// Its cells are the paper's: where it is once the slips before it have been undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub kind: SlipKind,
    pub first: Cell,
    /// The end of the row, or of a run of blanks anywhere in which the slip may be.
    pub last: Cell,
    pub size: Size,
}

impl Slip {
    /// The cells to point at: none, if it is all of them.
    pub fn cells(self) -> CellSet {
        let row_of = |cell: Cell| House::of(HouseKind::Row, cell.row()).cells();
        self.size.cells()
            & match self.kind {
                SlipKind::SwappedRows => row_of(self.first) | row_of(self.last),
                kind if kind.is_of_the_grid() => CellSet::EMPTY,
                _ => Cell::ALL[self.first.index()..=self.last.index()].iter().copied().collect(),
            }
    }

    /// Another order moves every key at once, which is for `order` to do.
    pub(super) fn undo(self, tape: &mut Tape) {
        match self.kind {
            SlipKind::MissingKey => tape.insert(self.first),
            SlipKind::DoubledKey | SlipKind::StrayKey => tape.remove(self.first),
            SlipKind::MissingRow => tape.insert_row(self.first.row()),
            SlipKind::DoubledRow | SlipKind::DoubledEnter => tape.remove_row(self.first.row()),
            SlipKind::ByColumns | SlipKind::ByBoxes | SlipKind::SwappedRows | SlipKind::PenOnly => {
            }
        }
    }

    pub(super) fn place(self) -> String {
        match self {
            Slip { kind: SlipKind::SwappedRows, first, last, .. } => {
                format!("rows {} and {}", first.row() + 1, last.row() + 1)
            }
            Slip { kind, first, .. } if kind.is_of_a_row() => format!("row {}", first.row() + 1),
            Slip { first, last, .. } if first == last => format!("at {first}"),
            Slip { first, last, .. } => format!("between {first} and {last}"),
        }
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            SlipKind::MissingRow => write!(f, "{} seems to be missing", self.place()),
            SlipKind::DoubledRow => write!(f, "{} seems to be doubled", self.place()),
            SlipKind::SwappedRows => write!(f, "{} seem to be swapped", self.place()),
            kind if kind.is_of_the_grid() => f.write_str(kind.statement()),
            kind @ SlipKind::DoubledEnter => {
                write!(f, "{} before {}", kind.statement(), self.place())
            }
            kind => write!(f, "{} {}", kind.statement(), self.place()),
        }
    }
}
