//! Cutting cells out of a picture, and evening out their light.

use rayon::prelude::*;
use wide::f32x4;

use super::ink::{inks, middle};
use crate::picture::geometry::{Mesh, Point, Quad};
use crate::picture::raster::{Colour, Photo, Plane, Raster, brightness};
use crate::picture::reading::Thumbnail;
use crate::picture::stats::{mean, quantile};

/// The side of a cut-out: twice a thumbnail's, which is enough to weigh strokes and read notes.
pub const SIDE: usize = 2 * Thumbnail::SIDE;
/// How much of the next cells is kept on each side, in cells: handwriting crosses lines.
const MARGIN: f32 = 1.0 / 16.0;
/// The side of the cell itself in a cut-out.
pub const PITCH: f32 = SIDE as f32 / (1.0 + 2.0 * MARGIN);
/// How dark a thumbnail shows full ink, of 255.
pub const FULL: f32 = 230.0;
/// Of a cell that is longer one way than this, only the middle is cut, or its digit would be squat.
const MOST_ASPECT: f32 = 1.5;

/// One cell.
pub struct Cutout {
    pub colours: Raster<Colour>,
    /// How much of the paper's light each pixel lacks, whether the ink is dark or light.
    pub ink: Plane,
    /// The ink of its darkest strokes.
    pub peak: f32,
    /// The ink that its thumbnail shows as nearly black.
    pub full: f32,
    /// What the network sees.
    pub thumbnail: Thumbnail,
    /// Whether the edge of the picture may hide some of its digit.
    pub is_clipped: bool,
    /// Whether the rest of the board shows that any ink in it is notes.
    pub lacks_digit: bool,
}

/// The 81 cells, in the mesh's reading order.
pub fn cut(photo: &Photo, mesh: &Mesh) -> Vec<Cutout> {
    cut_cells(photo, squarish_cells(mesh))
}

pub fn squarish_cells(mesh: &Mesh) -> Vec<Quad> {
    let outline = mesh.outline();
    let aspect = outline.across().length() / outline.down().length();
    let [x, y] = [aspect, aspect.recip()].map(|long| 0.5 * (1.0 - MOST_ASPECT / long).max(0.0));
    mesh.cells().map(|cell| cell.part(Point::new(x, y), Point::new(1.0 - x, 1.0 - y))).collect()
}

/// How far across its cell a place in a cut-out is.
pub fn share(place: f32) -> f32 {
    place / SIDE as f32 * (1.0 + 2.0 * MARGIN) - MARGIN
}

/// These parts of one board, in one light.
pub fn cut_cells(photo: &Photo, quads: Vec<Quad>) -> Vec<Cutout> {
    let colours: Vec<_> = quads.par_iter().map(|cell| resampled(photo, cell)).collect();
    let greys: Vec<Plane> =
        colours.iter().map(|c| c.map(|c| (brightness(c) + 0.5) as u8)).collect();
    let inks = inks(&greys);
    let peaks: Vec<f32> = inks.iter().map(|ink| middle(ink).quantile(0.98)).collect();
    let board_peak = board_peak(peaks.iter().copied());

    let parts = colours.into_iter().zip(inks.into_iter().zip(peaks)).zip(quads);
    let cutouts = parts.map(|((colours, (ink, peak)), cell)| {
        // Halfway to full contrast: pencil shows well, and what was rubbed out still looks faint.
        let full = (board_peak * peak.max(0.2 * board_peak)).sqrt();
        let corners = [(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8)];
        let is_clipped = corners.iter().any(|&(x, y)| !photo.contains(cell.at(x, y)));
        let thumbnail = thumbnail(&ink, full);
        Cutout { thumbnail, colours, ink, peak, full, is_clipped, lacks_digit: false }
    });
    cutouts.collect()
}

/// The ink of a typical digit, however few there are.
fn board_peak(peaks: impl Iterator<Item = f32> + Clone) -> f32 {
    quantile(peaks.clone(), 0.88).max(0.6 * quantile(peaks, 0.99)).max(12.0)
}

fn resampled(photo: &Photo, cell: &Quad) -> Raster<Colour> {
    // Several samples a pixel where the cell is large, or thin strokes would slip between them.
    let samples = ((cell.area().sqrt() / SIDE as f32 * 0.5).ceil() as usize).clamp(1, 3);
    let places = (0..SIDE * samples).map(|sample| (sample as f32 + 0.5) / samples as f32);
    let shares: Vec<f32> = places.map(share).collect();
    let mut sums = vec![f32x4::ZERO; SIDE * SIDE];
    for (row, downs) in sums.chunks_exact_mut(SIDE).zip(shares.chunks_exact(samples)) {
        for &down in downs {
            let (left, right) = (cell.at(0.0, down), cell.at(1.0, down));
            for (sum, acrosses) in row.iter_mut().zip(shares.chunks_exact(samples)) {
                for &across in acrosses {
                    let point = left.towards(right, across);
                    *sum += if samples == 1 { photo.sample(point) } else { photo.nearest(point) };
                }
            }
        }
    }
    let means = sums.iter().map(|&sum| (sum / (samples * samples) as f32).to_array());
    Raster { width: SIDE, height: SIDE, pixels: means.map(|[r, g, b, _]| [r, g, b]).collect() }
}

/// Half the size, with `full` ink as nearly black.
pub fn thumbnail(ink: &Plane, full: f32) -> Thumbnail {
    Thumbnail(std::array::from_fn(|index| {
        let (x, y) = (2 * (index % Thumbnail::SIDE), 2 * (index / Thumbnail::SIDE));
        let square = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
        !((FULL * mean(square.map(|(x, y)| f32::from(ink.get(x, y)))) / full) as u8)
    }))
}
