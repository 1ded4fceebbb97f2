//! Forcing chains and nets: suppose a candidate true, and follow what that forces.
//!
//! Either the supposition defeats itself, or every way to fill a cell, or to place a digit in a
//! house, rules out the same candidate.

mod argument;
mod trial;

use super::prelude::*;
use argument::{Cases, Refutation, Split};
use trial::{Power, Trial};

/// Nishio: a digit placed here could not be completed.
pub fn on_one_digit(search: &mut Search, score: Score) {
    let position = search.position;
    for candidate in position.candidates().iter() {
        refute(search, score, &Trial::run(position, candidate, Power::OneDigit));
    }
}

pub fn chains(search: &mut Search, score: Score) {
    try_all(search, score, Power::Links);
}

pub fn nets(search: &mut Search, score: Score) {
    try_all(search, score, Power::Singles);
}

pub fn nets_with_patterns(search: &mut Search, score: Score) {
    try_all(search, score, Power::Patterns);
}

fn try_all(search: &mut Search, score: Score, power: Power) {
    let position = search.position;
    let mut trials = Vec::with_capacity(position.candidates().len());
    let mut trial_of = [0; CANDIDATES];
    for candidate in position.candidates().iter() {
        trial_of[index_of(candidate)] = trials.len();
        trials.push(Trial::run(position, candidate, power));
    }
    trials.iter().for_each(|trial| refute(search, score, trial));

    let cells = position.candidates().cells().iter().map(Split::Cell);
    let missing = |house| (!position.held(house)).iter().map(move |it| Split::House(house, it));
    let mut cases = Vec::new();
    for split in cells.chain(House::ALL.into_iter().flat_map(missing)) {
        cases.clear();
        split.each_case(position, |case| cases.push(&trials[trial_of[index_of(case)]]));
        if cases.len() > 1 {
            compare(search, score, split, &cases);
        }
    }
}

fn refute(search: &mut Search, score: Score, trial: &Trial) {
    if let Some(impasse) = trial.impasse() {
        let needed = trial.needed_for_impasse(impasse);
        let (effort, supposed) = (score.lengthened(needed.statements()), trial.supposed());
        search.remove(effort, supposed.into(), || Refutation {
            supposed,
            argument: trial.argument(&needed),
            impasse,
        });
    }
}

/// Offers each candidate that all the cases rule out.
fn compare(search: &mut Search, score: Score, split: Split, cases: &[&Trial]) {
    let common = cases.iter().fold(*search.position.candidates(), |all, case| all - *case.left());
    if common.is_empty() {
        return;
    }
    for target in common.iter() {
        let at_least = cases.iter().map(|case| case.statements_at_least(target)).sum();
        if !search.admits(score.lengthened(at_least)) {
            continue;
        }
        let needed = |case: &Trial| case.needed_to_remove(target);
        let statements = cases.iter().map(|case| needed(case).statements()).sum();
        search.remove(score.lengthened(statements), target.into(), || Cases {
            split,
            arguments: cases.iter().map(|case| case.argument(&needed(case))).collect(),
            target,
        });
    }
}
