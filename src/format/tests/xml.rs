use super::*;

#[test]
fn an_opensudoku_collection_names_its_games() {
    let zeros = CLASSIC.replace('.', "0");
    let text = format!(
        "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>Tea &amp; toast</name><created>2009-09-16</created>\n\
         <game data=\"{zeros}\" />\n<game data='{}' />\n<!-- <game data='{zeros}'/> -->\n<game data='{SOLVED}'/>\n</opensudoku>",
        &zeros[1..]
    );
    assert_eq!(read(&text), [CLASSIC, "line 5, column 93: 80 cells instead of 81", SOLVED]);
    let last = Reader::new(text.as_bytes()).last().unwrap().unwrap();
    assert_eq!((last.title(), last.line()), (Some("Tea & toast 3"), 7));
}

#[test]
fn opensudoku_exports_keep_entries_and_notes() {
    let board = game();
    for (version, newline, none, two_and_six) in [
        (1, "&#10;", "-", "2,6,"),
        (2, "\n", "0|", "34|"),
        (3, " ", "0", "34"),
        (4, " ", "0|0", "34|1"),
        (4, " ", "0|0", "0|34"),
        (5, " ", "0|0|3", "34|0|0"),
    ] {
        let cell = |cell| {
            let value = board.digits().get(cell).map_or(0, |digit| digit.get());
            let notes = if board.note_set(cell).is_empty() { none } else { two_and_six };
            format!("{value}|{notes}|{}|", u8::from(!board.is_clue(cell)))
        };
        let data = format!("version: {version}{newline}{}", Cell::ALL.map(cell).concat());
        let text = format!(
            r#"<opensudoku version="2"><folder name="Mine"><game state="0" data="{data}"/></folder></opensudoku>"#
        );
        assert_eq!(*only(&text).board(), board);
        is_refused(text.replace("version: ", "version: 1"), "is not supported");
        is_refused(text.replacen("5|", "", 1), "values instead of");
        let fork = text.replace("opensudoku", "opensudoku2").replace(" name", " folder_name");
        let record = only(fork.replace(" data", " cells_data"));
        assert_eq!((record.board(), record.title()), (&board, Some("Mine 1")));
    }
}

#[test]
fn ksudoku_runs_column_by_column() {
    let letter = |at: usize| match CLASSIC.as_bytes()[at % 9 * 9 + at / 9] {
        b'.' => '_',
        digit => char::from(digit - b'0' + b'a'),
    };
    let text = format!(
        r#"<!DOCTYPE ksudoku>
<ksudoku><game><puzzle><graph order="9" type="sudoku" specific-type="Plain"/><values>{}</values></puzzle>
<history><simple-event index="18" value="4"/>
<complex-event><simple-event index="27" markers="010001000"/></complex-event></history></game></ksudoku>"#,
        (0..81).map(letter).collect::<String>()
    );
    assert_eq!(*only(&text).board(), game());
    for (last, value, notes) in [
        (r#"markers="""#, None, ""),
        (r#"value="0""#, None, ""),
        (r#"value="2" markers="""#, Some(digit(2)), ""),
        (r#"markers="11""#, None, "12"),
    ] {
        let event = format!(r#"<simple-event index="18" {last}/></history>"#);
        let record = only(text.replace("</history>", &event));
        assert_eq!(record.board().digits().get(cell("r1c3")), value);
        assert_eq!(super::notes(record.board(), "r1c3"), notes);
    }
    is_refused(text.replace("Plain", "Samurai"), "samurai puzzles");
    is_refused(text.replace("\"9\"", "\"16\""), "16×16 puzzles");
    is_refused(text.replace("\"18\"", "\"81\""), "malformed move");
}

#[test]
fn other_xml_is_refused() {
    is_refused("<opensudoku>\n<game data=5/>\n</opensudoku>", "line 2, column 12: malformed XML");
    is_refused("<opensudoku></opensudoku>", "has no games");
    is_refused(
        format!("<?xml version='1.0'?><java>{CLASSIC}</java>"),
        "the root 'java' is not supported",
    );
    is_refused("<!DOCTYPE html>\n<table><tr><td>5</td>", "web page");
    is_refused("<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>", "entities");
    is_refused(format!("<opensudoku>{}", "<a xmlns:b='c'/>".repeat(101)), "over 100 namespaces");
    for tag in ["<a>", "<a b='/>'>", "<a><!-- </a> -->"] {
        is_refused(format!("<opensudoku>{}", tag.repeat(50_000)), "nested deeper than the limit");
    }
}
