//! The one-clue changes that turn a broken puzzle into a proper one.

use super::budget::Budget;
use super::repair::Repair;
use super::symmetry::gaps_in_symmetry;
use crate::board::{Board, Cell, Digit, Grid, Rules, Size};

/// Of a classic puzzle (McGuire, Tugemann and Civario, 2012).
pub const FEWEST_CLUES: usize = 17;

/// No puzzle with fewer clues has exactly one solution.
pub fn fewest_clues(rules: &Rules) -> usize {
    if rules.is_classic() {
        FEWEST_CLUES
    } else if rules.has_cages() {
        0
    } else {
        // Two digits that are not given could change places.
        rules.side() - 1
    }
}

/// Printed puzzles seldom have more clues than this.
pub fn most_clues(size: Size) -> usize {
    match size {
        Size::Four => 12,
        Size::Six => 24,
        Size::Eight => 36,
        Size::Nine => 40,
    }
}

/// Whether the board's digits were all taken for clues, though some must be the solver's own.
pub fn has_unknown_roles(board: &Board) -> bool {
    !board.has_entries() && board.clues().filled().len() > most_clues(board.rules().size())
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
    let (rules, filled) = (&budget.rules().clone(), clues.filled());
    if filled.len() < fewest_clues(rules) {
        return Vec::new();
    }
    let mut found = Vec::new();
    for cell in filled {
        let erased = clues.without([cell]);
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
            rules.legal_digits(&erased, cell).iter().filter(|&digit| digit != typed).map(|digit| {
                let is_next_key = digit.get().abs_diff(typed.get()) == 1;
                (if is_next_key { Typo::NextKey } else { Typo::OtherDigit }, with(cell, digit))
            });
        let moved = rules
            .blanks(clues)
            .iter()
            .filter_map(|to| Some((typo_between(cell, to, rules.size())?, with(to, typed))));
        let tried = replaced.chain(moved).chain([(Typo::ExtraClue, erased)]);
        found.extend(tried.filter(|(_, puzzle)| budget.count(puzzle, 2) == Some(1)));
    }
    // Most printed puzzles have a symmetric pattern of clues, which is stronger evidence than the typo.
    found.sort_by_key(|(typo, puzzle)| {
        (!gaps_in_symmetry(rules.size(), puzzle.filled()).is_empty(), *typo)
    });
    found.iter().map(|(_, puzzle)| Repair::between(clues, puzzle)).collect()
}

fn typo_between(from: Cell, to: Cell, size: Size) -> Option<Typo> {
    match size.position_of(from).abs_diff(size.position_of(to)) {
        // This includes a row's end and the next row's start, which are one key apart.
        1 => Some(Typo::AlongTheRow),
        keys if keys == size.side() => Some(Typo::AlongTheColumn),
        _ => None,
    }
}
