//! A step put into words, with what to show on the grid beside each sentence.

use super::candidates::CandidateSet;
use super::phrases;
use super::position::Position;
use crate::board::{Candidate, CellSet, words};

/// Where to look for a step.
#[derive(Clone, Debug)]
pub(crate) struct Pointer {
    pub text: String,
    pub region: CellSet,
}

/// A step's reasoning.
#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    /// The houses and cells to light.
    pub region: CellSet,
    /// The whole pattern, one mark a candidate.
    pub marks: Vec<Mark>,
    pub sentences: Vec<Sentence>,
}

/// One link of the reasoning, and what it talks about.
#[derive(Clone, Debug)]
pub(crate) struct Sentence {
    pub text: String,
    pub marks: Vec<Mark>,
}

/// A candidate, or a placed digit that rules something out, and its part in the reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub candidate: Candidate,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Pattern,
    /// A fin, or the second of two sets or teams.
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
}

impl<'a> Teacher<'a> {
    pub fn new(position: &'a Position, removals: CandidateSet) -> Teacher<'a> {
        let lesson = Lesson { region: CellSet::EMPTY, marks: Vec::new(), sentences: Vec::new() };
        Teacher { position, removals, lesson }
    }

    pub fn light(&mut self, cells: CellSet) {
        self.lesson.region |= cells;
    }

    /// Adds a sentence. A candidate named under two roles takes the first.
    pub fn say(&mut self, text: impl AsRef<str>, about: &[(Role, CandidateSet)]) {
        let mut marks = Vec::new();
        let mut marked = CandidateSet::EMPTY;
        for &(role, candidates) in about {
            marks.extend((candidates - marked).iter().map(|candidate| Mark { candidate, role }));
            marked |= candidates;
        }
        self.light(marked.cells());
        self.lesson.sentences.push(Sentence { text: sentence_case(text.as_ref()), marks });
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
        for &mark in concluded.chain(all) {
            if !marked.contains(mark.candidate) {
                marked.insert(mark.candidate);
                self.lesson.marks.push(mark);
            }
        }
        self.lesson
    }
}

/// Capitalises the first word, unless it is the name of a cell.
fn sentence_case(text: &str) -> String {
    match text.as_bytes() {
        [b'r', b'1'..=b'9', ..] => text.to_owned(),
        _ => words::capitalised(text),
    }
}
