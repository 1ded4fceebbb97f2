use super::*;

fn matrix(board: &str, blank: &str) -> String {
    format!("[{}]", rows(board, "[c,c,c,c,c,c,c,c,c]", blank).join(",").replace('\n', ""))
}

#[test]
fn lists_in_any_language() {
    for (before, row, after) in [
        ("Input: board =\n[", r#"["c","c","c","c","c","c","c","c","c"],"#, "]\nOutput: true"),
        ("grid = [", "    ['c', 'c', 'c', 'c', 'c', 'c', 'c', 'c', 'c'],  # it's row #", "]"),
        ("[", "[“c”,“c”,“c”,“c”,“c”,“c”,“c”,“c”,“c”],<br/>", "]"),
        ("", "[c,c,c,c,c,c,c,c,c],", ""),
        ("", "(c, c, c, c, c, c, c, c, c)", ""),
        ("grid = (", "(c, c, c, c, c, c, c, c, c),", ")"),
        ("\\[", "\\[c,c,c,c,c,c,c,c,c\\],", "\\]"),
        ("fn main() {\nlet text = \"\n", "ccccccccc", "\";\n}"),
        ("", "c,c,c,c,c,c,c,c,c;", ""),
        ("int grid[9][9] = {", "{c, c, c, c, c, c, c, c, c},", "};"),
        ("int[][] grid = new int[][] {", "new int[] {c, c, c, c, c, c, c, c, c},", "};"),
        ("array([", "[c c c c c c c c c]", "])"),
        ("[", "c, c, c, c, c, c, c, c, c,", "]"),
        ("A = [", "c c c c c c c c c;", "];"),
        ("[", "\"ccccccccc\",", "]"),
        ("```json\n[", "[\nc,\nc,\nc,\nc,\nc,\nc,\nc,\nc,\nc\n],", "]\n```"),
    ] {
        for blank in [".", "0"] {
            is_classic(format!("{before}{}{after}", classic(row, blank)));
        }
    }
    for blank in ["null", "None", "\"\"", "\" \"", "-1", "0.0", "0."] {
        is_classic(matrix(CLASSIC, blank));
    }
}

#[test]
fn a_list_of_the_wrong_shape_is_named() {
    let good = matrix(CLASSIC, "0");
    is_refused(good.replacen("0,", "", 1), "line 1, column 18: row 1 has 8 cells instead of 9");
    is_refused(good.replacen("[5,3,0,0,7,0,0,0,0],", "", 1), "8 rows instead of 9");
    is_refused(good.replacen("[5,3,0,0,7,0,0,0,0]", "[5,3]", 1), "row 1 has 2 cells");
    is_refused(good.replacen('[', "[[1,2,3,4,5,6,7,8,9],", 1), "10 rows instead of 9");
    for stray in ["true", "10", "7.5", "\"a\"", "77"] {
        is_refused(good.replacen('7', stray, 1), "line 1, column 11: r1c5 holds");
    }
    is_refused(&good[..100], "instead of 9");
    is_refused("[[1,0,0,4],[0,2,0,0],[0,0,3,0],[4,0,0,1]]", "4×4 puzzles");
    is_refused("[]", "no board found");
    is_refused("[".repeat(100_000), "nested deeper than the limit");
    is_refused("{\"a\":".repeat(100_000), "nested deeper than the limit");
}

#[test]
fn objects_may_wrap_a_board() {
    let by_row: String =
        rows(CLASSIC, "\"#\": [c,c,c,c,c,c,c,c,c],", "0").into_iter().rev().collect();
    for (text, title) in [
        (r#"{"board": @}"#, None),
        (r#"{"Name": "“Tea” \u001b[31mbreak", "data": {"table": @}}"#, Some("“Tea” break")),
        (r#"{"solution": $, "puzzle": @, "id": 7, "sizes": [9, 9, 3, 3]}"#, Some("7")),
        (r#"{"grids": [{"value": @, "solution": $, "difficulty": "Killer"}]}"#, None),
        (r#"const game = {"1": @, "diagonal": false, "cages": []};"#, None),
        (r#"{“board”: @}"#, None),
        ("{'board': @}", None),
        (&format!(r#"{{"quiz": "{CLASSIC}", "answer": "{SOLVED}", "clues": 30}}"#), None),
        (&format!(r#"{{"text": {:?}}}"#, classic("ccc ccc ccc", ".")), None),
        (&format!("{{{by_row} \"size\": 9}}"), None),
    ] {
        let text = text.replace('@', &matrix(CLASSIC, "0")).replace('$', &matrix(SOLVED, "0"));
        is_classic(&text);
        assert_eq!(only(&text).title(), title, "{text}");
    }
}

#[test]
fn objects_that_are_no_classic_board_are_refused() {
    for (text, words) in [
        (r#"{"board": @, "cages": [{"sum": 3}]}"#, "killer puzzles"),
        (r#"{"board": @, "diagonal+": true}"#, "one diagonal only"),
        (r#"{"board": @, "variant": "Sudoku X"}"#, "diagonal puzzles"),
        (r#"{"order": "columns", "data": @}"#, "only by rows"),
        (r#"{"puzzle": null, "solution": @}"#, "no board in this JSON"),
        (r#"{"name": "x"}"#, "no board in this JSON"),
        ("{\n\"board\": @,\n}", "line 2, column 192: malformed JSON: a comma before"),
        (r#"{"board": @"#, "malformed JSON: it ends too soon"),
        (r#"{"id": 1 "board": @}"#, "column 10: malformed JSON: '\"' does not belong here"),
        (r#"{"id": 1, board: @}"#, "column 11: malformed JSON: 'b' does not belong here"),
        ("{\"id\": \"x,\n\"board\": @}", "line 1, column 11: malformed JSON: the line ends in"),
        ("{\"id\": \"thé\n\", \"board\": @}", "column 12: malformed JSON: the line ends in"),
        ("{\"id\": \"a\tb\", \"board\": @}", "column 10: malformed JSON: U+0009 does not"),
        ("{\"i\td\": 1, \"board\": @}", "column 4: malformed JSON: U+0009 does not"),
    ] {
        is_refused(text.replace('@', &matrix(CLASSIC, "0")), words);
    }
}

#[test]
fn a_bad_member_of_a_collection_keeps_its_place() {
    let line = |board: &str| format!(r#"{{"puzzle": "{board}"}}"#);
    let cut_short = line(SOLVED)[..50].to_owned();
    let (first, last) = (line(CLASSIC), line(BOX_CONFLICT));
    for text in [
        format!("\n{first}\n{cut_short}\n{last}\n"),
        format!("[\n{first},\n{},\n{last}\n]", line(&SOLVED[1..])),
        format!("[\n{first},\n{},\n{last}\n]", line("")),
        format!("[\n\"{CLASSIC}\",\n\"{}\",\n\"{BOX_CONFLICT}\"\n]", &SOLVED[60..]),
        format!(
            "[\n{},\n{},\n{}]",
            matrix(CLASSIC, "0"),
            matrix(&with(SOLVED, 5, "a"), "0"),
            matrix(BOX_CONFLICT, "0")
        ),
        format!(
            "\n{}\n{}\n{}",
            matrix(CLASSIC, "0"),
            &matrix(SOLVED, "0")[..101],
            matrix(BOX_CONFLICT, "0")
        ),
    ] {
        let items = read(&text);
        assert!(items.len() == 3 && items[1].starts_with("line 3"), "{items:?} from {text}");
        assert_eq!([&items[0], &items[2]], [CLASSIC, BOX_CONFLICT]);
    }
}

#[test]
fn the_lossless_form_is_checked() {
    let text = Format::Json.write(&Record::new(game(), Some("Classic")));
    let digits = with(CLASSIC, 2, "4");
    assert_eq!(
        text,
        format!(
            r#"{{"title":"Classic","clues":"{CLASSIC}","digits":"{digits}","notes":{{"r1c4":"26"}}}}"#
        ) + "\n"
    );
    is_refused(text.replace("\"534", "\"634"), "r1c1 is 6 here, but the puzzle's clue is 5");
    is_refused(text.replace("r1c4", "r0c4"), "'26' in 'r0c4' is not notes in a cell");
    is_refused(text.replace("\"26\"", "\"20\""), "is not notes in a cell");
    is_refused(text.replace("\"53.", "\"53"), "80 cells");
}

#[test]
fn gnome_saves_list_only_touched_cells() {
    let board = game();
    let saved = |&cell: &Cell| {
        let value = board.digits().get(cell).map_or(0, |digit| digit.get());
        let marks: Vec<u8> = board.notes(cell).map(|digit| digit.get()).collect();
        let (position, fixed) = ([cell.row(), cell.column()], board.is_clue(cell));
        (value > 0 || !marks.is_empty()).then(|| {
            format!(r#"{{"position": {position:?}, "value": {value}, "fixed": {fixed}, "earmarks": {marks:?}}}"#)
        })
    };
    let cells = Cell::ALL.iter().filter_map(saved).collect::<Vec<_>>().join(",\n");
    let text = format!("{{\n\"time_elapsed\": 3.5,\n\"cells\": [\n{cells}\n]\n}}");
    assert_eq!(*only(&text).board(), board);
    is_refused(text.replace("[8, 8]", "[8, 9]"), "a cell outside 9×9");
}
