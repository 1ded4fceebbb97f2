//! The smallest explanation of what was typed.

use super::alignment::{Aligner, Alignment, Yardstick};
use super::costs::{self, Cost};
use super::judge::{Paper, is_believable};
use super::mending::Mending;
use super::order::{Order, Reordered};
use super::slip::{Slip, SlipKind};
use super::tape::Tape;
use crate::board::{CellSet, Content, Grid, Puzzle, Rules};
use crate::solve::Budget;

/// The solver's positions for judging the keys as typed, and for all the ways to mend them.
const BUDGET_AS_TYPED: usize = 20_000;
const BUDGET: usize = 60_000;
/// What mending a tape costs, in the same positions.
const WORK_OF_MENDING: usize = 25;
/// Unasked, more alternatives than the three rows of a band are not news yet.
const MOST_UNASKED: usize = 3;

/// What is known of how a grid was copied.
#[derive(Clone, Copy)]
pub struct Typing<'a> {
    pub rules: &'a Rules,
    pub tape: &'a Tape,
    /// The clues, if the keys are an answer to them.
    pub puzzle: Option<&'a Grid>,
    /// False for a board from a file, where a key too few or too many has been made up for.
    pub is_counted: bool,
}

/// How sure a slip must be to be named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Suspicion {
    /// Likelier than none: for someone who has asked what is wrong.
    Likely,
    /// Sure enough to interrupt someone who is typing.
    Clear,
}

/// The best ways to mend the copy, likeliest first. None, unless slips explain it better than
/// wrong digits alone.
pub fn find_slips(typing: Typing<'_>, suspicion: Suspicion) -> Vec<Mending> {
    let Typing { rules, tape, puzzle, is_counted } = typing;
    let cells = rules.size().cell_count();
    let paper = if puzzle.is_some() { Paper::Answer } else { Paper::of(tape) };
    // A part of a puzzle fits in too many ways.
    if paper == Paper::Puzzle && tape.reach() < cells - rules.side() {
        return Vec::new();
    }
    let yardstick = puzzle.map_or(Yardstick::Rules, |clues| yardstick_of(rules, clues));
    let mut aligner = Aligner::new(rules, tape, yardstick, is_counted);
    let (grid, typed) = (tape.digits(), aligner.as_typed());
    let as_typed = typed.key_cost
        + paper.cost_as_typed(&grid, &typed, &mut Budget::of(rules, BUDGET_AS_TYPED));
    let has_ended = tape.reach() + 1 >= cells || tape.uneven_rows().next().is_some();
    let margin = match suspicion {
        Suspicion::Likely => 3,
        Suspicion::Clear if has_ended => 9,
        Suspicion::Clear => 20,
    };
    let mut contest = Contest {
        typing,
        paper,
        bound: (as_typed + 1).saturating_sub(margin).min(costs::HOPELESS),
        budget: Budget::of(rules, BUDGET),
        entrants: Vec::new(),
    };
    if let Yardstick::Known(known, clues) = yardstick {
        contest.admit_other_orders(&known, clues);
    }
    for count in 0..=if paper == Paper::Answer { 3 } else { 2 } {
        let Some(alignments) = aligner.with_slips(count, contest.bound) else { break };
        contest.admit(alignments);
    }
    let best = contest.winners();
    match suspicion {
        Suspicion::Clear if best.len() > MOST_UNASKED => Vec::new(),
        Suspicion::Likely if best.is_empty() && paper == Paper::FullGrid => last_band(rules, tape),
        _ => best,
    }
}

/// For a line with too few cells or too many, taken as if it had been typed.
pub fn slips_in_a_line(keys: &[Content], puzzle: Option<&Puzzle>) -> Vec<Mending> {
    let rules = &puzzle.map(|puzzle| puzzle.rules.clone()).unwrap_or_default();
    let (mut tape, puzzle) = (Tape::empty(rules.size()), puzzle.map(|puzzle| &puzzle.clues));
    for (position, &key) in keys.iter().enumerate() {
        tape.set(position, key);
    }
    find_slips(Typing { rules, tape: &tape, puzzle, is_counted: true }, Suspicion::Likely)
}

fn yardstick_of(rules: &Rules, puzzle: &Grid) -> Yardstick {
    let digits = rules.solve(puzzle).only().unwrap_or(*puzzle);
    Yardstick::Known(digits, puzzle.filled())
}

