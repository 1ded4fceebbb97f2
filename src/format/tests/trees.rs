//! Cells, rows and clues in JSON and XML of any shape.

use super::*;
use crate::board::testing::{REGIONS, jigsaw};

/// Every cell, or only the clues, in a pattern with `R`, `C`, `D` and its region `B`.
fn cells(pattern: &str, blank: Option<&str>, separator: &str) -> String {
    let cell = |cell: Cell| {
        let at = cell.index()..=cell.index();
        let digit = Some(&CLASSIC[at.clone()]).filter(|digit| *digit != ".").or(blank)?;
        let text = pattern.replace('R', &cell.row().to_string()).replace('B', &REGIONS[at]);
        Some(text.replace('C', &cell.column().to_string()).replace('D', digit))
    };
    Vec::from_iter(Cell::ALL.into_iter().filter_map(cell)).join(separator)
}

#[test]
fn cells_in_order_or_with_their_places() {
    for (pattern, blank) in [
        (r#"{"val": D}"#, Some("null")),
        (r#"{"entry": "D", "notes": [1, 2]}"#, Some("")),
        (r#"{"x": C, "y": R, "value": D}"#, None),
        (r#"{"row": R, "col": C, "digit": D}"#, Some("0")),
    ] {
        let list = format!("[{}]", cells(pattern, blank, ", "));
        is_classic(&list);
        let games =
            format!(r#"{{"games": [{{"cells": {list}}}, {{"size": 9, "cells": {list}}}]}}"#);
        assert_eq!(read(games), [CLASSIC; 2]);
    }
    for (pattern, blank) in [
        ("<cell>D</cell>", Some("")),
        ("<cell n='RC' box='1'>D</cell>", Some("")),
        ("<c value='D'/>", Some("0")),
        ("<cell x='C' y='R'>D</cell>", None),
        ("<clue><row>R</row><column>C</column><value>D</value></clue>", None),
    ] {
        let inside = cells(pattern, blank, "\n");
        is_classic(format!("<?xml version='1.0'?>\n<a>\n{inside}\n</a>"));
        assert_eq!(read(format!("<Sudoku>{inside}</Sudoku>\n{SOLVED}")), [CLASSIC, SOLVED]);
    }
}

#[test]
fn rows_as_texts_or_as_nodes() {
    let keyed = r##""#": {"1":c,"2":c,"3":c,"4":c,"5":c,"6":c,"7":c,"8":c,"9":c}"##;
    let backwards = Vec::from_iter(rows(CLASSIC, keyed, "0").into_iter().rev());
    is_classic(format!("{{{}}}", backwards.join(",")));
    let nested = format!("<row>{}</row>", "<v>c</v>".repeat(9));
    for row in ["<row>ccccccccc</row>", "<row n='#' data='c,c,c,c,c,c,c,c,c'/>", &nested] {
        is_classic(format!("<sudoku>\n{}</sudoku>", classic(row, "0")));
    }
    let columns = classic("<row>ccccccccc</row>", "0").replace("row", "column");
    is_refused(format!("<sudoku>{columns}</sudoku>"), "only by rows");
    is_classic(format!("<grid>\n{}</grid>", classic("| c c c | c c c | c c c |", ".")));
}

#[test]
fn titles_solutions_entries_and_rules_are_kept() {
    let one = format!(
        "<sudoku name='Tea'><problem>{CLASSIC}</problem><solved>{SOLVED}</solved></sudoku>"
    );
    let items = with_any_rules(&format!("<sudokus>{one}\n<sudoku/>\n{one}</sudokus>"));
    let [Ok(first), Err(error), Ok(_)] = &items[..] else { panic!("{items:?}") };
    assert_eq!((first.title(), first.stated_solution()), (Some("Tea"), Some(&grid(SOLVED))));
    assert!(error.starts_with("line 2, column 1"), "{error}");

    let clues = cells(r#"{"r": R, "c": C, "v": D, "fixed": true}"#, None, ",");
    let played = only(format!(r#"[{clues}, {{"r": 0, "c": 2, "v": 4, "fixed": false}}]"#));
    assert_eq!(
        (played.board().clues(), played.board().digits()),
        (game().clues(), game().digits())
    );

    let inside = cells("<cell region='B'>D</cell>", Some(""), "");
    is_board(&format!("<sudoku>{inside}</sudoku>"), &classic_under(jigsaw()));
    let inside = cells("<cell>D</cell>", Some(""), "");
    is_board(
        &format!("<sudoku type='hyper'>{inside}</sudoku>"),
        &classic_under("windoku".parse().unwrap()),
    );
    is_faulty(&format!("<sudoku>{inside}<cage sum='3'/></sudoku>"), "killer puzzles");
}

#[test]
fn a_faulty_tree_gets_its_place_and_cause() {
    let good = format!("<sudoku>\n{}\n</sudoku>", cells("<cell>D</cell>", Some(""), "\n"));
    is_refused(good.replacen("<cell>3</cell>\n", "", 1), "80 cells instead of 81");
    is_refused(good.replacen(">3<", ">a<", 1), "line 3, column 1: r1c2 holds 'a'");
    is_refused("<?xml version='1.0'?><a><b>1</b></a>", "no board in this XML");
    let steps = cells(r#"{"row": R, "col": C, "value": D}"#, None, ",");
    is_classic(format!(r#"{{"puzzle": "{CLASSIC}", "steps": [{steps}]}}"#));
}
