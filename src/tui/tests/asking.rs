//! Questions about a paper that was typed without telling print from pen.

use super::*;

/// The classic puzzle's solution, with two pen digits swapped.
fn swapped() -> String {
    SOLVED.replacen("46", "64", 1)
}

fn asked(editor: &Offline) -> Option<Cell> {
    let panel = editor.panel();
    let end = panel.find(" printed?")?;
    Cell::from_name(&panel[end - 4..end])
}

fn answer_truly(mut editor: Offline) -> Offline {
    while let Some(cell) = asked(&editor) {
        editor = editor.keys(if grid(CLASSIC).get(cell).is_some() { "y" } else { "n" });
    }
    editor
}

#[test]
fn a_typed_paper_is_asked_about_before_any_cell_is_called_wrong() {
    for keys in ["c", "cc", "ccc"] {
        let editor = Offline::new(Board::default()).keys(&swapped()).keys(keys);
        assert!(!editor.panel().contains("Wrong:") && !editor.panel().contains("Fix:"));
        assert!(editor.drawn(&asked(&editor).unwrap().to_string()).contains('?'));
        assert_says(&answer_truly(editor), "Wrong: r1c3 and r1c4 are swapped.");
    }
}

#[test]
fn an_answer_can_be_taken_back_and_does_the_same_at_any_speed() {
    let first = open(&swapped()).keys("c");
    for keys in ["cy\x08", "cn\x08", "cnu", "cyy\x08\x08", "c\x08"] {
        let editor = open(&swapped()).keys(keys);
        assert_eq!(asked(&editor), asked(&first), "{keys:?}");
        assert_eq!(editor.app.editor.game().state(), first.app.editor.game().state());
    }
    assert_eq!(open(&swapped()).burst("cnn").text(), open(&swapped()).keys("cnn").text());
}

#[test]
fn without_a_question_y_and_n_are_what_they_always_are() {
    assert!(open(CLASSIC).burst("cn").text().contains("Notes"));
    let slipped = || blank().keys(&SOLVED[..30]).keys(&SOLVED[31..]);
    for keys in ["c\x08", "cn", "cu", "cy"] {
        assert_eq!(slipped().burst(keys).text(), slipped().keys(keys).text(), "{keys:?}");
    }
    let after_closing = open(&swapped()).keys("c\x1by");
    assert_eq!(after_closing.app.editor.game().state().printed, None);
}

#[test]
fn all_the_clues_can_be_marked_with_one_key_a_digit() {
    let keys: String = CLASSIC.chars().map(|it| if it == '.' { 'n' } else { 'y' }).collect();
    let (first, rest) = keys.split_at(30);
    for pause in ["", "y\x08", "\x1bce"] {
        let editor = open(&swapped()).keys("ce").keys(first).keys(pause);
        let editor = editor.keys(rest);
        assert_eq!(*editor.app.editor.game().board().clues(), grid(CLASSIC), "{pause:?}");
        assert_says(&editor, "Wrong: r1c3 and r1c4");
    }
}
