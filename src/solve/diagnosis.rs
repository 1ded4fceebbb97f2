//! What is wrong with the digits of a board, taking each to stand in the cell where it belongs.

use super::ambiguity::Ambiguity;
use super::budget::Budget;
use super::contradiction::Contradiction;
use super::erasures::{Limits, fewest_erasures};
use super::nearest::{MOST_TIES, nearest_solutions};
use super::repair::Repair;
use super::solutions::Solutions;
use super::sums::{SumRepair, one_sum_repairs};
use super::typo::{has_unknown_roles, one_clue_repairs};
use crate::board::{Board, CellSet, Grid, Puzzle, Rules};

/// With at most this many blanks in 81, a grid of clues is taken for someone's answer, not for a puzzle.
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
    /// The changes of one cage's sum that make a proper puzzle, likeliest first.
    MistypedSum(Vec<SumRepair>),
    /// No grid fits the rules, whatever the clues are.
    ImpossibleRules(Rules),
    /// No repair was found, but these digits cannot all be right.
    Contradiction(Contradiction),
    /// A full grid is too far from any valid one.
    TooMuchWrong,
}

impl Diagnosis {
    pub fn of(board: &Board) -> Diagnosis {
        let (rules, clues, digits) = (board.rules(), board.clues(), board.digits());
        let contradiction = |grid: &Grid, suspects: CellSet| {
            let budget = &mut Budget::of(rules, BUDGET);
            Diagnosis::Contradiction(Contradiction::among(grid, suspects, budget))
        };
        match rules.solve(clues) {
            Solutions::One(solution) => Diagnosis::against(&solution, digits),
            // Entries may choose among the solutions, so long as one is left.
            Solutions::Several(..) => match rules.solve(digits) {
                Solutions::One(_) => Diagnosis::Sound,
                Solutions::Several(first, second) => Diagnosis::Ambiguous(Ambiguity::of(
                    rules,
                    digits,
                    clues.filled(),
                    [first, second],
                )),
                Solutions::None => Diagnosis::of_a_full_grid(rules, digits, clues.filled())
                    .unwrap_or_else(|| contradiction(digits, digits.differences(clues))),
            },
            Solutions::None => Diagnosis::from_the_rules_alone(board)
                .or_else(|| Diagnosis::of_a_full_grid(rules, clues, CellSet::EMPTY))
                .or_else(|| {
                    if has_unknown_roles(board) { Diagnosis::of_digits(rules, clues) } else { None }
                })
                .or_else(|| Diagnosis::of_a_puzzle(board))
                .or_else(|| Diagnosis::of_the_sums(board))
                .unwrap_or_else(|| contradiction(clues, clues.filled())),
        }
    }

    /// For an answer that may differ from its puzzle's clues too. It is held against the solution,
    /// or among several against one that it is near. `None` if the puzzle has none.
    pub fn of_an_answer(Puzzle { rules, clues }: &Puzzle, answer: &Grid) -> Option<Diagnosis> {
        let solution = match rules.solve(clues) {
            Solutions::None => return None,
            Solutions::One(solution) => solution,
            Solutions::Several(any, _) => {
                let merged = *Board::with_entries(clues, answer).digits();
                if let Some(solution) = rules.solve(&merged).any() {
                    solution
                } else {
                    // Which entries are wrong depends on the solution that was meant.
                    let nearest = nearest_solutions(rules, &merged, clues.filled());
                    let repairs =
                        vec![Repair::of_mistakes(answer, nearest.first().unwrap_or(&any))];
                    return Some(Diagnosis::WrongDigits { at_least: 1, repairs });
                }
            }
        };
        Some(Diagnosis::against(&solution, answer))
    }

    /// For clues without a solution, where the rules have none either, or leave just one as most
    /// killers do. Then it makes no difference which digits are the clues.
    fn from_the_rules_alone(board: &Board) -> Option<Diagnosis> {
        let rules = board.rules();
        if rules.is_classic() {
            return None;
        }
        match rules.solve(&Grid::EMPTY) {
            Solutions::None => {
                Diagnosis::of_the_sums(board).or(Some(Diagnosis::ImpossibleRules(rules.clone())))
            }
            Solutions::One(solution) => Some(Diagnosis::against(&solution, board.digits())),
            Solutions::Several(..) => None,
        }
    }

