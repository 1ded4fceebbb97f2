//! Sheets of people's answers.

use super::*;
use crate::format::nearly_a_board;

const EMPTY: &str = "the answer is empty";
const ROUNDED: &str =
    "a spreadsheet has rounded this answer as a number; format the column as text";

/// Each item's title, and its digits or its cause.
fn answers(text: &str) -> Vec<(String, String)> {
    let mut reader = Reader::new(text.as_bytes());
    reader.expect_answers();
    let item = |item: Result<Record, super::super::ReadError>| match item {
        Ok(it) => (it.title().unwrap_or_default().to_owned(), it.board().digits().to_string()),
        Err(it) => (it.title().unwrap_or_default().to_owned(), it.reason().to_owned()),
    };
    reader.map(item).collect()
}

fn owned<const N: usize>(items: [(&str, &str); N]) -> Vec<(String, String)> {
    items.map(|(title, item)| (title.to_owned(), item.to_owned())).into()
}

#[test]
fn every_row_has_an_item_wherever_it_stands_and_however_the_sheet_is_saved() {
    let written_out = format!("{:0<81}", &SOLVED[..15]);
    let mut rows = [
        ("Flo", "", EMPTY),
        ("Ann", SOLVED, SOLVED),
        ("Gus", "2.89451E+80", ROUNDED),
        ("Hal", "5.3e+80", ROUNDED),
        ("Ivy", &written_out, ROUNDED),
        ("Jo", &SOLVED[1..], "80 cells instead of 81"),
        ("=1+1", CLASSIC, CLASSIC),
    ];
    let headers = [
        "name,answer\n",
        "Sudoku answers, class 4B\n,\nNAME,Answer\n",
        "\u{feff}Your name,Your answer:\n\n",
        "pupil,solution\n",
        "Klasse 4B,\nVorname,Antwort\n",
        "",
    ];
    for _ in 0..rows.len() {
        rows.rotate_left(1);
        let expected = owned(rows.map(|(name, _, item)| (name, item)));
        for header in headers {
            for separator in [",", ";", "\t"] {
                let body = rows.map(|(name, answer, _)| format!("{name},{answer}\r\n,\r\n"));
                let sheet = (header.to_owned() + &body.concat()).replace(',', separator);
                assert_eq!(answers(&sheet), expected, "{sheet}");
            }
        }
    }
}

#[test]
fn a_row_may_be_cut_short_or_hold_words_or_have_a_comma_in_its_name() {
    let sheet = format!(
        "name,answer\nFlo\n# late\nGus,absent\nname,answer\nLee, Ann,{SOLVED}\nLee, Bo,\n#7,{SOLVED}"
    );
    let expected = [
        ("Flo", EMPTY),
        ("Gus", "the answer, 'absent', is no board"),
        ("Lee, Ann", SOLVED),
        ("Lee", "the answer, 'Bo', is no board"),
        ("#7", SOLVED),
    ];
    assert_eq!(answers(&sheet), owned(expected));
}

#[test]
fn the_name_may_follow_the_answer() {
    for header in ["answer,name\n", ""] {
        let sheet = format!("{header},Flo\n{SOLVED},Ann\n,Gus\n");
        assert_eq!(answers(&sheet), owned([("Flo", EMPTY), ("Ann", SOLVED), ("Gus", EMPTY)]));
    }
}

#[test]
fn an_answer_may_be_marked_as_text_or_parted_into_rows() {
    let in_rows =
        |between: &str| rows(SOLVED, "ccccccccc", ".").concat().trim().replace('\n', between);
    let fields = [
        format!("'{SOLVED}"),
        format!("\"=\"\"{SOLVED}\"\"\""),
        in_rows(" "),
        format!("\"{}\"", in_rows("\n")),
    ];
    for field in fields {
        assert_eq!(answers(&format!("name,answer\nAnn,{field}\n")), owned([("Ann", SOLVED)]));
    }
}

#[test]
fn each_column_of_answers_counts_and_the_key_does_not() {
    let sheet = format!(
        "First name,Last name,Answer 1,Answer 2,Correct answer\nAnn,Lee,,{CLASSIC},{SOLVED}\n"
    );
    assert_eq!(answers(&sheet), owned([("Ann Lee", EMPTY), ("Ann Lee", CLASSIC)]));
    let keyed = format!("id,board,solution\n7,{CLASSIC},{SOLVED}\n");
    assert_eq!(answers(&keyed), owned([("7", CLASSIC)]));
}

