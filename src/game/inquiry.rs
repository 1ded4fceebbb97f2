//! How much of a check or a hint the player has asked to see.

use super::Advice;
use crate::solve::Diagnosis;

/// Each press of the key tells more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// How much is wrong, or where to look.
    Nudge,
    /// Which cells, or the reasoning.
    Detail,
    /// The right digits, or the step applied.
    Answer,
}

impl Stage {
    fn next(self) -> Stage {
        if self == Stage::Nudge { Stage::Detail } else { Stage::Answer }
    }
}

/// The question that is open about the current board. Its result comes later, from another thread,
/// so the stage can run ahead of it.
#[derive(Debug, Default)]
pub enum Inquiry {
    #[default]
    None,
    Check(Stage, Option<Box<Diagnosis>>),
    Hint(Stage, Option<Advice>),
}

impl Inquiry {
    /// Starts a check, or goes on to its next stage. Returns whether it is a new one.
    pub fn check(&mut self) -> bool {
        match self {
            Inquiry::Check(stage, _) => *stage = stage.next(),
            _ => *self = Inquiry::Check(Stage::Nudge, None),
        }
        matches!(self, Inquiry::Check(Stage::Nudge, _))
    }

    /// Starts a hint, or goes on to its next stage. Returns whether it is a new one.
    pub fn hint(&mut self) -> bool {
        match self {
            Inquiry::Hint(stage, _) => *stage = stage.next(),
            _ => *self = Inquiry::Hint(Stage::Nudge, None),
        }
        matches!(self, Inquiry::Hint(Stage::Nudge, _))
    }
}
