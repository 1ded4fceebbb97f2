//! The digits 1 to 9.

use std::fmt;
use std::num::NonZeroU8;

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// Every digit, in rising order.
    pub const ALL: [Digit; 9] = {
        let mut all = [Digit(NonZeroU8::MIN); 9];
        let mut index = 0;
        while index < 9 {
            all[index] = Digit::at(index);
            index += 1;
        }
        all
    };

    /// The digit with this value, if it is 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Digit> {
        match NonZeroU8::new(value) {
            Some(nonzero) if value <= 9 => Some(Digit(nonzero)),
            _ => None,
        }
    }

    /// The digit's value, 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit whose [`index`](Self::index) this is, which must be below 9.
    #[inline]
    pub(crate) const fn at(index: usize) -> Digit {
        assert!(index < 9);
        Digit(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// 0 for the digit 1, up to 8 for 9.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub(crate) fn from_char(symbol: char) -> Option<Digit> {
        Digit::new(symbol.to_digit(10)? as u8)
    }

    pub(crate) const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
