//! Other rules in the files and links of particular programs.

use serde_json::{Value, json};

use super::links::SOLO;
use super::packed::{and, coach, coach_game, fpuzzles, lz, shortened, sudokupad};
use super::*;
use crate::board::testing::{CAGES, REGIONS, jigsaw, killer, other_rules};
use crate::board::{Cage, CellSet, Grid, Size};

fn named(list: &str) -> Board {
    classic_under(list.parse().unwrap())
}

fn bare_killer() -> Board {
    Board::default().under(killer())
}

fn cage_of(cell: Cell) -> (usize, Cage) {
    let cages = killer().cages().to_vec();
    cages.into_iter().enumerate().find(|(_, cage)| cage.cells().contains(cell)).unwrap()
}

/// A cage's sum, in its first cell.
fn sum_at(cell: Cell) -> usize {
    Some(cage_of(cell).1)
        .filter(|cage| cage.cells().first() == Some(cell))
        .map_or(0, |it| it.sum().unwrap())
}

fn windows() -> Vec<CellSet> {
    Vec::from_iter(["r2c2", "r2c6", "r6c2", "r6c6"].map(|at| CellSet::rectangle(cell(at), 3, 3)))
}

#[test]
fn a_link_that_is_written_keeps_any_rules_and_the_game() {
    for rules in other_rules() {
        let solution = rules.solve(&Grid::EMPTY).any().unwrap();
        let clues = solution.without(rules.cells().iter().step_by(2));
        let mut board = Board::from(clues).under(rules);
        board.set_entry(cell("r1c1"), Some(digit(4)));
        board.set_notes(cell("r1c3"), DigitSet::from_iter([digit(1), digit(3)]));
        let link = Format::Fpuzzles.write(&Record::new(board.clone(), Some("Killer tea")));
        assert!(link.starts_with("https://sudokupad.app/fpuzzlesN4"), "{link}");
        assert_eq!(with_any_rules(&link)[0].as_ref().unwrap().board(), &board);
        is_board(&Format::Fpuzzles.write(&Record::new(board.clone(), None)), &board);
    }
}

#[test]
fn bare_json_is_read_like_its_link() {
    let puzzle = and(fpuzzles(&game()), "", "antiking", json!(true));
    is_board(&format!("{puzzle:#}"), &game().under("anti-king".parse().unwrap()));
    is_faulty(&and(puzzle, "", "renban", json!([{}])).to_string(), "'renban' puzzles");
    let pad = and(sudokupad(&game()), "", "videos", json!(["abc"]));
    is_board(&pad.to_string(), &named("classic"));
}

#[test]
fn what_the_rules_cannot_express_is_refused_by_name() {
    for (key, value, words) in [
        ("extraregion", json!([{"cells": ["R1C1", "R2C5"]}]), "extra regions"),
        ("killercage", json!([{"cells": ["R1C1"]}, {"cells": ["R1C1"]}]), "overlapping cages"),
        ("killercage", json!([{"cells": ["R1C1"], "value": ">5"}]), "marked '>5'"),
        ("killercage", json!([{"cells": ["R0C1"]}]), "'R0C1' is not a cell"),
        ("cage", json!([{"cells": ["R1C1"]}]), "drawn cages"),
    ] {
        is_faulty(&and(fpuzzles(&game()), "", key, value).to_string(), words);
    }
    is_faulty("https://example.github.io/penpa-edit/#m=solve&p=tZRbb9o", "Penpa links");
    is_faulty("https://sudokumaker.app/?puzzle=N4IgZg9gTg", "export the puzzle to SudokuPad");
    is_faulty("https://puzz.link/p?nurikabe/5/5/g2z", "a 'nurikabe' puzzle");
}

