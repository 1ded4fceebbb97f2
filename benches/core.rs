//! The operations that a person waits for, on generated boards: `cargo bench --bench core`.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use ninefold::internals::{Offline, count_repairs, generated};
use ninefold::{Board, Cell, Coach, Digit, Grid, Reader, Solutions, solve, status};

const BOARDS: u64 = 32;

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

/// Times one call, going round the inputs.
fn each<Input, Output>(
    criterion: &mut Criterion,
    name: &str,
    inputs: &[Input],
    work: impl Fn(&Input) -> Output,
) {
    let mut inputs = inputs.iter().cycle();
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| inputs.next().map(|input| work(black_box(input))))
    });
}

fn operations(criterion: &mut Criterion) {
    let (easy, hard, extreme) = (puzzles("easy"), puzzles("hard"), puzzles("extreme"));
    each(criterion, "validate", &easy, Grid::is_valid);
    each(criterion, "status/easy", &easy, status);
    each(criterion, "status/extreme", &extreme, status);

    let lines: String =
        easy.iter().cycle().take(10_000).map(|puzzle| format!("{puzzle}\n")).collect();
    each(criterion, "read/10000 lines", &[lines], |lines| {
        Reader::new(lines.as_bytes()).map(black_box).count()
    });

    let answers = hard.iter().filter_map(|puzzle| match solve(puzzle) {
        Solutions::One(answer) => Some(Board::from(mistyped(&answer, 6))),
        _ => None,
    });
    each(criterion, "repair/six wrong cells", &answers.collect::<Vec<_>>(), count_repairs);
    let typos: Vec<Board> = hard.iter().map(|puzzle| mistyped(puzzle, 1).into()).collect();
    each(criterion, "repair/one wrong clue", &typos, count_repairs);

    // Every position on the way to the solution, so that the hard steps are among them.
    let walk = |puzzle: &Grid| {
        std::iter::successors(Some(Coach::new(&Board::from(*puzzle), true)), |coach| {
            let mut next = coach.clone();
            next.apply(&coach.next_step()?);
            Some(next)
        })
    };
    let positions: Vec<Coach> = extreme.iter().flat_map(walk).collect();
    each(criterion, "hint/extreme", &positions, |coach| coach.next_step().map(|step| step.text()));

    // Typing and undoing in the first blank, so that the history does not grow.
    let mut editor = Offline::new(hard[0].into());
    Cell::ALL
        .iter()
        .take_while(|&&cell| hard[0].get(cell).is_some())
        .for_each(|_| editor.press('l'));
    let mut keys = ['5', 'u'].into_iter().cycle();
    criterion.bench_function("frame", |bencher| {
        bencher.iter(|| keys.next().map(|key| editor.press(key)))
    });
}

criterion_group!(benches, operations);
criterion_main!(benches);
