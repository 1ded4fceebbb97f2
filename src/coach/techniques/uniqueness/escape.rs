//! The words for each way in which a rectangle or loop avoids a second solution.

use super::Ring;
use crate::coach::techniques::chain::teach_seeing;
use crate::coach::techniques::intersections::teach_places;
use crate::coach::techniques::prelude::*;

#[derive(Debug)]
pub(super) struct Escape {
    pub ring: Ring,
    pub way: Way,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Way {
    /// Type 1: only one cell has other candidates.
    OneCell,
    /// Types 2 and 5: there is only one other candidate.
    OneDigit(Digit),
    /// Type 3: the other candidates make a naked subset with these cells.
    Subset { house: House, partners: CellSet },
    /// Type 4: one of the two digits must be in the roof.
    Confined { house: House, digit: Digit },
    /// Type 6: one of the two digits must be on one diagonal or the other.
    Diagonal { digit: Digit, sides: [House; 2] },
    /// Both lines through `corner`, opposite `floor`, have the digit only in the rectangle.
    Hidden { digit: Digit, floor: Cell, corner: Cell },
}

impl Escape {
    fn teach_danger(&self, teacher: &mut Teacher) {
        let Ring { cells, digits, .. } = self.ring;
        let pattern = [(Role::Pattern, teacher.position.among(cells, digits))];
        let shape = match cells.len() {
            4 => "a rectangle within two boxes",
            _ => "a loop, two to a row, column and box",
        };
        teacher.say(format!("{} are the corners of {shape}.", words::and(cells)), &pattern);
        let both = words::and(digits.iter().map(|digit| format!("{digit}s")));
        let text = format!("If they were all {both}, swapping those would give a second solution.");
        teacher.say(text, &pattern);
        let text = "This puzzle has only one solution, so some corner must be another digit.";
        teacher.say(text, &pattern);
    }

    fn teach_floor(&self, teacher: &mut Teacher, floor: CellSet) {
        teacher.say(
            format!("{}.", phrases::can_only_be(floor, self.ring.digits)),
            &[(Role::Pattern, teacher.position.among(floor, self.ring.digits))],
        );
    }

    fn teach_subset(&self, teacher: &mut Teacher, house: House, partners: CellSet) {
        let (position, roof) = (teacher.position, self.ring.roof);
        let extras = self.ring.extras(position);
        let spare = position.among(roof, extras);
        let text = format!("So {} is {}.", words::or(roof), words::or(extras));
        teacher.say(text, &[(Role::Extra, spare)]);
        let options = position.options_of(partners);
        let subset = position.among(partners, options);
        teacher.light(house.cells());
        let text = format!("Also in {house}, {}.", phrases::can_only_be(partners, options));
        teacher.say(text, &[(Role::Extra, subset)]);
        let (size, digits) = (words::number(partners.len() + 1), words::and(options | extras));
        let text = format!("That makes {size} cells there, which use up {digits}.");
        teacher.say(text, &[(Role::Extra, spare | subset)]);
        teacher.conclude("So", CandidateSet::EMPTY);
    }

    /// Says in `text` that a candidate would force the whole rectangle, and so is false.
    fn teach_filling(teacher: &mut Teacher, text: String, forced: CandidateSet) {
        teacher.say(text, &[(Role::On, forced)]);
        teacher.conclude("That is the pattern to avoid, so", CandidateSet::EMPTY);
    }
}

impl Proof for Escape {
    fn pointer(&self, layout: &Layout) -> Pointer {
        let (size, digits) = (words::number(self.ring.cells.len()), words::and(self.ring.digits));
        let holds_some = |block: &House| !(block.cells() & self.ring.cells).is_empty();
        let boxes = layout.rules().blocks().iter().copied().filter(holds_some);
        let named = words::and(boxes.clone().map(|block| block.position() + 1));
        let text =
            format!("Look in boxes {named} for {size} cells in which {digits} could swap places.");
        Pointer { text, region: cells_in(boxes) }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let (position, ring) = (teacher.position, self.ring);
        let Ring { cells, digits, roof } = ring;
        let filled = |digit, at: CellSet| {
            CandidateSet::of(digit, at) | position.among(cells - at, ring.other(digit))
        };
        self.teach_danger(teacher);
        match self.way {
            Way::Hidden { floor, .. } => self.teach_floor(teacher, CellSet::only(floor)),
            _ => self.teach_floor(teacher, cells - roof),
        }
        match self.way {
            Way::OneCell => {
                let lead = format!("That leaves {} to be the other digit, so", words::and(roof));
                teacher.conclude(&lead, position.among(cells, digits));
            }
            Way::OneDigit(digit) => {
                let text = format!(
                    "The only other digit that fits is {digit}, so {}.",
                    phrases::is(roof, digit)
                );
                teacher.say(text, &[(Role::Extra, CandidateSet::of(digit, roof))]);
                teach_seeing(teacher, digit, roof, teacher.removals[digit]);
            }
            Way::Subset { house, partners } => self.teach_subset(teacher, house, partners),
            Way::Confined { house, digit } => {
                teach_places(teacher, house, digit);
                let other = ring.other(digit);
                let text =
                    format!("So one of those two is {digit}, and the other must not be {other}.");
                teacher.say(text, &[(Role::Pattern, position.among(roof, digits))]);
                teacher
                    .conclude("Whichever way round,", position.among(roof, DigitSet::only(digit)));
            }
            Way::Diagonal { digit, sides } => {
                for side in sides {
                    teach_places(teacher, side, digit);
                }
                let text = format!(
                    "If {} were {digit}, both would be, and {} would be {}.",
                    words::or(roof),
                    words::and(cells - roof),
                    ring.other(digit)
                );
                Self::teach_filling(teacher, text, filled(digit, roof));
            }
            Way::Hidden { digit, floor, corner } => {
                for &line in &position.layout().usual_houses(corner)[..2] {
                    teach_places(teacher, line, digit);
                }
                let sides = cells - CellSet::only(floor) - CellSet::only(corner);
                let (named, other) = (words::and(sides), ring.other(digit));
                let text = format!(
                    "If the opposite corner, {corner}, were {other}, its neighbours {named} would be \
                     {digit}, and {floor} would be {other}."
                );
                Self::teach_filling(teacher, text, filled(digit, sides));
            }
        }
    }
}
