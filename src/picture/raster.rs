//! Pictures in memory, and the few filters that the reader needs.

use rayon::prelude::*;
use wide::{f32x4, i32x4};

use super::geometry::Point;

/// Red, green and blue, each from 0 to 255.
pub type Colour = [f32; 3];

pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.25 * red + 0.625 * green + 0.125 * blue
}

/// Pixels row by row. Neither side is zero.
#[derive(Clone)]
pub struct Raster<Pixel> {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
}

pub type Photo = Raster<[u8; 3]>;
pub type Plane = Raster<u8>;

impl<Pixel: Copy> Raster<Pixel> {
    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Pixel) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Raster { width, height, pixels }
    }

    pub fn map<Other>(&self, change: impl Fn(Pixel) -> Other) -> Raster<Other> {
        let pixels = self.pixels.iter().map(|&pixel| change(pixel)).collect();
        Raster { width: self.width, height: self.height, pixels }
    }

    pub fn get(&self, x: usize, y: usize) -> Pixel {
        self.pixels[y * self.width + x]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Pixel]> {
        self.pixels.chunks_exact(self.width)
    }

    /// Swaps left and right.
    pub fn mirror(&mut self) {
        for row in self.pixels.chunks_exact_mut(self.width) {
            row.reverse();
        }
    }

    pub fn contains(&self, point: Point) -> bool {
        (0.0..=self.width as f32).contains(&point.x)
            && (0.0..=self.height as f32).contains(&point.y)
    }

    /// The four pixels round a point, with their weights. Past an edge, the edge goes on.
    #[inline(always)]
    fn around(&self, point: Point) -> [(Pixel, f32); 4] {
        let split = |value: f32, size: usize| {
            let low = ((value - 0.5) as i32).clamp(0, size as i32 - 1);
            let share = (value - 0.5 - low as f32).clamp(0.0, 1.0);
            (low as usize, (low as usize + 1).min(size - 1), share)
        };
        let ((left, right, x), (top, bottom, y)) =
            (split(point.x, self.width), split(point.y, self.height));
        [
            (self.get(left, top), (1.0 - x) * (1.0 - y)),
            (self.get(right, top), x * (1.0 - y)),
            (self.get(left, bottom), (1.0 - x) * y),
            (self.get(right, bottom), x * y),
        ]
    }
}

impl Photo {
    /// Red, green, blue and a zero.
    #[inline(always)]
    pub fn sample(&self, point: Point) -> f32x4 {
        let weighed = |(pixel, weight): ([u8; 3], f32)| lanes(pixel) * weight;
        let [a, b, c, d] = self.around(point);
        weighed(a) + weighed(b) + weighed(c) + weighed(d)
    }

    /// As [`brightness`] weighs it.
    pub fn grey(&self) -> Plane {
        let mut pixels = vec![0; self.pixels.len()];
        let rows = pixels.par_chunks_mut(self.width).zip(self.pixels.par_chunks(self.width));
        rows.for_each(|(greys, colours)| {
            for (grey, colour) in greys.iter_mut().zip(colours) {
                let [red, green, blue] = colour.map(u16::from);
                *grey = ((2 * red + 5 * green + blue + 4) / 8) as u8;
            }
        });
        Plane { width: self.width, height: self.height, pixels }
    }

    /// The pixel that a point is in, in the form of [`sample`](Self::sample).
    #[inline(always)]
    pub fn nearest(&self, point: Point) -> f32x4 {
        let index = |value: f32, size: usize| (value as i32).clamp(0, size as i32 - 1) as usize;
        lanes(self.get(index(point.x, self.width), index(point.y, self.height)))
    }
}

#[inline(always)]
fn lanes([red, green, blue]: [u8; 3]) -> f32x4 {
    i32x4::from_array([red.into(), green.into(), blue.into(), 0]).round_float()
}

