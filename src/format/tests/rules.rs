//! Boards with other rules, in JSON and on a line.

use crate::board::testing::*;
use crate::board::{Board, Grid, Rules, Size};
use crate::format::{Format, Reader, Record};

fn read(text: &str) -> Result<Board, String> {
    let first = Reader::new(text.as_bytes()).with_any_rules().next().unwrap();
    first.map(|record| record.board().clone()).map_err(|error| error.to_string())
}

#[test]
fn json_keeps_any_rules_and_is_refused_by_a_reader_that_was_not_asked_for_them() {
    for rules in other_rules() {
        let solution = rules.solve(&Grid::EMPTY).any().unwrap();
        let clues = solution.without(rules.cells().iter().step_by(2));
        let board = Board::with_entries(&clues, &solution).under(rules.clone());
        let text = Format::Json.write(&Record::new(board.clone(), None));
        assert_eq!(read(&text), Ok(board.clone()));
        let refusal = Reader::new(text.as_bytes()).next().unwrap().unwrap_err().to_string();
        assert!(refusal.contains(&rules.to_string()), "{refusal}");

        let line = read(&Format::Line.write(&Record::new(board.clone(), None))).unwrap();
        assert_eq!((line.digits(), line.rules()), (&solution, &Rules::of_size(rules.size())));
        assert_eq!(Format::Line.loses(&board) == Some(Format::THE_RULES), *line.rules() != rules);
    }
}

#[test]
fn a_rule_that_json_names_is_taken_or_refused_and_never_passed_over() {
    for key in ["clues", "puzzle"] {
        let with = |fields: &str| read(&format!(r#"{{"{key}": "{CLASSIC}", {fields}}}"#));
        for (fields, rules) in [
            (r#""variant": "hyper""#, "windoku"),
            (r#""type": "Hyper""#, "windoku"),
            (r#""variant": "Sudoku X""#, "diagonal"),
            (r#""rules": "anti-king, Diagonal""#, "diagonal anti-king"),
            (r#""rules": ["antiknight"]"#, "anti-knight"),
            (r#""antiKnight": true"#, "anti-knight"),
            (
                r#""variant": "classic", "type": "daily", "diagonal": false, "arrows": []"#,
                "classic",
            ),
        ] {
            assert_eq!(with(fields).unwrap().rules().to_string(), rules, "{fields}");
        }
        for (fields, cause) in [
            (r#""variant": "sandwich""#, "sandwich"),
            (r#""rules": ["diagonal", "thermo"]"#, "thermo"),
            (r#""rules": ["killer"]"#, "killer"),
            (r#""arrows": [{"cells": ["r1c3", "r1c4"]}]"#, "arrows"),
            (r#""Kropki": [["r1c3", "r1c4"]]"#, "kropki"),
            (r#""diagonal-": true"#, "diagonal"),
        ] {
            assert!(with(fields).unwrap_err().contains(cause), "{fields}");
        }
    }
}

#[test]
fn a_sum_may_be_written_as_a_spreadsheet_would() {
    for sum in ["3", "3.0", "\"3\""] {
        let cages = format!(r#"[{{"sum": {sum}, "cells": ["r1c1", "r1c2"]}}]"#);
        let board = read(&format!(r#"{{"clues": "1..4............", "cages": {cages}}}"#));
        assert_eq!(board.unwrap().rules().cages()[0].sum(), Some(3));
    }
}

#[test]
fn bad_rules_are_refused_with_their_place_and_cause() {
    let with = |fields: &str| read(&format!(r#"{{"clues": "1..4............", {fields}}}"#));
    for (fields, cause) in [
        (r#""rules": ["windoku"]"#, "windoku is for 9×9 only"),
        (r#""digits": "1..5............""#, "r1c4 holds '5'"),
        (r#""regions": "1111122233334444""#, "has 5 cells instead of 4"),
        (r#""cages": [{"sum": 3, "cells": ["r1c1", "r5c1"]}]"#, "r5c1 is outside"),
        (r#""cages": [{"sum": -3, "cells": ["r1c1"]}]"#, "should be like"),
        (r#""cages": [{"sum": 3, "cells": ["a1"]}]"#, "is not a cell"),
        (r#""notes": {"r1c2": "39"}"#, "is not notes"),
    ] {
        let error = with(fields).unwrap_err();
        assert!(error.starts_with("line 1") && error.contains(cause), "{error}");
    }
}

#[test]
fn every_rule_in_a_column_is_taken_or_spoken_of() {
    for (column, field, rules, warnings) in [
        ("variant", "hyper", "windoku", 0),
        ("type", "Hyper", "windoku", 0),
        ("rules", "anti-king, Diagonal", "diagonal anti-king", 0),
        ("variant", "sandwich", "classic", 1),
        ("rules", "Digits along an arrow sum to its circle.", "classic", 1),
        ("variant", "classic", "classic", 0),
        ("variant", "NaN", "classic", 0),
        ("variant", "", "classic", 0),
        ("type", "daily", "classic", 0),
    ] {
        let text = format!("puzzle,{column}\n{CLASSIC},\"{field}\"\n");
        let record = Reader::new(text.as_bytes()).with_any_rules().next().unwrap().unwrap();
        assert_eq!(record.board().rules().to_string(), rules, "{field}");
        assert_eq!(record.warnings().len(), warnings, "{field}");
    }
}

#[test]
fn a_killer_may_say_so_and_call_its_sums_otherwise() {
    for key in ["sum", "total", "value", "target"] {
        let cages = format!(r#"[{{"{key}": 8, "cells": ["r1c1", "r1c2"]}}]"#);
        let board =
            read(&format!(r#"{{"clues": "{CLASSIC}", "type": "Killer", "cages": {cages}}}"#));
        assert_eq!(board.unwrap().rules().cages()[0].sum(), Some(8), "{key}");
    }
}

#[test]
fn a_data_set_may_hold_boards_of_any_size() {
    for size in [Size::Four, Size::Six, Size::Eight] {
        let cells = format!("12{}", ".".repeat(size.cell_count() - 2));
        let board = read(&format!("id,puzzle\nA,{cells}\nB,{cells}\n")).unwrap();
        assert_eq!((board.rules().size(), size.text_of(board.clues())), (size, cells));
    }
}

#[test]
fn the_classic_rules_have_the_same_names_in_any_json() {
    for name in ["classic", "Standard", "none", "regular", "vanilla", "9x9", "Normal Sudoku"] {
        for key in ["puzzle", "clues"] {
            super::is_classic(format!(r#"{{"{key}": "{CLASSIC}", "rules": "{name}"}}"#));
            super::is_classic(format!(r#"{{"{key}": "{CLASSIC}", "rules": ["{name}"]}}"#));
        }
    }
}
