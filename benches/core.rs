//! The operations that a person waits for, on generated boards: `cargo bench --bench core`.
#![allow(clippy::print_stdout, reason = "the figures are the result")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use ninefold::internals::{Offline, count_repairs, generated};
use ninefold::{
    Board, Cell, Coach, Digit, Grid, Reader, Solutions, is_valid_sudoku, solve, status,
};

const BOARDS: u64 = 32;
const ROUNDS: usize = 9;
const SHORTEST_ROUND: Duration = Duration::from_millis(100);

fn puzzles(level: &str) -> Vec<Grid> {
    (0..BOARDS).filter_map(|index| generated(level, index)).collect()
}

/// Changes `count` digits, spread over the grid.
fn mistyped(grid: &Grid, count: usize) -> Grid {
    let mut spoiled = *grid;
    let scattered = (0..81).map(|index| Cell::ALL[index * 31 % 81]);
    for (cell, digit) in scattered.filter_map(|cell| Some((cell, grid.get(cell)?))).take(count) {
        spoiled.set(cell, Digit::new(digit.get() % 9 + 1));
    }
    spoiled
}

/// Prints the median, over some rounds, of the mean time of one call.
fn measure(name: &str, mut call: impl FnMut()) {
    let mut time = |calls: u32| {
        let started = Instant::now();
        for _ in 0..calls {
            call();
        }
        started.elapsed()
    };
    let mut calls = 1;
    while time(calls) < SHORTEST_ROUND {
        calls *= 2;
    }
    let mut rounds = [(); ROUNDS].map(|()| time(calls) / calls);
    rounds.sort();
    println!("{name:<24} {:>10.2?}", rounds[ROUNDS / 2]);
}

/// Times one call, going round the inputs.
fn each<Input, Output>(name: &str, inputs: &[Input], work: impl Fn(&Input) -> Output) {
    let mut inputs = inputs.iter().cycle();
    measure(name, || {
        black_box(inputs.next().map(|input| work(black_box(input))));
    });
}

fn main() {
    let (easy, hard, extreme) = (puzzles("easy"), puzzles("hard"), puzzles("extreme"));
    each("validate", &easy, Grid::is_valid);
    let rows_of = |puzzle: &Grid| -> Vec<Vec<char>> {
        Vec::from_iter(puzzle.to_string().chars()).chunks(9).map(<[char]>::to_vec).collect()
    };
    each("validate/characters", &Vec::from_iter(easy.iter().map(rows_of)), |rows| {
        is_valid_sudoku(rows)
    });
    each("status/easy", &easy, status);
    each("status/extreme", &extreme, status);

    let lines: String =
        easy.iter().cycle().take(10_000).map(|puzzle| format!("{puzzle}\n")).collect();
    each("read/10000 lines", &[lines], |lines| {
        Reader::new(lines.as_bytes()).map(black_box).count()
    });

    let answers = hard.iter().filter_map(|puzzle| match solve(puzzle) {
        Solutions::One(answer) => Some(Board::from(mistyped(&answer, 6))),
        _ => None,
    });
    each("repair/six wrong cells", &answers.collect::<Vec<_>>(), count_repairs);
    let typos: Vec<Board> = hard.iter().map(|puzzle| mistyped(puzzle, 1).into()).collect();
    each("repair/one wrong clue", &typos, count_repairs);

    // Every position on the way to the solution, so that the hard steps are among them.
    let walk = |puzzle: &Grid| {
        std::iter::successors(Some(Coach::new(&Board::from(*puzzle), true)), |coach| {
            let mut next = coach.clone();
            next.apply(&coach.next_step()?);
            Some(next)
        })
    };
    let positions: Vec<Coach> = extreme.iter().flat_map(walk).collect();
    each("hint/extreme", &positions, |coach| coach.next_step().map(|step| step.text()));

    // Typing and undoing in the first blank, so that the history does not grow.
    let mut editor = Offline::new(hard[0].into());
    for _ in Cell::ALL.into_iter().take_while(|&cell| hard[0].get(cell).is_some()) {
        editor.press('l');
    }
    let mut keys = ['5', 'u'].into_iter().cycle();
    measure("frame", || editor.press(keys.next().unwrap_or('u')));
}
