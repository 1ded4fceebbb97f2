//! Whether digits go on past a grid's border, in step with its own.

use rayon::prelude::*;

use super::cut::{Cutout, cut_cells};
use super::sheet::Sheet;
use super::sight::{Sight, Symbol};
use crate::board::Cell;
use crate::picture::geometry::{Point, Quad};
use crate::picture::raster::Photo;
use crate::picture::stats::median;

/// Left, right, up and down, each with whether a cell is on that border.
type Side = (Point, fn(&Cell) -> bool);
const SIDES: [Side; 4] = [
    (Point::new(-1.0, 0.0), |cell| cell.column() == 0),
    (Point::new(1.0, 0.0), |cell| cell.column() == 8),
    (Point::new(0.0, -1.0), |cell| cell.row() == 0),
    (Point::new(0.0, 1.0), |cell| cell.row() == 8),
];
/// How many cells past the border are looked at.
const DEPTH: usize = 2;

/// How many cells are filled past each of the [`SIDES`].
pub struct Beyond([usize; 4]);

impl Beyond {
    pub fn of(photo: &Photo, sheet: &Sheet) -> Beyond {
        let own: Vec<Quad> = sheet.mesh.cells().collect();
        let digits = sheet.cells.iter().filter(|cell| cell.sight.digit().is_some());
        let least_peak = 0.4 * median(digits.map(|cell| cell.cutout.peak));
        let is_filled = |cutout: &&Cutout| {
            if cutout.is_clipped || cutout.peak < least_peak {
                return false;
            }
            // A number of two digits passes for notes.
            let sight = Sight::of(&cutout.thumbnail);
            sight.symbol() != Symbol::Blank && sight.askew < 0.0
        };
        Beyond(SIDES.map(|(step, is_on_border)| {
            let mut quads = Vec::new();
            for cell in Cell::ALL.into_iter().filter(is_on_border) {
                for corner in (1..=DEPTH).map(|depth| step * depth as f32) {
                    quads.push(own[cell.index()].part(corner, corner + Point::new(1.0, 1.0)));
                }
            }
            cut_cells(photo, quads).par_iter().filter(is_filled).count()
        }))
    }

    /// As in a larger grid. An app's row of keys is on one side only.
    pub fn goes_on_both_ways(&self) -> bool {
        let [left, right, up, down] = self.0;
        left.max(right) >= 3 && up.max(down) >= 3
    }

    pub fn is_bare(&self) -> bool {
        self.0.iter().sum::<usize>() < 2
    }
}