#[test]
fn sudokupads_drawings_are_read_as_rules() {
    let places = |cells: CellSet| Vec::from_iter(cells.iter().map(|it| [it.row(), it.column()]));
    let line = |points: Value| json!({"wayPoints": points, "color": "#34BBE6"});
    let square = |centre: [f64; 2]| json!({"center": centre, "width": 3, "height": 3});
    let region = |cells| json!({"cells": places(cells), "style": "extraregion", "sum": 45});
    let cage = |it: &Cage| json!({"cells": places(it.cells()), "value": it.sum()});
    let blocks = jigsaw().blocks().iter().map(|block| json!(places(block.cells()))).collect();
    for (key, value, board) in [
        (
            "lines",
            json!([line(json!([[0, 0], [9, 9]])), line(json!([[9, 0], [0, 9]]))]),
            named("diagonal"),
        ),
        (
            "underlays",
            json!([[2.5, 2.5], [2.5, 6.5], [6.5, 2.5], [6.5, 6.5]].map(square)),
            named("windoku"),
        ),
        ("cages", windows().into_iter().map(region).collect(), named("windoku")),
        ("cages", killer().cages().iter().map(cage).collect(), classic_under(killer())),
        ("regions", blocks, classic_under(jigsaw())),
        ("global", json!(["antiknight", "antiking"]), named("anti-knight,anti-king")),
        ("metadata", json!({"antiking": true, "msgcorrect": "Well done"}), named("anti-king")),
    ] {
        let puzzle = and(sudokupad(&game()), "", key, value);
        is_board(&format!("https://sudokupad.app/ctc{}", lz(&puzzle)), &board);
        is_board(&format!("https://sudokupad.app/scl{}", lz(shortened(&puzzle))), &board);
    }
    is_board(
        "https://sudokupad.app/scf5NlQ19j9mGca3OIN1bWGk2m41TjS79*xwtTea*",
        &named("diagonal,windoku"),
    );
}

#[test]
fn sudoku_coachs_constraints() {
    let indices = |cells: CellSet| Vec::from_iter(cells.iter().map(Cell::index));
    let cage = |it: &Cage| json!({"cells": indices(it.cells()), "parameters": {"sum": it.sum()}});
    let cages = Vec::from_iter(killer().cages().iter().map(cage));
    let regions = Vec::from_iter(windows().into_iter().map(|it| json!({"cells": indices(it)})));
    let diagonals = json!([{"type": "diagonalNegative"}, {"type": "diagonalPositive"}]);
    for (key, value, board) in [
        ("givenConstraints", json!([{"type": "cage", "segments": cages}]), classic_under(killer())),
        ("givenConstraints", json!([{"type": "region", "segments": regions}]), named("windoku")),
        ("givenConstraints", diagonals, named("diagonal")),
        ("regions", json!(REGIONS.as_bytes()), classic_under(jigsaw())),
    ] {
        is_board(&coach(and(coach_game(&named("classic")), "", key, value)), &board);
    }
}

#[test]
fn prose_is_understood_or_quoted() {
    let read = |text: &str, added: &str| {
        let puzzle = and(fpuzzles(&game()), "", "ruleset", json!(text)).to_string();
        let record = Reader::new(puzzle.as_bytes()).adding(added.parse().unwrap()).next();
        let record = record.unwrap().unwrap();
        (record.board().rules().to_string(), record.warnings().join("\n"))
    };
    for (text, rules) in [
        ("Normal sudoku rules apply. Each row, column and 3x3 box contains 1-9. Enjoy!", "classic"),
        ("Cells a knight’s move apart (in chess) cannot contain the same digit.", "anti-knight"),
        (
            "Identical digits may not be a kinghts move or a king's move apart.",
            "anti-knight anti-king",
        ),
        ("Anti-king rules apply.", "anti-king"),
    ] {
        assert_eq!(read(text, ""), (rules.to_owned(), String::new()), "{text}");
    }
    for text in [
        "Every 5 must have another 5 a knight's move away.",
        "Cells a knight's move apart cannot contain consecutive digits.",
        "Odd digits cannot repeat a king's move apart.",
        "Normal sudoku rules do not apply.",
        "Digits may repeat in a box.",
        "Row 3 contains a 5.",
    ] {
        let (rules, warning) = read(&format!("Standard rules apply. {text}"), "");
        assert!(rules == "classic" && warning.contains(&format!("“{text}”")), "{warning}");
    }
    assert_eq!(read("Digits cannot repeat on the main diagonals.", "diagonal").1, "");
}

