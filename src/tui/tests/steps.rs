//! Hints that can be followed.

use super::*;
use crate::game::Hint;

/// With the reasoning of the first step that has a chain on show.
fn at_a_chain() -> Offline {
    let mut editor = sample("expert").keys("Ntt");
    while editor.app.editor.lesson().unwrap().0.lesson.notation.is_none() {
        editor = editor.keys("ttt");
    }
    editor
}

#[test]
fn the_list_of_steps_shows_the_chosen_one_and_goes_on_to_its_reasons() {
    let editor = sample("hard").keys("ATj");
    let (steps, chosen) = editor.app.editor.steps().unwrap();
    assert!(steps.is_sorted_by_key(|hint| hint.step.score()) && chosen == 1);
    assert_eq!(editor.app.editor.scene().marks, steps[1].lesson.marks);
    let summary = steps[1].step.summary();
    assert_says(&editor.keys("\nt"), &summary);
    assert_says(&open(CLASSIC).keys("ll1T"), "An entry is wrong");
}

#[test]
fn a_chain_shows_its_order_its_trail_and_its_notation() {
    let editor = at_a_chain().sized(120, 40);
    let first = editor.app.editor.scene().chain[0].first().unwrap().to_string();
    assert!(
        editor.drawn(&first).ends_with('a') && editor.panel().contains("=>"),
        "{}",
        editor.text()
    );
    let editor = editor.keys("JJJ");
    assert!(editor.drawn(&first).ends_with('a') && !editor.app.editor.scene().trail.is_empty());
}

#[test]
fn every_word_of_a_hint_can_be_reached_in_a_small_window_which_says_that_there_is_more() {
    let mut editor = at_a_chain().sized(40, 18);
    assert!(editor.panel().contains("…J"), "{}", editor.text());
    let sentences = editor.app.editor.lesson().unwrap().0.lesson.sentences.clone();
    let mut seen = String::new();
    for _ in 0..6 * sentences.len() {
        editor = editor.keys("J");
        seen += &editor.panel();
    }
    let mut words = sentences.iter().flat_map(|sentence| sentence.text.split([' ', '-']));
    assert_eq!(words.find(|word| !seen.contains(word)), None);
}

#[test]
fn the_grid_grows_once_and_an_applied_removal_stays_in_sight() {
    let (mut editor, mut sizes) = (sample("hard"), Vec::new());
    while !editor.app.editor.game().board().is_solved() {
        let step = editor.app.editor.lesson().map(|(hint, _)| hint.step.clone());
        editor = editor.keys("t");
        sizes.push(editor.app.layout().unwrap().grid.shape);
        for removal in step.iter().flat_map(|step| step.removals()) {
            let notes = editor.app.editor.game().board().note_set(removal.cell);
            assert!(!notes.is_empty() && !notes.contains(removal.digit));
        }
    }
    sizes.dedup();
    assert_eq!(sizes.len(), 2);
}

#[test]
fn where_a_hint_says_to_look_is_lit_in_every_theme() {
    for theme in ThemeName::ALL {
        let (before, after) =
            (open(CLASSIC).themed(theme).keys("NS\x1b"), open(CLASSIC).themed(theme).keys("Nt"));
        let (region, area) = (after.app.editor.scene().region, after.app.layout().unwrap().grid);
        let differs = |cell: Cell| {
            area.cell(cell).positions().any(|at| before.buffer[at] != after.buffer[at])
        };
        assert!(
            region.len() == 9 && (region - CellSet::only(Cell::FIRST)).iter().all(differs),
            "{theme:?}"
        );
    }
}

#[test]
fn the_list_of_steps_is_in_sight_for_as_long_as_it_is_open() {
    for (key, height) in "xvzF><ey]".chars().flat_map(|key| [(key, 24), (key, 18)]) {
        let editor = open(CLASSIC).sized(80, height).keys("llT").keys(&key.to_string());
        assert_eq!(
            editor.panel().contains("Step 1 of"),
            editor.app.editor.steps().is_some(),
            "{key}"
        );
    }
    assert_says(&open(CLASSIC).keys("llTx"), "r1c3 has no digit");
}

#[test]
fn each_row_of_the_list_tells_what_its_step_removes_and_how_long_its_chain_is() {
    let mut editor = at_a_chain().keys("\x1bT");
    for Hint { step, lesson, .. } in editor.app.editor.steps().unwrap().0.to_vec() {
        let text = editor.text();
        let row = text.lines().find_map(|line| line.split_once('▸')).unwrap().1;
        let first = step.placements().iter().chain(step.removals()).next().unwrap();
        assert!(row.contains(&first.cell.to_string()) && !row.contains('…'), "{text}");
        assert!(lesson.links().is_none_or(|links| row.ends_with(&format!(" {links}"))), "{text}");
        editor = editor.keys("j");
    }
}
