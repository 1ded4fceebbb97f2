//! Marks that sit in step with each other, and the smooth sheet through them.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use super::field::Field;
use super::marks::Mark;
use crate::picture::geometry::{Mesh, Point};
use crate::picture::stats::{median, rank};

/// A column and a row.
pub type Place = (i32, i32);

/// How far a lattice grows from its first mark: enough for 16×16, and a bound on squared paper.
const REACH: i32 = 17;

/// In a lattice of more marks than this, a place is fitted only to those that are so near.
const CROWD: usize = 150;
const NEAR: i32 = 4;

/// The centres of the cells that were seen. Many may be missing.
pub struct Lattice {
    centres: BTreeMap<Place, Point>,
}

impl Lattice {
    /// Spreads from one mark to those up to `leap` cells away, and so on. Each step is measured
    /// by the mark that it starts from, so it follows perspective and curl.
    pub fn grown(seed: Mark, marks: &Field, leap: i32) -> Option<Lattice> {
        let stretch = stretch(seed, marks)?;
        let mut centres = BTreeMap::from([((0, 0), seed.centre)]);
        // Next-door neighbours are surer than leaps, so they are all taken first.
        let mut queues = [VecDeque::from([((0, 0), seed)]), VecDeque::new()];
        while let Some(pass) = queues.iter().position(|queue| !queue.is_empty()) {
            let ((column, row), from) = queues[pass].pop_front()?;
            let limit = if pass == 0 { 1 } else { leap };
            for (mark, steps) in neighbours(from, marks, (limit as f32 + 0.5) * stretch) {
                let steps = steps * stretch.recip();
                let whole = Point::new(steps.x.round(), steps.y.round());
                let place = (column + whole.x as i32, row + whole.y as i32);
                if (steps - whole).length() < 0.27
                    && place.0.abs().max(place.1.abs()) <= REACH
                    && !centres.contains_key(&place)
                {
                    centres.insert(place, mark.centre);
                    // One mark's steps are rough, so they only nudge those that it inherits.
                    let across = from.across.towards(mark.across, 0.5);
                    let down = from.down.towards(mark.down, 0.5);
                    queues[0].push_back((place, Mark { across, down, ..mark }));
                }
            }
            if pass == 0 {
                queues[1].push_back(((column, row), from));
            }
        }
        Some(Lattice { centres })
    }

    /// Without the marks that are out of step with those round them: part of a cell, or the strip
    /// of paper beside the grid.
    pub fn pruned(mut self) -> Lattice {
        let Some((&(column, row), _)) = self.centres.iter().nth(self.len() / 2) else {
            return self;
        };
        let at = |right: i32, down: i32| self.at((column + right) as f32, (row + down) as f32);
        let pitch = (at(1, 0) - at(0, 0)).cross(at(0, 1) - at(0, 0)).abs().sqrt();
        for tolerance in [0.25, 0.16, 0.12] {
            let strays = self.centres.iter().filter(|&(&place, &centre)| {
                let others = self.around(place).filter(|&(&other, _)| other != place);
                (fitted(others, place.0 as f32, place.1 as f32) - centre).length()
                    > tolerance * pitch
            });
            let strays: Vec<Place> = strays.map(|(&place, _)| place).collect();
            self.centres.retain(|place, _| !strays.contains(place));
        }
        self
    }

    pub fn within(&self, columns: Range<i32>, rows: Range<i32>) -> Lattice {
        let mut centres = self.centres.clone();
        centres.retain(|(column, row), _| columns.contains(column) && rows.contains(row));
        Lattice { centres }
    }

    /// The lines between these columns and rows, and round them.
    pub fn mesh(&self, columns: Range<i32>, rows: Range<i32>) -> Mesh {
        let before = |range: &Range<i32>, index: usize| (range.start + index as i32) as f32 - 0.5;
        Mesh::from_fn(columns.len(), rows.len(), |c, r| {
            self.at(before(&columns, c), before(&rows, r))
        })
    }

    pub fn len(&self) -> usize {
        self.centres.len()
    }

    fn places(&self) -> impl Iterator<Item = Place> + Clone {
        self.centres.keys().copied()
    }

    pub fn centres(&self) -> impl Iterator<Item = Point> {
        self.centres.values().copied()
    }

    /// The columns and the rows that have marks, and those between.
    pub fn extent(&self) -> [Range<i32>; 2] {
        [|place: Place| place.0, |place: Place| place.1].map(|part| {
            let parts = self.places().map(part);
            parts.clone().min().unwrap_or(0)..parts.max().map_or(0, |last| last + 1)
        })
    }

