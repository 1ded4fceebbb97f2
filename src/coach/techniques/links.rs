//! The statements that chains are made of, and the strong links between them.

use super::prelude::*;

/// Four each of rows, columns, regions and windows, and two diagonals, less those of its own shape.
const MOST_CROSSINGS: usize = 16;

/// The statement that one of these cells is this digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Node {
    pub fn at(cell: Cell, digit: Digit) -> Node {
        Node { digit, cells: CellSet::only(cell) }
    }

    pub fn is_group(self) -> bool {
        self.cells.single().is_none()
    }

    pub fn candidates(self) -> CandidateSet {
        CandidateSet::of(self.digit, self.cells)
    }

    /// `r1c1 is 5`, or `r1c1 or r1c2 is 5`.
    pub fn claim(self) -> String {
        phrases::is(self.cells, self.digit)
    }

    /// The candidates that are false if this is true.
    pub fn rivals(self, position: &Position) -> CandidateSet {
        let mut rivals = position.seeing(self.digit, self.cells);
        if let Some(cell) = self.cells.single() {
            for digit in position.options(cell) - DigitSet::only(self.digit) {
                rivals[digit] = self.cells;
            }
        }
        rivals
    }

    /// Whether the two cannot both be true: a weak link.
    pub fn excludes(self, other: Node, layout: &Layout) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(layout.seen_by_all(self.cells))
        } else {
            self.cells == other.cells && !self.is_group()
        }
    }
}

/// Why one of two nodes must be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bond {
    /// They are all the places for their digit in this house.
    House(House),
    /// These cells of one house have just one candidate more than there are cells, so they cannot
    /// lack both digits. A cell with two candidates is the smallest such set.
    Set(CellSet),
}

impl Bond {
    pub fn cells(self) -> CellSet {
        match self {
            Bond::House(house) => house.cells(),
            Bond::Set(cells) => cells,
        }
    }
}

/// A strong link: if `off` is false then `on` is true, and so the other way round too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub off: Node,
    pub on: Node,
    pub bond: Bond,
}

impl Link {
    /// The link between two digits of an almost locked set.
    pub fn in_set(position: &Position, cells: CellSet, off: Digit, on: Digit) -> Link {
        let node = |digit| Node { digit, cells: position.places(digit) & cells };
        Link { off: node(off), on: node(on), bond: Bond::Set(cells) }
    }

    pub fn reversed(self) -> Link {
        Link { off: self.on, on: self.off, bond: self.bond }
    }

    pub fn is_grouped(self) -> bool {
        self.off.is_group() || self.on.is_group()
    }
}

/// Visits, in one direction, each link between the two places for a digit in a house. With
/// `grouped`, a place may also be the cells where two houses cross.
#[inline]
pub(super) fn each_in_houses(
    position: &Position,
    digit: Digit,
    grouped: bool,
    mut visit: impl FnMut(Link),
) {
    let layout = position.layout();
    for &house in layout.houses() {
        let at = position.slots(house, digit);
        let mut split = |part: Slots| {
            let node = |at| Node { digit, cells: layout.cells(house, at) };
            visit(Link { off: node(part), on: node(at & !part), bond: Bond::House(house) });
        };
        match slots::count(at) {
            2 => split(at & (at - 1)),
            3..=6 if grouped => {
                let crossings = layout.crossings(house);
                let fits = |part: Slots| {
                    slots::is_single(part) || crossings.iter().any(|it| part & !it.slots == 0)
                };
                // Each split is made once: `seen` holds the halves with the lowest cell.
                let (mut seen, lowest) = ([0; MOST_CROSSINGS], at & at.wrapping_neg());
                for (index, part) in crossings.iter().map(|it| at & it.slots).enumerate() {
                    let half = if part & lowest != 0 { part } else { at & !part };
                    if part != 0 && part != at && fits(at & !part) && !seen.contains(&half) {
                        seen[index] = half;
                        split(half);
                    }
                }
            }
            _ => {}
        }
    }
}
