//! BUG+1: but for one candidate, the grid would have its solutions in pairs.

use super::prelude::*;

pub fn find(search: &mut Search, score: Score) {
    let position = search.position;
    let Some(cell) = (position.candidates().cells() - position.pairs()).single() else { return };
    if position.options(cell).len() != 3 {
        return;
    }
    for digit in position.options(cell) {
        let spare = Candidate { cell, digit };
        let mut without = position.clone();
        without.remove(spare);
        let is_paired = |house: House| {
            without
                .missing(house)
                .iter()
                .all(|digit| slots::count(without.slots(house, digit)) == 2)
        };
        if position.layout().houses().iter().copied().all(is_paired) {
            search.place(score.effort(0), spare, || Spare(spare));
        }
    }
}

#[derive(Debug)]
struct Spare(Candidate);

impl Proof for Spare {
    fn pointer(&self, layout: &Layout) -> Pointer {
        let [.., block] = layout.usual_houses(self.0.cell);
        let text = format!("Two digits fit in every empty cell, except for one cell in {block}.");
        Pointer { text, region: block.cells() }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let (Candidate { cell, digit }, position) = (self.0, teacher.position);
        let (here, options) = (CellSet::only(cell), position.options(cell));
        let rest = *position.candidates() - self.0.into();
        teacher.say(
            format!("Every empty cell has two candidates, except {cell}: {}.", words::or(options)),
            &[(Role::Pattern, position.among(here, options))],
        );
        teacher.say(
            format!(
                "Without its extra {digit}, each missing digit would have exactly two places in \
                 every row, column and box."
            ),
            &[(Role::Off, self.0.into()), (Role::Pattern, rest)],
        );
        teacher.say(
            "From any solution, taking the other choice in every cell would then give a second.",
            &[(Role::Pattern, rest)],
        );
        teacher.say("But this puzzle has only one solution.", &[(Role::Place, self.0.into())]);
        teacher.conclude_placing(self.0);
    }
}

pub const BUG_PLUS_ONE: Guide = Guide {
    rule: "Suppose every empty cell had two candidates, and every missing digit had two places in \
        each house. From any solution, taking the other choice in every cell would give a second \
        one, so a proper puzzle never comes to that. If a single extra candidate is all that keeps \
        the grid from that state, it cannot be false. Write it in.",
    how_to_spot: "Near the end of a puzzle, notice when every empty cell has two notes except for \
        one with three. Of those three, the digit to write is the one that is noted three times in \
        that cell's row, column and box.",
    example: "........7.4.85.1..75...324.....45.3.87......53.........8.........14.63284..3....9",
};
