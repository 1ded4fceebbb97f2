//! The diary of saved games: listing them, and loading one.

use std::time::{Duration, Instant};

use crate::board::words;
use crate::coach::Level;
use crate::editor::desk::{Desk, Outcome};
use crate::editor::jobs::Lane;
use crate::editor::panel::ago;
use crate::editor::request::Request;
use crate::game::{Check, State, level_of};
use crate::solve::{Diagnosis, if_quick};
use crate::store::{Day, GameId, Summary, in_words};

/// Enough for hundreds of games. In a longer list, the oldest go without levels and counts of mistakes.
const TIME_FOR_LEVELS: Duration = Duration::from_millis(250);

pub struct RecentGame {
    pub summary: Summary,
    /// When its board last changed.
    day: Day,
    /// If its clues have one solution, and there was time to rate them.
    level: Option<Level>,
    /// If it is full, and their number is certain.
    mistakes: Option<usize>,
}

impl RecentGame {
    /// One without a title goes by its age.
    pub fn name(&self) -> String {
        self.summary.title.clone().unwrap_or_else(|| words::capitalised(&ago(self.summary.age)))
    }

    pub fn day(&self) -> Day {
        self.day
    }

    /// Its rules, unless they are classic, and its level.
    pub fn grade(&self) -> String {
        let rules = Some(self.summary.state.rules()).filter(|rules| !rules.is_classic());
        let level = self.level.map(|level| level.to_string());
        words::commas(rules.map(ToString::to_string).into_iter().chain(level))
    }

    /// Its rules, whatever they are, and its level.
    pub fn kind(&self) -> String {
        let level = self.level.map(|level| level.to_string());
        words::commas([self.summary.state.rules().to_string()].into_iter().chain(level))
    }

    /// How it has ended, or else how many cells are filled.
    pub fn progress(&self) -> String {
        match (&self.summary.state, self.mistakes) {
            (state, _) if state.is_solved() => "solved".to_owned(),
            (_, Some(count)) => words::counted(count, "mistake", "mistakes"),
            (state, None) if state.board.is_full() => "to check".to_owned(),
            (state, None) => {
                let filled = state.board.digits().filled().len();
                format!("{filled}/{}", state.rules().size().cell_count())
            }
        }
    }

    pub fn outcome(&self) -> String {
        let lead = if self.summary.state.board.is_full() { "" } else { "unfinished at " };
        format!("{lead}{}", self.progress())
    }

    /// Whether each word is somewhere in what the diary says of it.
    pub fn matches(&self, filter: &str) -> bool {
        let facts = [self.name(), self.day.in_full(), self.day.name(), self.kind(), self.outcome()];
        let facts = facts.join(" ").to_lowercase();
        filter.to_lowercase().split_whitespace().all(|word| facts.contains(word))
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
            let (state, mut level, mut mistakes) = (&summary.state, None, None);
            if began.elapsed() < TIME_FOR_LEVELS && worker.is_wanted() {
                level = if_quick(|| level_of(&state.board.puzzle())).flatten();
                if state.board.is_full() && !state.is_solved() {
                    // A summary knows nothing of doubts and slips, which are no mistakes.
                    let loaded = worker.folders()?.games().load(&summary.id).ok();
                    mistakes = loaded.and_then(|loaded| certain_mistakes(loaded.game.state()));
                }
            }
            games.push(RecentGame { day: Day::ago(summary.age), summary, level, mistakes });
        }
        Ok(Outcome::Request(Request::Recent(games)))
    });
}

fn certain_mistakes(state: &State) -> Option<usize> {
    let check = if_quick(|| Check::of(state)).filter(Check::is_certain)?;
    match check.diagnosis() {
        Diagnosis::WrongEntries(repair) => Some(repair.changes().len()),
        _ => None,
    }
}

pub fn load(id: GameId, desk: &mut Desk) {
    desk.wait_for(Lane::WithSaves, move |worker| {
        Ok(Outcome::SavedGame(Box::new(worker.folders()?.games().load(&id)?)))
    });
}
