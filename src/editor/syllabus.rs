//! The techniques as something to choose from, and the progress that is kept with them.

use std::time::Duration;

use super::line::clock;
use crate::coach::{Level, Technique};
use crate::store::{Progress, Times};

/// What a technique is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Example,
    Practice,
    /// A whole puzzle that needs it.
    Puzzle,
}

pub struct Syllabus {
    pub progress: Progress,
    /// What choosing one does, unless the player says otherwise.
    pub aim: Aim,
    /// The one that a hint or an exercise is about.
    pub in_hand: Option<Technique>,
}

impl Syllabus {
    /// The place in [`Technique::CURRICULUM`] to begin on: failing one in hand, the first not yet found alone.
    pub fn start(&self) -> usize {
        let is_next = |&technique: &Technique| match self.in_hand {
            Some(in_hand) => technique == in_hand,
            None => self.progress.of_technique(technique).alone == 0,
        };
        Technique::CURRICULUM.iter().position(is_next).unwrap_or(0)
    }
}

/// How a game that has just been counted stands among its kind. Nothing is said of the first.
pub fn standing(
    progress: &Progress,
    level: Level,
    time: Duration,
    was_helped: bool,
) -> Option<String> {
    let Times { games, best, median } =
        progress.of_level(level, was_helped).filter(|it| it.games > 1)?;
    let games = format!("{games} {level} games");
    let kind = if was_helped { "with help" } else { "without help" };
    Some(match time.as_secs() <= best.as_secs() {
        true => format!("Your best of {games} {kind}."),
        false => format!("Of {games} {kind}: best {}, median {}.", clock(best), clock(median)),
    })
}
