//! Sets of digits and of cells, one bit a member.

use std::fmt;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::{Cell, Digit};

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident, $iter:ident, $member:ident, $bits:ty, $size:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            pub const EMPTY: $set = $set(0);
            pub const ALL: $set = $set((1 << $size) - 1);

            /// Bit *n* stands for the member with index *n*; higher bits are dropped.
            #[inline]
            pub const fn from_bits(bits: $bits) -> $set {
                $set(bits & Self::ALL.0)
            }

            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub const fn only(member: $member) -> $set {
                $set(1 << member.index())
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 != 0
            }

            #[inline]
            pub const fn is_subset(self, other: $set) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub fn insert(&mut self, member: $member) {
                *self |= Self::only(member);
            }

            #[inline]
            pub fn remove(&mut self, member: $member) {
                *self -= Self::only(member);
            }

            /// The lowest member.
            #[inline]
            pub fn first(self) -> Option<$member> {
                (!self.is_empty()).then(|| $member::at(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            #[inline]
            pub fn single(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            #[inline]
            pub fn iter(self) -> $iter {
                $iter(self)
            }
        }

        /// The members of a set, lowest first.
        #[derive(Clone)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let member = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(member)
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> $set {
                members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
            }
        }

        impl Not for $set {
            type Output = $set;

            #[inline]
            fn not(self) -> $set {
                Self::ALL - self
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        bit_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        bit_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident $apply:ident, $op_assign:ident $assign:ident,
     |$a:ident, $b:ident| $bits:expr) => {
        impl $op for $set {
            type Output = $set;

            #[inline]
            fn $apply(self, other: $set) -> $set {
                let ($a, $b) = (self.0, other.0);
                $set($bits)
            }
        }

        impl $op_assign for $set {
            #[inline]
            fn $assign(&mut self, other: $set) {
                *self = self.$apply(other);
            }
        }
    };
}

bit_set!(
    /// A set of digits. It is displayed packed: `269`.
    DigitSet, Digits, Digit, u16, 9
);
bit_set!(
    /// A set of cells.
    CellSet, Cells, Cell, u128, 81
);

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for digit in *self {
            write!(f, "{digit}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_combine_and_stay_within_their_members() {
        let (low, odd) = (DigitSet::from_bits(0b111), DigitSet::from_bits(0x5555));
        assert_eq!((low & odd).to_string(), "13");
        assert_eq!((low | odd).to_string(), "123579");
        assert_eq!((low - odd).single(), Digit::new(2));
        assert_eq!((!odd).to_string(), "2468");
        assert_eq!((low.single(), DigitSet::EMPTY.single()), (None, None));
        assert_eq!((!CellSet::EMPTY).iter().collect::<Vec<_>>(), Cell::ALL);
    }
}
