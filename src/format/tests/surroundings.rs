//! Random puzzles, in the layouts that people use, with what they put in and around them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::board::testing::seeded;

const BARE: [&str; 5] = [
    "ccccccccc",
    "c c c c c c c c c",
    "ccc ccc ccc",
    "c c c  c c c  c c c",
    "c  c  c  c  c  c  c  c  c",
];
const FRAMED: [&str; 6] = [
    "| c c c | c c c | c c c |",
    "|ccc|ccc|ccc|",
    "c c c | c c c | c c c",
    "ccc|ccc|ccc",
    "| c | c | c | c | c | c | c | c | c |",
    "│ c c c │ c c c │ c c c │",
];
const SHEETS: [&str; 3] = ["c,c,c,c,c,c,c,c,c", "c;c;c;c;c;c;c;c;c", "c\tc\tc\tc\tc\tc\tc\tc\tc"];

fn drawn() -> impl Strategy<Value = &'static str> {
    select([&BARE[..], &FRAMED].concat())
}

fn layouts() -> impl Strategy<Value = &'static str> {
    select([&BARE[..], &FRAMED, &SHEETS].concat())
}

/// A puzzle and its solution. It has a clue in every row and column, and in all 17 or more.
fn puzzles() -> impl Strategy<Value = (String, String)> {
    let names = Just(b"123456789".to_vec()).prop_shuffle();
    (names, 20..70u8, vec(0..100u8, 81)).prop_map(|(names, clues, rolls)| {
        let solution = SOLVED.bytes().map(|digit| char::from(names[usize::from(digit - b'1')]));
        let is_clue = |at: usize| rolls[at] < clues || at.is_multiple_of(10) || at % 10 == 4;
        let puzzle = solution.clone().zip(0..).map(|(c, at)| if is_clue(at) { c } else { '.' });
        (puzzle.collect(), solution.collect())
    })
}

fn emptied(board: &str, row: Option<usize>, column: Option<usize>) -> String {
    let is_empty = |at: usize| row == Some(at / 9) || column == Some(at % 9);
    board.chars().zip(0..).map(|(symbol, at)| if is_empty(at) { '.' } else { symbol }).collect()
}

