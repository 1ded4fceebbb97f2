//! Wings: three or four cells that force a digit into one of their ends.

use super::chain::{Chain, Names, teach_seeing};
use super::links::{self, Link};
use super::prelude::*;

pub fn xy(search: &mut Search, score: Score) {
    around_pivots(search, score, 2);
}

pub fn xyz(search: &mut Search, score: Score) {
    around_pivots(search, score, 3);
}

/// Finds the wings whose pivot has this many candidates.
fn around_pivots(search: &mut Search, score: Score, width: usize) {
    let (position, layout) = (search.position, search.position.layout());
    let pairs = position.pairs();
    for pivot in Cell::ALL {
        let options = position.options(pivot);
        if slots::count(options.bits()) != width {
            continue;
        }
        let mut wings = (pairs & layout.peers(pivot)).iter();
        while let Some(first) = wings.next() {
            for second in wings.clone() {
                let (a, b) = (position.options(first), position.options(second));
                let Some(digit) = (a & b).single() else { continue };
                if options != if width == 2 { (a | b) - (a & b) } else { a | b } {
                    continue;
                }
                let wing = Wing { pivot, wings: [first, second], digit };
                let removals = position.seeing(digit, wing.holders(position));
                search.remove(score.effort(0), removals, || wing);
            }
        }
    }
}

/// Two cells with the same two candidates, and a house that keeps one of those from being in both.
pub fn w(search: &mut Search, score: Score) {
    let (position, layout) = (search.position, search.position.layout());
    let pairs = position.pairs();
    for linked in Digit::ALL {
        let ends = pairs & position.places(linked);
        links::each_in_houses(position, linked, false, |link| {
            let ends = ends - link.off.cells - link.on.cells;
            for first in ends & layout.seen_by_all(link.off.cells) {
                let options = position.options(first);
                let Some(digit) = (options - DigitSet::only(linked)).first() else { continue };
                let like = ends & position.places(digit) & layout.seen_by_all(link.on.cells);
                for second in like - layout.peers(first) - CellSet::only(first) {
                    let [first, second] = [first, second].map(CellSet::only);
                    search.remove(score.effort(0), position.seeing(digit, first | second), || {
                        let first = Link::in_set(position, first, digit, linked);
                        let second = Link::in_set(position, second, linked, digit);
                        Chain::open(&[first, link, second], &TWINS)
                    });
                }
            }
        });
    }
}

#[derive(Debug)]
struct Wing {
    pivot: Cell,
    wings: [Cell; 2],
    /// The digit that the wings have in common.
    digit: Digit,
}

impl Wing {
    /// The cells of which one must be the digit.
    fn holders(&self, position: &Position) -> CellSet {
        let cells: CellSet = self.wings.into_iter().chain([self.pivot]).collect();
        cells & position.places(self.digit)
    }
}

impl Proof for Wing {
    fn pointer(&self, _: &Layout) -> Pointer {
        let text = format!("Try each digit that fits in {}, and see what it forces.", self.pivot);
        Pointer { text, region: CellSet::only(self.pivot) }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let (position, pivot, digit) = (teacher.position, self.pivot, self.digit);
        let (middle, options) = (CellSet::only(pivot), position.options(pivot));
        teacher.say(
            format!("The pivot, {pivot}, can only be {}.", words::or(options)),
            &[(Role::Pattern, position.among(middle, options))],
        );
        for (cell, which) in self.wings.into_iter().zip(["One", "The other"]) {
            let (wing, options) = (CellSet::only(cell), position.options(cell));
            let sight = Sight::among(position.layout(), wing | middle);
            let digits = words::or(options);
            teacher.say(
                format!("{which} wing, {cell}, can only be {digits}, and {sight} the pivot."),
                &[(Role::Extra, position.among(wing, options))],
            );
            for shared in options - DigitSet::only(digit) {
                let on = CandidateSet::of(shared, middle) | CandidateSet::of(digit, wing);
                teacher.say(
                    format!("If {pivot} is {shared}, then {cell} is {digit}."),
                    &[(Role::On, on), (Role::Off, CandidateSet::of(shared, wing))],
                );
            }
        }
        let holders = self.holders(position);
        let parts = if holders.contains(pivot) { "the pivot or a wing" } else { "a wing" };
        teacher.say(
            format!("So {parts} is {digit}: {}.", words::or(holders)),
            &[(Role::Pattern, CandidateSet::of(digit, holders))],
        );
        teach_seeing(teacher, digit, holders, teacher.removals[digit]);
    }
}

pub const XY_WING: Guide = Guide {
    rule: "Take a cell with two candidates, say 1 and 2, and call it the pivot. Suppose it sees a \
        cell that can only be 1 or 3, and another that can only be 2 or 3: the wings. If the pivot \
        is 1 the first wing is 3, and if it is 2 the second wing is 3. One wing is 3 either way, \
        so strike 3 from every cell that sees both wings.",
    how_to_spot: "Look only at cells with two notes. Find two that see each other and share one \
        digit, then a third that holds their two unshared digits and sees one of them. The one in \
        the middle is the pivot.",
    example: ".3.1..469.694..871481679352843256197976341528125897634.9.5.4216654912783.1.76.945",
};

pub const XYZ_WING: Guide = Guide {
    rule: "This is an XY-Wing whose pivot may be the wings' digit too. Say the pivot can be 1, 2 \
        or 3, and it sees one wing with 1 or 3 and another with 2 or 3. If the pivot is 1 or 2, a \
        wing is 3; otherwise the pivot is 3 itself. Strike 3 from every cell that sees all \
        three.",
    how_to_spot: "Start from a cell with three notes. Look for one wing in its box and the other \
        in its row or column, each with a different two of those notes. The notes to strike lie in \
        both that box and that line.",
    example: "..6.9571.7..3618...1..476.....436971963172485174958326891623547437519268625784139",
};

const TWINS: Names = Names {
    links: &["one twin", "a strong link", "the other twin"],
    joint: None,
    ends: Some(["in one twin", "in the other"]),
};

pub const W_WING: Guide = Guide {
    rule: "Take two cells with the same two candidates, say 1 and 2, that do not see each other. \
        Suppose some house has just two places for 1, and each of the two cells sees one of them. \
        If both cells were 1, that house would have no 1, so at least one of them is 2. Strike 2 \
        from every cell that sees both.",
    how_to_spot: "Find twins with two notes that share no house. See which of their digits could \
        be struck from a cell that sees both, then look for a strong link on the other digit whose \
        ends see one twin each.",
    example: "631849275895276431247351..87185643..956723184423918....641978..182635.4..79482.1.",
};
