//! Screenshots: styles, themes, highlights and notes.

use super::studio::{BLACK, BLUE, BOLD, Easel, REGULAR, Rgb, WHITE, blank, centre, read_one};
use crate::board::testing::{CLASSIC, SOLVED, cell, digit, grid};
use crate::board::{Board, Cell, CellSet, DigitSet, Grid};
use crate::picture::Reading;
use crate::picture::geometry::Point;

const GREY: Rgb = [130; 3];
const RED: Rgb = [220, 30, 30];
const NIGHT: Rgb = [24, 26, 34];

fn screenshot(background: Rgb, draw: impl FnOnce(&mut Easel)) -> Reading {
    let mut page = blank(480, 560, background);
    draw(&mut Easel::new(&mut page, 24.0, 24.0, 48.0));
    read_one(&page)
}

fn part(text: &str, keep: impl Fn(Cell) -> bool) -> Grid {
    let mut digits = grid(text);
    for cell in Cell::ALL.into_iter().filter(|&cell| !keep(cell)) {
        digits.set(cell, None);
    }
    digits
}

/// The right digits of every `period`th cell that has no clue.
fn entries(period: usize) -> Grid {
    part(SOLVED, |cell| grid(CLASSIC).get(cell).is_none() && cell.index() % period == 0)
}

fn game(entries: &Grid) -> Board {
    let mut board = Board::from(grid(CLASSIC));
    for cell in entries.filled().iter() {
        board.set_entry(cell, entries.get(cell));
    }
    board
}

#[test]
fn clues_are_told_from_entries_by_colour_shade_or_weight() {
    let styles = [
        (WHITE, (REGULAR, BLACK), (REGULAR, BLUE)),
        (WHITE, (REGULAR, BLACK), (REGULAR, GREY)),
        (WHITE, (BOLD, BLACK), (REGULAR, BLACK)),
        (NIGHT, (REGULAR, WHITE), (REGULAR, [110, 160, 255])),
        (NIGHT, (REGULAR, [255, 150, 40]), (REGULAR, WHITE)),
    ];
    for ((background, clue, entry), period) in styles.into_iter().zip([2, 7, 1, 1, 3]) {
        let reading = screenshot(background, |easel| {
            easel.rule(3, 3, GREY);
            easel.digits(&grid(CLASSIC), clue.0, clue.1);
            easel.digits(&entries(period), entry.0, entry.1);
        });
        assert_eq!(reading.board, game(&entries(period)), "{clue:?} and {entry:?}");
        assert_eq!(reading.doubts, []);
    }
}

#[test]
fn clues_are_told_by_their_background() {
    let reading = screenshot(WHITE, |easel| {
        for cell in grid(CLASSIC).filled().iter() {
            easel.fill(cell, [205; 3]);
        }
        easel.puzzle(game(&entries(2)).digits());
    });
    assert_eq!(reading.board, game(&entries(2)));
}

#[test]
fn shaded_boxes_and_a_highlighted_cross_are_no_style() {
    let decorations: [fn(Cell) -> bool; 2] = [
        |cell| (cell.row() / 3 + cell.column() / 3) % 2 == 1,
        |cell| cell.row() == 4 || cell.column() == 2,
    ];
    for is_shaded in decorations {
        let digits = *game(&entries(2)).digits();
        let reading = screenshot(WHITE, |easel| {
            for cell in Cell::ALL.into_iter().filter(|&cell| is_shaded(cell)) {
                easel.fill(cell, [215, 228, 245]);
            }
            easel.puzzle(&digits);
        });
        assert_eq!(reading.board, Board::from(digits));
    }
}

