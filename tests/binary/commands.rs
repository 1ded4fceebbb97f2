//! `check`, `solve` and what all commands share.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::support::*;

fn swapped() -> String {
    SOLVED.replacen("46", "64", 1)
}

#[test]
fn the_exit_status_follows_the_requirement() {
    let blank = ".".repeat(81);
    let boards = [
        (BOX_CONFLICT, "invalid"),
        (NO_SOLUTION, "unsolvable"),
        (&blank, "multiple"),
        (CLASSIC, "unique"),
        (SOLVED, "solved"),
    ];
    for (strictness, requirement) in
        ["valid", "solvable", "unique", "solved"].into_iter().enumerate()
    {
        for (rank, (board, status)) in boards.into_iter().enumerate() {
            let answer = run(&["check", "--brief", "--require", requirement, board], "");
            let word = if requirement == "valid" && rank > 0 { "valid" } else { status };
            assert_eq!(
                (answer.out.trim(), answer.status),
                (word, Some(i32::from(rank <= strictness)))
            );
            assert_eq!(run(&["check", "--require", requirement, board], "").status, answer.status);
        }
    }
}

#[test]
fn json_has_the_conflicts_and_the_repairs() {
    assert_eq!(
        run(&["check", "--json"], &swapped()).json(),
        json!({
            "file": null,
            "line": 1,
            "title": null,
            "board": swapped(),
            "status": "invalid",
            "certain": false,
            "solved_if": [],
            "conflicts": [
                {"digit": 6, "house": "column 3", "cells": ["r1c3", "r5c3"]},
                {"digit": 4, "house": "column 4", "cells": ["r1c4", "r8c4"]},
                {"digit": 6, "house": "box 1", "cells": ["r1c3", "r2c1"]},
                {"digit": 4, "house": "box 2", "cells": ["r1c4", "r3c5"]},
            ],
            "repairs": [[{"cell": "r1c3", "is": 6, "should_be": 4}, {"cell": "r1c4", "is": 4, "should_be": 6}]],
            "slips": [],
            "solutions": null,
            "undetermined": [],
            "contradiction": [],
            "too_much_wrong": false,
        })
    );
}

#[test]
fn json_has_all_that_the_prose_says() {
    let json = |board: &str| run(&["check", "--json", board], "").json();
    let skipped = format!("{}{}.", &SOLVED[..21], &SOLVED[22..]);
    assert_eq!(
        json(&skipped)["slips"],
        json!([[{"kind": "missing-key", "first": "r3c4", "last": "r3c4"}]])
    );
    assert_eq!(json(&skipped)["repairs"], json!([]));
    assert!(run(&["check", &skipped], "").out.contains("A key seems to be missing at r3c4."));
    let doubled = format!("{}{}", &SOLVED[..36], &SOLVED[27..72]);
    assert!(
        run(&["check", "--puzzle", CLASSIC, &doubled], "")
            .out
            .contains("Row 4 seems to be doubled.")
    );

    let open = json(&format!("{}.42.42685.79.{}", &SOLVED[..32], &SOLVED[45..]));
    assert_eq!(
        (&open["solutions"], &open["undetermined"]),
        (&json!(2), &json!(["r4c6", "r4c9", "r5c6", "r5c9"]))
    );
    assert!(!json(NO_SOLUTION)["contradiction"].as_array().unwrap().is_empty());
    assert_eq!(json(&"123456789".repeat(9))["too_much_wrong"], true);
}

#[test]
fn every_line_in_has_a_result_that_names_it() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("week.txt");
    std::fs::write(&file, format!("{CLASSIC} Monday\n{}\n{SOLVED} Friday\n", &CLASSIC[1..]))
        .unwrap();
    let file = file.to_str().unwrap();
    for command in
        [&["check"][..], &["solve"], &["solve", "--count"], &["hint"], &["explain"], &["rate"]]
    {
        let answer = run(&[command, &["--json", "--with-errors", file, "gone.txt"]].concat(), "");
        let results =
            answer.out.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        let places: Vec<_> =
            results.map(|it| json!([it["file"], it["line"], it["title"], it["error"]])).collect();
        let expected = [
            json!([file, 1, "Monday", null]),
            json!([file, 2, null, "80 cells instead of 81"]),
            json!([file, 3, "Friday", null]),
            json!(["gone.txt", null, null, "no such file"]),
        ];
        assert_eq!((&places[..], answer.status), (&expected[..], Some(2)));
    }
    assert_eq!(
        run(&["check", "--brief", "--with-errors", file], "").out,
        "unique\nerror\nsolved\n"
    );
}

