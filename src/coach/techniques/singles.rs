//! Singles: a digit with one place in a house, or a cell with one candidate.

use super::prelude::*;

const IN_BOX: Score = Score(12);
const IN_LINE: Score = Score(15);
pub const NAKED: Score = Score(23);

/// `last_cell` is the score of a house's only empty cell.
pub fn hidden(search: &mut Search, last_cell: Score) {
    let position = search.position;
    for &house in position.layout().houses().iter().rev() {
        let empty = slots::count(position.missing(house).bits());
        let score = match empty {
            1 => last_cell,
            _ if is_line(house) => IN_LINE,
            _ => IN_BOX,
        };
        for digit in lone_digits(position, house) {
            let cell = position.layout().first_cell(house, position.slots(house, digit));
            let candidate = Candidate { cell, digit };
            search.place(score.effort(empty), candidate, || Hidden { house, candidate });
        }
    }
}

pub fn naked(search: &mut Search, score: Score) {
    let position = search.position;
    for cell in position.singles_and_pairs().0 {
        for digit in position.options(cell) {
            let candidate = Candidate { cell, digit };
            search.place(score.effort(0), candidate, || Naked(candidate));
        }
    }
}

/// Places singles that score no more than `limit` until none is left.
pub fn fill(position: &mut Position, limit: Score) {
    let rules = position.rules().clone();
    let houses = match limit {
        _ if limit >= IN_LINE => rules.houses(),
        _ if limit >= IN_BOX => rules.blocks(),
        _ => return,
    };
    let mut progress = true;
    while std::mem::take(&mut progress) {
        for &house in houses {
            for digit in lone_digits(position, house) {
                if let Some(cell) = position.places_in(house, digit).first() {
                    position.place(Candidate { cell, digit });
                    progress = true;
                }
            }
        }
        if limit >= NAKED {
            for cell in position.singles_and_pairs().0 {
                if let Some(digit) = position.options(cell).first() {
                    position.place(Candidate { cell, digit });
                    progress = true;
                }
            }
        }
    }
}

/// The digits with exactly one place in the house.
#[inline]
fn lone_digits(position: &Position, house: House) -> DigitSet {
    let all = position.slots_in(house).iter().enumerate();
    DigitSet::from_bits(all.fold(0, |lone, (n, &at)| lone | u16::from(slots::is_single(at)) << n))
}

#[derive(Debug)]
pub(super) struct Hidden {
    pub house: House,
    pub candidate: Candidate,
}

impl Proof for Hidden {
    fn pointer(&self, _: &Layout) -> Pointer {
        let place = self.house.as_a_place();
        let text = format!("Look {place} for a digit that fits in only one cell.");
        Pointer { text, region: self.house.cells() }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let (house, Candidate { cell, digit }) = (self.house, self.candidate);
        let (grid, layout) = (teacher.position.grid(), teacher.position.layout());
        let mut others = house.cells() - grid.filled() - CellSet::only(cell);
        teacher.light(house.cells());
        let text = if others.is_empty() {
            format!("{house} lacks only {digit}, and {cell} is its last empty cell.")
        } else {
            format!("{}.", phrases::fits_only(house, digit, CellSet::only(cell)))
        };
        teacher.say(text, &[(Role::Place, self.candidate.into())]);
        // The digit that rules out the most goes first, so that few need naming.
        let placed = grid.cells_with(digit);
        while let Some(blocker) = placed.iter().max_by_key(|&at| (layout.peers(at) & others).len())
        {
            let blocked = layout.peers(blocker) & others;
            if blocked.is_empty() {
                break;
            }
            others -= blocked;
            teacher.say(
                format!("The {digit} in {blocker} rules out {}.", words::and(blocked)),
                &[(Role::Pattern, Candidate { cell: blocker, digit }.into())],
            );
        }
        if !others.is_empty() {
            teacher.say(
                format!("{digit} was ruled out of {} earlier.", words::and(others)),
                &[(Role::Off, CandidateSet::of(digit, others))],
            );
        }
        teacher.conclude_placing(self.candidate);
    }
}

#[derive(Debug)]
struct Naked(Candidate);

impl Proof for Naked {
    fn pointer(&self, layout: &Layout) -> Pointer {
        let [.., block] = layout.usual_houses(self.0.cell);
        let text = format!("Look in {block} for a cell where only one digit fits.");
        Pointer { text, region: block.cells() }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let Candidate { cell, digit } = self.0;
        let position = teacher.position;
        teacher.say(format!("Only {digit} fits in {cell}."), &[(Role::Place, self.0.into())]);
        let layout = position.layout();
        let mut others = position.rules().digits() - DigitSet::only(digit);
        let mut houses = Vec::from_iter(layout.houses_of(cell));
        houses.sort_by_key(|&house| position.missing(house).len());
        for house in houses {
            let held = others - position.missing(house);
            if held.is_empty() {
                continue;
            }
            others -= held;
            let shown = house.cells().iter().filter_map(|cell| {
                let digit = position.grid().get(cell).filter(|&digit| held.contains(digit))?;
                Some(Candidate { cell, digit })
            });
            teacher.light(house.cells());
            teacher.say(
                format!("{house} already has {}.", words::and(held)),
                &[(Role::Pattern, shown.collect())],
            );
        }
        for seen in position.placed_in(layout.peers(cell)).iter() {
            if others.contains(seen.digit) {
                others.remove(seen.digit);
                let sight = Sight::among(layout, [cell, seen.cell].into_iter().collect());
                let text = format!("It {sight} the {} in {}.", seen.digit, seen.cell);
                teacher.say(text, &[(Role::Pattern, seen.into())]);
            }
        }
        if !others.is_empty() {
            let verb = if others.len() == 1 { "was" } else { "were" };
            teacher.say(
                format!("{} {verb} ruled out of {cell} earlier.", words::and(others)),
                &[(Role::Off, others.iter().map(|digit| Candidate { cell, digit }).collect())],
            );
        }
        teacher.conclude_placing(self.0);
    }
}

pub const HIDDEN_SINGLE: Guide = Guide {
    rule: "Every row, every column and every box must hold each digit from 1 to 9 once. Rows, \
        columns and boxes are all called houses. If a house still lacks a digit, and that digit \
        fits in only one of its empty cells, it goes there: the house needs it, and has nowhere \
        else to put it.",
    how_to_spot: "Pick a digit that is already on the grid several times. Run your eye along the \
        row and the column of each one, and see which cells they shut off in a box that lacks the \
        digit. If one cell stays open, fill it. When the boxes give nothing, ask the same of \
        nearly full rows and columns.",
    example: ".38.........3.1.424...........4....7....1.26..1.78....7.......5.2..487.119..7.38.",
};

pub const NAKED_SINGLE: Guide = Guide {
    rule: "Two cells see each other if they share a house, and then they cannot hold the same \
        digit. The digits that a cell may still take are its candidates. If a cell has only one \
        candidate left, that is its digit: the cell must hold something, and the other eight are \
        ruled out.",
    how_to_spot: "Try cells whose row, column and box are well filled, and count from 1 to 9, \
        dropping each digit that the cell sees. If you write every cell's candidates in it as \
        notes, just look for a cell with one note.",
    example: ".38.........3.1.424...........4....7....1.26..1.78....7.......5.2..487.119..7.38.",
};
