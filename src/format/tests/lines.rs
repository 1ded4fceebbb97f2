use super::*;

#[test]
fn any_one_symbol_may_be_the_blank() {
    for blank in [".", "0", "_", "*", "-", "x", "X", "?", "+", " ", "·"] {
        is_classic(CLASSIC.replace('.', blank));
    }
    assert_eq!(read(".".repeat(81)), [".".repeat(81)]);
    assert_eq!(read("0".repeat(81)), [".".repeat(81)]);
    is_classic(format!("The puzzle is {}.", CLASSIC.replace('.', "0")));
}

#[test]
fn ids_ratings_and_solutions_are_not_cells() {
    for (pattern, title) in [
        ("000123456789 @  7.2", Some("000123456789")),
        ("@ #Easy", Some("Easy")),
        ("@\tfrom the paper, 3 May (page 12)", Some("from the paper, 3 May (page 12)")),
        ("@;ED=10.1/1.2/1.2", Some("ED=10.1/1.2/1.2")),
        ("@ [1,2,3,4,5]", None),
        ("@:1:$", None),
        ("@:125", None),
        ("@ $", None),
        ("17,@,$,30,2.5", Some("17")),
        ("\"@\",", None),
        ("puzzle = '@'", None),
        ("`@`", None),
        ("**@**", None),
        ("[code]@[/code]", None),
        ("[3] @", Some("[3]")),
        ("49151\n@", None),
        ("# Collected in 2011\n#\n@", None),
        ("Hardest110626\n@", Some("Hardest110626")),
        ("Try this one: @", Some("Try this one")),
    ] {
        let text = pattern.replace('@', CLASSIC).replace('$', SOLVED);
        is_classic(&text);
        assert_eq!(only(&text).title(), title, "{pattern}");
    }
}

#[test]
fn cells_may_be_grouped_or_spaced() {
    for separator in [" ", "|", "/", ",", " | "] {
        is_classic(classic("ccccccccc", ".").trim_end().replace('\n', separator));
    }
    for pattern in ["c c c c c c c c c", "ccc ccc ccc", "ccc|ccc|ccc"] {
        is_classic(classic(pattern, "0").replace('\n', " "));
        is_classic(format!("Puzzle: {}", classic(pattern, ".").replace('\n', " ")));
    }
}

#[test]
fn two_puzzles_on_a_line_are_two_boards() {
    assert_eq!(read(format!("{CLASSIC} {BOX_CONFLICT}")), [CLASSIC, BOX_CONFLICT]);
}

#[test]
fn a_wrong_length_is_never_cut_or_padded() {
    is_refused(&CLASSIC[..80], "line 1, column 81: 80 cells instead of 81");
    is_refused(format!("{CLASSIC}."), "line 1, column 82: 82 cells instead of 81");
    is_refused(format!("{CLASSIC}{SOLVED}"), "162 cells instead of 81");
    is_refused(format!("{} {SOLVED}", &CLASSIC[1..]), "80 cells instead of 81");
    is_refused(format!("{}:1:{SOLVED}", with(CLASSIC, 40, ";")), "40 cells instead of 81");
    is_refused(".".repeat(80), "80 cells instead of 81");
    is_refused(CLASSIC.repeat(9), "give each its own line");
}

#[test]
fn a_stray_character_is_named_with_its_cell() {
    is_refused(with(CLASSIC, 2, "0"), "line 1, column 3: r1c3 holds '0'");
    for stray in ["a", "O", "é", "x", "-", ",", ":", "#", "(", "\u{7}"] {
        is_refused(with(CLASSIC, 40, stray), "line 1, column 41: r5c5 holds");
    }
    is_refused(with(CLASSIC, 2, " "), "r1c3 holds a space");
}

#[test]
fn a_lone_zero_is_a_blank_with_a_warning() {
    let text = format!("{SOLVED}\n{SOLVED}\n{}\n", with(SOLVED, 10, "0"));
    let last = Reader::new(text.as_bytes()).last().unwrap().unwrap();
    assert_eq!(last.board().digits().to_string(), with(SOLVED, 10, "."));
    assert_eq!(last.warnings(), ["'0' in r2c2 is read as a blank"]);
    assert!(only(with(SOLVED, 10, ".")).warnings().is_empty());
}

#[test]
fn a_bad_line_does_not_shift_the_others() {
    let bad =
        [&CLASSIC[..80], &CLASSIC[..20], &CLASSIC[..9], &CLASSIC[..5], &with(CLASSIC, 0, "q")];
    for bad in bad {
        let items = read(format!("{CLASSIC}\n{SOLVED}\n{bad}\n{BOX_CONFLICT}\n"));
        assert_eq!(items.len(), 4, "{items:?}");
        assert_eq!([&items[0], &items[1], &items[3]], [CLASSIC, SOLVED, BOX_CONFLICT]);
        assert!(items[2].starts_with("line 3"), "{items:?}");
    }
}

