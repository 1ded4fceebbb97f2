use super::*;

const CSV: &str = "c,c,c,c,c,c,c,c,c";
const EMPTY_ROW: &str = ",,,,,,,,\n";

#[test]
fn any_separator_blank_and_number_style() {
    for separator in [",", ";", "\t", ", "] {
        for blank in ["", " ", "0", ".", "X", "_"] {
            is_classic(classic(&CSV.replace(',', separator), blank));
        }
        is_classic(classic(&CSV.replace('c', "\"c\"").replace(',', separator), ""));
        is_classic(classic(&CSV.replace('c', "c.0").replace(',', separator), "0"));
    }
    is_classic(classic(&CSV.replace(',', ";").replace('c', "c,0"), "0"));
    is_classic(classic(&CSV.replace(',', " ").replace('c', "c.000000000000000000e+00"), "0"));
    is_classic(classic(CSV, "").trim_end().replace('\n', ","));
    is_classic(classic(CSV, "0").replace('\n', ","));
}

#[test]
fn titles_labels_and_margins_go() {
    for blank in ["", "0"] {
        let plain = classic(CSV, blank);
        is_classic(format!("sep=,\n{plain}"));
        is_classic(format!("Week 12{EMPTY_ROW}{EMPTY_ROW}{plain}{EMPTY_ROW}{EMPTY_ROW}"));
        is_classic(format!("Sudoku,3,,,,,,,\n{plain}"));
        is_classic(format!("a,b,c,d,e,f,g,h,i\n{plain}"));
        is_classic(format!("0,1,2,3,4,5,6,7,8\n{plain}"));
        is_classic(format!(",1,2,3,4,5,6,7,8,9\n{}", classic(&format!("#,{CSV}"), blank)));
        is_classic(format!(
            "Row,C1,C2,C3,C4,C5,C6,C7,C8,C9\n{}",
            classic(&format!("Row #,{CSV}"), blank)
        ));
        is_classic(classic(&format!("{CSV},"), blank));
        is_classic(classic(&format!("{CSV},seen"), blank));
        is_classic(format!(",{EMPTY_ROW}{}", classic(&format!(",{CSV}"), blank)));
        is_classic(banded(rows(CLASSIC, "c,c,c,,c,c,c,,c,c,c", blank), ",,,,,,,,,,"));
    }
    assert_eq!(
        only(format!("\"Week 12\"{EMPTY_ROW}{}", classic(CSV, ""))).title(),
        Some("Week 12")
    );
}

#[test]
fn row_labels_do_not_stand_in_for_an_empty_column() {
    let open_right = classic("cccccccc.", ".").replace('\n', "");
    let record = only(rows(&open_right, &format!("#,{CSV}"), "").concat());
    assert_eq!(record.board().digits().to_string(), open_right);
    assert!(record.warnings()[0].contains("read as row labels"));

    let counting = classic("#cccccccc", ".").replace('\n', "");
    assert_eq!(read(rows(&counting, &format!("{CSV},"), "0").concat()), [counting]);
}

#[test]
fn a_row_of_separators_is_the_boards_if_the_count_needs_it() {
    let open_top = format!("{}{}", ".".repeat(9), &CLASSIC[9..]);
    let open_bottom = format!("{}{}", &CLASSIC[..72], ".".repeat(9));
    let sheet = |board| rows(board, CSV, "").concat();
    assert_eq!(read(sheet(&open_top) + &sheet(&open_bottom)), [&*open_top, &open_bottom]);
    assert_eq!(read(sheet(&open_top).replace(',', "\t")), [&*open_top]);
    assert_eq!(read(sheet(&open_bottom) + EMPTY_ROW), [&*open_bottom]);
    is_refused(EMPTY_ROW.to_owned() + &sheet(&open_bottom), "delete the empty rows");
    // Ten boards and their nine dividers would also make eleven boards.
    for count in [2, 10, 200] {
        assert_eq!(read(vec![sheet(CLASSIC); count].join(EMPTY_ROW)), vec![CLASSIC; count]);
    }
}

