//! Sixteen 16-bit numbers worked on at once: with AVX2 where the processor has it, else with
//! narrower vectors. This is the only module with `unsafe` code, and its interface is safe.
//!
//! The lanes form a 4×4 square whose top left 3×3 stands for the nine boxes: lane
//! `4 * band + stack`. The other seven lanes are padding, and stay zero.

use bytemuck::cast;
use wide::{u16x16, u64x4};

pub type Array = [u16; 16];

pub trait Lanes: Copy {
    fn load(array: &Array) -> Self;
    fn to_array(self) -> Array;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// The bits of `self` that `other` lacks.
    fn without(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// All ones in the lanes that are equal, zero in the rest.
    fn equals(self, other: Self) -> Self;
    fn count_ones(self) -> Self;
    /// Whether any lane has a bit in both.
    fn meets(self, other: Self) -> bool;
    /// The lowest number, and the first lane that holds it.
    fn lowest(self) -> (u16, usize);
    /// Gives each box the value of the box to its right, wrapping round.
    fn next_stack(self) -> Self;
    fn previous_stack(self) -> Self;
    /// Gives each box the value of the box below it, wrapping round.
    fn next_band(self) -> Self;
    fn previous_band(self) -> Self;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::load(&[value; 16])
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::splat(0))
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self.and(self.minus(Self::splat(1)))
    }
}

/// Work that can run on any kind of lanes. Everything that `run` does with them must be
/// `#[inline(always)]`, or it is compiled without the processor's vector instructions.
pub trait Kernel {
    type Output;

    fn run<L: Lanes>(self) -> Self::Output;
}

/// Runs the kernel on the fastest lanes that this processor has.
#[inline]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    let kernel = match avx2::try_run(kernel) {
        Ok(output) => return output,
        Err(kernel) => kernel,
    };
    run_portably(kernel)
}

#[inline(never)]
pub fn run_portably<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

/// On whatever vectors every processor of the target has: SSE2, NEON, or none.
#[derive(Clone, Copy)]
struct Portable(u16x16);

impl Portable {
    /// Moves the boxes of each band `steps` to the left, wrapping round.
    #[inline(always)]
    fn rotate_stacks(self, steps: u32) -> Portable {
        const BOXES: u64 = if cfg!(target_endian = "little") { !0 >> 16 } else { !0 << 16 };
        let (bands, boxes) = (cast::<u16x16, u64x4>(self.0), u64x4::splat(BOXES));
        let down = 16 * if cfg!(target_endian = "little") { steps } else { 3 - steps };
        let kept = bands & boxes;
        Portable(cast((kept >> down | kept << (48 - down)) & boxes))
    }

    #[inline(always)]
    fn reorder_bands(self, order: [usize; 4]) -> Portable {
        let bands: [u64; 4] = cast(self.0);
        Portable(cast([bands[order[0]], bands[order[1]], bands[order[2]], bands[order[3]]]))
    }
}

const NEXT: [usize; 4] = [1, 2, 0, 3];
const PREVIOUS: [usize; 4] = [2, 0, 1, 3];

