//! Puzzles for each technique, which our generator found beforehand: some techniques turn up in
//! one puzzle of many thousands. Reshuffling makes a few of them go a long way.

pub(crate) mod notation;

use super::{Dice, Specimen, Technique, path};
use crate::board::{Cage, Cell, CellSet, Digit, Grid, Puzzle};

/// On each line, a technique's name and a puzzle that [peaks](path::peaks_at) at it.
const PUZZLES: [&str; 2] = [include_str!("puzzles.txt"), include_str!("other_rules.txt")];
const MOST_SHUFFLES: usize = 100;

pub(super) fn puzzles(technique: Technique) -> impl Iterator<Item = Puzzle> {
    let lines = PUZZLES.into_iter().flat_map(str::lines).filter_map(|line| line.split_once(' '));
    lines
        .filter(move |&(name, _)| name == technique.name())
        .filter_map(|(_, it)| notation::read(it))
}

/// One of the technique's puzzles in a new guise.
pub(crate) fn draw(technique: Technique, dice: &mut Dice) -> Specimen {
    let mut stock: Vec<Puzzle> = puzzles(technique).collect();
    dice.shuffle(&mut stock);
    // Ties between steps go by where they lie, so a reshuffled puzzle may take another path.
    let shuffled = stock.iter().cycle().take(MOST_SHUFFLES).filter_map(|it| {
        if it.rules.is_classic() {
            Some(reshuffled(&it.clues, dice).into())
        } else {
            turned(it, dice)
        }
    });
    shuffled
        .filter(|puzzle| path::peaks_at(puzzle, technique))
        .chain(stock.iter().cloned())
        .find_map(|puzzle| Specimen::find(&puzzle, technique))
        .expect("every technique's puzzles are tested")
}

/// The puzzle with its digits renamed, its lines reordered, and perhaps rows for columns: one of
/// over a million million ways.
fn reshuffled(puzzle: &Grid, dice: &mut Dice) -> Grid {
    let mut names = Digit::ALL;
    dice.shuffle(&mut names);
    let (rows, columns, is_turned) = (lines(dice), lines(dice), dice.below(2) == 1);
    let mut shuffled = Grid::EMPTY;
    for cell in Cell::ALL {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let from = Cell::at(if is_turned { column * 9 + row } else { row * 9 + column });
        shuffled.set(cell, puzzle.get(from).map(|digit| names[digit.index()]));
    }
    shuffled
}

/// An order of the nine lines in which those of a box stay together.
fn lines(dice: &mut Dice) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    dice.shuffle(&mut bands);
    for band in &mut bands {
        dice.shuffle(band);
    }
    std::array::from_fn(|line| bands[line / 3][line % 3])
}

/// A 9×9 puzzle of other rules, turned or mirrored, with its digits renamed. Sums allow only one
/// renaming: each digit to ten less itself.
fn turned(Puzzle { rules, clues }: &Puzzle, dice: &mut Dice) -> Option<Puzzle> {
    let [flips_rows, flips_columns, is_turned, is_reversed] = [(); 4].map(|()| dice.below(2) == 1);
    let moved = |cell: Cell| {
        let row = if flips_rows { 8 - cell.row() } else { cell.row() };
        let column = if flips_columns { 8 - cell.column() } else { cell.column() };
        Cell::at(if is_turned { column * 9 + row } else { row * 9 + column })
    };
    let all_moved = |cells: CellSet| cells.iter().map(moved).collect::<CellSet>();
    let mut names = Digit::ALL;
    if !rules.has_cages() {
        dice.shuffle(&mut names);
    } else if is_reversed {
        names.reverse();
    }
    let cage = |cage: &Cage| {
        let renamed = |sum| if is_reversed { 10 * cage.cells().len() - sum } else { sum };
        Cage::new(all_moved(cage.cells()), cage.sum().map(renamed))
    };
    let regions = rules.blocks().iter().map(|block| all_moved(block.cells())).collect();
    let cages = rules.cages().iter().filter_map(cage).collect();
    let rules = rules.with_regions(regions).ok()?.with_cages(cages).ok()?;
    let mut puzzle = Puzzle { rules, clues: Grid::EMPTY };
    for cell in Cell::ALL {
        puzzle.clues.set(moved(cell), clues.get(cell).map(|digit| names[digit.index()]));
    }
    Some(puzzle)
}
