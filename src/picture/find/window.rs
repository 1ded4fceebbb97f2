//! Which nine by nine places of a lattice are the grid, if any are.

use std::ops::Range;

use super::lattice::Lattice;
use super::lines::{Lines, Side, lines_across, snapped};
use crate::picture::geometry::{Mesh, Quad};
use crate::picture::raster::Plane;
use crate::picture::stats::{best, mean, median, quantile};

/// How far from the mesh a line is sought, in cells.
const REACH: f32 = 0.25;
/// Unseen is likelier than absent, so that a grid that is cut off is not slid onto blank paper.
const OUTSIDE_PRESENCE: f32 = 0.2;

/// What a lattice turned out to be.
pub enum Finding {
    Grid(Candidate),
    CutOff(Quad),
    OtherSize(Quad, [usize; 2]),
}

/// Nine by nine cells that are worth reading.
pub struct Candidate {
    pub mesh: Mesh,
    pub ruling: Ruling,
    /// The share of the cells' sides that lie on a line.
    pub fit: f32,
}

/// What the lines say of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// Every cell has its lines.
    Full,
    /// Its heavy lines do not follow the boxes, as in a jigsaw.
    Irregular,
    /// Its cells go on past its border, as in a samurai or a spreadsheet.
    Embedded,
    /// There are too few lines to go by: only its digits can show that it is a grid.
    Sparse,
    /// There are none: only its digits can show even where it ends.
    Absent,
}

impl Ruling {
    /// Whether the lines alone show that this is a grid.
    pub fn is_plain(self) -> bool {
        !matches!(self, Ruling::Sparse | Ruling::Absent)
    }
}

/// The lines of a lattice and its surroundings. Index 0 is for columns and 1 for rows.
struct Survey {
    lines: [Lines; 2],
    mesh: Mesh,
}

/// The first column and the first row of nine.
type Corner = [usize; 2];

pub fn examine(ink: &Plane, lattice: &Lattice) -> Option<Finding> {
    // Room for nine cells whichever of them were seen, and for one more to see the grid end.
    let [columns, rows] = lattice.extent().map(|range| {
        let margin = (10 - range.len() as i32).clamp(2, 6);
        range.start - margin..range.end + margin
    });
    let survey = Survey::of(ink, snapped(ink, &lattice.mesh(columns.clone(), rows.clone()), REACH));
    let nine = |range: &Range<i32>, first: usize| {
        range.start + first as i32..range.start + first as i32 + 9
    };
    let inside = |[left, top]: Corner| lattice.within(nine(&columns, left), nine(&rows, top));
    let marks_in = |corner: Corner| inside(corner).len();
    let corners =
        (0..=rows.len() - 9).flat_map(|top| (0..=columns.len() - 9).map(move |l| [l, top]));
    let corner = best(corners, |&corner| survey.score(corner) + marks_in(corner) as f32)?;
    if marks_in(corner) < 6 {
        return None;
    }

    // Afresh, so that nothing outside the grid bends it.
    let rough = inside(corner).mesh(nine(&columns, corner[0]), nine(&rows, corner[1]));
    let mesh = [1.2, 1.0, 0.6]
        .iter()
        .fold(rough.clone(), |mesh, share| snapped(ink, &mesh, share * REACH));
    let own = Survey::of(ink, mesh.straightened(0.012));
    let seen = own.lines.iter().flat_map(|lines| &lines[1..9]).flatten().filter(|s| !s.is_outside);
    let fit = mean(seen.map(|side| side.presence));
    let overall_fit = mean(own.lines.iter().flatten().flatten().map(Side::closeness));
    let outline = own.mesh.outline();
    let size = [0, 1].map(|axis| survey.ruled_cells(axis, corner));
    let is_whole = [0, 1].iter().all(|&axis| (0..9).all(|i| own.rungs(axis, i, 0) > 0.35 * fit));
    let has_boxes = [0, 1].iter().all(|&axis| own.boxiness(axis, [0, 0]) > 0.6);

    let is_larger = size.iter().any(|&cells| cells > 9);
    if is_cut_off(ink, &own.mesh) {
        let is_other_size = matches!(size, [4, 4] | [6, 6] | [8, 8]) && !has_boxes;
        if is_other_size {
            return Some(Finding::OtherSize(outline, size));
        }
        return (fit > 0.7 && lattice.len() >= 12).then_some(Finding::CutOff(outline));
    }
    let is_well_ruled = fit > 0.55 || size[0] == size[1];
    let (ruling, mesh) = if fit > 0.55 && is_whole && (has_boxes || !is_larger) {
        let ruling = match size {
            _ if size.iter().any(|&cells| cells > 10) => Ruling::Embedded,
            _ if own.is_irregular() => Ruling::Irregular,
            _ => Ruling::Full,
        };
        (ruling, own.mesh)
    } else if is_well_ruled && size.iter().all(|&cells| cells >= 4) && size != [9, 9] {
        return Some(Finding::OtherSize(outline, size));
    } else if marks_in(corner) >= 15 && 3 * marks_in(corner) >= 2 * lattice.len() {
        (if fit < 0.15 { Ruling::Absent } else { Ruling::Sparse }, rough.straightened(0.08))
    } else {
        return None;
    };
    let is_sound = mesh.cells().all(|cell| cell.area() > 30.0);
    is_sound.then_some(Finding::Grid(Candidate { mesh, ruling, fit: overall_fit }))
}