#[test]
fn short_rows_are_padded_only_with_a_warning() {
    let text = classic(&CSV.replace(',', "\t"), "");
    let record = only(text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"));
    assert_eq!(record.board().digits().to_string(), CLASSIC);
    assert!(record.warnings()[0].starts_with("lines 1, 2, 3 and 7 have fewer than 9 fields"));

    is_refused(classic(CSV, "0").replacen("0,", "", 1), "line 1, column 16: row 1 has 8 cells");
    is_refused(classic(CSV, "").replacen(',', ",,", 1), "row 1 has 10 cells");
    is_refused(classic("c,c,c,c,c,c,c,c", ""), "row 1 has 8 cells");
    is_refused(classic(&format!("{CSV},5"), "0"), "row 1 has 10 cells");
}

#[test]
fn a_field_that_is_no_digit_is_named() {
    for field in ["10", "12", "5.5", "-5", "n/a", "#DIV/0!", "about 5", "=A1"] {
        is_refused(
            classic(CSV, "").replacen('7', field, 1),
            &format!("line 1, column 7: r1c5 holds '{field}'"),
        );
        is_refused(
            classic(CSV, "0").replacen('5', field, 1),
            &format!("line 1, column 1: r1c1 holds '{field}'"),
        );
    }
    is_refused(classic(CSV, "0").replacen('7', "", 1), "r1c5 holds nothing");
}

#[test]
fn a_data_sets_column_is_chosen_by_name() {
    for (text, title) in [
        ("quizzes,solutions\n@,$", None),
        ("Solution;Puzzle\n$;@", None),
        ("solution,masked\n$,@", None),
        (",puzzle,solution\n0,@,$", None),
        ("id\tpuzzle\tsolution\tclues\n7\t@\t$\t30", Some("7")),
        ("source,question,answer,rating\nforum,@,$,12", None),
        ("\"name\",\"puzzle\"\n\"Tea, with \"\"milk\"\"\",\"@\"", Some("Tea, with \"milk\"")),
        ("name,puzzle\n\"two\nlines\",@", Some("two lines")),
        ("name,puzzle\n👩\u{200d}🍳 ☕\u{fe0f},@", Some("👩\u{200d}🍳 ☕\u{fe0f}")),
        ("name,puzzle\n#1,@", Some("#1")),
        ("Puzzle,Solution,\n@,$,\n1 puzzle generated in 0.1 seconds.", None),
        ("puzzle,solution\n@,$\n,\n", None),
    ] {
        let text = text.replace('@', CLASSIC).replace('$', SOLVED);
        is_classic(&text);
        assert_eq!(only(&text).title(), title, "{text}");
    }
}

#[test]
fn a_bad_puzzle_is_never_replaced_by_its_solution() {
    for (bad, words) in [
        ("", "the puzzle's field is empty"),
        ("n/a", "3 cells"),
        (&CLASSIC[2..], "79 cells"),
        ("5.3007E+80", "rounded"),
    ] {
        let items = read(format!("id,puzzle,solution\n1,{bad},{SOLVED}\n2,{CLASSIC},{SOLVED}\n"));
        assert!(items[0].starts_with("line 2") && items[0].contains(words), "{items:?}");
        assert_eq!(items[1..], [CLASSIC]);
    }
    is_refused(format!("puzzle,type\n{CLASSIC},killer"), "killer puzzles");
}

#[test]
fn a_stray_quote_loses_no_rows() {
    let items = read(format!("name,puzzle\n\"a,{CLASSIC}\nb,{SOLVED}\n\"c\",{BOX_CONFLICT}\n"));
    assert_eq!(items, [CLASSIC, SOLVED, BOX_CONFLICT]);
}

#[test]
fn a_data_set_of_lists_does_not_yield_its_solutions() {
    let list = |board: &str| {
        format!("\"[{}]\"", rows(board, "[c,c,c,c,c,c,c,c,c]", "0").join(",").replace('\n', ""))
    };
    let row = format!("{},{}\n", list(CLASSIC), list(SOLVED));
    assert_eq!(read(format!("puzzle,solution\n{row}{row}")), [CLASSIC, CLASSIC]);
}

#[test]
fn two_rows_of_a_data_set_that_have_run_together_get_a_warning() {
    let record = only(format!("puzzle,solution\n{CLASSIC},{SOLVED}{CLASSIC},{SOLVED}\n"));
    assert!(record.warnings().iter().any(|warning| warning.contains("run together")));
}
