use super::*;
use crate::format::looks_like_board;

const WIKI: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";
pub const SOLO: &str = "5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9";

fn pairs(radix: u32, code: impl Fn(Cell) -> u32) -> String {
    let pair =
        |code: u32| [code / radix, code % radix].map(|half| char::from_digit(half, radix).unwrap());
    Cell::ALL.into_iter().map(code).flat_map(pair).collect()
}

#[test]
fn links_of_81_digits() {
    for link in [
        &format!("{WIKI}@"),
        &format!("Try [this one]({WIKI}@), from 2024."),
        &format!("It is at {WIKI}@."),
        "https://sudokuexchange.com/play/?s=@&d=3",
        "sudoku.coach/en/play/@",
        "<https://example.org/solve?grid=@>",
    ] {
        is_classic(link.replace('@', &CLASSIC.replace('.', "0")));
    }
    is_refused(format!("{WIKI}{}", &CLASSIC[1..]), "80 cells");
}

#[test]
fn sudokuwikis_packed_links_keep_the_game() {
    let board = with_candidates(game());
    let s9b = pairs(36, |cell| match board.digits().get(cell) {
        Some(digit) => u32::from(digit.get()) + if board.is_clue(cell) { 0 } else { 9 },
        None => u32::from(board.note_set(cell).bits()) + 18,
    });
    assert_eq!(*only(format!("{WIKI}S9B{s9b}")).board(), board);
    is_refused(format!("{WIKI}S9B{}", &s9b[2..]), "160 characters of cells instead of 162");
    is_refused(format!("{WIKI}S9Bzz{}", &s9b[2..]), "damaged at r1c1");
    assert_eq!(*only(format!("S9B{s9b}")).board(), board);
    is_refused(format!("S9B{}", &s9b[2..]), "160 characters");
    is_refused(format!("X9B{s9b}"), "diagonal puzzles");
    is_refused(format!("{WIKI}X9B{s9b}"), "diagonal puzzles");

    let base32 = pairs(32, |cell| {
        let shown = board.digits().get(cell).map_or(board.note_set(cell), DigitSet::only);
        u32::from(shown.bits()) << 1 | u32::from(board.is_clue(cell))
    });
    let record = only(format!("{WIKI}{base32}"));
    assert_eq!(record.board().clues(), board.clues());
    assert_eq!(record.board().digits().get(cell("r1c3")), Some(digit(4)));
    assert_eq!(notes(record.board(), "r5c5"), "5");
    assert_eq!(only(base32).board(), record.board());
}

#[test]
fn sudoku_exchanges_short_form() {
    let link = "https://sudokuexchange.com/play/?s=5NlQ19j9mGca3OIN1bWGk2m41TjS79";
    is_classic(link);
    is_refused(&link[..50], "cells instead of 81");
}

#[test]
fn variants_and_opaque_links_are_refused_by_name() {
    let zeros = CLASSIC.replace('.', "0");
    is_refused(format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}"), "diagonal puzzles");
    is_refused(
        format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={zeros}"),
        "killer puzzles",
    );
    is_refused("https://sudoku.coach/en/s/3xYz", "copy its code");
    is_refused("https://sudokupad.app/abc123", "copy its long link");
    is_refused("https://example.org/daily", "links are never fetched");
}

#[test]
fn solo_ids() {
    is_classic(format!("3x3:{SOLO}"));
    is_classic(format!("3:{SOLO}"));
    is_classic(format!("3du:{SOLO}"));
    is_classic(format!("3:{CLASSIC}"));
    is_classic(format!("3:{}", CLASSIC.replace('.', "x")));
    is_classic(format!("3:30pm_monday\n{CLASSIC}"));
    is_classic(format!("3x3r4du:{SOLO}"));
    is_classic(format!("https://example.org/puzzles/js/solo.html#3x3%3A{SOLO}"));
    is_classic(format!("3x3: easy\n{CLASSIC}"));
    for (id, words) in [
        ("3x3x:@", "diagonal puzzles"),
        ("3x3k:zzzc,_a__a,9_13a", "walls of this Solo id do not fit"),
        ("9j:@", "lacks its regions"),
        ("3x3:@,a_b", "more parts"),
        ("2x2:a1b2c3d4b", "4×4 puzzles"),
        ("2:a1b2c3d4b", "4×4 puzzles"),
        ("3x:@", "diagonal puzzles"),
        ("4:@", "16×16 puzzles"),
        ("3x3:@a", "82 cells"),
        ("3x3:5_3b @", "4 cells"),
        ("3x3:1@", "unexpected '5'"),
        ("3x3db#123456789", "random seed"),
    ] {
        is_refused(id.replace('@', SOLO), words);
    }
}

#[test]
fn a_solo_save_is_replayed_up_to_its_position() {
    let line = |(key, value): (&str, &str)| format!("{key:8}:{}:{value}\n", value.len());
    let head = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", "Solo"),
        ("PARAMS", "3x3db"),
        ("DESC", SOLO),
        ("STATEPOS", "6"),
    ];
    let moves =
        ["R2,0,4", "P3,0,2", "P3,0,6", "P3,0,8", "P3,0,8", "R5,0,8"].map(|text| ("MOVE", text));
    let save: String = head.into_iter().chain(moves).map(line).collect();
    assert_eq!(*only(&save).board(), game());
    assert_eq!(read(save.repeat(2) + SOLVED).len(), 3);
    is_refused(save.replace("R2,0,4", "R9,0,4"), "line 6: 'R9,0,4' is not a move");
    is_refused(save.replace(":Solo", ":Keen"), "a saved game of 'Keen'");
    is_refused(save.replace("3x3db", "3x3xdb"), "diagonal puzzles");
}

#[test]
fn a_mistyped_board_is_told_from_a_missing_file() {
    let code = "a1B2".repeat(30);
    for text in [
        &format!("3:{SOLO}"),
        "2x2:a1b2c3d4a",
        "4x4:a1_12c3d4a",
        "3x3db#123456789",
        "9j:a1b2c3,a_b",
        &CLASSIC[..40],
        &with(CLASSIC, 9, "/"),
        &code,
        &format!("S9B{code}"),
        &format!("SCv7_32_{code}"),
        &format!("sclN4{code}/{code}"),
        "sudokupad.app/abc",
        "https://example.org/daily",
        "[[5,3,0,0,7,0,0,0,0]]",
        "53.\n6..",
    ] {
        assert!(looks_like_board(text), "{text}");
    }
    let deep = format!("/home/ann/{}/week", "0123456789".repeat(8));
    for text in [
        "week.txt",
        "3x3.txt",
        "2024-03-04.sdk",
        "puzzle[1].txt",
        "saved/example.com/a.txt",
        "C:\\sudoku\\1.ss",
        "IMG_20240304_123456.jpg",
        "12345678",
        &deep,
        "",
    ] {
        assert!(!looks_like_board(text), "{text}");
    }
}
