//! Almost locked sets: cells of one house with just one more candidate than there are cells.
//!
//! A set that loses one digit must use all its others, so it serves as a strong link between any two.

use super::chain::{Chain, Names};
use super::links::Link;
use super::prelude::*;

/// Only so many sets are kept, the smallest, which bounds the work on any board.
const MOST_SETS: usize = 512;

/// What two sets score unless they make a wing.
const TWO_SETS: Score = Score(75);

/// Two sets that cannot both hold one digit. A single cell and a small set are Sukaku Explainer's
/// WXYZ-Wing and its larger kin, which score from `wing` up.
pub fn xz(search: &mut Search, wing: Score) {
    let sets = Sets::new(search.position);
    let effort = |a: Set, b: Set| match (a.size.min(b.size), a.size + b.size) {
        (1, cells @ ..=4) => wing.effort(cells),
        (1, 5) => wing.plus(8).effort(5),
        (1, 6) => wing.plus(11).effort(6),
        (_, cells) => TWO_SETS.lengthened(cells),
    };
    for (index, &a) in sets.all.iter().enumerate() {
        if !search.admits(effort(a, a)) {
            break;
        }
        let later = Members::after(index);
        let mut linked = [Members::NONE; 9];
        for x in a.digits {
            linked[x.index()] = sets.linked(a, x).and(&later);
        }
        for z in a.digits {
            let targets = sets.targets[index][z].iter();
            let partners = targets.fold(Members::NONE, |all, cell| all.or(sets.seeing(z, cell)));
            for x in a.digits - DigitSet::only(z) {
                // Sets linked on both digits close a loop, which need not remove either of them.
                let closing = if x < z { &linked[z.index()] } else { &Members::NONE };
                for other in linked[x.index()].and(&partners.or(closing)).iter() {
                    let b = sets.all[other];
                    if !search.admits(effort(a, b)) {
                        break;
                    }
                    let links = vec![sets.link(a, z, x), sets.link(b, x, z)];
                    let chain = Chain::new(links, sets.position.layout(), &SETS);
                    chain.offer(search, effort(a, b));
                }
            }
        }
    }
}

