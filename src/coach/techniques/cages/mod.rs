//! A killer's sums: those of its cages, and those that the 45 rule gives.

mod clash;
pub mod guides;
mod wording;

pub(super) use wording::name_of;

use super::prelude::*;
use crate::coach::sums::{Equation, Source, Sum, Ways};
use clash::Clash;

/// More combinations than this are hard to keep in mind.
const FEW: usize = 4;

/// A step that follows from one sum.
#[derive(Clone, Debug)]
struct Reckoning {
    sum: Sum,
    /// The combinations that fit the candidates but are ruled out all the same.
    clashes: Vec<(DigitSet, Clash)>,
    finding: Finding,
}

#[derive(Clone, Copy, Debug)]
enum Finding {
    /// One cell is empty.
    Last(Candidate),
    /// Some digits are in no combination.
    Absent,
    /// With some candidates, the other cells cannot make up the rest.
    Misfits,
    /// Some digits are in every combination.
    Required,
    /// One of those has a single place.
    OnlyPlace(Candidate),
}

pub fn last_cell(search: &mut Search, score: Score) {
    for (sum, rest) in cages(search.position) {
        // A cage of one cell is a clue in all but name, and comes first.
        Reckoner::of(sum).last(search, score.effort(sum.cells().len()), rest);
    }
}

pub fn rule_of_45(search: &mut Search, score: Score) {
    for (sum, rest, houses) in balances(search.position, 1) {
        let score = if houses == 1 { score } else { score.plus(3 + houses.min(5)) };
        Reckoner::of(sum).last(search, score.effort(sum.cells().len()), rest);
    }
}

pub fn combinations(search: &mut Search, score: Score) {
    let position = search.position;
    for (sum, rest) in cages(position).filter(|(_, rest)| rest.cells().len() > 1) {
        let (reckoner, ways, cells) = (Reckoner::of(sum), rest.ways(position), rest.cells().len());
        let count = ways.all.len();
        reckoner.absent(search, score.plus(if count > FEW { 2 } else { 0 }).effort(count), &ways);
        let score = if cells > 2 { score.plus(cells + 1) } else { score };
        reckoner.misfits(search, score.effort(count), &ways);
    }
}

pub fn required_digits(search: &mut Search, score: Score) {
    let position = search.position;
    for (sum, rest) in cages(position).filter(|(_, rest)| rest.cells().len() > 1) {
        let ways = rest.ways(position);
        let score = if ways.all.len() > 1 { score.plus(2) } else { score };
        Reckoner::of(sum).required(search, score.effort(ways.all.len()), &ways);
    }
}

pub fn innies_and_outies<const CELLS: usize>(search: &mut Search, score: Score) {
    balances_with_empty_cells(search, score, CELLS);
}

fn balances_with_empty_cells(search: &mut Search, score: Score, cells: usize) {
    let position = search.position;
    for (sum, rest, houses) in balances(position, cells) {
        let is_like_a_cage = rest.is_like_a_cage(position.rules());
        let strain = match (is_like_a_cage, rest.is_a_difference()) {
            (true, _) => 0,
            (false, false) => 3,
            (false, true) => 7,
        };
        let score = score.plus(houses.min(4) - 1 + strain);
        let (reckoner, effort) = (Reckoner::of(sum), score.effort(sum.cells().len()));
        if !search.admits(effort) {
            continue;
        }
        if is_like_a_cage {
            let ways = rest.ways(position);
            reckoner.absent(search, effort, &ways);
            reckoner.misfits(search, effort, &ways);
            reckoner.required(search, score.plus(2).effort(effort.length), &ways);
        } else {
            let misfits = rest.misfits(position);
            // If nothing fits, the position is broken, and there is no step to teach.
            if misfits != position.among(rest.cells(), DigitSet::ALL) {
                search.remove(effort, misfits, || reckoner.finding(Finding::Misfits));
            }
        }
    }
}

