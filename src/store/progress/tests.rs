use std::path::PathBuf;
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::coach::{Level, Technique};
use crate::store::in_words;
use crate::store::lock::Lock;

const VERSION_1: &str = include_str!("../../../tests/data/progress-v1.json");
const X_WING: Achievement = Achievement::Practice(Technique::XWing, Outcome::Alone);

struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    fn with(contents: &str) -> Home {
        let home = Home::new();
        fs::write(home.path("progress.json"), contents).unwrap();
        home
    }

    fn file(&self) -> ProgressFile {
        ProgressFile::new(self.0.path().to_owned())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn names_ending(&self, ending: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name.ends_with(ending)).collect()
    }
}

fn hard_game(seconds: u64, was_helped: bool) -> Achievement {
    Achievement::Game {
        kind: KindName::CLASSIC,
        level: Level::Hard,
        time: Duration::from_secs(seconds),
        was_helped,
    }
}

fn times(games: usize, best: u64, median: u64) -> Option<Times> {
    Some(Times { games, best: Duration::from_secs(best), median: Duration::from_secs(median) })
}

#[test]
fn without_a_file_there_is_no_progress_and_looking_writes_nothing() {
    let home = Home::new();
    assert_eq!(home.file().load().unwrap(), (Progress::default(), None));
    assert!(home.names_ending("").is_empty());
}

#[test]
fn what_is_recorded_is_loaded_with_helped_games_apart() {
    let home = Home::new();
    let file = ProgressFile::new(home.path("not/there/yet"));
    let missed = Achievement::Practice(Technique::XWing, Outcome::Missed);
    let games = [900, 300, 500].map(|seconds| hard_game(seconds, false));
    for achievement in games.iter().chain(&[X_WING, missed, X_WING]) {
        file.record(achievement).unwrap();
    }
    let recorded = file.record(&hard_game(100, true)).unwrap();
    assert_eq!(file.load().unwrap(), recorded);
    let progress = recorded.0;
    assert_eq!(progress.of_technique(Technique::XWing), Tally { alone: 2, helped: 0, missed: 1 });
    assert_eq!(progress.of_level(&KindName::CLASSIC, Level::Hard, false), times(3, 300, 500));
    assert_eq!(progress.of_level(&KindName::CLASSIC, Level::Hard, true), times(1, 100, 100));
    assert_eq!(progress.of_level(&KindName::CLASSIC, Level::Easy, false), None);
}

#[test]
fn a_tally_names_only_what_happened() {
    let said = |alone, helped, missed| Tally { alone, helped, missed }.to_string();
    assert_eq!(said(3, 1, 2), "3 alone, 1 with help, 2 missed");
    assert_eq!(said(0, 4, 0), "4 with help");
    assert_eq!(said(0, 0, 0), "not tried");
}

#[test]
fn version_1_still_opens() {
    let (progress, message) = Home::with(VERSION_1).file().load().unwrap();
    assert_eq!(message, None);
    assert_eq!(progress.of_level(&KindName::CLASSIC, Level::Easy, false), times(4, 252, 326));
    assert_eq!(progress.of_level(&KindName::CLASSIC, Level::Hard, false), None);
    assert_eq!(progress.of_level(&KindName::CLASSIC, Level::Hard, true), times(1, 3852, 3852));
    assert_eq!(progress.of_technique(Technique::XWing), Tally { alone: 3, helped: 1, missed: 2 });
}

