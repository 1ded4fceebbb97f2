//! How many times "Is it printed?" is asked before the true mistakes are named:
//! `cargo bench --bench questions`.
#![allow(clippy::print_stdout, reason = "the figures are the result")]

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use ninefold::internals::{generated, suspects_after_answers};
use ninefold::{Cell, Digit, Grid, Solutions, solve};

const PAPERS: usize = 200;

fn legal_digits(paper: &Grid, cell: Cell) -> Vec<Digit> {
    let fits = |&digit: &Digit| {
        let mut tried = *paper;
        tried.set(cell, Some(digit));
        tried.is_valid()
    };
    Digit::ALL.into_iter().filter(fits).collect()
}

/// Someone fills the cells with the fewest digits first, writes one wrong digit that breaks no rule,
/// and builds on it until they are stuck. `None` if that leaves too few digits for a paper.
fn gone_astray(puzzle: &Grid, solution: &Grid, dice: &mut ChaCha8Rng) -> Option<Grid> {
    let mut below = |limit: usize| dice.next_u32() as usize % limit;
    let (mut paper, error_at) = (*puzzle, 5 + below(20));
    for step in 0.. {
        let blanks = Cell::ALL.into_iter().filter(|&cell| paper.get(cell).is_none());
        let mut open = Vec::from_iter(blanks.map(|cell| (cell, legal_digits(&paper, cell))));
        if step == error_at {
            open.retain(|(_, digits)| digits.len() > 1);
        }
        let fewest = open.iter().map(|(_, digits)| digits.len()).min()?;
        if step > error_at && fewest != 1 {
            break;
        }
        open.retain(|(_, digits)| digits.len() == fewest);
        let (cell, digits) = &open[below(open.len())];
        let right = solution.get(*cell);
        let digit = match step.cmp(&error_at) {
            std::cmp::Ordering::Less => right,
            std::cmp::Ordering::Equal => digits.iter().copied().find(|&it| Some(it) != right),
            std::cmp::Ordering::Greater => Some(digits[0]),
        };
        paper.set(*cell, digit);
    }
    (Cell::ALL.into_iter().filter_map(|cell| paper.get(cell)).count() > 40).then_some(paper)
}

struct Questioning {
    mistakes: usize,
    /// The questions until the true mistakes are named for good,
    until_named: usize,
    /// and until the check is certain.
    until_certain: usize,
}

fn questioning(index: u64) -> Option<Questioning> {
    let puzzle = generated("medium", index)?;
    let Solutions::One(solution) = solve(&puzzle) else { return None };
    let paper = gone_astray(&puzzle, &solution, &mut ChaCha8Rng::seed_from_u64(index))?;
    let is_wrong = |&cell: &Cell| paper.get(cell).is_some_and(|it| Some(it) != solution.get(cell));
    let mistakes = Vec::from_iter(Cell::ALL.into_iter().filter(is_wrong));
    let suspects = suspects_after_answers(&paper, &puzzle);
    Some(Questioning {
        mistakes: mistakes.len(),
        until_named: suspects.iter().rposition(|it| *it != mistakes).map_or(0, |last| last + 1),
        until_certain: suspects.len() - 1,
    })
}

fn main() {
    let all = Vec::from_iter((0..).filter_map(questioning).take(PAPERS));
    for mistakes in [1..=1, 2..=3, 4..=6, 7..=81, 1..=81] {
        let papers = Vec::from_iter(all.iter().filter(|it| mistakes.contains(&it.mistakes)));
        let median = |of: fn(&Questioning) -> usize| {
            let mut counts = Vec::from_iter(papers.iter().map(|it| of(it)));
            counts.sort_unstable();
            counts.get(counts.len() / 2).copied().unwrap_or_default()
        };
        println!(
            "{} papers with {mistakes:?} wrong digits, median {}: named after {}, certain after {}",
            papers.len(),
            median(|it| it.mistakes),
            median(|it| it.until_named),
            median(|it| it.until_certain)
        );
    }
}
