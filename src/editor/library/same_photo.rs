//! The game that a photo made when it was opened before.

use std::time::Instant;

use crate::editor::action::{Action, KeyNames};
use crate::editor::desk::{Desk, Outcome};
use crate::editor::jobs::{Lane, Pending};
use crate::editor::panel::{Line, Tone, ago};
use crate::game::Game;
use crate::store::{Slot, Summary};

#[derive(Default)]
pub struct SamePhoto {
    earlier: Pending<Option<Box<Summary>>>,
    /// The new game's count of edits. The earlier one is on offer until the first move.
    edits: u64,
}

impl SamePhoto {
    /// For a game that has just been begun, and is not saved yet.
    pub fn look(game: &Game, slot: &Slot, desk: &mut Desk) -> SamePhoto {
        let Some(pictures) = slot.pictures.clone() else { return SamePhoto::default() };
        let begun = Instant::now();
        let earlier = desk.start(Lane::AfterSaves, move |worker| {
            let games = worker.folders().ok()?.games().made_from(&pictures, &|| worker.is_wanted());
            // By now the new game may be among them.
            let games = games.into_iter().filter(|game| game.age > begun.elapsed());
            games.min_by_key(|game| (!game.has_moves, game.age)).map(Box::new)
        });
        SamePhoto { earlier, edits: game.edits() }
    }

    pub fn collect(&mut self) {
        self.earlier.collect();
    }

    pub fn is_awaited(&self) -> bool {
        self.earlier.is_awaited()
    }

    pub fn on_offer(&self, game: &Game) -> Option<&Summary> {
        self.earlier.ready()?.as_deref().filter(|_| game.edits() == self.edits)
    }

    /// Goes back to the earlier game. The new one holds nothing but the photo, and is deleted.
    /// Returns whether there is one, or may be.
    pub fn take(&self, game: &Game, slot: &Slot, desk: &mut Desk) -> bool {
        if self.is_awaited() {
            desk.retry(Action::TakeOffer);
            return true;
        }
        let Some(earlier) = self.on_offer(game) else { return false };
        let (id, slot) = (earlier.id.clone(), slot.clone());
        desk.wait_for(Lane::WithSaves, move |worker| {
            let games = worker.folders()?.games();
            let loaded = games.load(&id)?;
            if let Some(new) = slot.id().filter(|new| *new != id) {
                games.delete(&new)?;
            }
            Ok(Outcome::SavedGame(Box::new(loaded)))
        });
        true
    }

    pub fn lines(&self, game: &Game, keys: &KeyNames) -> Option<Vec<Line>> {
        let age = ago(self.on_offer(game)?.age);
        Some(vec![
            Tone::Plain.line(format!("You have a game of this picture already ({age}).")),
            keys.line(Action::TakeOffer, "goes back to it"),
        ])
    }
}
