//! The law of leftovers: where some lines and as many regions do not overlap, they hold the same digits.

use super::prelude::*;
use crate::board::Leftovers;

pub fn find(search: &mut Search, score: Score) {
    let position = search.position;
    for leftovers in position.layout().leftovers() {
        let size = leftovers.of_the_lines.len();
        let effort = score.plus(2 * size.saturating_sub(2)).effort(leftovers.lines.len());
        if !search.admits(effort) {
            continue;
        }
        let sides = [leftovers.of_the_lines, leftovers.of_the_regions];
        for [known, other] in [sides, [sides[1], sides[0]]] {
            let proof = |placed| Mirrored { leftovers: leftovers.clone(), known, other, placed };
            let lacking = !position.shown_in(known).digits();
            search.remove(effort, position.among(other, lacking), || proof(None));
            for digit in position.placed_in(known).digits() - position.placed_in(other).digits() {
                if let Some(cell) = (position.places(digit) & other).single() {
                    let candidate = Candidate { cell, digit };
                    search.place(effort, candidate, || proof(Some(candidate)));
                }
            }
        }
    }
}

/// What is `known` of one side holds of the `other`.
#[derive(Debug)]
struct Mirrored {
    leftovers: Leftovers,
    known: CellSet,
    other: CellSet,
    /// The one place for a digit that the first side holds, unless the step is about those it lacks.
    placed: Option<Candidate>,
}

impl Proof for Mirrored {
    fn pointer(&self, _: &Layout) -> Pointer {
        let lines = self.leftovers.lines.iter().copied();
        let text =
            format!("See where the regions stick out of {}.", phrases::houses(lines.clone()));
        Pointer { text, region: cells_in(lines) }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let Leftovers { ref lines, ref regions, of_the_lines, of_the_regions } = self.leftovers;
        let position = teacher.position;
        let (known, other) = (position.shown_in(self.known), position.shown_in(self.other));
        let both = [(Role::Pattern, known), (Role::Extra, other)];
        teacher.light(cells_in(lines.iter().copied()));
        let times = match lines.len() {
            1 => "once".to_owned(),
            2 => "twice".to_owned(),
            count => format!("{} times", words::number(count)),
        };
        let [lines, regions] = [lines, regions].map(|it| phrases::houses(it.iter().copied()));
        teacher.say(format!("Every digit comes {times} in {lines}, and also in {regions}."), &both);
        let [inside, outside] = [of_the_lines, of_the_regions].map(words::and);
        let left = phrases::agree(of_the_lines, "leftover", "leftovers");
        let hold = phrases::agree(of_the_lines, "holds the same digit", "hold the same digits");
        let text = format!(
            "Take away the cells that they share, and the {left} {inside} {hold} as {outside}."
        );
        teacher.say(text, &both);
        let Some(placed @ Candidate { cell, digit }) = self.placed else {
            let digits = words::or(teacher.removals.digits());
            let text = format!("No {digits} fits in {}.", words::or(self.known));
            teacher.say(text, &[(Role::Pattern, known)]);
            return teacher.conclude("So", known);
        };
        let holders = position.placed_in(self.known)[digit];
        teacher.say(
            format!(
                "There is {} in {}, and on the other side it fits only in {cell}.",
                words::a_digit(digit),
                words::and(holders)
            ),
            &[(Role::Place, placed.into()), (Role::Pattern, CandidateSet::of(digit, holders))],
        );
        teacher.conclude_placing(placed);
    }
}

pub const LAW_OF_LEFTOVERS: Guide = Guide {
    rule: "In a jigsaw, take some rows that lie side by side, and as many regions that nearly fill \
        them. The rows hold the same digits as the regions. Take away the cells that they share, \
        and what is left of the rows still holds the same digits as what is left of the regions. \
        So strike from one group of leftovers any digit that the other cannot hold, and find a \
        place in it for any digit that the other has. Columns work alike.",
    how_to_spot: "Lay a ruler between two rows or two columns, and look for a line that only a few \
        cells cross. Those that poke over it from one side match those that poke over from the \
        other. Mark such groups at the start: they hold for the whole puzzle.",
    example: "4.28..........68..7...9.6...2......13....21..........6...5.4...54..3..6...6..1... \
        regions=111123333111123333142222253446622555446666655444776655847777759888879999888879999",
};
