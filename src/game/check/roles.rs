//! A paper that was copied without telling print from pen: which digits may be wrong, and which
//! question narrows that down most.
//!
//! An *explanation* is a solution that keeps every digit known to be printed; the digits that differ
//! from it are the wrong ones. One mistake is often built on, so the true explanation need not be
//! the smallest, and a sample of them is weighed.

use crate::board::{Cell, CellSet, Grid};
use crate::coach::Dice;
use crate::game::state::State;
use crate::solve::{Diagnosis, Repair, Solver, if_quick, most_clues};

/// Each takes about ten runs of the solver.
const SAMPLES: usize = 150;
/// How much less likely an explanation is for each wrong digit that may yet turn out to be printed,
const ODDS_OF_A_MISTAKE: f64 = 0.4;
/// and for each that is known to be in pen.
const ODDS_OF_A_MISTAKE_IN_PEN: f64 = 0.8;
/// The share of a half-solved paper's right digits that are printed.
const PRINTED: f64 = 0.45;
/// A wrong digit has to be asked about in the end, even when its answer is no surprise.
const WORTH_OF_CONFIRMING: f64 = 0.05;

/// Whether something is wrong among digits that were all taken for clues, though some must be the
/// solver's own.
pub fn needs_roles(state: &State) -> bool {
    let (rules, clues) = (state.rules(), state.board.clues());
    let count = |grid: &Grid| if_quick(|| rules.count_solutions(grid, 2));
    (state.printed.is_some() || clues.filled().len() > most_clues(rules.size()))
        && !state.unasked_cells().is_empty()
        && count(clues) == Some(0)
        // Most killers have one solution without any clue.
        && (!rules.has_cages() || count(&Grid::EMPTY) == Some(2))
}

/// The cell of which it is most useful to know whether it is printed.
pub fn most_telling_cell(state: &State) -> Option<Cell> {
    let explanations = Explanations::of(state)?;
    let worth = |cell: Cell| {
        let wrong = explanations.chance_that_it_is_wrong(cell);
        // What the answer tells about the explanation: a wrong digit is never printed.
        let information = entropy(PRINTED * (1.0 - wrong)) - (1.0 - wrong) * entropy(PRINTED);
        information + WORTH_OF_CONFIRMING * wrong
    };
    state.unasked_cells().iter().max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
}

/// The likeliest explanations, once a question has been answered.
pub(super) fn diagnosis_from_answers(state: &State) -> Option<Diagnosis> {
    state.printed?;
    let explanations = Explanations::of(state)?;
    let best = explanations.weight(explanations.likeliest());
    let ties = explanations.found.iter().filter(|it| explanations.weight(it) == best);
    let mut repairs = Vec::from_iter(ties.cloned());
    repairs.sort_unstable();
    Some(Diagnosis::WrongDigits { at_least: 1, repairs })
}

struct Explanations {
    solver: Solver,
    digits: Grid,
    printed: Grid,
    in_pen: CellSet,
    /// At least one.
    found: Vec<Repair>,
}

impl Explanations {
    /// `None` if roles would not help, as when the printed digits have no solution.
    fn of(state: &State) -> Option<Explanations> {
        if !needs_roles(state) {
            return None;
        }
        let digits = *state.board.digits();
        let printed = digits.within(state.printed.unwrap_or_default());
        let in_pen = state.board.entries();
        let solver = Solver::of(state.rules());
        let mut explanations = Explanations { solver, digits, printed, in_pen, found: Vec::new() };
        let mut dice = Dice::new([0; 4]);
        for sample in 0..SAMPLES {
            let mut order = Vec::from_iter(digits.filled() - printed.filled());
            dice.shuffle(&mut order);
            if sample % 2 == 1 {
                explanations.order_near_the_likeliest(&mut order);
            }
            let repair = explanations.trusting_in_order(&order)?;
            if !explanations.found.contains(&repair) {
                explanations.found.push(repair);
            }
        }
        Some(explanations)
    }

    /// Trusts one of its wrong digits first, and its others last: that finds its nearest rivals.
    fn order_near_the_likeliest(&self, order: &mut [Cell]) {
        let wrong = self.likeliest().wrong_cells();
        let trusted = order.iter().copied().find(|&cell| wrong.contains(cell));
        order.sort_by_key(|&cell| (Some(cell) != trusted, wrong.contains(cell)));
    }

    /// Keeps each digit that leaves a solution.
    fn trusting_in_order(&self, order: &[Cell]) -> Option<Repair> {
        let mut kept = self.printed;
        let mut solution = self.solver.search(&kept).next()?;
        for &cell in order {
            let mut tried = kept;
            tried.set(cell, self.digits.get(cell));
            if solution.get(cell) == tried.get(cell) {
                kept = tried;
            } else if let Some(other) = self.solver.search(&tried).next() {
                (kept, solution) = (tried, other);
            }
        }
        Some(Repair::of_mistakes(&self.digits, &solution))
    }

    fn weight(&self, explanation: &Repair) -> f64 {
        let wrong = explanation.wrong_cells();
        ODDS_OF_A_MISTAKE.powi((wrong - self.in_pen).len() as i32)
            * ODDS_OF_A_MISTAKE_IN_PEN.powi((wrong & self.in_pen).len() as i32)
    }

    fn likeliest(&self) -> &Repair {
        let likeliest = self.found.iter().max_by(|a, b| self.weight(a).total_cmp(&self.weight(b)));
        likeliest.unwrap_or(&self.found[0])
    }

    fn chance_that_it_is_wrong(&self, cell: Cell) -> f64 {
        let blaming = self.found.iter().filter(|it| it.wrong_cells().contains(cell));
        let all: f64 = self.found.iter().map(|it| self.weight(it)).sum();
        blaming.map(|it| self.weight(it)).sum::<f64>() / all
    }
}

/// In bits, of a yes that has this chance.
fn entropy(chance: f64) -> f64 {
    [chance, 1.0 - chance].into_iter().filter(|&it| it > 0.0).map(|it| -it * it.log2()).sum()
}
