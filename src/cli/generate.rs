//! `ninefold generate`: new puzzles, one a line.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::num::NonZeroUsize;

use anyhow::Result;
use clap::ValueEnum;
use clap::builder::PossibleValue;
use rayon::prelude::*;
use serde::Serialize;

use super::batch::Threads;
use super::report::{Outcome, Output, json_line};
use crate::board::Grid;
use crate::coach::{self, Level, Technique};
use crate::generate::{Symmetry, generate};

/// How many puzzles each thread makes between two writes.
const SHARE: usize = 16;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// How hard the puzzles are
    #[arg(long, value_enum, default_value = "medium")]
    level: Level,

    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// The shape that the clues make
    #[arg(long, value_enum, default_value = "none")]
    symmetry: Symmetry,

    /// Print one JSON object for each puzzle, with its rating and seed
    #[arg(long)]
    json: bool,

    /// The number of threads [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Level] {
        &Level::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.summary()))
    }
}

impl ValueEnum for Symmetry {
    fn value_variants<'a>() -> &'a [Symmetry] {
        &Symmetry::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.summary()))
    }
}

#[derive(Serialize)]
struct Json {
    board: String,
    level: &'static str,
    score: Option<f64>,
    hardest: Option<&'static str>,
    seed: u64,
}

pub fn run(args: &Args) -> Result<Outcome> {
    // Short enough to retype, and for any JSON reader to keep exact.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 16);
    let mut threads = Threads::new(args.jobs);
    let pool = if args.count > 1 { threads.pool()? } else { None };
    let round = SHARE * pool.map_or(1, |pool| pool.current_num_threads());
    let make = |index| generate(args.level, args.symmetry, seed, index, &mut |_| true);
    let mut output = Output::new(true);
    for start in (0..args.count).step_by(round) {
        let indices = start..args.count.min(start.saturating_add(round as u64));
        let done = indices.end;
        let puzzles: Vec<Grid> = match pool {
            Some(pool) => pool.install(|| indices.into_par_iter().filter_map(make).collect()),
            None => indices.filter_map(make).collect(),
        };
        let mut lines = Vec::new();
        for puzzle in puzzles {
            match args.json {
                true => json_line(&mut lines, &Json::of(&puzzle, args.level, seed))?,
                false => writeln!(lines, "{puzzle}")?,
            }
        }
        output.write(&lines, done)?;
    }
    Ok(Outcome::Yes)
}

impl Json {
    fn of(puzzle: &Grid, level: Level, seed: u64) -> Json {
        let rating = coach::rate(puzzle, &|| false);
        Json {
            board: puzzle.to_string(),
            level: level.name(),
            score: rating.map(|rating| rating.score.to_f64()),
            hardest: rating.and_then(|rating| rating.hardest).map(Technique::name),
            seed,
        }
    }
}
