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
    for (place, step) in steps.enumerate() {
        if concluded.insert((step.placements().to_vec(), step.removals().to_vec())) {
            let round = *counts.entry(step.technique()).and_modify(|it| *it += 1).or_insert(1);
            listed.push((round, place, step));
        }
    }
    listed.retain(|&(round, ..)| round <= MOST_OF_A_TECHNIQUE);
    listed.sort_by_key(|&(round, place, _)| (round, place));
    listed.truncate(LONGEST);
    listed.sort_by_key(|&(_, place, _)| place);
    listed.into_iter().map(|(.., step)| step).collect()
}
