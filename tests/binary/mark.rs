//! Answers against their puzzles: `ninefold mark`, and sheets and slips in `check --puzzle`.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{Answer, CLASSIC, NO_SOLUTION, SOLVED, run};

/// Another puzzle, or its answer: each digit is raised by `by`.
fn shifted(board: &str, by: u8) -> String {
    let shift = |key: u8| if key == b'.' { key } else { b'1' + (key - b'1' + by) % 9 };
    board.bytes().map(|key| char::from(shift(key))).collect()
}

fn with(board: &str, at: usize, key: &str) -> String {
    format!("{}{key}{}", &board[..at], &board[at + 1..])
}

fn by_columns(board: &str) -> String {
    (0..81).map(|at| &board[at % 9 * 9 + at / 9..][..1]).collect()
}

fn three_puzzles() -> String {
    [0, 1, 2].map(|by| shifted(CLASSIC, by)).join("\n")
}

fn mark(flags: &[&str], sheet: &str) -> Answer {
    run(&[&["mark", "--puzzle", &three_puzzles()], flags].concat(), sheet)
}

fn fields(answer: &Answer, keys: &[&str]) -> Vec<Value> {
    let rows = answer.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    rows.map(|row| keys.iter().map(|&key| row[key].clone()).collect()).collect()
}

#[test]
fn each_answer_is_marked_against_the_puzzle_whose_clues_it_holds() {
    let pen_in_place = CLASSIC.chars().zip(SOLVED.chars());
    let pen_in_place = pen_in_place.map(|(clue, digit)| if clue == '.' { digit } else { '.' });
    let rows = [
        (shifted(SOLVED, 2), json!([3, "solved", 0, 0, true])),
        (String::new(), json!([null, "error", null, null, false])),
        (with(&with(SOLVED, 2, "."), 3, "2"), json!([1, "wrong", 1, 1, true])),
        (with(&shifted(SOLVED, 1), 0, "1"), json!([2, "wrong", 1, 0, true])),
        (shifted(CLASSIC, 1), json!([2, "incomplete", 0, 51, true])),
        (pen_in_place.collect(), json!([1, "incomplete", 0, 30, true])),
        (shifted(SOLVED, 5), json!([null, "error", null, null, false])),
    ];
    let sheet: String = rows.iter().map(|(answer, _)| format!("Ann,{answer}\n")).collect();
    for jobs in ["1", "2"] {
        let answer = mark(&["--json", "--jobs", jobs], &format!("name,answer\n{sheet}"));
        let marks = fields(&answer, &["puzzle", "status", "wrong", "blank", "certain"]);
        assert_eq!(marks, rows.clone().map(|(_, mark)| mark));
        assert_eq!(answer.status, Some(2));
        assert!(answer.errors.contains("line 8: it holds the clues of no puzzle"));
    }
    assert_eq!(mark(&[], SOLVED).status, Some(0));
    assert_eq!(mark(&[], CLASSIC).status, Some(1));
}

#[test]
fn a_slip_is_no_mistake_on_a_sheet() {
    let answer = shifted(SOLVED, 1);
    let sheet = format!("name,answer\nAnn,{}\nBo,{}\n", by_columns(&answer), with(&answer, 30, ""));
    let table = mark(&[], &sheet).out;
    let lines: Vec<&str> = table.lines().collect();
    assert!(
        lines[1].contains(" 2  unsure ") && lines[1].ends_with("by columns. Mended, it is solved.")
    );
    assert!(lines[2].ends_with("80 cells instead of 81; a key seems to be missing at r4c4"));
    assert_eq!(lines[4], "2 answers: 1 unsure, 1 not marked.");
    assert_eq!(fields(&mark(&["--json"], &sheet), &["puzzle", "certain"])[0], json!([2, false]));
}

#[test]
fn answers_that_come_with_their_puzzles_need_no_other() {
    let (second, answer) = (shifted(CLASSIC, 1), shifted(SOLVED, 1));
    let sheet = format!(
        "name,puzzle,answer\nAnn,{second},{answer}\nBo,{CLASSIC},{answer}\nCy,{second},{second}\n\
         Di,{NO_SOLUTION},{SOLVED}\nEd,5.3E+80,{SOLVED}\nFlo,,{SOLVED}\n"
    );
    let marked = run(&["mark", "--json"], &sheet);
    let marks = fields(&marked, &["puzzle", "status"]);
    assert_eq!(marks[..3], [json!([1, "solved"]), json!([2, "wrong"]), json!([1, "incomplete"])]);
    assert_eq!(marks[3..], vec![json!([null, "error"]); 3]);
    for cause in ["has no solution", "format the column as text", "give --puzzle"] {
        assert!(marked.errors.contains(cause), "{}", marked.errors);
    }
    let others = [
        format!("{CLASSIC} {SOLVED}"),
        json!({"name": "Ann", "puzzle": CLASSIC, "answer": SOLVED}).to_string(),
        json!({"clues": CLASSIC, "digits": SOLVED}).to_string(),
    ];
    for input in others {
        assert_eq!(run(&["mark", "--json"], &input).json()["status"], "solved", "{input}");
    }
}

