//! What a person says of one doubtful cell is evidence for those that were written like it.

use rayon::prelude::*;

use super::hand::Hand;
use crate::board::{Board, Cell, CellSet, Content, Doubt, Grid};
use crate::picture::cells::{Sight, studied};
use crate::picture::reading::Thumbnail;

/// How like the answered cell another must be.
const ALIKE: f32 = 0.5;
/// How much more like it than like any sure copy of the digit that it was read as.
const LEAD: f32 = 0.15;

/// The doubtful cells whose runner-up is the likelier reading, now that a person has said what
/// the `answered` cell holds.
pub fn revised(cells: &[Thumbnail], board: &Board, doubts: &[Doubt], answered: Cell) -> CellSet {
    let told @ Content::Entry(digit) = board.content(answered) else { return CellSet::EMPTY };
    let entries = board.entries();
    let open: CellSet = doubts.iter().filter(|it| it.runner_up == told).map(|it| it.cell).collect();
    let open = (open & entries) - board.digits().cells_with(digit);
    if open.is_empty() {
        return open;
    }
    let look = |(&cell, thumbnail): (&Cell, &Thumbnail)| {
        if entries.contains(cell) { studied(thumbnail) } else { Sight::default() }
    };
    let sights: Vec<Sight> = Cell::ALL.par_iter().zip(cells).map(look).collect();
    let hand = Hand::of(&Vec::from_iter(&sights), entries, &Grid::EMPTY);
    let sure = entries - doubts.iter().map(|doubt| doubt.cell).collect::<CellSet>();
    let is_alike = |&cell: &Cell| {
        let read = board.digits().get(cell);
        let rivals = sure.iter().filter(|&other| board.digits().get(other) == read).collect();
        let needed = ALIKE.max(hand.likeness(cell, rivals, 1).unwrap_or(0.0) + LEAD);
        hand.likeness(cell, CellSet::only(answered), 1).is_some_and(|it| it >= needed)
    };
    open.iter().filter(is_alike).collect()
}
