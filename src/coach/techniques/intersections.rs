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
