//! Naked and hidden subsets: so many cells of a house that must take so many digits.

use super::prelude::*;

pub fn naked<const SIZE: usize>(search: &mut Search, score: Score) {
    offer(search, score, Kind::Naked, SIZE);
}

pub fn hidden<const SIZE: usize>(search: &mut Search, score: Score) {
    offer(search, score, Kind::Hidden, SIZE);
}

#[inline]
fn offer(search: &mut Search, score: Score, kind: Kind, size: usize) {
    for house in House::ALL.into_iter().rev() {
        each_in(search.position, house, kind, size, |subset, removals| {
            search.remove(score.effort(0), removals, || subset);
        });
    }
}

/// Visits each subset of a house that removes something.
#[inline]
pub(super) fn each_in(
    position: &Position,
    house: House,
    kind: Kind,
    size: usize,
    mut visit: impl FnMut(Subset, CandidateSet),
) {
    if slots::count((!position.held(house)).bits()) <= size {
        return;
    }
    let rows = match kind {
        Kind::Naked => position.options_in(house),
        Kind::Hidden => *position.slots_in(house),
    };
    slots::choose(&rows, size, size, |chosen, union| {
        let spills = (0..9).any(|row| chosen >> row & 1 == 0 && rows[row] & union != 0);
        if !spills || slots::count(union) < size {
            return;
        }
        let (at, digits) = if kind == Kind::Naked { (chosen, union) } else { (union, chosen) };
        let (cells, digits) = (slots::cells(house, at), DigitSet::from_bits(digits));
        let removals = match kind {
            Kind::Naked => position.among(seen_by_all(cells), digits),
            Kind::Hidden => position.among(cells, !digits),
        };
        visit(Subset { kind, house, cells, digits }, removals);
    });
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// The cells have no other digits.
    Naked,
    /// The digits have no other cells.
    Hidden,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Subset {
    pub kind: Kind,
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Proof for Subset {
    fn pointer(&self) -> Pointer {
        let (house, size) = (self.house, words::number(self.cells.len()));
        let sought = match self.kind {
            Kind::Naked => format!("{size} cells with only {size} digits between them"),
            Kind::Hidden => format!("{size} digits that fit in only {size} cells"),
        };
        Pointer { text: format!("Look in {house} for {sought}."), region: house.cells() }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let Subset { kind, house, cells, digits } = *self;
        let pattern = teacher.position.among(cells, digits);
        let size = words::number(cells.len());
        // A naked subset where a box and a line cross clears both.
        let cleared = teacher.removals.cells();
        let spills = !cleared.is_subset(house.cells());
        let houses: Vec<_> = houses_around(cells).filter(|&it| it == house || spills).collect();
        houses.iter().for_each(|house| teacher.light(house.cells()));
        let sentences = match kind {
            Kind::Naked => [
                format!("{}.", phrases::can_only_be(cells, digits)),
                format!(
                    "These {size} cells use up those {size} digits, leaving none for the rest of {}.",
                    words::or(houses)
                ),
            ],
            Kind::Hidden => [
                format!(
                    "In {house}, the digits {} fit only in {}.",
                    words::and(digits),
                    words::and(cells)
                ),
                format!("These {size} digits fill the {size} cells, leaving no room for others."),
            ],
        };
        sentences.iter().for_each(|text| teacher.say(text, &[(Role::Pattern, pattern)]));
        teacher.conclude("So", pattern);
    }
}
