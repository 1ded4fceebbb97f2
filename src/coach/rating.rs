//! A puzzle's difficulty: that of the hardest step, when each step is the easiest there is.

use std::fmt;

use super::position::Position;
use super::search::Goal;
use super::techniques::singles;
use super::{Score, Technique, ladder};
use crate::board::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Level {
    pub const ALL: [Level; 5] =
        [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];

    pub const fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
            Level::Extreme => "extreme",
        }
    }

    /// What it takes to solve a puzzle of this level.
    pub const fn summary(self) -> &'static str {
        match self {
            Level::Easy => "singles only",
            Level::Medium => "pointing, pairs, triples and simple fish",
            Level::Hard => "wings, rectangles and short chains on one digit",
            Level::Expert => "chains",
            Level::Extreme => "large sets and forcing steps",
        }
    }

    /// The level of a puzzle that needs just the simplest form of this technique.
    pub fn of_technique(technique: Technique) -> Level {
        Level::of(ladder::lowest_score(technique))
    }

    fn of(score: Score) -> Level {
        match score.0 {
            ..25 => Level::Easy,
            25..40 => Level::Medium,
            40..60 => Level::Hard,
            60..75 => Level::Expert,
            75.. => Level::Extreme,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub level: Level,
    pub score: Score,
    /// `None` for a full grid, and for a puzzle beyond the coach, which has [`Score::TOP`].
    pub hardest: Option<Technique>,
}

impl Rating {
    fn new(score: Score, hardest: Option<Technique>) -> Rating {
        Rating { level: Level::of(score), score, hardest }
    }
}

/// Rates clues that have exactly one solution.
pub(crate) fn rate(clues: &Grid) -> Rating {
    rate_while(clues, &|_| true, |_| true).unwrap_or(Rating::new(Score::TOP, None))
}

/// The level that [`rate`] gives, without the second that it can take to score an extreme puzzle.
pub(crate) fn level_of(clues: &Grid) -> Level {
    let is_below_extreme = |technique| Level::of_technique(technique) < Level::Extreme;
    rate_while(clues, &is_below_extreme, |so_far| so_far.level < Level::Extreme)
        .map_or(Level::Extreme, |rating| rating.level)
}

/// The score of clues that have exactly one solution, for the benchmarks.
pub fn score_of(clues: &Grid) -> f64 {
    rate(clues).score.to_f64()
}

/// Whether the coach finishes these clues, which have exactly one solution, at just this level.
pub(crate) fn has_level(clues: &Grid, level: Level) -> bool {
    rate_while(clues, &|_| true, |so_far| so_far.level <= level)
        .is_some_and(|rating| rating.level == level && rating.hardest.is_some())
}

fn rate_while(
    clues: &Grid,
    allowed: &dyn Fn(Technique) -> bool,
    keep_going: impl Fn(Rating) -> bool,
) -> Option<Rating> {
    let mut position = Position::new(clues);
    let mut rating = Rating::new(Score(0), None);
    while keep_going(rating) {
        // Singles lead to the same grid in any order, so those that cannot raise the score need
        // no steps.
        singles::fill(&mut position, rating.score);
        if position.grid().is_full() {
            return Some(rating);
        }
        let Some(step) = ladder::climb(&position, Goal::Easiest, true, allowed).pop() else {
            return Some(Rating::new(Score::TOP, None));
        };
        if step.score() > rating.score {
            rating = Rating::new(step.score(), Some(step.technique()));
        }
        step.apply_to(&mut position);
    }
    None
}