fn each_line(text: &str, edit: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| edit(line) + "\n").collect()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn spaces_are_blanks_in_every_layout(
        (puzzle, _) in puzzles(),
        row in proptest::option::of(0..9usize),
        column in proptest::option::of(select(&[0, 3, 8][..])),
        pattern in drawn(),
        title in select(&["", "Monday\n", "# Monday\n", "2024-03-04\n"][..]),
        is_trimmed: bool,
    ) {
        let puzzle = emptied(&puzzle, row, column);
        let text = title.to_owned() + &rows(&puzzle, pattern, " ").concat();
        let text = if is_trimmed { each_line(&text, |line| line.trim_end().into()) } else { text };
        prop_assert_eq!(read(&text), [&*puzzle], "\n{}", text);
        let line = emptied(&puzzle, None, Some(5));
        prop_assert_eq!(read(line.replace('.', " ")), [line]);
        let strings = format!("[{}]", rows(&puzzle, "\"ccccccccc\",", " ").concat());
        prop_assert_eq!(read(&strings), [&*puzzle], "\n{}", strings);
    }

    #[test]
    fn grids_with_spaces_follow_one_another(
        boards in vec((puzzles(), proptest::option::of(0..9usize)), 1..5),
        pattern in select(&BARE[..]),
        indent in select(&["", "    ", "\t"][..]),
        between in select(&["", "\n", "\n\n", "Next\n", "-----------\n"][..]),
        has_bands: bool,
    ) {
        let boards: Vec<_> = boards.iter().map(|(both, row)| emptied(&both.0, *row, None)).collect();
        let grid = |board: &String| match rows(board, &format!("{indent}{pattern}"), " ") {
            rows if has_bands => banded(rows, ""),
            rows => rows.concat(),
        };
        let text = boards.iter().map(grid).collect::<Vec<_>>().join(between);
        prop_assert_eq!(read(&text), boards, "\n{}", text);
    }

    /// Without its trailing spaces, a grid may not show where its edges are.
    #[test]
    fn spaces_are_never_misplaced(
        (puzzle, _) in puzzles(),
        row in proptest::option::of(select(&[0, 4, 8][..])),
        column in proptest::option::of(select(&[0, 8][..])),
        pattern in select(&BARE[..]),
        (indent, above, below) in (select(&[0, 4, 8][..]), 0..3usize, 0..3usize),
    ) {
        let puzzle = emptied(&puzzle, row, column);
        let text = rows(&puzzle, &(" ".repeat(indent) + pattern), " ").concat();
        let text = each_line(&text, |line| line.trim_end().into());
        let text = ["\n".repeat(above), text, "\n".repeat(below)].concat();
        for record in Reader::new(text.as_bytes()).flatten() {
            prop_assert_eq!(record.board().digits().to_string(), &*puzzle, "\n{}", text);
        }
    }

    #[test]
    fn any_one_symbol_is_the_blank(
        (puzzle, _) in puzzles(),
        row in proptest::option::of(0..9usize),
        pattern in layouts(),
        blank in "[@#$%&=~^/:!<>oOnNeEb?*+_xX□○◦×-]",
    ) {
        let puzzle = emptied(&puzzle, row, None);
        let lists = rows(&puzzle, "['c','c','c','c','c','c','c','c','c'],", &blank).concat();
        let line = puzzle.replace('.', &blank);
        for text in [rows(&puzzle, pattern, &blank).concat(), lists, format!("{line} easy"), line] {
            prop_assert_eq!(read(&text), [&*puzzle], "\n{}", text);
        }
    }

    #[test]
    fn dates_and_ratings_are_not_rows(
        (puzzle, _) in puzzles(),
        pattern in layouts(),
        blank in select(&[".", "0"][..]),
        date in "20[0-9]{2}[-/.](0[1-9]|1[0-2])[-/.][12][0-9]( 12:30(:00)?)?|[12]?[1-9][-/.]0?[1-9][-/.]20[0-9]{2}|[012][1-8][-/.]0[1-9][-/.]2[0-9]",
        rating in "1?[1-9]\\.[1-9]((/| / )1?[1-9]\\.[0-9]){0,2}|0\\.[0-9]{0,3}[1-9]|\\([1-9]\\.[0-9]/1\\.2/1\\.2\\)|ED=7\\.2/1\\.2/1\\.2|[1-5]/5|\\*{2,5}",
        is_swapped: bool,
    ) {
        let is_sheet = SHEETS.contains(&pattern);
        let padding = if is_sheet { pattern.replace('c', "") } else { String::new() };
        let grid = rows(&puzzle, pattern, if is_sheet && blank == "." { "" } else { blank }).concat();
        let (above, below) = if is_swapped { (rating, date) } else { (date, rating) };
        let text = format!("{above}{padding}\n{grid}{below}{padding}\n").repeat(2);
        prop_assert_eq!(read(&text), [&*puzzle; 2], "\n{}", text);
    }

    #[test]
    fn a_remark_may_follow_any_row(
        (puzzle, _) in puzzles(),
        pattern in layouts(),
        blank in select(&[".", "0", "_"][..]),
        remark in select(&[" (tricky)", "  <- here", " easy", " -- two left", "  # row 4", " ← 5?", " // hard", " (3 left)", " expert"][..]),
        remarked in vec(0..9usize, 1..9),
    ) {
        // With one blank, the first row could be a decimal number and its unit.
        let puzzle = emptied(&emptied(&puzzle, None, Some(2)), None, Some(6));
        let mut rows = rows(&puzzle, pattern, blank);
        for &at in &remarked {
            rows[at] = rows[at].replace('\n', &format!("{remark}\n"));
        }
        prop_assert_eq!(read(rows.concat()), [&*puzzle], "\n{}", rows.concat());
    }

    #[test]
    fn indentation_and_line_breaks_mean_nothing(
        (puzzle, _) in puzzles(),
        pattern in prop_oneof![drawn(), select(&[SHEETS[0], "|c|c|c|c|c|c|c|c|c|.", "[c,c,c,c,c,c,c,c,c],"][..])],
        blank in select(&[".", "0", " "][..]),
        indent in " {0,8}|\t{1,2}",
        end in select(&["", "\\", " \\", "\\\\", "<br>"][..]),
    ) {
        let blank = if pattern.starts_with('|') { blank } else { "." };
        let lines = rows(&puzzle, pattern, blank).concat();
        let text = each_line(&lines, |line| format!("{indent}{line}{end}"));
        prop_assert_eq!(read(&text), [&*puzzle], "\n{}", text);
        prop_assert_eq!(read(format!("{indent}{puzzle}{end}")), [&*puzzle]);
    }

    #[test]
    fn any_divider_parts_grids_with_any_bands(
        (puzzle, solution) in puzzles(),
        pattern in drawn(),
        band in select(&["", "------+-------+------", "\n"][..]),
        divider in "(\n?(-{5,25}|={5,25}|\\*{5,25}|~{9}|#{9,20})\n\n?)?",
    ) {
        let grid = |board| banded(rows(board, pattern, "0"), band);
        let text = [grid(&puzzle), grid(&solution), grid(&puzzle)].join(&divider);
        prop_assert_eq!(read(&text), [&*puzzle, &solution, &puzzle], "\n{}", text);
    }

    #[test]
    fn grids_may_stand_side_by_side(
        (puzzle, solution) in puzzles(),
        pattern in layouts(),
        blank in select(&[".", "0"][..]),
        arrow in select(&["    ", " => ", " -> ", "  → "][..]),
        band in select(&[None, Some(""), Some("------+------      ------+------")][..]),
    ) {
        let is_sheet = SHEETS.contains(&pattern);
        let (gutter, arrow) = if is_sheet {
            (pattern[1..2].repeat(2), pattern[1..2].repeat(2))
        } else {
            ("      ".to_owned(), format!(" {arrow} "))
        };
        let left = rows(&puzzle, pattern, if is_sheet && blank == "." { "" } else { blank });
        let right = rows(&solution, pattern, ".");
        let row = |at: usize| left[at].replace('\n', if at == 4 { &arrow } else { &gutter }) + &right[at];
        let rows: Vec<String> = (0..9).map(row).collect();
        let text = band.map_or_else(|| rows.concat(), |rule| banded(rows.clone(), rule));
        prop_assert_eq!(read(&text), [&*puzzle, &solution], "\n{}", text);
    }

    #[test]
    fn a_title_that_starts_like_a_comment_loses_no_row(
        (puzzle, solution) in puzzles(),
        title in "(#|%|//) ?[0-9A-Z][a-z]{0,4}",
        separator in "[,;\t]",
        header in select(&["title,puzzle,solution\n", ""][..]),
        at in 0..3usize,
    ) {
        // Without a header of columns, these are the headers of a grid.
        prop_assume!(!header.is_empty() || !crate::format::grids::caption::is_header(&title));
        let row = |row| format!("{},{puzzle},{solution}\n", if row == at { &title } else { "Monday" });
        let text = format!("{header}{}{}# Not these, please\n#{}\n{}", row(0), row(1), "-".repeat(20), row(2));
        let text = text.replace(',', &separator);
        prop_assert_eq!(read(&text), [&*puzzle; 3], "\n{}", text);
        let record = Reader::new(text.as_bytes()).nth(at).unwrap()?;
        prop_assert_eq!((record.title(), record.warnings().is_empty()), (Some(&*title), !header.is_empty()));
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_row_lost_in_a_long_run_invents_no_board(
        boards in vec(puzzles(), 101..260),
        pattern in layouts(),
        band in select(&[None, Some(""), Some("---+---+---")][..]),
        between in select(&["", "\n"][..]),
        lost: Index,
    ) {
        let boards: Vec<String> = boards.into_iter().map(|(puzzle, _)| puzzle).collect();
        let mut all: Vec<String> = boards.iter().flat_map(|board| rows(board, pattern, "0")).collect();
        let text = |all: &[String]| {
            let grid = |rows: &[String]| band.map_or(rows.concat(), |rule| banded(rows.to_vec(), rule));
            all.chunks(9).map(grid).collect::<Vec<_>>().join(between)
        };
        prop_assert_eq!(&read(text(&all)), &boards);
        lost.get_mut(&mut all).clear();
        let (errors, read): (Vec<_>, Vec<_>) = read(text(&all)).into_iter().partition(|item| item.starts_with("line"));
        prop_assert!(!errors.is_empty() && read.iter().all(|board| boards.contains(board)));
    }
}

