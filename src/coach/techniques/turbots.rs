//! Two strong links on one digit: skyscrapers, kites, empty rectangles and other turbot fish.

use super::chain::Chain;
use super::links::{self, Bond, Link};
use super::prelude::*;

/// Finds the shape that the search's technique names.
pub fn find(search: &mut Search, score: Score) {
    let position = search.position;
    let grouped = matches!(search.technique, Technique::TwoStringKite | Technique::EmptyRectangle);
    let mut found = Vec::new();
    for digit in Digit::ALL {
        found.clear();
        links::each_in_houses(position, digit, grouped, |link| {
            let [off, on] =
                [link.off, link.on].map(|node| position.places(digit) & seen_by_all(node.cells));
            found.extend([(link, off, on), (link.reversed(), on, off)]);
        });
        for (index, &(first, sees_start, ruled_out)) in found.iter().enumerate() {
            for &(second, _, sees_end) in &found[(index | 1) + 1..] {
                let cleared = sees_start & sees_end;
                if second.off.cells.is_subset(ruled_out)
                    && !cleared.is_empty()
                    && shape(first, second) == Some(search.technique)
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

/// What two links are called when the first one's `on` excludes the second one's `off`.
fn shape(first: Link, second: Link) -> Option<Technique> {
    use HouseKind::{Box, Column, Row};
    let (Bond::House(a), Bond::House(b)) = (first.bond, second.bond) else { return None };
    if !(cells_of(first) & cells_of(second)).is_empty() {
        return None;
    }
    let joined_in =
        |kind| houses_around(first.on.cells | second.off.cells).any(|at| at.kind() == kind);
    Some(match (a.kind(), b.kind(), first.is_grouped(), second.is_grouped()) {
        (Row, Row, false, false) if joined_in(Column) => Technique::Skyscraper,
        (Column, Column, false, false) if joined_in(Row) => Technique::Skyscraper,
        (Row, Column, ..) | (Column, Row, ..) if joined_in(Box) => Technique::TwoStringKite,
        (Box, Row | Column, true, _) | (Row | Column, Box, _, true) => Technique::EmptyRectangle,
        (.., false, false) => Technique::TurbotFish,
        _ => return None,
    })
}
