//! A jigsaw's regions: boxes that have traded cells until they are boxes no more.

use super::Symmetry;
use crate::board::{Cell, CellSet, Rules, Size};
use crate::coach::Dice;

const TRADES_TRIED_FOR_A_CELL: usize = 8;

/// It may be that no grid fits them. `None` if too many boxes are left as they were.
pub(super) fn new(size: Size, symmetry: Symmetry, dice: &mut Dice) -> Option<Vec<CellSet>> {
    // The pairs of cells that change places when two neighbours offer one each.
    let trades = |a, b| match [a, b].map(|cell| symmetry.partner(cell, size)) {
        partners if partners == [a, b] => vec![(a, b)],
        [c, d] if CellSet::from_iter([a, b, c, d]).len() == 4 => vec![(a, b), (c, d)],
        _ => Vec::new(),
    };
    let boxes = Vec::from_iter(Rules::of_size(size).blocks().iter().map(|block| block.cells()));
    let mut regions = boxes.clone();
    for _ in 0..TRADES_TRIED_FOR_A_CELL * size.cell_count() {
        let ours = regions[dice.below(regions.len())];
        let wanted = dice.pick_cell(ours.neighbours() & size.cells())?;
        let theirs = *regions.iter().find(|region| region.contains(wanted))?;
        let offered = dice.pick_cell(theirs.neighbours() & ours)?;
        let mut after = regions.clone();
        for (a, b) in trades(wanted, offered) {
            let pair = CellSet::from_iter([a, b]);
            for region in after.iter_mut().filter(|region| (**region & pair).len() == 1) {
                *region = (*region - pair) | (pair - *region);
            }
        }
        if after.iter().zip(&regions).all(|(new, old)| new == old || looks_good(*new, size)) {
            regions = after;
        }
    }
    let unchanged = regions.iter().filter(|region| boxes.contains(region)).count();
    (unchanged <= size.side() / 4).then_some(regions)
}

/// In one piece, not strung out, without a notch, and on the larger boards with some body to it.
fn looks_good(region: CellSet, size: Size) -> bool {
    let is_compact = |line: fn(Cell) -> usize| {
        let slice = |at| region.iter().filter(|&cell| line(cell) == at).collect::<CellSet>();
        let mut slices = (0..size.side()).map(slice).filter(|slice| !slice.is_empty());
        slices.clone().count() <= size.side() / 2 + 1 && slices.all(CellSet::is_connected)
    };
    let is_a_square = |cell| {
        let square = [(0, 1), (1, 0), (1, 1)].map(|step| size.cell_by(cell, step));
        square.into_iter().all(|corner| corner.is_some_and(|it| region.contains(it)))
    };
    region.is_connected()
        && is_compact(Cell::row)
        && is_compact(Cell::column)
        && (size < Size::Eight || region.iter().any(is_a_square))
}
