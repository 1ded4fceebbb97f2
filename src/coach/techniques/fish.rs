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
    // A cover line must cross the fins' box, which leaves two lines for the fins.
    each_base(search.position, SIZE, SIZE + 2, |fish, lines| {
        let union = |base| slots::each(base).fold(0, |all, line| all | lines[line]);
        for band in slots::THIRDS.into_iter().filter(|band| band & fish.base != 0) {
            let outside_band = union(fish.base & !band);
            for stack in slots::THIRDS {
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
    fn base(&self) -> impl Iterator<Item = House> {
        slots::each(self.base).map(|line| House::of(self.kind, line))
    }

    fn cover(&self) -> impl Iterator<Item = House> {
        let kind = if self.kind == HouseKind::Row { HouseKind::Column } else { HouseKind::Row };
        slots::each(self.cover).map(move |line| House::of(kind, line))
    }

    fn fins(&self, position: &Position) -> CellSet {
        position.places(self.digit) & (cells_in(self.base()) - cells_in(self.cover()))
    }

    fn offer(self, search: &mut Search, score: Score) {
        let fins = self.fins(search.position);
        let cleared = (cells_in(self.cover()) - cells_in(self.base())) & seen_by_all(fins);
        let removals = CandidateSet::of(self.digit, search.position.places(self.digit) & cleared);
        search.remove(score.effort(fins.len()), removals, || self);
    }
}

impl Proof for Fish {
    fn pointer(&self) -> Pointer {
        let base = phrases::lines(self.base());
        let text = format!("Look at where {} fits in {base}.", self.digit);
        Pointer { text, region: cells_in(self.base()) }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let (digit, position) = (self.digit, teacher.position);
        let fins = self.fins(position);
        let marks = |cells: CellSet| {
            let at = |cells| CandidateSet::of(digit, cells);
            [(Role::Pattern, at(cells - fins)), (Role::Extra, at(cells & fins))]
        };
        teacher.light(cells_in(self.base()));
        for line in self.base() {
            let cells = position.places_in(line, digit);
            teacher.say(format!("{}.", phrases::fits_only(line, digit, cells)), &marks(cells));
        }
        let all = position.places(digit) & cells_in(self.base());
        let cover = phrases::lines(self.cover());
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
        let block = words::and(houses_around(fins).filter(|house| house.kind() == HouseKind::Box));
        let some = phrases::agree(fins, "the fin", "a fin");
        teacher.say(format!("If {some} is {digit}, no other cell of {block} is."), &marks(fins));
        teacher.conclude("Either way,", CandidateSet::EMPTY);
    }
}
