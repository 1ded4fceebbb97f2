use std::io::{self, Read};

use super::*;

/// Gives one piece at each read, and fails where a pipe would have made the reader wait.
struct Pipe(Vec<String>);

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.is_empty() {
            Err(io::Error::other("waited"))
        } else {
            self.0.remove(0).as_bytes().read(buffer)
        }
    }
}

/// The same text for ever.
struct Endless(Vec<u8>, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.0[self.1..]).read(buffer)?;
        self.1 = (self.1 + count) % self.0.len();
        Ok(count)
    }
}

fn endless(start: &str, repeated: &str) -> Reader<impl Read> {
    Reader::new(start.as_bytes().chain(Endless(repeated.repeat(100).into(), 0)))
}

#[test]
fn a_board_is_given_without_waiting_for_the_next() {
    let record = Record::new(game(), None);
    for text in [
        format!("{CLASSIC}\n"),
        format!("{CLASSIC} easy\r"),
        format!("{CLASSIC}\n# a comment\n"),
        classic("ccccccccc", ".") + "\n",
        Format::Json.write(&record),
        Format::Leetcode.write(&record),
        Format::Hodoku.write(&record),
    ] {
        let mut pipe = Pipe(vec![text.clone(); 3]);
        let mut reader = Reader::new(&mut pipe);
        for _ in 0..2 {
            assert!(reader.next().unwrap().is_ok());
            assert!(!reader.has_buffered(), "{text}");
        }
        drop(reader);
        assert_eq!(pipe.0.len(), 1, "{text}");
    }
}

#[test]
fn buffered_boards_are_known_of() {
    for text in [format!("{CLASSIC}\n"), format!("# one\n{CLASSIC} easy\n")] {
        let mut reader = Reader::new(Pipe(vec![text.repeat(4)]));
        let buffered = [(); 4].map(|()| reader.next().unwrap().is_ok() && reader.has_buffered());
        assert_eq!(buffered, [true, true, true, false]);
    }
}

#[test]
fn a_failed_read_is_the_last_item() {
    let mut reader = Reader::new(Pipe(vec![format!("{CLASSIC}\n53..7....\n")]));
    assert!(reader.next().unwrap().is_ok());
    assert_eq!(reader.next().unwrap().unwrap_err().to_string(), "waited");
    assert!(reader.next().is_none());
}

#[test]
fn lines_are_counted_across_buffers() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("{CLASSIC}{end}").repeat(2500);
        assert!(Reader::new(text.as_bytes()).map(|record| record.unwrap().line()).eq(1..=2500));
    }
}

#[test]
fn endless_collections_stream() {
    let bands = banded(rows(CLASSIC, "ccc|ccc|ccc", "."), "---+---+---");
    for (start, repeated) in [
        ("", format!("{CLASSIC}\n")),
        ("puzzle,solution\n", format!("{CLASSIC},{SOLVED}\n")),
        ("", classic("c,c,c,c,c,c,c,c,c", "")),
        ("", classic("ccccccccc\n", ".")),
        ("", Format::Grid.write(&only(CLASSIC))),
        ("", bands),
    ] {
        for record in endless(start, &repeated).take(250) {
            assert_eq!(record.unwrap().board().digits().to_string(), CLASSIC);
        }
    }
}

#[test]
fn endless_text_without_boards_is_refused() {
    let long_line = format!("{}\n", " ".repeat(9999));
    for (start, repeated, words) in [
        ("", "\0", "a binary file"),
        ("", &*"1".repeat(999), "line 1: the line is over the limit of 16 MiB"),
        ("", &long_line, "no board within the limit"),
        ("", "y\n", "line 100001: no board within the limit"),
        ("[\n", &long_line, "line 1, column 1: this document is over the limit of 16 MiB"),
        ("<opensudoku>", &long_line, "over the limit of 16 MiB"),
    ] {
        let errors: Vec<String> =
            endless(start, repeated).map(|item| item.unwrap_err().to_string()).collect();
        assert!(matches!(&errors[..], [error] if error.contains(words)), "{errors:?}");
    }
}

#[test]
fn a_document_of_endless_bad_boards_is_cut_off() {
    let last =
        Reader::new(format!("<opensudoku>{}</opensudoku>", "<game/>".repeat(260_000)).as_bytes())
            .last();
    assert!(last.unwrap().unwrap_err().to_string().ends_with("over the limit of 250000 boards"));
}

#[test]
fn an_overlong_line_is_one_bad_board() {
    let items = read(format!("{}\n{CLASSIC}", "1".repeat(70_000)));
    assert_eq!(items, ["line 1: the line is over the limit of 64 KiB", CLASSIC]);
}

#[test]
fn an_unbroken_run_of_grids_is_held_back_up_to_a_limit() {
    let grid = classic("ccccccccc", ".");
    is_refused(&grid.repeat(5000)[10..], "44999 rows");
    let first = endless("", &grid).next().unwrap().unwrap();
    assert!(first.warnings()[0].starts_with("over 5000 grids have nothing between them"));
}

#[test]
fn an_empty_row_in_a_long_run_of_sheets_is_no_divider() {
    let open_top = format!("{}{}", ".".repeat(9), &CLASSIC[9..]);
    for at in [0, 30, 70, 99, 120] {
        let mut boards = vec![CLASSIC; 150];
        boards[at] = &open_top;
        let sheets = boards.iter().flat_map(|board| rows(board, "c,c,c,c,c,c,c,c,c", ""));
        assert_eq!(read(sheets.collect::<String>()), boards);
    }
}

#[test]
fn a_failure_of_the_system_is_told_without_its_number() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::from_raw_os_error(5))
        }
    }
    let told = Reader::new(Failing).next().unwrap().unwrap_err().to_string();
    assert_eq!(format!("{told} (os error 5)"), io::Error::from_raw_os_error(5).to_string());
}
