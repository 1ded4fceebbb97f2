//! What is left open by digits that have several solutions.

use super::budget::Budget;
use super::solver::Solver;
use super::symmetry::gaps_in_symmetry;
use super::typo::{fewest_clues, most_clues};
use crate::board::{Cell, CellSet, DigitSet, Grid, Rules};

const MOST_COUNTED: usize = 1000;
/// Under other rules a single solution can be hard to find. These are the positions for counting,
/// and again for finding the cells that differ.
const BUDGET_UNDER_OTHER_RULES: usize = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    pub rules: Rules,
    /// The number of solutions, as far as they were counted.
    pub count: usize,
    pub may_have_more: bool,
    /// Every cell in which two solutions were found to differ.
    pub undetermined: CellSet,
    /// One or two blanks that would make the pattern of clues symmetric, if there are such.
    pub missing_clues: CellSet,
    /// Whether there are too few digits for one missing clue to be the cause.
    pub is_sparse: bool,
    pub two_solutions: [Grid; 2],
}

impl Ambiguity {
    pub fn of(rules: &Rules, digits: &Grid, clues: CellSet, two_solutions: [Grid; 2]) -> Ambiguity {
        let positions = if rules.is_classic() { usize::MAX } else { BUDGET_UNDER_OTHER_RULES };
        let solver = Solver::of(rules);
        let mut search = solver.search(digits);
        search.limit_work(positions);
        let count = (search.count_up_to(MOST_COUNTED as u64) as usize).max(2);

        let [first, second] = &two_solutions;
        let (mut undetermined, mut budget) =
            (first.differences(second), Budget::of(rules, positions));
        for cell in rules.blanks(digits) {
            let Some(digit) = first.get(cell).filter(|_| !undetermined.contains(cell)) else {
                continue;
            };
            let allowed =
                |it: Cell| if it == cell { !DigitSet::only(digit) } else { DigitSet::ALL };
            if let Some(other) = budget.solution_among(digits, &allowed) {
                undetermined |= first.differences(&other);
            }
        }
        let gaps = gaps_in_symmetry(rules.size(), clues);
        let is_a_lead = clues.len() <= most_clues(rules.size())
            && gaps.len() <= 2
            && !(gaps & undetermined).is_empty();
        Ambiguity {
            rules: rules.clone(),
            count,
            may_have_more: count == MOST_COUNTED || search.is_cut_short(),
            undetermined,
            missing_clues: if is_a_lead { gaps } else { CellSet::EMPTY },
            is_sparse: digits.filled().len() + 1 < fewest_clues(rules),
            two_solutions,
        }
    }
}
