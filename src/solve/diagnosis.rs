//! What is wrong with a board, told in stages so that a player learns only as much as they ask.

use super::contradiction::Contradiction;
use super::nearest::{MOST_CHANGES, MOST_TIES, nearest_solutions};
use super::repair::Repair;
use super::shift::SuspectedShift;
use super::typo::{FEWEST_CLUES, gaps_in_symmetry, one_clue_repairs};
use super::{Solutions, count_solutions, solve};
use crate::board::{Board, CellSet, Grid, words};

/// With at most this many blanks, a grid of clues is taken for someone's answer, not for a puzzle.
const MOST_BLANKS_IN_AN_ANSWER: usize = 12;
/// Longer lists of cells are cut short in words; they are still marked on the grid.
const MOST_NAMED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// There is one solution, and every digit agrees with it.
    Sound,
    /// There are several solutions, of which these are two.
    Ambiguous { first: Grid, second: Grid, clues: CellSet },
    /// The clues have one solution, and these entries differ from it.
    WrongEntries(Repair),
    /// The fewest changes that make a full grid valid, with every tie.
    WrongCells(Vec<Repair>),
    /// The one-clue changes that make a proper puzzle, likeliest first.
    MistypedClue(Vec<Repair>),
    /// No repair was found, but these digits cannot all be right. A slip of the copying may be why.
    Contradiction(Contradiction, Option<SuspectedShift>),
    /// A full grid is too far from any valid one.
    TooMuchWrong,
}

impl Diagnosis {
    pub fn of(board: &Board) -> Diagnosis {
        let (clues, digits) = (board.clues(), board.digits());
        match solve(clues) {
            Solutions::One(solution) => {
                let repair = Repair::of_mistakes(digits, &solution);
                if repair.changes().is_empty() {
                    Diagnosis::Sound
                } else {
                    Diagnosis::WrongEntries(repair)
                }
            }
            // Entries may choose among the solutions, so long as one is left.
            Solutions::Several(..) => match solve(digits) {
                Solutions::One(_) => Diagnosis::Sound,
                Solutions::Several(first, second) => {
                    Diagnosis::Ambiguous { first, second, clues: clues.filled() }
                }
                Solutions::None => {
                    Diagnosis::of_an_answer(digits, clues.filled()).unwrap_or_else(|| {
                        Diagnosis::Contradiction(
                            Contradiction::among(digits, digits.differences(clues)),
                            None,
                        )
                    })
                }
            },
            Solutions::None => Diagnosis::of_an_answer(clues, CellSet::EMPTY)
                .unwrap_or_else(|| Diagnosis::of_a_puzzle(clues)),
        }
    }

    /// For a full or nearly full grid without a solution.
    fn of_an_answer(grid: &Grid, trusted: CellSet) -> Option<Diagnosis> {
        if (!grid.filled()).len() > MOST_BLANKS_IN_AN_ANSWER {
            return None;
        }
        let nearest = nearest_solutions(grid, trusted);
        let mut repairs: Vec<Repair> =
            nearest.iter().map(|solution| Repair::of_mistakes(grid, solution)).collect();
        repairs.retain(|repair| count_solutions(&repair.applied_to(grid), 2) == 1);
        repairs.sort();
        if repairs.is_empty() {
            grid.is_full().then_some(Diagnosis::TooMuchWrong)
        } else {
            Some(Diagnosis::WrongCells(repairs))
        }
    }

    /// For clues without a solution.
    fn of_a_puzzle(clues: &Grid) -> Diagnosis {
        let typos = one_clue_repairs(clues);
        if !typos.is_empty() {
            return Diagnosis::MistypedClue(typos);
        }
        let shift = (!is_sparse(clues.filled())).then(|| SuspectedShift::in_grid(clues)).flatten();
        Diagnosis::Contradiction(Contradiction::among(clues, clues.filled()), shift)
    }

    /// The alternative ways to put the board right.
    pub fn repairs(&self) -> &[Repair] {
        match self {
            Diagnosis::WrongEntries(repair) => std::slice::from_ref(repair),
            Diagnosis::WrongCells(repairs) | Diagnosis::MistypedClue(repairs) => repairs,
            _ => &[],
        }
    }

    /// The cells to look at.
    pub fn cells(&self) -> CellSet {
        match self {
            Diagnosis::Ambiguous { first, second, clues } if !is_sparse(*clues) => {
                first.differences(second)
            }
            Diagnosis::Contradiction(contradiction, _) => contradiction.cells,
            _ => self
                .repairs()
                .iter()
                .fold(CellSet::EMPTY, |cells, repair| cells | repair.wrong_cells()),
        }
    }

