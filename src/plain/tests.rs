//! Lines in, lines out.

use proptest::prelude::*;

use super::dialogue::Dialogue;
use crate::board::Cage;
use crate::board::testing::*;
use crate::editor::{Action, Editor};

/// The answer to the last of these lines, which are parted by `/`.
fn answer_to(lines: &str) -> String {
    let mut dialogue = Dialogue::new(Ok(Default::default()));
    dialogue.begin(&mut Editor::next_request_offline);
    let answers =
        lines.split('/').map(|line| dialogue.answer(line, &mut Editor::next_request_offline));
    answers.collect::<Vec<_>>().pop().unwrap().join("\n")
}

#[track_caller]
fn assert_answers(lines: &str, words: &str) {
    let answer = answer_to(lines);
    assert!(answer.contains(words), "no {words:?} in\n{answer}");
}

fn rows(board: &str) -> Vec<&str> {
    (0..9).map(|row| &board[9 * row..][..9]).collect()
}

#[test]
fn a_move_is_answered_with_its_conflicts_and_nothing_more() {
    assert_eq!(answer_to("sample classic/r1c3 4"), "r1c3 entry 4.");
    assert_eq!(
        answer_to("sample classic/R1C3 = 7"),
        "r1c3 entry 7, in conflict.\nConflict. Two 7s in row 1: r1c3, r1c5."
    );
    assert_answers("sample classic/r1c3 7/r1c3 0", "r1c3 empty.\nNo conflicts now.");
}

#[test]
fn clues_entries_and_notes_are_told_apart() {
    let game = "sample classic/r1c3 4/r1c4 r1c6 note 2/r1c4 -6/r1c6 paint";
    let row = "Row 1: r1c1 clue 5; r1c2 clue 3; r1c3 entry 4; r1c4 notes 2 6; r1c5 clue 7; r1c6 note 2, painted green; r1c7 empty;";
    assert_answers(&format!("{game}/row 1 full"), row);
    assert_answers(&format!("{game}/board full"), row);
    assert_answers(&format!("{game}/column 3 full"), "Column 3: r1c3 entry 4; r2c3 empty;");
    assert_answers(&format!("{game}/box 2 full"), "Box 2: r1c4 notes 2 6;");
}

#[test]
fn a_house_is_read_in_brief_or_by_what_it_lacks() {
    let answer = |line: &str| answer_to(&format!("sample classic/{line}"));
    assert_eq!(answer("row 1"), "Row 1: 5 3 blank blank 7 blank blank blank blank.");
    assert_eq!(answer("board").split_whitespace().count(), 99);
    assert!(answer("r1c3 7/row 1").ends_with("In conflict: r1c3, r1c5."));
    for line in ["missing row 1", "Row 1 missing", "missing in row 1", "missing row/1"] {
        assert_eq!(answer(line), "Row 1 lacks 1, 2, 4, 6, 8 and 9.", "{line}");
    }
    for line in ["candidates r1c3", "r1c3 candidates", "r1c3/candidates"] {
        assert_eq!(answer(line), "r1c3 can be 1, 2 or 4.", "{line}");
    }
    assert_eq!(answer("r1c3 note 4 5"), "r1c3 notes 4 5, with 5 ruled out.");
    assert!(answer("missing r1c3").starts_with("Name a house"));
    assert_answers("sample expert/fill_notes/singles/hint/hint/hint/candidates r9c5", "be 2 or 3.");
}

#[test]
fn repeat_says_any_answer_again_and_changes_nothing() {
    for line in ["hint", "r1c3 7", "steps", "steps/more", "nonsense", "solve"] {
        let game = format!("sample classic/{line}");
        assert_eq!(answer_to(&format!("{game}/repeat/repeat")), answer_to(&game), "{line}");
    }
    assert_answers("generate/repeat/2", "Level: medium");
}

#[test]
fn help_is_short_and_explains_any_one_command() {
    assert!(answer_to("help").lines().count() < 10);
    assert_eq!(answer_to("help check"), "check: Check: how many, which, the fix.");
    assert_answers("help missing", "digits that a house lacks");
    assert_answers("help chekc", "The nearest are check");
    assert_answers("help r1c1", "writes a digit");
    assert_answers("rwo 1", "The nearest are row");
    assert_answers("lessons x-wing/example/Enter", "Practice: X-Wing");
    assert_answers("help all", "rewind: ");
}