impl Plane {
    #[inline]
    pub fn sample(&self, point: Point) -> f32 {
        self.around(point).iter().map(|&(pixel, weight)| f32::from(pixel) * weight).sum()
    }

    /// With each square of `factor` pixels a side made one, or `None` if no pixel would be left.
    pub fn shrunk(&self, factor: usize) -> Option<Plane> {
        let (width, height) = (self.width / factor, self.height / factor);
        if width == 0 || height == 0 {
            return None;
        }
        let mut pixels = Vec::with_capacity(width * height);
        let share = ((factor * factor) as f32).recip();
        for band in self.pixels.chunks_exact(self.width * factor) {
            let mut sums = vec![0; self.width];
            for row in band.chunks_exact(self.width) {
                for (sum, &pixel) in sums.iter_mut().zip(row) {
                    *sum += u32::from(pixel);
                }
            }
            let squares = sums.chunks_exact(factor).map(|square| square.iter().sum::<u32>());
            pixels.extend(squares.map(|sum| (sum as f32 * share + 0.5) as u8));
        }
        Some(Plane { width, height, pixels })
    }

    pub fn inverted(&self) -> Plane {
        self.map(|pixel| !pixel)
    }

    /// Blurred just enough to quieten a camera's noise.
    pub fn softened(&self) -> Plane {
        self.filtered(1, |a, b, c| ((u16::from(a) + 2 * u16::from(b) + u16::from(c) + 2) / 4) as u8)
    }

    /// The paper without its ink: dark strokes are filled in, up to twice as wide as the sum of
    /// `steps`. Each step may be at most one more than twice the sum of those before it.
    pub fn paper(&self, steps: &[usize]) -> Plane {
        let lightest =
            |plane: Plane, &step: &usize| plane.filtered(step, |a, b, c| a.max(b).max(c));
        let darkest = |plane: Plane, &step: &usize| plane.filtered(step, |a, b, c| a.min(b).min(c));
        steps.iter().fold(steps.iter().fold(self.clone(), lightest), darkest)
    }

    /// How much of the paper's light each pixel lacks, which is the same in sun and shadow.
    pub fn ink(&self, paper: &Plane) -> Plane {
        // The constant keeps the noise of black areas from passing for ink.
        let gains: [u32; 256] = std::array::from_fn(|light| (271 << 8) / (light as u32 + 16));
        let pairs = self.pixels.iter().zip(&paper.pixels);
        let pixels = pairs.map(|(&pixel, &paper)| {
            ((u32::from(paper.saturating_sub(pixel)) * gains[usize::from(paper)]) >> 8) as u8
        });
        Plane { pixels: pixels.collect(), ..*self }
    }

    /// How sharply the light changes at each pixel, whichever way.
    pub fn edges(&self) -> Plane {
        let lightest = self.filtered(1, |a, b, c| a.max(b).max(c));
        self.filtered(1, |a, b, c| a.min(b).min(c)).ink(&lightest)
    }

    /// Mixes each pixel with the two that are `step` away: first across, then down.
    fn filtered(&self, step: usize, mix: impl Fn(u8, u8, u8) -> u8) -> Plane {
        let Plane { width, height, .. } = *self;
        let extend = |out: &mut Vec<u8>, a: &[u8], b: &[u8], c: &[u8]| {
            out.extend(a.iter().zip(b).zip(c).map(|((&a, &b), &c)| mix(a, b, c)));
        };
        let mut across = Vec::with_capacity(width * height);
        let mut padded = vec![0; width + 2 * step];
        for row in self.rows() {
            padded[..step].fill(row[0]);
            padded[step..][..width].copy_from_slice(row);
            padded[step + width..].fill(row[width - 1]);
            extend(&mut across, &padded, row, &padded[2 * step..]);
        }
        let row = |y: usize| &across[y.min(height - 1) * width..][..width];
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            extend(&mut pixels, row(y.saturating_sub(step)), row(y), row(y + step));
        }
        Plane { width, height, pixels }
    }
}
