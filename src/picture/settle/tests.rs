//! What the rules may and may not do to a reading, on cells whose chances are given.

use super::assemble::settle;
use crate::board::testing::{CLASSIC, SOLVED, cell, digit, grid};
use crate::board::{Cell, Content, Digit, Doubt, Grid};
use crate::picture::Reading;
use crate::picture::cells::{Look, Seen, Sheet, Sight, cut};
use crate::picture::find::Ruling;
use crate::picture::geometry::{Mesh, Point};
use crate::picture::raster::Photo;

const PRINT: f32 = -9.0;
const PEN: f32 = 9.0;
const HEIGHT: f32 = 0.6;
const INK: f32 = 100.0;
const BLANK: usize = 0;
const NOTES: usize = 10;

/// A cell's name, its odds of being handwritten, and its readings (0 for a blank) with chances.
type Seeing<'a> = (&'a str, f32, &'a [(usize, f32)]);

/// The classic puzzle, solved in pen and plain to see but for these cells.
fn settled(exceptions: &[Seeing]) -> Reading {
    settled_with(exceptions, |_, _| {})
}

/// The same, with any other change to what is seen. No digit is like another until it is changed.
fn settled_with(exceptions: &[Seeing], change: impl Fn(Cell, &mut Seen)) -> Reading {
    let mesh = Mesh::from_fn(9, 9, |x, y| Point::new((9 * x + y) as f32, 9.0 * y as f32));
    let cutouts = cut(&Photo::from_fn(99, 99, |_, _| [255; 3]), &mesh);
    let cells = Cell::ALL.into_iter().zip(cutouts).map(|(here, mut cutout)| {
        let plain = [(usize::from(grid(SOLVED).values()[here.index()]), 1.0)];
        let usual = ("", if grid(CLASSIC).get(here).is_some() { PRINT } else { PEN }, &plain[..]);
        let (_, by_hand, readings) =
            *exceptions.iter().find(|it| cell(it.0) == here).unwrap_or(&usual);
        let mut chances = [0.0; 11];
        for &(reading, chance) in readings {
            chances[reading] = chance;
        }
        let mut sight = Sight { chances, by_hand, lone: 9.0, ..Sight::default() };
        (sight.askew, sight.caged, sight.struck) = (-9.0, -9.0, -9.0);
        (sight.spot.height, cutout.peak) = (HEIGHT, INK);
        let mut seen = Seen { cutout, sight, look: Look::default() };
        change(here, &mut seen);
        seen
    });
    settle(Sheet { cells: cells.collect(), mesh }, Ruling::Full)
}

fn doubt(name: &str, runner_up: Content) -> Doubt {
    Doubt { cell: cell(name), runner_up }
}

#[test]
fn an_entry_is_never_nudged_toward_the_solution() {
    for chance in [0.51, 0.7, 0.95, 0.99] {
        let reading = settled(&[("r1c3", PEN, &[(9, chance), (4, 1.0 - chance)])]);
        assert_eq!(reading.board.content(cell("r1c3")), Content::Entry(digit(9)));
        assert_eq!(reading.doubts, [doubt("r1c3", Content::Entry(digit(4)))]);
    }
}

#[test]
fn a_plain_mistake_and_a_fairly_plain_right_entry_raise_no_doubt() {
    let reading = settled(&[("r1c3", PEN, &[(9, 1.0)]), ("r1c4", PEN, &[(6, 0.99), (8, 0.01)])]);
    assert_eq!(reading.board.content(cell("r1c3")), Content::Entry(digit(9)));
    assert_eq!(reading.doubts, []);
}

#[test]
fn the_rules_choose_among_doubtful_readings_of_print_and_say_so() {
    let reading = settled(&[("r1c1", PRINT, &[(6, 0.97), (5, 0.03)])]);
    assert_eq!(reading.board.clues(), &grid(CLASSIC));
    assert_eq!(reading.doubts, [doubt("r1c1", Content::Clue(digit(6)))]);
}

#[test]
fn a_plain_misprint_stays() {
    let reading = settled(&[("r1c1", PRINT, &[(6, 1.0)])]);
    assert_eq!(reading.board.content(cell("r1c1")), Content::Clue(digit(6)));
}

#[test]
fn a_mistake_that_looks_a_little_like_print_is_not_repaired() {
    for by_hand in [-1.9, -0.5, 0.5] {
        let reading = settled(&[("r1c3", by_hand, &[(9, 0.6), (4, 0.4)])]);
        assert_eq!(reading.board.digits().get(cell("r1c3")), Some(digit(9)));
        assert!(reading.doubts.iter().any(|doubt| doubt.cell == cell("r1c3")));
    }
}

#[test]
fn notes_on_paper_are_left_out_with_a_warning() {
    let reading =
        settled(&[("r1c3", PEN, &[(NOTES, 1.0)]), ("r1c4", PEN, &[(NOTES, 0.6), (BLANK, 0.4)])]);
    assert_eq!(reading.board.digits().filled().len(), 79);
    assert_eq!(reading.warnings, ["the notes in 2 cells are left out"]);
    assert_eq!(reading.doubts, []);
}

#[test]
fn what_only_may_be_notes_is_not_warned_of() {
    let reading = settled(&[("r1c3", PEN, &[(NOTES, 0.8), (BLANK, 0.2)])]);
    assert_eq!((reading.warnings, reading.doubts), (Vec::new(), Vec::new()));
}

