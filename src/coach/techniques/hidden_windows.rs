//! Houses that the rules imply but do not draw: a windoku's five hidden windows.

use super::intersections::Confined;
use super::prelude::*;
use super::singles::Hidden;

/// What a digit confined to where a hidden window crosses a house scores, over a plain repeat.
const CONFINED: usize = 4;

pub fn find(search: &mut Search, score: Score) {
    let (position, layout) = (search.position, search.position.layout());
    for &window in layout.hidden_houses() {
        let placed = position.placed_in(window.cells());
        let repeats = position.among(window.cells(), placed.digits());
        search.remove(score.effort(1), repeats, || InWindow { window, proof: Repeat(window) });
        for digit in position.rules().digits() - placed.digits() {
            let places = position.places_in(window, digit);
            if let Some(cell) = places.single() {
                let candidate = Candidate { cell, digit };
                let proof = Hidden { house: window, candidate };
                search.place(score.effort(0), candidate, || InWindow { window, proof });
                continue;
            }
            for &drawn in layout.houses() {
                for (house, crossing) in [(window, drawn), (drawn, window)] {
                    let confined = position.places_in(house, digit);
                    if confined.len() > 1 && confined.is_subset(crossing.cells()) {
                        let cleared = position.places_in(crossing, digit) - confined;
                        let (effort, proof) =
                            (score.plus(CONFINED).effort(0), Confined { digit, house, crossing });
                        let removals = CandidateSet::of(digit, cleared);
                        search.remove(effort, removals, || InWindow { window, proof });
                    }
                }
            }
        }
    }
}

/// Any step in a house, once it is shown that the hidden window is one.
#[derive(Debug)]
struct InWindow<P> {
    window: House,
    proof: P,
}

impl<P: Proof> Proof for InWindow<P> {
    fn pointer(&self, layout: &Layout) -> Pointer {
        Repeat(self.window).pointer(layout)
    }

    fn teach(&self, teacher: &mut Teacher) {
        let (window, cells) = (self.window, self.window.cells());
        let text =
            format!("Where {}, the cells hold every digit once: {window}.", crossing(window));
        teacher.light(cells);
        teacher.say(text, &[(Role::Extra, teacher.position.shown_in(cells))]);
        self.proof.teach(teacher);
    }
}

/// `rows 1, 5 and 9 cross columns 2, 3 and 4`.
fn crossing(window: House) -> String {
    let numbers = |line: fn(Cell) -> usize| {
        let lines = window.cells().iter().fold(0, |lines: Slots, cell| lines | 1 << line(cell));
        words::and(slots::each(lines).map(|line| line + 1))
    };
    format!("rows {} cross columns {}", numbers(Cell::row), numbers(Cell::column))
}

/// Candidates for digits that the window has already.
#[derive(Debug)]
struct Repeat(House);

impl Proof for Repeat {
    fn pointer(&self, _: &Layout) -> Pointer {
        let text = format!("Look at the hidden window where {}.", crossing(self.0));
        Pointer { text, region: self.0.cells() }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let (placed, digits) =
            (teacher.position.placed_in(self.0.cells()), teacher.removals.digits());
        let shown: CandidateSet = placed.iter().filter(|it| digits.contains(it.digit)).collect();
        let named = words::and(shown.iter().map(|it| format!("{} in {}", it.digit, it.cell)));
        teacher.say(format!("It already has {named}."), &[(Role::Pattern, shown)]);
        teacher.conclude("So", shown);
    }
}

pub const HIDDEN_WINDOW: Guide = Guide {
    rule: "A windoku has five more houses than it shows. Rows 2, 3 and 4 hold every digit three \
        times, and their two windows take two of each. So their other nine cells, in columns 1, 5 \
        and 9, hold every digit once. The same goes for rows 6, 7 and 8, for both groups of \
        columns, and then for the nine cells where rows 1, 5 and 9 cross columns 1, 5 and 9. Use \
        these hidden windows like any other house.",
    how_to_spot: "Look at the strips of three cells beside, between, above and below the windows. \
        Three parallel strips make one house. A digit in one strip cannot be in the other two, and \
        a digit that is shut out of two must be in the third.",
    example: ".6....8..1...7.......5.....59...836..8...........9.................1.94...4..91.. \
        windoku",
};
