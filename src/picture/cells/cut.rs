//! Cutting cells out of a picture, and evening out their light.

use rayon::prelude::*;
use wide::f32x4;

use crate::picture::geometry::{Mesh, Quad};
use crate::picture::raster::{Colour, Photo, Plane, Raster, brightness};
use crate::picture::reading::Thumbnail;
use crate::picture::stats::{Histogram, mean, quantile};

/// The side of a cut-out: twice a thumbnail's, which is enough to weigh strokes and read notes.
pub const SIDE: usize = 2 * Thumbnail::SIDE;
/// How much of the next cells is kept on each side, in cells: handwriting crosses lines.
const MARGIN: f32 = 1.0 / 16.0;
/// The pixels, each way, that hold most of a digit and none of the lines.
const MIDDLE: std::ops::Range<usize> = 14..50;

/// One cell.
pub struct Cutout {
    pub colours: Raster<Colour>,
    /// How much of the paper's light each pixel lacks, whether the ink is dark or light.
    pub ink: Plane,
    /// The ink of its darkest strokes.
    pub peak: f32,
    /// What the network sees.
    pub thumbnail: Thumbnail,
    /// Whether the edge of the picture may hide some of its digit.
    pub is_clipped: bool,
    /// Whether the rest of the board shows that any ink in it is notes.
    pub lacks_digit: bool,
}

/// The 81 cells, in the mesh's reading order.
pub fn cut(photo: &Photo, mesh: &Mesh) -> Vec<Cutout> {
    cut_cells(photo, mesh.cells().collect())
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
    let contrasts: Vec<Contrast> = greys.iter().map(Contrast::of).collect();
    let is_dark_theme = mean(contrasts.iter().map(|c| c.lighter - c.darker)) > 0.0;
    let strong = quantile(contrasts.iter().map(Contrast::most), 0.85);

    let inks = greys.iter().zip(&contrasts).map(|(grey, contrast)| {
        let inked = |is_light: bool| if is_light { ink_of(&grey.inverted()) } else { ink_of(grey) };
        let reversed = contrast.is_reversed(is_dark_theme, strong).then(|| inked(!is_dark_theme));
        // The edge of a shadow has contrast too, but no strokes.
        let has_strokes = |ink: &Plane| middle(ink).quantile(0.97) > 0.7 * contrast.most();
        let ink = reversed.filter(has_strokes).unwrap_or_else(|| inked(is_dark_theme));
        let peak = middle(&ink).quantile(0.98);
        (ink, peak)
    });
    let inks: Vec<(Plane, f32)> = inks.collect();
    let board_peak = board_peak(inks.iter().map(|&(_, peak)| peak));

    let parts = colours.into_iter().zip(inks).zip(quads);
    let cutouts = parts.map(|((colours, (ink, peak)), cell)| {
        // Halfway to full contrast: pencil shows well, and what was rubbed out still looks faint.
        let full = (board_peak * peak.max(0.2 * board_peak)).sqrt();
        let corners = [(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8)];
        let is_clipped = corners.iter().any(|&(x, y)| !photo.contains(cell.at(x, y)));
        let thumbnail = thumbnail(&ink, full);
        Cutout { thumbnail, colours, ink, peak, is_clipped, lacks_digit: false }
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

fn middle(plane: &Plane) -> Histogram {
    Histogram::of(plane.rows().skip(MIDDLE.start).take(MIDDLE.len()).map(|row| &row[MIDDLE]))
}

fn disc(plane: &Plane, radius: usize) -> Histogram {
    let rows = plane.rows().enumerate().skip(SIDE / 2 - radius).take(2 * radius);
    Histogram::of(rows.map(|(y, row)| {
        let half = (radius.pow(2) - y.abs_diff(SIDE / 2).pow(2)).isqrt();
        &row[SIDE / 2 - half..SIDE / 2 + half]
    }))
}

/// How far the middle of a cell strays from its background, each way.
struct Contrast {
    darker: f32,
    lighter: f32,
    /// How much the background itself varies.
    unevenness: f32,
}

impl Contrast {
    fn of(grey: &Plane) -> Contrast {
        // A bold digit can fill half of the middle, so the background is taken from a wider disc.
        let (wide, middle) = (disc(grey, 24), disc(grey, 18));
        let background = wide.quantile(0.5);
        Contrast {
            darker: background - middle.quantile(0.03),
            lighter: middle.quantile(0.97) - background,
            unevenness: (background - wide.quantile(0.15)).min(wide.quantile(0.85) - background),
        }
    }

    fn most(&self) -> f32 {
        self.darker.max(self.lighter)
    }

    /// Whether its digit is the other way round from the rest, as a selected one may be.
    fn is_reversed(&self, is_dark_theme: bool, strong: f32) -> bool {
        let (usual, other) =
            if is_dark_theme { (self.lighter, self.darker) } else { (self.darker, self.lighter) };
        other > 3.0 * usual && other > 0.2 * strong && other > 12.0 * self.unevenness
    }
}

fn ink_of(grey: &Plane) -> Plane {
    let ink = grey.ink(&grey.softened().paper(&[1, 3, 8]));
    let grain = middle(&ink).quantile(0.2) as u8;
    ink.map(|pixel| pixel.saturating_sub(grain))
}

/// Half the size, with `full` ink as nearly black.
pub fn thumbnail(ink: &Plane, full: f32) -> Thumbnail {
    Thumbnail(std::array::from_fn(|index| {
        let (x, y) = (2 * (index % Thumbnail::SIDE), 2 * (index / Thumbnail::SIDE));
        let square = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
        !((230.0 * mean(square.map(|(x, y)| f32::from(ink.get(x, y)))) / full) as u8)
    }))
}
