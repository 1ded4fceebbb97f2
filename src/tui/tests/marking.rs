//! Selections, paint, lights, checkpoints and singles.

use super::*;

#[test]
fn a_digit_toggles_a_note_in_a_selection_however_it_was_made() {
    let start = || open(CLASSIC).keys("ll");
    let dragged = ["r1c3", "r1c4", "r1c5", "r1c6"].into_iter().fold(start(), |editor, name| {
        let at = editor.centre(name);
        editor.event(Input::Drag(at))
    });
    for editor in [start().keys("→→→"), start().keys("Vlll"), dragged] {
        let editor = editor.keys("24");
        assert_eq!(
            ["r1c3", "r1c4", "r1c5", "r1c6"].map(|it| editor.notes(it)),
            ["24", "24", "", "24"]
        );
        let editor = editor.keys("u");
        assert_eq!((editor.notes("r1c3"), editor.notes("r1c6")), ("2".into(), "2".into()));
        assert!(!editor.app.editor.scene().selected.is_empty());
        assert_eq!(&editor.keys("l9").digits()[..7], "53..7.9", "a plain move ends it");
    }
}

#[test]
fn a_mixed_selection_gains_the_note_unless_the_notes_are_full() {
    let sparse = open(CLASSIC).keys("ll-1→1");
    assert_eq!((sparse.notes("r1c3"), sparse.notes("r1c4")), ("1".into(), "1".into()));
    let full = open(CLASSIC).keys("Nll→1");
    assert_eq!((full.notes("r1c3"), full.notes("r1c4")), ("24".into(), "26".into()));
}

#[test]
fn a_cell_can_be_left_out_of_a_selection() {
    let editor = open(CLASSIC).keys("jlVl\nk2");
    assert_eq!(["r2c2", "r2c3", "r1c3"].map(|it| editor.notes(it)), ["2", "", "2"]);
}

#[test]
fn erase_and_role_work_on_a_selection_as_one_step() {
    let editor = open(CLASSIC).keys("ll4l6→\x1bhhh→→→").keys(" ");
    assert_eq!(editor.digits(), CLASSIC);
    let editor = editor.keys("ux");
    assert_eq!(&editor.app.editor.game().board().clues().to_string()[..5], "5....");
    assert_eq!(&editor.keys("x").app.editor.game().board().clues().to_string()[..5], "53467");
}

#[test]
fn a_prefix_is_for_the_next_key_only() {
    assert_eq!(open(CLASSIC).keys("ll-2-4").notes("r1c3"), "24");
    for keys in ["-\x1b4", "-\x084", "-lh4", "f64", "f04"] {
        assert_eq!(&open(CLASSIC).keys("ll").keys(keys).digits()[..3], "534", "{keys}");
    }
}

#[test]
fn paint_has_four_colours_and_without_colour_four_letters() {
    let mut editor = open(CLASSIC).themed(ThemeName::Mono).keys("ll");
    for drawn in ["·G", "·Y", "·V", "·C", "·"] {
        editor = editor.keys("il");
        assert_eq!(editor.drawn("r1c3"), drawn);
        editor = editor.keys("h");
    }
    let editor = editor.keys("Nf2→ii\x1bj");
    assert_eq!((editor.drawn("r1c3"), editor.drawn("r1c4")), ("¹²⁴y".into(), "²⁶y".into()));
    let editor = editor.keys("I");
    assert_eq!(editor.drawn("r1c3"), "¹²⁴");
    assert_eq!(editor.keys("u").drawn("r1c3"), "¹²⁴y");
}

#[test]
fn a_light_falls_on_a_chosen_digit_or_on_the_pairs() {
    assert_eq!(open(CLASSIC).keys("f6").app.editor.scene().lit_digit, Some(digit(6)));
    let editor = open(CLASSIC).keys("NB");
    let pairs = editor.app.editor.scene().pairs;
    assert!(pairs.contains(cell("r1c4")) && !pairs.contains(cell("r1c3")));
    assert!(editor.keys("B").app.editor.scene().pairs.is_empty());
}

#[test]
fn a_guess_looks_different_and_is_taken_back_or_kept() {
    let before = || open(CLASSIC).keys("Nll4l");
    let guessed = |digit: &str| before().keys("G").keys(digit).keys("lll9ij");
    assert_eq!((guessed("2").drawn("r1c3"), guessed("2").drawn("r1c4")), ("4".into(), "~2".into()));
    let words = |digit: &str| guessed(digit).panel().split("Left").next().map(str::to_owned);
    assert_eq!(words("2"), words("6"), "nothing tells the right guess from the wrong one");

    let back = guessed("2").keys("G\n");
    assert_eq!(back.app.editor.game().state(), before().keys("G").app.editor.game().state());
    assert_eq!(back.app.editor.game().cursor(), cell("r1c4"));
    assert_eq!(guessed("2").keys("Gj\n").drawn("r1c4"), "2");
    assert_eq!(guessed("2").keys("G\x1b").drawn("r1c4"), "~2");
}

