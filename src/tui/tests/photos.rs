//! Boards that were read from a picture.

use super::*;
use crate::board::{Content, Doubt};
use crate::game::State;
use crate::picture::Thumbnail;
use crate::store::{CellPictures, Collection, Found};

/// The solved board as a photo with a misread 4 in r1c3, and three doubts.
pub(super) fn photo() -> Offline {
    Offline::of(photographed())
}

fn photographed() -> Found {
    let mut board = Board::from(grid(CLASSIC));
    for cell in Cell::ALL {
        board.set_entry(cell, grid(&SOLVED.replacen('4', "9", 1)).get(cell));
    }
    let doubts = ["r1c3", "r1c5", "r9c1"]
        .map(|name| Doubt { cell: cell(name), runner_up: Content::Entry(digit(4)) });
    let stroke =
        Thumbnail(std::array::from_fn(|at| if (13..19).contains(&(at % 32)) { 20 } else { 240 }));
    let found =
        Found::new(State { doubts: doubts.into(), ..board.into() }, Some("IMG_1".to_owned()));
    Found { pictures: CellPictures::of(&vec![stroke; 81]), ..found }
}

#[test]
fn the_doubts_that_decide_the_verdict_come_first_and_one_key_confirms_each() {
    for words in ["Solved, if r1c3 is a 4.", "Is r1c3 a 4?", "Read as: entry 9", "██"] {
        assert_says(&photo(), words);
    }
    for key in ["y", "4"] {
        let editor = photo().keys(key);
        assert_eq!(editor.digits(), SOLVED);
        assert_says(&editor, "Solved, if r1c5 and r9c1 were read right.");
        assert_says(&editor, "e reviews 2 doubtful cells");
    }
}

#[test]
fn a_review_of_the_other_doubts_goes_from_one_to_the_next_and_then_ends() {
    let editor = photo().keys("ye");
    assert_says(&editor, "r1c5 in the");
    assert_says(&editor, "Or else: entry 4");
    let editor = editor.keys("x\n");
    assert_says(&editor, "Solved!");
    assert!(
        !editor.app.editor.game().board().is_clue(cell("r1c5")) && !editor.panel().contains('█')
    );
    assert_says(&editor.keys("ue"), "r9c1 in the");
}

#[test]
fn no_doubtful_cell_is_blamed_until_it_has_been_looked_at() {
    for keys in ["", "c", "ccc", "\x1b", "\x1bjjc", "\x1bjjccc", "\x1bt", "\x1bA", "\x1bccF"] {
        let editor = photo().keys(keys);
        assert!(!editor.panel().to_lowercase().contains("wrong"), "{}", editor.text());
        assert!(editor.marked().is_empty(), "{keys:?}");
    }
    for as_read in ["n", "\n"] {
        let editor = photo().keys(as_read).keys("cc");
        assert_says(&editor, "Wrong: r1c3");
        assert_says(&editor, "r1c3 in the");
    }
}

#[test]
fn a_cells_picture_shows_in_any_terminal_and_window() {
    let mut editor = photo();
    editor.app.palette.has_greys = true;
    assert!(editor.sized(80, 24).text().contains(&"▀".repeat(14)));
    assert!(photo().themed(ThemeName::Mono).text().contains('█'));
    let ascii = photo().with_settings(|settings| settings.toggle(Switch::Ascii)).text();
    assert!(ascii.is_ascii() && ascii.contains("##"), "{ascii}");
    for (width, height) in (34..130)
        .step_by(3)
        .flat_map(|width| (15..45).step_by(2).map(move |height| (width, height)))
    {
        let editor = photo().sized(width, height).keys("\x1bN");
        assert!(editor.app.layout().is_none() || editor.text().contains("ninefold"));
    }
}

fn opening(mut editor: Offline, boards: Vec<Found>) -> Offline {
    editor.app.editor.perform(Command::OpenBoard(Collection::of(None, boards), 0));
    editor.settle();
    editor
}

/// In one style, so that every digit is a clue.
fn photo_of(digits: &str) -> Found {
    Found { state: Board::from(grid(digits)).into(), ..photographed() }
}

#[test]
fn backspace_goes_back_in_a_review_and_every_blank_is_one() {
    for answer in ["\n", "y", "7", "x", ",", "-", "0"] {
        let editor = photo().keys("ye").keys(answer);
        assert!(editor.app.editor.game().state().doubt(cell("r1c5")).is_none());
        assert_eq!(editor.keys("\x08").text(), photo().keys("ye").text(), "{answer}");
    }
}

#[test]
fn a_pictures_other_grid_comes_back_as_it_was_left() {
    let editor = opening(blank(), vec![photographed(), photo_of(CLASSIC)]).keys("4]");
    assert_eq!(editor.digits(), CLASSIC);
    let editor = editor.keys("ll1[");
    assert_eq!(editor.digits(), SOLVED);
    assert_eq!(editor.keys("]").digits(), CLASSIC.replacen('.', "1", 1));
}

#[test]
fn no_key_has_slipped_in_a_photo() {
    let shifted = format!("{}{}.", &SOLVED[..21], &SOLVED[22..]);
    assert_says(&open(&shifted).keys("c"), "seems to be missing");
    assert!(!opening(blank(), vec![photo_of(&shifted)]).keys("c").panel().contains("seems"));
}

#[test]
fn a_photo_that_is_checked_against_its_puzzle_keeps_its_pictures() {
    let answer = photo_of(&SOLVED.replacen('4', "9", 1));
    let editor = opening(open(CLASSIC), vec![answer]).keys("e");
    assert_eq!(*editor.app.editor.game().board().clues(), grid(CLASSIC));
    assert_says(&editor, "r1c3 in the");
    assert_says(&editor, "Read as: entry 9");
}

#[test]
fn a_solved_photo_says_which_rules_were_checked_and_goes_on_with_cages() {
    let solved = || photo().keys("yeyy");
    assert_says(&solved(), "Checked as a classic puzzle.");
    let editor = solved().keys("D\nl8\t");
    assert_says(&editor, "Solved!");
    assert_says(&editor, "Checked as a killer puzzle.");
    let editor = solved().keys("D\nl9\t");
    assert!(!editor.panel().contains("Solved") && editor.red_cells() == cells("r1c1 r1c2"));
}

#[cfg(feature = "pictures")]
#[test]
fn a_correction_also_mends_a_doubtful_cell_that_is_written_alike_in_one_step_of_undo() {
    let file = include_bytes!("../../../assets/photo.jpg");
    let mut cells = crate::picture::read(file, &|| true).unwrap().remove(0).unwrap().cells;
    let fours = [cell("r1c3"), cell("r2c8")];
    cells[fours[1].index()] = cells[fours[0].index()].clone();
    let mut state = photographed().state;
    state.board.set_entry(fours[1], Some(digit(9)));
    state.doubts = fours.map(|cell| Doubt { cell, runner_up: Content::Entry(digit(4)) }).into();
    let misread = state.board.digits().to_string();
    let found = Found { state, pictures: CellPictures::of(&cells), ..photographed() };

    let editor = Offline::of(found).keys("y");
    assert_eq!(editor.digits(), SOLVED);
    assert_says(&editor, "Solved, if r2c8 was read right.");
    assert_eq!(editor.keys("u").digits(), misread);
}
