//! Copying from paper, with slips.

use super::*;

/// The solution with two mistakes, in r2c5 and r7c2.
fn paper() -> String {
    format!("{}3{}2{}", &SOLVED[..13], &SOLVED[14..55], &SOLVED[56..])
}

#[test]
fn a_slip_is_named_and_mended_and_then_the_check_goes_on() {
    for editor in [blank(), open(CLASSIC).keys("a")] {
        let editor = editor.keys(&paper()[..21]).keys(&paper()[22..]).keys("c");
        assert_says(&editor, "A key seems to be missing at r3c4.");
        assert_eq!(editor.marked().single(), Some(cell("r3c4")));
        let editor = editor.keys("F");
        assert_says(&editor, "Type what the paper has in r3c4.");
        let editor = editor.keys("3");
        assert_eq!(editor.digits(), paper());
        assert_says(&editor, "are wrong.");
        assert_says(&editor.keys("c"), "r2c5 and r7c2");
    }
}

#[test]
fn a_slip_is_named_unasked_and_the_copy_goes_on_where_it_stopped() {
    let editor = open(CLASSIC).keys("a").keys(&SOLVED[..21]).keys(&SOLVED[22..26]);
    assert_says(&editor, "A key seems to be missing at r3c4.");
    assert_says(&editor.keys("F3").keys(&SOLVED[26..]), "Solved!");
}

#[test]
fn the_player_chooses_which_row_of_a_band_was_left_out() {
    let editor = blank().keys(&SOLVED[..36]).keys(&SOLVED[45..]).keys("c");
    assert_says(&editor, "▸ row 4 · row 5 · row 6");
    let editor = editor.keys("J");
    assert_eq!(editor.marked().first(), Some(cell("r5c1")));
    assert_eq!(editor.keys("F").keys(&SOLVED[36..45]).digits(), SOLVED);
}

#[test]
fn a_fix_is_chosen_from_a_list_and_is_the_only_thing_lit() {
    let editor =
        open(&format!("{}3423{}", &SOLVED[..32], &SOLVED[36..]).replacen("763423", "763421", 1))
            .keys("ccJ");
    assert_says(&editor, "· r4c6 and r4c9 are swapped ▸ r5c6 and r5c9 are swapped");
    assert_eq!(editor.marked().iter().collect::<Vec<_>>(), [cell("r5c6"), cell("r5c9")]);
    assert!(
        editor.app.editor.scene().lit_digit.is_none() && editor.app.editor.scene().lit.is_empty()
    );
    assert_says(&editor.keys("cF"), "Done: swap r5c6 and r5c9");
}

#[test]
fn a_row_of_the_wrong_length_is_named_at_its_enter() {
    assert_says(&blank().keys("53..7.....\n"), "Row 1 has 10 keys");
    assert_says(&blank().keys("53..7....\n6.195...\n"), "Row 2 has 8 keys");
    assert!(!blank().keys("53..7\n6..195\n.98....6\n").panel().contains("keys"));
}

#[test]
fn a_grid_typed_after_its_puzzle_is_offered_as_the_answer() {
    for editor in [open(CLASSIC).keys("b"), blank().keys(CLASSIC)] {
        let editor = editor.keys(&paper());
        assert_eq!(editor.digits(), paper());
        assert_says(&editor, "your answer to the puzzle before");
        assert_eq!(*editor.keys("e").app.editor.game().board().clues(), grid(CLASSIC));
    }
}

#[test]
fn the_panel_leaves_out_what_does_not_matter_yet_or_any_more() {
    assert!(!blank().keys(&CLASSIC[..30]).panel().contains('>'));
    let full = blank().keys(&paper()).keys("\t").panel();
    assert!(!full.contains("no solution") && !full.contains("Left to place"), "{full}");
}

#[test]
fn a_harmless_spare_key_is_forgotten_once_play_begins() {
    for copy in [
        format!("{CLASSIC}."),
        format!("{}\n{}\n{}", &CLASSIC[..18], &CLASSIC[18..26], &CLASSIC[27..]),
    ] {
        let editor = blank().keys(&copy);
        assert_says(&editor, "key");
        assert!(!editor.keys("\thh1").panel().contains("key"));
    }
}

