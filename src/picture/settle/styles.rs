//! Telling clues from entries where both are type: on a screen, or in a printed answer.
//!
//! The two differ in colour, weight or background, and either may be the clues. Highlights and
//! error marks make further styles. The clues are the style that has one solution.

use super::role::{Roles, only};
use crate::board::{Cell, CellSet, Grid};
use crate::picture::cells::{Look, Seen};
use crate::picture::raster::{Colour, brightness};
use crate::picture::stats::{best, mean};
use crate::solve::{FEWEST_CLUES, Solutions, count_solutions, solve};

/// A way in which two digits may differ. A distance of 1 or more between groups parts them.
type Difference = fn(&Look, &Look) -> f32;

/// Most telling first.
const DIFFERENCES: [Difference; 4] = [hue, shade, weight, background];

fn hue(a: &Look, b: &Look) -> f32 {
    let tint = |[red, green, blue]: Colour| (red - green, blue - green);
    let (a, b) = (tint(a.ink), tint(b.ink));
    (a.0 - b.0).hypot(a.1 - b.1) / 22.0
}

fn shade(a: &Look, b: &Look) -> f32 {
    (brightness(a.ink) - brightness(b.ink)).abs() / 20.0
}

fn weight(a: &Look, b: &Look) -> f32 {
    (a.heft.max(0.01) / b.heft.max(0.01)).ln().abs() / 0.1
}

fn background(a: &Look, b: &Look) -> f32 {
    (0..3).map(|channel| (a.paper[channel] - b.paper[channel]).abs()).fold(0.0, f32::max) / 7.0
}

/// The roles of the digits in `typed`, or `None` if they have one style.
pub fn by_style(cells: &[Seen], digits: &Grid, typed: CellSet) -> Option<Roles> {
    let page = Page { cells, digits, typed };
    let splits = DIFFERENCES.map(|difference| page.groups(difference));
    let splits = || splits.iter().filter(|groups| groups.len() > 1 && !follows_boxes(groups));
    splits().find_map(|groups| page.proper(groups)).or_else(|| {
        let is_screen =
            2 * typed.iter().filter(|&cell| page.look(cell).is_flat).count() > typed.len();
        splits().filter(|_| is_screen).find_map(|groups| page.with_strays(groups))
    })
}

struct Page<'a> {
    cells: &'a [Seen],
    digits: &'a Grid,
    typed: CellSet,
}

impl Page<'_> {
    fn look(&self, cell: Cell) -> &Look {
        &self.cells[cell.index()].look
    }

    /// Digits are in one group if a chain of small differences joins them. So a shadow, which
    /// changes little by little, parts nothing.
    fn groups(&self, difference: Difference) -> Vec<CellSet> {
        let mut groups: Vec<CellSet> = Vec::new();
        for cell in self.typed.iter() {
            let is_near = |group: &mut CellSet| {
                group.iter().any(|other| difference(self.look(cell), self.look(other)) < 1.0)
            };
            let joined = groups.extract_if(.., is_near).fold(CellSet::only(cell), |a, b| a | b);
            groups.push(joined);
        }
        groups
    }

    fn solutions(&self, clues: CellSet) -> u64 {
        count_solutions(&only(self.digits, clues), 2)
    }

    /// Clues are plainer in colour and heavier than entries, and there are seldom many.
    fn cluishness(&self, group: CellSet) -> f32 {
        let average =
            |value: fn(&Look) -> f32| mean(group.iter().map(|cell| value(self.look(cell))));
        let colourfulness = average(|look| hue(look, &Look::default()));
        let shading = average(|look| (brightness(look.paper) - 128.0).abs());
        3.0 * average(|look| look.heft).max(0.01).ln()
            - 0.4 * colourfulness
            - 0.02 * shading
            - 0.1 * group.len().saturating_sub(38) as f32
    }

    /// One group that is a proper puzzle by itself.
    fn proper(&self, groups: &[CellSet]) -> Option<Roles> {
        let large = || groups.iter().copied().filter(|group| group.len() >= FEWEST_CLUES);
        let clues = best(large().filter(|&g| self.solutions(g) == 1), |&g| self.cluishness(g))?;
        // Late in a game the entries alone may have one solution, while a highlight hides a clue.
        if large().any(|g| self.cluishness(g) > self.cluishness(clues) && self.solutions(g) == 2)
            && let Some(roles) = self.with_strays(groups)
        {
            return Some(roles);
        }
        Some(Roles { clues, unsure: self.lookalikes(groups, clues) })
    }

    /// The likeliest group, with those digits of small groups that it needs for one solution:
    /// clues that are selected, or marked as in conflict.
    fn with_strays(&self, groups: &[CellSet]) -> Option<Roles> {
        let main = best(groups.iter().copied().filter(|g| g.len() >= 12), |&g| self.cluishness(g))?;
        let strays = union(groups.iter().copied().filter(|group| group.len() <= 9));
        let strays: Vec<Cell> = strays.iter().collect();
        let subsets = (1..1_u32 << strays.len().min(10)).map(|bits| {
            let chosen = strays.iter().take(10).enumerate().filter(|(i, _)| bits >> i & 1 == 1);
            chosen.map(|(_, &cell)| cell).collect::<CellSet>()
        });
        let needed = subsets
            .filter(|&more| self.solutions(main | more) == 1)
            .min_by_key(|more| more.len())?;
        let clues = main | needed;
        if clues == self.typed {
            return Some(Roles { clues, unsure: CellSet::EMPTY });
        }
        Some(Roles { clues, unsure: needed | self.lookalikes(groups, clues) })
    }

    /// Digits that are taken for entries, but may be clues under a highlight: those of a small
    /// style that are right, when that style is a third one or lies on a background of its own.
    fn lookalikes(&self, groups: &[CellSet], clues: CellSet) -> CellSet {
        let Solutions::One(solution) = solve(&only(self.digits, clues)) else {
            return CellSet::EMPTY;
        };
        let others = || groups.iter().copied().filter(|&group| (group & clues).is_empty());
        let entries = others().max_by_key(|group| group.len()).filter(|group| group.len() > 1);
        let is_highlit = |cell: &Cell| {
            let same = |other: &Cell| background(self.look(*cell), self.look(*other)) < 1.0;
            self.typed.iter().filter(same).count() <= 9
        };
        let odd = union(others().filter(|&group| group.len() <= 9 && Some(group) != entries));
        let highlit = union(
            others().filter(|group| group.len() <= 9 && group.iter().all(|c| is_highlit(&c))),
        );
        (odd | highlit) & !self.digits.differences(&solution)
    }
}

fn union(groups: impl Iterator<Item = CellSet>) -> CellSet {
    groups.fold(CellSet::EMPTY, |a, b| a | b)
}

/// Whether each box has one style: then the styles are only decoration.
fn follows_boxes(groups: &[CellSet]) -> bool {
    let box_of = |cell: Cell| cell.row() / 3 * 3 + cell.column() / 3;
    (0..9).all(|index| groups.iter().filter(|g| g.iter().any(|c| box_of(c) == index)).count() <= 1)
}
