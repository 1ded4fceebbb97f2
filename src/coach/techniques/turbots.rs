//! Two strong links on one digit: skyscrapers, kites, empty rectangles and other turbot fish.

use super::chain::Chain;
use super::links::{self, Bond, Link};
use super::prelude::*;

/// The shapes, each scoring a tenth more than the one before. Any with a group scores as the last.
pub const SHAPES: &[Technique] = &[
    Technique::Skyscraper,
    Technique::TwoStringKite,
    Technique::TurbotFish,
    Technique::EmptyRectangle,
];

pub fn find(search: &mut Search, score: Score) {
    let position = search.position;
    let mut found = Vec::with_capacity(64);
    for digit in Digit::ALL {
        found.clear();
        links::each_in_houses(position, digit, true, |link| {
            // Each end must see a place outside the link: one to remove, one to pass on.
            let outside = position.places(digit) - cells_of(link);
            let [off, on] = [link.off, link.on].map(|node| outside & seen_by_all(node.cells));
            if !off.is_empty() && !on.is_empty() {
                found.extend([(link, off, on), (link.reversed(), on, off)]);
            }
        });
        for (index, &(first, sees_start, ruled_out)) in found.iter().enumerate() {
            for &(second, _, sees_end) in &found[(index | 1) + 1..] {
                let cleared = sees_start & sees_end;
                // One branch, which is seldom taken, is cheaper than two that are hard to predict.
                if second.off.cells.is_subset(ruled_out) & !cleared.is_empty() {
                    offer(search, score, [first, second], CandidateSet::of(digit, cleared));
                }
            }
        }
    }
}

fn offer(search: &mut Search, score: Score, links: [Link; 2], removals: CandidateSet) {
    let size = (cells_of(links[0]) | cells_of(links[1])).len();
    for (rank, &shape) in SHAPES.iter().enumerate() {
        if has_shape(shape, links) && search.credit(shape) {
            let score = score.plus(if size > 4 { SHAPES.len() - 1 } else { rank });
            search.remove(score.effort(size), removals, || Chain::open(&links));
        }
    }
}

fn cells_of(link: Link) -> CellSet {
    link.off.cells | link.on.cells
}

/// Whether two links make this shape, when the first one's `on` excludes the second one's `off`.
fn has_shape(shape: Technique, [first, second]: [Link; 2]) -> bool {
    use HouseKind::{Box, Column, Row};
    let (Bond::House(a), Bond::House(b)) = (first.bond, second.bond) else { return false };
    let joined_in =
        |kind| houses_around(first.on.cells | second.off.cells).any(|at| at.kind() == kind);
    let is_plain = !first.is_grouped() && !second.is_grouped();
    let is_cross = |link| houses_around(cells_of(link)).all(|house| house.kind() == Box);
    let named = match (a.kind(), b.kind()) {
        (Row, Row) if is_plain && joined_in(Column) => Some(Technique::Skyscraper),
        (Column, Column) if is_plain && joined_in(Row) => Some(Technique::Skyscraper),
        (Row, Column) | (Column, Row) if joined_in(Box) => Some(Technique::TwoStringKite),
        _ if is_cross(first) != is_cross(second) => Some(Technique::EmptyRectangle),
        _ => None,
    };
    let is_apart = (cells_of(first) & cells_of(second)).is_empty();
    is_apart
        && match (shape, named) {
            // An empty rectangle of just two cells goes by both names.
            (Technique::TurbotFish, None | Some(Technique::EmptyRectangle)) => is_plain,
            _ => named == Some(shape),
        }
}
