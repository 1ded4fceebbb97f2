//! Going from one game to another: pastes, files, samples, generated puzzles and saved games.

use std::io::Cursor;
use std::mem;
use std::rc::Rc;

use super::{App, List, ListKind, Offer, Screen};
use crate::board::{Board, Grid, words};
use crate::coach::Level;
use crate::format::{MAX_PASTE_BYTES, Reader};
use crate::game::{Game, Inquiry};
use crate::samples::Sample;
use crate::solve::FEWEST_CLUES;
use crate::store::{GameId, Loaded, Slot, Summary};
use crate::tui::collection::{Begun, Collection};
use crate::tui::event::{Effect, Errand, Job};
use crate::tui::keymap::Action;

impl App {
    /// Saves the open game and returns it.
    fn switch_to(&mut self, game: Game, slot: Slot) -> (Game, Slot) {
        self.save();
        self.close_screen();
        self.saved_edits = game.edits();
        (self.inquiry, self.flagged, self.reading, self.chosen_digit) =
            (Inquiry::None, Grid::EMPTY, 0, None);
        (self.offer, self.browsing, self.verdict, self.judged) = (None, None, None, None);
        self.notices.clear();
        (mem::replace(&mut self.game, game), mem::replace(&mut self.slot, slot))
    }

    pub(super) fn start_game(&mut self, game: Game) {
        let (before, slot) = self.switch_to(game, Slot::default());
        let (clues, puzzle) = (*self.game.board().clues(), before.board().clues());
        if before.edits() > 0 && self.save_failure.is_some() {
            self.warn("The game before is not saved. If that lasts, it is printed when you quit");
        } else if before.edits() > 0 {
            self.say(format!(
                "The game before is under Recent ({}).",
                self.keymap.label(Action::Recent)
            ));
        }
        if clues.is_full() && !puzzle.is_full() && puzzle.filled().len() >= FEWEST_CLUES {
            self.offer = Some(Offer::CheckAsAnswer(Box::new(before), slot));
        } else if clues != Grid::EMPTY {
            self.ask(Effect::Store(Errand::FindUnfinished(clues)));
        }
    }

    pub(super) fn resume(&mut self, Loaded { game, revision }: Loaded) {
        // While saving fails, the file lags behind the open game.
        if self.save_failure.is_none() || !self.slot.holds(revision.id()) {
            self.switch_to(game, revision.into());
        }
    }

    /// Deleting the open game closes it too.
    pub(super) fn delete_game(&mut self, id: GameId) {
        self.offer = None;
        if self.slot.holds(&id) {
            let list = mem::replace(&mut self.screen, Screen::Board);
            self.switch_to(Game::new(Board::default(), None), Slot::default());
            self.screen = list;
        }
        self.ask(Effect::Store(Errand::Delete(id)));
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.notices.clear();
        if text.len() > MAX_PASTE_BYTES {
            return self.warn(format!(
                "The paste is over {} MB. Open it as a file instead.",
                MAX_PASTE_BYTES >> 20
            ));
        }
        match (Begun::read(Reader::new(Cursor::new(text.to_owned())), None), &mut self.screen) {
            (Ok(boards), _) => self.open_collection(boards),
            (Err(_), Screen::Prompt(prompt)) => prompt.insert(text),
            (Err(why), _) => {
                self.close_screen();
                self.warn(format!("The paste changed nothing: {why}"));
            }
        }
    }

    /// One board opens at once; several open in a picker.
    pub fn open_collection(&mut self, begun: Begun) {
        let boards = Rc::new(begun.first.clone());
        if boards.is_growing() {
            self.ask(Effect::Start(Job::ReadRest(begun)));
        }
        // With nothing else on the board, closing the picker leaves the first one.
        if boards.records().len() == 1
            || (self.game.edits() == 0 && *self.game.board() == Board::default())
        {
            self.open_board(&boards, 0);
        }
        boards.shortfalls().for_each(|shortfall| self.warn(shortfall));
        if boards.records().len() > 1 {
            self.screen = Screen::List(List::of(ListKind::Boards(boards)));
        }
    }

    /// Puts a collection that has been read to its end in the place of its first part.
    pub(super) fn receive_rest(&mut self, whole: Collection) {
        let whole = Rc::new(whole);
        let listed = match &mut self.screen {
            Screen::List(List { kind: ListKind::Boards(boards), .. }) => Some(boards),
            _ => None,
        };
        let in_use = listed.into_iter().chain(self.browsing.as_mut().map(|(boards, _)| boards));
        let mut is_in_use = false;
        for part in in_use.filter(|part| part.is_part_of(&whole)) {
            *part = whole.clone();
            is_in_use = true;
        }
        if is_in_use {
            whole.shortfalls().for_each(|shortfall| self.warn(shortfall));
        }
    }

    pub(super) fn open_board(&mut self, boards: &Rc<Collection>, index: usize) {
        let record = &boards.records()[index];
        self.start_game(Game::new(record.board().clone(), boards.title(index)));
        record.warnings().iter().for_each(|warning| self.warn(words::capitalised(warning)));
        self.browsing = (boards.records().len() > 1).then(|| (boards.clone(), index));
    }

    pub(super) fn browse(&mut self, by: isize) {
        let Some((boards, index)) = self.browsing.clone() else {
            return self.say("This board is not from a collection.");
        };
        match index.checked_add_signed(by).filter(|&index| index < boards.records().len()) {
            Some(index) => self.open_board(&boards, index),
            None if by > 0 && boards.is_growing() => {
                self.say("The next board is still being read.")
            }
            None => self.say(if by > 0 {
                "This is the last board."
            } else {
                "This is the first board."
            }),
        }
    }

    pub(super) fn show_samples(&mut self) {
        let samples =
            Collection::of("Samples", Sample::ALL.iter().map(|sample| sample.record()).collect());
        self.screen = Screen::List(List::of(ListKind::Boards(Rc::new(samples))));
    }

    pub(super) fn receive_file(&mut self, path: String, boards: Result<Begun, String>) {
        if !matches!(&self.screen, Screen::Opening(awaited) if *awaited == path) {
            return;
        }
        self.screen = Screen::Board;
        match boards {
            Ok(boards) => self.open_collection(boards),
            Err(why) => {
                self.warn(format!("Cannot open {why}"));
                self.mistyped_path = path;
            }
        }
    }

    pub(super) fn receive_puzzle(&mut self, level: Level, puzzle: Grid) {
        if matches!(self.screen, Screen::Generating { level: awaited, .. } if awaited == level) {
            self.start_game(Game::new(puzzle.into(), Some(format!("Generated, {}", level.name()))));
            // It exists nowhere else.
            self.game.keep();
        }
    }

    pub(super) fn receive_unfinished(&mut self, game: Box<Summary>) {
        // Once the player has begun afresh, the game that was found may be this very one.
        if self.game.edits() == 0
            && game.board.clues() == self.game.board().clues()
            && self.offer.is_none()
        {
            self.offer = Some(Offer::Continue(game));
        }
    }

    pub(super) fn take_offer(&mut self) {
        match self.offer.take() {
            Some(Offer::Continue(game)) => self.ask(Effect::Load(game.id)),
            Some(Offer::CheckAsAnswer(game, slot)) => {
                let (answer, _) = self.switch_to(*game, slot);
                self.game.enter_answer(answer.board().digits());
                self.check();
                self.check();
            }
            None => self.say("Nothing is on offer."),
        }
    }
}
