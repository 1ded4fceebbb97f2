//! A puzzle's level, without the cost of its score.

use std::sync::LazyLock;

use crate::board::{Board, Grid};
use crate::coach::{Coach, Level, Score, Technique};

/// A puzzle that needs any other technique is extreme, and finding out which can take a second.
static BELOW_EXTREME: LazyLock<Vec<Technique>> = LazyLock::new(|| {
    let is_extreme =
        |it: Technique| it.is_forcing() || matches!(it, Technique::SueDeCoq | Technique::AlsXyWing);
    Technique::ALL.iter().copied().filter(|&it| !is_extreme(it)).collect()
});

/// The level that `rate` gives to clues with exactly one solution.
pub fn level_of(clues: &Grid) -> Level {
    let mut coach = Coach::new(&Board::from(*clues), true);
    let mut level = Level::Easy;
    while level < Level::Extreme && !coach.grid().is_full() {
        let Some(step) = coach.easiest_of(&BELOW_EXTREME) else { return Level::Extreme };
        level = level.max(level_of_step(step.score()));
        coach.apply(&step);
    }
    level
}

fn level_of_step(score: Score) -> Level {
    match score.to_f64() {
        ..2.5 => Level::Easy,
        ..4.0 => Level::Medium,
        ..6.0 => Level::Hard,
        ..7.5 => Level::Expert,
        _ => Level::Extreme,
    }
}
