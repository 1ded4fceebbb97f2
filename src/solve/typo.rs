//! The one-clue changes that turn a broken puzzle into a proper one.

use super::budget::Budget;
use super::erasures::without;
use super::repair::Repair;
use super::symmetry::gaps_in_symmetry;
use crate::board::{Board, Cell, Digit, Grid};

/// No puzzle with fewer clues has exactly one solution (McGuire, Tugemann and Civario, 2012).
pub const FEWEST_CLUES: usize = 17;

/// Printed puzzles seldom have more clues than this.
pub const MOST_CLUES: usize = 40;

/// Whether the board's digits were all taken for clues, though some must be the solver's own.
pub fn has_unknown_roles(board: &Board) -> bool {
    !board.has_entries() && board.clues().filled().len() > MOST_CLUES
}

/// Ways to miscopy a clue, the commonest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Typo {
    NextKey,
    AlongTheRow,
    OtherDigit,
    AlongTheColumn,
    ExtraClue,
}

/// Every change of one clue (another digit, erased, or moved to a blank beside, above or below it)
/// that leaves exactly one solution, likeliest first. `clues` must have no solution.
pub fn one_clue_repairs(clues: &Grid, budget: &mut Budget) -> Vec<Repair> {
    let filled = clues.filled();
    if filled.len() < FEWEST_CLUES {
        return Vec::new();
    }
    let mut found = Vec::new();
    for cell in filled {
        let erased = without(clues, [cell]);
        // Any other change adds to the erased grid, so it cannot have more solutions.
        let Some(typed) = clues.get(cell).filter(|_| budget.is_solvable(&erased) == Some(true))
        else {
            continue;
        };
        let with = |cell: Cell, digit: Digit| {
            let mut changed = erased;
            changed.set(cell, Some(digit));
            changed
        };
        let replaced =
            erased.legal_digits(cell).iter().filter(|&digit| digit != typed).map(|digit| {
                let is_next_key = digit.get().abs_diff(typed.get()) == 1;
                (if is_next_key { Typo::NextKey } else { Typo::OtherDigit }, with(cell, digit))
            });
        let moved =
            (!filled).iter().filter_map(|to| Some((typo_between(cell, to)?, with(to, typed))));
        let tried = replaced.chain(moved).chain([(Typo::ExtraClue, erased)]);
        found.extend(tried.filter(|(_, puzzle)| budget.count(puzzle, 2) == Some(1)));
    }
    // Most printed puzzles have a symmetric pattern of clues, which is stronger evidence than the typo.
    found.sort_by_key(|(typo, puzzle)| (!gaps_in_symmetry(puzzle.filled()).is_empty(), *typo));
    found.iter().map(|(_, puzzle)| Repair::between(clues, puzzle)).collect()
}

fn typo_between(from: Cell, to: Cell) -> Option<Typo> {
    match from.index().abs_diff(to.index()) {
        // This includes a row's end and the next row's start, which are one key apart.
        1 => Some(Typo::AlongTheRow),
        9 => Some(Typo::AlongTheColumn),
        _ => None,
    }
}
