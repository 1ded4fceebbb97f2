//! The printed lines near a mesh: whether they are there, and how to move onto them.

use crate::picture::geometry::{Mesh, Point};
use crate::picture::raster::Plane;
use crate::picture::stats::{best, mean, median, quantile};

/// What is seen along one side of one cell.
#[derive(Clone, Copy, Default)]
pub struct Side {
    /// From 0 for no line to 1 for a plain one.
    pub presence: f32,
    /// The line's width, in cells, times its darkness.
    pub weight: f32,
    /// How far the line is from the mesh, in cells.
    offset: f32,
    /// Whether the picture ends before it.
    pub is_outside: bool,
}

impl Side {
    /// 1 for a plain line right under the mesh, down to 0 for none or a distant one.
    pub fn closeness(&self) -> f32 {
        self.presence * (1.0 - 5.0 * self.offset.abs()).max(0.0)
    }
}

/// A mesh's lines that run one way, each as the sides of the cells along it.
pub type Lines = Vec<Vec<Side>>;

/// The lines that run across, from the top. Each is sought up to `reach` cells from the mesh.
pub fn lines_across(ink: &Plane, mesh: &Mesh, reach: f32) -> Lines {
    let side_at = |column: usize, row: usize| {
        let down = step_down(mesh, column, row).towards(step_down(mesh, column + 1, row), 0.5);
        side(ink, mesh.point(column, row), mesh.point(column + 1, row), down, reach)
    };
    (0..=mesh.rows).map(|row| (0..mesh.columns).map(|c| side_at(c, row)).collect()).collect()
}

/// The mesh, moved onto the lines in both directions.
pub fn snapped(ink: &Plane, mesh: &Mesh, reach: f32) -> Mesh {
    snapped_down(ink, &snapped_down(ink, mesh, reach).transposed(), reach).transposed()
}

fn step_down(mesh: &Mesh, column: usize, row: usize) -> Point {
    let (above, below) = (row.saturating_sub(1), (row + 1).min(mesh.rows));
    (mesh.point(column, below) - mesh.point(column, above)) * ((below - above) as f32).recip()
}

fn side(ink: &Plane, start: Point, end: Point, down: Point, reach: f32) -> Side {
    if !ink.contains(start.towards(end, 0.5)) {
        return Side { is_outside: true, ..Side::default() };
    }
    let half = ((reach * down.length()) as usize).clamp(3, 24);
    let offset_of = |index: f32| (index / half as f32 - 1.0) * reach;
    // A digit's stroke may be darker than a line, but it does not fill all three thirds.
    let along = |index: usize| {
        let shift = down * offset_of(index as f32);
        let samples: [f32; 9] = std::array::from_fn(|step| {
            let point = start.towards(end, 0.12 + 0.095 * step as f32) + shift;
            if ink.contains(point) { ink.sample(point) } else { 0.0 }
        });
        let [a, b, c] = [0, 3, 6].map(|first| mean(samples[first..first + 3].iter().copied()));
        let gaps = samples.iter().filter(|&&sample| 30.0 * sample < b).count();
        (if gaps < 3 { a.min(b).min(c) } else { 0.0 }, mean([a, b, c]))
    };
    let (least, profile): (Vec<f32>, Vec<f32>) = (0..=2 * half).map(along).unzip();
    let nearness = |index: usize| 1.0 - 0.5 * (offset_of(index as f32) / reach).powi(2);
    let peak = best(0..least.len(), |&index| least[index] * nearness(index)).unwrap_or(half);

    let grain = quantile(profile, 0.3);
    let excess = |index: usize| least[index] - grain;
    let is_line = |index: &usize| excess(*index) > 0.4 * excess(peak);
    let first = (0..peak).rev().take_while(is_line).last().unwrap_or(peak);
    let last = (peak..least.len()).take_while(is_line).last().unwrap_or(peak);
    let mass: f32 = (first..=last).map(excess).sum();
    if mass <= 0.0 {
        return Side::default();
    }
    Side {
        presence: (excess(peak) / (0.6 * grain + 1.5)).min(1.0),
        weight: mass * reach / half as f32,
        offset: offset_of((first..=last).map(|i| i as f32 * excess(i)).sum::<f32>() / mass),
        is_outside: false,
    }
}

fn snapped_down(ink: &Plane, mesh: &Mesh, reach: f32) -> Mesh {
    let lines: Lines = lines_across(ink, mesh, reach).iter().map(|line| trusted(line)).collect();
    Mesh::from_fn(mesh.columns, mesh.rows, |column, row| {
        // A crossing follows the sides next to it, and the lines beside it where there are none.
        let (mut pull, mut total) = (0.0, 0.02);
        for (other, line) in lines.iter().enumerate().take(row + 2).skip(row.saturating_sub(1)) {
            for (index, side) in line.iter().enumerate().take(column + 3) {
                let distance = index as f32 + 0.5 - column as f32;
                let weight = side.presence.powi(2) / (0.75 + distance * distance).powi(2)
                    * if other == row { 1.0 } else { 0.03 };
                if distance > -3.0 {
                    pull += weight * side.offset;
                    total += weight;
                }
            }
        }
        mesh.point(column, row) + step_down(mesh, column, row) * (pull / total)
    })
}

/// Without the sides that are out of line with their neighbours: those are handwriting.
fn trusted(line: &[Side]) -> Vec<Side> {
    let vetted = line.iter().enumerate().map(|(index, side)| {
        let near = line.iter().take(index + 3).skip(index.saturating_sub(2));
        let offsets = near.filter(|side| side.presence > 0.3).map(|side| side.offset);
        let is_in_line =
            offsets.clone().count() >= 2 && (side.offset - median(offsets)).abs() < 0.1;
        if is_in_line { *side } else { Side::default() }
    });
    vetted.collect()
}
