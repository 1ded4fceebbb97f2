//! Finished games and practised positions, and what they add up to.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::papers::{Paper, Papers};
use crate::board::{Rules, words};
use crate::coach::{Level, Technique};

/// One thing to add to the progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    /// The player has turned to its lesson.
    Lesson(Technique),
    Practice(Technique, Outcome),
    Game {
        kind: KindName,
        level: Level,
        time: Duration,
        was_helped: bool,
    },
    Paper(Paper),
}

/// The games whose times are compared: those whose rules have one name. It is displayed as that.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct KindName(Option<String>);

impl KindName {
    pub const CLASSIC: KindName = KindName(None);

    /// `hard`, or `killer, hard`. Earlier releases keep the second as a level that they do not know.
    pub fn with(&self, level: Level) -> String {
        self.0.as_ref().map_or(level.name().to_owned(), |name| format!("{name}, {level}"))
    }
}

impl From<&Rules> for KindName {
    fn from(rules: &Rules) -> KindName {
        KindName((!rules.is_classic()).then(|| rules.to_string()))
    }
}

impl fmt::Display for KindName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.as_deref().unwrap_or("classic"))
    }
}

/// How a position of practice ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Alone,
    Helped,
    Missed,
}

/// Kept by name, so that the techniques and levels of a later release survive this one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    levels: BTreeMap<String, Finishes>,
    techniques: BTreeMap<String, Tally>,
    #[serde(default, skip_serializing_if = "Papers::is_empty")]
    papers: Papers,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<String>,
}

/// The seconds that each game of one level took, oldest first. A median needs them all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Finishes {
    alone: Vec<u64>,
    helped: Vec<u64>,
}

/// How often the practice of one technique ended in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub alone: u32,
    pub helped: u32,
    pub missed: u32,
}

/// The times of one or more games, in whole seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    pub games: usize,
    pub best: Duration,
    pub median: Duration,
}

impl Progress {
    pub fn of_technique(&self, technique: Technique) -> Tally {
        self.techniques.get(technique.name()).copied().unwrap_or_default()
    }

    /// Where the player left off.
    pub fn last_lesson(&self) -> Option<Technique> {
        Technique::ALL.iter().copied().find(|it| Some(it.name()) == self.lesson.as_deref())
    }

    pub fn papers(&self) -> &Papers {
        &self.papers
    }

    /// Those that have finished games, classic aside.
    pub fn other_kinds(&self) -> BTreeSet<KindName> {
        let named = self.levels.keys().filter_map(|key| key.rsplit_once(", "));
        named.map(|(name, _)| KindName(Some(name.to_owned()))).collect()
    }

    /// `None` until such a game has been finished.
    pub fn of_level(&self, kind: &KindName, level: Level, was_helped: bool) -> Option<Times> {
        let finishes = self.levels.get(&kind.with(level))?;
        Times::of(if was_helped { &finishes.helped } else { &finishes.alone })
    }

    /// In memory only: [`ProgressFile::record`](super::ProgressFile::record) also stores it.
    pub fn add(&mut self, achievement: &Achievement) {
        match *achievement {
            Achievement::Lesson(technique) => self.lesson = Some(technique.name().to_owned()),
            Achievement::Practice(technique, outcome) => {
                self.techniques.entry(technique.name().to_owned()).or_default().count(outcome);
            }
            Achievement::Game { ref kind, level, time, was_helped } => {
                let finishes = self.levels.entry(kind.with(level)).or_default();
                let seconds = if was_helped { &mut finishes.helped } else { &mut finishes.alone };
                seconds.push(time.as_secs());
            }
            Achievement::Paper(ref paper) => self.papers.add(paper),
        }
    }
}

impl Tally {
    pub fn is_tried(self) -> bool {
        self != Tally::default()
    }

    fn count(&mut self, outcome: Outcome) {
        let count = match outcome {
            Outcome::Alone => &mut self.alone,
            Outcome::Helped => &mut self.helped,
            Outcome::Missed => &mut self.missed,
        };
        *count = count.saturating_add(1);
    }
}

/// `3 alone, 1 with help, 2 missed` without the counts of none, or `not tried`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_tried() {
            return f.pad("not tried");
        }
        let counts = [(self.alone, "alone"), (self.helped, "with help"), (self.missed, "missed")];
        let counts = counts.into_iter().filter(|&(count, _)| count > 0);
        f.pad(&words::commas(counts.map(|(count, how)| format!("{count} {how}"))))
    }
}

impl Times {
    fn of(seconds: &[u64]) -> Option<Times> {
        let mut sorted = seconds.to_vec();
        sorted.sort_unstable();
        let (games, best) = (sorted.len(), *sorted.first()?);
        let median = sorted[(games - 1) / 2].midpoint(sorted[games / 2]);
        Some(Times { games, best: Duration::from_secs(best), median: Duration::from_secs(median) })
    }
}
