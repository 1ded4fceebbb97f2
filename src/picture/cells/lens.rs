//! Second looks at a cell. Handwriting is centred and enlarged, where the first look says it is.

use super::cut::{FULL, PITCH, SIDE, thumbnail};
use super::sight::{CloseUp, Sight, Spot};
use crate::picture::geometry::Point;
use crate::picture::raster::Plane;
use crate::picture::reading::Thumbnail;
use crate::picture::stats::mean;

/// As in `training/hand_lessons.py`: the height in cells that a digit is given, and the bounds of zoom.
const CLOSE_HEIGHT: f32 = 0.84;
const LEAST_ZOOM: f32 = 0.8;
const MOST_ZOOM: f32 = 3.0;
/// The aim is never exact, so there are several close-ups: so many pixels across, and so much larger.
const AIMS: [(f32, f32); 3] = [(0.0, 1.0), (0.5, 0.92), (-0.5, 1.08)];
/// How much they count beside the first look, for what is surely handwritten.
const CLOSE_SHARE: f32 = 0.75;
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
        let zoom = (CLOSE_HEIGHT / height).clamp(LEAST_ZOOM, MOST_ZOOM);
        let close_ups = AIMS.map(|(across, stretch)| {
            let aside = Point::new(across * STEP / zoom, 0.0);
            CloseUp::of(&self.view(offset + aside, zoom * stretch))
        });
        // The close-ups know little of print.
        let trust = CLOSE_SHARE / (1.0 + (-sight.by_hand).exp());
        let first = sight.which_digit();
        sight.set_which_digit(std::array::from_fn(|i| {
            (1.0 - trust) * first[i] + trust * mean(close_ups.iter().map(|it| it.which[i]))
        }));
        let length = close_ups[0].form.len();
        sight.form = (0..length).map(|i| mean(close_ups.iter().map(|it| it.form[i]))).collect();
    }

    fn look_from_the_sides(&self, sight: &mut Sight) {
        let mut sights = Vec::from(SIDES.map(|side| Sight::of(&self.view(side, 1.0))));
        sights.push(sight.clone());
        sight.chances = std::array::from_fn(|i| mean(sights.iter().map(|it| it.chances[i])));
        sight.by_hand = mean(sights.iter().map(|it| it.by_hand));
    }

    /// With the place that is `offset` cells from the middle in the middle.
    fn view(&self, offset: Point, zoom: f32) -> Thumbnail {
        let middle = Point::new(0.5, 0.5) * SIDE as f32;
        let view = Plane::from_fn(SIDE, SIDE, |x, y| {
            let place = middle + offset * PITCH + (middle_of(x, y) - middle) * zoom.recip();
            if self.ink.contains(place) { self.ink.sample(place).round() as u8 } else { 0 }
        });
        thumbnail(&view, self.full)
    }
}

fn middle_of(x: usize, y: usize) -> Point {
    Point::new(x as f32 + 0.5, y as f32 + 0.5)
}