#[test]
fn colours_and_a_solution_that_breaks_the_rules_give_warnings() {
    let warning = |puzzle: Value| summary(&with_any_rules(&puzzle.to_string())[0]);
    let coloured = and(fpuzzles(&game()), "/grid/0/5", "c", json!("#D0D0FF"));
    assert!(warning(coloured).contains("coloured r1c6"));
    let king = and(fpuzzles(&game()), "", "antiking", json!(true));
    assert!(warning(and(king, "", "solution", json!(SOLVED))).contains("its own solution has two"));
}

#[test]
fn a_title_gives_no_warning_of_a_rule_that_was_added() {
    let text = format!("{CLASSIC} Sudoku X");
    let mut reader = Reader::new(text.as_bytes()).adding("diagonal".parse().unwrap());
    assert_eq!(reader.next().unwrap().unwrap().warnings(), [""; 0]);
}

#[test]
fn the_forums_killer_strings() {
    let number = |cell| format!("{}:", cage_of(cell).1.sum().unwrap() * 256 + cage_of(cell).0);
    let perfect = format!("3x3::k:{}", Cell::ALL.map(number).concat());
    is_board(&format!("Code: {perfect}"), &bare_killer());
    assert!(
        summary(&with_any_rules(&perfect.replace("::", ":d:"))[0]).starts_with("diagonal killer")
    );
    is_faulty(&perfect[..perfect.len() - 12], "cells instead of 81");

    let entry = |cell| match (sum_at(cell), cage_of(cell).1.cells().first().unwrap()) {
        (0, first) => format!("+{}", first.index()),
        (sum, _) => format!("={sum}"),
    };
    is_board(&format!("SumoCueV1{}", Cell::ALL.map(entry).concat()), &bare_killer());
    let cells = CLASSIC.replace('.', "0");
    let entries =
        cells.chars().zip(REGIONS.chars()).map(|(clue, region)| format!("={clue}J{region}"));
    is_board(&format!("SumoCueV1{}", String::from_iter(entries)), &classic_under(jigsaw()));

    let mut sums = Vec::from_iter(CAGES.chars().zip(Cell::ALL.map(sum_at)).filter(|it| it.1 > 0));
    sums.sort_unstable();
    let sums = Vec::from_iter(sums.iter().map(|(_, sum)| sum.to_string())).join(",");
    is_board(&format!("K{CAGES}{sums}"), &bare_killer());
    is_faulty(&format!("K{CAGES}{sums},7"), "cages, but");
}

#[test]
fn solo_has_walls_between_regions_and_cages() {
    let walls = |labels: &[u8]| {
        let steps = || (0..9).flat_map(|line| (1..9).map(move |step| (line, step)));
        let across = steps().map(|(row, at)| labels[9 * row + at] == labels[9 * row + at - 1]);
        let down =
            steps().map(|(column, at)| labels[9 * at + column] == labels[9 * at + column - 9]);
        let edges = Vec::from_iter(across.chain(down));
        let letter =
            |open: &[bool]| if open.is_empty() { '_' } else { char::from(96 + open.len() as u8) };
        String::from_iter(edges.split(|is_open| !is_open).map(letter))
    };
    let sums = Cell::ALL
        .map(|cell| if sum_at(cell) == 0 { "a".into() } else { format!("{}_", sum_at(cell)) });
    is_board(&format!("3x3k:zzzc,{},{}", walls(CAGES.as_bytes()), sums.concat()), &bare_killer());
    let board = classic_under(jigsaw().with_extras(named("diagonal").rules().extras()).unwrap());
    is_board(&format!("9jxdb:{SOLO},{}", walls(REGIONS.as_bytes())), &board);
    for (id, rules) in [("2x3:a6mmdd", "6×6 "), ("3x2:a6mmdd", "6×6 jigsaw ")] {
        assert!(summary(&with_any_rules(id)[0]).starts_with(&format!("{rules}.6")));
    }
}

