//! Which sentence, step or fix of those on show is the chosen one.

use super::action::Action;
use super::state::{Editor, Wait};

impl Editor {
    /// Whether reading on goes through sentences or alternatives, rather than down the panel.
    pub fn has_focus(&self) -> bool {
        let (game, watch) = (self.game(), &self.sitting.watch);
        let is_unwatched = game.state().transcript.is_some() && watch.edits != Some(game.edits());
        self.sitting.inquiry.is_awaited()
            || watch.awaited.is_some()
            || is_unwatched
            || self.last_focus() > 0
    }

    fn last_focus(&self) -> usize {
        match (self.sitting.lesson(), self.sitting.steps()) {
            (Some(hint), _) => hint.lesson.sentences.len(),
            (_, Some(steps)) => steps.len() - 1,
            _ => self.sitting.alternatives().len().saturating_sub(1),
        }
    }

    pub(super) fn move_focus(&mut self, action: Action, by: isize) {
        self.watch_for_slips();
        if self.sitting.inquiry.is_awaited() || self.sitting.watch.awaited.is_some() {
            return self.wait = Some(Wait::Retry(action));
        }
        self.focus_on(self.sitting.focus.saturating_add_signed(by));
    }

    pub(super) fn focus_on(&mut self, index: usize) {
        self.sitting.focus = index.min(self.last_focus());
        self.point_at_the_findings();
    }
}
