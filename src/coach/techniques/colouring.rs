//! Simple colouring: a digit's linked places take two colours, of which exactly one is true.

use super::alternating::one_digit_effort;
use super::links::{self, Bond};
use super::prelude::*;

pub fn find(search: &mut Search, score: Score) {
    let position = search.position;
    let mut pairs = Vec::new();
    for digit in Digit::ALL {
        pairs.clear();
        links::each_in_houses(position, digit, false, |link| {
            if let Bond::House(house) = link.bond {
                pairs.push((house, link.off.cells | link.on.cells));
            }
        });
        let mut left = pairs.iter().fold(CellSet::EMPTY, |all, pair| all | pair.1);
        while let Some(root) = left.first() {
            let mut colouring = Colouring::grow(digit, root, &pairs);
            left -= colouring.cells();
            let cleared = colouring.cleared(position);
            // Fewer links make a pointing or claiming step.
            if colouring.links.len() >= 3 && !cleared.is_empty() {
                colouring.prune(position, cleared);
                // An X-chain takes every second one of these links as a strong one.
                let effort = one_digit_effort(score, colouring.links.len().div_ceil(2));
                search.remove(effort, CandidateSet::of(digit, cleared), || colouring);
            }
        }
    }
}

#[derive(Clone, Debug)]
struct Colouring {
    digit: Digit,
    colours: [CellSet; 2],
    /// Houses with two places for the digit, each after the first colouring one more cell.
    links: Vec<(House, CellSet)>,
}

const NAMES: [char; 2] = ['A', 'B'];

impl Colouring {
    fn grow(digit: Digit, root: Cell, pairs: &[(House, CellSet)]) -> Colouring {
        let mut grown =
            Colouring { digit, colours: [CellSet::only(root), CellSet::EMPTY], links: Vec::new() };
        while let Some(&(house, pair)) =
            pairs.iter().find(|(_, pair)| (*pair - grown.cells()).single().is_some())
        {
            let joins = usize::from(!(pair & grown.colours[0]).is_empty());
            grown.colours[joins] |= pair - grown.cells();
            grown.links.push((house, pair));
        }
        grown
    }

    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    /// The cells that see some cell of each colour.
    fn seen(&self, layout: &Layout) -> [CellSet; 2] {
        self.colours
            .map(|colour| colour.iter().fold(CellSet::EMPTY, |seen, it| seen | layout.peers(it)))
    }

    /// The colour that has two cells which see each other.
    fn clashing(&self, layout: &Layout) -> Option<usize> {
        let seen = self.seen(layout);
        (0..2).find(|&colour| !(seen[colour] & self.colours[colour]).is_empty())
    }

    fn cleared(&self, position: &Position) -> CellSet {
        let layout = position.layout();
        let [a, b] = self.seen(layout);
        self.clashing(layout)
            .map_or(position.places(self.digit) & a & b, |colour| self.colours[colour])
    }

    /// Drops loose ends that the conclusion does not need.
    fn prune(&mut self, position: &Position, cleared: CellSet) {
        let without = |whole: &Colouring, cell: Cell| {
            let mut rest = whole.clone();
            rest.links.retain(|(_, pair)| !pair.contains(cell));
            rest.colours = rest.colours.map(|colour| colour - CellSet::only(cell));
            let is_loose = rest.links.len() + 1 == whole.links.len();
            (is_loose && rest.cleared(position) == cleared).then_some(rest)
        };
        while let Some(rest) = self.cells().iter().find_map(|cell| without(self, cell)) {
            *self = rest;
        }
    }

    fn marks(&self, cells: CellSet) -> [(Role, CandidateSet); 2] {
        let [a, b] = self.colours.map(|colour| CandidateSet::of(self.digit, colour & cells));
        [(Role::Pattern, a), (Role::Extra, b)]
    }

    fn named(&self, cell: Cell) -> String {
        format!("{cell} ({})", NAMES[usize::from(self.colours[1].contains(cell))])
    }
}

impl Proof for Colouring {
    fn pointer(&self, layout: &Layout) -> Pointer {
        let houses = if layout.is_plain() { "rows, columns and boxes" } else { "houses" };
        let region: CellSet = self.cells().iter().take(1).collect();
        let text = format!(
            "From {}, follow the {houses} where {} fits in just two cells.",
            words::and(region),
            self.digit
        );
        Pointer { text, region }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let (digit, all) = (self.digit, self.marks(CellSet::ALL));
        let layout = teacher.position.layout();
        teacher.say(format!("Give some places for {digit} one of two colours, A and B."), &all);
        for &(house, pair) in &self.links {
            let cells = words::and(pair.iter().map(|cell| self.named(cell)));
            teacher.say(format!("In {house}, {digit} fits only in {cells}."), &self.marks(pair));
        }
        let text = format!(
            "Each pair is a strong link, so one colour is all {digit}s and the other has none."
        );
        teacher.say(text, &all);
        if let Some(colour) = self.clashing(layout) {
            let (members, name) = (self.colours[colour], NAMES[colour]);
            let house = layout.houses().iter().find(|house| (members & house.cells()).len() > 1);
            let (cells, how) = match house {
                Some(house) => (members & house.cells(), format!("share {house}")),
                None => (members & self.seen(layout)[colour], "see their own colour".to_owned()),
            };
            let named = words::and(cells);
            let text = format!("{named} {how}, so colour {name} cannot be all {digit}s.");
            teacher.say(text, &self.marks(cells));
            return teacher.conclude("So", CandidateSet::EMPTY);
        }
        for cell in teacher.removals[digit] {
            let seen =
                self.colours.iter().filter_map(|&colour| (colour & layout.peers(cell)).first());
            let named = words::and(seen.clone().map(|member| self.named(member)));
            let sights = match layout.houses_around(seen.clone().chain([cell]).collect()).next() {
                Some(house) => vec![(Sight::Shared(house.to_string()), named)],
                None => Vec::from_iter(seen.clone().map(|member| {
                    (Sight::among(layout, [cell, member].into_iter().collect()), self.named(member))
                })),
            };
            let how = sight::sentence(CellSet::only(cell), &sights, " and ");
            let [a, b] = self.marks(seen.collect());
            teacher.say(
                format!("{how}, so it is not {digit}."),
                &[(Role::Remove, Candidate { cell, digit }.into()), a, b],
            );
        }
    }
}

pub const SIMPLE_COLOURING: Guide = Guide {
    rule: "Take one digit, and give the two ends of a strong link different colours. Carry on \
        through every strong link that touches a coloured cell. Each link has the digit at exactly \
        one end, so all the cells of one colour are the digit, and none of the other. Strike the \
        digit from any cell that sees both colours. And if two cells of one colour see each other, \
        strike it from every cell of that colour.",
    how_to_spot: "Choose a digit that has exactly two notes in many houses, and colour outwards \
        from one of them. Look first for one colour twice in a house, then at each uncoloured \
        note.",
    example: "....62..3.3..1.........74.5....7.5..4..82....689..42..9.1..6...3.....14..67....9.",
};
