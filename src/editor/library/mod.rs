//! The library of games: which one is open, saving it, and going from one to another.

pub(super) mod fetching;
pub(super) mod opening;
pub(super) mod recent;
mod related;
mod same_photo;

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;

use super::action::{Action, KeyNames};
use super::command::Origin;
use super::desk::Desk;
use super::jobs::{Lane, Pending};
use super::panel::{Line, Tone};
use super::request::{PathRequest, Purpose, Request};
use super::sitting::Sitting;
use super::tips::Tip;
use crate::board::{Board, Grid, Rules};
use crate::format::is_about_unchecked_rules;
use crate::game::{Game, Mode, State};
use crate::store::{Collection, GameId, Loaded, Remainder, SaveNews, Slot};
pub use recent::RecentGame;
use related::{Offer, Related};
use same_photo::SamePhoto;

#[derive(Default)]
pub struct Library {
    open: OpenGame,
    /// How often another game has been opened.
    switches: u64,
    /// Why saving does not work.
    save_failure: Option<String>,
    /// A path that has not opened, to start the next prompt with.
    typed_path: String,
    /// The rest of a long collection, while it is read.
    reading_on: Pending<()>,
}

/// Opening another game replaces this whole value, which also cancels the jobs about it.
#[derive(Default)]
struct OpenGame {
    sitting: Sitting,
    slot: Slot,
    /// The game's count of edits when it was last handed over for saving.
    saved_edits: u64,
    /// Whether the board was pasted, and so must be saved when it is left, even without a move.
    exists_only_here: bool,
    /// Whether the game that was open before this one is under Recent.
    follows_a_kept_game: bool,
    related: Related,
    same_photo: SamePhoto,
    source: Option<Source>,
}

/// The collection that a board is from, and its place there.
struct Source {
    boards: Arc<Collection>,
    index: usize,
    /// The other grids of a picture that have been open. Each became a saved game then.
    visited: BTreeMap<usize, (Game, Slot)>,
}

impl Library {
    pub fn sitting(&self) -> &Sitting {
        &self.open.sitting
    }

    pub fn sitting_mut(&mut self) -> &mut Sitting {
        &mut self.open.sitting
    }

    fn game(&self) -> &Game {
        self.open.sitting.game()
    }

    pub fn switches(&self) -> u64 {
        self.switches
    }

    pub fn follows_a_kept_game(&self) -> bool {
        self.open.follows_a_kept_game
    }

    /// The collection that the open game is from.
    pub fn file(&self) -> Option<&Arc<Collection>> {
        self.open.source.as_ref().map(|source| &source.boards)
    }

    pub fn collect(&mut self) {
        self.open.related.collect();
        self.open.same_photo.collect();
    }

    pub fn is_awaited(&self) -> bool {
        self.open.related.is_awaited() || self.open.same_photo.is_awaited()
    }

    pub fn save(&mut self, desk: &mut Desk) {
        let OpenGame { sitting, slot, saved_edits, exists_only_here, .. } = &mut self.open;
        if mem::take(exists_only_here) && sitting.game().edits() == 0 {
            sitting.game_mut().count_as_edited();
        }
        *saved_edits = sitting.game().edits();
        if slot.is_filled() || !sitting.game().has_always_been_blank() {
            desk.save(slot.clone(), sitting.game().clone());
        }
    }

    pub fn save_if_changed(&mut self, desk: &mut Desk) {
        if self.game().edits() != self.open.saved_edits {
            self.save(desk);
        }
    }

    pub fn hear(&mut self, news: SaveNews, desk: &mut Desk) {
        match news {
            SaveNews::Failing(why) => self.save_failure = Some(why),
            SaveNews::Recovered => self.save_failure = None,
            SaveNews::Copied => {
                desk.say("Another editor has changed this game, so you are playing a copy.");
            }
        }
    }

    pub fn is_saving(&self) -> bool {
        self.save_failure.is_none()
    }

    /// Saves the open game and returns it.
    fn switch_to(&mut self, game: Game, slot: Slot, desk: &mut Desk) -> OpenGame {
        self.save(desk);
        self.switches += 1;
        let saved_edits = game.edits();
        let sitting = Sitting::new(game, slot.pictures.clone());
        mem::replace(&mut self.open, OpenGame { sitting, slot, saved_edits, ..OpenGame::default() })
    }

