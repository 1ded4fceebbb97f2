//! Choosing rules with `X`, and drawing regions and cages with `D`.

use super::*;
use crate::board::{Cage, Rules};
use crate::game::Mode;

fn rules(editor: &Offline) -> Rules {
    editor.app.editor.game().rules().clone()
}

/// The arrows that go over a cage from its first cell, coming back only where they must.
fn arrows_over(cage: Cage) -> String {
    fn walk(from: Cell, left: &mut CellSet, keys: &mut String) {
        left.remove(from);
        for (step, there, back) in
            [((0, 1), 'l', 'h'), ((1, 0), 'j', 'k'), ((0, -1), 'h', 'l'), ((-1, 0), 'k', 'j')]
        {
            let next = Rules::CLASSIC.size().cell_by(from, step).filter(|&it| left.contains(it));
            if let Some(next) = next {
                keys.push(there);
                walk(next, left, keys);
                keys.extend((!left.is_empty()).then_some(back));
            }
        }
    }
    let mut keys = String::new();
    walk(cage.corner(), &mut cage.cells(), &mut keys);
    keys
}

fn keys_for(cages: &[Cage]) -> String {
    cages.iter().map(|&cage| arrows_over(cage) + &cage.sum().unwrap().to_string()).collect()
}

#[test]
fn a_killer_is_entered_in_under_150_keys_at_any_speed() {
    let keys = format!("D\n{}", keys_for(killer().cages()));
    assert!(keys.len() < 150, "{keys}");
    for editor in [blank().keys(&keys), blank().burst(&keys)] {
        assert_eq!(rules(&editor), killer());
        assert_says(&editor, "Cages: one solution");
        assert_says(&editor, "Tab to start playing");
        assert_eq!(editor.keys("\t9").red_cells(), cells("r1c1"));
    }
}

#[test]
fn a_slip_in_a_cage_is_caught_at_its_key() {
    for (keys, words) in [
        ("l2", "2 cells make 3 to 17."),
        ("l25", "2 cells make 3 to 17, not 25."),
        ("ll4j", "3 cells make 6 to 24, not 4."),
        ("l8jhk", "r1c2 is in the 8 cage at r1c1 already."),
        ("lllllllllj", "A cage has at most 9 cells."),
        ("1", "A sum comes after its cells."),
    ] {
        assert_says(&blank().keys("D\n").keys(keys), words);
    }
}

#[test]
fn a_cage_keeps_its_sum_when_another_is_refused() {
    let drawn = || blank().keys("D\nl8").event(Input::Click(blank().centre("r1c1")));
    assert_eq!(rules(&drawn()).cages()[0].sum(), Some(8));
    for way_on in ["\n", "\t", "\x1b"] {
        assert_eq!(rules(&drawn().keys("25").keys(way_on)), rules(&drawn()), "{way_on:?}");
    }
}

#[test]
fn slips_are_mended_as_people_mend_them() {
    let rest = keys_for(&killer().cages()[2..]);
    for start in [
        "l8\nlhj12\n",
        "l8 lhj12 ",
        "l258lhj12",
        "ll\x088lhj12",
        "l9\x088lhj12",
        "jj\x1bl8lhj12",
        "l9lhj12Vhhh8",
        "l8lhj12\tD",
        "l8lhj12uuuUUUVl\x1bD",
    ] {
        assert_eq!(rules(&blank().keys("D\n").keys(start).keys(&rest)), killer(), "{start:?}");
    }
    let redrawn = blank().keys("D\nll12Vh").event(Input::Key(Key::Delete)).keys("l8lhj12");
    assert_eq!(rules(&redrawn.keys(&rest)), killer());
}