/// All rows but one, which fit together but for a few mistakes. The missing one may be any row of
/// the last band, and no box can tell.
fn last_band(rules: &Rules, tape: &Tape) -> Vec<Mending> {
    let (size, side) = (rules.size(), rules.side());
    let digits = tape.digits();
    let may_fit = || {
        let budget = &mut Budget::of(rules, BUDGET_AS_TYPED);
        Paper::FullGrid.wrong_digits(&digits, Cost::MAX, budget).is_some()
    };
    if rules.blanks(&digits) != rules.houses()[side - 1].cells() || !may_fit() {
        return Vec::new();
    }
    let missing = |row: usize| {
        let (first, last) = (size.cell(row, 0)?, size.cell(row, side - 1)?);
        Some(Mending::of(tape, vec![Slip { kind: SlipKind::MissingRow, first, last, size }]))
    };
    (side - size.box_shape().0..side).rev().filter_map(missing).collect()
}

struct Contest<'a> {
    typing: Typing<'a>,
    paper: Paper,
    /// What an explanation must cost less than, to be kept.
    bound: Cost,
    budget: Budget,
    entrants: Vec<Entrant>,
}

struct Entrant {
    /// Its cost, and then its misfit to part equals.
    rank: (Cost, Cost),
    grid: Grid,
    mending: Mending,
}

impl Contest<'_> {
    /// Judges alignments, the cheapest-looking first, for as long as one could still be kept.
    fn admit(&mut self, mut alignments: Vec<Alignment>) {
        alignments.sort_by_key(Alignment::cost);
        for alignment in alignments {
            if alignment.cost() >= self.bound || self.budget.is_spent() {
                return;
            }
            self.budget.spend(WORK_OF_MENDING);
            let mending = Mending::of(self.typing.tape, alignment.slips.clone());
            let (grid, room) = (mending.tape.digits(), self.bound - alignment.key_cost);
            // Pushing blanks along changes nothing.
            if grid == self.typing.tape.digits() && !mending.gaps().is_empty() {
                continue;
            }
            let mended = (&grid, mending.gaps() | self.lost_at_the_end(&mending));
            if let Some(cost) =
                self.paper.cost_when_mended(mended, &alignment, room, &mut self.budget)
            {
                self.enter(mending, cost + alignment.key_cost, alignment.misfit);
            }
        }
    }

    /// Only a puzzle can tell these: a valid grid is as valid by columns.
    fn admit_other_orders(&mut self, known: &Grid, clues: CellSet) {
        let Typing { rules, tape, is_counted, .. } = self.typing;
        let mut orders = Order::of_every_cell(rules.size());
        // Without a solution to hold them against, any digits would fit between the clues.
        if rules.is_full(known) {
            orders.push(Order::without(rules.size(), clues));
        }
        for order in orders {
            if let Some(Reordered { mending, typed, key_cost, misfit }) =
                order.applied_to(tape, (known, clues), is_counted)
                && key_cost + misfit < self.bound
                && is_believable(&typed, misfit)
            {
                self.enter(mending, key_cost + misfit, misfit);
            }
        }
    }

    fn enter(&mut self, mending: Mending, cost: Cost, misfit: Cost) {
        self.bound = self.bound.min(cost + costs::NEAR_TIE);
        self.entrants.push(Entrant { rank: (cost, misfit), grid: mending.tape.digits(), mending });
    }

    /// A board from a file has no room for the keys that a doubled one pushed off.
    fn lost_at_the_end(&self, mending: &Mending) -> CellSet {
        let cells = self.typing.rules.cells().iter().skip(mending.tape.reach());
        if self.typing.is_counted { CellSet::EMPTY } else { cells.collect() }
    }

    fn winners(mut self) -> Vec<Mending> {
        self.entrants.retain(|entrant| entrant.rank.0 < self.bound);
        self.entrants.sort_by_key(|entrant| entrant.rank);
        let clues = self.typing.puzzle.map_or(CellSet::EMPTY, Grid::filled);
        let (mut grids, mut winners) = (Vec::new(), Vec::new());
        for Entrant { grid, mut mending, .. } in self.entrants {
            if !grids.contains(&grid) {
                grids.push(grid);
                for slip in &mut mending.slips {
                    narrow_to_a_clue(slip, clues);
                }
                winners.push(mending);
            }
        }
        winners
    }
}

/// A clue is never blank on the paper, so in a run of blanks it is the key that was left out.
fn narrow_to_a_clue(slip: &mut Slip, clues: CellSet) {
    if let Some(clue) =
        (slip.cells() & clues).single().filter(|_| slip.kind == SlipKind::MissingKey)
    {
        (slip.first, slip.last) = (clue, clue);
    }
}
