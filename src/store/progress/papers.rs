//! The puzzles that were solved on paper and checked here. They have a day, and no time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::board::Grid;
use crate::store::calendar::{Day, Runs};

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Papers(Vec<Paper>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paper {
    day: String,
    kind: String,
    /// By which the same paper is known when it is checked again.
    digits: String,
}

impl Paper {
    pub fn new(day: Day, kind: String, digits: &Grid) -> Paper {
        Paper { day: day.name(), kind, digits: digits.to_string() }
    }
}

impl Papers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn add(&mut self, paper: &Paper) {
        if self.0.iter().all(|known| known.digits != paper.digits) {
            self.0.push(paper.clone());
        }
    }

    /// How many there are of each kind and level.
    pub fn counts(&self) -> BTreeMap<&str, usize> {
        let mut counts = BTreeMap::new();
        for paper in &self.0 {
            *counts.entry(paper.kind.as_str()).or_default() += 1;
        }
        counts
    }

    pub fn runs(&self, today: Day) -> Runs {
        Runs::of(&self.0.iter().filter_map(|paper| Day::named(&paper.day)).collect(), today)
    }
}