#[test]
fn cages_are_dragged_and_their_sums_may_all_come_afterwards() {
    let (mut editor, mut sums) = (blank().keys("D\n"), String::new());
    let at = |editor: &Offline, cell: Cell| editor.centre(&cell.to_string());
    for cage in killer().cages() {
        for cell in cage.cells() {
            let gesture = if cell == cage.corner() { Input::Click } else { Input::Drag };
            let input = gesture(at(&editor, cell));
            editor = editor.event(input);
        }
        // Only its sum makes a cage of one cell.
        let sum = cage.sum().unwrap().to_string();
        if cage.cells().len() == 1 {
            editor = editor.keys(&sum);
        } else {
            sums += &sum;
        }
    }
    assert_eq!(rules(&editor.keys("\n").keys(&sums)), killer());
}

#[test]
fn a_miscopied_sum_is_noticed_named_and_fixed() {
    let editor = blank().keys("D\nl9").keys(&keys_for(&killer().cages()[1..]));
    assert_says(&editor, "The sums add up to 406, not 405.");
    let mut editor = editor.keys("c");
    assert_says(&editor, "One sum seems miscopied");
    editor = editor.keys("c");
    for _ in killer().cages() {
        if !editor.panel().contains("▸ the 9 cage at r1c1 should be 8") {
            editor = editor.keys("J");
        }
    }
    assert_eq!(rules(&editor.keys("F")), killer());
}

#[test]
fn regions_take_one_key_a_cell_and_their_faults_are_said_at_once() {
    let drawing = || blank().keys("Dj\n");
    let editor = drawing().keys(REGIONS);
    assert_eq!(rules(&editor), jigsaw());
    assert_says(&editor.keys("9"), "past the last cell");
    assert_says(&drawing().keys("1111111111"), "Region 1 is too large: 10 cells.");
    assert_says(&drawing().keys("1222222222"), "Region 1 is too small: 1 cell.");
    assert_says(&drawing().keys("1212222332"), "Region 1 is in pieces.");
    let mended = drawing().keys(&REGIONS[..20]).keys("7\x08").keys(&REGIONS[20..]).keys("\t");
    assert_eq!(rules(&mended), jigsaw());
    assert_says(&mended.keys(SOLVED), "Solved");
}

#[test]
fn regions_are_dragged_too_and_a_half_drawn_map_waits() {
    let editor = blank().keys("Dj\n");
    let (click, drag) = (Input::Click(editor.centre("r5c5")), Input::Drag(editor.centre("r5c6")));
    let editor = editor.keys("→↓").event(click).event(drag);
    let map = editor.app.editor.game().region_map();
    assert_eq!(
        [1, 2].map(|it| map.cells_with(digit(it))),
        ["r1c1 r1c2 r2c2", "r5c5 r5c6"].map(cells)
    );
    let editor = editor.keys("\x1b");
    assert_says(&editor, "half-drawn regions do not count yet");
    assert_eq!(editor.keys("D").app.editor.game().region_map(), map);
}

#[test]
fn whatever_is_chosen_under_x_is_one_step_of_undo() {
    let start = || open(CLASSIC).keys("ll4");
    let editor = start().keys("X\njj\njjjjjj\n\x1b");
    assert_eq!(rules(&editor).to_string(), "6×6 diagonal anti-knight");
    assert_says(&editor.keys("7"), "only the digits 1 to 6");
    let undone = start().keys("X\njj\njjjjjj\n\x1bu");
    assert_eq!(undone.app.editor.game().state(), start().app.editor.game().state());
    assert_eq!(undone.app.editor.game().mode(), Mode::Solve);
    assert_eq!(start().keys("Xjjjjjjjj\nkk\n\x1b").digits(), start().digits());
    assert!(start().keys("Xjjjjjjjj\nkkkkkkk\n").text().contains("for 9×9 only"));
}

#[test]
fn rules_that_were_chosen_for_a_blank_board_go_to_the_digits_that_are_pasted() {
    let editor = blank().keys("X\n\x1b").event(Input::Paste(SOLVED.into()));
    assert!(!editor.panel().contains("Solved") && !editor.red_cells().is_empty());
    assert_says(&editor.keys("u"), "Solved");
}
