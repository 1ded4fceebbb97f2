//! Nine-bit masks: the cells of one house, and choices of rows from a 9×9 table of bits.

/// Bit *n* stands for the *n*th cell of a house in reading order, or for any nine things in a row.
pub(super) type Slots = u16;

/// The baseline x86-64 target has no instruction for counting bits.
static COUNTS: [u8; 512] = {
    let mut counts = [0; 512];
    let mut slots = 0;
    while slots < 512 {
        counts[slots] = slots.count_ones() as u8;
        slots += 1;
    }
    counts
};

#[inline]
pub(super) fn count(slots: Slots) -> usize {
    COUNTS[usize::from(slots & 0o777)].into()
}

#[inline]
pub(super) fn is_single(slots: Slots) -> bool {
    (slots != 0) & (slots & slots.wrapping_sub(1) == 0)
}

/// The numbers of the bits that are set, lowest first.
#[inline]
pub(super) fn each(mut slots: Slots) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (slots != 0).then(|| slots.trailing_zeros() as usize)?;
        slots &= slots - 1;
        Some(lowest)
    })
}

/// Every non-empty subset of `slots`, each after all of its own subsets.
#[inline]
pub(super) fn subsets(slots: Slots) -> impl Iterator<Item = Slots> {
    let mut subset: Slots = 0;
    std::iter::from_fn(move || {
        subset = subset.wrapping_sub(slots) & slots;
        (subset != 0).then_some(subset)
    })
}

/// Calls `visit(chosen, union)` for every choice of non-empty rows, each after its own subsets.
#[inline]
pub(super) fn each_union(rows: &[Slots; 9], mut visit: impl FnMut(Slots, Slots)) {
    let mut unions = [0; 512];
    for chosen in subsets((0..9).fold(0, |open, row| open | Slots::from(rows[row] != 0) << row)) {
        let union =
            unions[usize::from(chosen & (chosen - 1))] | rows[chosen.trailing_zeros() as usize];
        unions[usize::from(chosen)] = union;
        visit(chosen, union);
    }
}

/// Calls `visit(chosen, union)` for each choice of `size` rows that have at most `width` bits
/// between them. Rows with a single bit are singles, and are left out.
///
/// Naked subsets, hidden subsets and fish are this one search on three views of the candidates.
#[inline]
pub(super) fn choose(
    rows: &[Slots; 9],
    size: usize,
    width: usize,
    mut visit: impl FnMut(Slots, Slots),
) {
    let fits = |row: usize| Slots::from((2..=width).contains(&count(rows[row]))) << row;
    let open = (0..9).fold(0, |open, row| open | fits(row));
    extend(rows, open, (0, 0), size, width, &mut visit);
}

fn extend(
    rows: &[Slots; 9],
    mut open: Slots,
    (chosen, union): (Slots, Slots),
    missing: usize,
    width: usize,
    visit: &mut impl FnMut(Slots, Slots),
) {
    while count(open) >= missing {
        let row = open.trailing_zeros() as usize;
        open &= open - 1;
        let (chosen, union) = (chosen | 1 << row, union | rows[row]);
        if count(union) > width {
            continue;
        }
        match missing {
            1 => visit(chosen, union),
            _ => extend(rows, open, (chosen, union), missing - 1, width, visit),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choose_finds_rows_that_fit_together() {
        let mut found = Vec::new();
        let rows = [0b011, 0b1001, 0b110, 0b001, 0, 0b101, 0, 0, 0];
        choose(&rows, 3, 3, |chosen, union| found.push((chosen, union)));
        assert_eq!(found, [(0b100101, 0b111)]);
        assert_eq!(subsets(0b101).collect::<Vec<_>>(), [0b001, 0b100, 0b101]);
    }
}