/// A grid may touch the edge, and even lose a corner of a cell or two, but not a digit.
fn is_cut_off(ink: &Plane, mesh: &Mesh) -> bool {
    let shows = |cell: &Quad, inset: f32| {
        let ends = [inset, 1.0 - inset];
        ends.iter().all(|&across| ends.iter().all(|&down| ink.contains(cell.at(across, down))))
    };
    mesh.cells().any(|cell| !shows(&cell, 0.5))
        || mesh.cells().filter(|cell| !shows(cell, 0.3)).count() > 4
}

impl Survey {
    fn of(ink: &Plane, mesh: Mesh) -> Survey {
        let lines = [&mesh.transposed(), &mesh].map(|mesh| lines_across(ink, mesh, REACH));
        Survey { lines, mesh }
    }

    /// The ten lines that part a window's columns or rows, each cut to the window.
    fn within(&self, axis: usize, corner: Corner) -> impl Iterator<Item = &[Side]> {
        self.lines[axis][corner[axis]..][..10]
            .iter()
            .map(move |line| &line[corner[1 - axis]..][..9])
    }

    fn score(&self, corner: Corner) -> f32 {
        let presence = |side: &Side| if side.is_outside { OUTSIDE_PRESENCE } else { side.presence };
        let by_axis = [0, 1].map(|axis| {
            self.within(axis, corner).flatten().map(presence).sum::<f32>()
                + 12.0 * self.boxiness(axis, corner)
        });
        by_axis.iter().sum()
    }

    /// From 0 to 1, how plainly the lines between boxes are heavier than the others.
    fn boxiness(&self, axis: usize, corner: Corner) -> f32 {
        let weights: Vec<f32> =
            self.within(axis, corner).map(|line| median(line.iter().map(|s| s.weight))).collect();
        let light = median([1, 2, 4, 5, 7, 8].map(|line| weights[line]));
        (2.0 * (weights[3].min(weights[6]) / (light + 0.05) - 1.0)).clamp(0.0, 1.0)
    }

    /// How well one column or row is parted into cells, over the nine that start at `from`.
    fn rungs(&self, axis: usize, index: usize, from: usize) -> f32 {
        mean(self.lines[1 - axis][from + 1..][..8].iter().map(|line| line[index].presence))
    }

    /// How many ruled columns or rows there are in a run through the middle of a window.
    fn ruled_cells(&self, axis: usize, corner: Corner) -> usize {
        let count = self.lines[axis].len() - 1;
        let rungs = |index: usize| self.rungs(axis, index, corner[1 - axis]);
        let usual = quantile((0..9).map(|i| rungs(corner[axis] + i)), 0.8);
        let is_ruled = |index: &usize| rungs(*index) > (0.75 * usual).max(0.36);
        let middle = corner[axis] + 4;
        let runs = (0..=middle + 4)
            .map(|start| start..start + (start..count).take_while(is_ruled).count());
        runs.filter(|run| run.end > corner[axis]).map(|run| run.len()).max().unwrap_or(0)
    }

    /// Whether many sides within boxes are heavy, and many between boxes light.
    fn is_irregular(&self) -> bool {
        let weights = |lines: &'static [usize]| {
            let sides = self.lines.iter().flat_map(move |all| lines.iter().flat_map(|&i| &all[i]));
            sides.map(|side| side.weight)
        };
        let (within, between) = (weights(&[1, 2, 4, 5, 7, 8]), weights(&[3, 6]));
        let light = median(within.clone());
        let is_heavy = |weight: &f32| *weight > 2.0 * light + 1.0;
        within.filter(is_heavy).count() >= 20
            && (6..=28).contains(&between.filter(is_heavy).count())
    }
}
