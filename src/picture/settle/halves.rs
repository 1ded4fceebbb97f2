//! Two styles that differ by little more than their digits do: a regular 4 may be heavier than a
//! bold 7, and a photo blurs every difference.

use crate::board::{Cell, CellSet, Digit, Grid};
use crate::picture::stats::{best, mean, median, rank};

/// How many times the usual stray the two must be apart. Chance alone gives about half of this.
const PLAIN: f32 = 10.0;

/// The digits that are low in a measure, those that are high, and any that are like neither.
/// `None` unless there are plainly two levels, at least 1 apart.
pub fn halves(digits: &Grid, measure: impl Fn(Cell) -> f32) -> Option<Vec<CellSet>> {
    let sorted = |cells: CellSet| {
        let mut values: Vec<(Cell, f32)> = cells.iter().map(|cell| (cell, measure(cell))).collect();
        rank(&mut values, |&(_, value)| value);
        values
    };
    let levels = levels(&Vec::from_iter(sorted(digits.filled()).iter().map(|it| it.1)))?;
    let step = levels[1] - levels[0];
    let (mut groups, mut strays, mut shared) = (vec![CellSet::EMPTY; 3], Vec::new(), 0);
    for copies in Digit::ALL.map(|digit| sorted(digits.cells_with(digit))) {
        let fits = (0..=copies.len()).map(|low| Fit::of(&copies, low, levels));
        let fit = best(fits, |fit| -fit.cost())?;
        shared += usize::from((1..copies.len()).contains(&fit.low));
        for (index, (&(cell, _), stray)) in copies.iter().zip(&fit.strays).enumerate() {
            groups[if stray.abs() > 0.5 * step { 2 } else { usize::from(index >= fit.low) }]
                .insert(cell);
        }
        // A digit that is there once always fits.
        strays.extend(fit.strays.iter().filter(|_| copies.len() > 1).map(|stray| stray.abs()));
    }
    groups.retain(|group| !group.is_empty());
    (shared >= 3 && step >= (PLAIN * median(strays)).max(1.0)).then_some(groups)
}

/// The middles of the two parts that rising values best fall into.
fn levels(values: &[f32]) -> Option<[f32; 2]> {
    let cuts = (3..values.len().saturating_sub(2)).map(|at| values.split_at(at));
    let (low, high) = best(cuts, |(low, high)| {
        let step = mean(high.iter().copied()) - mean(low.iter().copied());
        (low.len() * high.len()) as f32 * step * step
    })?;
    Some([low, high].map(|part| median(part.iter().copied())))
}

/// One way to part the copies of a digit between the levels.
struct Fit {
    /// How many are low.
    low: usize,
    /// How far this digit's shape puts all of them from their levels, and then each from that.
    shift: f32,
    strays: Vec<f32>,
}

impl Fit {
    fn of(copies: &[(Cell, f32)], low: usize, levels: [f32; 2]) -> Fit {
        let offs = || copies.iter().enumerate().map(|(i, it)| it.1 - levels[usize::from(i >= low)]);
        let shift = mean(offs());
        Fit { low, shift, strays: offs().map(|off| off - shift).collect() }
    }

    fn cost(&self) -> f32 {
        self.strays.iter().map(|stray| stray * stray).sum::<f32>() + 0.3 * self.shift * self.shift
    }
}
