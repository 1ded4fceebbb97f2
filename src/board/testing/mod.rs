//! Boards and property-test settings that the unit tests share.

mod boards;

use proptest::test_runner::{Config, RngSeed};

use super::{Cell, Digit, Grid};
pub use boards::{BOX_CONFLICT, CLASSIC, NO_SOLUTION, SOLVED};

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

pub fn cell(name: &str) -> Cell {
    Cell::from_name(name).unwrap()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}
