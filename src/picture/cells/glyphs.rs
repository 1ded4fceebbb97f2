//! The separate marks in a cell of type.

use std::ops::Range;

use super::cut::{Cutout, SIDE};
use crate::picture::geometry::Point;
use crate::picture::regions::{Region, regions};
use crate::picture::stats::quantile;

/// The pixels, each way, that no line or cursor's frame reaches.
const INSIDE: Range<usize> = 10..SIDE - 10;

pub struct Glyphs {
    /// Digits, large or small.
    pub marks: Vec<Region>,
    /// Whether another may have run into a line, and been left out with it.
    pub may_lack_one: bool,
}

impl Glyphs {
    pub fn of(cell: &Cutout) -> Glyphs {
        let inside = INSIDE.flat_map(|y| INSIDE.map(move |x| f32::from(cell.ink.get(x, y))));
        let peak = quantile(inside, 0.995);
        let all = regions(&cell.ink, 5, |pixel| f32::from(pixel) > 0.4 * peak);
        let (marks, lines): (Vec<Region>, _) = all.into_iter().partition(|mark| !is_line(mark));
        let is_inside = |(x, y): &(usize, usize)| INSIDE.contains(x) && INSIDE.contains(y);
        let may_lack_one = lines.iter().flat_map(Region::pixels).filter(is_inside).count() > 3;
        Glyphs { marks, may_lack_one }
    }
}

fn is_line(region: &Region) -> bool {
    let Point { x, y } = region.centre() - Point::new(0.5, 0.5) * SIDE as f32;
    let is_long = |span: &Range<usize>| span.start <= 2 || span.end >= SIDE - 2 || span.len() >= 48;
    is_long(&region.xs) || is_long(&region.ys) || x.abs().max(y.abs()) > 25.0
}
