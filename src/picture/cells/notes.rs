//! Reading a screen's pencil marks: each small digit is enlarged and shown to the network alone.

use super::cut::{Cutout, SIDE, thumbnail};
use super::glyphs::Glyphs;
use super::sight::Sight;
use crate::board::{Digit, DigitSet};
use crate::picture::geometry::Point;
use crate::picture::raster::Plane;
use crate::picture::regions::Region;
use crate::picture::stats::{median, quantile};

/// The notes of a cell that has some, or `None` unless every one of them is plain.
pub fn read_notes(cell: &Cutout) -> Option<DigitSet> {
    let Glyphs { marks, may_lack_one } = Glyphs::of(cell);
    let height = median(marks.iter().map(|mark| mark.ys.len() as f32));
    let mut notes = DigitSet::EMPTY;
    for mark in &marks {
        let is_one_digit = (0.75..1.35).contains(&(mark.ys.len() as f32 / height))
            && mark.xs.len() <= mark.ys.len()
            && height >= 7.0;
        let digit = read_mark(&cell.ink, mark).filter(|&d| is_one_digit && !notes.contains(d))?;
        notes.insert(digit);
    }
    (!notes.is_empty() && !may_lack_one).then_some(notes)
}

fn read_mark(ink: &Plane, mark: &Region) -> Option<Digit> {
    let zoom = 0.5 * SIDE as f32 / mark.ys.len() as f32;
    let enlarged = Plane::from_fn(SIDE, SIDE, |x, y| {
        let from_centre = |place: usize| (place as f32 + 0.5 - SIDE as f32 / 2.0) / zoom;
        let offset = Point::new(from_centre(x), from_centre(y));
        let is_near = offset.x.abs() < mark.xs.len() as f32 / 2.0 + 1.5
            && offset.y.abs() < mark.ys.len() as f32 / 2.0 + 1.5;
        if is_near { ink.sample(mark.centre() + offset) as u8 } else { 0 }
    });
    let peak = quantile(mark.pixels().map(|(x, y)| f32::from(ink.get(x, y))), 0.9);
    let sight = Sight::of(&thumbnail(&enlarged, peak));
    sight.digit().filter(|_| sight.confidence() > 0.9)
}
