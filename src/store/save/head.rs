//! A saved game's file: what lists need of it, and then its history.

use std::time::Duration;

use serde::{Deserialize, Serialize, Serializer};

use super::error::{SaveError, damaged};
use super::help::Help;
use super::step::{SavedRules, Step, Typing};
use crate::board::{Board, Cell, Grid, Size};
use crate::copy::Line;
use crate::format;
use crate::game::{Game, History, Mode, Moment, Sketch, State};

/// A game that has always been classic keeps the version that earlier releases open. They pass
/// over any other, whose rules they would lose.
const CLASSIC_VERSION: u64 = 2;
const VERSION: u64 = 3;

/// A save file. It is read with [`Steps`] for `History`, or `IgnoredAny` where only the head is wanted.
#[derive(Serialize, Deserialize)]
pub struct Save<History> {
    version: u64,
    pub title: Option<String>,
    /// When the board last changed, in microseconds since 1970.
    pub changed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<SavedRules>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unchecked_rules: Vec<String>,
    clues: String,
    digits: String,
    /// The digits of a copied answer that differ from the clues.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    over_clues: Option<String>,
    pub seconds: u64,
    mode: String,
    cursor: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    typing: Option<Typing>,
    help: Help,
    pub position: usize,
    history: History,
}

pub type Steps = Vec<Step>;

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
            Err(_) => serde_json::from_slice::<Versioned>(bytes)?.version,
        };
        match version {
            1..=VERSION => Ok(parsed?),
            0 => Err(damaged("there is no format 0")),
            newer => Err(SaveError::Newer(newer)),
        }
    }

    /// The digits as they stood, without notes.
    pub fn state(&self) -> Result<State, SaveError> {
        let grid = |text: &str| text.parse::<Grid>().map_err(damaged);
        let rules = self.rules.as_ref().map(SavedRules::to_rules).transpose()?.unwrap_or_default();
        let board = Board::with_entries(&grid(&self.clues)?, &grid(&self.digits)?).under(rules);
        let over_clues = self.over_clues.as_deref().map(grid).transpose()?.unwrap_or_default();
        Ok(State { over_clues, ..board.into() })
    }
}

/// Makes each step as it is written: held together, they would take more memory than the game.
pub struct StepsOf<'a>(&'a History);

impl Serialize for StepsOf<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let blank = State::from(Board::default());
        let before = [&blank].into_iter().chain(self.0.moments().map(|moment| &moment.state));
        let pairs = before.zip(self.0.moments());
        serializer.collect_seq(pairs.map(|(before, moment)| Step::between(before, moment)))
    }
}

impl<'a> Save<StepsOf<'a>> {
    pub fn of(game: &'a Game, changed: u64) -> Self {
        let over_clues = game.state().over_clues;
        let is_plain = |it: &State| it.rules().is_classic() && it.sketch == Sketch::default();
        let is_classic = !game.mode().is_drawing()
            && game.history().moments().all(|moment| is_plain(&moment.state));
        Save {
            version: if is_classic { CLASSIC_VERSION } else { VERSION },
            rules: (!game.rules().is_classic()).then(|| game.rules().into()),
            title: game.title.clone(),
            unchecked_rules: game.unchecked_rules.clone(),
            changed,
            clues: game.board().clues().to_string(),
            digits: game.board().digits().to_string(),
            over_clues: (over_clues != Grid::EMPTY).then(|| over_clues.to_string()),
            seconds: game.elapsed.as_secs(),
            mode: game.mode().name().to_owned(),
            cursor: game.cursor().to_string(),
            typing: Typing::of(game.caret()),
            help: Help::of(&game.effort),
            position: game.history().position(),
            history: StepsOf(game.history()),
        }
    }
}

impl Save<Steps> {
    /// Checks everything before any of it becomes a game.
    pub fn to_game(&self) -> Result<Game, SaveError> {
        let blank = State::from(Board::default());
        let mut moments: Vec<Moment> = Vec::with_capacity(self.history.len());
        for step in &self.history {
            moments.push(step.taken_from(moments.last().map_or(&blank, |before| &before.state))?);
        }
        let history = History::restored(moments, self.position)
            .ok_or(damaged("its position is past its history"))?;
        let layers =
            |state: &State| (state.board.puzzle(), *state.board.digits(), state.over_clues);
        if layers(history.now()) != layers(&self.state()?) {
            return Err(damaged("its history does not lead to its board"));
        }
        let mode = Mode::ALL.into_iter().find(|mode| mode.name() == self.mode);
        let mode = mode.ok_or(damaged("its mode is unknown"))?;
        let mut caret =
            Typing::caret(history.now().rules().size(), &self.cursor, self.typing.as_ref())?;
        // Version 1 left the cursor on the last cell when a grid had been typed to its end.
        let is_typed = mode == Mode::Clues && history.now().board.is_clue(Cell::LAST);
        if self.version == 1 && is_typed && caret.cell() == Cell::LAST {
            caret = caret.to(Size::Nine.cell_count(), Line::Ended);
        }

        let mut game = Game::restored(history, caret, mode);
        game.title = self.title.as_deref().map(format::clean);
        game.unchecked_rules = self.unchecked_rules.iter().map(|it| format::clean(it)).collect();
        game.elapsed = Duration::from_secs(self.seconds);
        game.effort = self.help.to_effort()?;
        game.effort.was_finished |= game.state().is_solved();
        Ok(game)
    }
}
