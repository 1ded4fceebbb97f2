//! A position to learn a technique in.

use super::{Coach, Score, Step, Technique, bank, ladder, path};
use crate::board::Puzzle;

/// The last empty cell of a house is a hidden single in name only.
const TRIVIAL: Score = Score(10);

/// A position on a proper puzzle's easiest path, with a step by the technique.
#[derive(Clone, Debug)]
pub(crate) struct Specimen {
    pub puzzle: Puzzle,
    pub coach: Coach,
    pub step: Step,
    /// Whether no other step of the position is easier.
    pub is_easiest: bool,
}

impl Specimen {
    /// Where the technique is first the easiest step. If it never is, then of the positions where
    /// it applies, the one whose easiest step is hardest.
    pub fn find(puzzle: &Puzzle, technique: Technique) -> Option<Specimen> {
        let mut passed = Vec::new();
        for (coach, step) in path::of(puzzle, technique) {
            if step.technique() != technique {
                passed.push((step.score(), coach));
            } else if step.score() > TRIVIAL {
                return Some(Specimen { puzzle: puzzle.clone(), coach, step, is_easiest: true });
            }
        }
        passed.sort_by_key(|&(score, _)| score);
        passed.into_iter().rev().find_map(|(_, coach)| {
            let step = coach.easiest_of(&[technique])?;
            Some(Specimen { puzzle: puzzle.clone(), coach, step, is_easiest: false })
        })
    }

    /// The technique's worked example.
    pub fn example(technique: Technique) -> Specimen {
        let puzzle = bank::notation::read(technique.guide().example);
        puzzle.and_then(|it| Specimen::find(&it, technique)).expect("every example is tested")
    }

    /// The specimen's own step, and then every step by its technique, easiest first.
    pub fn instances(&self) -> Vec<Step> {
        let mut steps = vec![self.step.clone()];
        steps.extend(ladder::instances(&self.coach.position, self.step.technique()));
        steps
    }
}
