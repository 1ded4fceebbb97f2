//! Telling clues from entries where both are type: on a screen, or in a printed answer.
//!
//! The two differ in colour, weight, size or background, and either may be the clues: theirs is the style
//! that has one solution. Highlights and error marks make further styles, which hide a role.

use super::backgrounds::sharing_background;
use super::groups::{Trait, follow};
use super::role::{Roles, opposite, subsets};
use super::sortings::sortings;
use crate::board::{Cell, CellSet, Grid, Rules};
use crate::picture::cells::{Look, Seen};
use crate::picture::raster::brightness;
use crate::picture::stats::{best, mean};
use crate::solve::{count_solutions, solve};

/// The most digits that a highlight or an error mark is taken to cover: every copy of one digit,
/// and a wrong one or two.
const FEW: usize = 11;
/// A split with this share of the best one's evidence may be the true one.
const RIVAL: f32 = 0.6;

/// The roles of the digits, or `None` if they have one style.
pub fn by_style(cells: &[Seen], digits: &Grid, is_screenshot: bool) -> Option<Roles> {
    let page = Page { cells, digits };
    let splits = sortings(cells, digits, is_screenshot).into_iter().filter_map(|sorting| {
        let Split { mut roles, right } = page.split(sorting.by, &sorting.groups)?;
        let entries = digits.filled() & !roles.clues;
        // A slight difference, or any in a photo, may be chance. It must be a plain pattern.
        let is_plain = entries.len() >= 6 && roles.unsure.len() <= 2;
        let is_vivid =
            sorting.by == Trait::Hue && Trait::Hue.between(cells, entries, roles.clues) > 2.5;
        if !is_plain && !is_screenshot {
            roles.unsure |= entries;
        }
        let evidence = right as f32 * if sorting.is_slight { 0.25 } else { 1.0 };
        (is_plain || is_vivid || is_screenshot && !sorting.is_slight).then_some((roles, evidence))
    });
    // One trait may show only highlights or mistakes, and another all the entries.
    let splits: Vec<(Roles, f32)> = splits.rev().collect();
    let Some(&(mut roles, most)) = best(&splits, |&&(_, evidence)| evidence) else {
        return page.by_hue_alone().filter(|_| is_screenshot);
    };
    for (rival, _) in splits.iter().filter(|&&(_, evidence)| evidence >= RIVAL * most) {
        let disputed = roles.clues ^ rival.clues;
        if disputed.len() <= FEW {
            roles.unsure |= disputed;
        }
    }
    Some(roles)
}

