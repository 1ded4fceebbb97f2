//! Boards and property-test settings that the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use super::{Cell, Digit, Grid};

pub const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const NO_SOLUTION: &str =
    ".876543212........3........4........5........6........7........8........9........";
pub const BOX_CONFLICT: &str =
    "....5..1..4.3..........3..18......2...2.7.....15...........2....2.9.......4......";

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
