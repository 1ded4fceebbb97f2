//! Days as the player's own calendar has them.

use std::collections::BTreeSet;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::{DateTime, Datelike, Local, NaiveDate};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(NaiveDate);

/// Days in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Runs {
    /// It lasts while today can still add to it.
    pub current: usize,
    pub longest: usize,
}

impl Day {
    pub fn today() -> Day {
        Day::ago(Duration::ZERO)
    }

    pub fn ago(age: Duration) -> Day {
        let time = SystemTime::now().checked_sub(age).unwrap_or(UNIX_EPOCH);
        Day(DateTime::<Local>::from(time).date_naive())
    }

    /// The reverse of [`name`](Self::name).
    pub fn named(name: &str) -> Option<Day> {
        name.parse().ok().map(Day)
    }

    /// `2025-03-07`.
    pub fn name(self) -> String {
        self.0.to_string()
    }

    /// `7 Mar`, or `Mar 2024` in another year than `today`'s.
    pub fn in_brief(self, today: Day) -> String {
        self.0.format(if self.0.year() == today.0.year() { "%e %b" } else { "%b %Y" }).to_string()
    }

    /// `Friday 7 March 2025`.
    pub fn in_full(self) -> String {
        self.0.format("%A %-d %B %Y").to_string()
    }

    fn days_since(self, earlier: Day) -> i64 {
        (self.0 - earlier.0).num_days()
    }
}

impl Runs {
    pub fn of(days: &BTreeSet<Day>, today: Day) -> Runs {
        let (mut runs, mut length, mut before) = (Runs::default(), 0, None);
        for &day in days {
            let goes_on = before.is_some_and(|before| day.days_since(before) == 1);
            length = if goes_on { length + 1 } else { 1 };
            runs.longest = runs.longest.max(length);
            if today.days_since(day).abs() <= 1 {
                runs.current = length;
            }
            before = Some(day);
        }
        runs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_crosses_months_and_lasts_until_a_whole_day_is_missed() {
        let day = |name| Day::named(name).unwrap();
        let days = ["2024-02-28", "2024-02-29", "2024-03-01", "2024-12-31", "2025-01-01"].map(day);
        for (today, current) in [("2025-01-01", 2), ("2025-01-02", 2), ("2025-01-03", 0)] {
            assert_eq!(Runs::of(&days.into(), day(today)), Runs { current, longest: 3 }, "{today}");
        }
    }
}
