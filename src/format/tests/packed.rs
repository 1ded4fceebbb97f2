//! The compressed links, packed here from random games.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::properties::boards;
use super::*;
use crate::board::testing::seeded;

pub fn lz(text: impl ToString) -> String {
    lz_str::compress_to_base64(&text.to_string())
}

pub fn coach(game: impl ToString) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(game.to_string().as_bytes(), 6);
    format!("SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&bytes))
}

fn nine_by_nine(cell: impl Fn(Cell) -> Value) -> Value {
    Cell::ALL.chunks(9).map(|row| row.iter().map(|&at| cell(at)).collect::<Value>()).collect()
}

pub fn fpuzzles(board: &Board) -> Value {
    let cell = |cell: Cell| {
        let marks = ["centerPencilMarks", "cornerPencilMarks"][cell.index() % 2];
        match board.digits().get(cell) {
            Some(digit) => json!({"value": digit.get(), "given": board.is_clue(cell)}),
            None => json!({marks: Vec::from_iter(board.notes(cell).map(|digit| digit.get()))}),
        }
    };
    json!({"size": 9, "title": "Thé", "grid": nine_by_nine(cell), "antiking": false, "arrow": []})
}

pub fn sudokupad(board: &Board) -> Value {
    let cell =
        |cell| board.clues().get(cell).map_or(json!({}), |digit| json!({"value": digit.get()}));
    let place = |at: Cell| [at.row() / 3 * 3 + at.column() / 3, at.row() % 3 * 3 + at.column() % 3];
    let regions = nine_by_nine(|at| json!(place(at)));
    let cages = [json!({"value": "title: Ann's \"{1, 2}\""})];
    json!({"id": "a", "cells": nine_by_nine(cell), "regions": regions, "cages": cages, "lines": []})
}

pub fn shortened(puzzle: &Value) -> String {
    let keys = [
        ("cells", "ce"),
        ("value", "v"),
        ("regions", "re"),
        ("cages", "ca"),
        ("lines", "l"),
        ("id", "id"),
    ];
    let text = puzzle.to_string().replace('\'', "\\'").replace("\\\"", "“").replace("{}", "");
    let text =
        keys.iter().fold(text, |text, (long, short)| text.replace(&format!("\"{long}\""), short));
    text.replace('"', "'").replace('“', "\"")
}

pub fn coach_game(board: &Board) -> Value {
    let entries = Cell::ALL.map(|at| board.digits().get(at).filter(|_| !board.is_clue(at)));
    let masks = |half| {
        let mask = |at: Cell| board.note_set(at).bits() * 2 * u16::from(at.index() % 2 == half);
        Cell::ALL.map(|at| mask(at).to_string()).join("-")
    };
    json!({
        "gridSize": 9,
        "givenDigits": board.clues().to_string().replace('.', "0"),
        "userDigits": String::from_iter(entries.map(|digit| digit.map_or('0', |d| d.to_char()))),
        "userCellCandidates": masks(0),
        "userBoxCandidates": masks(1),
    })
}

