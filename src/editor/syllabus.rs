//! The techniques as something to choose from, and where the player has got to in them.

use super::command::Aim;
use super::desk::{Desk, Outcome};
use super::jobs::Lane;
use super::request::Request;
use crate::coach::Technique;
use crate::store::{Achievement, Progress};

pub struct Syllabus {
    pub progress: Progress,
    /// What choosing one does, unless the player says otherwise.
    pub aim: Aim,
    /// The one that a hint or an exercise is about.
    pub in_hand: Option<Technique>,
}

impl Syllabus {
    pub(super) fn open(aim: Aim, in_hand: Option<Technique>, desk: &mut Desk) {
        desk.wait_for(Lane::WithSaves, move |worker| {
            let progress = worker.progress(|file| file.load());
            Ok(Outcome::Request(Request::Syllabus(Syllabus { progress, aim, in_hand })))
        });
    }

    /// Keeps the player's place for the next time.
    pub(super) fn leave_at(technique: Technique, desk: &mut Desk) {
        desk.start(Lane::WithSaves, move |worker| {
            worker.progress(|file| file.record(&Achievement::Lesson(technique)));
        });
    }

    /// The one in hand, or else where the player left off, or else the first not yet found alone.
    pub fn start(&self) -> Technique {
        let mut all = Technique::CURRICULUM.iter().copied();
        (self.in_hand.or(self.progress.last_lesson()))
            .or_else(|| all.find(|&technique| self.progress.of_technique(technique).alone == 0))
            .unwrap_or(Technique::CURRICULUM[0])
    }

    pub fn aim_for(&self, technique: Technique) -> Aim {
        self.aim.given(self.progress.of_technique(technique))
    }
}
