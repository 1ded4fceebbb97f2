//! What a learner is told: a technique's guide, and a step in words with what to show beside each
//! sentence.

use super::candidates::CandidateSet;
use super::phrases;
use super::position::Position;
use crate::board::{Candidate, CellSet, words};

/// What a learner is told about a technique. Each guide stands beside its technique's code.
pub(super) struct Guide {
    /// The rule and why it holds, in the words of this and earlier lessons only.
    pub rule: &'static str,
    pub how_to_spot: &'static str,
    /// A puzzle from our generator whose first step by the technique is especially clear, as
    /// the bank writes it.
    pub example: &'static str,
}

/// Where to look for a step.
#[derive(Clone, Debug)]
pub(crate) struct Pointer {
    pub text: String,
    /// Exactly the houses and cells that the text names.
    pub region: CellSet,
}

/// A step's reasoning.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lesson {
    /// The houses and cells to light.
    pub region: CellSet,
    /// The whole pattern, one mark a candidate.
    pub marks: Vec<Mark>,
    pub sentences: Vec<Sentence>,
    /// A chain and its conclusion, in one line of Eureka notation.
    pub notation: Option<String>,
}

impl Lesson {
    /// How many links its chain has, or the longest case of a forcing step.
    pub fn links(&self) -> Option<usize> {
        let marks = self.sentences.iter().flat_map(|sentence| &sentence.marks);
        let nodes = marks.filter_map(|mark| mark.order).max()?;
        Some(usize::from(nodes) - 1).filter(|&links| links > 0)
    }
}

/// One link of the reasoning, and what it talks about.
#[derive(Clone, Debug)]
pub(crate) struct Sentence {
    pub text: String,
    pub marks: Vec<Mark>,
    /// The chain so far, less the candidates that this sentence marks itself.
    pub trail: Vec<Mark>,
}

/// A candidate, or a placed digit that rules something out, and its part in the reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub candidate: Candidate,
    pub role: Role,
    /// Its node's place in a chain, from 1. Each case of a forcing step counts afresh.
    pub order: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Pattern,
    /// A fin, or the second of two sets or colours.
    Extra,
    /// Supposed true.
    On,
    /// Supposed false.
    Off,
    Remove,
    Place,
}

/// Collects the sentences of a lesson.
pub(super) struct Teacher<'a> {
    pub position: &'a Position,
    /// What the step removes.
    pub removals: CandidateSet,
    lesson: Lesson,
    /// The nodes of the chain that is being told, as far as it has got.
    chain: Vec<(Role, CandidateSet)>,
}

impl<'a> Teacher<'a> {
    pub fn new(position: &'a Position, removals: CandidateSet) -> Teacher<'a> {
        Teacher { position, removals, lesson: Lesson::default(), chain: Vec::new() }
    }

    pub fn light(&mut self, cells: CellSet) {
        self.lesson.region |= cells;
    }

    pub fn notate(&mut self, notation: String) {
        self.lesson.notation = Some(notation);
    }

    /// Adds the node that the next sentence arrives at to the chain.
    pub fn reach(&mut self, role: Role, node: CandidateSet) {
        self.chain.push((role, node));
    }

    /// Tells a case or a side trial, whose nodes leave the chain again when it ends.
    pub fn branch(&mut self, tell: impl FnOnce(&mut Self)) {
        let fork = self.chain.len();
        tell(self);
        self.chain.truncate(fork);
    }

    /// Adds a sentence. A candidate named under two roles takes the first.
    pub fn say(&mut self, text: impl AsRef<str>, about: &[(Role, CandidateSet)]) {
        let mut marked = CandidateSet::EMPTY;
        let marks = self.marks(about, &mut marked);
        self.light(marked.cells());
        let trail = self.marks(&self.chain, &mut marked);
        self.lesson.sentences.push(Sentence {
            text: words::sentence_case(text.as_ref()),
            marks,
            trail,
        });
    }

    /// Marks the candidates that are not `marked` yet, and adds them to it.
    fn marks(&self, about: &[(Role, CandidateSet)], marked: &mut CandidateSet) -> Vec<Mark> {
        let mut marks = Vec::new();
        for &(role, candidates) in about {
            let mark = |candidate| Mark { candidate, role, order: self.order_of(candidate) };
            marks.extend((candidates - *marked).iter().map(mark));
            *marked |= candidates;
        }
        marks
    }

    /// A chain may come back to a candidate, which keeps its first place.
    fn order_of(&self, candidate: Candidate) -> Option<u8> {
        let index = self.chain.iter().position(|(_, node)| node.contains(candidate))?;
        u8::try_from(index + 1).ok()
    }

    /// Ends with `lead` and all that the step removes: "So r1c2 and r1c5 are not 7."
    pub fn conclude(&mut self, lead: &str, because: CandidateSet) {
        let text = format!("{lead} {}.", phrases::ruled_out(&self.removals));
        self.say(text, &[(Role::Remove, self.removals), (Role::Pattern, because)]);
    }

    /// Ends with "So r1c2 is 7."
    pub fn conclude_placing(&mut self, candidate: Candidate) {
        let text = format!("So {} is {}.", candidate.cell, candidate.digit);
        self.say(text, &[(Role::Place, candidate.into())]);
    }

    /// In the whole pattern, the conclusion's marks win, and then the first mention.
    pub fn finish(mut self) -> Lesson {
        let all = self.lesson.sentences.iter().flat_map(|sentence| &sentence.marks);
        let concluded = all.clone().filter(|mark| matches!(mark.role, Role::Remove | Role::Place));
        let mut marked = CandidateSet::EMPTY;
        for &mark in concluded.chain(all.clone()) {
            if !marked.contains(mark.candidate) {
                marked.insert(mark.candidate);
                let mentions = all.clone().filter(|other| other.candidate == mark.candidate);
                let order = mentions.filter_map(|mention| mention.order).next();
                self.lesson.marks.push(Mark { order, ..mark });
            }
        }
        self.lesson
    }
}
