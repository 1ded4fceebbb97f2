//! A grid's 81 cells, the right way up, and what is seen in each.

use super::cut::{Cutout, cut};
use super::look::Look;
use super::sight::Sight;
use crate::picture::geometry::Mesh;
use crate::picture::raster::Photo;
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
    pub fn read(photo: &Photo, mesh: &Mesh) -> Sheet {
        let (mut mesh, mut cutouts) = (mesh.clone(), cut(photo, mesh));
        let turns = turns_to_upright(&cutouts);
        if turns > 0 {
            mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
            cutouts = cut(photo, &mesh);
        }
        let cells = cutouts.into_iter().map(|cutout| Seen {
            sight: Sight::of(&cutout.thumbnail),
            look: Look::of(&cutout),
            cutout,
        });
        Sheet { mesh, cells: cells.collect() }
    }

    /// How many cells plainly hold a digit.
    pub fn plain_digits(&self) -> usize {
        self.digits().filter(|sight| sight.confidence() > 0.8 && sight.askew < 0.0).count()
    }

    /// Whether it has digits, and they are not just the network's best guess at something else.
    pub fn is_legible(&self) -> bool {
        let askew = self.cells.iter().filter(|cell| cell.sight.askew > 1.0).count();
        let plain = self.plain_digits();
        plain >= 4 && 2 * plain >= self.digits().count() && askew < 24
    }

    pub fn has_cages(&self) -> bool {
        self.cells.iter().filter(|cell| cell.sight.caged > 0.0).count() >= 24
    }

    fn digits(&self) -> impl Iterator<Item = &Sight> {
        self.cells.iter().map(|cell| &cell.sight).filter(|sight| sight.digit().is_some())
    }
}

fn turns_to_upright(cutouts: &[Cutout]) -> usize {
    let mut inkiest: Vec<&Cutout> = cutouts.iter().collect();
    inkiest.sort_by(|a, b| b.peak.total_cmp(&a.peak));
    let mut probes: Vec<_> = inkiest[..PROBES].iter().map(|cell| cell.thumbnail.clone()).collect();
    let scores = (0..4).map(|turns| {
        let askew = mean(probes.iter().map(|probe| Sight::of(probe).askew.clamp(-6.0, 4.0)));
        probes = probes.iter().map(turned).collect();
        // Most pictures are upright, which settles a tie between sixes and nines.
        (turns, if turns == 0 { 0.3 - askew } else { -askew })
    });
    best(scores, |&(_, score)| score).map_or(0, |(turns, _)| turns)
}

/// As [`Mesh::turned`] would have cut it.
fn turned(cell: &Thumbnail) -> Thumbnail {
    const SIDE: usize = Thumbnail::SIDE;
    Thumbnail(std::array::from_fn(|index| cell.0[index % SIDE * SIDE + SIDE - 1 - index / SIDE]))
}