pub fn and(mut object: Value, pointer: &str, key: &str, value: Value) -> Value {
    object.pointer_mut(pointer).unwrap()[key] = value;
    object
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn links_keep_the_game(
        board in boards(),
        around in select(&["@", "Try [this](@), it is good.", "See @.", "<@>", "{\"link\": \"@\"}", "Monday,@"][..]),
        is_escaped: bool,
    ) {
        let escaped = |code: String| if is_escaped {
            code.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D")
        } else {
            code
        };
        let (game, pad) = (escaped(lz(fpuzzles(&board))), sudokupad(&board));
        let clues = Board::from(*board.clues());
        for (link, expected, title) in [
            (format!("https://www.f-puzzles.com/?load={game}"), &board, Some("Thé")),
            (format!("sudokupad.app/fpuzzles{game}?setting-nogrid=0"), &board, Some("Thé")),
            (format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{game}"), &board, Some("Thé")),
            (format!("https://sudokupad.app/ctc{}", escaped(lz(&pad))), &clues, Some("Ann's \"{1, 2}\"")),
            (format!("https://sudokupad.svencodes.com/sudoku/scl{}", escaped(lz(shortened(&pad)))), &clues, Some("Ann's \"{1, 2}\"")),
            (coach(coach_game(&board)), &board, None),
            (format!("https://sudoku.coach/en/play/{}", coach(coach_game(&board))), &board, None),
        ] {
            let record = only(around.replace('@', &link));
            prop_assert_eq!((record.board(), record.title()), (expected, title), "{}", link);
        }
    }

    #[test]
    fn a_link_that_is_cut_short_is_refused(board in boards(), at: Index) {
        for (start, code) in [
            ("https://f-puzzles.com/?load=", lz(fpuzzles(&board))),
            ("https://sudokupad.app/scl", lz(shortened(&sudokupad(&board)))),
            ("", coach(coach_game(&board))),
        ] {
            is_refused(format!("{start}{}", &code[..20 + at.index(code.len() - 28)]), "cut short");
        }
    }
}

#[test]
fn variants_are_refused_by_name() {
    for (pointer, key, value, words) in [
        ("", "antiknight", json!(true), "anti-knight puzzles"),
        ("", "diagonal+", json!(true), "one diagonal only"),
        ("", "killercage", json!([{"cells": ["R1C1"]}]), "killer puzzles"),
        ("", "arrow", json!([{}]), "'arrow' puzzles"),
        ("", "grid", json!(vec![vec![json!({}); 6]; 6]), "6×6 puzzles"),
        ("/grid/0/0", "region", json!(1), "has 10 cells instead of 9"),
        ("/grid/0/5", "givenPencilMarks", json!([1, 2]), "given pencil marks"),
        ("/grid/0/5", "value", json!(10), "r1c6 holds"),
    ] {
        let code = lz(and(fpuzzles(&game()), pointer, key, value));
        is_refused(format!("https://f-puzzles.com/?load={code}"), words);
    }
    let rows = nine_by_nine(|at| json!([at.row(), at.column()]));
    for (key, value, words) in [
        ("cages", json!([{"cells": [[0, 0]], "value": "5"}]), "killer puzzles"),
        ("cages", json!([{"value": "antiking: true"}]), "anti-king puzzles"),
        ("metadata", json!({"antiknight": true}), "anti-knight puzzles"),
        ("lines", json!([{"color": "#cfcfcf"}]), "puzzles with lines"),
        ("foglight", json!([[0, 0]]), "fog puzzles"),
        ("global", json!(["nonconsecutive"]), "non-consecutive puzzles"),
        ("regions", rows, "jigsaw puzzles"),
    ] {
        let puzzle = and(sudokupad(&game()), "", key, value);
        is_refused(format!("https://sudokupad.app/ctc{}", lz(&puzzle)), words);
        is_refused(format!("https://sudokupad.app/scl{}", lz(shortened(&puzzle))), words);
    }
    for (key, value, words) in [
        ("givenConstraints", json!([{"type": "thermometer"}]), "thermo puzzles"),
        ("gridSize", json!(12), "12×12 puzzles"),
        ("regions", json!([]), "no boxes"),
        ("userCellCandidates", json!("2-4"), "damaged"),
    ] {
        is_refused(coach(and(coach_game(&game()), "", key, value)), words);
    }
    is_refused(coach(coach_game(&game())).replace("SCv7", "SCv6"), "not 'SCv6_32'");
    is_refused(coach(json!({"a": "x".repeat(99), "b": SOLVED, "c": CLASSIC})), "damaged");
}

#[test]
fn any_part_of_a_game_that_has_not_been_played_may_be_left_empty() {
    let unplayed = coach_game(&grid(CLASSIC).into());
    for key in ["userDigits", "userCellCandidates", "userBoxCandidates", "title"] {
        for nothing in [Value::Null, json!(""), json!([])] {
            is_classic(coach(and(unplayed.clone(), "", key, nothing)));
        }
    }
}

#[test]
fn rules_in_words_give_a_warning() {
    let puzzle = and(fpuzzles(&game()), "", "ruleset", json!("Both diagonals hold 1-9."));
    let record = only(format!("https://f-puzzles.com/?load={}", lz(puzzle)));
    assert!(record.warnings()[0].contains("unless you add --rules diagonal"));
}

#[test]
fn sudokupads_compact_form() {
    let link = "https://sudokupad.app/scf5NlQ19j9mGca3OIN1bWGk2m41TjS79";
    is_classic(link);
    assert_eq!(only(format!("{link}*tAnn's%20tea*aAnn*")).title(), Some("Ann's tea"));
    assert_eq!(read(&link[..link.len() - 2]), [format!("{}..", &CLASSIC[..79])]);
    assert!(only(&link[..link.len() - 6]).warnings()[0].contains("cut short"));
    for (flags, words) in [("x", "diagonal"), ("tAnn's*w", "windoku"), ("q", "'q' puzzles")] {
        is_refused(format!("{link}*{flags}"), words);
    }
}

#[test]
fn a_short_id_is_never_fetched_and_spoils_no_board() {
    for link in [
        "sudokupad.app/scf3k2j9d1",
        "https://f-puzzles.com/?id=y2abc",
        "https://sudoku.coach/en/s/3xYz",
    ] {
        is_refused(link, "never fetched");
        is_classic(format!("From {link}\n{CLASSIC}"));
    }
}

#[test]
fn unpacking_has_a_limit() {
    let flood = json!({"title": "a".repeat(300_000)});
    is_refused(coach(&flood), "over the limit");
    is_refused(format!("https://f-puzzles.com/?load={}", lz(&flood)), "over the limit");
    is_refused(format!("https://sudokupad.app/scl{}", "N4".repeat(5000)), "over the limit");
}