#[test]
fn unknown_techniques_and_levels_are_kept() {
    let mut stored: Value = serde_json::from_str(VERSION_1).unwrap();
    stored["techniques"]["exocet"] = json!({"alone": 1, "helped": 2, "missed": 3});
    stored["levels"]["fiendish"] = json!({"alone": [7000], "helped": []});
    let home = Home::with(&stored.to_string());
    home.file().record(&X_WING).unwrap();
    stored["techniques"]["x-wing"]["alone"] = json!(4);
    assert_eq!(serde_json::from_str::<Value>(&home.text("progress.json")).unwrap(), stored);
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let home = Home::with(&VERSION_1.replace(r#""alone": 3"#, r#""alone": 4294967295"#));
    for achievement in [X_WING, hard_game(u64::MAX, false), hard_game(u64::MAX, false)] {
        home.file().record(&achievement).unwrap();
    }
    let progress = home.file().load().unwrap().0;
    assert_eq!(progress.of_technique(Technique::XWing).alone, u32::MAX);
    assert_eq!(
        progress.of_level(&KindName::CLASSIC, Level::Hard, false),
        times(2, u64::MAX, u64::MAX)
    );
}

#[test]
fn a_damaged_file_is_set_aside_with_its_fault_in_plain_words() {
    let cases = [
        ("", "it ends too soon"),
        (&VERSION_1[..60], "it ends too soon"),
        ("progress", "it stops being JSON at line 1"),
        (r#"{"version": 0}"#, "there is no format 0"),
        (r#"{"version": 1}"#, "something is missing or out of place at line 1"),
        (&VERSION_1.replace("252", "-252"), "something is missing or out of place at line 4"),
    ];
    for (contents, fault) in cases {
        let home = Home::with(contents);
        let (progress, message) = home.file().load().unwrap();
        let (message, aside) = (message.unwrap(), &home.names_ending(".damaged")[0]);
        assert!(message.contains(fault) && message.ends_with(aside), "{message}");
        assert_eq!((progress, home.text(aside)), (Progress::default(), contents.to_owned()));
        assert_eq!(home.file().load().unwrap().1, None);
    }
}

#[test]
fn a_newer_file_is_neither_read_nor_touched() {
    let newer = r#"{"version": 2, "levels": "of another shape"}"#;
    let home = Home::with(newer);
    for error in [home.file().load().unwrap_err(), home.file().record(&X_WING).unwrap_err()] {
        assert!(in_words(&error).contains("from a newer ninefold (format 2)"), "{error:#}");
    }
    assert_eq!(home.text("progress.json"), newer);
}

#[test]
fn editors_at_once_lose_nothing_even_when_they_all_meet_a_damaged_file() {
    let home = Home::with("{");
    thread::scope(|scope| {
        for editor in 0..4 {
            let file = home.file();
            scope.spawn(move || {
                for game in 0..5 {
                    file.load().unwrap();
                    file.record(&X_WING).unwrap();
                    file.record(&hard_game(100 + editor * 5 + game, false)).unwrap();
                }
            });
        }
    });
    let progress = home.file().load().unwrap().0;
    assert_eq!(progress.of_technique(Technique::XWing).alone, 20);
    assert_eq!(progress.of_level(&KindName::CLASSIC, Level::Hard, false), times(20, 100, 109));
    assert_eq!(home.names_ending(".damaged").len(), 1);
}

#[test]
fn a_stopped_editor_keeps_others_from_writing_and_tidying_but_not_from_reading() {
    let (home, leftover) = (Home::with(VERSION_1), ".progress.json.aB3xY9");
    fs::write(home.path(leftover), "{").unwrap();
    let held = Lock::take(&home.path("progress.lock"), Duration::ZERO).unwrap().unwrap();
    let refusal = home.file().impatient().record(&X_WING).unwrap_err();
    assert!(in_words(&refusal).contains("another ninefold"));
    assert_eq!(home.file().load().unwrap().0.of_technique(Technique::XWing).alone, 3);
    home.file().tidy();
    assert!(home.path(leftover).exists());
    drop(held);
    home.file().tidy();
    assert!(!home.path(leftover).exists());
    assert_eq!(home.text("progress.json"), VERSION_1);
}

#[test]
fn each_kind_of_puzzle_has_its_own_times() {
    let (kind, time) = (KindName::from(&crate::board::testing::killer()), Duration::from_secs(900));
    let mut progress = Progress::default();
    progress.add(&hard_game(300, false));
    progress.add(&Achievement::Game {
        kind: kind.clone(),
        level: Level::Hard,
        time,
        was_helped: false,
    });
    assert_eq!(progress.of_level(&kind, Level::Hard, false), times(1, 900, 900));
    assert_eq!(progress.of_level(&KindName::CLASSIC, Level::Hard, false), times(1, 300, 300));
    assert_eq!(Vec::from_iter(progress.other_kinds()), [kind]);
}
