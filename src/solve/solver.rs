//! One face for the two solvers: the vector one for classic boards, and the tables for all others.

use super::solutions::Solutions;
use super::table::{self, Network};
use super::vector::{self, Candidates};
use crate::board::{Cell, DigitSet, Grid, Rules};

/// A position of the table solver takes as long as this many of the vector solver, or longer.
const WORK_OF_A_TABLE_POSITION: usize = 3;

/// Making one takes as long as solving an easy puzzle, so it is kept for many grids.
pub struct Solver(Option<Box<Network>>);

impl Solver {
    #[inline]
    pub fn of(rules: &Rules) -> Solver {
        Solver((!rules.is_classic()).then(|| Box::new(Network::of(rules))))
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        static CLASSIC: Rules = Rules::CLASSIC;
        self.0.as_ref().map_or(&CLASSIC, |network| network.rules())
    }

    #[inline]
    pub fn search(&self, grid: &Grid) -> Search<'_> {
        match self.0 {
            None => Search::Vector(vector::Search::new(grid)),
            Some(_) => self.search_among(grid, &|_| DigitSet::ALL),
        }
    }

    /// For the solutions that have, in each empty cell, a digit that it is `allowed`.
    pub fn search_among(&self, grid: &Grid, allowed: &dyn Fn(Cell) -> DigitSet) -> Search<'_> {
        let digits = |cell: Cell| grid.get(cell).map_or_else(|| allowed(cell), DigitSet::only);
        let Some(network) = &self.0 else {
            return Search::Vector(vector::Search::within(grid, Candidates::of_each(digits)));
        };
        let fits = network.rules().size().holds(grid);
        let search =
            table::Search::new(network, |cell| if fits { digits(cell) } else { DigitSet::EMPTY });
        Search::Table(Box::new(search))
    }
}

/// The solutions of a grid, one after another, each once.
#[expect(clippy::large_enum_variant, reason = "a classic board is solved without allocating")]
pub enum Search<'a> {
    Vector(vector::Search),
    Table(Box<table::Search<'a>>),
}

impl Search<'_> {
    /// Bounds a search that could otherwise take long. The vector solver never does.
    pub fn limit_work(&mut self, work: usize) {
        if let Search::Table(search) = self {
            search.limit_work(work / WORK_OF_A_TABLE_POSITION);
        }
    }

    /// Whether it has ended at its limit, with solutions perhaps left.
    pub fn is_cut_short(&self) -> bool {
        matches!(self, Search::Table(search) if search.is_cut_short())
    }

    /// The positions visited so far, in those of the vector solver.
    pub fn work(&self) -> usize {
        match self {
            Search::Vector(search) => search.work(),
            // Setting it up is like a few positions.
            Search::Table(search) => (search.work() + 4) * WORK_OF_A_TABLE_POSITION,
        }
    }

    #[inline]
    pub fn solutions(&mut self) -> Solutions {
        let Some(first) = self.next() else { return Solutions::None };
        self.next().map_or(Solutions::One(first), |second| Solutions::Several(first, second))
    }

    #[inline]
    pub fn count_up_to(&mut self, limit: u64) -> u64 {
        let mut finds_another = || match self {
            Search::Vector(search) => search.next().is_some(),
            Search::Table(search) => search.next().is_some(),
        };
        (0..limit).take_while(|_| finds_another()).count() as u64
    }
}

impl Iterator for Search<'_> {
    type Item = Grid;

    #[inline]
    fn next(&mut self) -> Option<Grid> {
        match self {
            Search::Vector(search) => search.next().map(Candidates::to_grid),
            Search::Table(search) => search.next(),
        }
    }
}
