//! The lookout for a board that has other rules than those that it was given.

use crate::board::{Board, Puzzle};
use crate::editor::desk::Desk;
use crate::editor::jobs::{Lane, Pending};
use crate::game::Game;
use crate::solve::{OtherRules, Solutions};

#[derive(Default)]
pub struct Suggestion {
    search: Option<Box<Search>>,
    /// The puzzle whose rules the player has said are right.
    declined: Option<Puzzle>,
}

struct Search {
    about: Board,
    found: Pending<Option<OtherRules>>,
    /// For the same puzzle, a move ago. It stands until the search is done.
    found_before: Option<OtherRules>,
}

impl Suggestion {
    /// `solutions` are those of the clues, if they are known.
    pub fn look(&mut self, game: &Game, solutions: Option<Solutions>, desk: &mut Desk) {
        let board = game.board();
        let is_open_to_doubt = match solutions {
            Some(Solutions::None) => !board.is_valid(),
            Some(Solutions::Several(..)) => true,
            Some(Solutions::One(_)) | None => false,
        };
        if !is_open_to_doubt || !self.may_speak_of(game) {
            self.search = None;
        } else if !self.search.as_ref().is_some_and(|search| search.about == *board) {
            let (about, copy) = (board.clone(), board.clone());
            let found_before = self.on_offer(game).cloned();
            let found = desk.start(Lane::Free, move |_| OtherRules::suggested_by(&copy));
            self.search = Some(Box::new(Search { about, found, found_before }));
        }
    }

    /// Half a classic puzzle has several solutions too, and some rule or other may fit it.
    fn may_speak_of(&self, game: &Game) -> bool {
        let (state, cells) = (game.state(), game.rules().size().cell_count());
        let is_half_typed = state.transcript.as_ref().is_some_and(|it| it.tape.reach() < cells);
        let is_under_way = (game.mode().is_copying() && is_half_typed)
            || game.mode().is_drawing()
            || state.sketch.regions.is_some()
            || !game.caret().gaps.is_empty();
        !is_under_way && self.declined != Some(game.board().puzzle())
    }

    pub fn collect(&mut self) {
        if let Some(search) = &mut self.search {
            search.found.collect();
        }
    }

    pub fn is_awaited(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.found.is_awaited())
    }

    pub fn on_offer(&self, game: &Game) -> Option<&OtherRules> {
        let search =
            self.search.as_ref().filter(|it| it.about.puzzle() == game.board().puzzle())?;
        search.found.ready().unwrap_or(&search.found_before).as_ref()
    }

    pub fn decline(&mut self, game: &Game) {
        if self.on_offer(game).is_some() {
            (self.search, self.declined) = (None, Some(game.board().puzzle()));
        }
    }
}
