//! The commands, on boards with other rules.

use serde_json::{Value, json};

use crate::support::*;

/// The killer's cages, with the sums that `SOLVED` gives them.
fn cages() -> Vec<Value> {
    let mut labels = Vec::from_iter(CAGES.bytes());
    labels.sort_unstable();
    labels.dedup();
    let cage = |&label: &u8| {
        let cells = (0..81).filter(|&cell| CAGES.as_bytes()[cell] == label);
        let sum: u8 = cells.clone().map(|cell| SOLVED.as_bytes()[cell] - b'0').sum();
        let names = Vec::from_iter(cells.map(|cell| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)));
        json!({"sum": sum, "cells": names})
    };
    labels.iter().map(cage).collect()
}

#[test]
fn a_classic_solution_does_not_pass_under_other_rules() {
    for rule in ["diagonal", "windoku", "anti-knight", "anti-king"] {
        let checked = run(&["check", "--brief", "--rules", rule, SOLVED], "");
        assert_eq!((checked.out.trim(), checked.status), ("invalid", Some(1)));
        let as_an_answer =
            run(&["check", "--rules", rule, "--puzzle", &".".repeat(81), SOLVED], "");
        assert!(!as_an_answer.out.contains("Solved") && as_an_answer.status == Some(1));
    }
    let unknown = run(&["check", "--rules", "thermo", SOLVED], "");
    assert!(unknown.errors.contains("\"thermo\" is not a known rule") && unknown.status == Some(2));
}

#[test]
fn a_killer_jigsaw_is_solved_checked_and_marked_by_its_own_rules() {
    let puzzle = json!({"clues": CLASSIC, "regions": REGIONS, "cages": cages()}).to_string();
    let solved = run(&["solve", "--json"], &puzzle).json();
    assert_eq!(
        (&solved["solution"], &solved["rules"]),
        (&json!(SOLVED), &json!(["jigsaw", "killer"]))
    );

    let wrong = SOLVED.replacen("46", "64", 1);
    let report = run(&["check", "--puzzle", &puzzle, &wrong], "").out;
    assert!(report.contains("Wrong: r1c3 and r1c4") && report.contains("in region"), "{report}");
    assert!(report.contains("┏8━") && report.contains("*6!"), "{report}");
    let marks = run(&["mark", "--json", "--puzzle", &puzzle, &wrong], "").json();
    assert_eq!((&marks["status"], &marks["wrong"]), (&json!("wrong"), &json!(2)));
    assert!(run(&["convert", "--to", "sdk"], &puzzle).errors.contains("does not keep the rules"));
}

#[test]
fn a_miscopied_sum_is_named() {
    let mut cages = cages();
    let right = cages[8]["sum"].as_u64().unwrap();
    cages[8]["sum"] = json!(right + 1);
    let puzzle = json!({"clues": ".".repeat(81), "cages": cages}).to_string();
    let sums = run(&["check", "--json"], &puzzle).json()["sums"].clone();
    let expected = json!({"cells": cages[8]["cells"], "is": right + 1, "should_be": right});
    assert!(sums.as_array().unwrap().contains(&expected), "{sums}");
}

#[test]
fn a_wrong_answer_to_a_puzzle_that_does_not_state_its_rules_is_not_called_solved() {
    let solution = run(&["solve", "--any", "--rules", "diagonal", &".".repeat(81)], "").out;
    let mut clues = solution.trim().to_owned();
    for cell in (0..81).map(|step| step * 31 % 81) {
        let mut fewer = clues.clone();
        fewer.replace_range(cell..=cell, ".");
        if run(&["check", "--brief", "--rules", "diagonal", &fewer], "").out.trim() == "unique" {
            clues = fewer;
        }
    }
    let classic_answer = run(&["solve", "--any", &clues], "").out;
    let paper = json!({"clues": clues, "digits": classic_answer.trim()}).to_string();
    for report in [run(&["check"], &paper).out, run(&["check", &clues], "").out] {
        assert!(report.contains("just one as a diagonal puzzle"), "{report}");
        assert!(!report.contains("Solved") && !report.contains("may be missing"), "{report}");
    }
    let checked = run(&["check", "--json"], &paper).json();
    assert_eq!(
        (&checked["certain"], &checked["likely_rules"]),
        (&json!(false), &json!(["diagonal"]))
    );
}

#[test]
fn small_boards_are_read_and_written_at_their_own_size() {
    assert_eq!(run(&["solve", "12343.12.143432."], "").out, "1234341221434321\n");
    let report = run(&["check", "12343.12.143433."], "").out;
    assert!(report.contains("4 │ 4  3!│*3! · │") && report.contains("Rules: 4×4."), "{report}");
}
