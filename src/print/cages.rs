//! A killer's cages: a dashed line just inside each, which leaves off at one corner for the sum.

use super::font::{CAP_HEIGHT, Lettering};
use super::lines::Lattice;
use super::marks::{Ink, Mark, Point, Style};
use crate::board::{Cage, Cell, Size};

/// As shares of a cell's side: from its edge to the dashes, and the size of a sum's type.
const INSET: f32 = 0.09;
const SUM_SIZE: f32 = 0.27;
/// On a small board the cells are large, and these details need not grow with them.
const LARGEST_CELL: f32 = 56.0;

/// Rows down and columns to the right.
type Step = (isize, isize);
const UP: Step = (-1, 0);
const DOWN: Step = (1, 0);
const LEFT: Step = (0, -1);
const RIGHT: Step = (0, 1);

pub fn draw(cage: Cage, lattice: Lattice, marks: &mut Vec<Mark>) {
    let scale = lattice.side.min(LARGEST_CELL);
    let walls = Walls { cage, lattice, inset: INSET * scale };
    let sum = cage.sum().map(|sum| Lettering::of(&sum.to_string()));
    let (style, margin) = (Style::regular(SUM_SIZE * scale, Ink::Black), 0.9 * walls.inset);
    let baseline = lattice.corner_of(cage.corner()).moved(margin, margin + CAP_HEIGHT * style.size);
    let (width, pitch) = (0.25 + scale / 120.0, 1.2 + scale / 16.0);

    for cell in cage.cells() {
        for (outward, along) in [(UP, RIGHT), (DOWN, RIGHT), (LEFT, DOWN), (RIGHT, DOWN)] {
            let Some((mut from, to)) = walls.starting_at(cell, outward, along) else { continue };
            match (sum.as_ref().filter(|_| cell == cage.corner()), outward) {
                (Some(sum), UP) => from.x = baseline.x + style.width_of(sum) + margin,
                (Some(_), LEFT) => from.y = baseline.y + margin,
                _ => {}
            }
            marks.push(Mark::Dashes { from, to, width, pitch });
        }
    }
    marks.extend(sum.map(|sum| style.starting_at(baseline, sum)));
}

struct Walls {
    cage: Cage,
    lattice: Lattice,
    inset: f32,
}

impl Walls {
    /// The ends of the straight wall on this side of the cell, if the cell is its first.
    fn starting_at(&self, first: Cell, outward: Step, along: Step) -> Option<(Point, Point)> {
        let back = (-along.0, -along.1);
        let has_a_wall = |cell: &Cell| self.within(*cell, outward).is_none();
        if !has_a_wall(&first) || self.within(first, back).is_some_and(|it| has_a_wall(&it)) {
            return None;
        }
        let mut last = first;
        while let Some(next) = self.within(last, along).filter(has_a_wall) {
            last = next;
        }
        Some((self.end(first, outward, back), self.end(last, outward, along)))
    }

    /// A wall stops short of an outer corner, and goes on past an inner one.
    fn end(&self, cell: Cell, outward: Step, onward: Step) -> Point {
        let (half, is_inner) = (self.lattice.side / 2.0, self.within(cell, onward).is_some());
        let (out, on) =
            (half - self.inset, if is_inner { half + self.inset } else { half - self.inset });
        let part = |outward: isize, onward: isize| outward as f32 * out + onward as f32 * on;
        self.lattice.centre_of(cell).moved(part(outward.1, onward.1), part(outward.0, onward.0))
    }

    fn within(&self, from: Cell, step: Step) -> Option<Cell> {
        Size::Nine.cell_by(from, step).filter(|&cell| self.cage.cells().contains(cell))
    }
}
