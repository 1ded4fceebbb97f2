//! The format of a saved game. `docs/settings-and-saves.md` describes it.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Cell, Digit, DigitSet, Grid};
use crate::format;
use crate::game::{Game, HelpUsed, History, Mode, Moment, State};

const VERSION: u64 = 1;
const MODES: [(Mode, &str); 4] = [
    (Mode::Clues, "clues"),
    (Mode::Solve, "solve"),
    (Mode::Notes, "notes"),
    (Mode::Answer, "answer"),
];

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is from a newer ninefold (format {0})")]
    Newer(u64),
    #[error("it is damaged ({})", format::clean(.0))]
    Damaged(String),
}

fn damaged(why: impl ToString) -> SaveError {
    SaveError::Damaged(why.to_string())
}

/// A save file. `History` is [`Steps`], or `IgnoredAny` where only the head is wanted.
#[derive(Serialize, Deserialize)]
pub struct Save<History> {
    version: u64,
    pub title: Option<String>,
    /// When the board last changed, in microseconds since 1970.
    pub changed: u64,
    clues: String,
    digits: String,
    pub seconds: u64,
    mode: String,
    cursor: String,
    help: Help,
    position: usize,
    history: History,
}

pub type Steps = Vec<Step>;

#[derive(Serialize, Deserialize)]
struct Help {
    checks: u32,
    hints: u32,
    revealed_cells: u32,
}

/// The cells that differ from the step before; for the first, from a blank board.
#[derive(Serialize, Deserialize)]
pub struct Step {
    cursor: String,
    cells: BTreeMap<String, Content>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Content {
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<u8>,
    #[serde(skip_serializing_if = "String::is_empty")]
    notes: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    ruled_out: String,
}

impl<History: for<'de> Deserialize<'de>> Save<History> {
    pub fn parse(bytes: &[u8]) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let parsed = serde_json::from_slice::<Self>(bytes);
        // A newer format may have any shape, so its version is looked at before its faults.
        let version = match &parsed {
            Ok(save) => save.version,
            Err(_) => serde_json::from_slice::<Versioned>(bytes).map_err(damaged)?.version,
        };
        match version {
            VERSION => parsed.map_err(damaged),
            0 => Err(damaged("there is no format 0")),
            newer => Err(SaveError::Newer(newer)),
        }
    }

    /// The clues and entries as they stood, without notes.
    pub fn board(&self) -> Result<Board, SaveError> {
        let mut board = Board::from(self.clues.parse::<Grid>().map_err(damaged)?);
        let digits: Grid = self.digits.parse().map_err(damaged)?;
        Cell::ALL.into_iter().for_each(|cell| board.set_entry(cell, digits.get(cell)));
        Ok(board)
    }
}

impl Save<Steps> {
    pub fn of(game: &Game, changed: u64) -> Save<Steps> {
        let blank = State::from(Board::default());
        let mut before = &blank;
        let steps = game.history().moments().map(|Moment { state, cursor }| {
            let differing =
                Cell::ALL.into_iter().filter(|&cell| layers(state, cell) != layers(before, cell));
            let cells =
                differing.map(|cell| (cell.to_string(), Content::of(state, cell))).collect();
            before = state;
            Step { cursor: cursor.to_string(), cells }
        });
        let count = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        let HelpUsed { checks, hints, revealed_cells } = game.help;
        Save {
            version: VERSION,
            title: game.title.clone(),
            changed,
            clues: game.board().clues().to_string(),
            digits: game.board().digits().to_string(),
            seconds: game.elapsed.as_secs(),
            mode: MODES
                .iter()
                .filter(|(mode, _)| *mode == game.mode())
                .map(|&(_, name)| name)
                .collect(),
            cursor: game.cursor().to_string(),
            help: Help {
                checks: count(checks),
                hints: count(hints),
                revealed_cells: count(revealed_cells),
            },
            position: game.history().position(),
            history: steps.collect(),
        }
    }

    /// Checks everything before any of it becomes a game.
    pub fn to_game(&self) -> Result<Game, SaveError> {
        let mut state = State::from(Board::default());
        let mut moments = Vec::with_capacity(self.history.len());
        for step in &self.history {
            for (name, content) in &step.cells {
                content.write_into(&mut state, cell_named(name)?)?;
            }
            moments.push(Moment { state: state.clone(), cursor: cell_named(&step.cursor)? });
        }
        let history = History::restored(moments, self.position)
            .ok_or(damaged("its position is past its history"))?;
        let board = &history.now().board;
        if (board.clues().to_string(), board.digits().to_string())
            != (self.clues.clone(), self.digits.clone())
        {
            return Err(damaged("its history does not lead to its board"));
        }
        let mode = MODES
            .iter()
            .find(|(_, name)| *name == self.mode)
            .ok_or(damaged("its mode is unknown"))?
            .0;

        let mut game = Game::restored(history, cell_named(&self.cursor)?, mode);
        game.title = self.title.as_deref().map(format::clean);
        game.elapsed = Duration::from_secs(self.seconds);
        let Help { checks, hints, revealed_cells } = self.help;
        game.help = HelpUsed {
            checks: checks as usize,
            hints: hints as usize,
            revealed_cells: revealed_cells as usize,
        };
        Ok(game)
    }
}

fn cell_named(name: &str) -> Result<Cell, SaveError> {
    Cell::from_name(name).ok_or_else(|| damaged(format!("{name:.20} is not a cell")))
}

fn layers(state: &State, cell: Cell) -> (Option<Digit>, Option<Digit>, DigitSet, DigitSet) {
    let board = &state.board;
    (
        board.clues().get(cell),
        board.digits().get(cell),
        board.note_set(cell),
        state.ruled_out[cell.index()],
    )
}

impl Content {
    fn of(state: &State, cell: Cell) -> Content {
        let (clue, digit, notes, ruled_out) = layers(state, cell);
        let entry = digit.filter(|_| clue.is_none());
        Content {
            clue: clue.map(Digit::get),
            entry: entry.map(Digit::get),
            notes: notes.to_string(),
            ruled_out: ruled_out.to_string(),
        }
    }

    fn write_into(&self, state: &mut State, cell: Cell) -> Result<(), SaveError> {
        let set = |text: &str| text.chars().filter_map(Digit::from_char).collect::<DigitSet>();
        state.board.set_clue(cell, self.clue.and_then(Digit::new));
        state.board.set_entry(cell, self.entry.and_then(Digit::new));
        state.board.set_notes(cell, set(&self.notes));
        state.ruled_out[cell.index()] = set(&self.ruled_out);
        // Whatever is not a digit, or cannot share a cell, has been dropped and shows up here.
        if Content::of(state, cell) == *self {
            Ok(())
        } else {
            Err(damaged(format!("{cell} holds something impossible")))
        }
    }
}
