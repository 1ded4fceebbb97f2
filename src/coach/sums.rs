//! Cells that add up to something, and the ways in which their candidates can do so.

use std::fmt;

use super::candidates::CandidateSet;
use super::position::Position;
use crate::board::{Cage, Candidate, CellSet, Digit, DigitSet, Grid, Rules, combinations};

/// A cage's sum, or one that the 45 rule gives.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sum {
    pub source: Source,
    pub whole: Equation,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    Cage(Cage),
    /// Its place in [`Rules::balances`].
    Balance(usize),
}

impl Sum {
    pub fn all_of(rules: &Rules) -> Vec<Sum> {
        let cages = rules.cages().iter().filter_map(|&cage| {
            let whole = Equation::new(cage.cells(), CellSet::EMPTY, cage.sum()? as isize);
            Some(Sum { source: Source::Cage(cage), whole })
        });
        let balances = rules.balances().iter().enumerate().map(|(index, it)| Sum {
            source: Source::Balance(index),
            whole: Equation::new(it.innies, it.outies, it.difference),
        });
        cages.chain(balances).collect()
    }

    #[inline]
    pub fn cells(&self) -> CellSet {
        self.whole.cells()
    }

    #[inline]
    pub fn is_cage(&self) -> bool {
        matches!(self.source, Source::Cage(_))
    }

    /// What its empty cells must come to.
    #[inline]
    pub fn rest(&self, grid: &Grid) -> Equation {
        let filled = self.cells().iter().filter_map(|cell| Some((cell, grid.get(cell)?)));
        filled.fold(self.whole, |rest, (cell, digit)| rest.given(Candidate { cell, digit }))
    }
}

/// Some cells less some others come to a total. It is displayed as `r1c1 + r1c2 - r2c1 = 7`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Equation {
    /// Empty only if there is no cell at all.
    added: CellSet,
    taken: CellSet,
    total: isize,
}

impl Equation {
    #[inline]
    fn new(added: CellSet, taken: CellSet, total: isize) -> Equation {
        if added.is_empty() && !taken.is_empty() {
            Equation { added: taken, taken: added, total: -total }
        } else {
            Equation { added, taken, total }
        }
    }

    #[inline]
    pub fn cells(&self) -> CellSet {
        self.added | self.taken
    }

    pub fn total(&self) -> isize {
        self.total
    }

    pub fn is_a_difference(&self) -> bool {
        !self.taken.is_empty()
    }

    /// What the other cells must come to, if one of them has this digit.
    #[inline]
    pub fn given(self, Candidate { cell, digit }: Candidate) -> Equation {
        let (known, value) = (CellSet::only(cell), isize::from(digit.get()));
        let total = if self.added.contains(cell) { self.total - value } else { self.total + value };
        Equation::new(self.added - known, self.taken - known, total)
    }

    /// The digit of its cell, if it has just one.
    pub fn solution(&self) -> Option<Candidate> {
        let cell = self.cells().single()?;
        Some(Candidate { cell, digit: Digit::new(self.total.try_into().ok()?)? })
    }

    /// Whether it is a plain sum in which no digit can repeat. Only then has it combinations.
    #[inline]
    pub fn is_like_a_cage(&self, rules: &Rules) -> bool {
        self.taken.is_empty() && rules.are_all_peers(self.added)
    }

    /// The sets of different digits among `digits` that make it.
    #[inline]
    pub fn combinations(&self, digits: DigitSet) -> impl Iterator<Item = DigitSet> + use<> {
        let all =
            usize::try_from(self.total).map_or(&[][..], |it| combinations(self.added.len(), it));
        all.iter().copied().filter(move |it| it.is_subset(digits))
    }

    /// The combinations that can be laid out in the candidates.
    pub fn ways(&self, position: &Position) -> Ways {
        let (options, count) = self.options(position);
        let way = |digits| {
            let mut fits = [DigitSet::EMPTY; 9];
            lay_out(&options[..count], digits, &mut fits, &mut [None; 512]).then_some(Way {
                cells: self.added,
                digits,
                fits,
            })
        };
        let all = self.combinations(position.options_of(self.added)).filter_map(way).collect();
        Ways { cells: self.added, all }
    }

    /// The candidates with which it cannot be met. Cells that see each other differ.
    pub fn misfits(&self, position: &Position) -> CandidateSet {
        if self.is_like_a_cage(position.rules()) {
            return self.ways(position).misfits(position);
        }
        let (options, count) = self.options(position);
        let mut filler = Filler::new(self, position);
        for index in 0..count {
            for digit in options[index] {
                if !filler.fits[index].contains(digit) {
                    let mut narrowed = options;
                    narrowed[index] = DigitSet::only(digit);
                    filler.try_among(narrowed);
                }
            }
        }
        beyond(self.cells(), &filler.fits, position)
    }

    /// `r1c1 + r1c2 - r2c1`.
    pub fn terms(&self) -> String {
        let added = Vec::from_iter(self.added.iter().map(|cell| cell.to_string())).join(" + ");
        self.taken.iter().fold(added, |terms, cell| format!("{terms} - {cell}"))
    }

    /// The candidates of each cell in reading order, and how many cells there are.
    #[inline]
    fn options(&self, position: &Position) -> ([DigitSet; 9], usize) {
        let (mut options, mut count) = ([DigitSet::EMPTY; 9], 0);
        for cell in self.cells() {
            options[count] = position.options(cell);
            count += 1;
        }
        (options, count)
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.terms(), self.total)
    }
}

