//! `ninefold stats`: finished games by level, and practice by technique.

use anstyle::Style;
use anyhow::Result;
use serde::Serialize;

use super::report::{Outcome, Output, Paint, complain, json_line};
use crate::coach::{Level, Technique};
use crate::editor::clock;
use crate::store::{Folders, Progress, Tally, Times};

const NO_GAMES: &str = "No finished games yet. Run `ninefold`, and press g for a new puzzle.";
const NO_PRACTICE: &str = "No practice yet. Run `ninefold`, and press L to choose a technique.";

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object, with every level and every technique
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    levels: [LevelJson; Level::ALL.len()],
    techniques: Vec<TechniqueJson>,
}

#[derive(Serialize)]
struct LevelJson {
    level: &'static str,
    alone: TimesJson,
    helped: TimesJson,
}

#[derive(Serialize)]
struct TimesJson {
    games: usize,
    best_seconds: Option<u64>,
    median_seconds: Option<u64>,
}

#[derive(Serialize)]
struct TechniqueJson {
    technique: &'static str,
    #[serde(flatten)]
    tally: Tally,
}

/// A heading and rows, each of a name and three figures.
struct Table {
    heading: [&'static str; 4],
    rows: Vec<[String; 4]>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let (progress, message) = Folders::of_user()?.progress().load()?;
    if let Some(message) = message {
        complain(format_args!("warning: {message}"));
    }
    let mut out = Vec::new();
    if args.json {
        json_line(&mut out, &Json::of(&progress))?;
    } else {
        out.extend(report(&progress, Paint::for_stdout()).bytes());
    }
    Output::new(false).write(&out, 0)?;
    Ok(Outcome::Yes)
}

fn report(progress: &Progress, paint: Paint) -> String {
    let [alone, helped] = [false, true].map(|was_helped| Table::of_games(progress, was_helped));
    let mut parts: Vec<String> = [alone, helped].iter().filter_map(|it| it.text(paint)).collect();
    if parts.is_empty() {
        parts.push(NO_GAMES.to_owned());
    }
    parts.push(Table::of_practice(progress).text(paint).unwrap_or(NO_PRACTICE.to_owned()));
    parts.join("\n\n") + "\n"
}

impl Table {
    fn of_games(progress: &Progress, was_helped: bool) -> Table {
        let name = if was_helped { "Finished with help" } else { "Finished alone" };
        let row = |level: Level| {
            let Times { games, best, median } = progress.of_level(level, was_helped)?;
            Some([level.to_string(), games.to_string(), clock(best), clock(median)])
        };
        let rows = Level::ALL.into_iter().filter_map(row).collect();
        Table { heading: [name, "Games", "Best", "Median"], rows }
    }

    fn of_practice(progress: &Progress) -> Table {
        let row = |&technique: &Technique| {
            let tally = Some(progress.of_technique(technique)).filter(|it| it.is_tried())?;
            let [alone, helped, missed] =
                [tally.alone, tally.helped, tally.missed].map(|count| count.to_string());
            Some([technique.to_string(), alone, helped, missed])
        };
        let rows = Technique::ALL.iter().filter_map(row).collect();
        Table { heading: ["Practice", "Alone", "With help", "Missed"], rows }
    }

    /// `None` if it has no rows.
    fn text(&self, paint: Paint) -> Option<String> {
        let line = |[name, first, second, third]: [&str; 4]| {
            format!("{name:<20} {first:>6} {second:>10} {third:>8}")
        };
        let heading = paint.styled(Style::new().bold(), line(self.heading));
        let rows = self.rows.iter().map(|row| line(row.each_ref().map(String::as_str)));
        let lines: Vec<String> = [heading].into_iter().chain(rows).collect();
        (!self.rows.is_empty()).then(|| lines.join("\n"))
    }
}

impl Json {
    fn of(progress: &Progress) -> Json {
        let level = |level: Level| LevelJson {
            level: level.name(),
            alone: progress.of_level(level, false).into(),
            helped: progress.of_level(level, true).into(),
        };
        let technique = |&technique: &Technique| TechniqueJson {
            technique: technique.name(),
            tally: progress.of_technique(technique),
        };
        let techniques = Technique::ALL.iter().map(technique).collect();
        Json { levels: Level::ALL.map(level), techniques }
    }
}

impl From<Option<Times>> for TimesJson {
    fn from(times: Option<Times>) -> TimesJson {
        TimesJson {
            games: times.map_or(0, |times| times.games),
            best_seconds: times.map(|times| times.best.as_secs()),
            median_seconds: times.map(|times| times.median.as_secs()),
        }
    }
}
