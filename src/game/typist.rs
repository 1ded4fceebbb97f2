//! Copying a grid key by key, for the benchmark that simulates people doing it.

use super::check::Check;
use super::play::{Game, Mode};
use crate::board::{Board, Digit, Grid};
use crate::copy::Suspicion;

/// A game in which a grid is being copied.
pub struct Typist(Game);

impl Typist {
    /// On a blank board, or as the answer to a puzzle.
    pub fn new(puzzle: Option<Grid>) -> Typist {
        let mut game = Game::new(Board::from(puzzle.unwrap_or_default()), None);
        game.set_mode(if puzzle.is_some() { Mode::Answer } else { Mode::Clues });
        Typist(game)
    }

    /// Types a digit, or a blank.
    pub fn press(&mut self, key: Option<Digit>) {
        // No key is refused while copying.
        let _ = self.0.type_key(key);
    }

    /// Whether a slip would be named unasked.
    pub fn is_interrupted(&self) -> bool {
        !Check::slips(self.0.state(), Suspicion::Clear).is_empty()
    }

    /// The grid that each mending of a check would give.
    pub fn mended(&self) -> Vec<Grid> {
        Check::of(self.0.state()).mendings.iter().map(|mending| mending.tape.digits()).collect()
    }
}