    fn of_the_sums(board: &Board) -> Option<Diagnosis> {
        // Digits that may be the solver's own can be wrong as well.
        let bare = Board::default().under(board.rules().clone());
        let repairs = one_sum_repairs(if has_unknown_roles(board) { &bare } else { board });
        (!repairs.is_empty()).then_some(Diagnosis::MistypedSum(repairs))
    }

    fn against(solution: &Grid, digits: &Grid) -> Diagnosis {
        let repair = Repair::of_mistakes(digits, solution);
        if repair.changes().is_empty() { Diagnosis::Sound } else { Diagnosis::WrongEntries(repair) }
    }

    /// For a full or nearly full grid without a solution.
    fn of_a_full_grid(rules: &Rules, grid: &Grid, trusted: CellSet) -> Option<Diagnosis> {
        if rules.blanks(grid).len() * 81 > MOST_BLANKS_IN_AN_ANSWER * rules.size().cell_count() {
            return None;
        }
        let nearest = nearest_solutions(rules, grid, trusted);
        let mut repairs: Vec<Repair> =
            nearest.iter().map(|solution| Repair::of_mistakes(grid, solution)).collect();
        repairs.retain(|repair| rules.count_solutions(&repair.applied_to(grid), 2) == 1);
        repairs.sort_unstable();
        if repairs.is_empty() {
            rules.is_full(grid).then_some(Diagnosis::TooMuchWrong)
        } else {
            Some(Diagnosis::WrongDigits { at_least: repairs[0].changes().len(), repairs })
        }
    }

    /// For a half-solved grid without a solution, all of whose digits are taken for clues.
    fn of_digits(rules: &Rules, grid: &Grid) -> Option<Diagnosis> {
        let limits = Limits { erasures: 4, unseen: 2, ties: MOST_TIES };
        let mut repairs = Vec::new();
        for cells in fewest_erasures(grid, limits, &mut Budget::of(rules, BUDGET)) {
            let erased = grid.without(cells);
            repairs.push(match rules.solve(&erased) {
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
        let mut typos = one_clue_repairs(board.clues(), &mut Budget::of(board.rules(), BUDGET));
        if board.has_entries() {
            // The entries were made for the true puzzle, and so they vouch for it.
            typos.sort_by_cached_key(|typo| {
                match board.rules().solve(&typo.applied_to(board.clues())) {
                    Solutions::One(solution) => solution.differences(board.digits()).len(),
                    _ => usize::MAX,
                }
            });
        }
        (!typos.is_empty()).then_some(Diagnosis::MistypedClue(typos))
    }

    /// Whether it is known just which digits are wrong, if any are.
    pub fn is_certain(&self) -> bool {
        use Diagnosis::{Ambiguous, ImpossibleRules, Sound, WrongEntries};
        matches!(self, Sound | Ambiguous(_) | WrongEntries(_) | ImpossibleRules(_))
    }

    /// The alternative ways to put the board right.
    pub fn repairs(&self) -> &[Repair] {
        match self {
            Diagnosis::WrongEntries(repair) => std::slice::from_ref(repair),
            Diagnosis::WrongDigits { repairs, .. } | Diagnosis::MistypedClue(repairs) => repairs,
            _ => &[],
        }
    }

    /// The alternative ways to put a killer's cages right.
    pub fn sum_repairs(&self) -> &[SumRepair] {
        if let Diagnosis::MistypedSum(repairs) = self { repairs } else { &[] }
    }

    /// The cells to look at.
    pub fn cells(&self) -> CellSet {
        match self {
            Diagnosis::Ambiguous(open) if !open.is_sparse => open.undetermined,
            Diagnosis::Contradiction(found) if !found.is_a_conflict() => found.cells,
            Diagnosis::MistypedSum(repairs) => {
                repairs.iter().flat_map(|it| it.cage.cells()).collect()
            }
            _ => self.repairs().iter().flat_map(Repair::wrong_cells).collect(),
        }
    }
}
