//! The board as a satisfiability problem, for the few boards on which plain search gets lost.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

use super::candidates::Candidates;
use crate::board::{Candidate, Cell, Digit, Grid, House};

/// A clause-learning solver for one board. What it learns on one part of the search helps in the next.
pub struct Learner {
    solver: BasicSolver,
    literals: Vec<(Candidate, Lit)>,
}

impl Learner {
    pub fn new(root: &Candidates) -> Learner {
        let mut solver = BasicSolver::default();
        let mut literals = Vec::new();
        let mut by_cell = [[None; 9]; 81];
        let settled: Vec<(Cell, Digit)> = Cell::ALL
            .into_iter()
            .filter_map(|cell| Some((cell, root.digits(cell).single()?)))
            .collect();
        for cell in Cell::ALL {
            let taken = settled
                .iter()
                .filter(|(other, _)| cell.peers().contains(*other))
                .map(|&(_, digit)| digit);
            for digit in root.digits(cell) - taken.collect() {
                let literal = Lit::new(solver.new_var_default(), true);
                by_cell[cell.index()][digit.index()] = Some(literal);
                literals.push((Candidate { cell, digit }, literal));
            }
        }

        let mut clause = Vec::new();
        let mut add = |literals: &mut dyn Iterator<Item = Lit>| {
            clause.clear();
            clause.extend(literals);
            solver.add_clause_reuse(&mut clause);
        };
        for cell in Cell::ALL {
            add(&mut by_cell[cell.index()].into_iter().flatten());
        }
        for house in House::ALL {
            for digit in Digit::ALL {
                add(&mut house
                    .cells()
                    .iter()
                    .filter_map(|cell| by_cell[cell.index()][digit.index()]));
            }
        }
        for &(Candidate { cell, digit }, literal) in &literals {
            let in_cell = by_cell[cell.index()][..digit.index()].iter().flatten().copied();
            let earlier_peers = cell.peers().iter().take_while(|&peer| peer < cell);
            for rival in
                in_cell.chain(earlier_peers.filter_map(|peer| by_cell[peer.index()][digit.index()]))
            {
                add(&mut [!literal, !rival].into_iter());
            }
        }
        Learner { solver, literals }
    }

    /// A solution within `part`, which must be the root with some digits taken away. What it
    /// takes is added to `work`, in positions of the plain search.
    pub fn solve(&mut self, part: &Candidates, work: &mut usize) -> Option<Grid> {
        let ruled_out = self.literals.iter().filter(|(candidate, _)| !part.allows(*candidate));
        let assumptions: Vec<Lit> = ruled_out.map(|&(_, literal)| !literal).collect();
        let before = self.solver.num_propagations();
        let answer = self.solver.solve_limited(&assumptions);
        *work += (self.solver.num_propagations() - before) as usize;
        if answer != lbool::TRUE {
            return None;
        }
        let mut solution = Grid::EMPTY;
        for &(Candidate { cell, digit }, literal) in &self.literals {
            if self.solver.value_lit(literal) == lbool::TRUE {
                solution.set(cell, Some(digit));
            }
        }
        Some(solution)
    }
}
