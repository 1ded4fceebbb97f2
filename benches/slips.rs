//! Seeded typists who slip, and the slowest check of any board: `cargo bench --bench slips`.
#![allow(clippy::print_stdout, reason = "the figures are the result")]

use std::time::{Duration, Instant};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use ninefold::internals::{Rehearsal, count_repairs, generated};
use ninefold::{Cell, Digit, Grid, Solutions, solve};

const COPIES: u64 = 500;
const BOARDS: u64 = 2_000;
/// A board that once took a third of a second.
const SLOW: &str =
    ".....5.37..9.2841............1..9............845.....3.5.....89.........98.....5.";

type Keys = Vec<Option<Digit>>;

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn other_than(&mut self, digit: Option<Digit>) -> Option<Digit> {
        Digit::new((digit.map_or(0, Digit::get) + self.below(8) as u8) % 9 + 1)
    }
}

#[derive(Clone, Copy, Debug)]
enum Way {
    FullGrid,
    FullAnswer,
    HalfGrid,
    HalfAnswer,
    Puzzle,
}

/// A puzzle, and a paper on which someone has solved it with up to two mistakes.
fn paper(way: Way, index: u64, dice: &mut Dice) -> Option<(Grid, Keys)> {
    let puzzle = generated("medium", index)?;
    let Solutions::One(solution) = solve(&puzzle) else { return None };
    let mut is_written = || match way {
        Way::FullGrid | Way::FullAnswer => true,
        Way::HalfGrid | Way::HalfAnswer => dice.below(2) == 0,
        Way::Puzzle => false,
    };
    let pen: Vec<Cell> =
        Cell::ALL.into_iter().filter(|&cell| puzzle.get(cell).is_none() && is_written()).collect();
    let mut paper = puzzle;
    for &cell in &pen {
        paper.set(cell, solution.get(cell));
    }
    for _ in 0..dice.below(3).min(pen.len()) {
        let cell = pen[dice.below(pen.len())];
        paper.set(cell, dice.other_than(solution.get(cell)));
    }
    Some((puzzle, Cell::ALL.map(|cell| paper.get(cell)).into()))
}

/// The keys with slips in different rows, two in three of them of a key, and the paper less what was left out.
fn with_slips(paper: &Keys, count: usize, dice: &mut Dice) -> (Keys, Keys) {
    let (mut keys, mut kept, mut rows) = (paper.clone(), paper.clone(), Vec::new());
    while rows.len() < count {
        rows.push(dice.below(9));
        rows.sort_unstable();
        rows.dedup();
    }
    for row in rows.into_iter().rev() {
        let (column, count) = if dice.below(3) == 0 { (0, 9) } else { (dice.below(9), 1) };
        let cells = 9 * row + column..9 * row + column + count;
        if dice.below(2) == 0 {
            keys.drain(cells.clone());
            kept[cells].fill(None);
        } else {
            keys.splice(cells.start..cells.start, paper[cells].iter().copied());
        }
    }
    (keys, kept)
}

fn grid(keys: &Keys) -> Grid {
    let mut grid = Grid::default();
    for (cell, &key) in Cell::ALL.into_iter().zip(keys) {
        grid.set(cell, key);
    }
    grid
}

/// The best of three, since the machine has other work.
fn time<T>(work: impl Fn() -> T) -> (T, Duration) {
    let once = || {
        let started = Instant::now();
        (work(), started.elapsed())
    };
    let (result, took) = once();
    let is_quick = took < Duration::from_millis(10);
    (result, if is_quick { took } else { took.min(once().1).min(once().1) })
}

fn simulate(way: Way, slips: usize) {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(slips as u64));
    let (mut first, mut listed, mut misled, mut unasked, mut slowest) =
        (0, 0, 0, 0, Duration::ZERO);
    for index in 0..COPIES {
        let Some((puzzle, paper)) = paper(way, index, &mut dice) else { continue };
        let (keys, kept) = with_slips(&paper, slips, &mut dice);
        let mut typist =
            Rehearsal::new(matches!(way, Way::FullAnswer | Way::HalfAnswer).then_some(puzzle));
        let mut was_interrupted = false;
        for &key in &keys {
            typist.press(key);
            was_interrupted = was_interrupted || typist.is_interrupted();
        }
        let (mended, took) = time(|| typist.mended());
        let place = mended
            .iter()
            .chain(mended.is_empty().then_some(&grid(&keys)))
            .position(|it| *it == grid(&kept));
        first += u64::from(place == Some(0));
        listed += u64::from(place.is_some());
        misled += u64::from(!mended.is_empty() && (place.is_none() || slips == 0));
        unasked += u64::from(was_interrupted);
        slowest = slowest.max(took);
    }
    let [first, listed, misled, unasked] =
        [first, listed, misled, unasked].map(|count| 100.0 * count as f64 / COPIES as f64);
    println!(
        "{way:?}, {slips} slips: right first {first:.1}%, among the choices {listed:.1}%, only wrong ones {misled:.1}%, named unasked {unasked:.1}%, slowest {slowest:.1?}"
    );
}

/// Random digits that break no rule, or a solution with some cells emptied and many changed.
fn any_board(index: u64, dice: &mut Dice) -> Option<Grid> {
    let mut board = Grid::default();
    if index.is_multiple_of(2) {
        for _ in 0..12 + dice.below(30) {
            let mut tried = board;
            tried.set(Cell::ALL[dice.below(81)], dice.other_than(None));
            board = if tried.is_valid() { tried } else { board };
        }
        return Some(board);
    }
    let Solutions::One(mut board) = solve(&generated("easy", index)?) else { return None };
    for _ in 0..[0, 5, 12, 40, 70][dice.below(5)] {
        board.set(Cell::ALL[dice.below(81)], None);
    }
    for _ in 0..1 + dice.below(20) {
        let cell = Cell::ALL[dice.below(81)];
        board.set(cell, board.get(cell).and(dice.other_than(board.get(cell))));
    }
    Some(board)
}

fn main() {
    for way in [Way::FullGrid, Way::FullAnswer, Way::HalfGrid, Way::HalfAnswer, Way::Puzzle] {
        for slips in 0..=2 {
            simulate(way, slips);
        }
    }
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(9));
    let boards = (0..BOARDS).filter_map(|index| any_board(index, &mut dice)).chain(SLOW.parse());
    let mut times: Vec<(Duration, String)> =
        boards.map(|board| (time(|| count_repairs(&board.into())).1, board.to_string())).collect();
    if let Some((took, board)) = times.last() {
        println!("{took:.1?} for {board}");
    }
    times.sort();
    println!(
        "Of {} boards, the median takes {:.1?}, and the slowest:",
        times.len(),
        times[times.len() / 2].0
    );
    for (took, board) in times.iter().rev().take(5) {
        println!("{took:.1?} for {board}");
    }
}