#[test]
fn a_mistake_or_a_last_blank_that_may_be_the_right_digit_is_doubted_for_it() {
    let cases: [&[(usize, f32)]; 2] =
        [&[(9, 0.95), (7, 0.04), (4, 0.01)], &[(BLANK, 0.95), (7, 0.04), (4, 0.01)]];
    for readings in cases {
        let reading = settled(&[("r1c3", PEN, readings)]);
        assert_ne!(reading.board.content(cell("r1c3")), Content::Entry(digit(4)));
        assert_eq!(reading.doubts, [doubt("r1c3", Content::Entry(digit(4)))]);
    }
}

/// Gives every cell the form of the digit that is written there.
fn in_one_hand(written: Grid) -> impl Fn(Cell, &mut Seen) {
    move |here, seen| {
        seen.sight.form = Digit::ALL.map(|it| f32::from(written.get(here) == Some(it))).into();
    }
}

#[test]
fn an_unclear_digit_is_what_it_looks_like_in_this_hand_whether_that_is_right_or_wrong() {
    for (written, likelier) in [(4_u8, 9_u8), (9, 4)] {
        let mut paper = grid(SOLVED);
        paper.set(cell("r1c3"), Some(digit(written)));
        let readings = [(usize::from(likelier), 0.9), (usize::from(written), 0.1)];
        let reading = settled_with(&[("r1c3", PEN, &readings)], in_one_hand(paper));
        assert_eq!(reading.board.digits(), &paper);
    }
}

#[test]
fn a_page_with_few_entries_overrules_no_plain_digit_for_being_unlike_its_copies() {
    let open = Vec::from_iter((!grid(CLASSIC).filled()).iter());
    for count in 12..=20 {
        for &odd in &open[..count] {
            let reading = settled_with(&[], |here, seen| {
                in_one_hand(grid(SOLVED))(here, seen);
                seen.sight.form.push(f32::from(here == odd));
                if here == odd {
                    seen.sight.form[..9].fill(0.0);
                    for chance in &mut seen.sight.chances[1..10] {
                        *chance = chance.max(0.003);
                    }
                } else if open[count..].contains(&here) {
                    seen.sight.chances = std::array::from_fn(|it| f32::from(it == BLANK));
                }
            });
            assert_eq!(reading.board.digits().get(odd), grid(SOLVED).get(odd), "{odd} of {count}");
        }
    }
}

#[test]
fn two_digits_that_are_mixed_up_in_any_number_of_cells_are_read_as_written() {
    let is_open = |here: &Cell| grid(CLASSIC).get(*here).is_none();
    let solution = grid(SOLVED);
    let either = solution.cells_with(digit(2)) | solution.cells_with(digit(7));
    let either: Vec<Cell> = either.iter().filter(is_open).collect();
    for count in 1..=either.len() {
        let mut paper = solution;
        for &here in &either[..count] {
            paper.set(here, Some(digit(9 - solution.values()[here.index()])));
        }
        let reading = settled_with(&[], |here, seen| {
            in_one_hand(paper)(here, seen);
            if either.contains(&here) {
                let written = usize::from(paper.values()[here.index()]);
                (seen.sight.chances[written], seen.sight.chances[9 - written]) = (0.999, 0.001);
            }
        });
        assert_eq!(reading.board.digits(), &paper, "{count} cells");
    }
}

#[test]
fn a_lone_mark_is_a_digit_or_a_note_by_the_size_of_the_pages_other_digits() {
    for (page, chance, expected) in [(0.3, 0.1, Some(digit(4))), (0.8, 0.9, None)] {
        let readings = [(4, chance), (NOTES, 1.0 - chance)];
        let reading = settled_with(&[("r1c3", PEN, &readings)], |here, seen| {
            seen.sight.spot.height = if here == cell("r1c3") { 0.3 } else { page };
        });
        assert_eq!(reading.board.digits().get(cell("r1c3")), expected);
    }
}

#[test]
fn a_faint_mark_is_a_digit_only_on_a_faint_page() {
    for (page, chance, expected) in [(20.0, 0.3, Some(digit(4))), (INK, 0.9, None)] {
        let readings = [(4, chance), (BLANK, 1.0 - chance)];
        let reading = settled_with(&[("r1c3", PEN, &readings)], |here, seen| {
            seen.cutout.peak = if here == cell("r1c3") { 20.0 } else { page };
        });
        assert_eq!(reading.board.digits().get(cell("r1c3")), expected);
    }
}

#[test]
fn a_mistake_that_is_far_fainter_than_the_rest_may_have_been_rubbed_out() {
    let reading = settled_with(&[("r1c3", PEN, &[(9, 1.0)])], |here, seen| {
        seen.cutout.peak = if here == cell("r1c3") { 0.4 * INK } else { INK };
    });
    assert_eq!(reading.doubts, [doubt("r1c3", Content::Empty)]);
}

#[test]
fn a_symmetrical_layout_settles_a_role_that_the_look_leaves_open() {
    let reading = settled(&[("r1c1", 0.5, &[(5, 1.0)]), ("r1c3", -0.5, &[(4, 1.0)])]);
    assert_eq!(reading.board.clues(), &grid(CLASSIC));
}