#[test]
fn undo_and_redo_anywhere_in_a_copy_leave_it_as_it_was() {
    for at in [2, 8, 9, 10, 40, 80, 81] {
        for editor in [blank(), open(CLASSIC).keys("a")] {
            let editor = editor.keys(&SOLVED[..at]).keys("uuUU").keys(&SOLVED[at..]).keys("1");
            assert_eq!(editor.digits(), SOLVED, "after {at} keys");
        }
    }
}

#[test]
fn esc_closes_a_check_and_nothing_else() {
    for question in ["c", "t", "T"] {
        let editor = open(CLASSIC).keys("a").keys(&SOLVED[..9]).keys(question).keys("\x1b");
        assert_eq!(editor.keys(&SOLVED[9..]).digits(), SOLVED);
    }
    let editor = open(CLASSIC).keys("b").keys(&paper()).keys("c\x1b");
    assert_says(&editor, "your answer to the puzzle before");
    assert!(!editor.keys("\x1b").panel().contains("your answer"));
}

#[test]
fn a_slip_that_is_denied_gives_way_to_the_check_of_the_digits() {
    let editor = open(CLASSIC).keys("a53467812672195c");
    assert_says(&editor, "e if you made no slip");
    let editor = editor.keys("e");
    assert_says(&editor, "wrong");
    assert!(!editor.keys("\x1b3").panel().contains("seems"));
}

#[test]
fn choosing_a_row_is_the_same_at_any_speed() {
    let rows: String = (1..9).map(|row| format!("{}\n", &SOLVED[9 * row..][..9])).collect();
    for keys in ["JF", "JJF", "JJKF", "cJF", "ce"].map(|end| rows.clone() + end) {
        assert_eq!(blank().burst(&keys).text(), blank().keys(&keys).text(), "{keys}");
    }
}

#[test]
fn a_doubled_enter_before_any_row_is_mended() {
    for (start, paper) in [("b", paper()), ("a", paper()), ("b", CLASSIC.to_owned())] {
        for doubled in 1..9 {
            let row = |at: usize| {
                ["", "\n"][usize::from(at == doubled)].to_owned() + &paper[9 * at..][..9] + "\n"
            };
            let editor =
                open(CLASSIC).keys(start).keys(&String::from_iter((0..9).map(row))).keys("c");
            assert_says(&editor, &format!("Enter seems to be doubled before row {}", doubled + 1));
            assert_eq!(editor.keys("F").digits(), paper);
        }
    }
}

fn by_columns(paper: &str) -> String {
    (0..81).map(|at| &paper[at % 9 * 9 + at / 9..][..1]).collect()
}

#[test]
fn an_answer_in_another_order_is_mended_in_one_step_typed_or_pasted() {
    let typed = open(CLASSIC).keys("a").keys(&by_columns(&paper())).keys("c");
    let pasted = open(CLASSIC).event(Input::Paste(by_columns(&paper()))).keys("e");
    for editor in [typed, pasted] {
        assert_says(&editor, "The answer seems to be typed by columns.");
        let editor = editor.keys("F");
        assert_eq!(editor.digits(), paper());
        assert_says(&editor, "2 entries are wrong.");
        assert_says(&editor.keys("uc"), "typed by columns.");
    }
}

#[test]
fn once_it_is_mended_a_copy_without_the_clues_goes_on_without_them() {
    let pen = CLASSIC.chars().zip(SOLVED.chars()).filter(|(clue, _)| *clue == '.');
    let pen: String = pen.map(|(_, digit)| digit).collect();
    let editor = open(CLASSIC).keys("a").keys(&pen[..10]);
    assert_says(&editor, "typed without the clues.");
    assert_says(&editor.keys("F").keys(&pen[10..]), "Solved!");
}

#[test]
fn a_pasted_line_of_nearly_81_cells_is_taken_as_typed() {
    let lines = [
        (format!("{}{}", &SOLVED[..30], &SOLVED[31..]), "7"),
        (format!("{}{}{}", &SOLVED[..12], &SOLVED[13..50], &SOLVED[51..]), "14"),
        (format!("{}{}", &SOLVED[..31], &SOLVED[30..]), ""),
        (format!("{}{}{}", &SOLVED[..13], &SOLVED[12..51], &SOLVED[50..]), ""),
    ];
    for (line, left_out) in lines {
        for editor in [blank(), open(CLASSIC)] {
            let editor = editor.event(Input::Paste(line.clone()));
            assert_says(&editor, &format!("That line has {} cells", line.len()));
            assert_eq!(editor.keys("cF").keys(left_out).digits(), SOLVED);
        }
    }
}
