//! The one-clue changes that turn a broken puzzle into a proper one.

use super::repair::Repair;
use super::{count_solutions, is_solvable};
use crate::board::{Cell, CellSet, Digit, Grid};

/// No puzzle with fewer clues has exactly one solution (McGuire, Tugemann and Civario, 2012).
pub const FEWEST_CLUES: usize = 17;

/// Ways to miscopy a clue, the commonest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slip {
    NextKey,
    AlongTheRow,
    OtherDigit,
    AlongTheColumn,
    ExtraClue,
}

/// Every change of one clue (another digit, erased, or moved to a blank beside, above or below it)
/// that leaves exactly one solution, likeliest first. `clues` must have no solution.
pub fn one_clue_repairs(clues: &Grid) -> Vec<Repair> {
    let filled = clues.filled();
    if filled.len() < FEWEST_CLUES {
        return Vec::new();
    }
    let mut found = Vec::new();
    for cell in filled {
        let mut erased = *clues;
        erased.set(cell, None);
        // Any other change adds to the erased grid, so it cannot have more solutions.
        let Some(typed) = clues.get(cell).filter(|_| is_solvable(&erased)) else { continue };
        let with = |cell: Cell, digit: Digit| {
            let mut changed = erased;
            changed.set(cell, Some(digit));
            changed
        };
        let replaced =
            erased.legal_digits(cell).iter().filter(|&digit| digit != typed).map(|digit| {
                let is_next_key = digit.get().abs_diff(typed.get()) == 1;
                (if is_next_key { Slip::NextKey } else { Slip::OtherDigit }, with(cell, digit))
            });
        let moved =
            (!filled).iter().filter_map(|to| Some((slip_between(cell, to)?, with(to, typed))));
        let tried = replaced.chain(moved).chain([(Slip::ExtraClue, erased)]);
        found.extend(tried.filter(|(_, puzzle)| count_solutions(puzzle, 2) == 1));
    }
    // Most printed puzzles have a symmetric pattern of clues, which is stronger evidence than the slip.
    found.sort_by_key(|(slip, puzzle)| (!gaps_in_symmetry(puzzle.filled()).is_empty(), *slip));
    found.iter().map(|(_, puzzle)| Repair::between(clues, puzzle)).collect()
}

fn slip_between(from: Cell, to: Cell) -> Option<Slip> {
    match from.index().abs_diff(to.index()) {
        // This includes a row's end and the next row's start, which are one key apart.
        1 => Some(Slip::AlongTheRow),
        9 => Some(Slip::AlongTheColumn),
        _ => None,
    }
}

/// The blanks that lie opposite a clue, across the centre.
pub fn gaps_in_symmetry(clues: CellSet) -> CellSet {
    clues.iter().map(|cell| Cell::at(80 - cell.index())).collect::<CellSet>() - clues
}
