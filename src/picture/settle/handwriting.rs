//! Telling print from handwriting. The network judges each digit alone; here the board as a whole
//! has its say, since all its print has one size, one ink and one shape for each digit.

use super::role::{Roles, opposite, subsets};
use crate::board::{Cell, CellSet, Grid};
use crate::picture::cells::{Look, Seen};
use crate::picture::raster::brightness;
use crate::picture::stats::{median, rank};
use crate::solve::count_solutions;

/// Under this many printed digits there is no printed puzzle, only one that was copied by hand.
const FEWEST_PRINTED: usize = 12;
/// Log odds nearer to even than this leave a role in doubt.
const SURE: f32 = 2.0;
/// The log odds that a symmetrical layout is worth.
const SYMMETRY: f32 = 3.0;

/// The printed digits as clues, or all of them if hardly any are printed.
pub fn by_print(cells: &[Seen], digits: &Grid) -> Roles {
    let filled = digits.filled();
    let those = |odds: &[f32], test: fn(f32) -> bool| -> CellSet {
        filled.iter().filter(|cell| test(odds[cell.index()])).collect()
    };
    let mut odds: Vec<f32> = cells.iter().map(|cell| cell.sight.by_hand).collect();
    for _ in 0..2 {
        let printed = those(&odds, |odds| odds < 0.0);
        if printed.len() < FEWEST_PRINTED {
            return Roles { clues: filled, unsure: CellSet::EMPTY };
        }
        let written = (filled & !printed).len();
        let print = Print::of(cells, digits, printed);
        // One odd digit among thirty printed ones is more likely a blot than the only entry.
        let prior = if written <= 2 { -1.0 } else { 0.0 };
        for cell in filled.iter() {
            let alone = cells[cell.index()].sight.by_hand.clamp(-7.0, 7.0);
            odds[cell.index()] = alone + prior + print.strangeness(cell) + layout(printed, cell);
        }
    }
    let clues = those(&odds, |odds| odds < 0.0);
    let recast = recast(digits, clues, &odds);
    let clues = clues ^ recast;
    Roles { clues, unsure: those(&odds, |odds| odds.abs() < SURE) | recast }
}

/// Log odds against a clue in a cell, if the print is symmetrical but for a cell or three.
fn layout(printed: CellSet, cell: Cell) -> f32 {
    let unpaired = printed.iter().filter(|&clue| !printed.contains(opposite(clue))).count();
    if unpaired > 3 || cell == opposite(cell) {
        0.0
    } else if printed.contains(opposite(cell)) {
        -SYMMETRY
    } else {
        SYMMETRY
    }
}

/// Whether these digits are written by hand. A typeface may look so, but it repeats itself exactly.
pub fn are_written(cells: &[Seen], digits: &Grid, those: CellSet) -> bool {
    let twins: Vec<f32> =
        those.iter().filter_map(|cell| twin(cells, digits, those, cell)).collect();
    !twins.is_empty() && median(twins) < 0.96
}

/// How like the likest other copy of its digit a cell is.
fn twin(cells: &[Seen], digits: &Grid, among: CellSet, cell: Cell) -> Option<f32> {
    let look = |cell: Cell| &cells[cell.index()].look;
    let copies = among & digits.cells_with(digits.get(cell)?);
    let others = copies.iter().filter(|&other| other != cell);
    others.map(|other| look(cell).likeness(look(other))).max_by(f32::total_cmp)
}

/// The fewest of the least certain digits whose other role gives the clues one solution.
fn recast(digits: &Grid, clues: CellSet, odds: &[f32]) -> CellSet {
    let certainty = |cell: &Cell| odds[cell.index()].abs();
    let mut open: Vec<Cell> =
        digits.filled().iter().filter(|c| certainty(c) < 2.0 * SURE).collect();
    rank(&mut open, certainty);
    open.truncate(5);
    let mends = |cells: CellSet| count_solutions(&digits.within(clues ^ cells), 2) == 1;
    subsets(&open).into_iter().find(|&cells| mends(cells)).unwrap_or(CellSet::EMPTY)
}

/// What this board's print is like.
struct Print<'a> {
    cells: &'a [Seen],
    digits: &'a Grid,
    printed: CellSet,
    /// The middle value of each of the [`traits`], and how far print strays from it.
    norms: [(f32, f32); 4],
    /// How alike two printed copies of a digit usually are.
    likeness: f32,
}

/// Height, darkness and two of hue: all the same in sun and shadow.
fn traits(look: &Look) -> [f32; 4] {
    let [red, green, blue] = [0, 1, 2].map(|c| (look.ink[c] + 16.0) / (look.paper[c] + 16.0));
    [look.height, brightness([red, green, blue]), red - green, blue - green]
}

/// The least that each of the [`traits`] is taken to stray.
const LEAST_SPREADS: [f32; 4] = [1.2, 0.04, 0.02, 0.025];

impl<'a> Print<'a> {
    fn of(cells: &'a [Seen], digits: &'a Grid, printed: CellSet) -> Print<'a> {
        let norms = std::array::from_fn(|index| {
            let values = || printed.iter().map(|cell| traits(&cells[cell.index()].look)[index]);
            let middle = median(values());
            let spread = 1.5 * median(values().map(|value| (value - middle).abs()));
            (middle, spread.max(LEAST_SPREADS[index]))
        });
        let print = Print { cells, digits, printed, norms, likeness: 0.0 };
        Print { likeness: median(printed.iter().filter_map(|cell| print.twin(cell))), ..print }
    }

    fn twin(&self, cell: Cell) -> Option<f32> {
        twin(self.cells, self.digits, self.printed, cell)
    }

    /// Log odds that a digit is not of this print.
    fn strangeness(&self, cell: Cell) -> f32 {
        let traits = traits(&self.cells[cell.index()].look).into_iter().zip(self.norms);
        let strays = traits.map(|(value, (middle, spread))| ((value - middle) / spread).abs());
        let unlike: f32 = strays.map(|stray| (stray - 2.0).clamp(-0.6, 2.0)).sum();
        let usual = (1.0 - self.likeness).clamp(0.015, 0.06);
        let shape =
            self.twin(cell).map(|twin| 2.5 * ((1.0 - twin).max(0.001) / (3.5 * usual)).ln());
        unlike.min(3.0) + shape.unwrap_or(0.0).clamp(-4.0, 3.0)
    }
}
