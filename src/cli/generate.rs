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
use super::coaching::TechniqueParser;
use super::report::{Outcome, Output, json_line};
use crate::board::Grid;
use crate::coach::{self, Level, Technique};
use crate::generate::{Symmetry, generate, nth_for_technique};

/// How many puzzles each thread makes between two writes.
const SHARE: usize = 16;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// How hard the puzzles are; several levels come easiest first
    #[arg(long, value_enum, value_delimiter = ',', default_value = "medium")]
    level: Vec<Level>,

    /// Make puzzles that need this technique and nothing harder; `ninefold learn` has the names
    #[arg(
        long,
        value_name = "NAME",
        value_parser = TechniqueParser,
        hide_possible_values = true,
        conflicts_with_all = ["level", "symmetry"]
    )]
    technique: Option<Technique>,

    /// How many to make, of each level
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
    score: f64,
    hardest: Option<&'static str>,
    seed: u64,
}

/// What a run of `--count` puzzles is made for.
#[derive(Clone, Copy)]
enum Aim {
    Level(Level),
    Technique(Technique),
}

impl Args {
    /// Easiest first.
    fn aims(&self) -> Vec<Aim> {
        let levels = Level::ALL.into_iter().filter(|level| self.level.contains(level));
        self.technique
            .map_or_else(|| levels.map(Aim::Level).collect(), |it| vec![Aim::Technique(it)])
    }
}

pub fn run(args: &Args) -> Result<Outcome> {
    // Short enough to retype, and for any JSON reader to keep exact.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 16);
    let mut threads = Threads::new(args.jobs);
    let pool = if args.count > 1 { threads.pool()? } else { None };
    let round = SHARE * pool.map_or(1, |pool| pool.current_num_threads());
    let (mut output, mut done) = (Output::new(true), 0);
    for aim in args.aims() {
        let make = |index| match aim {
            Aim::Level(level) => generate(level, args.symmetry, seed, index, &mut |_| true),
            Aim::Technique(technique) => Some(nth_for_technique(technique, seed, index)),
        };
        for start in (0..args.count).step_by(round) {
            let indices = start..args.count.min(start.saturating_add(round as u64));
            done += indices.end - start;
            let puzzles: Vec<Grid> = match pool {
                Some(pool) => pool.install(|| indices.into_par_iter().filter_map(make).collect()),
                None => indices.filter_map(make).collect(),
            };
            let mut lines = Vec::new();
            for puzzle in puzzles {
                if args.json {
                    json_line(&mut lines, &Json::of(&puzzle, seed))?;
                } else {
                    writeln!(lines, "{puzzle}")?;
                }
            }
            output.write(&lines, done)?;
        }
    }
    Ok(Outcome::Yes)
}

impl Json {
    fn of(puzzle: &Grid, seed: u64) -> Json {
        let rating = coach::rate(puzzle);
        Json {
            board: puzzle.to_string(),
            level: rating.level.name(),
            score: rating.score.to_f64(),
            hardest: rating.hardest.map(Technique::name),
            seed,
        }
    }
}
