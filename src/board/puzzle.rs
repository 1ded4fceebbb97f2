//! A puzzle as it is set: its rules and its clues.

use super::{Board, Grid, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub rules: Rules,
    pub clues: Grid,
}

impl From<Grid> for Puzzle {
    /// A classic one.
    fn from(clues: Grid) -> Puzzle {
        Puzzle { rules: Rules::CLASSIC, clues }
    }
}

impl From<Puzzle> for Board {
    fn from(Puzzle { rules, clues }: Puzzle) -> Board {
        Board::from(clues).under(rules)
    }
}

impl Board {
    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle { rules: self.rules().clone(), clues: *self.clues() }
    }
}
