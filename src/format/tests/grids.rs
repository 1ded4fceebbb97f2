use super::*;

#[test]
fn rows_may_be_packed_spaced_or_framed() {
    for (pattern, rule) in [
        ("ccccccccc", ""),
        ("ccc ccc ccc", " "),
        ("c c c c c c c c c", "-----------------"),
        ("ccc|ccc|ccc", "-----------"),
        ("ccc!ccc!ccc", "---!---!---"),
        (" c c c | c c c | c c c", "-------+-------+-------"),
        ("c c c | c c c | c c c", "- - - - - - - - - - -"),
        ("c c c : c c c : c c c", "......:.......:......"),
        ("|ccc|ccc|ccc|", "|---+---+---|"),
        ("* c c c | c c c | c c c *", "*-------+-------+-------*"),
        ("│ c c c │ c c c │ c c c │", "├───────┼───────┼───────┤"),
        ("|| c | c | c || c | c | c || c | c | c ||", "++===+===+===++"),
        ("c c c\tc c c\tc c c", ""),
        ("\t\t\tc c c c c c c c c", ""),
        ("ccc,ccc,ccc", ""),
        ("ccc/ccc/ccc", ""),
        ("| c : c : c | c : c : c | c : c : c |", "+---+---+---+"),
        ("|c|c|c|c|c|c|c|c|c|.", ""),
        ("\"ccccccccc\\n\"", ""),
        ("> c c c c c c c c c", ">"),
        ("    \"ccccccccc\",", ""),
        ("\"ccccccccc\" +", ""),
        ("c c c c c c c c c;", ""),
        ("c c c c c c c c c  // row #", ""),
        ("Row #: c c c c c c c c c", ""),
        ("# | c c c | c c c | c c c |", "  +-------+-------+-------+"),
        ("r#  c c c c c c c c c", ""),
    ] {
        for blank in [".", "0", "_", "X"] {
            is_classic(banded(rows(CLASSIC, pattern, blank), rule));
        }
    }
}

#[test]
fn nine_dashes_are_a_row_only_where_blanks_are_dashes() {
    let sparse = format!("{}{}", ".".repeat(9), &CLASSIC[9..]);
    for (pattern, rule) in
        [("ccccccccc", "-----------"), ("c c c | c c c | c c c", "------+-------+------")]
    {
        assert_eq!(read(banded(rows(&sparse, pattern, "-"), rule)), [&*sparse]);
    }
    is_classic(banded(rows(CLASSIC, "ccccccccc", "."), "---------"));
    is_classic(banded(rows(CLASSIC, "ccc|ccc|ccc", "."), "---|---|---"));
}

#[test]
fn spaces_are_blanks_where_columns_line_up() {
    let sparse = format!("{}{}", &CLASSIC[..72], ".".repeat(9));
    for pattern in [
        "| c c c | c c c | c c c |",
        "|ccc|ccc|ccc|",
        "| c  c  c | c  c  c | c  c  c |",
        "c c c | c c c | c c c",
        "║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║",
        " c | c | c | c | c | c | c | c | c ",
    ] {
        for board in [CLASSIC, &sparse] {
            let text = banded(rows(board, pattern, " "), "+---+---+---+");
            let trimmed: Vec<&str> = text.lines().map(str::trim_end).collect();
            assert_eq!(read(trimmed.join("\n")), [board], "{pattern}");
        }
    }
    for pattern in ["ccccccccc", "c c c c c c c c c"] {
        let record = only(classic(pattern, " "));
        assert_eq!(record.board().digits().to_string(), CLASSIC);
        assert!(record.warnings()[0].contains("placed by its column"));
    }
    let cut_short = classic("| c c c | c c c | c c c |", " ").replacen("| 1 9", "| # 9", 1);
    is_refused(cut_short, "row 2 has fewer than 9 cells");
    let squeezed = classic("| c c c | c c c | c c c |", "").replace("  ", " ");
    is_refused(squeezed, "row 1 has 3 cells");
}

#[test]
fn text_around_a_grid_is_a_title_or_nothing() {
    for (above, title) in [
        ("Grid 01", Some("Grid 01")),
        ("% 1221 easy", Some("1221 easy")),
        ("# Monday", Some("Monday")),
        ("=== Puzzle 7 ===", Some("Puzzle 7")),
        ("### Daily\nDifficulty: 3\n```text", Some("Daily")),
        ("Title: Tea break\n", Some("Tea break")),
        ("2023-05-13", Some("2023-05-13")),
        ("No. 1234567", Some("No. 1234567")),
        ("Sudoku, easy", Some("Sudoku, easy")),
        ("I got stuck on this one.", None),
        ("1", None),
        ("9 9", None),
        ("20230513", None),
        ("Stuck :-[", None),
        ("12:30:45", Some("12:30:45")),
        ("A B C D E F G H I", None),
        ("1 2 3 4 5 6 7 8 9\n-----------------", None),
    ] {
        let text =
            format!("{above}\n{}Time: 6.091 milliseconds\n30\n", classic("c c c c c c c c c", "."));
        is_classic(&text);
        assert_eq!(only(&text).title(), title, "{above}");
    }
}

