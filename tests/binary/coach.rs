//! `hint`, `explain`, `rate`, `generate` and `learn`, through the real binary.

use std::collections::HashSet;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{self, BOX_CONFLICT, CLASSIC, NO_SOLUTION, SOLVED};

/// A generated puzzle, played until only a skyscraper or something harder goes on.
const SKYSCRAPER: &str =
    "85.17.26.247896153.61.2578.516738942732649815498251376.8.51.62762..87591175962438";

/// The exit status and standard output.
fn run(args: &[&str], input: &str) -> (i32, String) {
    let answer = support::run(args, input);
    (answer.status.unwrap(), answer.out)
}

fn run_json(args: &[&str], input: &str) -> (i32, Value) {
    let (status, out) = run(&[args, &["--json"]].concat(), input);
    (status, serde_json::from_str(&out).expect("one JSON object"))
}

fn techniques(answer: &Value) -> Vec<&str> {
    let steps = answer["steps"].as_array().into_iter().flatten();
    steps.filter_map(|step| step["technique"].as_str()).collect()
}

/// The classic puzzle with every digit noted in every empty cell, except as given for r1c3.
fn classic_with_notes(in_r1c3: &str) -> String {
    let empty = CLASSIC.char_indices().filter(|&(_, symbol)| symbol == '.');
    let mut notes: Value =
        empty.map(|(n, _)| (format!("r{}c{}", n / 9 + 1, n % 9 + 1), "123456789")).collect();
    notes["r1c3"] = json!(in_r1c3);
    json!({"clues": CLASSIC, "digits": CLASSIC, "notes": notes}).to_string()
}

#[test]
fn a_hint_draws_the_candidates_and_gives_its_reasons() {
    let (status, out) = run(&["hint"], SKYSCRAPER);
    assert_eq!(status, 0);
    insta::assert_snapshot!(out);
}

#[test]
fn a_hint_as_json() {
    let (_, answer) = run_json(&["hint"], SKYSCRAPER);
    assert_eq!(techniques(&answer), ["skyscraper"]);
    let step = &answer["steps"][0];
    assert_eq!(step["remove"], json!([{"cell": "r3c4", "digit": 3}, {"cell": "r7c6", "digit": 3}]));
    assert_eq!((&step["place"], &step["score"]), (&json!([]), &json!(4.0)));
    assert_eq!(step["eureka"], "(3)r1c6 = (3)r1c3 - (3)r8c3 = (3)r8c4 => r3c4,r7c6<>3");
    assert!(answer.get("finished").is_none());
    assert!(run_json(&["hint"], CLASSIC).1["steps"][0].get("eureka").is_none());
}