#[test]
fn a_puzzle_that_cannot_be_read_keeps_its_number_and_is_reported() {
    let puzzles = format!("{}\n{CLASSIC}", &CLASSIC[..60]);
    let answer = run(&["mark", "--json", "--puzzle", &puzzles], SOLVED);
    assert_eq!((&answer.json()["puzzle"], answer.status), (&json!(2), Some(2)));
    assert!(answer.errors.contains("60 cells instead of 81"));
}

#[test]
fn a_name_is_text_in_a_spreadsheet() {
    let names = [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-Ann", "'-Ann"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("\"\t=1\"", "'=1"),
        ("\"=A1,\"\"B\"\"\"", "\"'=A1,\"\"B\"\"\""),
        ("\"a;b\"", "\"a;b\""),
        ("Zoë", "Zoë"),
    ];
    for (name, written) in names {
        let csv = mark(&["--csv"], &format!("name,answer\n{name},{SOLVED}\n")).out;
        assert_eq!(csv.lines().nth(1).unwrap(), format!("{written},1,solved,0,0,yes,,,2"));
        assert_eq!(csv.starts_with('\u{feff}'), !name.is_ascii());
    }
}

#[test]
#[cfg(feature = "pictures")]
fn a_photo_is_as_certain_on_a_sheet_as_in_a_check() {
    let photo = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/photo.jpg");
    let read = run(&["convert", "--to", "json", photo], "").json();
    let puzzle = read["clues"].as_str().unwrap();
    let checked = run(&["check", "--json", "--puzzle", puzzle, photo], "").json();
    let puzzles = format!("{}\n{puzzle}", shifted(puzzle, 1));
    let marked = run(&["mark", "--json", "--puzzle", &puzzles, photo], "").json();
    assert_eq!((&marked["title"], &marked["puzzle"]), (&json!("photo"), &json!(2)));
    assert_eq!((&marked["status"], &marked["certain"]), (&checked["status"], &checked["certain"]));
    assert_eq!(marked["wrong"], checked["repairs"][0].as_array().unwrap().len());
}

#[test]
fn check_gives_no_pupil_the_next_ones_puzzle() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("class.csv");
    for lost in ["", "2.89451E+80", "absent"] {
        let last = shifted(SOLVED, 2);
        fs::write(&file, format!("name,answer\nAnn,{SOLVED}\nBo,{lost}\nCy,{last}\n")).unwrap();
        let flags = ["check", "--json", "--with-errors", "--puzzle", &three_puzzles()];
        let answer = run(&[&flags[..], &[file.to_str().unwrap()]].concat(), "");
        let expected = [json!(["Ann", "solved"]), json!(["Bo", null]), json!(["Cy", "solved"])];
        assert_eq!(
            (fields(&answer, &["title", "status"]), answer.status),
            (expected.into(), Some(2))
        );
    }
}

#[test]
fn commands_name_another_order_and_the_slip_in_a_line_that_they_refuse() {
    let checked = run(&["check", "--json", "--puzzle", CLASSIC], &by_columns(SOLVED)).json();
    assert_eq!(
        (&checked["slips"][0][0]["kind"], &checked["certain"]),
        (&json!("by-columns"), &json!(false))
    );
    let pen = CLASSIC.chars().zip(SOLVED.chars()).filter(|(clue, _)| *clue == '.');
    let pen: String = pen.map(|(_, digit)| digit).collect();
    let (short, long) = (with(SOLVED, 30, ""), with(SOLVED, 30, "77"));
    let cases: [(&[&str], &str); 6] = [
        (&["check", &short], "80 cells instead of 81; a key seems to be missing at r4c4\n"),
        (&["solve", &long], "82 cells instead of 81; a key seems to be doubled at r4c4\n"),
        (&["--plain", &long], "a key seems to be doubled at r4c4\n"),
        (&["check", "--puzzle", &short, SOLVED], "missing at r4c4\n"),
        (&["check", "--puzzle", CLASSIC, &pen], "typed without the clues\n"),
        (&["mark", "--puzzle", CLASSIC, &pen], "typed without the clues\n"),
    ];
    for (call, ending) in cases {
        let Answer { status, errors, .. } = run(call, "");
        assert!(status == Some(2) && errors.ends_with(ending), "{call:?}: {errors}");
    }
}

