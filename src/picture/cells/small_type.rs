//! Digits that are hardly larger than notes. One cell cannot tell the two apart, but the board can:
//! its digits stand alone in the middle, and all have one size.

use std::ops::Range;

use super::cut::{Cutout, SIDE, cut, cut_cells, share, squarish_cells};
use super::glyphs::Glyphs;
use crate::picture::geometry::{Mesh, Point, Quad};
use crate::picture::raster::Photo;
use crate::picture::stats::{median, rank};

/// In pixels of a cut-out: the network knows digits from the first size up, and the second best.
const SMALL: f32 = 19.0;
const USUAL: f32 = 28.0;
/// Fewer small digits than this may be a few notes.
const FEWEST: usize = 12;

/// The 81 cells. If the board's digits are small, each is enlarged, and the rest are marked.
pub fn cut_to_size(photo: &Photo, mesh: &Mesh) -> Vec<Cutout> {
    let cutouts = cut(photo, mesh);
    let lone: Vec<Option<Extent>> = cutouts.iter().map(lone_glyph).collect();
    let Some(size) = size_of_digits(&lone).filter(|&size| size < SMALL) else { return cutouts };
    let is_digit = |glyph: &&Extent| glyph.size >= 0.84 * size;
    let close_up = |cell: Quad, glyph: &Extent| {
        let centre = Point::new(share(glyph.centre.x), share(glyph.centre.y));
        let half = Point::new(0.5, 0.5) * (size.max(0.8 * glyph.size) / USUAL);
        cell.part(centre - half, centre + half)
    };
    let digits = || lone.iter().map(|glyph| glyph.as_ref().filter(is_digit));
    let cells = squarish_cells(mesh).into_iter().zip(digits());
    let cells = cells.map(|(cell, it)| it.map_or(cell, |g| close_up(cell, g)));
    let cutouts = cut_cells(photo, cells.collect()).into_iter().zip(digits());
    cutouts.map(|(cutout, digit)| Cutout { lacks_digit: digit.is_none(), ..cutout }).collect()
}

struct Extent {
    centre: Point,
    /// The longer side, since it is not yet known which way is up.
    size: f32,
}

/// The largest size that many have.
fn size_of_digits(lone: &[Option<Extent>]) -> Option<f32> {
    let mut sizes: Vec<f32> = lone.iter().flatten().map(|glyph| glyph.size).collect();
    rank(&mut sizes, |size| -size);
    let large = *sizes.get(FEWEST / 2)?;
    sizes.retain(|&size| size >= 0.8 * large);
    (sizes.len() >= FEWEST).then(|| median(sizes))
}

/// All of a cell's ink, if it is one thing in the middle. A thin digit may have come apart.
fn lone_glyph(cell: &Cutout) -> Option<Extent> {
    let boxes: Vec<_> = Glyphs::of(cell).marks.into_iter().map(|it| [it.xs, it.ys]).collect();
    let longer_side = |[xs, ys]: &[Range<usize>; 2]| xs.len().max(ys.len());
    let largest = boxes.iter().map(longer_side).max()?;
    let all = boxes
        .into_iter()
        .reduce(|a, b| [0, 1].map(|i| a[i].start.min(b[i].start)..a[i].end.max(b[i].end)))?;
    let (size, [xs, ys]) = (longer_side(&all), all);
    let centre = Point::new((xs.start + xs.end) as f32, (ys.start + ys.end) as f32) * 0.5;
    let is_central = (centre - Point::new(0.5, 0.5) * SIDE as f32).length() < 7.0;
    (is_central && size <= 2 * largest).then_some(Extent { centre, size: size as f32 })
}
