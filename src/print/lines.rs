//! A grid without its digits: the lines, and whatever shows its houses.

use super::layout::Frame;
use super::marks::{Ink, Mark, Point};
use crate::board::{Cell, Rules, Shape};

/// A frame, parted into the cells of a board.
#[derive(Clone, Copy)]
pub struct Lattice {
    corner: Point,
    /// Of one cell.
    pub side: f32,
}

impl Lattice {
    pub fn new(frame: Frame, rules: &Rules) -> Lattice {
        Lattice { corner: frame.corner, side: frame.side / rules.side() as f32 }
    }

    /// So many cells down and to the right of the corner.
    pub fn point(self, down: f32, right: f32) -> Point {
        self.corner.moved(right * self.side, down * self.side)
    }

    pub fn corner_of(self, cell: Cell) -> Point {
        self.point(cell.row() as f32, cell.column() as f32)
    }

    pub fn centre_of(self, cell: Cell) -> Point {
        self.corner_of(cell).moved(self.side / 2.0, self.side / 2.0)
    }
}

pub fn draw(rules: &Rules, frame: Frame, marks: &mut Vec<Mark>) {
    let (lattice, count) = (Lattice::new(frame, rules), rules.side());
    // Weights grow more slowly than the grid, or a large one would look clumsy.
    let heavy = 0.9 + frame.side / 300.0;
    for cell in rules.houses_shaped(Shape::Window).flat_map(|window| window.cells()) {
        let corner = lattice.corner_of(cell);
        marks.push(Mark::Square { corner, side: lattice.side, ink: Ink::Shade });
    }
    // Clear of the corners, from which their square ends would stick out.
    let (near, far) = (0.04, count as f32 - 0.04);
    for diagonal in rules.houses_shaped(Shape::Diagonal) {
        let (start, end) =
            if diagonal.cells().contains(Cell::FIRST) { (near, far) } else { (far, near) };
        let (from, to) = (lattice.point(near, start), lattice.point(far, end));
        marks.push(Mark::Line { from, to, width: 0.8 * heavy, ink: Ink::Pale });
    }

    // A run along the line before this row, or if it is turned, before this column.
    let mut draw_run = |line: usize, run: [usize; 2], is_turned: bool, width: f32, ink: Ink| {
        let [from, to] = run.map(|along| {
            let (down, right) = if is_turned { (along, line) } else { (line, along) };
            lattice.point(down as f32, right as f32)
        });
        marks.push(Mark::Line { from, to, width, ink });
    };
    let both_ways = |line| [(line, false), (line, true)];
    // The heavy lines come last, to cover the ends of the light ones.
    for (line, is_turned) in (1..count).flat_map(both_ways) {
        draw_run(line, [0, count], is_turned, 0.3 * heavy, Ink::Grey);
    }
    for (line, is_turned) in (1..count).flat_map(both_ways) {
        let block = |line, along| {
            let (row, column) = if is_turned { (along, line) } else { (line, along) };
            rules.block_of(Cell::new(row, column)?)
        };
        let borders = Vec::from_iter((0..count).map(|it| block(line - 1, it) != block(line, it)));
        let mut start = 0;
        for run in borders.chunk_by(|one, next| one == next) {
            if run[0] {
                // The eye has to follow a region's border, and takes a box's for granted.
                let width = if rules.has_regions() { 1.25 * heavy } else { heavy };
                draw_run(line, [start, start + run.len()], is_turned, width, Ink::Black);
            }
            start += run.len();
        }
    }
    for (line, is_turned) in [0, count].into_iter().flat_map(both_ways) {
        draw_run(line, [0, count], is_turned, 1.25 * heavy, Ink::Black);
    }
}
