//! Puzzles for each technique, which our generator found beforehand: some techniques turn up in
//! one puzzle of many thousands. Reshuffling makes a few of them go a long way.

mod shuffle;

use super::{Dice, Specimen, Technique, path};
use crate::board::Grid;

/// On each line, a technique's name and a puzzle that [peaks](path::peaks_at) at it.
const PUZZLES: &str = include_str!("puzzles.txt");
const MOST_SHUFFLES: usize = 100;

pub(super) fn puzzles(technique: Technique) -> impl Iterator<Item = Grid> {
    let lines = PUZZLES.lines().filter_map(|line| line.split_once(' '));
    lines.filter(move |&(name, _)| name == technique.name()).filter_map(|(_, it)| it.parse().ok())
}

/// One of the technique's puzzles in a new guise.
pub(crate) fn draw(technique: Technique, dice: &mut Dice) -> Specimen {
    let mut stock: Vec<Grid> = puzzles(technique).collect();
    dice.shuffle(&mut stock);
    // Ties between steps go by where they lie, so a reshuffled puzzle may take another path.
    let shuffled = stock.iter().cycle().take(MOST_SHUFFLES).map(|it| shuffle::reshuffled(it, dice));
    shuffled
        .filter(|puzzle| path::peaks_at(puzzle, technique))
        .chain(stock.iter().copied())
        .find_map(|puzzle| Specimen::find(&puzzle, technique))
        .expect("every technique's puzzles are tested")
}
