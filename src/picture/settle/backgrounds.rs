//! What is behind the digits of a screenshot: shading that marks the clues, and highlights.

use super::groups::Trait;
use crate::board::{Cell, CellSet};
use crate::picture::cells::Seen;
use crate::picture::raster::brightness;
use crate::picture::stats::mean;

/// The cells, blanks included, that have the same background as this one.
pub fn sharing_background(cells: &[Seen], cell: Cell) -> CellSet {
    let distance = |other: Cell| {
        Trait::Background.distance(&cells[cell.index()].look, &cells[other.index()].look)
    };
    Cell::ALL.into_iter().filter(|&other| distance(other) < 1.0).collect()
}

/// The digits by their background. Where the houses of the selected cell are tinted, their two
/// backgrounds go with the two of the rest, the lighter with the lighter.
pub fn shadings(cells: &[Seen], filled: CellSet, gap: f32) -> Vec<CellSet> {
    let all = Trait::Background.groups(cells, CellSet::ALL, gap);
    let tint_round = |selected: Cell| -> Vec<CellSet> {
        let tinted = all.iter().copied().filter(|group| group.is_subset(selected.peers()));
        tinted.collect()
    };
    let size = |groups: &Vec<CellSet>| groups.iter().map(|group| group.len()).sum::<usize>();
    let tinted = Cell::ALL.into_iter().map(tint_round).max_by_key(size).unwrap_or_default();
    let mut groups: Vec<CellSet> = all.iter().copied().filter(|g| !tinted.contains(g)).collect();
    let light =
        |group: CellSet| mean(group.iter().map(|c| brightness(cells[c.index()].look.paper)));
    match (&mut groups[..], &tinted[..]) {
        ([a, b, ..], &[c, d]) if (c | d).len() >= 12 => {
            let is_in_order = (light(*a) < light(*b)) == (light(c) < light(d));
            (*a, *b) = if is_in_order { (*a | c, *b | d) } else { (*a | d, *b | c) };
        }
        _ => groups = all,
    }
    groups.into_iter().map(|group| group & filled).filter(|group| !group.is_empty()).collect()
}
