//! The rules that a puzzle simply has or has not. Each adds houses, or cells that may not be equal.

use std::fmt;

use crate::board::{Cell, CellSet, House, Shape, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Extra {
    Diagonal,
    Windoku,
    AntiKnight,
    AntiKing,
}

/// A move between two cells that may not hold the same digit.
#[derive(Debug, PartialEq, Eq)]
pub struct Leap {
    /// As in "a knight's move".
    pub name: &'static str,
    /// Rows down and columns to the right. Each also counts backwards.
    steps: &'static [(isize, isize)],
}

impl Leap {
    pub fn cells_from(&self, cell: Cell, size: Size) -> CellSet {
        let both_ways =
            self.steps.iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]);
        both_ways.filter_map(|step| size.cell_by(cell, step)).collect()
    }
}

impl Extra {
    pub const ALL: [Extra; 4] =
        [Extra::Diagonal, Extra::Windoku, Extra::AntiKnight, Extra::AntiKing];

    pub const fn name(self) -> &'static str {
        match self {
            Extra::Diagonal => "diagonal",
            Extra::Windoku => "windoku",
            Extra::AntiKnight => "anti-knight",
            Extra::AntiKing => "anti-king",
        }
    }

    pub const fn summary(self) -> &'static str {
        match self {
            Extra::Diagonal => "both long diagonals hold every digit",
            Extra::Windoku => "four shaded windows hold every digit",
            Extra::AntiKnight => "no digit twice a knight's move apart",
            Extra::AntiKing => "no digit twice in cells that touch",
        }
    }

    pub fn fits(self, size: Size) -> bool {
        self != Extra::Windoku || size == Size::Nine
    }

    pub(super) fn houses(self, size: Size) -> Vec<House> {
        let last = size.side() - 1;
        let cells_where = |is_in: &dyn Fn(Cell) -> bool| {
            size.cells().iter().filter(|&cell| is_in(cell)).collect::<CellSet>()
        };
        match self {
            Extra::Diagonal => vec![
                House::new(Shape::Diagonal, 0, cells_where(&|it| it.row() == it.column())),
                House::new(Shape::Diagonal, 1, cells_where(&|it| it.row() + it.column() == last)),
            ],
            Extra::Windoku => crossings(Shape::Window, &[(0, 0), (0, 1), (1, 0), (1, 1)]),
            Extra::AntiKnight | Extra::AntiKing => Vec::new(),
        }
    }

    /// Houses that are not drawn, but follow from those that are.
    pub(super) fn hidden_houses(self) -> Vec<House> {
        match self {
            Extra::Windoku => {
                crossings(Shape::HiddenWindow, &[(0, 2), (1, 2), (2, 0), (2, 1), (2, 2)])
            }
            _ => Vec::new(),
        }
    }

    pub fn leap(self) -> Option<&'static Leap> {
        match self {
            Extra::AntiKnight => {
                Some(&Leap { name: "a knight's move", steps: &[(1, 2), (2, 1), (1, -2), (2, -1)] })
            }
            // A king's other moves stay in a row or a column.
            Extra::AntiKing => Some(&Leap { name: "a king's move", steps: &[(1, 1), (1, -1)] }),
            Extra::Diagonal | Extra::Windoku => None,
        }
    }
}

/// Windoku parts the rows, and the columns, into three groups. Each crossing of two is a house.
fn crossings(shape: Shape, groups: &[(usize, usize)]) -> Vec<House> {
    const LINES: [[usize; 3]; 3] = [[1, 2, 3], [5, 6, 7], [0, 4, 8]];
    let house = |(position, &(rows, columns)): (usize, &(usize, usize))| {
        let is_in =
            |it: &Cell| LINES[rows].contains(&it.row()) && LINES[columns].contains(&it.column());
        House::new(shape, position, Cell::ALL.into_iter().filter(is_in).collect())
    };
    groups.iter().enumerate().map(house).collect()
}

impl fmt::Display for Extra {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