    /// The lattice of cells, if each of these marks is a whole box.
    pub fn of_boxes(&self) -> Lattice {
        let cells = self.places().flat_map(|(column, row)| {
            (0..9).map(move |cell| (3 * column + cell % 3, 3 * row + cell / 3))
        });
        let third = |index: i32| (index - 1) as f32 / 3.0;
        Lattice { centres: cells.map(|c| (c, self.at(third(c.0), third(c.1)))).collect() }
    }

    fn at(&self, column: f32, row: f32) -> Point {
        fitted(self.around((column as i32, row as i32)), column, row)
    }

    /// The marks that matter to a place. Only a crowded lattice has any that do not.
    fn around(&self, (column, row): Place) -> impl Iterator<Item = (&Place, &Point)> {
        let within = |reach: i32| {
            let columns = column - reach..=column + reach;
            columns.flat_map(move |c| self.centres.range((c, row - reach)..=(c, row + reach)))
        };
        let is_crowded = self.len() > CROWD && within(NEAR).nth(24).is_some();
        // Just one of the two is there: they are chained because their types differ.
        let near = is_crowded.then(|| within(NEAR)).into_iter().flatten();
        near.chain((!is_crowded).then(|| self.centres.iter()).into_iter().flatten())
    }
}

/// The point at any column and row, from a quadratic that is fitted to the marks nearby.
fn fitted<'a>(marks: impl Iterator<Item = (&'a Place, &'a Point)>, column: f32, row: f32) -> Point {
    let mut system = [[0.0; 8]; 6];
    for (place, centre) in marks {
        let (u, v) = (f64::from(place.0 as f32 - column), f64::from(place.1 as f32 - row));
        let weight = (3.0 + u * u + v * v).powi(-2);
        let terms = [1.0, u, v, u * u, u * v, v * v, centre.x.into(), centre.y.into()];
        for (equation, term) in system.iter_mut().zip(terms) {
            for (sum, other) in equation.iter_mut().zip(terms) {
                *sum += weight * term * other;
            }
        }
    }
    // Where marks are few, the sheet is taken to be flat.
    let total = system[0][0];
    for (term, equation) in system.iter_mut().enumerate().skip(1) {
        equation[term] += total * if term < 3 { 1e-6 } else { 0.3 };
    }
    for pivot in (1..6).rev() {
        let known = system[pivot];
        for equation in &mut system[..pivot] {
            let factor = equation[pivot] / known[pivot];
            for (value, other) in equation.iter_mut().zip(known) {
                *value -= factor * other;
            }
        }
    }
    let [scale, .., x, y] = system[0];
    Point::new((x / scale) as f32, (y / scale) as f32)
}

/// The marks that are shaped like `from` and within `reach` of it, with their offsets in its steps.
/// The largest come first.
fn neighbours(from: Mark, marks: &Field, reach: f32) -> Vec<(Mark, Point)> {
    let Mark { centre, across, down } = from;
    let span = Point::new(across.x.abs() + down.x.abs(), across.y.abs() + down.y.abs());
    let is_like = |a: Point, b: Point| 16.0 * (a - b).dot(a - b) < b.dot(b);
    let mut found = Vec::new();
    for mark in marks.near(centre, span * reach) {
        let steps = (mark.centre - centre).in_steps(across, down);
        if steps.x.abs().max(steps.y.abs()) > reach {
            continue;
        }
        let mark = mark.facing(across);
        if is_like(mark.across, across) && is_like(mark.down, down) {
            found.push((mark, steps));
        }
    }
    rank(&mut found, |(mark, _)| -mark.size());
    found
}

/// How much longer the way to the next cell is than a mark's own step: lines take up room.
fn stretch(seed: Mark, marks: &Field) -> Option<f32> {
    let next_door = |from: Mark| {
        neighbours(from, marks, 1.6).into_iter().filter_map(|(mark, steps)| {
            let (x, y) = (steps.x.abs(), steps.y.abs());
            (x.max(y) > 0.85 && x.min(y) < 0.2).then_some((mark, x.max(y)))
        })
    };
    let steps: Vec<f32> =
        next_door(seed).flat_map(|(mark, _)| next_door(mark)).map(|(_, step)| step).collect();
    (!steps.is_empty()).then(|| median(steps))
}
