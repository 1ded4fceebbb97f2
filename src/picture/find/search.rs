//! One look for grids: at one scale, and for one kind of border between cells.

use std::collections::HashSet;

use super::field::Field;
use super::lattice::Lattice;
use super::marks::{self, Mark};
use super::window::{Candidate, Finding, examine};
use crate::picture::geometry::{Point, Quad};
use crate::picture::raster::Plane;
use crate::picture::stats::rank;

/// A bound on the time that a patterned tablecloth can take: how many lattices may be no grid.
const MOST_FAILURES: usize = 24;
/// The same for squared paper or a table: how many marks may be in lattices that are no grid.
const MOST_WASTED: usize = 900;

/// By how much to shrink a picture, likeliest first. A megapixel suits most; less hides noise and
/// sharpens blur; more shows a small grid on a large page.
pub fn scales(grey: &Plane) -> Vec<usize> {
    let usual = ((grey.pixels.len() as f32 / 1e6).sqrt().round() as usize).max(1);
    let finer = (usual > 1).then(|| usual.div_ceil(2));
    [usual, 2 * usual].into_iter().chain(finer).chain([4 * usual]).collect()
}

/// What parts one cell from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Borders {
    Dark,
    Light,
    /// Any change of colour, as between tiles.
    Edges,
}

pub struct Search {
    ink: Plane,
    scale: f32,
}

impl Search {
    /// In a picture that was shrunk by `scale`.
    pub fn new(shrunk: &Plane, scale: usize, borders: Borders) -> Search {
        let strokes = |soft: Plane| soft.ink(&soft.paper(&[1, 2, 4]));
        let ink = match borders {
            Borders::Dark => strokes(shrunk.softened()),
            Borders::Light => strokes(shrunk.inverted().softened()),
            Borders::Edges => shrunk.softened().edges(),
        };
        Search { ink, scale: scale as f32 }
    }

    /// What the spaces between lines add up to, in the picture's own pixels.
    pub fn by_lines(&self) -> Vec<Finding> {
        self.findings(marks::spaces(&self.ink), 2)
    }

    /// What rows and columns of digits add up to.
    pub fn by_digits(&self) -> Vec<Finding> {
        self.findings(marks::digits(&self.ink), 3)
    }

    fn findings(&self, marks: Vec<Mark>, leap: i32) -> Vec<Finding> {
        let (mut findings, mut failures, mut wasted) = (Vec::new(), 0, 0);
        let mut seeds = marks.clone();
        seeds.reverse();
        let mut marks = Field::new(marks);
        while failures < MOST_FAILURES
            && wasted < MOST_WASTED
            && let Some(seed) = seeds.pop()
        {
            let Some(mut lattice) = Lattice::grown(seed, &marks, leap) else { continue };
            let members: HashSet<_> = lattice.centres().map(key).collect();
            let extent = lattice.extent();
            if extent.iter().all(|range| (2..=3).contains(&range.len())) && members.len() >= 4 {
                lattice = lattice.of_boxes();
            } else if extent.iter().any(|range| range.len() < 3) || members.len() < 8 {
                continue;
            } else {
                lattice = lattice.pruned();
            }
            let finding = examine(&self.ink, &lattice);
            // A second grid may be in step with the first, so its marks stay, to be grown alone.
            let grid = match &finding {
                Some(Finding::Grid(grid)) => Some(grid.mesh.outline()),
                _ => None,
            };
            if grid.is_none() {
                failures += 1;
                wasted += members.len();
            }
            seeds.retain(|mark| {
                !members.contains(&key(mark.centre))
                    || grid.is_some_and(|g| !g.contains(mark.centre))
            });
            marks.retain(|mark| {
                !members.contains(&key(mark.centre))
                    || grid.is_none_or(|g| !g.contains(mark.centre))
            });
            findings.extend(finding.map(|finding| (members.len(), self.at_full_size(finding))));
        }
        // The best supported first: a large grid's boxes make a lattice too.
        rank(&mut findings, |&(support, _)| -(support as f32));
        findings.into_iter().map(|(_, finding)| finding).collect()
    }

    fn at_full_size(&self, finding: Finding) -> Finding {
        let scaled = |quad: Quad| Quad(quad.0.map(|corner| corner * self.scale));
        match finding {
            Finding::Grid(grid) => {
                Finding::Grid(Candidate { mesh: grid.mesh.scaled(self.scale), ..grid })
            }
            Finding::CutOff(outline) => Finding::CutOff(scaled(outline)),
            Finding::OtherSize(outline, size) => Finding::OtherSize(scaled(outline), size),
        }
    }
}

fn key(point: Point) -> [u32; 2] {
    [point.x, point.y].map(f32::to_bits)
}