/// A middle set linked to two others, on different digits.
pub fn xy_wing(search: &mut Search, score: Score) {
    let sets = Sets::new(search.position);
    for &middle in &sets.all {
        if !search.admits(score.lengthened(middle.size + 2)) {
            break;
        }
        // For each digit: the sets that lose it to the middle one, and what they then rule out.
        let arm = |digit: Digit| {
            let linked = sets.linked(middle, digit);
            let mut reach = CandidateSet::EMPTY;
            for other in linked.iter() {
                reach |= sets.targets[other];
            }
            reach[digit] = CellSet::EMPTY;
            (digit, linked, reach)
        };
        let arms: Vec<_> = middle.digits.iter().map(arm).collect();
        for (index, (x, by_x, reach_x)) in arms.iter().enumerate() {
            for (y, by_y, reach_y) in &arms[index + 1..] {
                let common = *reach_x & *reach_y;
                if common.is_empty() {
                    continue;
                }
                for Candidate { cell, digit: z } in common.iter() {
                    let [by_x, by_y] = [by_x, by_y].map(|linked| linked.and(sets.seeing(z, cell)));
                    let Some(a) = by_x.iter().next() else { continue };
                    let Some(b) = by_y.iter().find(|&b| b != a) else { continue };
                    let (a, b) = (sets.all[a], sets.all[b]);
                    let effort = score.lengthened(a.size + middle.size + b.size);
                    if search.admits(effort) {
                        let links = [(a, z, *x), (middle, *x, *y), (b, *y, z)];
                        let links = links.map(|(set, off, on)| sets.link(set, off, on));
                        Chain::open(&links, &WINGS).offer(search, effort);
                    }
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Set {
    cells: CellSet,
    digits: DigitSet,
    size: usize,
}

/// A position's sets, smallest first, indexed so that all of them are tested at once.
struct Sets<'a> {
    position: &'a Position,
    all: Vec<Set>,
    /// For each set, the candidates that see every place it has for their digit.
    targets: Vec<CandidateSet>,
    /// The other way round: for each candidate, the sets that have it as a target.
    seeing: Vec<Members>,
}

impl<'a> Sets<'a> {
    fn new(position: &'a Position) -> Sets<'a> {
        let mut all = Vec::with_capacity(MOST_SETS);
        for &house in position.layout().houses() {
            collect_sets(position, house, &mut all);
        }
        all.sort_by_key(|set| set.size);
        all.truncate(MOST_SETS);
        let mut seeing = vec![Members::NONE; CANDIDATES];
        let mut targets = vec![CandidateSet::EMPTY; all.len()];
        for (index, set) in all.iter().enumerate() {
            for digit in set.digits {
                let places = position.places(digit);
                targets[index][digit] = places & position.layout().seen_by_all(places & set.cells);
                for cell in targets[index][digit] {
                    seeing[index_of(Candidate { cell, digit })].insert(index);
                }
            }
        }
        Sets { position, all, targets, seeing }
    }

    #[inline]
    fn seeing(&self, digit: Digit, cell: Cell) -> &Members {
        &self.seeing[index_of(Candidate { cell, digit })]
    }

    /// The sets that cannot hold `digit` if this one does.
    #[inline]
    fn linked(&self, set: Set, digit: Digit) -> Members {
        let places = set.cells & self.position.places(digit);
        places.iter().fold(Members::ALL, |all, cell| all.and(self.seeing(digit, cell)))
    }

    fn link(&self, set: Set, off: Digit, on: Digit) -> Link {
        Link::in_set(self.position, set.cells, off, on)
    }
}

/// Adds the sets of a house, but for those that another house adds, and those padded out with a
/// naked subset.
fn collect_sets(position: &Position, house: House, all: &mut Vec<Set>) {
    let layout = position.layout();
    let mut locked: Vec<Slots> = Vec::new();
    slots::each_union(&position.options_in(house), |at, digits| {
        let size = slots::count(at);
        if slots::count(digits) == size {
            locked.push(at);
        } else if slots::count(digits) == size + 1 && locked.iter().all(|part| part & !at != 0) {
            let mut earlier = layout.crossings(house).iter().take_while(|it| it.house < house);
            let is_repeat = match size {
                1 => house.shape() != Shape::Row,
                _ => earlier.any(|crossing| at & !crossing.slots == 0),
            };
            if !is_repeat {
                let digits = DigitSet::from_bits(digits);
                all.push(Set { cells: layout.cells(house, at), digits, size });
            }
        }
    });
}

/// Some of the sets, one bit each.
#[derive(Clone, Copy)]
struct Members([u64; MOST_SETS / 64]);

impl Members {
    const NONE: Members = Members([0; _]);
    const ALL: Members = Members([u64::MAX; _]);

    fn after(index: usize) -> Members {
        let mut later = Members::ALL;
        later.0[..index / 64].fill(0);
        later.0[index / 64] = u64::MAX << (index % 64) << 1;
        later
    }

    #[inline]
    fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    fn and(&self, other: &Members) -> Members {
        Members(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    fn or(&self, other: &Members) -> Members {
        Members(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    fn iter(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(word, mut bits)| {
            std::iter::from_fn(move || {
                let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(word * 64 + lowest)
            })
        })
    }
}

const SETS: Names = Names {
    links: &["an almost locked set", "the other set"],
    joint: None,
    ends: Some(["in one set", "in the other"]),
};

pub const ALS_XZ: Guide = Guide {
    rule: "An almost locked set is some cells of one house with one more candidate than there are \
        cells; one cell with two candidates is the smallest. If it loses any one digit, it must \
        take all the others, as a naked pair or triple does. Take two such sets that share a digit \
        X, where every X in one sees every X in the other. At most one set gets X, so the other \
        takes all its remaining digits. If they also share a digit Z, one of them therefore holds \
        Z. Strike Z from every cell that sees all the places for Z in both sets.",
    how_to_spot: "Start with a cell that has two notes, X and Z. In a house nearby, look for two \
        cells with three digits, or three with four, that include both, and whose every X your \
        cell sees. If it sees every Z as well, the two sets close a loop, and the set's other \
        digits leave the rest of its house too.",
    example: ".6.43.917..961..25...29..36694871352783524691125369784856942173947153268...786549",
};

const WINGS: Names = Names {
    links: &["one wing", "the middle set", "the other wing"],
    joint: None,
    ends: Some(["in one wing", "in the other"]),
};

pub const ALS_XY_WING: Guide = Guide {
    rule: "This is an XY-Wing made of almost locked sets. A middle set shares a digit X with one \
        wing and a digit Y with another, and in each case all the places for that digit in the two \
        sets see each other. The middle set can lack only one digit, so it holds X or Y. One wing \
        then loses that digit, and must take all its others. If both wings have a digit Z, strike \
        Z from every cell that sees all the places for Z in both wings.",
    how_to_spot: "Look for an XY-Wing that fails because one of its cells has a note too many. See \
        whether a neighbour or two in the same house make that cell into an almost locked set, and \
        put the set in its place.",
    example: ".8.5..36........8.73.1.85.........34..1.3.....6..2.1...24...7.697.6.......8..9...",
};