#[test]
fn a_tenth_row_that_counts_to_nine_is_labels_with_a_warning() {
    let record = only(format!("123456789\n{}", classic("ccccccccc", ".")));
    assert_eq!(record.board().digits().to_string(), CLASSIC);
    assert_eq!(record.warnings(), ["line 1 is read as column labels, not as a row"]);
}

#[test]
fn a_bad_row_is_named() {
    let spoiled = |pattern, row: &str| {
        let mut rows = rows(CLASSIC, pattern, ".");
        rows[2] = format!("{row}\n");
        rows.concat()
    };
    for (row, words) in [
        (".98....6", "line 3, column 9: row 3 has 8 cells instead of 9"),
        (".98....6..", "line 3, column 10: row 3 has 10 cells instead of 9"),
        ("98", "row 3 has 2 cells"),
        (".98..l.6.", "line 3, column 6: r3c6 holds 'l'"),
        (".98oo..6.", "line 3, column 4: r3c4 holds 'o'"),
        (".98..0.6.", "line 3, column 6: r3c6 holds '0'"),
        ("#98....6.", "line 3, column 1: r3c1 holds '#'"),
        (".98,...6.", "row 3 has 8 cells"),
        (".98.a...6.", "line 3, column 5: row 3 holds 'a'"),
    ] {
        is_refused(spoiled("ccccccccc", row), words);
    }
    for (row, words) in [
        (". 98 . . . . . 6 .", "line 3, column 3: r3c2 holds '98'"),
        (". 9 8. . . . . 6 .", "r3c3 holds '8.'"),
        (". 9 10 . . . . 6 .", "r3c3 holds '10'"),
        (". 9 8 . .   . 6 .", "row 3 has 8 cells"),
    ] {
        is_refused(spoiled("c c c c c c c c c", row), words);
    }
}

#[test]
fn a_grid_with_a_row_too_few_or_many_spoils_only_itself() {
    for between in ["\n", "Grid 02\n", "========\n", "% next\n", "2\n"] {
        for (edit, words) in [(8, "8 rows instead of 9"), (10, "10 rows instead of 9")] {
            let mut bad = rows(SOLVED, "ccccccccc", ".");
            bad.resize(edit, "987654321\n".to_owned());
            let last = rows(BOX_CONFLICT, "ccccccccc", "0").concat();
            let items = read([classic("ccccccccc", "0"), bad.concat(), last].join(between));
            assert_eq!(items.len(), 3, "{between} {items:?}");
            assert_eq!([&items[0], &items[2]], [CLASSIC, BOX_CONFLICT]);
            assert!(items[1].starts_with("line 11: ") && items[1].contains(words), "{items:?}");
        }
    }
}

#[test]
fn rows_are_not_borrowed_from_the_next_grid() {
    let mut all = [rows(CLASSIC, "ccccccccc", "."), rows(BOX_CONFLICT, "ccccccccc", ".")].concat();
    assert_eq!(read(all.concat()), [CLASSIC, BOX_CONFLICT]);
    assert_eq!(read(all.join("\n")), [CLASSIC, BOX_CONFLICT]);
    assert_eq!(read(banded(all.clone(), "")), [CLASSIC, BOX_CONFLICT]);
    all.remove(4);
    is_refused(all.concat(), "17 rows");
    is_refused(all.join("\n"), "17 rows");

    let two_bands = banded(rows(CLASSIC, "ccccccccc", ".")[..6].to_vec(), "");
    let items = read(format!("{two_bands}\n\n{}", banded(rows(SOLVED, "ccccccccc", "."), "")));
    assert_eq!(items, ["line 1: 6 rows instead of 9, up to line 7", SOLVED]);
}