#[test]
fn the_key_beside_an_answer_is_never_marked_in_its_place() {
    let begun = with(CLASSIC, 2, "4");
    let cell = |key: char| key.to_digit(10).map_or(json!({}), |digit| json!({"value": digit}));
    let mut cells = Vec::from_iter(begun.chars().map(cell));
    cells[0]["given"] = json!(true);
    let inputs = [
        format!("id,board,solution\n7,{begun},{SOLVED}\n"),
        format!("name,puzzle,correct answer\nAnn,{begun},{SOLVED}\n"),
        format!("Timestamp,Your answer,Correct answer\nMonday,{begun},{SOLVED}\n"),
        json!({"board": begun, "solution": SOLVED}).to_string(),
        json!({"puzzle": begun, "correct_answer": SOLVED}).to_string(),
        json!({"puzzle": begun, "answer_key": SOLVED}).to_string(),
        json!({"puzzle": CLASSIC, "answer": begun, "solution": SOLVED}).to_string(),
        format!("<game><board>{begun}</board><solution>{SOLVED}</solution></game>"),
        json!({"size": 9, "grid": Vec::from_iter(cells.chunks(9)), "solution": SOLVED}).to_string(),
    ];
    for input in inputs {
        let marks = fields(&mark(&["--json"], &input), &["puzzle", "status", "blank"]);
        assert_eq!(marks, [json!([1, "incomplete", 50])], "{input}");
    }
}

#[test]
fn an_answer_after_its_puzzle_may_be_small_or_unreadable() {
    for (puzzle, answer, status) in
        [("12343.12.143432.", "1234341221434321", "solved"), (CLASSIC, &SOLVED[1..], "error")]
    {
        let input = json!({"puzzle": puzzle, "answer": answer}).to_string();
        assert_eq!(run(&["mark", "--json"], &input).json()["status"], status, "{input}");
    }
    let line = format!("{CLASSIC} {}", &SOLVED[1..]);
    assert_eq!(run(&["mark", "--json"], &line).json()["status"], "error");
}

#[test]
fn a_check_against_a_puzzle_judges_the_same_board_as_a_mark() {
    let (wrong, begun) = (with(SOLVED, 2, "6"), with(CLASSIC, 2, "4"));
    for (answer, status) in [(SOLVED, "solved"), (&wrong, "wrong"), (&SOLVED[1..], "error")] {
        let inputs = [
            (json!({"puzzle": CLASSIC, "answer": answer}).to_string(), status),
            (json!([{"quiz": CLASSIC, "my_answer": answer}]).to_string(), status),
            (format!("{CLASSIC} {answer}"), status),
            (format!("puzzle,answer\n{CLASSIC},{answer}"), status),
            (json!({"board": begun, "solution": answer}).to_string(), "incomplete"),
        ];
        for (input, status) in inputs {
            let checked = run(&["check", "--brief", "--with-errors", "--puzzle", CLASSIC], &input);
            let marked = run(&["mark", "--json", "--puzzle", CLASSIC], &input);
            assert_eq!(checked.out.trim(), status, "{input}");
            assert_eq!(marked.json()["status"], status, "{input}");
        }
    }
}

#[test]
fn a_check_never_passes_an_attempt_for_the_key_beside_it() {
    for (digit, status) in [("1", "wrong"), ("4", "incomplete")] {
        let attempt = with(CLASSIC, 2, digit);
        let object = json!({"puzzle": attempt, "answer": SOLVED}).to_string();
        for input in [format!("{attempt} {SOLVED}"), format!("{attempt},{SOLVED}"), object] {
            let checked = run(&["check", "--brief", "--puzzle", CLASSIC], &input);
            assert_eq!(checked.out.trim(), status, "{input}");
        }
    }
}

#[test]
fn the_puzzle_in_a_row_keeps_its_rules_wherever_they_are_stated() {
    let clues = format!("5{}", ".".repeat(80));
    let link = run(&["convert", "--to", "fpuzzles", "--rules", "diagonal", &clues], "").out;
    let link = link.trim();
    let bare = format!("name,puzzle,answer\nAnn,{clues},{SOLVED}\n");
    let cases: [(&[&str], String); 5] = [
        (&[], format!("name,puzzle,answer\nAnn,{link},{SOLVED}\n")),
        (&[], format!("name,puzzle,variant,answer\nAnn,{clues},diagonal,{SOLVED}\n")),
        (&["--rules", "diagonal"], bare.clone()),
        (&["--puzzle", link], bare),
        (&["--puzzle", link], format!("{clues} {SOLVED}")),
    ];
    for (flags, sheet) in cases {
        let marked = run(&[&["mark", "--json"], flags].concat(), &sheet);
        assert_eq!(fields(&marked, &["puzzle", "status"]), [json!([1, "wrong"])], "{sheet}");
    }
}