/// A combination, and where its digits can stand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    cells: CellSet,
    pub digits: DigitSet,
    /// For each cell, in reading order.
    fits: [DigitSet; 9],
}

impl Way {
    pub fn places(&self, digit: Digit) -> CellSet {
        let cells = self.cells.iter().zip(self.fits);
        cells.filter(|(_, fits)| fits.contains(digit)).map(|(cell, _)| cell).collect()
    }
}

/// The combinations that are left for some cells.
#[derive(Clone, Debug)]
pub(super) struct Ways {
    pub cells: CellSet,
    pub all: Vec<Way>,
}

impl Ways {
    /// The digits that some combination has.
    pub fn digits(&self) -> DigitSet {
        self.all.iter().fold(DigitSet::EMPTY, |digits, way| digits | way.digits)
    }

    /// The digits that every combination has.
    pub fn required(&self) -> DigitSet {
        self.all.iter().fold(self.digits(), |digits, way| digits & way.digits)
    }

    /// The candidates that no combination uses where they stand.
    pub fn misfits(&self, position: &Position) -> CandidateSet {
        let fits = std::array::from_fn(|index| {
            self.all.iter().fold(DigitSet::EMPTY, |fits, way| fits | way.fits[index])
        });
        beyond(self.cells, &fits, position)
    }

    /// The candidates elsewhere that would leave no place for a digit which is required.
    pub fn rivals_of(&self, digit: Digit, position: &Position) -> CandidateSet {
        position.seeing(digit, position.places(digit) & self.cells)
    }
}

/// The candidates of the cells, other than those that `fits` has for each.
fn beyond(cells: CellSet, fits: &[DigitSet; 9], position: &Position) -> CandidateSet {
    let mut misfits = CandidateSet::EMPTY;
    for (cell, &fits) in cells.iter().zip(fits) {
        for digit in position.options(cell) - fits {
            misfits.insert(Candidate { cell, digit });
        }
    }
    misfits
}

/// Whether the cells can take `digits`, one each. Adds to `fits` what each can then be. The answer
/// depends on the digits alone, so it is `known` for those that have come up before.
fn lay_out(
    options: &[DigitSet],
    digits: DigitSet,
    fits: &mut [DigitSet],
    known: &mut [Option<bool>; 512],
) -> bool {
    let Some((&first, others)) = options.split_first() else { return true };
    if let Some(can) = known[usize::from(digits.bits())] {
        return can;
    }
    let mut can = false;
    for digit in first & digits {
        if lay_out(others, digits - DigitSet::only(digit), &mut fits[1..], known) {
            fits[0].insert(digit);
            can = true;
        }
    }
    known[usize::from(digits.bits())] = Some(can);
    can
}

/// Looks for digits that meet any equation. A digit that is taken away counts as ten less itself,
/// so that everything is added.
struct Filler {
    count: usize,
    total: isize,
    is_taken: [bool; 9],
    /// For each cell, a bit for each later one that it sees.
    later_peers: [u16; 9],
    /// For each cell, a bit for each total that it and the later ones could make, were repeats allowed.
    totals: [u128; 10],
    /// The digits that each cell has had in a solution so far.
    fits: [DigitSet; 9],
}

impl Filler {
    fn new(equation: &Equation, position: &Position) -> Filler {
        let cells = equation.cells();
        let (mut is_taken, mut later_peers) = ([false; 9], [0; 9]);
        for (index, cell) in cells.iter().enumerate() {
            is_taken[index] = equation.taken.contains(cell);
            let peers = position.layout().peers(cell);
            for (later, other) in cells.iter().enumerate().skip(index + 1) {
                later_peers[index] |= u16::from(peers.contains(other)) << later;
            }
        }
        let total = equation.total + 10 * equation.taken.len() as isize;
        let fits = [DigitSet::EMPTY; 9];
        Filler { count: cells.len(), total, is_taken, later_peers, totals: [1; 10], fits }
    }

    #[inline]
    fn value(&self, index: usize, digit: Digit) -> u8 {
        if self.is_taken[index] { 10 - digit.get() } else { digit.get() }
    }

    fn try_among(&mut self, options: [DigitSet; 9]) {
        for index in (0..self.count).rev() {
            let with = |digit| self.totals[index + 1] << self.value(index, digit);
            self.totals[index] = options[index].iter().fold(0, |all, digit| all | with(digit));
        }
        self.fill(0, options, self.total);
    }

    fn fill(&mut self, index: usize, options: [DigitSet; 9], left: isize) -> bool {
        if !(0..128).contains(&left) || self.totals[index] >> left & 1 == 0 {
            return false;
        }
        if index == self.count {
            return true;
        }
        // Digits that are not known to fit go first, so that one solution tells of several.
        let known = options[index] & self.fits[index];
        for digit in (options[index] - known).iter().chain(known) {
            let mut narrowed = options;
            for peer in super::slots::each(self.later_peers[index]) {
                narrowed[peer].remove(digit);
            }
            if self.fill(index + 1, narrowed, left - isize::from(self.value(index, digit))) {
                self.fits[index].insert(digit);
                return true;
            }
        }
        false
    }
}
