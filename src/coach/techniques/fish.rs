//! Fish: in so many rows, a digit is confined to so many columns, or the other way round.

use super::prelude::*;

pub fn basic<const SIZE: usize>(search: &mut Search, score: Score) {
    each_base(search.position, SIZE, SIZE, |fish, _| {
        if slots::count(fish.cover) == SIZE {
            fish.offer(search, score);
        }
    });
}

/// Sashimi fish, which lack a corner where the fins are, count as finned.
pub fn finned<const SIZE: usize>(search: &mut Search, score: Score) {
    if search.position.rules().is_classic() {
        finned_in_a_box::<SIZE>(search, score);
    } else {
        finned_anywhere(search, score, SIZE);
    }
}

/// Under other rules there is no telling which fins one cell can see.
fn finned_anywhere(search: &mut Search, score: Score, size: usize) {
    each_base(search.position, size, size + 2, |fish, lines| {
        for cover in slots::subsets(fish.cover).filter(|&cover| cover != fish.cover) {
            if slots::count(cover) == size
                && slots::each(fish.base).all(|line| lines[line] & cover != 0)
            {
                Fish { cover, ..fish }.offer(search, score);
            }
        }
    });
}

fn finned_in_a_box<const SIZE: usize>(search: &mut Search, score: Score) {
    /// The three bands of lines.
    const THIRDS: [Slots; 3] = [0o007, 0o070, 0o700];
    // A cover line must cross the fins' box, which leaves two lines for the fins.
    each_base(search.position, SIZE, SIZE + 2, |fish, lines| {
        let union = |base| slots::each(base).fold(0, |all, line| all | lines[line]);
        for band in THIRDS.into_iter().filter(|band| band & fish.base != 0) {
            let outside_band = union(fish.base & !band);
            for stack in THIRDS {
                let free = fish.cover & stack & !outside_band;
                if slots::count(fish.cover & !free) > SIZE {
                    continue;
                }
                for cover in slots::subsets(free).map(|fins| fish.cover & !fins) {
                    if slots::count(cover) == SIZE
                        && cover & stack & union(band & !fish.base) != 0
                        && slots::each(fish.base).all(|line| lines[line] & cover != 0)
                    {
                        Fish { cover, ..fish }.offer(search, score);
                    }
                }
            }
        }
    });
}

