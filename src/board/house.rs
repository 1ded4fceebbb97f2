//! Cells that hold every digit once.

use std::fmt;

use super::{Cell, CellSet, Size};

/// The three kinds of house in a classic grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// Nine cells side by side.
    Row,
    /// Nine cells one above the other.
    Column,
    /// A 3×3 square. Boxes are numbered in reading order.
    Box,
}

/// The kinds of house under any rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    Row,
    Column,
    Box,
    /// A jigsaw has these in the place of boxes.
    Region,
    Diagonal,
    Window,
    /// One of the five more houses that follow from the four windows.
    HiddenWindow,
}

impl Shape {
    pub const fn name(self) -> &'static str {
        match self {
            Shape::Row => "row",
            Shape::Column => "column",
            Shape::Box => "box",
            Shape::Region => "region",
            Shape::Diagonal => "diagonal",
            Shape::Window => "window",
            Shape::HiddenWindow => "hidden window",
        }
    }
}

/// Nine cells that may hold each digit once. It is displayed as `row 1`, `column 5` or `box 9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    shape: Shape,
    position: u8,
    cells: CellSet,
}

impl House {
    /// No rules have more houses than this, hidden ones included.
    pub(crate) const MOST: usize = 38;

    /// The classic rows, then the columns, then the boxes.
    pub(crate) const ALL: [House; 27] = {
        let mut all = [House::row(Size::Nine, 0); 27];
        let mut position = 0;
        while position < 9 {
            all[position] = House::row(Size::Nine, position);
            all[9 + position] = House::column(Size::Nine, position);
            all[18 + position] = House::block(Size::Nine, position);
            position += 1;
        }
        all
    };

    pub(super) const fn new(shape: Shape, position: usize, cells: CellSet) -> House {
        House { shape, position: position as u8, cells }
    }

    pub(super) const fn row(size: Size, position: usize) -> House {
        let cells = CellSet::rectangle(Cell::at(9 * position), 1, size.side());
        House::new(Shape::Row, position, cells)
    }

    pub(super) const fn column(size: Size, position: usize) -> House {
        let cells = CellSet::rectangle(Cell::at(position), size.side(), 1);
        House::new(Shape::Column, position, cells)
    }

    pub(super) const fn block(size: Size, position: usize) -> House {
        let (rows, columns) = size.box_shape();
        // A band has as many boxes as a box has rows.
        let top_left = Cell::at(position / rows * rows * 9 + position % rows * columns);
        House::new(Shape::Box, position, CellSet::rectangle(top_left, rows, columns))
    }

    /// The classic house of this kind and [`position`](Self::position), which must be below 9.
    #[inline]
    pub(crate) const fn of(kind: HouseKind, position: usize) -> House {
        static CLASSIC: [House; 27] = House::ALL;
        assert!(position < 9);
        CLASSIC[kind as usize * 9 + position]
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        // The library hands out classic houses only.
        match self.shape {
            Shape::Row => HouseKind::Row,
            Shape::Column => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    #[inline]
    pub(crate) const fn shape(self) -> Shape {
        self.shape
    }

    /// Which of the nine houses of its kind this is, counted from 0.
    #[inline]
    pub const fn position(self) -> usize {
        self.position as usize
    }

    /// A number below [`MOST`](Self::MOST) that no other house of the same rules has.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        let first = match self.shape {
            Shape::Row => 0,
            Shape::Column => 9,
            Shape::Box | Shape::Region => 18,
            Shape::Diagonal => 27,
            Shape::Window => 29,
            Shape::HiddenWindow => 33,
        };
        first + self.position()
    }

    #[inline]
    pub(crate) const fn cells(self) -> CellSet {
        self.cells
    }

    /// `in row 1`, or `on the diagonal from r1c1`.
    pub(crate) fn as_a_place(self) -> String {
        format!("{} {self}", if self.shape == Shape::Diagonal { "on" } else { "in" })
    }
}

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::at(index).houses();
        let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell's row, column and box in a classic grid.
    #[inline]
    pub(crate) const fn houses(self) -> [House; 3] {
        [
            House::of(HouseKind::Row, self.row()),
            House::of(HouseKind::Column, self.column()),
            House::of(HouseKind::Box, self.block()),
        ]
    }

    /// The 20 other cells that share a house with this one in a classic grid.
    #[inline]
    pub(crate) fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(House::of(*self, 0).shape.name())
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.shape, self.cells.first()) {
            // Nobody counts diagonals.
            (Shape::Diagonal, Some(corner)) => write!(f, "the diagonal from {corner}"),
            (shape, _) => write!(f, "{} {}", shape.name(), self.position + 1),
        }
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
