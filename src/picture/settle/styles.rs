//! Telling clues from entries where both are type: on a screen, or in a printed answer.
//!
//! The two differ in colour, weight or background, and either may be the clues: theirs is the style
//! that has one solution. Highlights and error marks make further styles, which hide a role.

use super::groups::{Trait, follow};
use super::role::{Roles, only, subsets};
use crate::board::{Cell, CellSet, Grid};
use crate::picture::cells::{Look, Seen};
use crate::picture::raster::brightness;
use crate::picture::stats::{best, mean};
use crate::solve::{Solutions, count_solutions, solve};

/// The most digits that a highlight or an error mark is taken to cover.
const FEW: usize = 9;

/// The roles of the digits, or `None` if they have one style.
pub fn by_style(cells: &[Seen], digits: &Grid, is_screenshot: bool) -> Option<Roles> {
    let page = Page { cells, digits };
    // Where there are blanks to compare, a background is the surest sign; else the least sure.
    let mut traits = [Trait::Hue, Trait::Shade, Trait::Weight, Trait::Background];
    traits.rotate_right(usize::from(!digits.is_full()));
    let gaps: &[f32] = if is_screenshot { &[1.0, 0.5] } else { &[1.0] };
    let tries = gaps.iter().flat_map(|&gap| traits.map(|by| (by, gap)));
    let mut splits = tries.filter_map(|(by, gap)| {
        let roles = page.split(by, gap)?;
        // A slight difference, or any in a photo, may be chance. It must be a plain pattern.
        let is_plain = (digits.filled() & !roles.clues).len() >= 6 && roles.unsure.len() <= 2;
        (is_plain || is_screenshot && gap == 1.0).then_some(roles)
    });
    let Some(first) = splits.next() else { return page.by_hue_alone().filter(|_| is_screenshot) };
    // A split that found only highlights gives way to one that finds entries.
    let has_entries = |roles: &Roles| !(digits.filled() & !roles.clues & !roles.unsure).is_empty();
    Some(if has_entries(&first) { first } else { splits.find(has_entries).unwrap_or(first) })
}

struct Page<'a> {
    cells: &'a [Seen],
    digits: &'a Grid,
}

