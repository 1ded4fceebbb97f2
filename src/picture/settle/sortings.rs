//! Every way in which a board's digits fall into styles, with no thought for the rules.

use super::backgrounds::{shadings, sharing_background};
use super::groups::{Trait, follow};
use super::halves::halves;
use crate::board::{Cell, CellSet, Grid};
use crate::picture::cells::{Look, Seen};
use crate::picture::raster::brightness;
use crate::picture::stats::best;

pub struct Sorting {
    pub by: Trait,
    pub groups: Vec<CellSet>,
    /// Whether the eye would hardly see the difference.
    pub is_slight: bool,
}

/// A trait as a number, in the steps of [`Trait::distance`], that a shadow hardly changes.
type Measure = fn(&Look) -> f32;

const MEASURES: [(Trait, Measure); 5] = [
    (Trait::Hue, |look| tint(look, 2)),
    (Trait::Hue, |look| tint(look, 0)),
    (Trait::Shade, |look| {
        12.0 * ((brightness(look.ink) + 60.0) / (brightness(look.paper) + 60.0)).ln()
    }),
    (Trait::Weight, |look| 10.0 * look.heft.max(0.01).ln()),
    (Trait::Size, |look| 7.0 * look.height.max(1.0).ln()),
];

fn tint(look: &Look, channel: usize) -> f32 {
    (look.ink[channel] - look.ink[1]) / 16.0
}

/// The surest first.
pub fn sortings(cells: &[Seen], digits: &Grid, is_screenshot: bool) -> Vec<Sorting> {
    let chained = |by: Trait, is_slight: bool| {
        let groups = groups(cells, digits, by, if is_slight { 0.5 } else { 1.0 });
        Sorting { by, groups, is_slight }
    };
    let traits = [Trait::Hue, Trait::Shade, Trait::Weight, Trait::Background];
    let mut sortings = Vec::from(traits.map(|by| chained(by, false)));
    for (by, measure) in MEASURES {
        // Thin strokes take on some of the colour of a highlight behind them.
        let groups = halves(digits, |cell| measure(&cells[cell.index()].look))
            .filter(|groups| !is_screenshot || share_a_background(cells, groups));
        sortings.extend(groups.map(|groups| Sorting { by, groups, is_slight: false }));
    }
    if is_screenshot {
        sortings.extend(traits.map(|by| chained(by, true)));
    }
    sortings
}

fn share_a_background(cells: &[Seen], groups: &[CellSet]) -> bool {
    let [one, other, ..] = *groups else { return false };
    let shared = |&cell: &Cell| (sharing_background(cells, cell) & other).len() >= 2;
    2 * one.iter().filter(shared).count() >= one.len()
}

fn groups(cells: &[Seen], digits: &Grid, by: Trait, gap: f32) -> Vec<CellSet> {
    let parted = |by: Trait, gap: f32, groups: &[CellSet]| -> Vec<CellSet> {
        groups.iter().flat_map(|&group| by.groups(cells, group, gap)).collect()
    };
    // Light ink cannot be compared with dark.
    let filled = digits.filled();
    let dark: CellSet = filled.iter().filter(|cell| cells[cell.index()].look.is_dark()).collect();
    let inks = [dark, filled & !dark];
    match by {
        // A colour may be as light as a grey.
        Trait::Shade => parted(by, gap, &parted(Trait::Hue, 1.0, &inks)),
        Trait::Weight => inks
            .iter()
            .flat_map(|&ink| weights(cells, digits, by.groups(cells, ink, gap)))
            .collect(),
        Trait::Background => shadings(cells, filled, gap),
        Trait::Hue | Trait::Size => parted(by, gap, &inks),
    }
}

/// In any font some digits are heavier than others, so two groups of nearly one weight are one
/// style unless a digit is in both.
fn weights(cells: &[Seen], digits: &Grid, groups: Vec<CellSet>) -> Vec<CellSet> {
    let mut styles: Vec<CellSet> = Vec::new();
    for group in groups {
        let distance = |style: CellSet| Trait::Weight.between(cells, group, style);
        let is_akin = |style: &&mut CellSet| {
            distance(**style) < 3.0 && follow(&[group, **style], |cell| digits.get(cell))
        };
        match best(styles.iter_mut().filter(is_akin), |style| -distance(**style)) {
            Some(style) => *style |= group,
            None => styles.push(group),
        }
    }
    styles
}
