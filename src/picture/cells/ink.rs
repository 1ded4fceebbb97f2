//! Which of a cell's light and dark is the ink.

use std::ops::Range;

use super::cut::SIDE;
use crate::picture::raster::Plane;
use crate::picture::stats::{Histogram, mean, median, quantile};

/// The pixels, each way, that hold most of a digit and none of the lines.
const MIDDLE: Range<usize> = 14..50;
/// With this many cells that are half ink, the commoner tone of a cell may not be its paper.
const CROWD: usize = 6;

/// For the cells of one board, how much of the paper's light each pixel lacks.
pub fn inks(greys: &[Plane]) -> Vec<Plane> {
    let contrasts: Vec<Contrast> = greys.iter().map(Contrast::of).collect();
    let strong = quantile(contrasts.iter().map(Contrast::most), 0.85);
    let inked = |grey: &Plane, is_light: bool| {
        if is_light { ink_of(&grey.inverted()) } else { ink_of(grey) }
    };
    if contrasts.iter().filter(|contrast| contrast.split > 0.6 * strong).count() >= CROWD {
        let is_dark_theme = mean(greys.iter().map(middle_over_corners)) > 0.0;
        return greys.iter().map(|grey| inked(grey, is_dark_theme)).collect();
    }
    let is_dark_theme = mean(contrasts.iter().map(|c| c.lighter - c.darker)) > 0.0;
    let inks = greys.iter().zip(&contrasts).map(|(grey, contrast)| {
        let is_reversed = contrast.is_reversed(is_dark_theme, strong);
        // The edge of a shadow has contrast too, but no strokes.
        let has_strokes = |ink: &Plane| middle(ink).quantile(0.97) > 0.7 * contrast.most();
        let reversed = is_reversed.then(|| inked(grey, !is_dark_theme)).filter(has_strokes);
        reversed.unwrap_or_else(|| inked(grey, is_dark_theme))
    });
    inks.collect()
}

/// How much lighter a cell is in the middle than in the corners, which no digit fills.
fn middle_over_corners(grey: &Plane) -> f32 {
    let ends = [8, 10, SIDE - 11, SIDE - 9];
    let corners = ends.iter().flat_map(|&y| ends.map(|x| f32::from(grey.get(x, y))));
    let middle = middle(grey);
    mean([middle.quantile(0.1), middle.quantile(0.9)]) - median(corners)
}

pub fn middle(plane: &Plane) -> Histogram {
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
    /// How far apart its two tones are, if it has about as much of each.
    split: f32,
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
            split: wide.quantile(0.62) - wide.quantile(0.38),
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
