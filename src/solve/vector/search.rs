//! Depth-first search for solutions, rescued by clause learning when it gets lost.

use super::candidates::{Candidates, Slot};
use super::lanes::{self, Kernel, Lanes};
use super::learning::Learner;
use super::pigeonholes;
use super::propagate::{Cells, Outcome};
use crate::board::Grid;

/// How long the search may go without a solution before it counts as lost. A dead end costs the
/// square of the guesses still open: the hardest proper puzzles fail often but near the root, while
/// a sparse board that hides a contradiction fails under dozens of irrelevant guesses.
const PATIENCE: usize = 400_000;

/// The same before the pigeonholes are counted, which is done once.
const FIRST_PATIENCE: usize = 8_000;

/// What these count for, in positions of the plain search. A rescue's own search comes on top.
const WORK_OF_COUNTING: usize = 50;
const WORK_OF_A_RESCUE: usize = 6_000;

/// The solutions of a valid grid, one after another, each once.
pub struct Search {
    root: Candidates,
    /// The parts of the search that are still to do. No two share a solution.
    pending: Vec<Candidates>,
    found_any: bool,
    has_counted: bool,
    learner: Option<Box<Learner>>,
    /// The positions visited so far.
    work: usize,
}

enum Stop {
    /// The last pending part has become a solution.
    Solution,
    Exhausted,
    Lost,
}

impl Search {
    #[inline]
    pub fn new(grid: &Grid) -> Search {
        Search::within(grid, Candidates::of(grid))
    }

    /// `root` is the grid's candidates, with any number taken away.
    #[inline]
    pub fn within(grid: &Grid, root: Candidates) -> Search {
        let mut pending = Vec::with_capacity(16);
        if grid.is_valid() {
            pending.push(root);
        }
        Search { root, pending, found_any: false, has_counted: false, learner: None, work: 0 }
    }

    pub fn work(&self) -> usize {
        self.work
    }

    #[inline]
    fn take_solution(&mut self) -> Option<Candidates> {
        self.found_any = true;
        self.pending.pop()
    }

    /// Counts the pigeonholes the first time that the search is lost, and is rescued after that.
    #[cold]
    fn recover(&mut self) -> Option<Candidates> {
        if self.has_counted {
            return self.rescue();
        }
        self.has_counted = true;
        self.work += WORK_OF_COUNTING;
        if pigeonholes::are_too_few(&self.root) {
            self.pending.clear();
        }
        self.next()
    }

    /// Finds the next solution by clause learning, which goes to the cause of a contradiction
    /// instead of trying everything around it.
    #[cold]
    fn rescue(&mut self) -> Option<Candidates> {
        self.work += WORK_OF_A_RESCUE;
        if !self.found_any {
            // One proof for the whole board is cheaper than one for each pending part.
            self.pending.clear();
            self.pending.push(self.root);
        }
        let learner = self.learner.get_or_insert_with(|| Box::new(Learner::new(&self.root)));
        while let Some(part) = self.pending.last() {
            let Some(solution) = learner.solve(part, &mut self.work) else {
                self.pending.pop();
                continue;
            };
            // Walking down to the solution leaves the rest of this part pending.
            let walk = Descent {
                pending: &mut self.pending,
                guide: Some(&Candidates::of(&solution)),
                patience: PATIENCE,
                work: &mut self.work,
            };
            if let Stop::Solution = lanes::run(walk) {
                return self.take_solution();
            }
        }
        None
    }
}

impl Iterator for Search {
    type Item = Candidates;

    #[inline]
    fn next(&mut self) -> Option<Candidates> {
        let patience = if self.has_counted { PATIENCE } else { FIRST_PATIENCE };
        let Search { pending, work, .. } = self;
        match lanes::run(Descent { pending, guide: None, patience, work }) {
            Stop::Solution => self.take_solution(),
            Stop::Exhausted => None,
            Stop::Lost => self.recover(),
        }
    }
}

/// Works through the pending parts, last first, up to the next solution.
struct Descent<'a> {
    pending: &'a mut Vec<Candidates>,
    /// A solution of the last part, to take every guess from.
    guide: Option<&'a Candidates>,
    patience: usize,
    work: &'a mut usize,
}

impl Kernel for Descent<'_> {
    type Output = Stop;

    #[inline(always)]
    fn run<L: Lanes>(mut self) -> Stop {
        while let Some(part) = self.pending.last_mut() {
            *self.work += 1;
            let mut cells = Cells::<L>::load(part);
            let outcome = cells.propagate();
            match outcome {
                Outcome::Open(Slot { place, lane }) => {
                    cells.store(part);
                    let mut guessed = *part;
                    let digits = part.0[place][lane];
                    let guess = self
                        .guide
                        .map_or(digits & digits.wrapping_neg(), |guide| guide.0[place][lane]);
                    part.0[place][lane] = digits & !guess;
                    guessed.0[place][lane] = guess;
                    self.pending.push(guessed);
                }
                Outcome::Solved => {
                    cells.store(part);
                    return Stop::Solution;
                }
                Outcome::Contradiction => {
                    self.pending.pop();
                    match self.patience.checked_sub(self.pending.len().pow(2)) {
                        Some(left) => self.patience = left,
                        None => return Stop::Lost,
                    }
                }
            }
        }
        Stop::Exhausted
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::testing::*;

    /// The classic puzzle without its first two rows, which leaves a few hundred solutions.
    fn open_ended() -> Grid {
        grid(&format!("{}{}", ".".repeat(18), &CLASSIC[18..]))
    }

    fn sorted(solutions: impl Iterator<Item = Candidates>) -> Vec<String> {
        let mut all: Vec<_> = solutions.map(|solution| solution.to_grid().to_string()).collect();
        all.sort_unstable();
        all
    }

    #[test]
    fn the_portable_path_finds_the_same_solutions_in_the_same_order() {
        for board in [open_ended(), grid(CLASSIC), grid(NO_SOLUTION), Grid::EMPTY] {
            let mut pending = vec![Candidates::of(&board)];
            let portable = std::iter::from_fn(|| {
                match lanes::run_portably(Descent {
                    pending: &mut pending,
                    guide: None,
                    patience: usize::MAX,
                    work: &mut 0,
                }) {
                    Stop::Solution => pending.pop(),
                    _ => None,
                }
            });
            assert!(portable.take(500).eq(Search::new(&board).take(500)), "{board}");
        }
    }

    #[test]
    fn digits_with_too_few_cells_are_found_out_with_little_work() {
        for board in [
            ".....5.37..9.2841............1..9............845.....3.5.....89.........98.....5.",
            ".2...5............8.....1..7...........6.95......5.6.9..7.....3.......8....1...5.",
        ] {
            for turned in [board.to_owned(), board.chars().rev().collect()] {
                let mut search = Search::new(&grid(&turned));
                assert_eq!(search.next(), None);
                assert!(search.work() < WORK_OF_A_RESCUE, "{turned}: {}", search.work());
            }
        }
    }

    #[test]
    fn a_rescue_at_any_point_neither_loses_nor_repeats_a_solution() {
        let plain = sorted(Search::new(&open_ended()));
        assert!(plain.len() > 100);
        for every in [1, 2, 7] {
            let mut search = Search::new(&open_ended());
            let mixed =
                (0..).map_while(|n| if n % every == 0 { search.rescue() } else { search.next() });
            assert_eq!(sorted(mixed), plain);
        }
    }
}
