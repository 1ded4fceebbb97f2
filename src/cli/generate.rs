//! `ninefold generate`: new puzzles, one a line.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::Result;
use clap::ValueEnum;
use clap::builder::PossibleValue;
use rayon::prelude::*;
use serde::Serialize;

use super::coaching::TechniqueParser;
use super::report::{Outcome, Output, complain, json_line};
use super::threads;
use crate::board::{Puzzle, Size, words};
use crate::coach::{self, Level, Technique};
use crate::format::{Format, Record, RuleFields};
use crate::generate::{Generated, Kind, Symmetry, nth_for_technique};

/// How many puzzles each thread makes between two writes.
const SHARE: usize = 16;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// How hard the puzzles are; several levels come easiest first [default: medium]
    #[arg(long, value_enum, value_delimiter = ',')]
    level: Vec<Level>,

    /// Make puzzles that need this technique and nothing harder; `ninefold learn` has the names
    #[arg(
        long,
        value_name = "NAME",
        value_parser = TechniqueParser,
        hide_possible_values = true,
        conflicts_with_all = ["level", "symmetry", "rules", "size"]
    )]
    technique: Option<Technique>,

    /// Other rules: diagonal, windoku, anti-knight, anti-king, jigsaw or killer, parted by commas
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    rules: Vec<String>,

    /// The number of rows and columns: 4, 6, 8 or 9
    #[arg(long, value_name = "N", value_parser = size_named, default_value = "9")]
    size: Size,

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

fn size_named(side: &str) -> Result<Size, &'static str> {
    side.parse().ok().and_then(Size::with_side).ok_or("the sizes are 4, 6, 8 and 9")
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
    #[serde(flatten)]
    rules: RuleFields,
    /// With other rules, so that the line reads back with them.
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<String>,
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
        if let Some(technique) = self.technique {
            return vec![Aim::Technique(technique)];
        }
        let asked = if self.level.is_empty() { &[Level::Medium] } else { &self.level[..] };
        Level::ALL.into_iter().filter(|level| asked.contains(level)).map(Aim::Level).collect()
    }
}

pub fn run(args: &Args) -> Result<Outcome> {
    // Short enough to retype, and for any JSON reader to keep exact.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 16);
    let kind = Kind::named(args.size, &args.rules)?;
    let threads = threads::start(if args.count > 1 { args.jobs } else { Some(NonZeroUsize::MIN) })?;
    // Other kinds take longer, and are written as they come.
    let share = if kind.is_classic() { SHARE } else { 1 };
    let round = share * threads;
    let (mut output, mut done) = (Output::new(true), 0);
    for aim in args.aims() {
        let make = |index| match aim {
            Aim::Level(level) => kind.generate(level, args.symmetry, (seed, index), &mut |_| true),
            Aim::Technique(technique) => Ok(Generated {
                puzzle: nth_for_technique(technique, seed, index),
                level: Level::of_technique(technique),
            }),
        };
        let mut easier = Vec::new();
        for start in (0..args.count).step_by(round) {
            let indices = start..args.count.min(start.saturating_add(round as u64));
            done += indices.end - start;
            let made: Result<Vec<Generated>, _> = indices.into_par_iter().map(make).collect();
            let mut lines = Vec::new();
            for Generated { puzzle, level } in made? {
                if matches!(aim, Aim::Level(wanted) if wanted != level) {
                    easier.push(level);
                }
                write(&mut lines, puzzle, args.json.then_some(seed))?;
            }
            output.write(&lines, done)?;
        }
        // Whoever names no level is content with any.
        if let Aim::Level(wanted) = aim
            && !args.level.is_empty()
        {
            warn_of_easier(&kind, wanted, &easier);
        }
    }
    Ok(Outcome::Yes)
}

/// With its rating if there is a seed to show. Only JSON keeps other rules.
fn write(lines: &mut Vec<u8>, puzzle: Puzzle, seed: Option<u64>) -> io::Result<()> {
    match seed {
        Some(seed) => json_line(lines, &Json::of(&puzzle, seed)),
        None if puzzle.rules.is_classic() => writeln!(lines, "{}", puzzle.clues),
        None => write!(lines, "{}", Format::Json.write(&Record::new(puzzle.into(), None))),
    }
}

fn warn_of_easier(kind: &Kind, wanted: Level, easier: &[Level]) {
    let counts = Level::ALL.into_iter().filter_map(|level| {
        let count = easier.iter().filter(|&&it| it == level).count();
        (count > 0).then(|| format!("{} {level}", words::counted(count, "is", "are")))
    });
    if !easier.is_empty() {
        let counts = words::and(counts);
        complain(format_args!(
            "warning: {kind} puzzles are seldom or never {wanted}; {counts} instead"
        ));
    }
}

impl Json {
    fn of(puzzle: &Puzzle, seed: u64) -> Json {
        let (rating, board) = (coach::rate(puzzle), puzzle.rules.size().text_of(&puzzle.clues));
        Json {
            level: rating.level.name(),
            score: rating.score.to_f64(),
            hardest: rating.hardest.map(Technique::name),
            seed,
            rules: (&puzzle.rules).into(),
            clues: (!puzzle.rules.is_classic()).then(|| board.clone()),
            board,
        }
    }
}