#[test]
fn answers_meet_their_own_puzzles_whatever_cannot_be_read_on_either_side() {
    let mark = |puzzles: &[&str], answers: &[&str]| {
        let answer = run(
            &["check", "--brief", "--with-errors", "--puzzle", &puzzles.join("\n")],
            &answers.join("\n"),
        );
        (answer.out.replace('\n', " "), answer.status.unwrap())
    };
    let (short, wrong) = (&CLASSIC[1..], swapped());
    assert_eq!(
        mark(&[CLASSIC; 3], &[SOLVED, &wrong, CLASSIC]),
        ("solved wrong incomplete ".into(), 1)
    );
    assert_eq!(
        mark(&[CLASSIC, short, NO_SOLUTION, CLASSIC], &[short, SOLVED, SOLVED, SOLVED]),
        ("error error error solved ".into(), 2)
    );
    assert_eq!(mark(&[CLASSIC; 2], &[SOLVED; 3]), ("solved solved error ".into(), 2));
    assert_eq!(mark(&[CLASSIC; 3], &[SOLVED; 2]), ("solved solved ".into(), 2));
}

#[test]
fn check_warns_of_a_stated_solution_that_is_not_one() {
    let relabelled = SOLVED.replace('1', "x").replace('2', "1").replace('x', "2");
    for (solution, warns) in [(SOLVED, false), (&swapped(), true), (&relabelled, true)] {
        for line in
            [format!("{CLASSIC} {solution}"), format!("puzzle,solution\n{CLASSIC},{solution}")]
        {
            let answer = run(&["check", "--brief"], &line);
            assert!(answer.errors.contains("is not one") == warns, "{line}");
        }
    }
}

#[test]
fn a_full_grid_is_not_rated() {
    let answer = run(&["rate", SOLVED], "");
    assert!(answer.out.starts_with("solved: not rated") && answer.status == Some(0));
}

#[test]
fn the_right_digits_are_kept_back_unless_asked_for() {
    let board = SOLVED.replacen('5', "9", 1);
    let plain = run(&["check", &board], "").out;
    assert!(
        plain.contains("*9!")
            && plain.contains("Likeliest: r1c1")
            && !plain.contains("should be")
            && !plain.contains('\x1b')
    );
    assert!(run(&["check", "--reveal", &board], "").out.contains("r1c1 should be 5"));
}

#[test]
fn an_answer_is_held_to_its_puzzle() {
    let check = |answer: &str| run(&["check", "--puzzle", CLASSIC, "--brief", answer], "");
    assert_eq!((check(SOLVED).out.trim(), check(SOLVED).status), ("solved", Some(0)));
    assert_eq!((check(CLASSIC).out.trim(), check(CLASSIC).status), ("incomplete", Some(1)));
    assert_eq!(check(&swapped()).out.trim(), "wrong");

    let other: String = SOLVED.replace('1', "x").replace('2', "1").replace('x', "2");
    let report = run(&["check", "--puzzle", CLASSIC, &other], "").out;
    assert!(
        report.contains("clues were changed") && report.contains("of another puzzle"),
        "{report}"
    );
    assert_eq!(run(&["check", "--puzzle", NO_SOLUTION, SOLVED], "").status, Some(2));
    assert_eq!(run(&["check", "--puzzle", &".".repeat(81), &other], "").status, Some(0));
}

#[test]
fn solve_gives_a_solution_or_a_status_or_a_count() {
    let open = format!("..{}", &CLASSIC[2..]);
    let boards = format!("{CLASSIC}\n{NO_SOLUTION}\n{open}\n");
    let answer = run(&["solve"], &boards);
    assert_eq!((answer.out, answer.status), (format!("{SOLVED}\nunsolvable\nmultiple\n"), Some(1)));
    assert_eq!(
        run(&["check", "--brief", "--puzzle", &open], &run(&["solve", "--any", &open], "").out).out,
        "solved\n"
    );
    let answer = run(&["solve", "--count"], &boards);
    assert_eq!((&*answer.out, answer.status), ("1\n0\n2\n", Some(0)));
    assert_eq!(
        run(&["solve", "--count", "--limit", "7", "--json"], &".".repeat(81)).json()["count"],
        7
    );
}

