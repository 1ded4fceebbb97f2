//! How a digit looks, whichever digit it is: what tells one style of writing from another.

use std::ops::Range;

use super::cut::{Cutout, SIDE};
use crate::picture::geometry::Point;
use crate::picture::raster::{Colour, Plane, brightness};
use crate::picture::regions::{Region, regions};
use crate::picture::stats::{dot, mean, median, quantile};

/// Lengths are in pixels of a cut-out.
#[derive(Clone, Debug, Default)]
pub struct Look {
    /// In the thick of the strokes.
    pub ink: Colour,
    /// Next to the strokes.
    pub paper: Colour,
    /// A stroke's width times its darkness, which blur does not change.
    pub heft: f32,
    pub height: f32,
    pub centre: Point,
    /// The ink round the digit's centre of mass, with a mean of 0 and a length of 1.
    shape: Vec<f32>,
}

/// The pixels, each way, that are clear of the lines.
const CLEAR: Range<usize> = 9..SIDE - 9;

impl Look {
    pub fn of(cell: &Cutout) -> Look {
        let is_clear = |x, y| CLEAR.contains(&x) && CLEAR.contains(&y);
        let ink =
            Plane::from_fn(SIDE, SIDE, |x, y| if is_clear(x, y) { cell.ink.get(x, y) } else { 0 });
        let mut parts = regions(&ink, 6, |pixel| f32::from(pixel) > 0.45 * cell.peak);
        parts.retain(|part| {
            let is_central =
                |(x, y): (usize, usize)| x.abs_diff(SIDE / 2).max(y.abs_diff(SIDE / 2)) < 14;
            part.pixels().any(is_central)
        });
        let strokes: Vec<(usize, usize)> = parts.iter().flat_map(Region::pixels).collect();
        let at = |&(x, y): &(usize, usize)| f32::from(ink.get(x, y));
        let colour = |pixels: &[(usize, usize)]| {
            [0, 1, 2].map(|c| median(pixels.iter().map(|&(x, y)| cell.colours.get(x, y)[c])))
        };
        let middle = (14..SIDE - 14).step_by(2);
        let mut bare: Vec<_> =
            middle.clone().flat_map(|y| middle.clone().map(move |x| (x, y))).collect();
        bare.retain(|pixel| at(pixel) <= 0.15 * cell.peak);
        let paper = colour(&bare);
        if strokes.is_empty() {
            return Look { ink: paper, paper, ..Look::default() };
        }
        let darkest = quantile(strokes.iter().map(at), 0.8);
        let core: Vec<_> = strokes.iter().copied().filter(|pixel| at(pixel) >= darkest).collect();

        let near = dilated(&strokes);
        let mass: f32 = near.iter().map(at).sum();
        let slope = |&(x, y): &(usize, usize)| {
            (at(&(x + 1, y)) - at(&(x - 1, y))).hypot(at(&(x, y + 1)) - at(&(x, y - 1))) / 2.0
        };
        let outline = near.iter().map(slope).sum::<f32>() / darkest;
        let extent = |along: fn(&Region) -> &Range<usize>| {
            let start = parts.iter().map(|part| along(part).start).min().unwrap_or(0);
            (start as f32, parts.iter().map(|part| along(part).end).max().unwrap_or(0) as f32)
        };
        let ((left, right), (top, bottom)) = (extent(|part| &part.xs), extent(|part| &part.ys));
        Look {
            ink: colour(&core),
            paper,
            heft: 2.0 * mass / 255.0 / outline.max(1.0),
            height: bottom - top,
            centre: Point::new(left + right, top + bottom) * 0.5,
            shape: shape(&ink, &near),
        }
    }

    /// Whether the ink is darker than the paper.
    pub fn is_dark(&self) -> bool {
        brightness(self.ink) < brightness(self.paper)
    }

    /// Near 1 for two printed copies of a digit; handwriting seldom repeats itself so well.
    pub fn likeness(&self, other: &Look) -> f32 {
        dot(&self.shape, &other.shape)
    }
}

/// These pixels, which are clear of the edge, and those within two of them.
fn dilated(pixels: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let mut is_near = [false; SIDE * SIDE];
    for &(x, y) in pixels {
        for row in y - 2..=y + 2 {
            is_near[row * SIDE + x - 2..][..5].fill(true);
        }
    }
    (0..SIDE * SIDE).filter(|&index| is_near[index]).map(|i| (i % SIDE, i / SIDE)).collect()
}

fn shape(ink: &Plane, pixels: &[(usize, usize)]) -> Vec<f32> {
    let mut alone = ink.map(|_| 0);
    let (mut moment, mut mass) = (Point::default(), 0.0);
    for &(x, y) in pixels {
        alone.pixels[y * SIDE + x] = ink.get(x, y);
        let weight = f32::from(ink.get(x, y)).powi(2);
        (moment, mass) = (moment + Point::new(x as f32, y as f32) * weight, mass + weight);
    }
    let (alone, centre) = (alone.softened(), moment * mass.recip());
    let offset = |index: usize| Point::new((index % 20) as f32 - 9.5, (index / 20) as f32 - 11.5);
    let samples: Vec<f32> = (0..20 * 24).map(|i| alone.sample(centre + offset(i) * 2.0)).collect();
    let level = mean(samples.iter().copied());
    let length = samples.iter().map(|sample| (sample - level).powi(2)).sum::<f32>().sqrt();
    samples.iter().map(|sample| (sample - level) / length.max(1.0)).collect()
}
