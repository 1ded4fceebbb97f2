//! Going from one game to another: pastes, files, samples, generated puzzles and saved games.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::action::Action;
use super::command::Command;
use super::job::{Job, Origin, StoreJob};
use super::request::{Choice, Choices, Request};
use super::sitting::{Offer, Sitting, Source, Stage};
use super::state::{Editor, Wait};
use super::syllabus::Aim;
use super::ticket::Pending;
use crate::board::{Board, Grid, words};
use crate::coach::Level;
use crate::game::{Game, Mode, State};
use crate::store::{Collection, GameId, Loaded, Remainder, Slot};

/// More keys past the end than two doubled rows and two doubled keys are no slip, but another grid.
const MOST_SPARE_KEYS: usize = 20;
/// After a break, far fewer show it.
const MOST_SPARE_KEYS_ON_RETURN: usize = 3;

impl Editor {
    /// Saves the open game and returns it.
    fn switch_to(&mut self, game: Game, slot: Slot) -> Sitting {
        self.leave_study();
        self.save();
        self.replace_sitting(Sitting::new(game, slot))
    }

    pub(super) fn start_game(&mut self, game: Game, slot: Slot) {
        let before = self.switch_to(game, slot);
        let is_kept = before.game.edits() > 0 || before.slot.is_filled();
        if before.game.edits() > 0 && !self.is_saving() {
            self.warn("The game before is not saved. If that lasts, it is printed when you quit");
        } else if is_kept {
            self.say(format!(
                "The game before is under Recent ({}).",
                self.keys.of(Action::Recent)
            ));
        }
        self.sitting.follows_a_kept_game = is_kept;
        self.sitting.puzzle_before = before.into_puzzle();
        // What has been begun afresh is saved at once, and would find itself.
        let clues = *self.game().board().clues();
        if clues != Grid::EMPTY && self.game().edits() == 0 {
            self.sitting.unfinished =
                Pending::Awaited(self.run_in_store(StoreJob::FindUnfinished(clues)));
        }
        if self.game().edits() > 0 {
            self.save();
        }
    }

    pub(super) fn start_blank(&mut self) {
        self.start_game(Game::new(Board::default(), None), Slot::default());
    }

    /// Someone who types on and on after the last cell is typing the next grid.
    pub(super) fn start_the_grid_being_typed(&mut self) {
        let most =
            if self.sitting.came_complete { MOST_SPARE_KEYS_ON_RETURN } else { MOST_SPARE_KEYS };
        if self.game().mode() == Mode::Clues && self.game().caret().position > 81 + most {
            let next = self.play(Game::split_off_the_next_grid);
            self.say("Those keys came after the end, so they begin a new board.");
            self.start_game(next, Slot::default());
        }
    }

    pub(super) fn load(&mut self, id: GameId) {
        let ticket = self.run_in_store(StoreJob::Load(id));
        self.wait_for(ticket, None);
    }

    pub(super) fn resume(&mut self, Loaded { game, revision, pictures }: Loaded) {
        self.leave_study();
        // While saving fails, the file lags behind the open game.
        if self.is_saving() || !self.sitting.slot.holds(revision.id()) {
            self.switch_to(game, Slot::new(Some(revision), pictures));
        }
    }

    pub(super) fn list_recent(&mut self) {
        self.save();
        let ticket = self.run_in_store(StoreJob::ListRecent);
        self.wait_for(ticket, None);
    }

    /// Deleting the open game closes it too.
    pub(super) fn delete_game(&mut self, id: GameId) {
        self.leave_study();
        if self.sitting.slot.holds(&id) {
            self.switch_to(Game::new(Board::default(), None), Slot::default());
        }
        (self.sitting.unfinished, self.sitting.puzzle_before) = (Pending::Ready(None), None);
        self.forget_visited(&id);
        self.run_in_store(StoreJob::Delete(id));
    }

    pub(super) fn rename_game(&mut self, id: GameId, title: Option<String>) {
        self.leave_study();
        if self.sitting.slot.holds(&id) {
            self.sitting.game.title.clone_from(&title);
        }
        if let Some((game, _)) =
            self.sitting.puzzle_before.as_deref_mut().filter(|it| it.1.holds(&id))
        {
            game.title.clone_from(&title);
        }
        self.forget_visited(&id);
        self.run_in_store(StoreJob::Rename(id, title));
    }

    fn forget_visited(&mut self, id: &GameId) {
        if let Some(source) = &mut self.sitting.source {
            source.visited.retain(|_, (_, slot)| !slot.holds(id));
        }
    }

    pub(super) fn open(&mut self, origin: Origin) {
        let ticket = self.run(Job::Open(origin));
        self.wait_for(ticket, Some("Reading…".to_owned()));
    }

