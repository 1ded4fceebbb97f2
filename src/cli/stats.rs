//! `ninefold stats`: finished games by kind and level, papers, and practice by technique.

use std::collections::BTreeMap;

use anstyle::Style;
use anyhow::Result;
use serde::Serialize;

use super::report::{Outcome, Output, Paint, complain, json_line};
use crate::board::words;
use crate::coach::{Level, Technique};
use crate::editor::clock;
use crate::format;
use crate::store::{Day, Folders, KindName, Papers, Progress, Runs, Tally, Times};

const NO_GAMES: &str = "No finished games yet. Run `ninefold`, and press g for a new puzzle.";
const NO_PRACTICE: &str = "No practice yet. Run `ninefold`, and press L to choose a technique.";

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object, with every level and every technique
    #[arg(long)]
    json: bool,

    /// Say each row in a sentence, for screen readers
    #[arg(long, conflicts_with = "json")]
    plain: bool,
}

#[derive(Serialize)]
struct Json {
    levels: [LevelJson; Level::ALL.len()],
    kinds: Vec<KindJson>,
    techniques: Vec<TechniqueJson>,
    papers: PapersJson,
}

#[derive(Serialize)]
struct PapersJson {
    solved: usize,
    run_of_days: usize,
    longest_run_of_days: usize,
    kinds: BTreeMap<String, usize>,
}

#[derive(Serialize)]
struct KindJson {
    kind: String,
    levels: [LevelJson; Level::ALL.len()],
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
        out.extend(report(&progress, args.plain).bytes());
    }
    Output::new(false).write(&out, 0)?;
    Ok(Outcome::Yes)
}

fn report(progress: &Progress, is_plain: bool) -> String {
    let text = |table: &Table| {
        let lines = if is_plain { table.sentences() } else { table.columns(Paint::for_stdout()) };
        (!table.rows.is_empty()).then(|| lines.join("\n"))
    };
    let [alone, helped] = [false, true].map(|was_helped| Table::of_games(progress, was_helped));
    let mut parts: Vec<String> = [alone, helped].iter().filter_map(text).collect();
    if let Some(table) = text(&Table::of_papers(progress.papers())) {
        let Runs { current, longest } = progress.papers().runs(Day::today());
        let current = words::counted(current, "day", "days");
        parts.push(format!("{table}\n{current} in a row; the longest run is {longest}."));
    }
    if parts.is_empty() {
        parts.push(NO_GAMES.to_owned());
    }
    parts.push(text(&Table::of_practice(progress)).unwrap_or(NO_PRACTICE.to_owned()));
    parts.join("\n\n") + "\n"
}

impl Table {
    fn of_games(progress: &Progress, was_helped: bool) -> Table {
        let name = if was_helped { "Finished with help" } else { "Finished alone" };
        let mut rows = Vec::new();
        for kind in [KindName::CLASSIC].into_iter().chain(progress.other_kinds()) {
            rows.extend(Level::ALL.into_iter().filter_map(|level| {
                let Times { games, best, median } = progress.of_level(&kind, level, was_helped)?;
                let name = format::clean(&kind.with(level));
                Some([name, games.to_string(), clock(best), clock(median)])
            }));
        }
        Table { heading: [name, "Games", "Best", "Median"], rows }
    }

    fn of_papers(papers: &Papers) -> Table {
        let row = |(kind, count): (&str, usize)| {
            [format::clean(kind), count.to_string(), String::new(), String::new()]
        };
        let rows = papers.counts().into_iter().map(row).collect();
        Table { heading: ["Solved on paper", "Grids", "", ""], rows }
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

    /// `easy: games 4, best 04:12, median 05:26.`
    fn sentences(&self) -> Vec<String> {
        let [title, columns @ ..] = self.heading;
        let sentence = |[name, figures @ ..]: &[String; 4]| {
            let named = columns.iter().zip(figures).filter(|(column, _)| !column.is_empty());
            let named = named.map(|(column, figure)| format!("{} {figure}", column.to_lowercase()));
            format!("{name}: {}.", words::commas(named))
        };
        [format!("{title}.")].into_iter().chain(self.rows.iter().map(sentence)).collect()
    }

    fn columns(&self, paint: Paint) -> Vec<String> {
        let width = self.rows.iter().map(|[name, ..]| name.chars().count()).fold(20, usize::max);
        let line = |[name, first, second, third]: [&str; 4]| {
            format!("{name:<width$} {first:>6} {second:>10} {third:>8}").trim_end().to_owned()
        };
        let heading = paint.styled(Style::new().bold(), line(self.heading));
        let rows = self.rows.iter().map(|row| line(row.each_ref().map(String::as_str)));
        [heading].into_iter().chain(rows).collect()
    }
}

impl Json {
    fn of(progress: &Progress) -> Json {
        let levels = |kind: &KindName| {
            Level::ALL.map(|level| LevelJson {
                level: level.name(),
                alone: progress.of_level(kind, level, false).into(),
                helped: progress.of_level(kind, level, true).into(),
            })
        };
        let kind = |kind: KindName| KindJson { kind: kind.to_string(), levels: levels(&kind) };
        let kinds = progress.other_kinds().into_iter().map(kind).collect();
        let technique = |&technique: &Technique| TechniqueJson {
            technique: technique.name(),
            tally: progress.of_technique(technique),
        };
        let techniques = Technique::ALL.iter().map(technique).collect();
        let papers = progress.papers().into();
        Json { levels: levels(&KindName::CLASSIC), kinds, techniques, papers }
    }
}

impl From<&Papers> for PapersJson {
    fn from(papers: &Papers) -> PapersJson {
        let (counts, Runs { current, longest }) = (papers.counts(), papers.runs(Day::today()));
        PapersJson {
            solved: counts.values().sum(),
            run_of_days: current,
            longest_run_of_days: longest,
            kinds: counts.into_iter().map(|(kind, count)| (kind.to_owned(), count)).collect(),
        }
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
