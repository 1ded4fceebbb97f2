//! Connected regions of a plane.

use std::ops::Range;

use super::geometry::Point;
use super::raster::Plane;

/// Pixels side by side in one row.
#[derive(Clone, Copy)]
struct Run {
    y: u32,
    start: u32,
    end: u32,
}

pub struct Region {
    pub area: usize,
    pub xs: Range<usize>,
    pub ys: Range<usize>,
    /// From the top down.
    runs: Vec<Run>,
}

impl Region {
    pub fn centre(&self) -> Point {
        Point::new((self.xs.start + self.xs.end) as f32, (self.ys.start + self.ys.end) as f32) * 0.5
    }

    pub fn pixels(&self) -> impl Iterator<Item = (usize, usize)> {
        self.runs.iter().flat_map(|run| (run.start..run.end).map(|x| (x as usize, run.y as usize)))
    }

    /// The left and right end of each row, whatever holes lie between.
    pub fn spans(&self) -> impl Iterator<Item = [Point; 2]> {
        self.runs.chunk_by(|a, b| a.y == b.y).map(|row| {
            [row[0].start, row[row.len() - 1].end]
                .map(|x| Point::new(x as f32, row[0].y as f32 + 0.5))
        })
    }
}

/// The regions of at least `least` pixels that pass `is_inside`. Corners do not connect.
pub fn regions(plane: &Plane, least: usize, is_inside: impl Fn(u8) -> bool) -> Vec<Region> {
    let (mut runs, mut parents): (Vec<Run>, Vec<usize>) = (Vec::new(), Vec::new());
    let mut above = 0..0;
    let mut ends = vec![0; plane.width + 2];
    for (y, row) in plane.rows().enumerate() {
        // Without a branch, since on noisy paper it could not be predicted.
        let (mut count, mut was_inside) = (0, false);
        for (x, &pixel) in row.iter().enumerate() {
            ends[count] = x as u32;
            count += usize::from(is_inside(pixel) != was_inside);
            was_inside = is_inside(pixel);
        }
        ends[count] = plane.width as u32;
        let first = runs.len();
        for &[start, end] in ends[..count + usize::from(was_inside)].as_chunks().0 {
            let this = runs.len();
            runs.push(Run { y: y as u32, start, end });
            parents.push(this);
            while !above.is_empty() && runs[above.start].end <= start {
                above.start += 1;
            }
            for other in above.clone().take_while(|&other| runs[other].start < end) {
                let (a, b) = (root(&mut parents, this), root(&mut parents, other));
                parents[a.max(b)] = a.min(b);
            }
        }
        above = first..runs.len();
    }
    gathered(&runs, parents, least)
}

fn root(parents: &mut [usize], mut run: usize) -> usize {
    while parents[run] != run {
        parents[run] = parents[parents[run]];
        run = parents[run];
    }
    run
}

/// A run's parent never comes after it, so one pass finds every root.
fn gathered(runs: &[Run], mut parents: Vec<usize>, least: usize) -> Vec<Region> {
    let mut areas = vec![0; runs.len()];
    for (index, run) in runs.iter().enumerate() {
        parents[index] = parents[parents[index]];
        areas[parents[index]] += (run.end - run.start) as usize;
    }
    let (mut regions, mut places) = (Vec::new(), vec![0; runs.len()]);
    for (index, (&run, &root)) in runs.iter().zip(&parents).enumerate() {
        if areas[root] < least {
            continue;
        }
        let (y, start, end) = (run.y as usize, run.start as usize, run.end as usize);
        if root == index {
            places[root] = regions.len();
            regions.push(Region { area: areas[root], xs: start..end, ys: y..y, runs: Vec::new() });
        }
        let region = &mut regions[places[root]];
        region.xs = region.xs.start.min(start)..region.xs.end.max(end);
        region.ys.end = y + 1;
        region.runs.push(run);
    }
    regions
}
