//! What a front end may look at.

use std::time::Duration;

use super::Editor;
use crate::editor::action::{Action, Scope};
use crate::editor::panel::{Line, Panel, Tone};
use crate::editor::scene::Scene;
use crate::editor::sitting::{Sitting, Surroundings};
use crate::game::{Game, Hint};
use crate::store::{Settings, Switch};

impl Editor {
    pub(super) fn sitting(&self) -> &Sitting {
        self.study.as_ref().map_or(self.library.sitting(), |study| study.sitting())
    }

    pub fn game(&self) -> &Game {
        self.sitting().game()
    }

    /// Changes whenever another game takes the grid.
    pub fn game_number(&self) -> u64 {
        self.library.switches() + self.study_switches
    }

    pub fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    pub fn notices(&self) -> &[Line] {
        self.desk.notices()
    }

    pub fn scene(&self) -> Scene<'_> {
        self.sitting().scene(self.settings())
    }

    pub fn panel(&self) -> Panel<'_> {
        let keys = self.desk.keys();
        let mut news = Vec::from_iter(self.notices().iter().map(|notice| vec![notice.clone()]));
        let panel = if let Some(status) = self.desk.status() {
            news.push(vec![Tone::Heading.line(status), keys.line(Action::Cancel, "cancels")]);
            Panel { news, ..Panel::default() }
        } else if let Some(study) = &self.study {
            study.panel(news, keys)
        } else {
            let surroundings = Surroundings {
                news,
                save_failure: self.library.failure_lines(),
                offer: self.library.offer_lines(keys),
                is_offer_first: self.library.offers_the_same_photo(),
                place: self.library.place_lines(keys),
            };
            self.sitting().panel(surroundings, self.settings(), keys)
        };
        panel.without_empty_paragraphs()
    }

    /// The hint whose reasoning is on show, and the sentence that has been reached.
    pub fn lesson(&self) -> Option<(&Hint, Option<usize>)> {
        self.sitting().hinting().lesson()
    }

    /// The steps that are listed, and the chosen one's place among them.
    pub fn steps(&self) -> Option<(&[Hint], usize)> {
        self.sitting().hinting().steps()
    }

    /// Whether reading on goes through sentences or alternatives, rather than down the panel.
    pub fn has_focus(&self) -> bool {
        self.sitting().has_focus()
    }

    pub fn needs_room_for_notes(&self) -> bool {
        self.sitting().needs_room_for_notes()
    }

    /// Whether regions or cages need a line between every two cells.
    pub fn needs_every_line(&self) -> bool {
        let game = self.game();
        game.rules().has_walls() || game.mode().is_drawing()
    }

    /// Where to look for a key's meaning, in order.
    pub fn scopes(&self) -> Vec<Scope> {
        let sitting = self.sitting();
        let asking = sitting.is_asking().then_some(Scope::Asking);
        let copying = sitting.is_copying().then_some(Scope::Copying);
        asking.into_iter().chain(copying).chain([Scope::Anywhere]).collect()
    }

    /// Whether so many keys in a row would leave this game, and begin a new board.
    pub fn begins_a_board_with(&self, keys: usize) -> bool {
        self.study.is_none() && self.sitting().begins_a_board_with(keys)
    }

    /// What a player is likeliest to want now, for a menu to put first.
    pub fn likely_actions(&self) -> &'static [Action] {
        if self.is_studying() {
            return &[Action::Hint, Action::Lessons, Action::Notes, Action::Light];
        }
        self.sitting().likely_actions()
    }

    pub fn is_the_welcome(&self) -> bool {
        self.sitting().is_the_welcome()
    }

    pub fn is_studying(&self) -> bool {
        self.study.is_some()
    }

    pub fn shows_an_example(&self) -> bool {
        self.study.as_ref().is_some_and(|study| study.is_an_example())
    }

    pub fn is_done_with_a_position(&self) -> bool {
        self.study.as_ref().is_some_and(|study| study.is_done())
    }

    pub fn is_saving(&self) -> bool {
        self.library.is_saving()
    }

    /// While this holds, a front end keeps commands back, so that they do the same at any speed.
    pub fn is_busy(&self) -> bool {
        self.desk.is_waiting() || self.sitting().may_soon_ask()
    }

    /// Whether it is busy with something that a player may want to cancel.
    pub fn is_interruptible(&self) -> bool {
        self.desk.status().is_some()
    }

    /// Whether every word that the panel is going to have is there.
    pub fn has_said_all(&self) -> bool {
        !(self.is_busy() || self.library.is_awaited() || self.sitting().is_awaited())
    }

    /// Whether a killer's verdict is being looked for, which may take very long, and no command waits.
    pub fn is_only_searching(&self) -> bool {
        let sitting = self.sitting();
        sitting.is_searching() && !self.is_busy() && !sitting.is_thinking()
    }

    pub fn has_a_clock(&self) -> bool {
        self.study.is_none() && self.game().has_a_clock()
    }

    pub(super) fn is_timed(&self) -> bool {
        self.has_a_clock() && !self.game().state().is_solved()
    }

    /// `None` if no running timer is on show.
    pub fn until_timer_changes(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.game().elapsed.subsec_nanos().into());
        (self.is_timed() && self.settings().is_on(Switch::Timer))
            .then(|| Duration::from_secs(1) - into_second)
    }
}