#[test]
fn a_selected_clue_is_a_clue_or_doubtful_and_a_red_mistake_is_an_entry() {
    for selected in grid(CLASSIC).filled().iter().step_by(8) {
        let mut mistake = Grid::EMPTY;
        mistake.set(cell("r1c3"), Some(digit(1)));
        let mut played = entries(3);
        let reading = screenshot(WHITE, |easel| {
            easel.puzzle(&grid(CLASSIC));
            easel.digits(&played, REGULAR, BLUE);
            easel.digits(&mistake, REGULAR, RED);
            easel.fill(selected, BLUE);
            easel.digits(&part(CLASSIC, |cell| cell == selected), REGULAR, WHITE);
        });
        played.set(cell("r1c3"), Some(digit(1)));
        assert_eq!(reading.board.digits(), game(&played).digits());
        let doubtful: CellSet = reading.doubts.iter().map(|doubt| doubt.cell).collect();
        let miscast = reading.board.clues().differences(&grid(CLASSIC));
        assert!(miscast.is_subset(doubtful & CellSet::only(selected)), "{selected}");
    }
}

#[test]
fn few_lines_or_none_are_enough() {
    let inner = |easel: &mut Easel, lines: &[f32], colour: Rgb| {
        for &at in lines {
            easel.line((at, 0.0), (at, 9.0), 0.03, colour);
            easel.line((0.0, at), (9.0, at), 0.03, colour);
        }
    };
    let all = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0];
    let rulings: [(&[f32], Rgb); 4] =
        [(&all, [240; 3]), (&[0.0, 3.0, 6.0, 9.0], GREY), (&[3.0, 6.0], GREY), (&[], GREY)];
    for (lines, colour) in rulings {
        let reading = screenshot(WHITE, |easel| {
            inner(easel, lines, colour);
            easel.digits(&grid(CLASSIC), REGULAR, BLACK);
            for key in 1..=9 {
                easel.digit(key, Point::new(f32::from(key) - 0.5, 10.05), 0.5, REGULAR, BLUE);
            }
        });
        assert_eq!(reading.board, Board::from(grid(CLASSIC)), "{lines:?}");
    }
}

#[test]
fn notes_are_read_and_are_never_entries() {
    let mut board = Board::from(grid(CLASSIC));
    let reading = screenshot(WHITE, |easel| {
        easel.puzzle(&grid(CLASSIC));
        for cell in (!grid(CLASSIC).filled()).iter().step_by(3) {
            let notes: DigitSet = crate::board::Rules::CLASSIC.legal_digits(&grid(CLASSIC), cell);
            board.set_notes(cell, notes);
            for note in notes.iter() {
                let [x, y] = [note.index() % 3, note.index() / 3].map(|place| place as f32 - 1.0);
                easel.digit(
                    note.get(),
                    centre(cell) + Point::new(x, y) * 0.28,
                    0.19,
                    REGULAR,
                    BLUE,
                );
            }
        }
    });
    assert_eq!((reading.board, reading.warnings), (board, Vec::new()));
}

#[test]
fn notes_that_run_together_are_left_out_with_a_warning() {
    let reading = screenshot(WHITE, |easel| {
        easel.puzzle(&grid(CLASSIC));
        for (note, x) in [(2, -0.12), (4, 0.0), (8, 0.12)] {
            easel.digit(note, centre(cell("r1c3")) + Point::new(x, -0.25), 0.2, BOLD, BLACK);
        }
    });
    assert_eq!(reading.board, Board::from(grid(CLASSIC)));
    assert_eq!(reading.warnings, ["the notes in 1 cell are left out"]);
}

#[test]
fn a_highlight_on_every_copy_of_a_digit_hides_no_role_without_a_doubt() {
    for (selected, period, entry) in [(1, 1, BLUE), (5, 2, GREY), (8, 3, BLUE)] {
        let board = game(&entries(period));
        let copies = board.digits().cells_with(digit(selected));
        let reading = screenshot(WHITE, |easel| {
            easel.puzzle(&grid(CLASSIC));
            easel.digits(&entries(period), REGULAR, entry);
            for cell in copies {
                easel.stroke(&[centre(cell); 2], 0.9, BLUE);
                easel.digit(selected, centre(cell), 0.5, REGULAR, WHITE);
            }
        });
        assert_eq!(reading.board.digits(), board.digits());
        let doubtful: CellSet = reading.doubts.iter().map(|doubt| doubt.cell).collect();
        let miscast = reading.board.clues().differences(&grid(CLASSIC));
        assert!(miscast.is_subset(doubtful & copies), "{selected}");
    }
}
