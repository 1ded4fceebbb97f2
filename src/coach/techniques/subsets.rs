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
    let position = search.position;
    for &house in position.layout().houses().iter().rev() {
        each_in(position, house, kind, size, |subset, removals| {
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
    if slots::count(position.missing(house).bits()) <= size {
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
        let (cells, digits) = (position.layout().cells(house, at), DigitSet::from_bits(digits));
        let removals = match kind {
            Kind::Naked => position.among(position.layout().seen_by_all(cells), digits),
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
    fn pointer(&self, _: &Layout) -> Pointer {
        let (house, size) = (self.house, words::number(self.cells.len()));
        let sought = match self.kind {
            Kind::Naked => format!("{size} cells with only {size} digits between them"),
            Kind::Hidden => format!("{size} digits that fit in only {size} cells"),
        };
        Pointer {
            text: format!("Look {} for {sought}.", house.as_a_place()),
            region: house.cells(),
        }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let Subset { kind, house, cells, digits } = *self;
        let pattern = teacher.position.among(cells, digits);
        let size = words::number(cells.len());
        // A naked subset where a box and a line cross clears both.
        let cleared = teacher.removals.cells();
        let spills = !cleared.is_subset(house.cells());
        let around = teacher.position.layout().houses_around(cells);
        let houses: Vec<_> = around.filter(|&it| it == house || spills).collect();
        let losers = if cleared.is_subset(cells_in(houses.iter().copied())) {
            format!("the rest of {}", words::or(&houses))
        } else {
            "any cell that sees them all".to_owned()
        };
        for house in &houses {
            teacher.light(house.cells());
        }
        let sentences = match kind {
            Kind::Naked => [
                format!("{}.", phrases::can_only_be(cells, digits)),
                format!(
                    "These {size} cells use up those {size} digits, leaving none for {losers}."
                ),
            ],
            Kind::Hidden => [
                format!(
                    "{}, the digits {} fit only in {}.",
                    house.as_a_place(),
                    words::and(digits),
                    words::and(cells)
                ),
                format!("These {size} digits fill the {size} cells, leaving no room for others."),
            ],
        };
        for text in &sentences {
            teacher.say(text, &[(Role::Pattern, pattern)]);
        }
        teacher.conclude("So", pattern);
    }
}

pub const NAKED_PAIR: Guide = Guide {
    rule: "If two cells of a house have the same two candidates and no others, one cell takes one \
        digit and the other takes the other. You cannot tell yet which way round, but both digits \
        are spoken for. Strike them from every other cell of the house.",
    how_to_spot: "Look for cells with exactly two notes, and for a twin in the same row, column or \
        box. Twins that share both a line and a box clear both.",
    example: "385...49.196534827724.9..53978145362512963784463...91563945.27.8412765392573.9.4.",
};

pub const HIDDEN_PAIR: Guide = Guide {
    rule: "If two digits fit only in the same two cells of a house, those cells must take them, \
        one each, or the house would go without. That leaves no room there for anything else. \
        Strike every other candidate from the two cells.",
    how_to_spot: "In one house, count the places for each missing digit. Remember the digits with \
        just two places, and see whether two of them have the same two. Other notes in those cells \
        are what hides the pair.",
    example: ".26.97315.57...649.9156.782712.5.964968...573534679821673921458149785236285..6197",
};

pub const NAKED_TRIPLE: Guide = Guide {
    rule: "If three cells of a house have only three candidates between them, they need all three \
        digits to be filled. Strike those digits from every other cell of the house. No cell has \
        to have all three: cells with 1 or 2, 2 or 3, and 1 or 3 make a triple too.",
    how_to_spot: "In one house, look only at the cells with two or three notes. Join two that have \
        three digits between them, then look for a third cell that brings no new digit.",
    example: "185347926624819735973652841..2...3..3.9.2.1...18.365.2296...453531294687847563219",
};

pub const HIDDEN_TRIPLE: Guide = Guide {
    rule: "If three digits fit only in the same three cells of a house, it takes all three cells \
        to hold them. Strike every other candidate from those cells. A digit need not fit in all \
        three cells, so long as it fits nowhere else in the house.",
    how_to_spot: "In a house with many empty cells, list the digits that have two or three places. \
        Join two that have three cells between them, then look for a third digit that brings no \
        new cell.",
    example: "745139268981462735263785491137...85245982361782651794359.37.1..6.8.5.3..3.....5..",
};

pub const NAKED_QUAD: Guide = Guide {
    rule: "If four cells of a house have only four candidates between them, they need all four \
        digits to be filled, as a triple needs its three. Strike those digits from every other \
        cell of the house.",
    how_to_spot: "Try houses with eight or nine empty cells, and pass over the cells with five or \
        more notes. Gather short cells whose notes overlap, and count the digits as you go. In a \
        fuller house, the other cells make a hidden pair or triple that strikes the same notes.",
    example: ".3854....1...98..2.....1.....4....68......9.....6..3.4..3.5.....564....39.....27.",
};

pub const HIDDEN_QUAD: Guide = Guide {
    rule: "If four digits fit only in the same four cells of a house, it takes all four cells to \
        hold them. Strike every other candidate from those cells.",
    how_to_spot: "It is worth a search only in a house that is empty or nearly so. List the digits \
        with at most four places, and see whether four of them keep to the same four cells. It is \
        rare: in a fuller house, the other cells make a naked pair, triple or quad that strikes \
        the same notes.",
    example: "1..2.3.8..2.18.57.6....5.3.....7.6...5....82..96.42..3..7...4..9.......2.8....36.",
};
