//! Follows one supposition breadth first, noting the cause of every candidate lost.

use std::sync::Arc;

use super::argument::{Argument, Fact, Refutation, SideTrial, Split, Summed};
use crate::coach::layout::Sums;
use crate::coach::techniques::prelude::*;
use crate::coach::techniques::{intersections, subsets};

/// A trial passes over innies and outies that have more cells than this undecided.
const MOST_UNDECIDED: usize = 4;

/// What a trial may deduce.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Power {
    /// Hidden singles of the supposed digit.
    OneDigit,
    /// Singles where there were two choices to begin with, so that each has a single cause.
    Links,
    /// Any single, and the combinations of cages.
    Singles,
    /// Pointing, claiming, pairs, required digits, and innies and outies as well.
    Patterns,
}

pub(super) struct Trial<'a> {
    start: &'a Position,
    /// A cell that the trial fills stays in here, with its one candidate.
    now: Position,
    supposed: Candidate,
    power: Power,
    /// In the order found, each with the number of facts on a path to it from the supposition.
    facts: Vec<(Fact, u16)>,
    /// How many of the facts have had their effect.
    followed: usize,
    forced: CandidateSet,
    /// For each lost candidate, the index of the fact that removed it.
    causes: [u16; CANDIDATES],
    /// The cell left without a digit, or the digit left without a place.
    impasse: Option<Split>,
    /// The sums that have lost a candidate since they were last looked at.
    stale: Sums,
}

/// The part of a trial that a conclusion rests on.
pub(super) struct Needed {
    facts: Vec<bool>,
    losses: CandidateSet,
    statements: usize,
}

impl Needed {
    pub fn statements(&self) -> usize {
        self.statements
    }
}

