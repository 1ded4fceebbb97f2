//! Telling when keys are no longer meant for a finished game, but are the start of the next grid.
//!
//! The first few are played as usual, since each may be a correction. If more follow, the game goes
//! back to how it was, and all of them are typed onto a new board.

use super::marking::Prefix;
use crate::board::Content;
use crate::copy::{MOST_SPARE_KEYS, Stroke};
use crate::editor::action::Action;
use crate::editor::command::Command;
use crate::game::{Game, Mode};

/// On a game that is solved, or that was left finished, more keys than this are another grid.
const MOST_STRAY_KEYS: usize = 3;

#[derive(Default)]
pub struct NextGrid {
    /// Whether the player has moved, typed or looked for mistakes since the game was opened, or was checked as solved.
    is_at_work: bool,
    run: Option<Box<Run>>,
}

/// An unbroken run of keys on a finished game.
struct Run {
    before: Game,
    strokes: Vec<Stroke>,
    most_keys: usize,
}

impl NextGrid {
    /// Sees each command before it is carried out.
    pub fn observe(&mut self, command: &Command, prefix: Option<Prefix>, game: &Game) {
        let key = match (command, prefix) {
            (_, Some(Prefix::Note | Prefix::Light)) => None,
            // It is refused, and counts for nothing.
            (&Command::Digit(digit), _) if !game.rules().digits().contains(digit) => return,
            (&Command::Digit(digit), Some(Prefix::Pen)) => Some(Content::Entry(digit)),
            (&Command::Digit(digit), None) => Some(Content::Clue(digit)),
            (Command::Do(Action::Blank | Action::CopyBlank), _) => Some(Content::Empty),
            _ => None,
        };
        if key.is_some() && self.run.is_none() {
            let run = |most_keys| Run { before: game.clone(), strokes: Vec::new(), most_keys };
            self.run = self.most_keys(game).map(run).map(Box::new);
        }
        match (&mut self.run, key, command) {
            (Some(run), Some(key), _) => run.strokes.push(Stroke::Key(key)),
            (Some(run), _, Command::Do(Action::NextRow)) => run.strokes.push(Stroke::Enter),
            (Some(run), _, Command::Do(Action::Backspace)) if prefix.is_none() => {
                run.strokes.pop();
            }
            (_, _, Command::Do(Action::Pen | Action::Backspace)) => {}
            _ => self.run = None,
        }
        if key.is_some() || is_aiming(command) {
            self.is_at_work = true;
        } else if matches!(command, Command::Do(Action::Check)) {
            self.is_at_work = !game.state().is_solved();
        }
    }

    /// How many keys in a row can still be meant for this game. `None` if it is not finished.
    fn most_keys(&self, game: &Game) -> Option<usize> {
        let (state, caret) = (game.state(), game.caret());
        let (is_full, cells) = (state.board.is_full(), game.rules().size().cell_count());
        let is_finished = match game.mode() {
            Mode::Clues | Mode::Answer if caret.is_past_the_end() => true,
            // With the cursor put on a cell, a row may be typed again.
            Mode::Clues | Mode::Answer => is_full && !self.is_at_work && caret.gaps.is_empty(),
            Mode::Solve | Mode::Notes => is_full,
            Mode::Review => (state.board.digits().filled() | state.doubtful_cells()).len() == cells,
            Mode::Regions | Mode::Cages => false,
        };
        let was_left_so = !self.is_at_work && caret.position <= cells;
        let most = if state.is_solved() || was_left_so { MOST_STRAY_KEYS } else { MOST_SPARE_KEYS };
        let corrections =
            if game.mode() == Mode::Review { game.cells_to_review().len() } else { 0 };
        is_finished.then_some(most + corrections)
    }

    pub fn begins_with(&self, keys: usize, game: &Game) -> bool {
        match &self.run {
            Some(run) => run.key_count() + keys > run.most_keys,
            None => self.most_keys(game).is_some_and(|most| keys > most),
        }
    }

    /// Whether a run has begun that a few more keys would make a new board.
    pub fn is_likely(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.most_keys == MOST_STRAY_KEYS && run.key_count() > 0)
    }

    /// Once the run is too long for anything else, takes it out of the game and returns the new one.
    pub fn split_from(&mut self, game: &mut Game) -> Option<Game> {
        let run = self.run.take_if(|run| run.key_count() > run.most_keys)?;
        game.revert_to(run.before);
        // Regions and cages are one puzzle's own.
        Some(Game::typed(game.rules().without_regions().without_cages(), &run.strokes))
    }
}

impl Run {
    fn key_count(&self) -> usize {
        self.strokes.iter().filter(|&&stroke| stroke != Stroke::Enter).count()
    }
}

/// Whether the command chooses where the next key is to go.
fn is_aiming(command: &Command) -> bool {
    use Action::*;
    matches!(
        command,
        Command::MoveTo(_)
            | Command::Do(Left | Right | Up | Down | SwitchMode | Answer | Undo | Redo | Fix)
            | Command::Do(Backspace | Erase | Notes | InsertBlank | PullBack)
    )
}
