//! Looks for boards that stall the solver: `cargo bench --bench hunt [-- BOARDS [SEED]]`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use ninefold::{Cell, Digit, Grid, status};

/// A valid board of 10 to 25 digits, as someone half-way through typing might have.
fn random_board(random: &mut ChaCha8Rng) -> Grid {
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut grid = Grid::default();
    let mut missing = 10 + below(16);
    while missing > 0 {
        let (cell, mut fuller) = (Cell::ALL[below(81)], grid);
        fuller.set(cell, Some(Digit::ALL[below(9)]));
        if grid.get(cell).is_none() && fuller.is_valid() {
            grid = fuller;
            missing -= 1;
        }
    }
    grid
}

fn time(grid: &Grid) -> Duration {
    let started = Instant::now();
    std::hint::black_box(status(grid));
    started.elapsed()
}

fn main() -> io::Result<()> {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u64>().ok());
    let (boards, seed) = (numbers.next().unwrap_or(10_000_000), numbers.next().unwrap_or(1));
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let (mut worst, mut worst_board, mut total) = (Duration::ZERO, Grid::default(), Duration::ZERO);
    for _ in 0..boards {
        let board = random_board(&mut random);
        let mut took = time(&board);
        // A slow run may be the machine's doing, so a record has to stand up to repetition.
        if took > worst {
            took = (0..5).map(|_| time(&board)).fold(took, Duration::min);
        }
        if took > worst {
            (worst, worst_board) = (took, board);
        }
        total += took;
    }
    let mean = total.div_f64(boards.max(1) as f64);
    writeln!(
        io::stdout(),
        "{boards} boards, mean {mean:.1?}, worst {worst:.1?}:\n{worst_board} {}",
        status(&worst_board)
    )
}
