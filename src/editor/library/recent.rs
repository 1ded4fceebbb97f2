//! Listing the saved games, and loading one.

use std::time::{Duration, Instant};

use crate::board::words;
use crate::coach::Level;
use crate::editor::desk::{Desk, Outcome};
use crate::editor::jobs::Lane;
use crate::editor::panel::ago;
use crate::editor::request::Request;
use crate::game::level_of;
use crate::solve::if_quick;
use crate::store::{GameId, Summary, in_words};

/// Enough for hundreds of games. In a longer list, the oldest go without.
const TIME_FOR_LEVELS: Duration = Duration::from_millis(250);

pub struct RecentGame {
    pub summary: Summary,
    /// If its clues have one solution, and there was time to rate them.
    pub level: Option<Level>,
}

impl RecentGame {
    /// One without a title goes by its age.
    pub fn name(&self) -> String {
        self.summary.title.clone().unwrap_or_else(|| words::capitalised(&ago(self.summary.age)))
    }

    /// Its rules, unless they are classic, and its level.
    pub fn grade(&self) -> String {
        let rules = Some(self.summary.state.rules()).filter(|rules| !rules.is_classic());
        let level = self.level.map(|level| level.to_string());
        words::commas(rules.map(ToString::to_string).into_iter().chain(level))
    }

    pub fn progress(&self) -> String {
        match &self.summary.state {
            state if state.is_solved() => "solved".to_owned(),
            state => {
                let filled = state.board.digits().filled().len();
                format!("{filled}/{}", state.rules().size().cell_count())
            }
        }
    }
}

pub fn list(desk: &mut Desk) {
    desk.wait_for(Lane::AfterSaves, |worker| {
        let listed = worker.folders().map(|it| it.games().list(&|| worker.is_wanted()));
        let (summaries, faults) = listed.unwrap_or_default();
        if let Some(fault) = faults.first() {
            worker.warn(in_words(fault));
        }
        let began = Instant::now();
        let mut games = Vec::new();
        for summary in summaries {
            let is_in_time = began.elapsed() < TIME_FOR_LEVELS && worker.is_wanted();
            let rate = || if_quick(|| level_of(&summary.state.board.puzzle()))?;
            let level = if is_in_time { rate() } else { None };
            games.push(RecentGame { summary, level });
        }
        Ok(Outcome::Request(Request::Recent(games)))
    });
}

pub fn load(id: GameId, desk: &mut Desk) {
    desk.wait_for(Lane::WithSaves, move |worker| {
        Ok(Outcome::SavedGame(Box::new(worker.folders()?.games().load(&id)?)))
    });
}