    /// Opens a game that is new, and says what has become of the one before.
    pub fn start(&mut self, game: Game, slot: Slot, desk: &mut Desk) {
        let OpenGame { sitting, slot, related, .. } = self.switch_to(game, slot, desk);
        let before = sitting.into_game();
        let was_changed = before.edits() > 0 && !before.has_always_been_blank();
        self.open.follows_a_kept_game = was_changed || slot.is_filled();
        if was_changed && !self.is_saving() {
            desk.warn("The game before is not saved. If that lasts, it is printed when you quit");
        } else if self.open.follows_a_kept_game && desk.spend_tip(Tip::Recent) {
            let recent = desk.keys().of(Action::Recent);
            desk.say(format!("The game before is under Recent ({recent})."));
        }
        self.open.related = related.passed_on((before, slot), self.game(), desk);
        self.open.same_photo = SamePhoto::look(self.game(), &self.open.slot, desk);
        if self.game().edits() > 0 {
            self.save(desk);
        }
    }

    pub fn resume(&mut self, Loaded { game, revision, pictures }: Loaded, desk: &mut Desk) {
        // While saving fails, the file lags behind the open game.
        if self.is_saving() || !self.open.slot.holds(revision.id()) {
            self.switch_to(game, Slot::new(Some(revision), pictures), desk);
        }
    }

    pub fn list_recent(&mut self, desk: &mut Desk) {
        self.save(desk);
        recent::list(desk);
    }

    /// Deleting the open game closes it too.
    pub fn delete(&mut self, id: GameId, desk: &mut Desk) {
        if self.open.slot.holds(&id) {
            self.switch_to(Game::default(), Slot::default(), desk);
        }
        (self.open.related, self.open.same_photo) = Default::default();
        self.forget_visit(&id);
        desk.store(move |worker| worker.folders()?.games().delete(&id));
    }

    pub fn rename(&mut self, id: GameId, title: Option<String>, desk: &mut Desk) {
        if self.open.slot.holds(&id) {
            self.open.sitting.game_mut().title.clone_from(&title);
        }
        self.open.related.rename(&id, title.as_deref());
        self.forget_visit(&id);
        desk.store(move |worker| worker.folders()?.games().rename(&id, title));
    }

    fn forget_visit(&mut self, id: &GameId) {
        if let Some(source) = &mut self.open.source {
            source.visited.retain(|_, (_, slot)| !slot.holds(id));
        }
    }

    pub fn ask_what_to_open(&mut self, desk: &mut Desk) {
        desk.ask(Request::Path(PathRequest::new(Purpose::Open, mem::take(&mut self.typed_path))));
    }

    pub fn read(&mut self, origin: Origin, desk: &mut Desk) {
        self.typed_path =
            if let Origin::Path(path) = &origin { path.clone() } else { String::new() };
        desk.wait_showing("Reading…".to_owned(), |worker| opening::read(origin, worker));
    }

    /// One board opens at once; several open in a picker.
    pub fn open_collection(
        &mut self,
        boards: Arc<Collection>,
        remainder: Option<Remainder>,
        is_pasted_text: bool,
        desk: &mut Desk,
    ) {
        self.typed_path.clear();
        // With nothing else on the board, closing the picker leaves the first one. A picture would
        // be saved by that, though another may be chosen.
        let is_blank = self.game().edits() == 0 && *self.game().board() == Board::default();
        let is_text = boards.get(0).is_some_and(|first| first.pictures.is_none());
        if boards.len() == 1 || (is_blank && is_text) {
            self.open_board(&boards, 0, desk);
            self.open.exists_only_here = is_pasted_text && boards.len() == 1;
        }
        for shortfall in boards.shortfalls() {
            desk.warn(&shortfall);
        }
        if boards.len() > 1 {
            desk.ask(Request::Boards(boards));
        }
        if let Some(remainder) = remainder {
            self.reading_on = desk.start(Lane::Free, |worker| {
                let boards = remainder.finish();
                let is_in_use = Arc::strong_count(&boards) > 1;
                for shortfall in boards.shortfalls().into_iter().filter(|_| is_in_use) {
                    worker.warn(shortfall);
                }
            });
        }
    }

    pub fn open_board(&mut self, boards: &Arc<Collection>, index: usize, desk: &mut Desk) {
        let Some(found) = boards.get(index) else { return };
        let mut game = Game::new(found.state, found.title.or_else(|| boards.title_for(index)));
        if found.pictures.is_some() {
            game.count_as_edited();
        }
        if let Some(rules) = self.rules_waiting_for(game.board()).filter(|_| boards.len() == 1) {
            desk.say_done(&format!("It is {}, as the blank board was.", rules.as_a_puzzle()));
            game.set_rules(rules);
        }
        let passing: Vec<String>;
        (game.unchecked_rules, passing) =
            found.warnings.into_iter().partition(|it| is_about_unchecked_rules(it));
        self.start(game, Slot::new(None, found.pictures), desk);
        for warning in &passing {
            desk.warn(warning);
        }
        if boards.len() > 1 {
            let visited = BTreeMap::new();
            self.open.source = Some(Source { boards: boards.clone(), index, visited });
        }
    }