/// Visits each choice of `size` parallel lines in which a digit spans at most `width` others.
#[inline]
fn each_base(
    position: &Position,
    size: usize,
    width: usize,
    mut visit: impl FnMut(Fish, &[Slots; 9]),
) {
    for digit in Digit::ALL {
        for kind in [HouseKind::Row, HouseKind::Column] {
            let lines = std::array::from_fn(|line| position.slots(House::of(kind, line), digit));
            if lines.iter().filter(|&&line| line != 0).count() > size {
                slots::choose(&lines, size, width, |base, cover| {
                    visit(Fish { digit, kind, base, cover }, &lines);
                });
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Fish {
    digit: Digit,
    /// Whether the base is rows or columns.
    kind: HouseKind,
    /// The lines that each need the digit.
    base: Slots,
    /// The crossing lines in which they can have it, fins aside.
    cover: Slots,
}

impl Fish {
    fn base(&self, layout: &Layout) -> impl Iterator<Item = House> {
        lines_of(layout, self.kind, self.base)
    }

    fn cover(&self, layout: &Layout) -> impl Iterator<Item = House> {
        let kind = if self.kind == HouseKind::Row { HouseKind::Column } else { HouseKind::Row };
        lines_of(layout, kind, self.cover)
    }

    fn fins(&self, position: &Position) -> CellSet {
        let layout = position.layout();
        position.places(self.digit) & (cells_in(self.base(layout)) - cells_in(self.cover(layout)))
    }

    fn offer(self, search: &mut Search, score: Score) {
        let (fins, layout) = (self.fins(search.position), search.position.layout());
        let cleared =
            (cells_in(self.cover(layout)) - cells_in(self.base(layout))) & layout.seen_by_all(fins);
        let removals = CandidateSet::of(self.digit, search.position.places(self.digit) & cleared);
        search.remove(score.effort(fins.len()), removals, || self);
    }
}

fn lines_of(layout: &Layout, kind: HouseKind, lines: Slots) -> impl Iterator<Item = House> {
    slots::each(lines).map(move |line| layout.house_at(House::of(kind, line).index()))
}

impl Proof for Fish {
    fn pointer(&self, layout: &Layout) -> Pointer {
        let base = phrases::houses(self.base(layout));
        let text = format!("Look at where {} fits in {base}.", self.digit);
        Pointer { text, region: cells_in(self.base(layout)) }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let (digit, position) = (self.digit, teacher.position);
        let (fins, layout) = (self.fins(position), position.layout());
        let marks = |cells: CellSet| {
            let at = |cells| CandidateSet::of(digit, cells);
            [(Role::Pattern, at(cells - fins)), (Role::Extra, at(cells & fins))]
        };
        teacher.light(cells_in(self.base(layout)));
        for line in self.base(layout) {
            let cells = position.places_in(line, digit);
            teacher.say(format!("{}.", phrases::fits_only(line, digit, cells)), &marks(cells));
        }
        let all = position.places(digit) & cells_in(self.base(layout));
        let cover = phrases::houses(self.cover(layout));
        let size = words::number(slots::count(self.base));
        let used_up = format!("these {size} {}s use up the {digit}s of {cover}", self.kind);
        if fins.is_empty() {
            teacher.say(format!("All these cells lie in {cover}."), &marks(all));
            teacher.say(format!("With one {digit} each, {used_up}."), &marks(all));
            teacher.conclude("So", CandidateSet::of(digit, all));
            return;
        }
        let (fin, named) = (phrases::agree(fins, "the fin", "the fins"), words::and(fins));
        teacher.say(format!("Apart from {named}, {fin}, all lie in {cover}."), &marks(all));
        let unless = phrases::agree(fins, "the fin is not", "no fin is");
        teacher.say(format!("If {unless} {digit}, {used_up}."), &marks(all - fins));
        let some = phrases::agree(fins, "the fin", "a fin");
        let mut shared = layout.houses_around(fins | teacher.removals[digit]);
        let cleared = match shared.find(|&house| !is_line(house)) {
            Some(block) => format!("no other cell of {block}"),
            None => "no cell that sees it".to_owned(),
        };
        teacher.say(format!("If {some} is {digit}, {cleared} is."), &marks(fins));
        teacher.conclude("Either way,", CandidateSet::EMPTY);
    }
}

pub const X_WING: Guide = Guide {
    rule: "Take one digit, and two rows in which it fits only in the same two columns. Each row \
        needs the digit, and they cannot both put it in one column, so between them they supply it \
        to both columns. Strike the digit from the rest of those two columns. The same holds with \
        rows and columns swapped.",
    how_to_spot: "Look at one digit's notes alone. Find the rows with exactly two, and see whether \
        two such rows make the corners of a rectangle. Then do the same with the columns.",
    example: ".5.83..62.9215..8383.4.2.51364285179915673248278914635.8372.59472954831654.3..827",
};

pub const SWORDFISH: Guide = Guide {
    rule: "This is an X-Wing of three lines. If a digit's places in three rows all lie in the same \
        three columns, each row puts it in a different one of them, so all three columns are \
        supplied. Strike the digit from the rest of those columns. A row may have just two of the \
        three places, and rows and columns may be swapped.",
    how_to_spot: "For one digit, list the rows where it has two or three places, with their column \
        numbers. Look for three rows that name only three columns between them, as you would for a \
        naked triple. Then try the columns.",
    example: ".67....3121836.47..39.178626.4.3.2173.1274.868726.134.9851467231437..698726983154",
};

pub const JELLYFISH: Guide = Guide {
    rule: "This is an X-Wing of four lines; X-Wing, Swordfish and Jellyfish are together called \
        fish. If a digit's places in four rows all lie in the same four columns, each row supplies \
        a different one of those columns. Strike the digit from the rest of the four columns. Rows \
        and columns may be swapped.",
    how_to_spot: "Try a digit that has been placed once at most; otherwise a smaller fish strikes \
        the same notes. List the rows where it has two to four places, and look for four that name \
        only four columns between them. Then try the columns.",
    example: ".....8..7.....71.5.6.4......4..1.3.25.......62316..5....5......6...83....14...62.",
};

pub const FINNED_X_WING: Guide = Guide {
    rule: "Suppose an X-Wing is spoilt by one or two extra places for its digit, all in the box of \
        one corner. These are its fins. If no fin is the digit, the X-Wing holds; if a fin is, \
        nothing else in that box is. So strike the digit from the cells that lose it in both \
        cases: those that the X-Wing would clear and that lie in the fins' box. It works even if \
        the corner beside the fins lacks the digit.",
    how_to_spot: "Start from a line with two places for a digit. Look for a parallel line that \
        matches one of them exactly, and has all its other places in the box where the other match \
        would be. Only two cells of that box can lose the digit.",
    example: "3962184751273546988457693..631425.8.954.87..378293.54.5.8.9..342.95438..46387..5.",
};

pub const FINNED_SWORDFISH: Guide = Guide {
    rule: "This is a Swordfish with fins: extra places for its digit, all in one box. If no fin is \
        the digit, the Swordfish clears its three crossing lines; if a fin is, it clears its box. \
        Strike the digit from the cells that are cleared in both cases.",
    how_to_spot: "Hunt for a Swordfish, and keep the near misses: three lines that would keep to \
        three crossing lines but for some notes in one box. Then look where those crossing lines \
        pass through that box.",
    example: "..963....3...79.6.726.153..2..3.8915.9.5.1.73153..7..8...1.38..93.78.156..1.56.3.",
};

pub const FINNED_JELLYFISH: Guide = Guide {
    rule: "This is a Jellyfish with fins, all in one box. If no fin is the digit, the Jellyfish \
        clears its four crossing lines; if a fin is, it clears its box. Strike the digit from the \
        cells that are cleared in both cases.",
    how_to_spot: "Try a digit with many notes left. Cover one box, and look for four lines whose \
        other places keep to four crossing lines. One of those must pass through the covered box, \
        and that is where notes can be struck.",
    example: ".2.5.34875472.8....387145...65.27..88.234.67537.6852.9.5.87.9.47..45.86..8..3.75.",
};
