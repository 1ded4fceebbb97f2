//! What a game has taken of its player: help and mistakes. Undo takes none of it back.

use super::advice::Advice;
use crate::board::{Cell, CellSet, DigitSet, Grid};
use crate::coach::Technique;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effort {
    /// How often entries have been held against the solution.
    pub checks: usize,
    pub hints: usize,
    /// The cells that have been filled for the player.
    pub revealed: CellSet,
    /// How many more there are, of which an older save has only the count.
    pub revealed_elsewhere: usize,
    /// Those that hints have pointed to, each once.
    pub hinted: Vec<Technique>,
    /// The digits that the player has entered in each cell, other than as a guess.
    pub tried: [DigitSet; 81],
    /// Whether the game has been solved before, so that finishing it again counts for nothing.
    pub was_finished: bool,
}

impl Default for Effort {
    fn default() -> Effort {
        Effort {
            checks: 0,
            hints: 0,
            revealed: CellSet::EMPTY,
            revealed_elsewhere: 0,
            hinted: Vec::new(),
            tried: [DigitSet::EMPTY; 81],
            was_finished: false,
        }
    }
}

impl Effort {
    pub fn was_helped(&self) -> bool {
        (self.checks, self.hints, self.revealed_cells()) != (0, 0, 0)
    }

    pub fn revealed_cells(&self) -> usize {
        self.revealed.len() + self.revealed_elsewhere
    }

    pub fn count_advice(&mut self, advice: &Advice) {
        if matches!(advice, Advice::Hint(_) | Advice::Obstacle(_)) {
            self.hints += 1;
        }
        if let Advice::Hint(hint) = advice {
            self.note_hint(hint.step.technique());
        }
    }

    pub fn note_hint(&mut self, technique: Technique) {
        if !self.hinted.contains(&technique) {
            self.hinted.push(technique);
        }
    }

    /// The cells that have held another digit than the solution's.
    pub fn mistakes(&self, solution: &Grid) -> CellSet {
        let is_mistaken = |cell: &Cell| {
            self.tried[cell.index()].iter().any(|digit| Some(digit) != solution.get(*cell))
        };
        Cell::ALL.into_iter().filter(is_mistaken).collect()
    }
}