#[test]
fn a_first_row_with_one_clue_or_none_may_have_a_remark() {
    let sparse = with(&emptied(CLASSIC, Some(0), None), 4, "7");
    let blank = emptied(CLASSIC, Some(0), None);
    for (board, pattern) in [(&sparse, "ccccccccc"), (&sparse, FRAMED[2]), (&blank, FRAMED[2])] {
        for remark in [" <- here\n", " ; to do\n"] {
            assert_eq!(
                read(rows(board, pattern, ".").concat().replacen('\n', remark, 1)),
                [&**board]
            );
        }
    }
}

#[test]
fn a_number_as_a_sheets_title_does_not_stand_in_for_an_empty_last_row() {
    let board = emptied(CLASSIC, Some(8), None);
    for title in ["20240304", "#4512", "#4012", "100"] {
        let sheet = rows(&board, SHEETS[0], "").concat();
        assert_eq!(read(format!("{title},,,,,,,,\n{sheet}")), [&*board]);
    }
}

#[test]
fn what_only_resembles_these_is_still_refused() {
    let solved = rows(SOLVED, "ccccccccc", ".").concat();
    is_refused(solved.replacen("534", "5o4", 1).replacen("672", "6o2", 1), "r1c2 holds 'o'");
    is_refused(solved.replacen("534", "54", 1), "row 1 has 8 cells");
    is_refused(classic("ccccccccc", "@").replacen('@', "o", 1), "8 rows instead of 9");
    is_refused("=========\n".repeat(9), "r1c1 holds '='");
    is_refused(classic("c c c c c c c c c", " ").replacen("5 3", "5  3", 1), "seem to be spaces");
    is_refused(classic("ccccccccc", ".").replacen("\n", " 5 left\n", 2), "row");
    let wrapped = classic("ccccccccc", ".").replace('\n', " ");
    is_refused(
        format!("{}\n{}\n{}\n", &wrapped[..29], &wrapped[30..59], &wrapped[60..]).repeat(3),
        "27 cells",
    );
    is_classic(format!("12.345678 seconds\n100000000 tries\n{}", classic("ccccccccc", ".")));
    is_classic(format!("puzzle,solution\n# {SOLVED},{SOLVED}\n{CLASSIC},{SOLVED}"));
}
