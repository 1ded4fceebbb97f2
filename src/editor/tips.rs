//! What is worth saying once, and no more: not for the next puzzle, and not the next day.

use std::collections::BTreeSet;

#[derive(Clone, Copy)]
pub enum Tip {
    /// An answer can be copied in from paper.
    Answer,
    /// A hint's technique has a lesson.
    Lesson,
    /// The game before is kept.
    Recent,
    /// A sweeping move can be undone.
    Undo,
}

impl Tip {
    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Tip::Answer => "answer",
            Tip::Lesson => "lesson",
            Tip::Recent => "recent",
            Tip::Undo => "undo",
        }
    }
}

/// Those that have been given.
#[derive(Default)]
pub struct Tips(BTreeSet<String>);

impl Tips {
    pub fn named(names: BTreeSet<String>) -> Tips {
        Tips(names)
    }

    /// Returns whether it is new.
    pub fn add(&mut self, tip: Tip) -> bool {
        self.0.insert(tip.name().to_owned())
    }
}
