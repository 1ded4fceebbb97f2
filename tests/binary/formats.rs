//! Reading and writing boards, through the real binary.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::support::*;

fn convert(format: &str, input: &str) -> Answer {
    run(&["convert", "--to", format], input)
}

#[test]
fn every_format_reads_back_alone_and_mixed() {
    let boards = format!("{CLASSIC}\n{}\n{BOX_CONFLICT}\n", ".".repeat(81));
    let mut mixed = String::new();
    for format in ["line", "grid", "sdk", "csv", "leetcode", "hodoku", "json", "fpuzzles"] {
        let written = convert(format, &boards);
        assert_eq!((written.status, &*written.errors), (Some(0), ""), "{format}");
        assert_eq!(convert("line", &written.out).out, boards, "{format}");
        mixed += &written.out;
    }
    assert_eq!(convert("line", &mixed).out, boards.repeat(8));
}

#[test]
fn a_bad_board_is_reported_with_its_file_and_the_rest_are_written() {
    let folder = tempfile::tempdir().unwrap();
    // The extension is wrong on purpose.
    let path = folder.path().join("puzzles.json");
    fs::write(&path, format!("{CLASSIC}\n{}\n{BOX_CONFLICT}\n", &CLASSIC[1..])).unwrap();
    let answer = run(&["convert", "--to", "line", path.to_str().unwrap()], "");
    assert_eq!((answer.status, answer.out), (Some(2), format!("{CLASSIC}\n{BOX_CONFLICT}\n")));
    assert!(answer.errors.contains("puzzles.json: line 2, column 81: 80 cells instead of 81"));
}

#[test]
fn what_a_format_loses_is_said_once() {
    let games = format!("53+4{}\n", &CLASSIC[3..]).repeat(3);
    let answer = convert("csv", &games);
    assert_eq!((answer.status, answer.errors.lines().count()), (Some(0), 1));
    assert!(answer.errors.contains("does not keep the difference between clues and entries"));
    assert_eq!(convert("sdk", &games).errors, "");
}

#[test]
fn a_title_is_never_a_formula_or_a_terminal_code() {
    let titled = format!("#D =SUM(A1:A9)\x1b]0;x\x07\u{202e}\n{CLASSIC}\n");
    assert_eq!(convert("csv", &titled).out, convert("csv", CLASSIC).out);
    assert!(convert("grid", &titled).out.starts_with("% =SUM(A1:A9)\n+--"));
}

#[test]
fn the_board_that_check_draws_can_be_pasted_back() {
    for board in [CLASSIC, BOX_CONFLICT] {
        let drawn = run(&["check", board], "").out;
        let answer = convert("line", &drawn);
        assert_eq!((answer.out.trim(), &*answer.errors), (board, ""), "{drawn}");
    }
}

#[test]
fn each_line_on_a_pipe_is_answered_before_the_next() {
    let mut child = start(&["convert", "--to", "line"]);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for board in [CLASSIC, BOX_CONFLICT, CLASSIC] {
        input.write_all(format!("{board}\n").as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), board);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn endless_zeros_are_refused() {
    let answer = run(&["convert", "--to", "line", "/dev/zero"], "");
    assert_eq!(answer.status, Some(2));
    assert!(answer.errors.contains("/dev/zero: this is a binary file"));
}

#[test]
fn a_link_is_read_as_an_argument_with_its_rules() {
    let link = "https://sudokupad.app/scf5NlQ19j9mGca3OIN1bWGk2m41TjS79";
    assert_eq!(run(&["convert", "--to", "line", link], "").out.trim(), CLASSIC);
    let written = run(&["convert", "--to", "fpuzzles", &format!("{link}*x")], "").out;
    assert_eq!(run(&["convert", "--json", written.trim()], "").json()["rules"][0], "diagonal");
    let answer = run(&["convert", "--to", "line", &format!("{link}*q")], "");
    assert_eq!((answer.status, &*answer.out), (Some(2), ""));
    assert!(answer.errors.contains("'q' puzzles are not supported"));
}

#[test]
fn a_sukakus_candidates_are_its_puzzle() {
    // Each cell has its own digit, and the next; a clue's cell has the one before instead.
    let slots = |(answer, clue): (u8, u8)| {
        let other = b'1' + (answer - b'1' + if clue == b'.' { 1 } else { 8 }) % 9;
        (b'1'..=b'9').map(move |it| if it == answer || it == other { char::from(it) } else { '.' })
    };
    let sukaku = String::from_iter(SOLVED.bytes().zip(CLASSIC.bytes()).flat_map(slots));
    assert_eq!(run(&["solve"], &sukaku).out.trim(), SOLVED);
    assert_eq!(run(&["solve", "--count"], &sukaku).out.trim(), "1");
    assert_eq!(run(&["check", "--brief"], &convert("json", &sukaku).out).out.trim(), "unique");
    assert!(run(&["rate", "--json"], &sukaku).json()["score"].is_number());
    assert!(run(&["check"], &sukaku).out.contains("Checked as a Sukaku"));
    assert_eq!(run(&["check", "--brief"], &"123456789".repeat(81)).out.trim(), "multiple");
}