impl<'a> Trial<'a> {
    /// Runs until nothing more follows, or to an impasse.
    pub fn run(start: &'a Position, supposed: Candidate, power: Power) -> Trial<'a> {
        let mut trial = Trial {
            start,
            now: start.clone(),
            supposed,
            power,
            facts: Vec::with_capacity(32),
            followed: 0,
            forced: supposed.into(),
            causes: [0; CANDIDATES],
            impasse: None,
            stale: 0,
        };
        trial.facts.push((Fact::Supposed(supposed), 1));
        trial.impasse = trial.follow().err();
        trial
    }

    /// Goes on where the trial came to rest, by side trials: a second supposition that defeats itself
    /// is false for as long as the first one stands. Each side trial takes one from `budget`.
    pub fn deepen(&mut self, power: Power, budget: &mut usize) {
        let mut progress = true;
        while std::mem::take(&mut progress) {
            let open = *self.left() - self.forced;
            for supposed in open.iter() {
                if self.impasse.is_some() || *budget == 0 {
                    return;
                }
                // The weaker side trials are kept to those that would force a digit at once.
                if !self.now.has(supposed)
                    || power != Power::Patterns && !self.is_one_of_two(supposed)
                {
                    continue;
                }
                *budget -= 1;
                if let Some(side) = self.side_trial(supposed, power) {
                    let fact = Fact::Refuted(Arc::new(side));
                    self.impasse =
                        self.conclude(fact, supposed.into()).and_then(|()| self.follow()).err();
                    progress = true;
                }
            }
        }
    }

    pub fn supposed(&self) -> Candidate {
        self.supposed
    }

    pub fn impasse(&self) -> Option<Split> {
        self.impasse
    }

    /// The candidates that the trial has not ruled out.
    pub fn left(&self) -> &CandidateSet {
        self.now.candidates()
    }

    /// A cheap lower bound for [`needed_to_remove`](Self::needed_to_remove).
    pub fn statements_at_least(&self, lost: Candidate) -> usize {
        2 * usize::from(self.facts[self.cause(lost)].1)
    }

    pub fn needed_to_remove(&self, lost: Candidate) -> Needed {
        self.trace(|need| need(lost))
    }

    pub fn needed_for_impasse(&self, impasse: Split) -> Needed {
        self.trace(|need| impasse.each_case(self.start, need))
    }

    pub fn refutation(&self, impasse: Split, needed: &Needed) -> Refutation {
        Refutation { supposed: self.supposed, argument: self.argument(needed), impasse }
    }

    pub fn argument(&self, needed: &Needed) -> Argument {
        let facts = self.facts.iter().enumerate().filter(|&(index, _)| needed.facts[index]);
        let with_effects = |(index, (fact, _)): (usize, &(Fact, u16))| {
            (fact.clone(), needed.losses.iter().filter(|&lost| self.cause(lost) == index).collect())
        };
        facts.map(with_effects).collect()
    }

    /// Whether losing the candidate would force another.
    fn is_one_of_two(&self, candidate: Candidate) -> bool {
        let Candidate { cell, digit } = candidate;
        let homes = self.start.layout().homes(cell);
        let in_houses = homes.iter().map(|&home| self.now.slots_at(home, digit));
        let mut choices = in_houses.chain([self.now.options(cell).bits()]);
        choices.any(|choices| slots::count(choices) == 2)
    }

    fn side_trial(&self, supposed: Candidate, power: Power) -> Option<SideTrial> {
        let side = Trial::run(&self.now, supposed, power);
        let impasse = side.impasse?;
        let needed = side.needed_for_impasse(impasse);
        let refutation = side.refutation(impasse, &needed);
        let mut premises = impasse.cases(self.start);
        for (fact, _) in &refutation.argument {
            fact.each_premise(self.start, |lost| premises.insert(lost));
        }
        Some(SideTrial {
            refutation,
            premises: premises - *self.left(),
            statements: needed.statements,
        })
    }

    fn cause(&self, lost: Candidate) -> usize {
        self.causes[index_of(lost)].into()
    }

    /// Works back from the losses that `goal` names. Causes come before their effects.
    fn trace(&self, goal: impl FnOnce(&mut dyn FnMut(Candidate))) -> Needed {
        let facts = vec![false; self.facts.len()];
        let mut needed = Needed { facts, losses: CandidateSet::EMPTY, statements: 0 };
        let add = |needed: &mut Needed, lost| {
            needed.statements += usize::from(!needed.losses.contains(lost));
            needed.losses.insert(lost);
            needed.facts[self.cause(lost)] = true;
        };
        goal(&mut |lost| add(&mut needed, lost));
        for (index, (fact, _)) in self.facts.iter().enumerate().rev() {
            if needed.facts[index] {
                needed.statements +=
                    if let Fact::Refuted(side) = fact { side.statements } else { 1 };
                fact.each_premise(self.start, |lost| add(&mut needed, lost));
            }
        }
        needed
    }

    fn follow(&mut self) -> Result<(), Split> {
        loop {
            while let Some((fact, _)) = self.facts.get(self.followed) {
                self.followed += 1;
                if let Some(placed) = fact.placed().filter(|&placed| self.now.has(placed)) {
                    self.place(placed, self.followed - 1)?;
                }
            }
            let Some((fact, removals)) = self.find_sum().or_else(|| self.find_pattern()) else {
                return Ok(());
            };
            self.conclude(fact, removals)?;
        }
    }

    /// Adds a fact that removes candidates without placing a digit.
    fn conclude(&mut self, fact: Fact, removals: CandidateSet) -> Result<(), Split> {
        let cause = self.facts.len();
        self.facts.push((fact, 1));
        for lost in removals.iter() {
            self.remove(lost, cause)?;
        }
        Ok(())
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate, cause: usize) -> Result<(), Split> {
        if self.power != Power::OneDigit {
            for digit in self.now.options(cell) - DigitSet::only(digit) {
                self.remove(Candidate { cell, digit }, cause)?;
            }
        }
        for cell in self.now.places(digit) & self.start.layout().peers(cell) {
            self.remove(Candidate { cell, digit }, cause)?;
        }
        Ok(())
    }

    #[inline]
    fn remove(&mut self, lost: Candidate, cause: usize) -> Result<(), Split> {
        let Candidate { cell, digit } = lost;
        let layout = self.start.layout();
        self.now.remove(lost);
        self.stale |= layout.sums_with(cell);
        self.causes[index_of(lost)] = cause as u16;
        let options = self.now.options(cell).bits();
        if options & options.wrapping_sub(1) == 0 && self.power != Power::OneDigit {
            let last = self.now.options(cell).first().map(|digit| Candidate { cell, digit });
            self.narrowed(Split::Cell(cell), self.start.options(cell).bits(), last, cause)?;
        }
        for &home in layout.homes(cell) {
            let at = self.now.slots_at(home, digit);
            if at & at.wrapping_sub(1) == 0 {
                let house = layout.house_at(home.index());
                let last =
                    (at != 0).then(|| Candidate { cell: layout.first_cell(house, at), digit });
                self.narrowed(
                    Split::House(house, digit),
                    self.start.slots(house, digit),
                    last,
                    cause,
                )?;
            }
        }
        Ok(())
    }

    /// Notes that of the choices there were `at_first`, only `last` is left, if any.
    #[inline]
    fn narrowed(
        &mut self,
        split: Split,
        at_first: Slots,
        last: Option<Candidate>,
        cause: usize,
    ) -> Result<(), Split> {
        match last {
            _ if self.power == Power::Links && (last.is_none() || slots::count(at_first) > 2) => {}
            None => return Err(split),
            Some(last) if self.forced.contains(last) => {}
            Some(last) => {
                self.forced.insert(last);
                self.facts.push((Fact::Last(split, last), self.facts[cause].1 + 1));
            }
        }
        Ok(())
    }

    /// The first sum that removes something, cages before innies and outies.
    fn find_sum(&mut self) -> Option<(Fact, CandidateSet)> {
        while self.stale != 0 && matches!(self.power, Power::Singles | Power::Patterns) {
            let sum = self.start.layout().sums()[self.stale.trailing_zeros() as usize];
            self.stale &= self.stale - 1;
            let now = &self.now;
            let summed = |required| {
                let left = now.among(sum.cells(), DigitSet::ALL);
                Fact::Summed(Arc::new(Summed { sum, left, required }))
            };
            if !sum.is_cage() {
                if self.power != Power::Patterns {
                    return None;
                }
                let undecided = sum.cells().iter().filter(|&cell| now.options(cell).len() > 1);
                if undecided.count() <= MOST_UNDECIDED {
                    let misfits = sum.rest(now.grid()).misfits(now);
                    if !misfits.is_empty() {
                        return Some((summed(None), misfits));
                    }
                }
                continue;
            }
            let ways = sum.rest(now.grid()).ways(now);
            let misfits = ways.misfits(now);
            if !misfits.is_empty() {
                return Some((summed(None), misfits));
            }
            if self.power != Power::Patterns {
                continue;
            }
            for digit in ways.required().iter() {
                let rivals = ways.rivals_of(digit, now);
                if !rivals.is_empty() {
                    // It may need other digits too.
                    self.stale |= self.start.layout().sums_with(ways.cells.first()?);
                    return Some((summed(Some(digit)), rivals));
                }
            }
        }
        None
    }

    /// The first pattern that removes something, the simplest kinds first.
    fn find_pattern(&self) -> Option<(Fact, CandidateSet)> {
        if self.power != Power::Patterns {
            return None;
        }
        let confined = |house| {
            let mut found = None;
            intersections::each_in(&self.now, house, |confined, cleared| {
                found = Some((Fact::Confined(confined), CandidateSet::of(confined.digit, cleared)));
            });
            found
        };
        let pair = |house| {
            let mut found = None;
            for kind in [subsets::Kind::Hidden, subsets::Kind::Naked] {
                subsets::each_in(&self.now, house, kind, 2, |pair, removals| {
                    found = Some((Fact::Pair(pair), removals));
                });
            }
            found
        };
        let houses = || self.start.layout().houses().iter().copied();
        houses().find_map(confined).or_else(|| houses().find_map(pair))
    }
}
