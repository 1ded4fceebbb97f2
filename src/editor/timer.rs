//! The time that a game has taken.

use std::time::Duration;

use super::state::Editor;
use crate::game::Mode;
use crate::store::Switch;

impl Editor {
    /// Whether time counts in this mode.
    pub fn has_a_clock(&self) -> bool {
        !matches!(self.game().mode(), Mode::Clues | Mode::Review) && !self.is_studying()
    }

    fn is_timed(&self) -> bool {
        self.has_a_clock() && !self.game().state().is_solved()
    }

    /// For time that the player has spent on the board, and not in a list or paused.
    pub fn pass_time(&mut self, time: Duration) {
        if self.is_timed() {
            self.sitting.game.elapsed = self.game().elapsed.saturating_add(time);
        }
    }

    /// `None` if no running timer is on show.
    pub fn until_timer_changes(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.game().elapsed.subsec_nanos().into());
        (self.is_timed() && self.settings.is_on(Switch::Timer))
            .then(|| Duration::from_secs(1) - into_second)
    }
}
