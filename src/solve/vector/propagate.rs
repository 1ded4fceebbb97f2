//! Deductions on the whole board at once, without a branch, and the choice of a cell to guess in.
//!
//! The loops go by index. Making a `zip` is not marked `#[inline]` in the standard library, so
//! without link-time optimisation it can stay a call, which takes the vectors out of their registers.

use super::candidates::{Candidates, Slot};
use super::lanes::{Array, Lanes};

/// All nine digits in the lanes that are boxes; nothing in the padding.
const BOXES: Array = {
    const ALL: u16 = 0x1FF;
    [ALL, ALL, ALL, 0, ALL, ALL, ALL, 0, ALL, ALL, ALL, 0, 0, 0, 0, 0]
};

pub enum Outcome {
    Contradiction,
    Solved,
    /// Deduction has run out; this cell is the best one to guess in.
    Open(Slot),
}

/// [`Candidates`] in registers.
#[derive(Clone, Copy)]
pub struct Cells<L>([L; 9]);

impl<L: Lanes> Cells<L> {
    #[inline(always)]
    pub fn load(candidates: &Candidates) -> Cells<L> {
        let mut cells = Cells([L::splat(0); 9]);
        for place in 0..9 {
            cells.0[place] = L::load(&candidates.0[place]);
        }
        cells
    }

    #[inline(always)]
    pub fn store(&self, candidates: &mut Candidates) {
        for place in 0..9 {
            candidates.0[place] = self.0[place].to_array();
        }
    }

    /// Deduces until nothing changes.
    #[inline(always)]
    pub fn propagate(&mut self) -> Outcome {
        let boxes = L::load(&BOXES);
        // Bits only ever go, so an unchanged sum means an unchanged board.
        let mut before = self.sum();
        loop {
            let doubled = self.naked_singles();
            self.locked_candidates();
            let (present, lone) = self.hidden_singles();
            let broken = doubled.or(boxes.without(present)).or(self.emptied());
            if broken.meets(boxes) {
                return Outcome::Contradiction;
            }
            let after = self.sum();
            if !before.minus(after).meets(L::splat(!0)) {
                return self.choose(lone);
            }
            before = after;
        }
    }

    #[inline(always)]
    fn sum(&self) -> L {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        a.plus(b).plus(c).plus(d.plus(e).plus(f)).plus(g.plus(h).plus(i))
    }

    /// All ones for each box with a cell that has no digit left.
    #[inline(always)]
    fn emptied(&self) -> L {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        a.min(b).min(c).min(d.min(e).min(f)).min(g.min(h).min(i)).is_zero()
    }

    /// Takes each settled digit from the rest of its box; [`Self::locked_candidates`] then clears
    /// its row and column. The result is not zero where a box has one digit settled twice.
    #[inline(always)]
    fn naked_singles(&mut self) -> L {
        let mut settled = *self;
        let mut in_box = L::splat(0);
        for cell in &mut settled.0 {
            *cell = cell.and(cell.without_lowest_bit().is_zero());
            in_box = in_box.or(*cell);
        }
        for place in 0..9 {
            self.0[place] = self.0[place].without(in_box).or(settled.0[place]);
        }
        let sum = settled.sum();
        // A sum equals the union unless it carried.
        L::splat(!0).without(sum.equals(in_box))
    }

    /// In a band, a digit takes one of three mini-rows in each box, and a different one in each.
    /// So a mini-row keeps a digit only if the other two boxes can share out the other two rows.
    /// The same goes for the mini-columns of a stack.
    #[inline(always)]
    fn locked_candidates(&mut self) {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        let [top, middle, bottom] = [a.or(b).or(c), d.or(e).or(f), g.or(h).or(i)];
        let rows = completable(
            [top.next_stack(), middle.next_stack(), bottom.next_stack()],
            [top.previous_stack(), middle.previous_stack(), bottom.previous_stack()],
        );
        let [left, centre, right] = [a.or(d).or(g), b.or(e).or(h), c.or(f).or(i)];
        let columns = completable(
            [left.next_band(), centre.next_band(), right.next_band()],
            [left.previous_band(), centre.previous_band(), right.previous_band()],
        );
        for place in 0..9 {
            self.0[place] = self.0[place].and(rows[place / 3]).and(columns[place % 3]);
        }
    }

    /// Settles each digit that has one place in its box; one with one place in a line has by now
    /// one in its box too. Returns each box's digits with any place, and those with just one.
    #[inline(always)]
    fn hidden_singles(&mut self) -> (L, L) {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        let (top, middle, bottom) = (tally(a, b, c), tally(d, e, f), tally(g, h, i));
        let (present, spread) = tally(top.0, middle.0, bottom.0);
        let repeated = spread.or(top.1).or(middle.1.or(bottom.1));
        for cell in &mut self.0 {
            let lone = cell.without(repeated);
            *cell = lone.or(cell.and(lone.is_zero()));
        }
        (present, present.without(repeated))
    }

    /// Picks a cell with the fewest digits, and among those the one whose houses are most open,
    /// since a guess there decides the most.
    #[inline(always)]
    fn choose(&self, lone: L) -> Outcome {
        let zero = L::splat(0);
        let (mut spare, mut weights) = (*self, *self);
        let (mut any_spare, mut crowded) = (zero, zero);
        for place in 0..9 {
            let rest = self.0[place].without_lowest_bit();
            any_spare = any_spare.or(rest);
            crowded = crowded.or(rest.and(lone));
            spare.0[place] = rest.count_ones();
            weights.0[place] =
                spare.0[place].min(L::splat(1)).minus(spare.0[place].equals(L::splat(1)));
        }
        if crowded.meets(L::splat(!0)) {
            // Two digits have the same cell as their only place.
            return Outcome::Contradiction;
        }
        if !any_spare.meets(L::splat(!0)) {
            return Outcome::Solved;
        }

        let in_box = weights.sum();
        let (mut in_row, mut in_column) = ([zero; 3], [zero; 3]);
        for line in 0..3 {
            let row =
                weights.0[3 * line].plus(weights.0[3 * line + 1]).plus(weights.0[3 * line + 2]);
            in_row[line] = row.next_stack().plus(row.previous_stack()).plus(in_box);
            let column = weights.0[line].plus(weights.0[line + 3]).plus(weights.0[line + 6]);
            in_column[line] = column.next_band().plus(column.previous_band());
        }
        // The lowest key wins. Its last four bits carry the place.
        let mut best = L::splat(u16::MAX);
        for place in 0..9 {
            let spare = spare.0[place];
            let openness = in_row[place / 3].plus(in_column[place % 3]);
            let rank = spare.times(L::splat(256)).minus(openness);
            best =
                best.min(rank.times(L::splat(16)).or(L::splat(place as u16)).or(spare.is_zero()));
        }
        let (key, lane) = best.lowest();
        Outcome::Open(Slot { place: usize::from(key % 16), lane })
    }
}

/// The bits set in at least one of the three, and in at least two.
#[inline(always)]
fn tally<L: Lanes>(a: L, b: L, c: L) -> (L, L) {
    (a.or(b).or(c), a.and(b).or(a.or(b).and(c)))
}

/// For each of three lines, the digits for which the two other boxes can take the two other lines.
#[inline(always)]
fn completable<L: Lanes>(one: [L; 3], other: [L; 3]) -> [L; 3] {
    [
        one[1].and(other[2]).or(one[2].and(other[1])),
        one[0].and(other[2]).or(one[2].and(other[0])),
        one[0].and(other[1]).or(one[1].and(other[0])),
    ]
}
