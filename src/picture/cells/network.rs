//! Runs the convolutional networks that `training/` makes.
//!
//! A file of weights is a row of layers. Each starts with six bytes: its kernel's side, its stride,
//! its padding, 1 if a 2×2 maximum follows, and its inputs and outputs. Then each output has a scale
//! and a bias, as little-endian `f32`, and an `i8` for each row, column and input of the kernel.

use std::sync::LazyLock;

use wide::f32x4;

use crate::picture::reading::Thumbnail;

/// How many outputs are summed at once: as many as fit in the registers of any 64-bit processor.
const BLOCK: usize = 32;
type Block = [f32x4; BLOCK / 4];

/// Says what a whole cell holds.
pub static CELLS: LazyLock<Network> = LazyLock::new(|| Network::of(include_bytes!("cells.bin")));
/// Says which digit a close-up of handwriting is, and its form.
pub static HANDS: LazyLock<Network> = LazyLock::new(|| Network::of(include_bytes!("hands.bin")));

pub struct Network(Vec<Layer>);

struct Layer {
    kernel: usize,
    stride: usize,
    padding: usize,
    pools: bool,
    /// For each block of outputs, its biases and its weights.
    blocks: Vec<(Block, Vec<Block>)>,
}

/// A square of pixels, each with `depth` numbers.
struct Features {
    side: usize,
    depth: usize,
    values: Vec<f32>,
}

pub struct Outputs {
    /// The last layer's, padded with zeros.
    pub answers: Vec<f32>,
    /// The inputs of the last layer that pools. They still say where each stroke is, and not only
    /// which digit the strokes make.
    pub form: Vec<f32>,
}

impl Network {
    fn of(mut weights: &[u8]) -> Network {
        Network(std::iter::from_fn(|| Layer::take(&mut weights)).collect())
    }

    pub fn run(&self, cell: &Thumbnail) -> Outputs {
        let values = cell.0.iter().map(|&pixel| f32::from(!pixel) / 255.0).collect();
        let mut features = Features { side: Thumbnail::SIDE, depth: 1, values };
        let mut form = Vec::new();
        for layer in &self.0 {
            let next = layer.apply(&features);
            if layer.pools {
                form = features.values;
            }
            features = next;
        }
        for value in &mut form {
            *value = value.max(0.0);
        }
        Outputs { answers: features.values, form }
    }
}

impl Layer {
    fn take(bytes: &mut &[u8]) -> Option<Layer> {
        let header: [u8; 6] = bytes.split_off(..6)?.try_into().ok()?;
        let [kernel, stride, padding, pools, inputs, outputs] = header.map(usize::from);
        let taps = kernel * kernel * inputs;
        let zeros = Block::default();
        let mut blocks = vec![(zeros, vec![zeros; taps]); outputs.div_ceil(BLOCK)];
        for output in 0..outputs {
            let mut float = || Some(f32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?));
            let (scale, bias) = (float()?, float()?);
            let (biases, weights) = &mut blocks[output / BLOCK];
            let set = |block: &mut Block, value: f32| {
                bytemuck::cast_mut::<Block, [f32; BLOCK]>(block)[output % BLOCK] = value;
            };
            set(biases, bias);
            for (block, &byte) in weights.iter_mut().zip(bytes.split_off(..taps)?) {
                set(block, scale * f32::from(byte.cast_signed()));
            }
        }
        Some(Layer { kernel, stride, padding, pools: pools == 1, blocks })
    }

    fn apply(&self, input: &Features) -> Features {
        let side = (input.side + 2 * self.padding - self.kernel) / self.stride + 1;
        let depth = self.blocks.len() * BLOCK;
        let mut values = Vec::with_capacity(side * side * depth);
        let mut taps = vec![(0, 0.0); self.kernel * self.kernel * input.depth + 1];
        for pixel in 0..side * side {
            let count = self.positive_taps(input, pixel % side, pixel / side, &mut taps);
            for (biases, weights) in &self.blocks {
                values.extend(bytemuck::cast::<Block, [f32; BLOCK]>(sum(
                    *biases,
                    weights,
                    &taps[..count],
                )));
            }
        }
        let output = Features { side, depth, values };
        if self.pools { output.pooled() } else { output }
    }

    /// Lists the inputs under the kernel that are above zero, and counts them. That is the
    /// rectifier between layers, and it saves over half of the work.
    fn positive_taps(&self, input: &Features, x: usize, y: usize, taps: &mut [Tap]) -> usize {
        let first = |place: usize| self.padding.saturating_sub(place * self.stride);
        let end = |place: usize| self.kernel.min(input.side + self.padding - place * self.stride);
        let mut count = 0;
        for row in first(y)..end(y) {
            let from = |place: usize, tap: usize| place * self.stride + tap - self.padding;
            let start = (from(y, row) * input.side + from(x, first(x))) * input.depth;
            let values = &input.values[start..][..(end(x) - first(x)) * input.depth];
            for (tap, &value) in ((row * self.kernel + first(x)) * input.depth..).zip(values) {
                taps[count] = (tap, value);
                count += usize::from(value > 0.0);
            }
        }
        count
    }
}

/// A place in the kernel, and the input there.
type Tap = (usize, f32);

fn sum(biases: Block, weights: &[Block], taps: &[Tap]) -> Block {
    // Named one by one, so that they stay in registers even where the tests are built.
    let [mut a, mut b, mut c, mut d, mut e, mut f, mut g, mut h] = biases;
    for &(tap, value) in taps {
        let (weights, value) = (&weights[tap], f32x4::splat(value));
        a += weights[0] * value;
        b += weights[1] * value;
        c += weights[2] * value;
        d += weights[3] * value;
        e += weights[4] * value;
        f += weights[5] * value;
        g += weights[6] * value;
        h += weights[7] * value;
    }
    [a, b, c, d, e, f, g, h]
}

impl Features {
    fn pooled(&self) -> Features {
        let (side, depth) = (self.side / 2, self.depth);
        let mut values = vec![0.0; side * side * depth];
        for (index, pixel) in self.values.chunks_exact(depth).enumerate() {
            let target = index / self.side / 2 * side + index % self.side / 2;
            for (highest, &value) in values[target * depth..].iter_mut().zip(pixel) {
                *highest = value.max(*highest);
            }
        }
        Features { side, depth, values }
    }
}
