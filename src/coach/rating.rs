//! A puzzle's difficulty: that of the hardest step, when each step is the easiest there is.

use std::fmt;

use super::position::Position;
use super::search::Goal;
use super::techniques::singles;
use super::{Score, Step, Technique, ladder};
use crate::board::{Board, CellSet, Grid, Puzzle};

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

    /// The same for a puzzle with cages.
    pub const fn summary_with_cages(self) -> &'static str {
        match self {
            Level::Easy => "combinations, and the 45 rule in one house",
            Level::Medium => "required digits, and a few innies or outies",
            Level::Hard => "more innies and outies, and clashes between cages",
            Level::Expert => "long sums and chains",
            Level::Extreme => "forcing steps",
        }
    }

    /// The level of a puzzle that needs just the simplest form of this technique.
    pub fn of_technique(technique: Technique) -> Level {
        Level::of(technique.lowest_score())
    }

    fn of(score: Score) -> Level {
        Level::ALL.into_iter().find(|level| score <= level.highest()).unwrap_or(Level::Extreme)
    }

    fn highest(self) -> Score {
        match self {
            Level::Easy => Score(24),
            Level::Medium => Score(39),
            Level::Hard => Score(59),
            Level::Expert => Score(74),
            Level::Extreme => Score::TOP,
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

/// Rates a puzzle that has exactly one solution.
pub(crate) fn rate(puzzle: &Puzzle) -> Rating {
    rate_below(puzzle, Score::TOP, Score::TOP).unwrap_or(Rating::new(Score::TOP, None))
}

/// The level that [`rate`] gives, without the second that it can take to score an extreme puzzle.
pub(crate) fn level_of(puzzle: &Puzzle) -> Level {
    rate_up_to(puzzle, Level::Expert).map_or(Level::Extreme, |rating| rating.level)
}

/// The score of classic clues that have exactly one solution, for the benchmarks.
pub fn score_of(clues: &Grid) -> f64 {
    rate(&(*clues).into()).score.to_f64()
}

/// Whether the coach finishes the puzzle, which has exactly one solution, at just this level.
pub(crate) fn has_level(puzzle: &Puzzle, level: Level) -> bool {
    rate_below(puzzle, level.highest(), level.highest())
        .is_ok_and(|rating| rating.level == level && rating.hardest.is_some())
}

/// The rating of a puzzle that has exactly one solution, or else the cells that are still empty
/// when the steps of this level run out. The slowest forcing steps are not tried.
pub(crate) fn rate_up_to(puzzle: &Puzzle, level: Level) -> Result<Rating, CellSet> {
    const NETS_OF_SINGLES: Score = Score(85);
    rate_below(puzzle, level.highest().min(NETS_OF_SINGLES), level.highest())
}

fn rate_below(puzzle: &Puzzle, last_rung: Score, highest: Score) -> Result<Rating, CellSet> {
    rate_by(puzzle, &|position| {
        let step = ladder::climb(last_rung, position, Goal::Easiest, true, &|_| true).pop();
        step.filter(|step| step.score() <= highest)
    })
}

/// The rating of the path that these steps make, or else the cells that it leaves empty.
pub(super) fn rate_by(
    puzzle: &Puzzle,
    next_step: &dyn Fn(&Position) -> Option<Step>,
) -> Result<Rating, CellSet> {
    rate_from(Position::new(&puzzle.rules, &puzzle.clues), next_step)
}

/// Rates a puzzle whose notes are given too. They may rule out one way to fill a rectangle and not
/// the other, so no step may argue from uniqueness.
pub(crate) fn rate_sukaku(board: &Board) -> Rating {
    let next_step = |position: &Position| {
        ladder::climb(Score::TOP, position, Goal::Easiest, false, &|_| true).pop()
    };
    rate_from(Position::of_board(board), &next_step).unwrap_or(Rating::new(Score::TOP, None))
}

fn rate_from(
    mut position: Position,
    next_step: &dyn Fn(&Position) -> Option<Step>,
) -> Result<Rating, CellSet> {
    let mut rating = Rating::new(Score(0), None);
    loop {
        // Singles lead to the same grid in any order, so those that cannot raise the score need
        // no steps.
        singles::fill(&mut position, rating.score);
        if position.is_full() {
            return Ok(rating);
        }
        let step = next_step(&position).ok_or_else(|| position.blanks())?;
        if step.score() > rating.score {
            rating = Rating::new(step.score(), Some(step.technique()));
        }
        step.apply_to(&mut position);
    }
}
