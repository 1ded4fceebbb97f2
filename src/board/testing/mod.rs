//! Boards and property-test settings that the unit tests share.

mod boards;

use proptest::test_runner::{Config, RngSeed};

use super::{Cage, Cell, CellSet, Digit, Extra, Grid, Rules, Size};
pub use boards::{BOX_CONFLICT, CAGES, CLASSIC, NO_SOLUTION, REGIONS, SOLVED};

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

pub fn cell(name: &str) -> Cell {
    Cell::from_name(name).unwrap()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(cell).collect()
}

pub fn jigsaw() -> Rules {
    Rules::CLASSIC.with_labels(REGIONS.as_bytes()).unwrap()
}

pub fn killer() -> Rules {
    let mut cages = Vec::from_iter(CAGES.bytes().filter_map(|label| {
        let cells = Cell::ALL.into_iter().filter(|cell| CAGES.as_bytes()[cell.index()] == label);
        let cage = Cage::new(cells.collect(), None)?;
        Some(cage.with_sum(Some(cage.total_in(&grid(SOLVED)))))
    }));
    cages.sort_unstable();
    cages.dedup();
    Rules::CLASSIC.with_cages(cages).unwrap()
}

/// Some of every size and kind but classic. Each can be filled.
pub fn other_rules() -> Vec<Rules> {
    let mut all = Vec::from_iter(Extra::ALL.map(|extra| extra.name().parse().unwrap()));
    all.extend([Size::Four, Size::Six, Size::Eight].map(Rules::of_size));
    all.push(Rules::of_size(Size::Six).with_extras(&[Extra::Diagonal]).unwrap());
    all.extend([jigsaw(), killer(), jigsaw().with_cages(killer().cages()[..20].to_vec()).unwrap()]);
    all
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}