#[test]
fn a_long_list_is_read_a_few_at_a_time_and_any_item_can_be_chosen() {
    let steps = "sample expert/singles/steps";
    let first = answer_to(steps);
    assert!(first.contains("5. ") && !first.contains("\n6. ") && first.contains("Type more"));
    assert!(answer_to(&format!("{steps}/more")).starts_with("6. "));
    assert_answers(&format!("{steps}/12/hint"), "Ruled out");
    assert_answers("lessons/more", "45. Cage clash");
}

#[test]
fn advice_is_not_repeated_after_every_move() {
    assert_eq!(answer_to("sample classic/check/check/r1c3 4"), "r1c3 entry 4.");
    let full = format!("sample classic/answer/{}/mode", SOLVED.replacen('4', "1", 1));
    assert_answers(&format!("{full}/status"), "finds the wrong cells");
    assert!(!answer_to(&format!("{full}/r1c3 0/r1c3 2")).contains("finds the wrong cells"));
}

#[test]
fn a_grid_is_copied_row_by_row_and_a_slip_is_mended() {
    assert_answers(&rows(CLASSIC).join("/"), "one solution");
    let slipped = rows(SOLVED).join("/").replacen("198342567", "19842567", 1);
    assert_answers(&format!("{slipped}/check"), "missing at r3c4");
    assert_answers(&format!("{slipped}/check/fix/3"), "It is a valid grid");
    assert_answers(&format!("{CLASSIC}/mode/answer/{SOLVED}"), "Solved");
}

#[test]
fn checks_and_hints_tell_more_each_time() {
    assert!(!answer_to("sample classic/r1c3 1/check").contains("r1c3"));
    assert_answers("sample classic/r1c3 1/check/check", "r1c3");
    assert_answers("sample classic/r1c3 1/check/check/check/check", "should be 4");
    assert_answers("sample classic/hint/hint", "fits only in");
    assert_answers("sample hard/singles/steps/2/hint", "Ruled out");
}

#[test]
fn lists_and_questions_take_a_number_or_a_name_at_once_or_on_the_next_line() {
    for lines in ["generate medium", "generate/2", "generate/Medium", "g/77/2"] {
        assert_answers(lines, "Level: medium");
    }
    assert_answers("samples/2", "Easy. Solve mode.");
    assert_answers("sample classic/solve/yes", "Solved");
    assert_answers("sample classic/solve/r1c3", "r1c3 empty.\nShow the whole solution?");
    assert_answers("lessons x-wing/practise", "strike a note");
}

#[test]
fn a_question_stays_open_until_it_is_answered_or_cancelled() {
    let questions = [
        "generate", "samples", "solve", "lessons", "steps", "print", "settings", "f", "row", "note",
    ];
    for question in questions {
        for stray in ["medum", "", "0", "r1c3 4", "undo", "board", "12345678901234567890123"] {
            let lines = format!("sample classic/r1c3/{question}/{stray}");
            assert_answers(&lines, "Type ");
            assert_answers(&format!("{lines}/cancel/undo"), "Nothing to undo");
        }
    }
    assert_answers("generate/medum", "The nearest is Medium");
    assert_answers("generate medum/2", "Level: medium");
    assert_answers("sample classic/r1c3/f/5", "r1c1 clue 5; r2c6 clue 5");
    assert_answers("sample classic/r1c3/row/2", "Row 2:");
    assert_answers("sample classic/r1c3 note/2", "r1c3 note 2");
}

#[test]
fn rows_that_are_typed_into_a_finished_game_begin_a_new_board() {
    let next = rows(CLASSIC).join("/");
    for finish in ["singles".to_owned(), format!("answer/{SOLVED}")] {
        assert_answers(&format!("sample classic/{finish}/{next}/status"), "30 of 81 filled");
    }
}