    /// Rules that were chosen for a blank board are meant for the digits that come next. A killer
    /// without clues is a puzzle in itself.
    fn rules_waiting_for(&self, board: &Board) -> Option<Rules> {
        let (chosen, plain) = (self.game().rules(), Rules::of_size(board.rules().size()));
        let is_waiting = *self.game().board().digits() == Grid::EMPTY && !chosen.has_cages();
        let adds_to_it =
            *board.rules() == plain && chosen.size() == plain.size() && *chosen != plain;
        (is_waiting && adds_to_it).then(|| chosen.clone())
    }

    pub fn browse(&mut self, by: isize, desk: &mut Desk) {
        let Some(Source { boards, index, .. }) = &self.open.source else {
            return desk.say("This board is not from a collection.");
        };
        match index.checked_add_signed(by).filter(|&index| index < boards.len()) {
            Some(index) => self.turn_to(index, desk),
            None if by < 0 => desk.say("This is the first board."),
            None if boards.is_growing() => desk.say("The next board is still being read."),
            None => desk.say("This is the last board."),
        }
    }

    /// A picture's grid that has been open comes back as it was left, rather than as one more game.
    fn turn_to(&mut self, index: usize, desk: &mut Desk) {
        let Some(mut source) = self.open.source.take() else { return };
        if self.open.slot.pictures.is_some() {
            source.visited.insert(source.index, (self.game().clone(), self.open.slot.clone()));
        }
        if let Some((game, slot)) = source.visited.remove(&index) {
            self.switch_to(game, slot, desk);
        } else {
            self.open_board(&source.boards, index, desk);
        }
        self.open.source = Some(Source { index, ..source });
    }

    fn offer(&self) -> Option<Offer<'_>> {
        self.open.related.offer(self.game()).filter(|_| self.game().mode() != Mode::Review)
    }

    /// That goes before any other offer, since the earlier game may have settled them all.
    pub fn offers_the_same_photo(&self) -> bool {
        self.open.same_photo.on_offer(self.game()).is_some()
    }

    /// Returns whether there was one, here or in the sitting.
    pub fn take_offer(&mut self, desk: &mut Desk) -> bool {
        let OpenGame { sitting, slot, same_photo, .. } = &mut self.open;
        if same_photo.take(sitting.game(), slot, desk) || sitting.take_offer(desk) {
            return true;
        }
        match self.offer() {
            Some(Offer::Continue(game)) => recent::load(game.id.clone(), desk),
            Some(Offer::CheckAsAnswer) => self.check_as_answer(desk),
            None => return false,
        }
        self.open.exists_only_here = false;
        true
    }

    pub fn decline_offer(&mut self) {
        self.open.same_photo = SamePhoto::default();
        self.open.related.decline(self.open.sitting.game());
    }

    fn check_as_answer(&mut self, desk: &mut Desk) {
        let Some((mut game, mut slot)) = self.open.related.take_puzzle() else { return };
        game.enter_answer(self.game().board().digits());
        self.open.exists_only_here = false;
        // A photo makes a game of its own, which begins as it was read and has the cells' pictures.
        if let pictures @ Some(_) = self.open.slot.pictures.clone() {
            let doubts = self.game().state().doubts.clone();
            let state = State { transcript: None, doubts, ..game.state().clone() };
            (game, slot) = (Game::new(state, game.title.clone()), Slot::new(None, pictures));
            game.count_as_edited();
        }
        self.switch_to(game, slot, desk);
        self.save(desk);
        self.open.sitting.show_the_wrong_cells(desk);
    }

    pub fn offer_lines(&self, keys: &KeyNames) -> Vec<Line> {
        let same_photo = self.open.same_photo.lines(self.game(), keys);
        same_photo.or_else(|| Some(self.offer()?.lines(keys))).unwrap_or_default()
    }

    pub fn failure_lines(&self) -> Vec<Line> {
        let line = |why: &String| Tone::Warning.line(format!("Not saved: {why}."));
        self.save_failure.iter().map(line).collect()
    }

    /// Where the board stands in its collection.
    pub fn place_lines(&self, keys: &KeyNames) -> Vec<Line> {
        let Some(Source { boards, index, .. }) = &self.open.source else { return Vec::new() };
        let place = format!("board {} of {}", index + 1, boards.len());
        vec![keys.line_for_both([Action::PreviousBoard, Action::NextBoard], &place)]
    }
}
