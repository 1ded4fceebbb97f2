//! Two strong links on one digit: skyscrapers, kites, empty rectangles and other turbot fish.

use super::chain::{Chain, Names};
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
            let [off, on] =
                [link.off, link.on].map(|node| outside & position.layout().seen_by_all(node.cells));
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
    let layout = search.position.layout();
    for (rank, &shape) in SHAPES.iter().enumerate() {
        if has_shape(shape, links, layout) && search.credit(shape) {
            let score = score.plus(if size > 4 { SHAPES.len() - 1 } else { rank });
            let proof = || Chain::open(&links, names_of(shape, links[0], layout));
            search.remove(score.effort(size), removals, proof);
        }
    }
}

fn cells_of(link: Link) -> CellSet {
    link.off.cells | link.on.cells
}

fn is_cross(link: Link, layout: &Layout) -> bool {
    !layout.houses_around(cells_of(link)).any(is_line)
}

/// Whether two links make this shape, when the first one's `on` excludes the second one's `off`.
fn has_shape(shape: Technique, [first, second]: [Link; 2], layout: &Layout) -> bool {
    use Shape::{Column, Row};
    let (Bond::House(a), Bond::House(b)) = (first.bond, second.bond) else { return false };
    let joints = || layout.houses_around(first.on.cells | second.off.cells);
    let joined_in = |shape| joints().any(|house| house.shape() == shape);
    let is_plain = !first.is_grouped() && !second.is_grouped();
    let named = match (a.shape(), b.shape()) {
        (Row, Row) if is_plain && joined_in(Column) => Some(Technique::Skyscraper),
        (Column, Column) if is_plain && joined_in(Row) => Some(Technique::Skyscraper),
        (Row, Column) | (Column, Row) if !joints().all(is_line) => Some(Technique::TwoStringKite),
        _ if is_cross(first, layout) != is_cross(second, layout) => Some(Technique::EmptyRectangle),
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

/// Strong links are not named before their lesson, which is the turbot fish's.
fn names_of(shape: Technique, first: Link, layout: &Layout) -> &'static Names {
    const FAR_ENDS: Option<[&str; 2]> = Some(["at one far end", "at the other"]);
    match shape {
        Technique::Skyscraper => {
            &Names { links: &[], joint: None, ends: Some(["at one tip", "at the other"]) }
        }
        Technique::TwoStringKite => &Names { links: &[], joint: None, ends: FAR_ENDS },
        Technique::EmptyRectangle if is_cross(first, layout) => &Names {
            links: &["the two arms", "a strong link"],
            joint: None,
            ends: Some(["in one arm", "at the link's far end"]),
        },
        Technique::EmptyRectangle => &Names {
            links: &["a strong link", "the two arms"],
            joint: None,
            ends: Some(["at the link's far end", "in the other arm"]),
        },
        _ => &Names { links: &["a strong link", "another"], joint: None, ends: FAR_ENDS },
    }
}

pub const SKYSCRAPER: Guide = Guide {
    rule: "Take one digit, and two rows that each have just two places for it, with one place of \
        each in the same column. That column holds the digit only once, so at least one row must \
        take its other place. Call those two other places the tips. Strike the digit from every \
        cell that sees both tips. The same holds with rows and columns swapped.",
    how_to_spot: "Look for an X-Wing with one corner out of line: two rows with two notes each, \
        level at one end but not at the other. The notes to strike are in the tips' boxes.",
    example: "85.17.26.247896153.61.2578.516738942732649815498251376.8.51.62762..87591175962438",
};

pub const TWO_STRING_KITE: Guide = Guide {
    rule: "Take one digit, and a row and a column that each have just two places for it, with one \
        place of each in the same box. The box holds the digit only once, so the row or the column \
        must use its far end. Strike the digit from the cell that sees both far ends. Two or three \
        cells of a line within that box may count as one place.",
    how_to_spot: "For one digit, find a box from which a row and a column each lead to just one \
        more note outside it. The two must not share a note in the box. Look at the cell where the \
        far ends' own row and column cross.",
    example: "27984615313659248748531769264378...5852.347..917265834561.7...8728.5....394628571",
};

pub const TURBOT_FISH: Guide = Guide {
    rule: "When a house has just two places for a digit, one of them must be it: they are strongly \
        linked. Take two strong links on one digit, where an end of the first sees an end of the \
        second. Those two ends cannot both be the digit, so at least one of the two far ends is. \
        Strike the digit from every cell that sees both far ends. Skyscrapers and kites are two \
        such shapes, and this name covers the others.",
    how_to_spot: "For one digit, mark every house with exactly two notes, and do not forget the \
        boxes. Look for two of these pairs whose ends see each other, most often a pair in a box \
        and a pair in a line.",
    example: ".95638...84651.3.93.194.86513.769...5648217939.7354..66132759484..196.37..94836.1",
};

pub const EMPTY_RECTANGLE: Guide = Guide {
    rule: "Take a box whose places for a digit all lie on one row and one column, like a cross or \
        an L. If the digit is kept out of one arm, it must be in the other. Now take a strong link \
        outside the box, with one end in line with an arm. Either the link's far end is the digit, \
        or its near end is and pushes the box's digit into the other arm. Strike the digit from \
        the cell that sees both the far end and that other arm.",
    how_to_spot: "Look for a box in which four cells at the corners of a rectangle lack the digit, \
        leaving a cross. Follow each arm out of the box to a note whose crossing line has just one \
        more. The note to strike is in line with that one and with the other arm.",
    example: "59..7.84.84.9...7.712864593.67.8.9.4284719635.594.678.628147359475693..8931..8467",
};