/// Standard output where colours are forced.
fn in_colour(args: &[&str]) -> String {
    let mut command = Command::new(support::BINARY);
    let output = command.args(args).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

fn is_words_alone(text: &str) -> bool {
    text.chars().all(|symbol| symbol == '\n' || (' '..='~').contains(&symbol))
}

#[test]
fn plain_keeps_the_words_and_leaves_out_grids_and_colours() {
    for command in ["hint", "explain"] {
        assert!(!is_words_alone(&in_colour(&[command, SKYSCRAPER])));
        let out = in_colour(&[command, "--plain", SKYSCRAPER, CLASSIC, BOX_CONFLICT]);
        assert!(is_words_alone(&out), "{out}");
        assert!(out.contains("Suppose r1c6 is not 3.") && out.contains("Two 3s in box 2"), "{out}");
    }
}

#[test]
fn all_lists_easiest_first_and_forcing_steps_only_by_name() {
    let (_, all) = run_json(&["hint", "--all"], SKYSCRAPER);
    let listed = techniques(&all);
    assert!(listed[0] == "skyscraper" && listed.contains(&"bug-plus-one"));
    assert!(!listed.iter().any(|name| name.starts_with("forcing")));
    let (_, named) = run_json(&["hint", "--all", "--technique", "forcing-net,x-wing"], SKYSCRAPER);
    assert!(techniques(&named).len() > 1);
    assert!(techniques(&named).iter().all(|&name| name == "forcing-net"));
}

#[test]
fn a_technique_that_does_not_apply_or_exist() {
    let (status, out) = run(&["hint", "--technique", "x-wing"], SKYSCRAPER);
    assert!(status == 1 && out.ends_with("There is no x-wing step here.\n"), "{out}");
    assert_eq!(run(&["hint", "--technique", "guess", CLASSIC], "").0, 2);
}

#[test]
fn nothing_is_taught_from_a_broken_position() {
    let wrong_entry =
        json!({"clues": CLASSIC, "digits": CLASSIC.replacen('.', "1", 1)}).to_string();
    for (board, said) in [
        (BOX_CONFLICT, "Two 3s in box 2"),
        (NO_SOLUTION, "it has no solution"),
        (&classic_with_notes("5"), "No candidate is left in r1c3."),
        (&wrong_entry, "1 entry is wrong. Wrong: r1c3"),
        (&classic_with_notes("12"), "missing from the notes in r1c3"),
    ] {
        for command in ["hint", "explain"] {
            let (status, answer) = run_json(&[command], board);
            assert_eq!((status, &answer["steps"]), (1, &json!([])));
            assert!(answer["message"].as_str().is_some_and(|it| it.contains(said)), "{answer}");
            assert!(run(&[command], board).1.replace('\n', " ").contains(said));
        }
    }
}

#[test]
fn full_notes_are_the_candidates() {
    let (_, out) = run(&["hint", "--all", "--technique", "naked-single"], &classic_with_notes("4"));
    assert!(out.contains("1 and 2 were ruled out of r1c3 earlier."), "{out}");
}

#[test]
fn explain_goes_to_the_end() {
    let (status, answer) = run_json(&["explain"], CLASSIC);
    assert_eq!((status, &answer["finished"], techniques(&answer).len()), (0, &json!(true), 51));
    let (_, out) = run(&["explain", "--grids"], SKYSCRAPER);
    assert!(out.contains("- loses a candidate") && out.ends_with("Hardest: Skyscraper (4.0).\n"));
}

#[test]
fn a_solved_board_is_finished_but_has_no_hint() {
    assert_eq!((run(&["explain"], SOLVED).0, run(&["hint"], SOLVED).0), (0, 1));
}

#[test]
fn several_solutions_are_announced_and_left_open() {
    let open = CLASSIC.replacen("53..7", ".....", 1).replacen("195", "...", 1);
    let (status, answer) = run_json(&["explain"], &open);
    assert_eq!((status, &answer["finished"]), (1, &json!(false)));
    assert!(answer["message"].as_str().is_some_and(|it| it.contains("several solutions")));
    assert!(!techniques(&answer).is_empty());
}

#[test]
fn notes_that_fit_none_of_several_solutions_are_refused() {
    // Nothing is plainly missing, but three cells of row 1 have two digits between them.
    let noted = |n: usize| {
        (format!("r{}c{}", n / 9 + 1, n % 9 + 1), if n < 3 { "12" } else { "123456789" })
    };
    let notes: Value = (0..81).map(noted).collect();
    let board = json!({"clues": ".".repeat(81), "digits": ".".repeat(81), "notes": notes});
    let (status, answer) = run_json(&["hint"], &board.to_string());
    assert_eq!((status, &answer["message"]), (1, &json!("No solution fits these notes.")));
}

#[test]
fn rate_gives_a_line_for_each_board() {
    let (status, out) = run(&["rate"], &[CLASSIC, SKYSCRAPER, NO_SOLUTION, ""].join("\n"));
    let expected = "easy     1.2  hidden-single\nhard     4.0  skyscraper\n\
                    unsolvable: not rated. Valid (no duplicates), but it has no solution.\n";
    assert_eq!((status, out.as_str()), (1, expected));
    let (status, rated) = run_json(&["rate"], SKYSCRAPER);
    let fields = ["level", "score", "hardest"].map(|field| &rated[field]);
    assert_eq!((status, fields), (0, [&json!("hard"), &json!(4.0), &json!("skyscraper")]));
}

#[test]
fn generated_puzzles_depend_on_the_seed_alone() {
    let make = |more: &[&str]| run(&[&["generate", "--level", "hard"], more].concat(), "").1;
    let puzzles = make(&["--seed", "7", "--count", "40", "--jobs", "3"]);
    assert_eq!(puzzles, make(&["--seed", "7", "--count", "40", "--jobs", "1"]));
    assert!(puzzles.starts_with(&make(&["--seed", "7"])));
    assert_ne!(make(&[]), make(&[]));
    let (_, ratings) = run(&["rate"], &puzzles);
    assert_eq!(ratings.lines().filter(|line| line.starts_with("hard ")).count(), 40);
}

#[test]
fn several_levels_come_easiest_first_and_each_as_it_would_alone() {
    let make = |levels: &[&str]| {
        run(&[&["generate", "--seed", "7", "--count", "2"], levels].concat(), "").1
    };
    let alone = ["easy", "medium", "hard"].map(|level| make(&["--level", level]));
    assert_eq!(make(&["--level", "hard,easy", "--level", "medium,easy"]), alone.concat());
    assert_eq!(make(&[]), alone[1]);
}

#[test]
fn puzzles_for_a_technique_need_it_differ_and_repeat_with_their_seed() {
    for (typed, name) in [("XY Wing", "xy-wing"), ("Sue de Coq", "sue-de-coq")] {
        let args = ["generate", "--technique", typed, "--count", "7", "--seed", "3"];
        let (status, puzzles) = run(&args, "");
        assert_eq!((status, puzzles.lines().collect::<HashSet<_>>().len()), (0, 7));
        assert_eq!(puzzles, run(&[&args[..], &["--jobs", "1"]].concat(), "").1);
        let (status, ratings) = run(&["rate"], &puzzles);
        assert!(status == 0 && ratings.lines().all(|line| line.ends_with(name)), "{ratings}");
    }
    assert_eq!(run(&["generate", "--technique", "x-wing", "--level", "easy"], "").0, 2);
}

#[test]
fn every_command_gives_the_nearest_names_for_an_unknown_technique() {
    for args in [&["hint", "--technique"][..], &["generate", "--technique"], &["learn"]] {
        let answer = support::run(&[args, &["swrodfish"]].concat(), "");
        assert_eq!((answer.status, answer.out.as_str()), (Some(2), ""));
        assert!(answer.errors.contains("the nearest are swordfish"), "{}", answer.errors);
    }
}

#[test]
fn a_lesson_has_the_rule_how_to_spot_it_and_an_example() {
    let (status, out) = run(&["learn", "X-Wing"], "");
    assert_eq!(status, 0);
    insta::assert_snapshot!(out);
    let plain = in_colour(&["learn", "--plain", "x-wing"]);
    assert!(is_words_alone(&plain) && plain.lines().all(|line| out.contains(line)), "{plain}");
    assert!(run(&["learn", "sue-de-coq"], "").1.contains("not the easiest step"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_list_of_lessons_shows_progress_and_does_without_it() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join(".local/share/ninefold");
    std::fs::create_dir_all(&folder).unwrap();
    let list_with = |progress: &str| {
        std::fs::write(folder.join("progress.json"), progress).unwrap();
        let answer = support::run_at_home(home.path(), &["learn"]);
        assert!(answer.status == Some(0) && answer.out.contains(" 1. hidden-single "));
        let line = answer.out.lines().find(|line| line.contains(" x-wing ")).unwrap();
        (line.split_whitespace().collect::<Vec<_>>().join(" "), answer.errors.contains("warning"))
    };
    let saved = include_str!("../data/progress-v1.json");
    assert_eq!(
        list_with(saved),
        ("8. x-wing medium 3 alone, 1 with help, 2 missed".to_owned(), false)
    );
    assert_eq!(list_with("{"), ("8. x-wing medium not tried".to_owned(), true));
    assert_eq!(list_with(r#"{"version": 999}"#), ("8. x-wing medium".to_owned(), true));
}

#[test]
fn a_generated_puzzle_of_another_kind_reads_back_and_is_rated_and_explained() {
    for (size, rules) in [("9", "killer"), ("9", "jigsaw,diagonal"), ("6", "classic")] {
        let args = ["generate", "--size", size, "--rules", rules, "--seed", "1"];
        let (status, puzzle) = run(&args, "");
        assert_eq!((status, puzzle.lines().count()), (0, 1));
        let (described, rated) = (run_json(&args, "").1, run_json(&["rate"], &puzzle).1);
        for field in ["board", "level", "score", "rules", "regions", "cages"] {
            assert_eq!(described[field], rated[field], "{field}");
        }
        assert_eq!(rated["level"], "medium");
        assert_eq!(run_json(&["rate"], &described.to_string()).1["score"], rated["score"]);
        let (status, explained) = run(&["explain", "--grids"], &puzzle);
        assert!(status == 0 && explained.contains("Rules: "), "{explained}");
    }
}

#[test]
fn a_level_or_a_kind_that_cannot_be_made_is_said_so() {
    let small = support::run(&["generate", "--size", "4", "--level", "hard", "--count", "2"], "");
    assert_eq!((small.status, small.out.lines().count()), (Some(0), 2));
    assert!(small.errors.contains("never hard; 2 are easy instead"), "{}", small.errors);
    for (size, rules) in [("4", "classic"), ("4", "diagonal"), ("4", "jigsaw"), ("6", "classic")] {
        let any_level = support::run(&["generate", "--size", size, "--rules", rules], "");
        assert_eq!((any_level.status, any_level.errors.as_str()), (Some(0), ""), "{size} {rules}");
    }
    for (size, rules, said) in [
        ("4", "anti-king", "no 4×4 anti-king grid"),
        ("6", "windoku", "9×9 only"),
        ("9", "thermo", "not a known rule"),
        ("16", "killer", "4, 6, 8 and 9"),
    ] {
        let refused = support::run(&["generate", "--size", size, "--rules", rules], "");
        assert!(refused.status == Some(2) && refused.errors.contains(said), "{}", refused.errors);
    }
}

#[test]
fn a_lesson_on_sums_draws_its_cages() {
    let (status, out) = run(&["learn", "45 rule"], "");
    assert_eq!(status, 0);
    insta::assert_snapshot!(out);
}