#[test]
fn what_is_not_understood_is_named_and_changes_nothing() {
    for (line, words) in [
        ("chekc", "\"chekc\" is no command. The nearest are check"),
        ("r0c3 4", "\"r0c3\" is no cell"),
        ("r1c34", "\"r1c34\" is no cell"),
        ("r1c3 44", "one digit"),
        ("r1c3 r1c4 4", "one cell"),
        ("row 10", "from 1 to 9"),
        ("r1c3 note x", "Notes are digits"),
        ("534", "several digits"),
        ("reveal this one", "Only cells may follow reveal"),
        ("a nice day", "Only cells may follow answer"),
        ("generate tricky", "\"tricky\" is not among them"),
    ] {
        assert_answers(&format!("sample classic/{line}"), words);
        assert_answers(&format!("sample classic/{line}/cancel/undo"), "Nothing to undo");
    }
}

#[test]
fn reading_or_correcting_a_cell_keeps_the_place_in_a_copy() {
    let rows = rows(SOLVED);
    for aside in ["r2c5", "r9c9", "r1c2 7/r1c2 3", "erase r1c1/r1c1 5", "r2c1 672195348", "row 2"] {
        let lines = format!("{}/{aside}/{}/status", rows[..3].join("/"), rows[3..].join("/"));
        assert_answers(&lines, "Solved");
    }
    let slipped = rows.join("/").replacen("198342567", "19842567", 1);
    assert_answers(&format!("{slipped}/check/fix/r3c4 3"), "It is a valid grid");
}

#[test]
fn a_row_is_undone_and_redone_whole() {
    let rows = rows(SOLVED);
    for detour in
        ["6..195.../undo", "6..19/undo", "undo/redo", "1234/123456789/undo/undo", "12/undo/3/undo"]
    {
        let lines = format!("{}/{detour}/{}", rows[..2].join("/"), rows[2..].join("/"));
        assert_answers(&lines, "Solved");
    }
}

#[test]
fn cells_may_follow_their_command() {
    let game = "sample classic/r1c3 4/r1c4 6/r9c1";
    for action in ["reveal", "erase", "paint", "role"] {
        for cells in ["r1c3", "r1c6 r1c4"] {
            let [after, before] = [format!("{action} {cells}"), format!("{cells} {action}")];
            assert_eq!(
                answer_to(&format!("{game}/{after}")),
                answer_to(&format!("{game}/{before}"))
            );
        }
    }
}

#[test]
fn a_row_reads_the_same_with_any_blank_or_with_commas_between() {
    for row in ["53,,7,,,,", "5,3,,,7,,,,", "5, 3, 0, 0, 7, 0, 0, 0, 0", "53- -7- ---"] {
        assert_eq!(answer_to(row), answer_to("530070000"), "{row}");
    }
}

#[test]
fn what_happens_away_from_the_board_is_told_as_such() {
    assert_answers("generate easy/generate easy", "Generated, easy. Solve mode.");
    assert_answers("sample classic/print/1/cancel", "Nothing is changed");
    assert_answers("recent", "No games yet");
}

