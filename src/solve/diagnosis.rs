//! What is wrong with the digits of a board, taking each to stand in the cell where it belongs.

use super::ambiguity::Ambiguity;
use super::budget::Budget;
use super::contradiction::Contradiction;
use super::erasures::{Limits, fewest_erasures, without};
use super::nearest::{MOST_TIES, nearest_solutions};
use super::repair::Repair;
use super::solutions::{Solutions, count_solutions, solve};
use super::typo::{has_unknown_roles, one_clue_repairs};
use crate::board::{Board, CellSet, Grid};

/// With at most this many blanks, a grid of clues is taken for someone's answer, not for a puzzle.
const MOST_BLANKS_IN_AN_ANSWER: usize = 12;
/// The positions for each of the searches below: some milliseconds.
const BUDGET: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// There is one solution, and every digit agrees with it.
    Sound,
    Ambiguous(Ambiguity),
    /// These digits differ from the puzzle's solution.
    WrongEntries(Repair),
    /// It is not known which digits are the clues, so each repair is a guess: the likeliest, with
    /// every tie.
    WrongDigits {
        at_least: usize,
        repairs: Vec<Repair>,
    },
    /// The one-clue changes that make a proper puzzle, likeliest first.
    MistypedClue(Vec<Repair>),
    /// No repair was found, but these digits cannot all be right.
    Contradiction(Contradiction),
    /// A full grid is too far from any valid one.
    TooMuchWrong,
}

impl Diagnosis {
    pub fn of(board: &Board) -> Diagnosis {
        let (clues, digits) = (board.clues(), board.digits());
        let contradiction = |grid: &Grid, suspects: CellSet| {
            Diagnosis::Contradiction(Contradiction::among(grid, suspects, &mut Budget::of(BUDGET)))
        };
        match solve(clues) {
            Solutions::One(solution) => Diagnosis::against(&solution, digits),
            // Entries may choose among the solutions, so long as one is left.
            Solutions::Several(..) => match solve(digits) {
                Solutions::One(_) => Diagnosis::Sound,
                Solutions::Several(first, second) => {
                    Diagnosis::Ambiguous(Ambiguity::of(digits, clues.filled(), [first, second]))
                }
                Solutions::None => Diagnosis::of_a_full_grid(digits, clues.filled())
                    .unwrap_or_else(|| contradiction(digits, digits.differences(clues))),
            },
            Solutions::None => Diagnosis::of_a_full_grid(clues, CellSet::EMPTY)
                .or_else(|| has_unknown_roles(board).then(|| Diagnosis::of_digits(clues))?)
                .or_else(|| Diagnosis::of_a_puzzle(board))
                .unwrap_or_else(|| contradiction(clues, clues.filled())),
        }
    }

    /// For an answer that may differ from its puzzle's clues too. It is held against the solution,
    /// or among several against one that it is near. `None` if the puzzle has none.
    pub fn of_an_answer(puzzle: &Grid, answer: &Grid) -> Option<Diagnosis> {
        let solution = match solve(puzzle) {
            Solutions::None => return None,
            Solutions::One(solution) => solution,
            Solutions::Several(any, _) => {
                let mut merged = *answer;
                for cell in puzzle.filled() {
                    merged.set(cell, puzzle.get(cell));
                }
                if let Some(solution) = solve(&merged).any() {
                    solution
                } else {
                    // Which entries are wrong depends on the solution that was meant.
                    let nearest =
                        *nearest_solutions(&merged, puzzle.filled()).first().unwrap_or(&any);
                    let repairs = vec![Repair::of_mistakes(answer, &nearest)];
                    return Some(Diagnosis::WrongDigits { at_least: 1, repairs });
                }
            }
        };
        Some(Diagnosis::against(&solution, answer))
    }

    fn against(solution: &Grid, digits: &Grid) -> Diagnosis {
        let repair = Repair::of_mistakes(digits, solution);
        if repair.changes().is_empty() { Diagnosis::Sound } else { Diagnosis::WrongEntries(repair) }
    }

    /// For a full or nearly full grid without a solution.
    fn of_a_full_grid(grid: &Grid, trusted: CellSet) -> Option<Diagnosis> {
        if (!grid.filled()).len() > MOST_BLANKS_IN_AN_ANSWER {
            return None;
        }
        let nearest = nearest_solutions(grid, trusted);
        let mut repairs: Vec<Repair> =
            nearest.iter().map(|solution| Repair::of_mistakes(grid, solution)).collect();
        repairs.retain(|repair| count_solutions(&repair.applied_to(grid), 2) == 1);
        repairs.sort_unstable();
        if repairs.is_empty() {
            grid.is_full().then_some(Diagnosis::TooMuchWrong)
        } else {
            Some(Diagnosis::WrongDigits { at_least: repairs[0].changes().len(), repairs })
        }
    }

    /// For a half-solved grid without a solution, all of whose digits are taken for clues.
    fn of_digits(grid: &Grid) -> Option<Diagnosis> {
        let limits = Limits { erasures: 4, unseen: 2, ties: MOST_TIES };
        let mut repairs = Vec::new();
        for cells in fewest_erasures(grid, limits, &mut Budget::of(BUDGET)) {
            let erased = without(grid, cells);
            repairs.push(match solve(&erased) {
                Solutions::One(solution) => Repair::of_mistakes(grid, &solution),
                _ => Repair::between(grid, &erased),
            });
        }
        // A printed puzzle has one solution, so its clues alone settle what each digit should be.
        let is_settled = |repair: &Repair| repair.changes().iter().all(|it| it.should_be.is_some());
        if repairs.iter().any(is_settled) {
            repairs.retain(is_settled);
        }
        repairs.sort_unstable();
        // Not every set of more digits than `unseen` has been tried.
        let at_least = repairs.first()?.changes().len().min(limits.unseen + 1);
        Some(Diagnosis::WrongDigits { at_least, repairs })
    }

    /// For clues without a solution.
    fn of_a_puzzle(board: &Board) -> Option<Diagnosis> {
        let mut typos = one_clue_repairs(board.clues(), &mut Budget::of(BUDGET));
        if board.has_entries() {
            // The entries were made for the true puzzle, and so they vouch for it.
            typos.sort_by_cached_key(|typo| match solve(&typo.applied_to(board.clues())) {
                Solutions::One(solution) => solution.differences(board.digits()).len(),
                _ => usize::MAX,
            });
        }
        (!typos.is_empty()).then_some(Diagnosis::MistypedClue(typos))
    }

    /// Whether it is known just which digits are wrong, if any are.
    pub fn is_certain(&self) -> bool {
        matches!(self, Diagnosis::Sound | Diagnosis::Ambiguous(_) | Diagnosis::WrongEntries(_))
    }

    /// The alternative ways to put the board right.
    pub fn repairs(&self) -> &[Repair] {
        match self {
            Diagnosis::WrongEntries(repair) => std::slice::from_ref(repair),
            Diagnosis::WrongDigits { repairs, .. } | Diagnosis::MistypedClue(repairs) => repairs,
            _ => &[],
        }
    }

    /// The cells to look at.
    pub fn cells(&self) -> CellSet {
        match self {
            Diagnosis::Ambiguous(open) if !open.is_sparse => open.undetermined,
            Diagnosis::Contradiction(found) if !found.is_a_conflict() => found.cells,
            _ => self.repairs().iter().flat_map(Repair::wrong_cells).collect(),
        }
    }
}
