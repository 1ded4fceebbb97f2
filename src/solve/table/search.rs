//! Depth-first search for solutions, which starts again a few times when it gets lost.

use super::blame::Blame;
use super::deduce::{DeadEnd, Deduction};
use super::network::Network;
use super::options::Options;
use crate::board::{Cell, CellSet, DigitSet, Grid};
use crate::solve::leash;

/// The dead ends before each fresh start. The first guesses are made before it is known where the
/// trouble is, and a fresh start makes them there. After these, the board is simply hard.
const PATIENCE: [usize; 7] = [100, 200, 400, 800, 1600, 3200, 6400];
/// Without cages the trouble shows sooner, and later starts only throw work away.
const STARTS_WITHOUT_CAGES: usize = 2;

/// Some of the solutions: those of the options in which the cell has one of the digits.
#[derive(Clone, Copy)]
struct Part {
    options: Options,
    cell: Cell,
    digits: DigitSet,
    /// Digits that nothing tells apart yet. Where one of them leads nowhere, so do the others.
    alike: DigitSet,
    /// The number of solutions that there were when one of those was tried in the cell.
    tried_alike_at: Option<usize>,
}

/// The solutions of a grid, one after another, each once.
pub struct Search<'a> {
    network: &'a Network,
    /// The parts of the search that are still to do. No two share a solution.
    pending: Vec<Part>,
    blame: Blame,
    found: usize,
    /// What is left of [`PATIENCE`].
    patience: &'static [usize],
    /// The positions visited so far.
    work: usize,
    most_work: usize,
}

enum Visit {
    Solution(Grid),
    Guess,
    DeadEnd,
}

impl<'a> Search<'a> {
    /// Each cell is limited to the digits that it is `allowed`.
    pub fn new(network: &'a Network, allowed: impl Fn(Cell) -> DigitSet) -> Search<'a> {
        let rules = network.rules();
        let mut options = Options::all(rules.cells(), rules.digits());
        let mut deduction = Deduction::from_the_start(network, &mut options);
        let mut alike = if rules.has_cages() { DigitSet::EMPTY } else { rules.digits() };
        let mut is_possible = true;
        for cell in rules.cells() {
            let digits = allowed(cell);
            is_possible &= deduction.keep(cell, digits).is_ok();
            if !alike.is_subset(digits) {
                alike -= digits;
            }
        }
        is_possible = is_possible && deduction.run().is_ok();
        let (cell, digits) = (Cell::FIRST, DigitSet::ALL);
        let root = Part { options, cell, digits, alike, tried_alike_at: None };
        Search {
            network,
            pending: Vec::from_iter(is_possible.then_some(root)),
            blame: Blame::before_any(network),
            found: 0,
            patience: if rules.has_cages() { &PATIENCE } else { &PATIENCE[..STARTS_WITHOUT_CAGES] },
            work: 0,
            most_work: usize::MAX,
        }
    }

    /// It ends after so many positions, as if there were no more solutions.
    pub fn limit_work(&mut self, most_work: usize) {
        self.most_work = most_work;
    }

    pub fn is_cut_short(&self) -> bool {
        self.work >= self.most_work && !self.pending.is_empty()
    }

    pub fn work(&self) -> usize {
        self.work
    }

    /// Narrows the last pending part, and splits it if that does not settle it.
    #[inline]
    fn visit(&mut self) -> Visit {
        let Some(part) = self.pending.last_mut() else { return Visit::DeadEnd };
        if part.tried_alike_at == Some(self.found) {
            part.digits -= part.alike;
        }
        let mut deduction = Deduction::new(self.network, &mut part.options);
        let kept = deduction.keep(part.cell, part.digits).map_err(|DeadEnd| CellSet::EMPTY);
        if let Err(shown_by) = kept.and_then(|()| deduction.run()) {
            self.blame.for_a_dead_end(part.cell, shown_by);
            self.pending.pop();
            return Visit::DeadEnd;
        }
        let Some(cell) = self.blame.best_cell(&part.options) else {
            let solution = part.options.solution();
            self.pending.pop();
            return Visit::Solution(solution);
        };
        let digits = part.options.digits(cell);
        let guess = DigitSet::from_bits(1 << digits.bits().ilog2());
        part.tried_alike_at = guess.is_subset(part.alike).then_some(self.found);
        (part.cell, part.digits, part.alike) = (cell, digits - guess, part.alike - guess);
        let guessed = Part { digits: guess, tried_alike_at: None, ..*part };
        self.pending.push(guessed);
        Visit::Guess
    }
}

impl Iterator for Search<'_> {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        // A fresh start goes back to a part in which no solution has been found, so none comes twice.
        while let Some(&start) = self.pending.last() {
            let (others, mut dead_ends) = (self.pending.len() - 1, 0);
            while self.pending.len() > others {
                if self.work >= self.most_work || !leash::allows_a_position() {
                    return None;
                }
                if self.patience.first() == Some(&dead_ends) {
                    (self.patience, dead_ends) = (&self.patience[1..], 0);
                    self.pending.truncate(others);
                    self.pending.push(start);
                }
                self.work += 1;
                match self.visit() {
                    Visit::Solution(solution) => {
                        self.found += 1;
                        return Some(solution);
                    }
                    Visit::Guess => {}
                    Visit::DeadEnd => dead_ends += 1,
                }
            }
        }
        None
    }
}