#[test]
fn other_sizes_are_refused_by_name() {
    is_refused("1..4.2....3.4..1", "4×4 puzzles are not supported");
    is_refused("1..4.2".repeat(6), "6×6 puzzles are not supported");
    is_refused("1..A.2G...3.4.CB".repeat(16), "16×16 puzzles are not supported");
}

#[test]
fn a_variant_in_the_title_gives_a_warning() {
    assert!(only(format!("{CLASSIC} Sudoku X")).warnings()[0].contains("diagonal"));
    is_classic(format!("{CLASSIC} diagonal symmetry"));
}

#[test]
fn sukaku_keeps_the_candidates() {
    let board = with_candidates(Board::from(grid(CLASSIC)));
    for filler in ['.', '0'] {
        let slots = |cell| ('1'..='9').map(move |d| (cell, d));
        let slot = |(cell, d)| if shown(&board, cell).contains(d) { d } else { filler };
        let record = only(Cell::ALL.into_iter().flat_map(slots).map(slot).collect::<String>());
        assert_eq!(notes(record.board(), "r1c3"), "124");
        assert!(Cell::ALL.into_iter().all(|c| shown(record.board(), c) == shown(&board, c)));
    }
}

#[test]
fn sukaku_in_nine_lines_is_not_nine_boards() {
    let board = with_candidates(Board::from(grid(CLASSIC)));
    let slots = |&cell: &Cell| -> String {
        ('1'..='9').map(|d| if shown(&board, cell).contains(d) { d } else { '.' }).collect()
    };
    for gap in [" ", "|"] {
        let row = |cells: &[Cell]| cells.iter().map(slots).collect::<Vec<_>>().join(gap) + "\n";
        let record = only(Cell::ALL.chunks(9).map(row).collect::<String>());
        assert!(Cell::ALL.into_iter().all(|c| shown(record.board(), c) == shown(&board, c)));
    }
    let like_slots =
        "......7.....4.6.8....4.6.8...3..6.....34.....1.........2...........5............9";
    assert_eq!(read(like_slots), [like_slots]);
    assert!(only(like_slots).warnings()[0].contains("Sukaku"));
    let diagonal: String = ('1'..='9').map(|d| format!("{d}.........")).collect();
    for board in [with(&diagonal[..81], 72, "1"), "1........".repeat(9), "123456789".repeat(9)] {
        assert_eq!(read(&board), [board]);
    }
}

#[test]
fn text_without_a_board_gives_one_error() {
    is_refused("", "the input is empty");
    is_refused(" \n\n", "the input is empty");
    is_refused("hello", "no board found");
    is_refused(
        "Dear Ann,\n\nsee you at 12:30, on 2024-05-13 (room 101).\n-- \nBo\n555 1234\n",
        "no board found",
    );
    is_refused(format!("{}\nChapter 1 {} 5\n", "-".repeat(81), ".".repeat(40)), "no board found");
    is_refused(format!("# {CLASSIC}"), "except in this comment");
}

#[test]
fn a_solution_beside_its_puzzle_is_kept_for_checking() {
    let wrong = with(SOLVED, 2, "6");
    let list = |board: &str| format!("{:?}", Vec::from_iter(board.replace('.', "0").chars()));
    for (pattern, is_listed) in [
        ("@ $", false),
        ("7,@,$,2.5", false),
        ("@:1:$", false),
        ("Answer;id;Puzzle\n$;7;@", false),
        ("quizzes,solutions,solved in\n@,$,12", false),
        ("puzzle,solution\n\"@\",\"$\"", true),
        (r#"{"solution": "$", "puzzle": "@"}"#, false),
        (r#"{"puzzles": ["@"], "solutions": ["$"]}"#, false),
    ] {
        let spelled = |board: &str| if is_listed { list(board) } else { board.to_owned() };
        let text =
            |solution| pattern.replace('@', &spelled(CLASSIC)).replace('$', &spelled(solution));
        let zeros = "0".repeat(81);
        assert_eq!(only(text(&wrong)).stated_solution(), Some(&grid(&wrong)), "{pattern}");
        assert_eq!(only(text(&zeros)).stated_solution(), None, "{pattern}");
    }
    let cut_short = only(format!("puzzle,solution\n{CLASSIC},{}", &SOLVED[1..]));
    assert_eq!(cut_short.warnings(), ["its solution is unreadable: 80 cells instead of 81"]);
}

#[test]
fn an_error_has_its_parts() {
    let error = Reader::new(format!("\n{}", &CLASSIC[1..]).as_bytes()).next().unwrap().unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(81)));
    assert_eq!(error.reason(), "80 cells instead of 81");
}
