//! What the rules may and may not do to a reading, on cells whose chances are given.

use super::assemble::settle;
use crate::board::testing::{CLASSIC, SOLVED, cell, digit, grid};
use crate::board::{Cell, Content, Doubt};
use crate::picture::Reading;
use crate::picture::cells::{Look, Seen, Sheet, Sight, cut};
use crate::picture::find::Ruling;
use crate::picture::geometry::{Mesh, Point};
use crate::picture::raster::Photo;

const PRINT: f32 = -9.0;
const PEN: f32 = 9.0;

/// A cell's name, its odds of being handwritten, and its readings (0 for a blank) with chances.
type Seeing<'a> = (&'a str, f32, &'a [(usize, f32)]);

/// The classic puzzle, solved in pen and plain to see but for these cells.
fn settled(exceptions: &[Seeing]) -> Reading {
    let mesh = Mesh::from_fn(9, 9, |x, y| Point::new((9 * x + y) as f32, 9.0 * y as f32));
    let cutouts = cut(&Photo::from_fn(99, 99, |_, _| [255; 3]), &mesh);
    let cells = Cell::ALL.into_iter().zip(cutouts).map(|(here, cutout)| {
        let plain = [(usize::from(grid(SOLVED).values()[here.index()]), 1.0)];
        let usual = ("", if grid(CLASSIC).get(here).is_some() { PRINT } else { PEN }, &plain[..]);
        let (_, by_hand, readings) =
            *exceptions.iter().find(|it| cell(it.0) == here).unwrap_or(&usual);
        let mut chances = [0.0; 11];
        for &(reading, chance) in readings {
            chances[reading] = chance;
        }
        let sight = Sight { chances, by_hand, askew: -9.0, caged: -9.0 };
        Seen { cutout, sight, look: Look::default() }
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
    let reading = settled(&[("r1c3", PEN, &[(9, 1.0)]), ("r1c4", PEN, &[(6, 0.85), (8, 0.15)])]);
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
    let reading = settled(&[("r1c3", PEN, &[(10, 1.0)]), ("r1c4", PEN, &[(10, 0.6), (0, 0.4)])]);
    assert_eq!(reading.board.digits().filled().len(), 79);
    assert_eq!(reading.warnings, ["the notes in 2 cells are left out"]);
    assert_eq!(reading.doubts, []);
}