    /// One board opens at once; several open in a picker.
    pub(super) fn open_collection(
        &mut self,
        boards: Arc<Collection>,
        remainder: Option<Remainder>,
    ) {
        self.leave_study();
        // With nothing else on the board, closing the picker leaves the first one. A picture would
        // be saved by that, though another may be chosen.
        let is_blank = self.game().edits() == 0 && *self.game().board() == Board::default();
        if boards.len() == 1 || (is_blank && boards.get(0).is_some_and(|it| it.pictures.is_none()))
        {
            self.open_board(&boards, 0);
        }
        boards.shortfalls().iter().for_each(|shortfall| self.warn(shortfall));
        if boards.len() > 1 {
            self.ask(Request::Boards(boards));
        }
        remainder.map(|remainder| self.run(Job::ReadRest(remainder)));
    }

    pub(super) fn open_board(&mut self, boards: &Arc<Collection>, index: usize) {
        let Some(found) = boards.get(index) else { return };
        let mut game = Game::new(found.state, found.title.or_else(|| boards.title_for(index)));
        if found.pictures.is_some() {
            game.count_as_edited();
        }
        self.start_game(game, Slot::new(None, found.pictures));
        found.warnings.iter().for_each(|warning| self.warn(warning));
        self.sitting.source = (boards.len() > 1).then(|| Source {
            boards: boards.clone(),
            index,
            visited: BTreeMap::new(),
        });
    }

    pub(super) fn browse(&mut self, by: isize) {
        let Some(Source { boards, index, .. }) = &self.sitting.source else {
            return self.say("This board is not from a collection.");
        };
        match index.checked_add_signed(by).filter(|&index| index < boards.len()) {
            Some(index) => self.turn_to(index),
            None if by > 0 && boards.is_growing() => {
                self.say("The next board is still being read.")
            }
            None if by > 0 => self.say("This is the last board."),
            None => self.say("This is the first board."),
        }
    }

    /// A picture's grid that has been open comes back as it was left, rather than as one more game.
    fn turn_to(&mut self, index: usize) {
        let Some(mut source) = self.sitting.source.take() else { return };
        if self.sitting.slot.pictures.is_some() {
            source.visited.insert(source.index, (self.game().clone(), self.sitting.slot.clone()));
        }
        match source.visited.remove(&index) {
            Some((game, slot)) => drop(self.switch_to(game, slot)),
            None => self.open_board(&source.boards, index),
        }
        self.sitting.source = Some(Source { index, ..source });
    }

    pub(super) fn offer_levels(&mut self) {
        let choice = |level: Level| {
            let about = words::capitalised(level.summary());
            Choice::new(words::capitalised(level.name()), about, Command::Generate(level))
        };
        let about = "A puzzle that needs the technique that you choose";
        let by_technique = Choice::new("By technique…", about, Command::Syllabus(Aim::Puzzle));
        let choices = Level::ALL.map(choice).into_iter().chain([by_technique]).collect();
        self.ask(Request::Choose(Choices::new("Generate a puzzle", choices)));
    }

    pub(super) fn generate(&mut self, level: Level) {
        let ticket = self.run(Job::Generate(level));
        self.wait_for(ticket, Some(format!("Making a puzzle: {level}…")));
    }

    pub(super) fn start_generated(&mut self, kind: &str, puzzle: Grid) {
        let mut game = Game::new(Board::from(puzzle), Some(format!("Generated, {kind}")));
        game.count_as_edited();
        self.start_game(game, Slot::default());
    }

    pub(super) fn take_offer(&mut self) {
        match self.sitting.offer() {
            Some(Offer::Review) => self.sitting.game.review_next(),
            Some(Offer::Practise(technique)) => self.study(technique, Aim::Practice),
            Some(Offer::Continue(game)) => {
                self.load(game.id.clone());
                self.sitting.exists_only_here = false;
            }
            Some(Offer::CheckAsAnswer) => self.check_as_answer(),
            Some(Offer::DenySlips) => self.deny_the_slips(),
            None if self.sitting.unfinished.ready().is_none()
                || self.sitting.inquiry.is_awaited() =>
            {
                self.wait = Some(Wait::Retry(Action::TakeOffer))
            }
            None => self.say("Nothing is on offer."),
        }
    }

    fn check_as_answer(&mut self) {
        let Some((mut game, mut slot)) = self.sitting.puzzle_before.take().map(|it| *it) else {
            return;
        };
        game.enter_answer(self.game().board().digits());
        self.sitting.exists_only_here = false;
        // A photo makes a game of its own, which begins as it was read and has the cells' pictures.
        if let pictures @ Some(_) = self.sitting.slot.pictures.clone() {
            let state = State { transcript: None, ..game.state().clone() };
            (game, slot) = (Game::new(state, game.title.clone()), Slot::new(None, pictures));
            game.count_as_edited();
        }
        self.switch_to(game, slot);
        self.save();
        self.start_check(Stage::Detail);
    }
}
