//! One deduction: what it concludes, and why.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::candidates::CandidateSet;
use super::layout::Layout;
use super::lesson::{Lesson, Pointer, Teacher};
use super::position::Position;
use super::{Score, Technique, phrases};
use crate::board::Candidate;

/// The cells, houses and links behind a step. Each family of techniques has its own.
pub(super) trait Proof: Debug + Send + Sync + RefUnwindSafe {
    /// Says where to look, without giving the step away.
    fn pointer(&self, layout: &Layout) -> Pointer;

    /// Gives the whole reasoning, down to the conclusion.
    fn teach(&self, teacher: &mut Teacher);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Conclusion {
    Place(Candidate),
    Remove(CandidateSet),
}

/// A deduction that places a digit or removes candidates, with its reason.
#[derive(Clone, Debug)]
pub struct Step {
    technique: Technique,
    score: Score,
    placement: Option<Candidate>,
    removals: Vec<Candidate>,
    proof: Arc<dyn Proof>,
    /// The words are made later, from the position as it was.
    position: Arc<Position>,
}

impl Step {
    pub(super) fn new(
        technique: Technique,
        score: Score,
        conclusion: &Conclusion,
        proof: Arc<dyn Proof>,
        position: Arc<Position>,
    ) -> Step {
        let (placement, mut removals) = match conclusion {
            Conclusion::Place(candidate) => (Some(*candidate), Vec::new()),
            Conclusion::Remove(candidates) => (None, candidates.iter().collect()),
        };
        removals.sort_unstable();
        Step { technique, score, placement, removals, proof, position }
    }

    /// The kind of deduction.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digits that the step places.
    pub fn placements(&self) -> &[Candidate] {
        self.placement.as_slice()
    }

    /// The candidates that the step removes, in reading order, other than by placing a digit.
    pub fn removals(&self) -> &[Candidate] {
        &self.removals
    }

    /// The whole reasoning, in plain English. The wording may change between versions.
    pub fn text(&self) -> String {
        let sentences = self.lesson().sentences.into_iter().map(|sentence| sentence.text);
        sentences.collect::<Vec<_>>().join(" ")
    }

    /// What it concludes, in a few words: `r3c4 is 6`, or `no 7 in r1c2, r1c5`.
    pub(crate) fn summary(&self) -> String {
        match self.placement {
            Some(Candidate { cell, digit }) => format!("{cell} is {digit}"),
            None => phrases::ruled_out_briefly(&self.removals.iter().copied().collect()),
        }
    }

    pub(super) fn apply_to(&self, position: &mut Position) {
        for &candidate in &self.removals {
            position.remove(candidate);
        }
        if let Some(candidate) = self.placement {
            position.place(candidate);
        }
    }

    pub(crate) fn score(&self) -> Score {
        self.score
    }

    pub(crate) fn pointer(&self) -> Pointer {
        self.proof.pointer(self.position.layout())
    }

    pub(crate) fn lesson(&self) -> Lesson {
        let mut teacher = Teacher::new(&self.position, self.removals.iter().copied().collect());
        self.proof.teach(&mut teacher);
        teacher.finish()
    }
}
