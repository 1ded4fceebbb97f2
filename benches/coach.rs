//! The coach's speed on one thread: generating by level, then rating and hints by band of score,
//! then other kinds, then puzzles and practice by technique. It fails if one of the last takes over
//! a second.
//!
//! `cargo bench --bench coach` uses generated puzzles. `cargo bench --bench coach -- FILE` takes
//! them from a file instead, one at the start of each line.

use std::error::Error;
use std::hint::black_box;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use ninefold::internals::{
    TECHNIQUES, generated, position_for, puzzle_for, puzzle_of_kind, score_of, steps_now,
};
use ninefold::{Board, Coach, Grid};

const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];
const PUZZLES_A_LEVEL: u64 = 300;
const KINDS: [&str; 6] = ["diagonal", "windoku", "anti-knight", "anti-king", "jigsaw", "killer"];
const PUZZLES_A_KIND_AND_LEVEL: u64 = 9;
const SEEDS_A_TECHNIQUE: u64 = 20;
const LONGEST_WAIT: Duration = Duration::from_secs(1);
const BANDS: [RangeInclusive<f64>; 8] =
    [1.0..=2.3, 2.5..=3.9, 4.0..=5.4, 5.5..=6.9, 7.0..=7.9, 8.0..=8.7, 8.8..=9.4, 9.5..=12.0];

fn main() -> Result<(), Box<dyn Error>> {
    let out = &mut io::stdout();
    let puzzles = match std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        Some(path) => {
            let text = std::fs::read_to_string(path)?;
            let firsts = text.lines().filter_map(|line| line.split_whitespace().next());
            firsts.map(str::parse).collect::<Result<_, _>>()?
        }
        None => generate_all(out)?,
    };
    let rated: Vec<_> = puzzles.iter().map(|puzzle| (puzzle, timed(|| score_of(puzzle)))).collect();
    writeln!(out, "score       puzzles   rated a second   slowest hint")?;
    for band in BANDS {
        let members = rated.iter().filter(|(_, (score, _))| band.contains(score));
        let hints = members.clone().map(|&(&puzzle, _)| slowest_hint(&Board::from(puzzle)));
        let Some(slowest) = hints.max() else {
            continue;
        };
        let total: Duration = members.clone().map(|(_, (_, took))| *took).sum();
        let (count, low, high) = (members.count(), band.start(), band.end());
        let rate = count as f64 / total.as_secs_f64();
        writeln!(out, "{low:.1} to {high:<4.1} {count:>7} {rate:>16.0} {slowest:>14.2?}")?;
    }
    time_kinds(out)?;
    time_techniques(out)
}

fn time_kinds(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\nkind        level     median to generate    slowest   slowest hint")?;
    for (kind, level) in KINDS.into_iter().flat_map(|kind| LEVELS.map(|level| (kind, level))) {
        let made =
            (0..PUZZLES_A_KIND_AND_LEVEL).map(|n| timed(|| puzzle_of_kind(&[kind], level, n)));
        let (made, mut times): (Vec<_>, Vec<_>) = made.unzip();
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        let hint = made.iter().flatten().map(slowest_hint).max().unwrap_or_default();
        writeln!(out, "{kind:<11} {level:<9} {median:>18.2?} {slowest:>10.2?} {hint:>14.2?}")?;
    }
    Ok(())
}

fn time_techniques(out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    writeln!(out, "\nslowest for           a puzzle   a position   its list of steps")?;
    let mut late = Vec::new();
    for &technique in TECHNIQUES {
        let [mut puzzle, mut position, mut list] = [Duration::ZERO; 3];
        for seed in 0..SEEDS_A_TECHNIQUE {
            puzzle = puzzle.max(timed(|| puzzle_for(technique, seed)).1);
            let (board, took) = timed(|| position_for(technique, seed));
            position = position.max(took);
            list = list.max(timed(|| steps_now(&Coach::new(&board, true))).1);
        }
        writeln!(out, "{:<19} {puzzle:>10.2?} {position:>12.2?} {list:>19.2?}", technique.name())?;
        if puzzle.max(position) > LONGEST_WAIT {
            late.push(technique.name());
        }
    }
    if late.is_empty() {
        Ok(())
    } else {
        Err(format!("over {LONGEST_WAIT:?} for {}", late.join(", ")).into())
    }
}

fn generate_all(out: &mut impl Write) -> io::Result<Vec<Grid>> {
    let mut puzzles = Vec::new();
    writeln!(out, "level     median to generate    slowest")?;
    for level in LEVELS {
        let made = (0..PUZZLES_A_LEVEL).map(|index| timed(|| generated(level, index)));
        let (made, mut times): (Vec<_>, Vec<_>) = made.unzip();
        puzzles.extend(made.into_iter().flatten());
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        writeln!(out, "{level:<9} {median:>18.2?} {slowest:>10.2?}")?;
    }
    writeln!(out)?;
    Ok(puzzles)
}

/// The longest that any one step of the puzzle takes to find and to put into words.
fn slowest_hint(puzzle: &Board) -> Duration {
    let mut coach = Coach::new(puzzle, true);
    let mut slowest = Duration::ZERO;
    loop {
        let (step, took) = timed(|| coach.next_step().inspect(|step| drop(black_box(step.text()))));
        slowest = slowest.max(took);
        match step {
            Some(step) => coach.apply(&step),
            None => return slowest,
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (black_box(work()), started.elapsed())
}
