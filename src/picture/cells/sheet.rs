//! A grid's 81 cells, the right way up, and what is seen in each.

use rayon::prelude::*;

use super::cut::Cutout;
use super::lens::Lens;
use super::look::Look;
use super::sight::{Sight, Symbol};
use super::small_type::cut_to_size;
use crate::picture::geometry::{Mesh, Point, Quad};
use crate::picture::raster::{Colour, Photo};
use crate::picture::reading::Thumbnail;
use crate::picture::stats::{best, mean};

/// How many cells are tried four ways up.
const PROBES: usize = 12;

pub struct Sheet {
    /// Starts at r1c1.
    pub mesh: Mesh,
    pub cells: Vec<Seen>,
}

pub struct Seen {
    pub cutout: Cutout,
    pub sight: Sight,
    pub look: Look,
}

impl Sheet {
    /// With one look at each cell, which is enough to tell whether there is a board. `None` if
    /// even the inkiest cells are bare.
    pub fn read(photo: &Photo, mesh: &Mesh) -> Option<Sheet> {
        let (mut mesh, mut cutouts) = (mesh.clone(), cut_to_size(photo, mesh));
        let turns = turns_to_upright(&cutouts)?;
        if turns > 0 {
            mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
            cutouts = cut_to_size(photo, &mesh);
        }
        let cells = cutouts.into_par_iter().map(|cutout| {
            let sight = Sight::of(&cutout.thumbnail);
            let sight = if cutout.lacks_digit { sight.without_digits() } else { sight };
            Seen { sight, look: Look::of(&cutout), cutout }
        });
        Some(Sheet { mesh, cells: cells.collect() })
    }

    /// With a second look at the cells that need one.
    pub fn studied(mut self) -> Sheet {
        self.cells.par_iter_mut().filter(|cell| !cell.cutout.lacks_digit).for_each(|cell| {
            Lens::new(&cell.cutout.ink, cell.cutout.full).study(&mut cell.sight);
        });
        self
    }

    /// How many cells plainly hold a digit.
    pub fn plain_digits(&self) -> usize {
        self.digits().filter(|sight| sight.confidence() > 0.8 && sight.askew < 0.0).count()
    }

    /// Whether it has digits, and they are not just the network's best guess at something else.
    pub fn is_legible(&self) -> bool {
        // A cell without ink, not even a line, has no way up.
        let inked = self.cells.iter().filter(|cell| cell.cutout.peak > 0.1 * cell.cutout.full);
        let askew = inked.filter(|cell| cell.sight.askew > 1.0).count();
        let plain = self.plain_digits();
        plain >= 4 && 2 * plain >= self.digits().count() && askew < 24
    }

    /// Whether it is square to the picture and evenly lit, as no photo is.
    pub fn is_screenshot(&self) -> bool {
        let Quad([a, b, c, d]) = self.mesh.outline();
        let is_level = |side: Point| side.x.abs().min(side.y.abs()) < 0.012 * side.length();
        let papers: Vec<Colour> = self.cells.iter().map(|cell| cell.look.paper).collect();
        let is_within = |a: &Colour, b: &Colour, most| (0..3).all(|c| (a[c] - b[c]).abs() <= most);
        let sharing = |a: &Colour| papers.iter().filter(|b| is_within(a, b, 1.5)).count();
        // An app's background may fade from top to bottom.
        let neighbours = papers.chunks(9).flat_map(|row| row.windows(2));
        let is_even = papers.iter().any(|a| sharing(a) >= 20)
            || neighbours.filter(|pair| is_within(&pair[0], &pair[1], 0.5)).count() >= 36;
        is_even && [b - a, c - b, d - c, a - d].into_iter().all(is_level)
    }

    pub fn has_cages(&self) -> bool {
        self.cells.iter().filter(|cell| cell.sight.caged > 0.0).count() >= 24
    }

    fn digits(&self) -> impl Iterator<Item = &Sight> {
        self.cells.iter().map(|cell| &cell.sight).filter(|sight| sight.digit().is_some())
    }
}

fn turns_to_upright(cutouts: &[Cutout]) -> Option<usize> {
    let mut inkiest: Vec<&Cutout> = cutouts.iter().collect();
    inkiest.sort_by(|a, b| a.lacks_digit.cmp(&b.lacks_digit).then(b.peak.total_cmp(&a.peak)));
    let mut probes: Vec<_> = inkiest[..PROBES].iter().map(|cell| cell.thumbnail.clone()).collect();
    let mut scores = Vec::new();
    for turns in 0..4 {
        let sights: Vec<Sight> = probes.par_iter().map(Sight::of).collect();
        if turns == 0 && sights.iter().all(|it| it.symbol() == Symbol::Blank && it.caged < 0.0) {
            return None;
        }
        // Turned ones, sixes, eights and nines may pass for upright, but these digits cannot.
        let is_telling =
            |sight: &&Sight| sight.digit().is_some_and(|d| matches!(d.get(), 3 | 4 | 7));
        let askew = mean(sights.iter().map(|sight| sight.askew.clamp(-6.0, 4.0)));
        if askew < -4.0 && sights.iter().filter(is_telling).count() >= 3 {
            return Some(turns);
        }
        // Most pictures are upright, which settles a tie.
        scores.push((turns, if turns == 0 { 0.3 - askew } else { -askew }));
        probes = probes.iter().map(turned).collect();
    }
    best(scores, |&(_, score)| score).map(|(turns, _)| turns)
}

/// As [`Mesh::turned`] would have cut it.
fn turned(cell: &Thumbnail) -> Thumbnail {
    const SIDE: usize = Thumbnail::SIDE;
    Thumbnail(std::array::from_fn(|index| cell.0[index % SIDE * SIDE + SIDE - 1 - index / SIDE]))
}
