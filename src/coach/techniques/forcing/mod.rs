//! Forcing chains and nets: suppose a candidate true, and follow what that forces.
//!
//! Either the supposition defeats itself, or every way to fill a cell, or to place a digit in a
//! house, rules out the same candidate.

mod argument;
#[cfg(test)]
mod tests;
mod trial;
mod wording;

use super::prelude::*;
use argument::{Cases, Split};
use trial::{Power, Trial};

/// How many side trials one step may take in all, and how many in search of a shorter proof.
const MOST_SIDE_TRIALS: usize = 50_000;
const ENOUGH_SIDE_TRIALS: usize = 10_000;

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

pub fn nested_nets(search: &mut Search, score: Score) {
    nest(search, score, Power::Singles);
}

pub fn nested_nets_with_patterns(search: &mut Search, score: Score) {
    nest(search, score, Power::Patterns);
}

/// Nets with side trials of this power. Trying every supposition would take too long, so those that
/// have got furthest go first, and the search ends soon after one of them has failed.
fn nest(search: &mut Search, score: Score, power: Power) {
    let position = search.position;
    let run = |candidate| Trial::run(position, candidate, Power::Patterns);
    let mut trials: Vec<Trial> = position.candidates().iter().map(run).collect();
    trials.sort_by_key(|trial| trial.left().len());
    let (mut budget, mut has_found) = (MOST_SIDE_TRIALS, false);
    for trial in &mut trials {
        trial.deepen(power, &mut budget);
        refute(search, score, trial);
        has_found |= trial.impasse().is_some();
        if has_found && MOST_SIDE_TRIALS - budget >= ENOUGH_SIDE_TRIALS {
            break;
        }
    }
}

fn try_all(search: &mut Search, score: Score, power: Power) {
    let position = search.position;
    let mut trials = Vec::with_capacity(position.candidates().len());
    let mut trial_of = [0; CANDIDATES];
    for candidate in position.candidates().iter() {
        trial_of[index_of(candidate)] = trials.len();
        trials.push(Trial::run(position, candidate, power));
    }
    for trial in &trials {
        refute(search, score, trial);
    }

    let cells = position.candidates().cells().iter().map(Split::Cell);
    let missing = |house| position.missing(house).iter().map(move |it| Split::House(house, it));
    let mut cases = Vec::new();
    for split in cells.chain(position.layout().houses().iter().copied().flat_map(missing)) {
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
        let effort = score.lengthened(needed.statements());
        search.remove(effort, trial.supposed().into(), || trial.refutation(impasse, &needed));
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

pub const FORCING_CHAIN: Guide = Guide {
    rule: "Take all the candidates of one cell, or all the places for a digit in one house. One of \
        them is true. Suppose each in turn, and follow it link by link as in an alternating chain. \
        If every case rules out the same candidate, strike it: it is false whichever case is the \
        true one.",
    how_to_spot: "Keep this for when no ordinary chain is left. Choose a cell with three notes, or \
        a digit with three places, among many strong links. Write down what the first case rules \
        out, and steer the other cases towards one of those notes.",
    example: "8..4..7.5....3..486.......2..6.2...9.5.9..6...48......2....5......38.1.......1..4",
};

pub const FORCING_NET: Guide = Guide {
    rule: "Suppose that a candidate is true, and work on from there as if it were. Unlike in a \
        chain, each deduction may rest on several earlier ones together. If you reach a cell with \
        no candidate, or a digit with no place in a house, the supposition was false, so strike \
        it. As with a forcing chain, you may also try every case of a cell or a house, and strike \
        what they all rule out.",
    how_to_spot: "This is the last resort. Choose a candidate that would set off many singles, and \
        keep what follows from it apart from what you know. Try first with its own digit alone, \
        and see whether every house can still get one.",
    example: "6....29.1..4.6.....3.7.........7.2..3.5..6..7...85...6..3..48..7..9.....1...2..4.",
};
