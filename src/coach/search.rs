//! Gathers what the techniques find: the easiest step, or all of them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::candidates::CandidateSet;
use super::position::Position;
use super::score::Effort;
use super::step::{Conclusion, Proof};
use super::{Score, Step, Technique};
use crate::board::Candidate;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Easiest,
    /// Every instance of a pattern, and the shortest chain for each conclusion.
    All,
}

/// Lower is better. Of two steps that are equally easy, the one that gets further wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    effort: Effort,
    leads_to_digit: Reverse<bool>,
    removals: Reverse<usize>,
}

struct Finding {
    technique: Technique,
    rank: Rank,
    conclusion: Conclusion,
    proof: Arc<dyn Proof>,
}

/// One thing that a chain proves: a candidate, and whether it is true.
type Claim = (Candidate, bool);

pub(super) struct Search<'a> {
    pub position: &'a Position,
    allowed: &'a dyn Fn(Technique) -> bool,
    /// The technique to which offers are credited.
    technique: Technique,
    goal: Goal,
    found: Vec<Finding>,
    /// When listing chains, the least effort so far for each claim.
    shortest: HashMap<Claim, Effort>,
}

impl<'a> Search<'a> {
    pub fn new(position: &'a Position, goal: Goal, allowed: &'a dyn Fn(Technique) -> bool) -> Self {
        let technique = Technique::HiddenSingle;
        Search { position, allowed, technique, goal, found: Vec::new(), shortest: HashMap::new() }
    }

    /// Credits the offers that follow to this technique, and tells whether any are wanted.
    pub fn credit(&mut self, technique: Technique) -> bool {
        self.technique = technique;
        (self.allowed)(technique)
    }

    /// The score to beat, once the search for the easiest step has found one.
    pub fn best_score(&self) -> Option<Score> {
        self.best().map(|rank| rank.effort.score)
    }

    pub fn has_found(&self, matches: impl Fn(Technique) -> bool) -> bool {
        self.found.iter().any(|finding| matches(finding.technique))
    }

    /// Whether a step of this effort could still be wanted. Searches prune by this.
    #[inline]
    pub fn admits(&self, effort: Effort) -> bool {
        self.best().is_none_or(|rank| effort <= rank.effort)
    }

    pub fn place<P: Proof + 'static>(
        &mut self,
        effort: Effort,
        candidate: Candidate,
        proof: impl FnOnce() -> P,
    ) {
        let rank = Rank { effort, leads_to_digit: Reverse(true), removals: Reverse(usize::MAX) };
        let conclusion = Conclusion::Place(candidate);
        if self.is_wanted(rank, &conclusion) {
            self.keep(rank, conclusion, Arc::new(proof()));
        }
    }

    /// Offers a step, unless it removes nothing.
    #[inline]
    pub fn remove<P: Proof + 'static>(
        &mut self,
        effort: Effort,
        removals: CandidateSet,
        proof: impl FnOnce() -> P,
    ) {
        if removals.is_empty() || !self.admits(effort) {
            return;
        }
        let (rank, conclusion) = (self.rank_of(effort, &removals), Conclusion::Remove(removals));
        if self.is_wanted(rank, &conclusion) {
            self.keep(rank, conclusion, Arc::new(proof()));
        }
    }

    /// The steps found, easiest first.
    pub fn into_steps(mut self) -> Vec<Step> {
        if self.goal == Goal::All {
            self.found.sort_by_key(|finding| finding.rank);
            self.drop_repeats();
        }
        let position = Arc::new(self.position.clone());
        let step = |Finding { technique, rank, conclusion, proof }| {
            Step::new(technique, rank.effort.score, &conclusion, proof, Arc::clone(&position))
        };
        self.found.into_iter().map(step).collect()
    }

    #[inline]
    fn best(&self) -> Option<Rank> {
        self.found.first().filter(|_| self.goal == Goal::Easiest).map(|finding| finding.rank)
    }

    fn rank_of(&self, effort: Effort, removals: &CandidateSet) -> Rank {
        let leads_to_digit = Reverse(self.position.uncovers_single(removals));
        Rank { effort, leads_to_digit, removals: Reverse(removals.len()) }
    }

    fn is_wanted(&mut self, rank: Rank, conclusion: &Conclusion) -> bool {
        match self.goal {
            Goal::Easiest => self.best().is_none_or(|best| rank < best),
            Goal::All => self.is_worth_listing(rank.effort, conclusion),
        }
    }

    fn keep(&mut self, rank: Rank, conclusion: Conclusion, proof: Arc<dyn Proof>) {
        if self.goal == Goal::Easiest {
            self.found.clear();
        }
        self.found.push(Finding { technique: self.technique, rank, conclusion, proof });
    }

    fn is_worth_listing(&mut self, effort: Effort, conclusion: &Conclusion) -> bool {
        if !self.technique.is_open_ended() {
            return true;
        }
        let mut improves = false;
        for claim in claims(conclusion) {
            if self.shortest.get(&claim).is_none_or(|&known| effort < known) {
                self.shortest.insert(claim, effort);
                improves = true;
            }
        }
        improves
    }

    /// Drops a pattern that repeats an earlier one's conclusion, and a chain that adds nothing.
    fn drop_repeats(&mut self) {
        let (mut conclusions, mut proved) = (HashSet::new(), HashSet::new());
        self.found.retain(|&Finding { technique, conclusion, .. }| {
            if !technique.is_open_ended() {
                return conclusions.insert((technique, conclusion));
            }
            let known = proved.len();
            proved.extend(claims(&conclusion));
            proved.len() > known
        });
    }
}

fn claims(conclusion: &Conclusion) -> Vec<Claim> {
    match conclusion {
        Conclusion::Place(candidate) => vec![(*candidate, true)],
        Conclusion::Remove(all) => all.iter().map(|each| (each, false)).collect(),
    }
}
