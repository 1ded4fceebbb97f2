//! Pointing and claiming: a digit confined to the three cells where a box and a line cross.

use super::prelude::*;

pub fn pointing(search: &mut Search, score: Score) {
    offer(search, score, &House::ALL[18..]);
}

pub fn claiming(search: &mut Search, score: Score) {
    offer(search, score, &House::ALL[..18]);
}

fn offer(search: &mut Search, score: Score, houses: &[House]) {
    for &house in houses {
        each_in(search.position, house, |found, cleared| {
            search.remove(score.effort(0), CandidateSet::of(found.digit, cleared), || found);
        });
    }
}

/// Visits each digit that `house` confines to a crossing house, with the cells that this clears.
#[inline]
pub(super) fn each_in(position: &Position, house: House, mut visit: impl FnMut(Confined, CellSet)) {
    for digit in !position.held(house) {
        let at = position.slots(house, digit);
        let within = |parts: [Slots; 3]| parts.iter().any(|part| at & !part == 0);
        let kind = match house.kind() {
            _ if slots::count(at) < 2 => continue,
            HouseKind::Box if within(slots::THIRDS) => HouseKind::Row,
            HouseKind::Box if within(slots::STRIPES) => HouseKind::Column,
            HouseKind::Row | HouseKind::Column if within(slots::THIRDS) => HouseKind::Box,
            _ => continue,
        };
        let (crossing, _) = slots::homes(slots::first_cell(house, at))[kind as usize];
        if slots::count(position.slots(crossing, digit)) > slots::count(at) {
            let cleared = position.places_in(crossing, digit) - house.cells();
            visit(Confined { digit, house, crossing }, cleared);
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Confined {
    pub digit: Digit,
    pub house: House,
    pub crossing: House,
}

impl Proof for Confined {
    fn pointer(&self) -> Pointer {
        let (house, kind) = (self.house, self.crossing.kind());
        let text = format!("Look in {house} for a digit whose places all lie in one {kind}.");
        Pointer { text, region: house.cells() }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let Confined { digit, house, crossing } = *self;
        let cells = teacher.position.places_in(house, digit);
        let (pattern, kind) = (CandidateSet::of(digit, cells), crossing.kind());
        teacher.light(house.cells() | crossing.cells());
        teacher.say(
            format!("{}.", phrases::fits_only(house, digit, cells)),
            &[(Role::Pattern, pattern)],
        );
        teacher.say(
            format!("They also lie in {crossing}, so one of them is that {kind}'s {digit}."),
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
