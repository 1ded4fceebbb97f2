//! Points, and the mesh of a grid's crossings.

use std::ops::{Add, Mul, Sub};

use super::stats::{mean, median};

/// A place or a step in a picture. The top left pixel covers (0, 0) to (1, 1).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points clockwise of `self`.
    pub fn cross(self, other: Point) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }

    /// How many of each of two steps make up this one.
    pub fn in_steps(self, across: Point, down: Point) -> Point {
        Point::new(self.cross(down), across.cross(self)) * across.cross(down).recip()
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

/// Four corners, clockwise from the top left.
#[derive(Clone, Copy, Debug)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    /// The point that is these shares of the way across and down.
    pub fn at(&self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        a.towards(b, across).towards(d.towards(c, across), down)
    }

    /// Between two points that are given as in [`at`](Self::at). They may lie outside.
    pub fn part(&self, from: Point, to: Point) -> Quad {
        let corners = [(from.x, from.y), (to.x, from.y), (to.x, to.y), (from.x, to.y)];
        Quad(corners.map(|(across, down)| self.at(across, down)))
    }

    pub fn centre(&self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn across(&self) -> Point {
        self.at(1.0, 0.5) - self.at(0.0, 0.5)
    }

    pub fn down(&self) -> Point {
        self.at(0.5, 1.0) - self.at(0.5, 0.0)
    }

    pub fn area(&self) -> f32 {
        self.across().cross(self.down())
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..4).all(|i| (self.0[(i + 1) % 4] - self.0[i]).cross(point - self.0[i]) >= 0.0)
    }

    /// Whether either holds the other's centre.
    pub fn overlaps(&self, other: &Quad) -> bool {
        self.contains(other.centre()) || other.contains(self.centre())
    }
}

/// Where the lines of a grid cross. Each cell has its own corners, since paper curls.
#[derive(Clone, Debug)]
pub struct Mesh {
    /// In cells, as is `rows`: there is one more line each way.
    pub columns: usize,
    pub rows: usize,
    points: Vec<Point>,
}

impl Mesh {
    pub fn from_fn(columns: usize, rows: usize, point: impl Fn(usize, usize) -> Point) -> Mesh {
        let places = (0..=rows).flat_map(|row| (0..=columns).map(move |column| (column, row)));
        Mesh { columns, rows, points: places.map(|(column, row)| point(column, row)).collect() }
    }

    pub fn point(&self, column: usize, row: usize) -> Point {
        self.points[row * (self.columns + 1) + column]
    }

    fn block(&self, column: usize, row: usize, columns: usize, rows: usize) -> Quad {
        let corners = [(0, 0), (columns, 0), (columns, rows), (0, rows)];
        Quad(corners.map(|(right, down)| self.point(column + right, row + down)))
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Quad> {
        (0..self.rows * self.columns).map(|i| self.block(i % self.columns, i / self.columns, 1, 1))
    }

    pub fn outline(&self) -> Quad {
        self.block(0, 0, self.columns, self.rows)
    }

    /// The side of an average cell.
    pub fn pitch(&self) -> f32 {
        mean(self.cells().map(|cell| cell.area().abs())).sqrt()
    }

    pub fn scaled(&self, factor: f32) -> Mesh {
        Mesh::from_fn(self.columns, self.rows, |column, row| self.point(column, row) * factor)
    }

    /// With exactly level and upright lines, as on a screen, if most crossings are within
    /// `tolerance` cells of that already.
    pub fn straightened(self, tolerance: f32) -> Mesh {
        let line_x = |column| median((0..=self.rows).map(|row| self.point(column, row).x));
        let line_y = |row| median((0..=self.columns).map(|column| self.point(column, row).y));
        let xs = evened(&Vec::from_iter((0..=self.columns).map(line_x)));
        let ys = evened(&Vec::from_iter((0..=self.rows).map(line_y)));
        let straight = Mesh::from_fn(self.columns, self.rows, |c, r| Point::new(xs[c], ys[r]));
        let strays = self.points.iter().zip(&straight.points).map(|(&a, &b)| (a - b).length());
        if median(strays) < tolerance * self.pitch() { straight } else { self }
    }

    /// With rows for columns.
    pub fn transposed(&self) -> Mesh {
        Mesh::from_fn(self.rows, self.columns, |column, row| self.point(row, column))
    }

    /// The same cells, starting from the corner that was the top right.
    pub fn turned(&self) -> Mesh {
        Mesh::from_fn(self.rows, self.columns, |column, row| self.point(self.columns - row, column))
    }
}

/// The lines, with any that is out of step put back. Where an app draws none, or a highlight hides
/// one, it may have been pulled onto something else.
fn evened(lines: &[f32]) -> Vec<f32> {
    let places = || (0..lines.len()).map(|index| index as f32).zip(lines);
    let steps = places().flat_map(|(i, a)| {
        places().filter(move |&(j, _)| j > i).map(move |(j, b)| (b - a) / (j - i))
    });
    let pitch = median(steps);
    let first = median(places().map(|(index, line)| line - index * pitch));
    let even = |(index, &line): (f32, &f32)| {
        let due = first + index * pitch;
        if (line - due).abs() > 0.1 * pitch.abs() { due } else { line }
    };
    places().map(even).collect()
}
