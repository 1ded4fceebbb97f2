//! Cuts the steps of a position, which may be hundreds, down to a list to choose from.

use std::collections::{HashMap, HashSet};

use super::Step;

pub(super) const LONGEST: usize = 40;
const MOST_OF_A_TECHNIQUE: usize = 8;

/// Keeps the order, and the first step for each conclusion. Every technique gets one place before
/// any gets a second, so that the singles cannot crowd out the rest.
pub(super) fn of(steps: impl Iterator<Item = Step>) -> Vec<Step> {
    let (mut concluded, mut counts) = (HashSet::new(), HashMap::new());
    let mut listed = Vec::new();
    for step in steps {
        if concluded.insert((step.placements().to_vec(), step.removals().to_vec())) {
            let round = *counts.entry(step.technique()).and_modify(|it| *it += 1).or_insert(1);
            listed.push((round, step));
        }
    }
    listed.retain(|&(round, _)| round <= MOST_OF_A_TECHNIQUE);
    while listed.len() > LONGEST
        && let Some(last_of_the_last_round) = (0..listed.len()).max_by_key(|&at| listed[at].0)
    {
        listed.remove(last_of_the_last_round);
    }
    listed.into_iter().map(|(_, step)| step).collect()
}
