//! `ninefold stats`.

use std::fs;

use serde_json::json;

use crate::support::{Answer, run_at_home};

const VERSION_1: &str = include_str!("../data/progress-v1.json");
const DATA: &str = if cfg!(target_os = "macos") {
    "Library/Application Support/ninefold"
} else {
    ".local/share/ninefold"
};

fn stats_of(progress: &str, args: &[&str]) -> Answer {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join(DATA)).unwrap();
    fs::write(home.path().join(DATA).join("progress.json"), progress).unwrap();
    run_at_home(home.path(), &[&["stats"], args].concat())
}

#[test]
fn the_tables_have_what_was_played_and_practised() {
    let answer = stats_of(VERSION_1, &[]);
    let tables = "\
Finished alone        Games       Best   Median
easy                      4      04:12    05:26

Finished with help    Games       Best   Median
easy                      1      08:50    08:50
hard                      1    1:04:12  1:04:12

Practice              Alone  With help   Missed
Naked pair               12          0        0
X-Wing                    3          1        2
";
    assert_eq!((answer.status, &*answer.out, &*answer.errors), (Some(0), tables, ""));
}

#[test]
fn in_plain_words_each_figure_has_its_name() {
    let said = stats_of(VERSION_1, &["--plain"]).out;
    assert!(
        said.starts_with("Finished alone.\neasy: games 4, best 04:12, median 05:26.\n"),
        "{said}"
    );
    assert!(said.ends_with("X-Wing: alone 3, with help 1, missed 2.\n") && !said.contains("  "));
}

#[test]
fn the_json_has_every_level_and_technique() {
    let stats = stats_of(VERSION_1, &["--json"]).json();
    let hard = json!({
        "level": "hard",
        "alone": {"games": 0, "best_seconds": null, "median_seconds": null},
        "helped": {"games": 1, "best_seconds": 3852, "median_seconds": 3852},
    });
    assert_eq!(stats["levels"][2], hard);
    assert_eq!(stats["levels"][4]["level"], "extreme");
    let techniques = stats["techniques"].as_array().unwrap();
    for (technique, [alone, helped, missed]) in [("x-wing", [3, 1, 2]), ("aic", [0, 0, 0])] {
        let row =
            json!({"technique": technique, "alone": alone, "helped": helped, "missed": missed});
        assert!(techniques.contains(&row), "{row}");
    }
}

#[test]
fn a_damaged_file_gets_a_warning_and_a_fresh_start() {
    let answer = stats_of(&VERSION_1[..40], &[]);
    assert_eq!(answer.status, Some(0));
    assert!(answer.errors.contains("it ends too soon"), "{}", answer.errors);
    assert!(answer.out.starts_with("No finished games yet."), "{}", answer.out);
}

#[test]
fn a_newer_file_is_not_passed_off_as_no_progress() {
    let answer = stats_of(r#"{"version": 7}"#, &["--json"]);
    assert_eq!((answer.status, &*answer.out), (Some(2), ""));
    assert!(answer.errors.contains("newer ninefold (format 7)"), "{}", answer.errors);
}