#[test]
fn results_keep_their_order_on_any_number_of_threads() {
    let cycle = [
        (CLASSIC, "unique"),
        (BOX_CONFLICT, "invalid"),
        (SOLVED, "solved"),
        (NO_SOLUTION, "unsolvable"),
    ];
    let picks = (0..6000usize).map(|n| cycle[n * n / 7 % 4]);
    let (boards, words): (String, String) =
        picks.map(|(board, word)| (format!("{board}\n"), format!("{word}\n"))).unzip();
    for jobs in ["1", "2", "5"] {
        assert_eq!(run(&["check", "--brief", "--jobs", jobs], &boards).out, words);
    }
}

#[test]
fn unreadable_input_is_named_and_the_rest_is_processed() {
    let answer = run(&["check", "--brief", "no-such-file.txt", &CLASSIC[1..], "-", "."], CLASSIC);
    assert_eq!((&*answer.out, answer.status), ("unique\n", Some(2)));
    let errors: Vec<&str> = answer.errors.lines().collect();
    assert!(
        errors[0].contains("no-such-file.txt: no such file")
            && errors[1].contains("80")
            && errors[2].contains("folder")
    );
    assert_eq!(run(&["check"], "").status, Some(2));
}

#[test]
fn likely_slips_on_the_command_line_get_a_suggestion() {
    assert!(run(&["chekc", "p.txt"], "").errors.contains("`ninefold check`"));
    assert!(run(&["check", "classic"], "").errors.contains("`--sample classic`"));
    assert_eq!(run(&["convert", "--json", CLASSIC], "").json()["clues"], CLASSIC);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = start(&["check", "--brief"]);
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "{BOX_CONFLICT}").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    while writeln!(stdin, "{BOX_CONFLICT}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn without_a_terminal_the_editor_points_to_check() {
    let answer = run(&[CLASSIC], "");
    assert!(answer.status == Some(2) && answer.errors.contains("ninefold check"));
}

#[test]
fn each_commands_help_begins_as_the_list_of_commands_describes_it() {
    let help = run(&["--help"], "").out;
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let commands = Vec::from_iter(listed.lines().filter_map(|line| line.trim().split_once("  ")));
    assert!(commands.len() > 12);
    for (name, about) in commands.into_iter().filter(|&(name, _)| name != "help") {
        assert!(run(&[name, "-h"], "").out.starts_with(about.trim()), "{name}");
    }
}

#[test]
fn every_listed_sample_can_be_checked() {
    for line in run(&["samples"], "").out.lines() {
        let name = line.split(' ').next().unwrap();
        assert!(run(&["check", "--json", "--sample", name], "").json()["status"].is_string());
    }
}

#[test]
fn completions_and_the_manual_page_know_every_command() {
    for args in
        [&["completions", "bash"][..], &["completions", "zsh"], &["completions", "fish"], &["man"]]
    {
        let out = run(args, "").out;
        assert!(
            ["check", "solve", "hint", "explain", "rate", "generate", "convert", "reveal"]
                .iter()
                .all(|word| out.contains(word)),
            "{args:?}"
        );
    }
}

#[test]
fn no_error_passes_on_an_arguments_control_characters() {
    let codes = ["\x1b]0;title\x07", "\x1b[2J", "\r", "\u{9b}", "\u{202e}"];
    let text = format!("x{}", codes.concat());
    let (flag, joined) = (format!("--{text}"), format!("--json={text}"));
    let calls: [&[&str]; 12] = [
        &[&flag],
        &["help", &text],
        &["man", &text],
        &["completions", &text],
        &["learn", &text],
        &["check", &text],
        &["check", &joined],
        &["check", "--jobs", &text],
        &["check", "--sample", &text],
        &["check", "--puzzle", &text, SOLVED],
        &["generate", "--level", &text],
        &["convert", "--to", &text],
    ];
    for call in calls {
        let Answer { status, errors, .. } = run_in_colour(call);
        assert_eq!(status, Some(2), "{call:?}");
        assert!(errors.contains('x') && !codes.iter().any(|it| errors.contains(it)), "{errors:?}");
    }
}
