//! Lists of clues, and words and markup in the place of cells.

use super::*;

/// The first so many clues, each in a pattern with `R`, `C` and `D`.
fn listed(count: usize, first: usize, pattern: &str) -> String {
    let clue = |cell: Cell| {
        let text = pattern.replace('R', &(cell.row() + first).to_string());
        let text = text.replace('C', &(cell.column() + first).to_string());
        text.replace('D', &CLASSIC[cell.index()..=cell.index()])
    };
    grid(CLASSIC).filled().iter().take(count).map(clue).collect()
}

#[test]
fn clues_count_from_zero_or_from_one() {
    for first in [0, 1] {
        for (before, pattern, after) in [
            ("", "R C D\n", ""),
            ("30\n", "R,C,D\n", ""),
            ("x\ty\tvalue\n", "C\tR\tD\n", ""),
            ("", "(R, C, D)\n", ""),
            ("", "RCD\n", ""),
            ("", "R C D, ", ""),
            ("place(grid, [", "[R,C,D],", "])"),
            ("{\"clues\": [", "[R,C,D],", "[8,8,0]]}"),
        ] {
            is_classic(format!("{before}{}{after}", listed(81, first, pattern)));
        }
    }
    assert_eq!(read([0, 1].map(|first| listed(81, first, "R C D\n")).join("\n")), [CLASSIC; 2]);
}

#[test]
fn twenty_seven_clues_are_not_81_cells_nor_the_other_way_round() {
    let fewer = format!("{}{}", &CLASSIC[..72], ".".repeat(9));
    for (before, pattern, after) in
        [("[", "(R, C, D), ", "]"), ("", "R C D ", ""), ("", "R C D\n", "")]
    {
        assert_eq!(read(format!("{before}{}{after}", listed(27, 1, pattern))), [&*fewer]);
    }
    for board in [CLASSIC, SOLVED] {
        let threes = rows(board, "[c,c,c],[c,c,c],[c,c,c],", "0").concat().replace('\n', "");
        assert_eq!(read(format!("[{threes}]")), [board]);
    }
}

#[test]
fn a_faulty_list_is_one_error() {
    let good = listed(81, 1, "R C D\n");
    let inner = String::from_iter(
        good.lines().filter(|it| !it[..3].contains('9')).map(|it| format!("{it}\n")),
    );
    is_refused(inner, "whether these rows and columns count from 0 or from 1");
    for (bad, words) in [
        ("5 1", "line 14, column 1: expected a row"),
        ("5 1 a", "line 14, column 5: r5c1 holds 'a'"),
        ("1 1 4", "r1c1 is listed twice"),
        ("0 1 4", "is outside the board"),
    ] {
        is_refused(good.replace("5 1 4", bad), words);
    }
}

#[test]
fn a_place_before_the_first_is_refused_whatever_has_settled_the_first() {
    for (rows_from, columns_from) in [(0, 0), (0, 1), (1, 0)] {
        let cell =
            |at| format!(r#"<cell row="{}" col="{}">3</cell>"#, at + rows_from, at + columns_from);
        let cells = String::from_iter((0..9).map(cell));
        is_refused(format!("<sudoku><r1c1>5</r1c1>{cells}</sudoku>"), "is outside the board");
    }
}

#[test]
fn undefined_and_nan_are_blanks_anywhere() {
    for blank in ["undefined", "NaN"] {
        let lists = classic("[c, c, c, c, c, c, c, c, c],", blank);
        is_classic(format!("const start = [\n{lists}];"));
        is_classic(format!("{{\"board\": [{}]}}", lists.trim_end().trim_end_matches(',')));
        is_classic(classic("c,c,c,c,c,c,c,c,c", blank));
        is_classic(classic("c c c c c c c c c", blank));
    }
    let titled = format!(r#"{{"name": "NaN", "x": NaN, "puzzle": "{CLASSIC}"}}"#);
    assert_eq!(only(titled).title(), Some("NaN"));
}

#[test]
fn bold_digits_are_digits() {
    for pattern in ["**c c** c c c c c c **c**", "c**c**ccccccc", "**c**,c,c,c,c,c,c,c,c"] {
        assert_eq!(read(rows(SOLVED, pattern, ".").concat()), [SOLVED], "{pattern}");
    }
    is_classic(CLASSIC.replace('7', "**7**"));
    is_classic(classic("ccccccccc", "*"));
}