#[test]
fn singles_are_one_step_count_as_help_and_never_build_on_a_wrong_entry() {
    let editor = open(CLASSIC).keys("A");
    assert!(editor.digits() == SOLVED && editor.app.editor.game().effort.was_helped());
    assert_eq!(editor.keys("u").digits(), CLASSIC);
    assert_says(&sample("hard").keys("AA"), "There is no single");
    let editor = open(CLASSIC).keys("ll1A");
    assert_says(&editor, "An entry is wrong");
    assert_eq!(editor.digits()[3..], CLASSIC[3..]);
}

#[test]
fn a_cell_that_has_lost_its_last_candidate_is_named() {
    assert_says(&open(CLASSIC).keys("Nlll-2-6"), "No candidate is left in r1c4");
    assert_says(&open(CLASSIC).keys("Nll2lll6"), "No candidate is left in r1c4");
    assert_says(&open(CLASSIC).keys("ll2lll6t"), "No candidate is left in r1c4");
}

#[test]
fn a_lone_note_is_not_drawn_as_an_entry() {
    assert_eq!(open(CLASSIC).keys("ll-3l").drawn("r1c3"), "³");
}

#[test]
fn undo_after_a_paste_points_to_the_game_before() {
    let editor = open(CLASSIC).keys("ll4").event(Input::Paste(NO_SOLUTION.into()));
    assert_says(&editor.keys("u"), "Press r for the game before");
}

#[test]
fn a_selection_without_cells_says_so() {
    for key in ["0", "i", "v", "x", "4"] {
        assert_says(&open(CLASSIC).keys("llV\n").keys(key), "No cell is selected");
    }
}

#[test]
fn undoing_the_notes_gives_the_small_grid_back() {
    let small = open(CLASSIC).centre("r9c9");
    assert_ne!(open(CLASSIC).keys("ll-1-1").centre("r9c9"), small);
    for keys in ["Nu", "lln26nuu", "ll-1-1uu"] {
        assert_eq!(open(CLASSIC).keys(keys).centre("r9c9"), small, "{keys}");
    }
}

#[test]
fn a_checkpoint_lasts_until_the_guess_is_kept() {
    let guessed = || open(CLASSIC).keys("lll6hG1");
    let at_the_checkpoint = open(CLASSIC).keys("lll6").digits();
    for way_back in ["G\n", "G\n2G\n", "u", "uu", "uuU", "G\nuu", "G\nuuu", "Gj\nuu"] {
        let editor = guessed().keys(way_back);
        assert_eq!(editor.digits(), at_the_checkpoint, "{way_back:?}");
        let editor = editor.keys("2");
        assert_eq!(editor.drawn("r1c3"), "~2]", "{way_back:?}");
        assert_eq!(editor.keys("G\n").digits(), at_the_checkpoint, "{way_back:?}");
    }
    assert_eq!(guessed().keys("uuu2G\n").digits(), CLASSIC, "it goes back with undo");
    for ending in ["Gj\n", "uuGj\n"] {
        assert_eq!(guessed().keys(ending).keys("2").drawn("r1c3"), "[2]", "{ending:?}");
    }
    assert_eq!(open(CLASSIC).keys("llGu2").drawn("r1c3"), "[2]");
}

#[test]
fn singles_follow_a_guess_to_its_contradiction() {
    for wrong in ["1", "2"] {
        let editor = open(CLASSIC).keys("llG").keys(wrong).keys("A");
        assert_says(&editor, " is left ");
        assert!(!editor.panel().contains("wrong") && editor.red_cells().is_empty());
        assert_eq!(editor.keys("G\n").digits(), CLASSIC);
    }
    assert_eq!(open(CLASSIC).keys("llG4A").digits(), SOLVED);
    assert_says(&open(CLASSIC).keys("ll1lG6A"), "An entry is wrong");
}

#[test]
fn a_cell_that_is_filled_for_the_player_again_counts_once() {
    for keys in ["AuA", "vuvA", "vu1ccFA", "AuSy"] {
        assert_says(&open(CLASSIC).keys("lll6h").keys(keys), "50 cells filled for you");
    }
}