/// Writes the trait's methods one to a line.
macro_rules! methods {
    ($($name:ident($($parameter:tt)*) -> $output:ty = $body:expr;)*) => {
        $(#[inline(always)] fn $name($($parameter)*) -> $output { $body })*
    };
}

impl Lanes for Portable {
    methods! {
        load(array: &Array) -> Self = Portable(u16x16::from_array(*array));
        to_array(self) -> Array = self.0.to_array();
        and(self, other: Self) -> Self = Portable(self.0 & other.0);
        or(self, other: Self) -> Self = Portable(self.0 | other.0);
        without(self, other: Self) -> Self = Portable(self.0 & !other.0);
        plus(self, other: Self) -> Self = Portable(self.0 + other.0);
        minus(self, other: Self) -> Self = Portable(self.0 - other.0);
        times(self, other: Self) -> Self = Portable(self.0 * other.0);
        min(self, other: Self) -> Self = Portable(self.0 - self.0.saturating_sub(other.0));
        equals(self, other: Self) -> Self = Portable(self.0.simd_eq(other.0));
        meets(self, other: Self) -> bool = self.0 & other.0 != u16x16::splat(0);
        next_stack(self) -> Self = self.rotate_stacks(1);
        previous_stack(self) -> Self = self.rotate_stacks(2);
        next_band(self) -> Self = self.reorder_bands(NEXT);
        previous_band(self) -> Self = self.reorder_bands(PREVIOUS);
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        let mask = u16x16::splat;
        let twos = self.0 - (self.0 >> 1 & mask(0x5555));
        let fours = (twos & mask(0x3333)) + (twos >> 2 & mask(0x3333));
        let eights = (fours + (fours >> 4)) & mask(0x0F0F);
        Portable((eights + (eights >> 8)) & mask(0x1F))
    }

    #[inline(always)]
    fn lowest(self) -> (u16, usize) {
        let mut lowest = (u16::MAX, 0);
        for (lane, &number) in self.to_array().iter().enumerate() {
            if number < lowest.0 {
                lowest = (number, lane);
            }
        }
        lowest
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Array, Kernel, Lanes, NEXT, PREVIOUS};

    /// Hands the kernel back if the processor lacks AVX2.
    #[inline]
    pub fn try_run<K: Kernel>(kernel: K) -> Result<K::Output, K> {
        #[target_feature(enable = "avx2")]
        fn run<K: Kernel>(kernel: K) -> K::Output {
            kernel.run::<Avx2>()
        }
        // SAFETY: the feature has just been detected.
        if is_x86_feature_detected!("avx2") { Ok(unsafe { run(kernel) }) } else { Err(kernel) }
    }

    /// Private, so that only a kernel started by [`try_run`] can get hold of one.
    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    const fn control(order: [usize; 4]) -> i32 {
        (order[0] | order[1] << 2 | order[2] << 4 | order[3] << 6) as i32
    }

    /// The byte shuffle that puts the lanes of each band in this order.
    const fn within_bands(order: [usize; 4]) -> Array {
        let mut bytes = [0; 16];
        let mut lane = 0;
        while lane < 16 {
            bytes[lane] = 0x0100 + 0x0202 * ((lane & 4) + order[lane % 4]) as u16;
            lane += 1;
        }
        bytes
    }

    // SAFETY, for every block: AVX2 is there (see `Avx2`), no intrinsic here touches memory, and
    // `Array` and `__m256i` are both 32 bytes of which any value is valid.
    impl Lanes for Avx2 {
        methods! {
            load(array: &Array) -> Self = Avx2(unsafe { transmute::<Array, __m256i>(*array) });
            to_array(self) -> Array = unsafe { transmute::<__m256i, Array>(self.0) };
            and(self, other: Self) -> Self = Avx2(unsafe { _mm256_and_si256(self.0, other.0) });
            or(self, other: Self) -> Self = Avx2(unsafe { _mm256_or_si256(self.0, other.0) });
            without(self, other: Self) -> Self = Avx2(unsafe { _mm256_andnot_si256(other.0, self.0) });
            plus(self, other: Self) -> Self = Avx2(unsafe { _mm256_add_epi16(self.0, other.0) });
            minus(self, other: Self) -> Self = Avx2(unsafe { _mm256_sub_epi16(self.0, other.0) });
            times(self, other: Self) -> Self = Avx2(unsafe { _mm256_mullo_epi16(self.0, other.0) });
            min(self, other: Self) -> Self = Avx2(unsafe { _mm256_min_epu16(self.0, other.0) });
            equals(self, other: Self) -> Self = Avx2(unsafe { _mm256_cmpeq_epi16(self.0, other.0) });
            meets(self, other: Self) -> bool = unsafe { _mm256_testz_si256(self.0, other.0) == 0 };
            next_stack(self) -> Self =
                Avx2(unsafe { _mm256_shuffle_epi8(self.0, Self::load(&const { within_bands(NEXT) }).0) });
            previous_stack(self) -> Self =
                Avx2(unsafe { _mm256_shuffle_epi8(self.0, Self::load(&const { within_bands(PREVIOUS) }).0) });
            next_band(self) -> Self = Avx2(unsafe { _mm256_permute4x64_epi64::<{ control(NEXT) }>(self.0) });
            previous_band(self) -> Self =
                Avx2(unsafe { _mm256_permute4x64_epi64::<{ control(PREVIOUS) }>(self.0) });
        }

        #[inline(always)]
        fn count_ones(self) -> Self {
            unsafe {
                let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                    0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                ));
                let nibble = _mm256_set1_epi8(0xF);
                let low = _mm256_shuffle_epi8(table, _mm256_and_si256(self.0, nibble));
                let high = _mm256_shuffle_epi8(
                    table,
                    _mm256_and_si256(_mm256_srli_epi16::<4>(self.0), nibble),
                );
                Avx2(_mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1)))
            }
        }

        #[inline(always)]
        fn lowest(self) -> (u16, usize) {
            unsafe {
                let halves = _mm_min_epu16(
                    _mm256_castsi256_si128(self.0),
                    _mm256_extracti128_si256::<1>(self.0),
                );
                let lowest = _mm_minpos_epu16(halves);
                let holders = _mm256_movemask_epi8(_mm256_cmpeq_epi16(
                    self.0,
                    _mm256_broadcastw_epi16(lowest),
                ));
                (_mm_cvtsi128_si32(lowest) as u16, holders.trailing_zeros() as usize / 2)
            }
        }
    }
}
