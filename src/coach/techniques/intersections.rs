//! Pointing and claiming: a digit confined to the cells where two houses cross. Under other rules a
//! cell can also see all of a digit's places without sharing one house with them.

use super::chain::teach_seeing;
use super::prelude::*;

pub fn pointing(search: &mut Search, score: Score) {
    offer(search, score, search.position.layout().areas());
}

pub fn claiming(search: &mut Search, score: Score) {
    offer(search, score, search.position.layout().lines());
}

fn offer(search: &mut Search, score: Score, houses: impl Iterator<Item = House>) {
    for house in houses {
        each_in(search.position, house, |found, cleared| {
            search.remove(score.effort(0), CandidateSet::of(found.digit, cleared), || found);
        });
    }
}

/// Visits each digit that `house` confines to a crossing house, with the cells that this clears.
#[inline]
pub(super) fn each_in(position: &Position, house: House, mut visit: impl FnMut(Confined, CellSet)) {
    let crossings = position.layout().crossings(house);
    for digit in position.missing(house) {
        let at = position.slots(house, digit);
        if slots::count(at) < 2 {
            continue;
        }
        for crossing in crossings.iter().filter(|it| at & !it.slots == 0).map(|it| it.house) {
            if slots::count(position.slots(crossing, digit)) > slots::count(at) {
                let cleared = position.places_in(crossing, digit) - house.cells();
                visit(Confined { digit, house, crossing }, cleared);
            }
        }
    }
}

pub fn sees_every_place(search: &mut Search, score: Score) {
    let (position, layout) = (search.position, search.position.layout());
    if layout.is_plain() {
        return;
    }
    for &house in layout.houses() {
        for digit in position.missing(house) {
            let places = position.places_in(house, digit);
            if places.len() > 1 {
                let mut removals = position.seeing(digit, places);
                // Those are for pointing and claiming.
                removals[digit] -= cells_in(layout.houses_around(places));
                search.remove(score.effort(places.len()), removals, || Watched { digit, house });
            }
        }
    }
}

#[derive(Debug)]
struct Watched {
    digit: Digit,
    house: House,
}

impl Proof for Watched {
    fn pointer(&self, _: &Layout) -> Pointer {
        let place = self.house.as_a_place();
        let text = format!("Look {place} for a digit whose places one other cell can all see.");
        Pointer { text, region: self.house.cells() }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let Watched { digit, house } = *self;
        let places = teacher.position.places_in(house, digit);
        teach_places(teacher, house, digit);
        teach_seeing(teacher, digit, places, teacher.removals[digit]);
    }
}

/// Shows where a digit fits in a house.
pub(super) fn teach_places(teacher: &mut Teacher, house: House, digit: Digit) {
    let places = teacher.position.places_in(house, digit);
    teacher.light(house.cells());
    teacher.say(
        format!("{}.", phrases::fits_only(house, digit, places)),
        &[(Role::Pattern, CandidateSet::of(digit, places))],
    );
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Confined {
    pub digit: Digit,
    pub house: House,
    pub crossing: House,
}

impl Proof for Confined {
    fn pointer(&self, _: &Layout) -> Pointer {
        let (place, kind) = (self.house.as_a_place(), self.crossing.shape().name());
        let text = format!("Look {place} for a digit whose places all lie in one {kind}.");
        Pointer { text, region: self.house.cells() }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let Confined { digit, house, crossing } = *self;
        let cells = teacher.position.places_in(house, digit);
        let (pattern, kind) = (CandidateSet::of(digit, cells), crossing.shape().name());
        let place = crossing.as_a_place();
        teacher.light(crossing.cells());
        teach_places(teacher, house, digit);
        teacher.say(
            format!("They also lie {place}, so one of them is that {kind}'s {digit}."),
            &[(Role::Pattern, pattern)],
        );
        teacher.conclude("So", pattern);
    }
}

pub const POINTING: Guide = Guide {
    rule: "Call a row or a column a line. If all the places for a digit in a box lie in one line, \
        the box will put its digit in that line, whichever place it takes. The line can hold the \
        digit only once, so strike it from the line's cells outside the box. This fills no cell, \
        but fewer candidates often leave a single.",
    how_to_spot: "Take one digit at a time, and go through the boxes. Where its two or three notes \
        in a box line up, follow that line out of the box and look for more notes of the digit.",
    example: "1.367.245467352918.25.4.376712984653549263187638517429251736894.764..53.3.4..576.",
};

pub const CLAIMING: Guide = Guide {
    rule: "This is pointing the other way round. If all the places for a digit in a line lie in \
        one box, the line will put its digit in that box. The box can hold the digit only once, so \
        strike it from the box's cells outside the line.",
    how_to_spot: "Take one digit at a time, and go through the rows and columns. Where all its \
        notes in a line fall within one box, look at the other six cells of that box.",
    example: "..2491678179286435648537219.26.43.8148..123.6..1865724.6.128.432143598678.36741.2",
};

pub const SEES_EVERY_PLACE: Guide = Guide {
    rule: "This is pointing for puzzles with more rules. Two cells see each other whenever they \
        cannot hold the same digit: on a diagonal, in a window, a region or a cage, or a chess \
        move apart. A house must put each digit in one of its places for it. If a cell outside \
        sees every one of those places, by whatever rules, strike the digit from that cell.",
    how_to_spot: "Look for a digit with two or three places in a house, above all on a diagonal or \
        in a winding region. Follow the row and the column of each place, and look where they \
        cross. With a chess rule, try the cells around two places that lie close together.",
    example: "2..1..8.5...9..7.....7.3..............8..1649.1.6...2........78..1..5.32.9....4.. \
        diagonal",
};