    /// The first stage: how much is wrong. `None` if nothing is.
    pub fn extent(&self) -> Option<String> {
        Some(match self {
            Diagnosis::Sound => return None,
            Diagnosis::Ambiguous { clues, .. } if is_sparse(*clues) => {
                format!("A puzzle needs at least {FEWEST_CLUES} clues to have one solution.")
            }
            Diagnosis::Ambiguous { .. } => "A clue may be missing or miscopied.".to_owned(),
            Diagnosis::WrongEntries(repair) => {
                format!(
                    "{} wrong.",
                    words::counted(repair.changes().len(), "entry is", "entries are")
                )
            }
            Diagnosis::WrongCells(repairs) => {
                let count = repairs.first().map_or(0, |repair| repair.changes().len());
                format!("At least {} wrong.", words::counted(count, "cell is", "cells are"))
            }
            Diagnosis::MistypedClue(_) => {
                format!(
                    "One clue seems miscopied: {}.",
                    words::counted(self.cells().len(), "suspect", "suspects")
                )
            }
            Diagnosis::Contradiction(contradiction, _) => match contradiction.cells.len() {
                1 => "One entry contradicts the clues.".to_owned(),
                count => format!("{count} digits cannot all be right."),
            },
            Diagnosis::TooMuchWrong => format!(
                "Too much is wrong to tell which cells: no valid grid was found within {MOST_CHANGES} changes. \
                 Start from the conflicts, or check the grid against its puzzle."
            ),
        })
    }

    /// The second stage: which cells, keeping the right digits back.
    pub fn whereabouts(&self) -> Option<String> {
        let cells = self.cells();
        if cells.is_empty() {
            return None;
        }
        Some(match (self, self.repairs()) {
            (Diagnosis::Ambiguous { clues, .. }, _) => {
                let gap = gaps_in_symmetry(*clues).single().filter(|&gap| cells.contains(gap));
                let lead =
                    gap.map(|gap| format!(" A clue in {gap} would make the pattern symmetric."));
                format!("Two solutions differ in {}.{}", named(cells), lead.unwrap_or_default())
            }
            (Diagnosis::Contradiction(contradiction, shift), _) => {
                let lead = shift.map(|shift| format!(" {shift}")).unwrap_or_default();
                format!(
                    "With {} as written, {}.{lead}",
                    words::and(cells),
                    contradiction.consequence()
                )
            }
            (Diagnosis::MistypedClue(_), repairs) => {
                let mut suspects: Vec<String> = Vec::new();
                for suspect in repairs.iter().map(Repair::whereabouts) {
                    if !suspects.contains(&suspect) {
                        suspects.push(suspect);
                    }
                }
                let order = if suspects.len() > 1 { ", likeliest first" } else { "" };
                format!("Compare with the original{order}: {}.", words::commas(suspects))
            }
            (_, [only]) if only.as_swap().is_some() => {
                format!("{}.", words::capitalised(&only.whereabouts()))
            }
            (_, [only]) => format!("Wrong: {}.", only.whereabouts()),
            (_, ties) => {
                let bound = if ties.len() == MOST_TIES { "at least " } else { "" };
                format!(
                    "There are {bound}{} ways to mend it: {}.",
                    ties.len(),
                    alternatives(ties, Repair::whereabouts)
                )
            }
        })
    }

    /// The third stage: the right digits.
    pub fn remedy(&self) -> Option<String> {
        match self {
            Diagnosis::Ambiguous { first, second, .. } => {
                let cell = self.cells().first()?;
                Some(format!(
                    "For one, {cell} can be {} or {}.",
                    first.get(cell)?,
                    second.get(cell)?
                ))
            }
            _ if self.repairs().is_empty() => None,
            _ => Some(format!("Fix: {}.", alternatives(self.repairs(), Repair::instructions))),
        }
    }
}

/// Whether more than one clue would have to be missing.
fn is_sparse(clues: CellSet) -> bool {
    clues.len() + 1 < FEWEST_CLUES
}

fn named(cells: CellSet) -> String {
    match cells.len() {
        count if count <= MOST_NAMED => words::and(cells),
        count => format!("{count} cells, from {} on", words::commas(cells.first())),
    }
}

fn alternatives(repairs: &[Repair], describe: fn(&Repair) -> String) -> String {
    let mut parts: Vec<String> = repairs.iter().take(MOST_NAMED).map(describe).collect();
    if repairs.len() > MOST_NAMED {
        parts.push(format!("one of {} more", repairs.len() - MOST_NAMED));
    }
    parts.join("; or ")
}
