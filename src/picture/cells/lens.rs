//! Second looks at a cell. Handwriting is centred and enlarged, where the first look says it is.

use super::cut::{FULL, PITCH, SIDE, thumbnail};
use super::sight::{Sight, Spot};
use crate::picture::geometry::Point;
use crate::picture::raster::Plane;
use crate::picture::reading::Thumbnail;
use crate::picture::stats::mean;

/// As in `training/collage.py`: the height in cells that a digit is enlarged to, and the most zoom.
const CLOSE_HEIGHT: f32 = 0.68;
const MOST_ZOOM: f32 = 2.0;
/// A reading with more chance than this is not looked at from the sides.
const PLAIN: f32 = 0.998;
/// A pixel of a thumbnail, in cells.
const STEP: f32 = 2.0 / PITCH;
const SIDES: [Point; 4] =
    [Point::new(STEP, 0.0), Point::new(-STEP, 0.0), Point::new(0.0, STEP), Point::new(0.0, -STEP)];

/// All that can be seen in a thumbnail, when the picture is gone.
pub fn studied(cell: &Thumbnail) -> Sight {
    let small = Plane::from_fn(SIDE / 2, SIDE / 2, |x, y| !cell.0[y * Thumbnail::SIDE + x]);
    let ink = Plane::from_fn(SIDE, SIDE, |x, y| small.sample(middle_of(x, y) * 0.5) as u8);
    let mut sight = Sight::of(cell);
    Lens::new(&ink, FULL).study(&mut sight);
    sight
}

pub struct Lens<'a> {
    ink: &'a Plane,
    full: f32,
}

impl<'a> Lens<'a> {
    /// Over a cut-out's ink, of which `full` is to look nearly black.
    pub fn new(ink: &'a Plane, full: f32) -> Lens<'a> {
        Lens { ink, full }
    }

    /// Improves on a first look.
    pub fn study(&self, sight: &mut Sight) {
        if sight.askew > 1.0 {
            return;
        }
        let is_written = sight.by_hand > -2.0 && sight.chance_of_digit() > 0.01;
        if is_written || sight.chance_of_lone_note() > 0.1 {
            self.look_closer(sight);
        } else if sight.confidence() <= PLAIN {
            self.look_from_the_sides(sight);
        }
    }

    /// A close-up says which digit it is, but not whether it is one: a note would look the same.
    fn look_closer(&self, sight: &mut Sight) {
        let Spot { offset, height } = sight.spot;
        let zoom = (CLOSE_HEIGHT / height).clamp(1.0, MOST_ZOOM);
        let close = self.look(offset, zoom);
        let mut opinions = vec![sight.which_digit(), close.which_digit()];
        if sight.confidence().min(close.chance(sight.digit())) <= PLAIN {
            for (side, stretch) in SIDES.into_iter().zip([0.92, 1.08, 1.08, 0.92]) {
                let other = self.look(offset + side * (0.5 / zoom), zoom * stretch);
                opinions.push(other.which_digit());
            }
        }
        sight.set_which_digit(std::array::from_fn(|i| mean(opinions.iter().map(|it| it[i]))));
        sight.form = close.form;
    }

    fn look_from_the_sides(&self, sight: &mut Sight) {
        let mut sights = Vec::from(SIDES.map(|side| self.look(side, 1.0)));
        sights.push(sight.clone());
        sight.chances = std::array::from_fn(|i| mean(sights.iter().map(|it| it.chances[i])));
        sight.by_hand = mean(sights.iter().map(|it| it.by_hand));
    }

    /// With the place that is `offset` cells from the middle in the middle.
    fn look(&self, offset: Point, zoom: f32) -> Sight {
        let middle = Point::new(0.5, 0.5) * SIDE as f32;
        let view = Plane::from_fn(SIDE, SIDE, |x, y| {
            let place = middle + offset * PITCH + (middle_of(x, y) - middle) * zoom.recip();
            if self.ink.contains(place) { self.ink.sample(place).round() as u8 } else { 0 }
        });
        Sight::of(&thumbnail(&view, self.full))
    }
}

fn middle_of(x: usize, y: usize) -> Point {
    Point::new(x as f32 + 0.5, y as f32 + 0.5)
}
