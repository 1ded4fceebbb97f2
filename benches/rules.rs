//! Looks for half-typed boards that stall the solver for other rules:
//! `cargo bench --bench rules [-- BOARDS [SEED]]`.
#![allow(clippy::print_stdout, reason = "the figures are the result")]

use std::time::{Duration, Instant};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use ninefold::{Cell, Digit, Grid, Reader, Rules};

/// Each is tried with boxes, and with regions.
const EXTRAS: [&str; 8] = [
    "",
    "diagonal",
    "windoku",
    "anti-knight",
    "anti-king",
    "diagonal,windoku",
    "anti-knight,anti-king",
    "diagonal,anti-knight",
];

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }
}

fn neighbours(cell: usize) -> impl Iterator<Item = usize> {
    let is_beside =
        move |&other: &usize| (cell / 9).abs_diff(other / 9) + (cell % 9).abs_diff(other % 9) == 1;
    (cell.saturating_sub(9)..81.min(cell + 10)).filter(is_beside)
}

fn is_in_one_piece(labels: &[u8; 81], from: usize) -> bool {
    let mut piece = vec![from];
    let mut visited = 0;
    while let Some(&cell) = piece.get(visited) {
        for other in neighbours(cell).filter(|&other| labels[other] == labels[from]) {
            if !piece.contains(&other) {
                piece.push(other);
            }
        }
        visited += 1;
    }
    piece.len() == 9
}

/// Boxes that have traded cells. Many such maps cannot be filled.
fn regions(dice: &mut Dice) -> String {
    let mut labels = std::array::from_fn(|cell| b'1' + (cell / 27 * 3 + cell % 9 / 3) as u8);
    for _ in 0..dice.below(3000) {
        let (one, other, mut traded) = (dice.below(81), dice.below(81), labels);
        traded.swap(one, other);
        if is_in_one_piece(&traded, one) && is_in_one_piece(&traded, other) {
            labels = traded;
        }
    }
    labels.into_iter().map(char::from).collect()
}

fn rules_with(extras: &str, regions: Option<String>) -> Option<Rules> {
    let regions = regions.map(|labels| format!(r#", "regions": "{labels}""#)).unwrap_or_default();
    let json = format!(r#"{{"clues": "{}", "rules": "{extras}"{regions}}}"#, Grid::default());
    let record = Reader::new(json.as_bytes()).with_any_rules().next()?.ok()?;
    Some(record.board().rules().clone())
}

/// Up to 25 digits, without a conflict.
fn half_typed(rules: &Rules, dice: &mut Dice) -> Grid {
    let mut grid = Grid::default();
    for _ in 0..dice.below(26) {
        let mut fuller = grid;
        fuller.set(Cell::ALL[dice.below(81)], Some(Digit::ALL[dice.below(9)]));
        if rules.is_valid(&fuller) {
            grid = fuller;
        }
    }
    grid
}

fn time(rules: &Rules, grid: &Grid) -> Duration {
    let started = Instant::now();
    std::hint::black_box(rules.status(grid));
    started.elapsed()
}

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u64>().ok());
    let (boards, seed) = (numbers.next().unwrap_or(2_000), numbers.next().unwrap_or(1));
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed));
    for (extras, has_regions) in EXTRAS.into_iter().flat_map(|it| [(it, false), (it, true)]).skip(1)
    {
        let (mut worst, mut total) = (Duration::ZERO, Duration::ZERO);
        for _ in 0..boards {
            let rules = rules_with(extras, has_regions.then(|| regions(&mut dice)));
            let rules = rules.expect("the rules make sense");
            let grid = half_typed(&rules, &mut dice);
            let took = time(&rules, &grid);
            // A slow run may be the machine's doing, so a record has to stand up to repetition.
            if took > worst {
                worst = worst.max((0..3).map(|_| time(&rules, &grid)).fold(took, Duration::min));
            }
            total += took;
        }
        let (mean, shape) =
            (total.div_f64(boards.max(1) as f64), if has_regions { "regions" } else { "boxes" });
        println!("{shape:<8}{extras:<22} mean {mean:>9.1?}  worst {worst:>9.1?}");
    }
}