#[test]
fn other_sizes_are_refused_by_name() {
    is_refused("1 . | . 4\n. 2 | . .\n----+----\n. . | 3 .\n4 . | . 1\n", "4×4 puzzles");
    is_refused("1234\n3412\n2143\n4321\n", "4×4 puzzles");
    is_refused("1,,,4\n,2,,\n,,3,\n4,,,1\n", "4×4 puzzles");
    is_refused("1 0 0 4 0 6\n".repeat(6), "6×6 puzzles");
    is_refused("1..A.2G...3.4.CB\n".repeat(16), "16×16 puzzles");
    is_refused("1 0 0 10 0 2 16 0 0 0 3 0 4 0 12 11\n".repeat(16), "16×16 puzzles");
    is_refused("| 1 . . A | . 2 G . | . . 3 . | 4 . C B |\n".repeat(16), "16×16 puzzles");
}

#[test]
fn a_markdown_tables_first_row_is_a_dummy_or_the_boards() {
    let rule = format!("{}|\n", "|:-:".repeat(9));
    let open_edges = format!("{0}{1}{0}", ".".repeat(9), &CLASSIC[9..72]);
    for board in [CLASSIC, &open_edges] {
        for pattern in ["| c | c | c | c | c | c | c | c | c |", "|c|c|c|c|c|c|c|c|c|"] {
            let rows = rows(board, pattern, "");
            for dummy in ["|   ", "| <!-- --> ", "| x1 "] {
                assert_eq!(
                    read(format!("{}|\n{rule}{}", dummy.repeat(9), rows.concat())),
                    [board],
                    "{dummy}"
                );
            }
            assert_eq!(read(format!("{}{rule}{}", rows[0], rows[1..].concat())), [board]);
        }
    }
    let eight = rows(CLASSIC, "| c | c | c | c | c | c | c | c | c |", " ")[1..].concat();
    is_refused(format!("{}|\n{rule}{eight}", "| <!-- --> ".repeat(9)), "8 rows instead of 9");
    let headed = only(format!("{}|\n{rule}{eight}", "| ".repeat(9)));
    assert!(headed.warnings()[0].starts_with("line 1 looks like a header"));
    let labelled = classic("| **#** | c | c | c | c | c | c | c | c | c |", " ");
    is_classic(format!("| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}{labelled}"));
    is_classic(format!("| | A | B | C | D | E | F | G | H | I |\n{rule}{labelled}"));
    let seven = classic("| c | c | c | c | c | c | c | c | c |", " ").replacen("| 5 | 3 ", "", 1);
    is_refused(seven, "row 1 has fewer than 9 cells");
}

#[test]
fn a_lone_candidate_is_not_a_placed_digit() {
    let board = with_candidates(Board::from(grid(CLASSIC)));
    let record = only(pencilled(|cell| shown(&board, cell)));
    assert_eq!(notes(record.board(), "r5c5"), "5");
    assert_eq!(notes(record.board(), "r1c3"), "124");
    assert!(grid(CLASSIC).filled().is_subset(record.board().clues().filled()));

    let untidied = |cell| board.digits().get(cell).map_or("123456789".into(), |d| d.to_string());
    assert_eq!(only(pencilled(untidied)).board().clues().to_string(), CLASSIC);
}

#[test]
fn step_markup_leaves_the_candidates_in() {
    let board = with_candidates(Board::from(grid(CLASSIC)));
    let text = pencilled(|cell| shown(&board, cell));
    let marked =
        text.replacen("124 ", "A1-24", 1).replacen(" 26 ", " *26 ", 1).replace(" 2468", " #2468");
    let chain = "Forcing Net => r1c2=7\n  r1c5=7 (r1c2<>7 r1c2=9) r123c456<>3\nr1c2<>7\n";
    assert_eq!(only(marked + chain).board(), only(text).board());
}

#[test]
fn dialects_keep_clues_and_entries_apart() {
    let board = with_candidates(game());
    for (given, entry) in [("<#>", "*#*"), ("#.", "#+")] {
        let word = |cell| match board.digits().get(cell) {
            Some(digit) => {
                if board.is_clue(cell) { given } else { entry }.replace('#', &digit.to_string())
            }
            None => shown(&board, cell),
        };
        assert_eq!(*only(pencilled(word)).board(), board);
    }
    let sdx =
        |cell| if cell == super::cell("r1c3") { "u4".to_owned() } else { shown(&board, cell) };
    let lines =
        Cell::ALL.chunks(9).map(|row| row.iter().map(|&c| sdx(c) + " ").collect::<String>() + "\n");
    let record = only(lines.collect::<String>());
    assert_eq!(record.board().digits().get(cell("r1c3")), Some(digit(4)));
    assert!(!record.board().is_clue(cell("r1c3")) && record.board().is_clue(cell("r1c1")));

    let plus = only(classic("c c c c c c c c c", ".").replacen(". .", "+4 .", 1));
    assert_eq!((plus.board().clues(), plus.board().digits()), (game().clues(), game().digits()));
}
