//! The other games that the open one may belong with, and that the panel offers.

use crate::board::Grid;
use crate::copy::fewest_miscopied_clues;
use crate::editor::action::{Action, KeyNames};
use crate::editor::desk::Desk;
use crate::editor::jobs::{Lane, Pending};
use crate::editor::panel::{Line, Tone, ago};
use crate::game::Game;
use crate::solve::fewest_clues;
use crate::store::{GameId, Slot, Summary};

/// A grid that differs from more of a puzzle's clues is not taken for its answer.
const MOST_MISCOPIED_CLUES: usize = 3;

#[derive(Default)]
pub struct Related {
    /// An earlier game of the same puzzle. It is on offer until the first move.
    unfinished: Pending<Option<Box<Summary>>>,
    /// The puzzle that was open before, to which a full grid may be the answer.
    puzzle_before: Option<Box<(Game, Slot)>>,
}

pub enum Offer<'a> {
    CheckAsAnswer,
    Continue(&'a Summary),
}

impl Related {
    /// For a game that takes the place of `before`, to which these games were related.
    pub fn passed_on(self, before: (Game, Slot), game: &Game, desk: &mut Desk) -> Related {
        let rules = before.0.rules();
        let puzzle_before = match before.0.board().clues().filled().len() {
            clues if clues < fewest_clues(rules) => self.puzzle_before,
            clues if clues == rules.size().cell_count() => None,
            _ => Some(Box::new(before)),
        };
        let puzzle = game.board().puzzle();
        let is_blank = puzzle.clues == Grid::EMPTY && !puzzle.rules.has_cages();
        // What has been begun afresh is saved at once, and would find itself.
        if is_blank || game.edits() > 0 {
            return Related { puzzle_before, ..Related::default() };
        }
        let unfinished = desk.start(Lane::AfterSaves, move |worker| {
            let games = worker.folders().ok()?.games();
            games.unfinished(&puzzle, &|| worker.is_wanted()).map(Box::new)
        });
        Related { unfinished, puzzle_before }
    }

    pub fn collect(&mut self) {
        self.unfinished.collect();
    }

    pub fn is_awaited(&self) -> bool {
        self.unfinished.is_awaited()
    }

    pub fn offer(&self, game: &Game) -> Option<Offer<'_>> {
        if self.is_answered_by(game) {
            return Some(Offer::CheckAsAnswer);
        }
        let unfinished = self.unfinished.ready()?.as_deref();
        unfinished.filter(|_| game.edits() == 0).map(Offer::Continue)
    }

    fn is_answered_by(&self, game: &Game) -> bool {
        let Some((puzzle, _)) = self.puzzle_before.as_deref() else { return false };
        let (clues, grid) = (puzzle.board().clues(), game.board().clues());
        let rules = puzzle.rules();
        rules.size() == game.rules().size()
            && rules.is_full(grid)
            && fewest_miscopied_clues(rules.size(), clues, grid) <= MOST_MISCOPIED_CLUES
    }

    /// Withdraws what is on offer.
    pub fn decline(&mut self, game: &Game) {
        if self.is_answered_by(game) {
            self.puzzle_before = None;
        }
        self.unfinished = Pending::default();
    }

    pub fn take_puzzle(&mut self) -> Option<(Game, Slot)> {
        self.puzzle_before.take().map(|puzzle| *puzzle)
    }

    pub fn rename(&mut self, id: &GameId, title: Option<&str>) {
        if let Some((game, _)) = self.puzzle_before.as_deref_mut().filter(|it| it.1.holds(id)) {
            game.title = title.map(str::to_owned);
        }
    }
}

impl Offer<'_> {
    pub fn lines(&self, keys: &KeyNames) -> Vec<Line> {
        let (text, what) = match self {
            Offer::CheckAsAnswer => (
                "Is this grid your answer to the puzzle before?".to_owned(),
                "checks it against that puzzle",
            ),
            Offer::Continue(game) => {
                let (filled, age) = (game.state.board.digits().filled().len(), ago(game.age));
                let all = game.state.rules().size().cell_count();
                let text = format!(
                    "You have an unfinished game of this puzzle ({filled} of {all}, {age})."
                );
                (text, "continues it")
            }
        };
        vec![Tone::Plain.line(text), keys.line(Action::TakeOffer, what)]
    }
}