fn any_line() -> impl Strategy<Value = String> {
    let names = Action::ALL
        .iter()
        .filter(|it| !matches!(it, Action::Open | Action::Write | Action::Print | Action::Quit));
    prop_oneof![
        prop::sample::select(Vec::from_iter(names.map(|it| it.row().name.to_owned()))),
        "(r[0-9]c[0-9] ){0,2}([0-9]|note [0-9]{1,2}|paint|role|[0-9.+]{5,13}|row [0-9]|yes)?",
        "[é世\x1b -]{0,5}",
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_line_gets_an_answer_in_words_alone(lines in prop::collection::vec(any_line(), 1..40)) {
        let mut dialogue = Dialogue::new(Ok(Default::default()));
        for line in ["sample hard".to_owned()].iter().chain(&lines) {
            let answer = dialogue.answer(line, &mut Editor::next_request_offline);
            prop_assert!(answer.iter().all(|it| it != "."), "{line}: {answer:?}");
            let answer = answer.concat();
            let is_drawn = |symbol: char| symbol.is_control() || ('\u{2500}'..='\u{25ff}').contains(&symbol);
            prop_assert!(!answer.is_empty() && !answer.contains(is_drawn), "{line}: {answer}");
        }
    }
}

#[test]
fn a_question_about_the_paper_takes_yes_or_no() {
    let paper = SOLVED.replacen('4', "9", 1);
    assert_answers(&format!("{paper}/check"), "Is r1c3 printed?");
    for no in ["n", "N", "no"] {
        assert_answers(&format!("{paper}/check/{no}"), "Wrong: r1c3.");
    }
    assert_answers("sample classic/yes", "No question is open.");
    assert_answers("sample classic/n", "Notes mode.");
}

#[test]
fn another_order_and_a_line_of_80_cells_are_named_and_mended() {
    let mut swapped = rows(SOLVED);
    swapped.swap(1, 5);
    let typed = format!("sample classic/answer/{}/check", swapped.join("/"));
    assert_answers(&typed, "Rows 2 and 6 seem to be swapped.");
    assert_answers(&format!("{typed}/fix"), "Every cell is right.");
    let pasted = format!("sample classic/{}{}", &SOLVED[..30], &SOLVED[31..]);
    assert_answers(&pasted, "A key seems to be missing at r4c4.");
    assert_answers(&format!("{pasted}/fix/7/row 4 full"), "r4c3 clue 9; r4c4 clue 7; r4c5 clue 6");
}

#[test]
fn a_killer_is_entered_cage_by_cage_and_read_back() {
    let line = |cage: &Cage| {
        let cells = Vec::from_iter(cage.cells().iter().map(|cell| cell.to_string()));
        format!("cage {} {}", cage.sum().unwrap(), cells.join(" "))
    };
    let entered = Vec::from_iter(killer().cages().iter().map(line)).join("/");
    assert_answers(&format!("{entered}/status"), "Cages: one solution");
    assert_answers(&format!("{entered}/r1c2"), "r1c2 empty, in the 8 cage at r1c1.");
    assert_answers(
        &format!("{entered}/mode/r1c1 5/cage r1c2"),
        "Cage of 8: r1c1 entry 5; r1c2 empty.",
    );
    assert_answers(&format!("{entered}/mode/r1c1 9"), "Conflict. A sum of 9 in the 8 cage");
    assert_answers(&format!("{entered}/mode/r1c1/combinations"), "Fits: 17, 26, 35.");
    assert_answers(&format!("{entered}/cage 9 r1c1"), "add up to 406, not 405");
    assert_answers(&format!("{entered}/uncage r1c2/cages"), "In no cage: r1c1 and r1c2.");
}

#[test]
fn a_slip_in_a_cage_is_named_and_changes_nothing() {
    for (line, words) in [
        ("cage 25 r2c1 r2c2", "2 cells make 3 to 17, not 25."),
        ("r1c2 r1c3 cage 9", "r1c2 is in the 8 cage at r1c1 already."),
        ("cage 9 r2c1 r2c22", "A cage is its sum and its cells"),
        ("uncage r5c5", "r5c5 is in no cage."),
    ] {
        assert_answers(&format!("cage 8 r1c1 r1c2/{line}"), words);
        assert_answers(&format!("cage 8 r1c1 r1c2/{line}/undo"), "Rules: classic.");
    }
}

#[test]
fn sizes_rules_and_regions_are_chosen_in_words() {
    assert_answers("rules diagonal/r1c1 5/r9c9 5", "Two 5s on the diagonal from r1c1");
    assert_answers("rules 4x4/1234/3412/2143/4321", "Solved");
    assert_answers("rules 4x4/1254", "only the digits 1 to 4");
    assert_answers("rules 4x4/r5c1 2", "A 4×4 board has no r5c1.");
    let drawn = format!("draw regions/{}", rows(REGIONS).join("/"));
    assert_answers(&drawn, "Rules: jigsaw.");
    assert_answers(&format!("{drawn}/mode/r3c2"), "r3c2 empty, in region 4.");
    assert_answers(&format!("{drawn}/mode/box 1"), "This board has no box 1.");
    assert_answers("draw regions/111222333/11122333", "The row does not end here");
}
