//! Two strong links on one digit: skyscrapers, kites, empty rectangles and other turbot fish.

use super::chain::Chain;
use super::links::{self, Bond, Link};
use super::prelude::*;

/// Finds the shape that the search's technique names.
pub fn find(search: &mut Search, score: Score) {
    let position = search.position;
    let grouped = matches!(search.technique, Technique::TwoStringKite | Technique::EmptyRectangle);
    let mut found = Vec::new();
    // Two links and a removal take five places.
    for digit in Digit::ALL.into_iter().filter(|&digit| position.places(digit).len() >= 5) {
        found.clear();
        links::each_in_houses(position, digit, grouped, |link| {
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
                if second.off.cells.is_subset(ruled_out)
                    && !cleared.is_empty()
                    && has_shape(search.technique, first, second)
                {
                    let cells = cells_of(first) | cells_of(second);
                    let score = if cells.len() > 4 { score.max(GROUPED) } else { score };
                    let removals = CandidateSet::of(digit, cleared);
                    search.remove(score.effort(cells.len()), removals, || {
                        Chain::open(&[first, second])
                    });
                }
            }
        }
    }
}

const GROUPED: Score = Score(43);

fn cells_of(link: Link) -> CellSet {
    link.off.cells | link.on.cells
}

/// Whether two links make this shape, when the first one's `on` excludes the second one's `off`.
fn has_shape(technique: Technique, first: Link, second: Link) -> bool {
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
        && match (technique, named) {
            // An empty rectangle of just two cells goes by both names.
            (Technique::TurbotFish, None | Some(Technique::EmptyRectangle)) => is_plain,
            _ => named == Some(technique),
        }
}