struct Split {
    roles: Roles,
    /// How many of its sure entries agree with the solution of its clues.
    right: usize,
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
        solve(&self.digits.within(clues)).only()
    }

    fn split(&self, by: Trait, groups: &[CellSet]) -> Option<Split> {
        // Shaded boxes are decoration, and in any font some digits are heavier than others.
        if groups.len() < 2
            || follow(groups, |cell| (cell.row() / 3, cell.column() / 3))
            || matches!(by, Trait::Weight | Trait::Size)
                && follow(groups, |cell| self.digits.get(cell))
        {
            return None;
        }
        let is_on_blanks =
            |cell: Cell| (sharing_background(self.cells, cell) & !self.digits.filled()).len() > 1;
        let may_be_clues = |group: &CellSet| {
            group.len() >= 12 && !(by == Trait::Background && group.iter().any(is_on_blanks))
        };
        let options = groups.iter().copied().filter(may_be_clues).filter_map(|main| {
            let needed = self.needed(main, groups)?;
            Some((main, needed))
        });
        let (main, needed) =
            best(options, |&(main, needed)| self.cluishness(main) - 0.3 * needed.len() as f32)?;
        let solution = self.solution(main | needed)?;
        let is_slight =
            |group: &&CellSet| group.len() <= 2 && by.between(self.cells, **group, main) < 3.0;
        let slight = groups.iter().filter(is_slight).fold(CellSet::EMPTY, |a, &b| a | b);
        let odd = slight | self.odd(groups, main);
        let right = self.digits.filled() & !self.digits.differences(&solution);
        let unsure = odd & right | needed;
        let clues = main | needed | self.likely_clues(unsure, main, right & !main & !unsure);
        Some(Split { roles: Roles { clues, unsure }, right: (right & !main & !unsure).len() })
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
        if count_solutions(&self.digits.within(main), 1) == 0 {
            return None;
        }
        let mut small: Vec<CellSet> = groups.iter().copied().filter(|g| g.len() <= FEW).collect();
        // The largest of them may be the entries, which are never needed.
        small.sort_by_key(|&group| (!self.is_highlit(group), group.len()));
        let strays: Vec<Cell> = small.iter().flat_map(|group| group.iter()).take(FEW).collect();
        subsets(&strays).into_iter().find(|&more| self.solution(main | more).is_some())
    }

    /// Clues are plainer in colour and heavier than entries, often symmetrical, and seldom many.
    fn cluishness(&self, group: CellSet) -> f32 {
        let average = |value: fn(&Look) -> f32| mean(group.iter().map(|c| value(self.look(c))));
        let colourfulness = average(|look| Trait::Hue.distance(look, &Look::default()));
        let bareness = average(|look| (brightness(look.paper) - 128.0).abs());
        3.0 * average(|look| look.heft).max(0.01).ln()
            + if group.iter().all(|cell| group.contains(opposite(cell))) { 3.0 } else { 0.0 }
            - 0.3 * colourfulness
            - 0.02 * bareness
            - 0.15 * group.len().saturating_sub(38) as f32
    }

    fn is_highlit(&self, group: CellSet) -> bool {
        // Apps light up every copy of the selected digit, and that one in a way of its own.
        let digit = group.iter().next().and_then(|cell| self.digits.get(cell));
        let copies = digit.map_or(CellSet::EMPTY, |digit| self.digits.cells_with(digit));
        group.iter().all(|cell| sharing_background(self.cells, cell).len() <= FEW)
            || group.len() >= 2 && group.is_subset(copies) && copies.len() <= group.len() + 1
    }

    /// The digits whose style says nothing of their role.
    fn odd(&self, groups: &[CellSet], main: CellSet) -> CellSet {
        let conflicts = Rules::CLASSIC.conflicting_cells(self.digits);
        let is_marked = |group: CellSet| {
            group.len() <= FEW && (self.is_highlit(group) || group.is_subset(conflicts))
        };
        let others = || groups.iter().copied().filter(|&group| group != main);
        let entries = others().filter(|&group| !is_marked(group)).max_by_key(|group| group.len());
        let odd = others().filter(|&group| group.len() <= FEW && Some(group) != entries);
        odd.fold(CellSet::EMPTY, |a, b| a | b)
    }

    /// A guess at the hidden digits. Many puzzles are symmetrical. Failing that, a digit is an entry
    /// if it is in a colour that no clue has, or was just written; and else it goes with the most.
    fn likely_clues(&self, hidden: CellSet, main: CellSet, entries: CellSet) -> CellSet {
        let is_symmetrical = main.iter().all(|cell| (main | hidden).contains(opposite(cell)));
        let is_clue = |&cell: &Cell| match hidden.contains(opposite(cell)) {
            false if is_symmetrical => main.contains(opposite(cell)),
            _ if hidden.len() == 1 => entries.is_empty() && !self.has_own_colour(cell, main),
            _ => entries.len() < main.len(),
        };
        hidden.iter().filter(is_clue).collect()
    }

    /// A highlight that repaints a clue makes it white or black, or turns it the other way round.
    fn has_own_colour(&self, cell: Cell, main: CellSet) -> bool {
        Trait::Hue.distance(self.look(cell), &Look::default()) > 2.0
            && Trait::Hue.between(self.cells, CellSet::only(cell), main) > 2.0
            && main.iter().all(|clue| self.look(clue).is_dark() == self.look(cell).is_dark())
    }
}
