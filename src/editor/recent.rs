//! What a list of saved games says of each.

use std::time::{Duration, Instant};

use super::line::ago;
use crate::board::{Grid, words};
use crate::coach::{self, Level};
use crate::solve::{self, Solutions};
use crate::store::Summary;

/// Enough for hundreds of games. In a longer list, the oldest go without.
const TIME_FOR_LEVELS: Duration = Duration::from_millis(250);

pub struct RecentGame {
    pub summary: Summary,
    /// If its clues have one solution, and there was time to rate them.
    pub level: Option<Level>,
}

impl RecentGame {
    /// One without a title goes by its age.
    pub fn name(&self) -> String {
        self.summary.title.clone().unwrap_or_else(|| words::capitalised(&ago(self.summary.age)))
    }

    pub fn progress(&self) -> String {
        match &self.summary.state {
            state if state.is_solved() => "solved".to_owned(),
            state => format!("{}/81", state.board.digits().filled().len()),
        }
    }
}

/// `None` unless the clues are a puzzle with one solution.
pub fn level_of(clues: &Grid) -> Option<Level> {
    let is_proper = !clues.is_full() && matches!(solve::solve(clues), Solutions::One(_));
    is_proper.then(|| coach::level_of(clues))
}

pub fn with_levels(games: Vec<Summary>) -> Vec<RecentGame> {
    let began = Instant::now();
    let is_in_time = |_: &&Grid| began.elapsed() < TIME_FOR_LEVELS;
    let rated = |summary: Summary| RecentGame {
        level: Some(summary.state.board.clues()).filter(is_in_time).and_then(level_of),
        summary,
    };
    games.into_iter().map(rated).collect()
}