#[test]
fn sudokuwiki_has_the_rule_in_its_page_or_its_header() {
    let (site, zeros) = ("https://www.sudokuwiki.org", CLASSIC.replace('.', "0"));
    is_board(&format!("{site}/SudokuX.aspx?bd={zeros}"), &named("diagonal"));
    is_board(
        &format!("{site}/jigsaw.aspx?shape=33&bd={zeros}&jigmap={REGIONS}"),
        &classic_under(jigsaw()),
    );
    is_faulty(&format!("{site}/jigsaw.aspx?shape=2&bd={zeros}"), "need their regions");

    // Each cage takes the first colour that no neighbour has.
    let mut colours = [0; 81];
    for cage in killer().cages() {
        let is_free = |colour: &usize| {
            cage.cells().neighbours().iter().all(|it| colours[it.index()] != *colour)
        };
        let colour = (1..8).find(is_free).unwrap();
        for cell in cage.cells() {
            colours[cell.index()] = colour;
        }
    }
    let sums = Cell::ALL.map(|cell| format!("{:02}", sum_at(cell))).concat();
    let patches = colours.map(|colour| colour.to_string()).concat();
    is_board(&format!("{site}/killersudoku.aspx?bd={patches},{sums}"), &bare_killer());

    let code = |cell: Cell| {
        let (at, sum) = (cell.index(), sum_at(cell));
        let (clue, region) = (zeros.as_bytes()[at] - b'0', REGIONS.as_bytes()[at] - b'0');
        let number = usize::from(clue) | sum << 10 | colours[at] << 16 | usize::from(region) << 19;
        (0..5)
            .rev()
            .map(move |at| char::from_digit((number / 36_usize.pow(at) % 36) as u32, 36).unwrap())
    };
    let board = classic_under(jigsaw().with_cages(killer().cages().to_vec()).unwrap());
    is_board(&format!("M9B{}", String::from_iter(Cell::ALL.into_iter().flat_map(code))), &board);
}

#[test]
fn ksudoku_has_groups_and_puzz_link_has_runs() {
    let four = Rules::of_size(Size::Four);
    let board = Board::from(Size::Four.grid_from(".1.............4").unwrap()).under(four.clone());
    is_board("https://puzz.link/p?sudoku/4/4/g1s4", &board);
    is_faulty("https://puzz.link/p?sudoku/4/4/g1s", "15 cells instead of 16");

    let game = |groups: &str| {
        format!(
            "<ksudoku><graph type='custom' order='4'>{groups}</graph><values>____b__________e</values></ksudoku>"
        )
    };
    let boxes = "<sudokugroups withblocks='1'/>";
    let diagonals = "<clique>0 5 10 15</clique><clique>3 6 9 12</clique>";
    let columns = "<sudokugroups withblocks='0'/><clique>0 1 2 3</clique><clique>4 5 6 7</clique>\
                   <clique>8 9 10 11</clique><clique>12 13 14 15</clique>";
    let cage = Cage::new(crate::board::testing::cells("r1c1 r2c1"), Some(5)).unwrap();
    for (groups, rules) in [
        (format!("{boxes}{diagonals}"), four.with_extras(named("diagonal").rules().extras())),
        (columns.to_owned(), four.with_labels(b"abcdabcdabcdabcd")),
        (format!("{boxes}<cage operator='4' value='5'>1 0</cage>"), four.with_cages(vec![cage])),
    ] {
        is_board(&game(&groups), &board.clone().under(rules.unwrap()));
    }
    is_faulty(&game("<sudokugroups withblocks='0'/>"), "no boxes");
    is_faulty(&game(&format!("{boxes}<cage operator='3' value='6'>0 1</cage>")), "no sums");
}
