use super::*;
use crate::board::Grid;

fn packed(board: &str) -> String {
    rows(board, "ccccccccc", ".").concat()
}

fn simple_sudoku(board: &str) -> String {
    let rows = banded(rows(board, " |ccc|ccc|ccc|", "."), " |---+---+---|");
    format!(" *-----------*\n{rows} *-----------*\n\n")
}

fn sdk() -> String {
    let marks = format!("12,,,26,,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let (state, colours) = (packed(&with(CLASSIC, 2, "4")), ".2111.2..\n".repeat(9));
    format!(
        "#A Ann\n#DTea break\n#C Watch for\n#C the pair.\n#B13-05-2023\n#L Mild\n#H 30\n\
         [Puzzle]\n{}[State]\n{state}[PencilMarks]\n{marks}[Colours]\n{colours}",
        packed(CLASSIC)
    )
}

#[test]
fn sdk_sections_are_one_game() {
    for text in [
        sdk(),
        sdk().replace("Colours", "Shading"),
        sdk().replace("\n[", "\n\n["),
        sdk().replace('\n', "\r\r"),
    ] {
        let record = only(text);
        assert_eq!(*record.board(), game());
        assert_eq!(record.title(), Some("Tea break"));
        assert_eq!((record.comment(), record.level()), (Some("Watch for the pair."), Some("Mild")));
    }
    assert_eq!(read(sdk() + &packed(SOLVED) + &sdk()).len(), 3);
}

#[test]
fn a_bad_section_is_one_error_for_its_game() {
    is_refused(sdk().replace("53..7....", "53..7..."), "line 9, column 9: row 1 has 8 cells");
    is_refused(sdk().replace("534.7....\n", ""), "line 19: 8 rows instead of 9");
    is_refused(sdk().replace("534.", "634."), "line 19: r1c1 is 6 here");
    is_refused(sdk().replace(",26,", ",2x,"), "line 29, column 6: '2x' is not a list");
    is_refused(sdk().replacen(",,,,,,,,\n", "", 1), "[PencilMarks] has 8 rows");
    is_refused(format!("[State]\n{}", packed(CLASSIC)), "no [Puzzle] before it");
    is_refused(format!("[Puzzle]\n{}[State]\n", packed(CLASSIC)), "[State] has 0 rows");
}

#[test]
fn simple_sudoku_moves_are_replayed() {
    let record = only(simple_sudoku(CLASSIC) + "I021\nI024\nI036\nI030\nE050124\n");
    let mut expected = with_candidates(game());
    expected.set_notes(cell("r1c6"), DigitSet::from_iter([digit(6), digit(8)]));
    assert_eq!(*record.board(), expected);

    let old = only(classic("ccccccccc", "X") + "\nI024\n");
    assert_eq!((old.board().digits(), old.board().has_notes()), (game().digits(), false));
    for bad in ["I815", "I009", "E0500", "Q024"] {
        is_refused(simple_sudoku(CLASSIC) + "I024\n" + bad, "line 16: '");
    }
}

#[test]
fn a_clipboard_of_two_or_three_grids_is_one_game() {
    let (fresh, played) = (with_candidates(Board::from(grid(CLASSIC))), with_candidates(game()));
    let candidates = |board: &Board| pencilled(|cell| shown(board, cell));
    let state = simple_sudoku(&with(CLASSIC, 2, "4"));
    assert_eq!(*only(simple_sudoku(CLASSIC) + &candidates(&fresh)).board(), fresh);
    assert_eq!(*only(simple_sudoku(CLASSIC) + &state + &candidates(&played)).board(), played);
    assert_eq!(read(simple_sudoku(CLASSIC) + &simple_sudoku(SOLVED)), [CLASSIC, SOLVED]);
    assert_eq!(read(simple_sudoku(BOX_CONFLICT) + &candidates(&fresh)).len(), 2);
}

#[test]
fn hodokus_grids_are_one_game_whatever_lies_between_them() {
    let values =
        |grid: &Grid| pencilled(|cell| grid.get(cell).map_or(".".into(), |d| d.to_string()));
    for board in [with_candidates(Board::from(grid(CLASSIC))), with_candidates(game())] {
        let views =
            [values(board.clues()), values(board.digits()), pencilled(|c| shown(&board, c))];
        for between in ["", "\n", "\n\n", "\r\n\r\n"] {
            let text = views.join(between) + between;
            assert_eq!(*only(&text).board(), board);
            assert_eq!(read(text.repeat(2)).len(), 2);
            assert_eq!(read([&*views[0], &values(&grid(SOLVED))].join(between)), [CLASSIC, SOLVED]);
        }
    }
}

#[test]
fn hodoku_lines_hold_entries_and_deleted_candidates() {
    let cells = with(CLASSIC, 2, "+4");
    let mut expected = with_candidates(game());
    expected.set_notes(cell("r1c6"), DigitSet::from_iter([digit(6), digit(8)]));
    for text in [
        format!(":0000:x:{cells}:216::"),
        format!("# Like :0000:x:{SOLVED}:::\n:0901-1:26:{cells}:216:614:819:3"),
        format!("{cells}:216"),
    ] {
        assert_eq!(*only(text).board(), expected);
    }
    is_refused(format!(":0000:x:{cells}:216 20x::"), "column 96: '20x' is not a candidate");
    is_refused(format!(":0000:x:{}:::", &cells[..81]), "80 cells");
}

#[test]
fn a_small_game_gets_no_cell_and_no_digit_of_a_larger_board() {
    let (line, rows) = ("1..4.2....3.4..1", "1..4\n.2..\n..3.\n4..1\n");
    for text in [format!(":0000:x:{line}:212::"), format!("{rows}E01002\n")] {
        let [Ok(record)] = &with_any_rules(&text)[..] else { panic!("{text}") };
        let board = record.board();
        assert_eq!(notes(board, "r1c2"), "3", "{text}");
        for cell in Cell::ALL {
            assert!(board.note_set(cell).is_subset(board.legal_digits(cell)), "{cell} of {text}");
        }
        is_board(&Format::Json.write(record), board);
    }
    for deleted in ["512", "115", "151"] {
        is_faulty(&format!(":0000:x:{line}:{deleted}::"), "is no candidate on a 4×4 board");
    }
    for played in ["I015", "I041", "I361", "E04001", "E01009"] {
        is_faulty(&format!("{rows}{played}\n"), "is not a Simple Sudoku move on this board");
    }
}

#[test]
fn views_of_the_first_board_are_one_game() {
    let board = with_candidates(game());
    let library = Format::Hodoku.write(&Record::new(board.clone(), None));
    let candidates = pencilled(|cell| shown(&board, cell));
    assert_eq!(*only(format!("{CLASSIC}\n{library}{candidates}\n{candidates}")).board(), board);
    let posted = only(format!("{CLASSIC}\n\n{candidates}"));
    assert_eq!(posted.board().clues(), board.clues());
    assert_eq!(posted.board().digits().get(cell("r1c3")), Some(digit(4)));

    assert_eq!(read(format!("{CLASSIC}\n{CLASSIC}\n")).len(), 2);
    assert_eq!(read(library.repeat(2)).len(), 2);
    assert_eq!(read(format!("{BOX_CONFLICT}\n{library}")).len(), 2);
}

#[test]
fn gnomes_clipboard_is_not_a_comment() {
    let pair = |low: usize, high: usize| char::from((33 + low + 9 * high) as u8);
    let cells = (1..=9).map(|value| grid(CLASSIC).cells_with(digit(value)));
    let counts: Vec<usize> = cells.clone().map(|cells| cells.len()).chain([0]).collect();
    let mut text: String = counts.chunks(2).map(|two| pair(two[0], two[1])).collect();
    text.extend(cells.flatten().map(|cell| pair(cell.row(), cell.column())));
    is_classic(format!("#{text}"));
    is_refused(format!("#{text}!"), "no board found");
}
