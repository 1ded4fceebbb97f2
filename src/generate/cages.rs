//! Cuts a solved grid into a killer's cages.

use crate::board::{Cage, Cell, CellSet, DigitSet, Grid, Size};
use crate::coach::{Dice, Level};

pub(super) struct Cutter<'a> {
    solution: &'a Grid,
    size: Size,
    /// A cage aims at one of these numbers of cells.
    lengths: &'static [usize],
    /// It is the one with the fewest combinations among so many.
    choices: usize,
}

impl<'a> Cutter<'a> {
    /// Small cages with few combinations make an easy puzzle.
    pub fn new(solution: &'a Grid, size: Size, level: Level) -> Cutter<'a> {
        let (lengths, choices): (&[usize], _) = match level {
            Level::Easy => (&[2, 2, 2, 3, 3], 4),
            Level::Medium => (&[2, 2, 2, 3, 3, 4], 2),
            Level::Hard => (&[2, 2, 3, 3, 4, 5], 1),
            Level::Expert | Level::Extreme => (&[2, 2, 3, 3, 4, 4, 5], 1),
        };
        Cutter { solution, size, lengths, choices }
    }

    /// Cuts anew the cages that reach into `area`, and any of its cells that have none.
    pub fn recut(&self, cages: &[Cage], area: CellSet, dice: &mut Dice) -> Vec<Cage> {
        let (dropped, mut kept): (Vec<CellSet>, Vec<CellSet>) =
            cages.iter().map(|cage| cage.cells()).partition(|&it| !(it & area).is_empty());
        let mut free = dropped.into_iter().fold(area & self.size.cells(), |all, it| all | it);
        while let Some(start) = most_hemmed_in(free, dice) {
            let length = self.lengths[dice.below(self.lengths.len())].min(self.size.side() - 1);
            let grown = (0..self.choices).map(|_| self.grow(start, length, free, dice));
            let cells = grown.min_by_key(|&it| self.combinations(it)).unwrap_or(free);
            free -= cells;
            // A cage of one cell gives its digit away, so it joins a neighbour if it can.
            let takes_it = |other: &&mut CellSet| {
                cells.len() == 1 && !self.additions(**other, cells).is_empty()
            };
            match kept.iter_mut().filter(takes_it).min_by_key(|other| other.len()) {
                Some(other) => *other |= cells,
                None => kept.push(cells),
            }
        }
        kept.into_iter().filter_map(|cells| self.cage(cells)).collect()
    }

    fn grow(&self, start: Cell, length: usize, free: CellSet, dice: &mut Dice) -> CellSet {
        let mut cells = CellSet::only(start);
        while cells.len() < length
            && let Some(next) = dice.pick_cell(self.additions(cells, free))
        {
            cells.insert(next);
        }
        cells
    }

    /// Those of the `free` cells that touch a cage and would bring it a new digit.
    fn additions(&self, cage: CellSet, free: CellSet) -> CellSet {
        let held = self.digits(cage);
        let is_new = |&cell: &Cell| self.solution.get(cell).is_some_and(|it| !held.contains(it));
        (cage.neighbours() & free).iter().filter(is_new).collect()
    }

    fn digits(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.solution.get(cell)).collect()
    }

    fn cage(&self, cells: CellSet) -> Option<Cage> {
        Cage::new(cells, Some(self.digits(cells).sum()))
    }

    fn combinations(&self, cells: CellSet) -> usize {
        self.cage(cells).map_or(0, |cage| cage.combinations(self.size).count())
    }
}

/// Starting from such a cell leaves few on their own.
fn most_hemmed_in(free: CellSet, dice: &mut Dice) -> Option<Cell> {
    let room = |cell| (CellSet::only(cell).neighbours() & free).len();
    let least = free.iter().map(room).min()?;
    dice.pick_cell(free.iter().filter(|&cell| room(cell) == least).collect())
}
