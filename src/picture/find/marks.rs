//! Things that may each be one cell of a grid: spaces between lines, or digits.

use crate::picture::geometry::{Point, Quad};
use crate::picture::raster::Plane;
use crate::picture::regions::{Region, regions};
use crate::picture::stats::{best, median, rank};

/// How much ink makes a line: from a screen's faintest to what stands out on grainy paper.
const LINE_LEVELS: [u8; 6] = [2, 4, 8, 16, 36, 80];
const DIGIT_LEVELS: [u8; 2] = [30, 80];
/// How many times longer one way than the other a cell may be.
const MOST_ASPECT: f32 = 2.7;
/// Beyond this many, the smallest are dropped: they are a texture, and would cost time.
const MOST_MARKS: usize = 4500;

/// A centre, with steps that go most or all of the way to the next cells.
#[derive(Clone, Copy)]
pub struct Mark {
    pub centre: Point,
    pub across: Point,
    pub down: Point,
}

impl Mark {
    pub fn size(&self) -> f32 {
        self.across.cross(self.down).sqrt()
    }

    /// The same mark, with whichever of its steps is nearest to `direction` as the one across.
    pub fn facing(self, direction: Point) -> Mark {
        let Mark { centre, across, down } = self;
        let along = |step: Point| step.dot(direction) / step.length();
        let (across, down) = if along(across).abs() > along(down).abs() {
            (across, down)
        } else {
            (down, across * -1.0)
        };
        let sign = across.dot(direction).signum();
        Mark { centre, across: across * sign, down: down * sign }
    }
}

/// The four-sided spaces that lines enclose.
pub fn spaces(ink: &Plane) -> Vec<Mark> {
    let all = LINE_LEVELS.iter().flat_map(|&level| regions(ink, 50, |pixel| pixel < level));
    let small = all.filter(|region| region.area < ink.pixels.len() / 7);
    distinct(small.filter_map(|region| space(&region)).collect())
}

fn space(region: &Region) -> Option<Mark> {
    let rim: Vec<Point> = region.spans().flatten().collect();
    let farthest = |score: &dyn Fn(Point) -> f32| best(rim.iter().copied(), |&point| score(point));
    let a = farthest(&|point| (point - region.centre()).length())?;
    let c = farthest(&|point| (point - a).length())?;
    let b = farthest(&|point| (point - a).cross(c - a))?;
    let d = farthest(&|point| (c - a).cross(point - a))?;
    let quad = Quad([a, b, c, d]);

    let (across, down) = (quad.across(), quad.down());
    let filled: f32 = region.spans().map(|[left, right]| right.x - left.x).sum();
    let is_cell = (0.85..1.35).contains(&(filled / quad.area()))
        && region.area as f32 > 0.45 * filled
        && (MOST_ASPECT.recip()..MOST_ASPECT).contains(&(across.length() / down.length()))
        && quad.area() > 0.75 * across.length() * down.length()
        && ((a - b) + (c - d)).length() < 0.3 * across.length();
    // Rounded corners pull the four points in, and the area puts that right.
    let stretch = (filled / quad.area()).sqrt().max(1.0);
    let mark = Mark { centre: quad.centre(), across: across * stretch, down: down * stretch };
    is_cell.then(|| mark.facing(Point::new(1.0, 0.0)))
}

/// Upright digits, for a screen with few lines or none. Their steps are the usual distance
/// between digits of their height.
pub fn digits(ink: &Plane) -> Vec<Mark> {
    let all = DIGIT_LEVELS.iter().flat_map(|&level| regions(ink, 20, |pixel| pixel >= level));
    let shaped = all.filter(|region| {
        let (width, height) = (region.xs.len(), region.ys.len());
        height >= 9 && 10 * width <= 11 * height && 10 * width >= height
    });
    let glyphs = distinct(shaped.map(|r| square(r.centre(), r.ys.len() as f32)).collect());
    let gaps: Vec<_> = glyphs.iter().filter_map(|g| Some((g, gap(g, &glyphs)?))).collect();
    let pitched = glyphs.iter().filter_map(|glyph| {
        let near = gaps.iter().filter(|(other, _)| {
            is_as_tall(glyph, other) && (glyph.centre - other.centre).length() < 14.0 * glyph.down.y
        });
        let gaps: Vec<f32> = near.map(|&(_, gap)| gap).collect();
        (gaps.len() >= 6).then(|| square(glyph.centre, median(gaps)))
    });
    pitched.collect()
}

/// The distance to the nearest digit in the same row or column, if that may be the next cell.
fn gap(glyph: &Mark, glyphs: &[Mark]) -> Option<f32> {
    let height = glyph.down.y;
    let distances = glyphs.iter().filter(|other| is_as_tall(glyph, other)).filter_map(|other| {
        let step = other.centre - glyph.centre;
        let (long, short) = (step.x.abs().max(step.y.abs()), step.x.abs().min(step.y.abs()));
        (short < 0.2 * height && long > 0.3 * height).then_some(long)
    });
    distances.min_by(f32::total_cmp).filter(|gap| (1.15..3.3).contains(&(gap / height)))
}

fn is_as_tall(a: &Mark, b: &Mark) -> bool {
    (0.8..1.25).contains(&(a.down.y / b.down.y))
}

fn square(centre: Point, side: f32) -> Mark {
    Mark { centre, across: Point::new(side, 0.0), down: Point::new(0.0, side) }
}

/// Largest first, and only once what was seen at several levels.
fn distinct(mut marks: Vec<Mark>) -> Vec<Mark> {
    rank(&mut marks, |mark| -mark.size());
    let mut kept: Vec<Mark> = Vec::new();
    for mark in marks {
        let size = mark.size();
        let mut similar = kept.iter().rev().take_while(|other| other.size() < 1.4 * size);
        if !similar.any(|other| (other.centre - mark.centre).length() < 0.3 * size) {
            kept.push(mark);
        }
        if kept.len() == MOST_MARKS {
            break;
        }
    }
    kept
}