impl Page<'_> {
    fn look(&self, cell: Cell) -> &Look {
        &self.cells[cell.index()].look
    }

    fn solution(&self, clues: CellSet) -> Option<Grid> {
        match solve(&only(self.digits, clues)) {
            Solutions::One(solution) => Some(solution),
            Solutions::None | Solutions::Several(..) => None,
        }
    }

    /// The cells, blanks included, that have the same background as this one.
    fn sharing_background(&self, cell: Cell) -> CellSet {
        let same =
            |other: &Cell| Trait::Background.distance(self.look(cell), self.look(*other)) < 1.0;
        Cell::ALL.into_iter().filter(same).collect()
    }

    fn split(&self, by: Trait, gap: f32) -> Option<Roles> {
        let groups = by.groups(self.cells, self.digits.filled(), gap);
        // Shaded boxes are decoration, and in any font some digits are heavier than others.
        if groups.len() < 2
            || follow(&groups, |cell| (cell.row() / 3, cell.column() / 3))
            || by == Trait::Weight && follow(&groups, |cell| self.digits.get(cell))
        {
            return None;
        }
        let is_on_blanks =
            |cell: Cell| (self.sharing_background(cell) & !self.digits.filled()).len() > 1;
        let may_be_clues = |group: &CellSet| {
            group.len() >= 12 && !(by == Trait::Background && group.iter().any(is_on_blanks))
        };
        let options = groups.iter().copied().filter(may_be_clues).filter_map(|main| {
            let needed = self.needed(main, &groups)?;
            Some((main, needed))
        });
        let (main, needed) =
            best(options, |&(main, needed)| self.cluishness(main) - 0.3 * needed.len() as f32)?;
        let solution = self.solution(main | needed)?;
        let is_slight =
            |group: &&CellSet| group.len() <= 2 && by.between(self.cells, **group, main) < 3.0;
        let slight = groups.iter().filter(is_slight).fold(CellSet::EMPTY, |a, &b| a | b);
        let odd = slight | self.odd(&groups, main);
        let hidden = odd & !self.digits.differences(&solution) | needed;
        Some(Roles {
            clues: main | needed | self.likely_clues(hidden, main, &groups),
            unsure: hidden,
        })
    }

    /// For a puzzle that is faulty or misread, in which no style has one solution.
    fn by_hue_alone(&self) -> Option<Roles> {
        let groups = Trait::Hue.groups(self.cells, self.digits.filled(), 2.0);
        let large = groups.iter().copied().filter(|group| group.len() >= 12);
        let clues = best(large, |&group| self.cluishness(group)).filter(|_| groups.len() > 1)?;
        let few = groups.iter().filter(|group| group.len() <= FEW);
        Some(Roles { clues, unsure: few.fold(CellSet::EMPTY, |a, &b| a | b) })
    }

    /// The fewest digits of small groups that `main` needs for one solution.
    fn needed(&self, main: CellSet, groups: &[CellSet]) -> Option<CellSet> {
        if count_solutions(&only(self.digits, main), 1) == 0 {
            return None;
        }
        let mut small: Vec<CellSet> = groups.iter().copied().filter(|g| g.len() <= FEW).collect();
        // The largest of them may be the entries, which are never needed.
        small.sort_by_key(|&group| (!self.is_highlit(group), group.len()));
        let strays: Vec<Cell> = small.iter().flat_map(|group| group.iter()).take(FEW).collect();
        subsets(&strays).into_iter().find(|&more| self.solution(main | more).is_some())
    }

    /// Clues are plainer in colour and heavier than entries, and there are seldom many.
    fn cluishness(&self, group: CellSet) -> f32 {
        let average = |value: fn(&Look) -> f32| mean(group.iter().map(|c| value(self.look(c))));
        let colourfulness = average(|look| Trait::Hue.distance(look, &Look::default()));
        let bareness = average(|look| (brightness(look.paper) - 128.0).abs());
        3.0 * average(|look| look.heft).max(0.01).ln()
            - 0.3 * colourfulness
            - 0.02 * bareness
            - 0.15 * group.len().saturating_sub(38) as f32
    }

    fn is_highlit(&self, group: CellSet) -> bool {
        group.iter().all(|cell| self.sharing_background(cell).len() <= FEW)
    }

    /// The digits whose style says nothing of their role.
    fn odd(&self, groups: &[CellSet], main: CellSet) -> CellSet {
        let conflicts: CellSet = self.digits.conflicts().iter().flat_map(|c| c.cells()).collect();
        let is_marked = |group: CellSet| {
            group.len() <= FEW && (self.is_highlit(group) || group.is_subset(conflicts))
        };
        let others = || groups.iter().copied().filter(|&group| group != main);
        let entries = others().filter(|&group| !is_marked(group)).max_by_key(|group| group.len());
        let odd = others().filter(|&group| group.len() <= FEW && Some(group) != entries);
        odd.fold(CellSet::EMPTY, |a, b| a | b)
    }

    /// A guess at the hidden digits. Many puzzles are symmetrical; and failing that, a game with no
    /// other entry has probably not begun.
    fn likely_clues(&self, hidden: CellSet, main: CellSet, groups: &[CellSet]) -> CellSet {
        let opposite = |cell: Cell| Cell::ALL[80 - cell.index()];
        if main.iter().all(|cell| (main | hidden).contains(opposite(cell))) {
            return hidden
                .iter()
                .filter(|&cell| (main | hidden).contains(opposite(cell)))
                .collect();
        }
        let has_begun = groups.iter().any(|&group| group != main && (group & hidden).is_empty());
        if has_begun { CellSet::EMPTY } else { hidden }
    }
}
