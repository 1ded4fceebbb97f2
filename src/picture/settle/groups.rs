//! Sorting a board's digits by one thing about their looks.

use crate::board::{Cell, CellSet};
use crate::picture::cells::{Look, Seen};
use crate::picture::raster::{Colour, brightness};
use crate::picture::stats::mean;

/// A way in which two styles of type may differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Hue,
    Shade,
    Weight,
    Size,
    Background,
}

impl Trait {
    /// In steps that an eye would just be sure of.
    pub fn distance(self, a: &Look, b: &Look) -> f32 {
        let tint = |[red, green, blue]: Colour| (red - green, blue - green);
        match self {
            Trait::Hue => {
                let (a, b) = (tint(a.ink), tint(b.ink));
                (a.0 - b.0).hypot(a.1 - b.1) / 20.0
            }
            Trait::Shade => (brightness(a.ink) - brightness(b.ink)).abs() / 18.0,
            Trait::Weight => (a.heft.max(0.01) / b.heft.max(0.01)).ln().abs() / 0.1,
            Trait::Size => (a.height.max(1.0) / b.height.max(1.0)).ln().abs() * 7.0,
            Trait::Background => {
                (0..3).map(|c| (a.paper[c] - b.paper[c]).abs()).fold(0.0, f32::max) / 6.0
            }
        }
    }

    /// Cells are in one group if a chain of steps shorter than `gap` joins them. So a shadow, which
    /// changes little by little, parts nothing. The largest come first.
    pub fn groups(self, cells: &[Seen], among: CellSet, gap: f32) -> Vec<CellSet> {
        let look = |cell: Cell| &cells[cell.index()].look;
        let mut groups: Vec<CellSet> = Vec::new();
        for cell in among.iter() {
            let is_near = |group: &mut CellSet| {
                group.iter().any(|other| self.distance(look(cell), look(other)) < gap)
            };
            let joined = groups.extract_if(.., is_near).fold(CellSet::only(cell), |a, b| a | b);
            groups.push(joined);
        }
        // A few cells just beyond the end of a chain are its tail, not a style.
        groups.sort_by_key(|group| group.len());
        let mut styles: Vec<CellSet> = Vec::new();
        for group in groups.into_iter().rev() {
            let is_near = |style: &&mut CellSet| self.between(cells, group, **style) < 2.0 * gap;
            match styles.iter_mut().find(is_near).filter(|_| group.len() <= 4) {
                Some(style) => *style |= group,
                None => styles.push(group),
            }
        }
        styles
    }

    /// The mean distance from the cells of one group to those of another.
    pub fn between(self, cells: &[Seen], a: CellSet, b: CellSet) -> f32 {
        let look = |cell: Cell| &cells[cell.index()].look;
        mean(a.iter().flat_map(|a| b.iter().map(move |b| self.distance(look(a), look(b)))))
    }
}

/// Whether cells that agree in `key` are always in one group.
pub fn follow<Key: PartialEq>(groups: &[CellSet], key: impl Fn(Cell) -> Key) -> bool {
    let meet =
        |a: CellSet, b: CellSet| a.iter().any(|one| b.iter().any(|other| key(one) == key(other)));
    groups.iter().enumerate().all(|(index, &a)| groups[..index].iter().all(|&b| !meet(a, b)))
}