pub fn clashes(search: &mut Search, score: Score) {
    let position = search.position;
    let mut all = Vec::from_iter(cages(position).map(|(sum, rest)| (sum, rest.ways(position))));
    all.retain(|(_, ways)| ways.cells.len() > 1 && !ways.all.is_empty());
    for (sum, ways) in all.iter().filter(|(_, ways)| ways.all.len() > 1) {
        let found = ways
            .all
            .iter()
            .filter_map(|way| Some((way.digits, Clash::of(way, ways.cells, &all, position)?)));
        let mut found = Vec::from_iter(found);
        found.sort_by_key(|(_, clash)| clash.strain());
        // The plainest kind of clash goes first, and may be enough.
        let mut count = 0;
        for alike in found.chunk_by(|a, b| a.1.strain() == b.1.strain()) {
            count += alike.len();
            let reckoner = Reckoner { sum, clashes: &found[..count] };
            let (left, strain) = (reckoner.without_clashes(ways), alike[0].1.strain());
            let effort = score.plus(strain).effort(count);
            let news = left.misfits(position) - ways.misfits(position);
            if !news.is_empty() {
                reckoner.absent(search, effort, &left);
                reckoner.misfits(search, effort, &left);
            }
            if left.required() != ways.required() {
                reckoner.required(search, score.plus(strain + 1).effort(count), &left);
            }
        }
    }
}

/// Each cage with a sum, and what its empty cells must come to.
fn cages(position: &Position) -> impl Iterator<Item = (&Sum, Equation)> {
    let sums = position.layout().sums().iter().take_while(|sum| sum.is_cage());
    sums.map(|sum| (sum, sum.rest(position.grid())))
}

/// The same for the 45 rule's sums with so many empty cells, each with its number of houses.
fn balances(position: &Position, cells: usize) -> impl Iterator<Item = (&Sum, Equation, usize)> {
    let sums = position.layout().sums();
    let blanks = if sums.is_empty() { CellSet::EMPTY } else { position.blanks() };
    sums.iter().filter_map(move |sum| match sum.source {
        Source::Balance(index) if (sum.cells() & blanks).len() == cells => {
            let houses = position.rules().balances()[index].houses.len();
            Some((sum, sum.rest(position.grid()), houses))
        }
        _ => None,
    })
}

/// Offers what follows from a sum.
struct Reckoner<'a> {
    sum: &'a Sum,
    clashes: &'a [(DigitSet, Clash)],
}

impl Reckoner<'_> {
    fn of(sum: &Sum) -> Reckoner<'_> {
        Reckoner { sum, clashes: &[] }
    }

    fn finding(&self, finding: Finding) -> Reckoning {
        Reckoning { sum: *self.sum, clashes: self.clashes.to_vec(), finding }
    }

    fn without_clashes(&self, ways: &Ways) -> Ways {
        let mut left = ways.clone();
        left.all.retain(|way| self.clashes.iter().all(|(digits, _)| *digits != way.digits));
        left
    }

    fn last(&self, search: &mut Search, effort: Effort, rest: Equation) {
        if let Some(candidate) = rest.solution().filter(|&it| search.position.has(it)) {
            search.place(effort, candidate, || self.finding(Finding::Last(candidate)));
        }
    }

    fn absent(&self, search: &mut Search, effort: Effort, ways: &Ways) {
        if !ways.all.is_empty() {
            let removals = search.position.among(ways.cells, !ways.digits());
            search.remove(effort, removals, || self.finding(Finding::Absent));
        }
    }

    fn misfits(&self, search: &mut Search, effort: Effort, ways: &Ways) {
        let position = search.position;
        let removals = ways.misfits(position) & position.among(ways.cells, ways.digits());
        search.remove(effort, removals, || self.finding(Finding::Misfits));
    }

    fn required(&self, search: &mut Search, effort: Effort, ways: &Ways) {
        let position = search.position;
        let mut removals = CandidateSet::EMPTY;
        for digit in ways.required() {
            match (position.places(digit) & ways.cells).single() {
                Some(cell) => {
                    let candidate = Candidate { cell, digit };
                    search.place(effort, candidate, || self.finding(Finding::OnlyPlace(candidate)));
                }
                None => removals |= ways.rivals_of(digit, position),
            }
        }
        search.remove(effort, removals, || self.finding(Finding::Required));
    }
}