#[test]
fn a_row_may_give_its_puzzle_with_or_without_a_header() {
    for header in ["name,puzzle,answer\n", "name,clues,answer\n", ""] {
        let sheet = format!("{header}Ann,{CLASSIC},{SOLVED}\nBo,{CLASSIC},\nCy,3,{SOLVED}\n");
        assert_eq!(answers(&sheet), owned([("Ann", SOLVED), ("Bo", EMPTY), ("Cy", SOLVED)]));
        let mut reader = Reader::new(sheet.as_bytes());
        reader.expect_answers();
        let puzzles: Vec<_> = reader.flatten().map(|it| it.stated_puzzle().cloned()).collect();
        assert_eq!(puzzles, [Some(Ok(grid(CLASSIC).into())), None]);
    }
}

#[test]
fn no_reader_passes_over_a_row_without_an_answer_or_a_rounded_board() {
    let items = read(format!("name,answer\nFlo,\nAnn,{SOLVED}\nGus,2.89451E+80\n"));
    let (empty, rounded) =
        (format!("line 2, column 5: {EMPTY}"), format!("line 4, column 5: {ROUNDED}"));
    assert_eq!(items, [&empty, SOLVED, &rounded]);
    let column = read(format!("{SOLVED}\n{}{SOLVED}\n", "2.89451E+80\n".repeat(9)));
    assert_eq!(column.len(), 11);
    assert!(column[1..10].iter().all(|it| it.ends_with("format the column as text")), "{column:?}");
}

#[test]
fn a_line_is_nearly_a_board_within_two_cells() {
    for count in 76..=86 {
        let line = &SOLVED.repeat(2)[..count];
        let grouped = Vec::from_iter(line.as_bytes().chunks(9).map(String::from_utf8_lossy));
        let expected = matches!(count, 79 | 80 | 82 | 83).then_some(count);
        for text in [format!("{line}\n"), format!("Monday: {line}"), grouped.join(" ")] {
            assert_eq!(nearly_a_board(&text).map(|cells| cells.len()), expected, "{text}");
        }
    }
    assert_eq!(nearly_a_board(&format!("{0}\n{0}", &SOLVED[1..])), None);
    assert_eq!(nearly_a_board(&SOLVED[1..].replace('5', "q")), None);
}

#[test]
fn columns_of_answers_need_no_column_of_names() {
    let sheet = format!("Timestamp,Answer 1,Answer 2\nMon,{SOLVED},\nTue,{CLASSIC},{SOLVED}\n");
    let expected = [("Mon", SOLVED), ("Mon", EMPTY), ("Tue", CLASSIC), ("Tue", SOLVED)];
    assert_eq!(answers(&sheet), owned(expected));
}

#[test]
fn the_unused_rows_of_a_sheet_are_nobodys() {
    for width in [4, 6, 9] {
        let (others, unused) = (",note".repeat(width - 2), ",".repeat(width - 1) + "\n");
        for count in [1, width, 10] {
            let rows = format!("Ann,{SOLVED}{others}\n{}", unused.repeat(count));
            let sheet = format!("name,answer{others}\n{rows}{rows}");
            assert_eq!(answers(&sheet), owned([("Ann", SOLVED); 2]), "{sheet}");
        }
    }
}

#[test]
fn in_a_single_column_an_empty_field_is_an_answer_and_an_empty_line_is_not() {
    for (column, expected) in [
        (format!("\"\"\n{SOLVED}\n"), &[EMPTY, SOLVED][..]),
        (format!("{SOLVED}\n\"\"\n{CLASSIC}\n\"\"\n"), &[SOLVED, EMPTY, CLASSIC, EMPTY]),
        (format!("{SOLVED}\n\n{CLASSIC}\n"), &[SOLVED, CLASSIC]),
    ] {
        for header in ["", "answer\n"] {
            let items = answers(&format!("{header}{column}"));
            assert_eq!(Vec::from_iter(items.into_iter().map(|it| it.1)), expected, "{column}");
        }
    }
}
