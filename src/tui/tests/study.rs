//! Lessons, practice and the finish.

use super::*;
use crate::board::Candidate;
use crate::coach::{Coach, Technique};

fn practising(technique: Technique) -> Offline {
    open(CLASSIC).keys("ll4L").keys(technique.name()).keys("\t")
}

fn press_on(editor: Offline, Candidate { cell, digit }: Candidate) -> Offline {
    let at = editor.centre(&cell.to_string());
    editor.event(Input::Click(at)).keys(&digit.to_string())
}

#[test]
fn practice_makes_only_a_move_that_follows() {
    for technique in [Technique::HiddenSingle, Technique::XWing] {
        let editor = practising(technique).keys("tt");
        let step = editor.app.editor.lesson().unwrap().0.step.clone();
        let follows = *step.placements().iter().chain(step.removals()).next().unwrap();
        let board = editor.app.editor.game().board().clone();
        let crate::Solutions::One(solution) = crate::solve(board.clues()) else { panic!() };
        let right = Candidate { digit: solution.get(follows.cell).unwrap(), ..follows };
        let wrong = match technique {
            Technique::XWing => right,
            _ => Candidate { digit: digit(right.digit.get() % 9 + 1), ..right },
        };
        let editor = press_on(editor.keys("\x1b"), wrong);
        assert!(*editor.app.editor.game().board() == board && !editor.panel().contains("Right"));
        assert_says(&editor, &wrong.cell.to_string());
        let editor =
            press_on(editor.keys("n"), if technique == Technique::XWing { right } else { wrong });
        assert_eq!(*editor.app.editor.game().board(), board);
        if technique == Technique::XWing {
            assert_says(&editor, "The task is to strike");
        }
        let editor = press_on(editor.keys("n"), follows);
        assert_says(&editor, "Right.");
        assert!(!editor.panel().contains("Look"));
        assert_ne!(editor.keys("\n").app.editor.game().board().clues(), board.clues());
    }
}

/// Makes the step of the position that is on the grid, without asking for it.
fn find_it(editor: Offline, technique: Technique) -> Offline {
    let step = Coach::new(editor.app.editor.game().board(), true).all_of(&[technique]).remove(0);
    press_on(editor, *step.placements().iter().chain(step.removals()).next().unwrap())
}

#[test]
fn three_in_a_row_lead_on_to_the_next_lesson_unless_one_was_guessed_at_or_passed_over() {
    let technique = Technique::Pointing;
    let twice = || (0..2).fold(practising(technique), |it, _| find_it(it, technique).keys("\n"));
    let mastered = find_it(twice(), technique);
    assert_says(&mastered, "three in a row. The next to learn is Claiming");
    assert!(mastered.text().contains("Enter next") && !mastered.text().contains("t apply"));
    assert!(mastered.keys("e").text().contains("Example: Claiming"));

    let editor = twice();
    let board = editor.app.editor.game().board().clone();
    let steps = Coach::new(&board, true).all_of(&[technique]);
    let notes = Cell::ALL.map(|cell| board.notes(cell).map(move |digit| Candidate { cell, digit }));
    let mut notes = notes.into_iter().flatten();
    let guess = notes.find(|it| steps.iter().all(|step| !step.removals().contains(it))).unwrap();
    let guessed = press_on(editor, guess);
    assert_says(&guessed, "This pattern does not rule out");
    for spoilt in [guessed, twice().keys("\n"), twice().keys("t\x1b")] {
        let done = find_it(spoilt, technique);
        assert!(done.panel().contains("Right.") && !done.panel().contains("in a row"));
    }
}

#[test]
fn the_lessons_have_headings_and_are_found_by_typing() {
    let text = open(CLASSIC).keys("L").text();
    assert!(text.contains("│Easy") && text.contains("│Medium") && text.contains("▸Hidden single"));
    for typed in ["xy wing", "XY-W", "jq\x08\x08xyw"] {
        let text = open(CLASSIC).keys("L").keys(typed).text();
        assert!(text.contains("▸XY-Wing") && !text.contains("│Easy"), "{text}");
    }
    assert!(open(CLASSIC).keys("Lzzz\n\t").text().contains("No lesson has that"));
    assert!(open(CLASSIC).keys("Lkite\x1b").text().contains("▸Two-string kite"));
    assert!(open(CLASSIC).keys("L").click_on("Medium").text().contains("▸Hidden single"));
}

#[test]
fn a_finished_game_names_its_three_hardest_hints() {
    let mut editor = sample("expert");
    while !editor.app.editor.game().board().is_solved() {
        editor = editor.keys("tttA");
    }
    let mut hinted = editor.app.editor.game().effort.hinted.clone();
    hinted.sort_by_key(|it| std::cmp::Reverse(it.lowest_score()));
    let [a, b, c, rest @ ..] = &hinted[..] else { panic!() };
    assert_says(&editor.sized(160, 50), &format!("Hints: {a}, {b}, {c} and {} more", rest.len()));
}

#[test]
fn practice_leaves_the_game_in_hand_alone() {
    let before = open(CLASSIC).keys("ll4");
    let after = practising(Technique::NakedPair).keys("tttA\nSyRy\x1b");
    assert_eq!(after.app.editor.game().history(), before.app.editor.game().history());
    assert_eq!(after.app.editor.game().effort, before.app.editor.game().effort);
    assert_eq!(after.text(), before.text());
}

#[test]
fn one_key_goes_from_a_hint_to_its_lesson_and_back() {
    let hinted = || sample("hard").keys("Att");
    let technique = hinted().app.editor.lesson().unwrap().0.step.technique();
    assert!(hinted().keys("L").text().contains(&format!("▸{technique}")));
    assert_eq!(hinted().keys("LL").text(), hinted().text());
    let example = hinted().keys("L\nJ");
    assert!(example.text().contains(&format!("Example: {technique}")));
    assert_says(&example, " 1/");
    assert_eq!(example.keys("\x1b").text(), hinted().text());
}

#[test]
fn a_whole_puzzle_can_be_asked_for_by_technique() {
    assert!(open(CLASSIC).keys("gjjjjj\nnaked s\n").text().contains("Generated, Naked single"));
}

#[test]
fn the_finish_names_mistakes_and_hints_and_offers_practice() {
    let editor = open(CLASSIC).keys("ll1ulG2G\ntttA");
    assert_says(&editor, "Mistakes: r1c3 Hints: Hidden single");
    assert!(editor.keys("e").text().contains("Example: Hidden single"));
}

#[test]
fn a_position_is_done_by_its_step_and_by_nothing_else() {
    for technique in [Technique::HiddenSingle, Technique::XWing] {
        assert_says(&practising(technique).keys("il"), "Find one here");
        assert_says(&practising(technique).keys("tttt"), "This one is done");
    }
}

#[test]
fn a_notice_over_a_hints_reasoning_still_says_what_t_will_do() {
    for notice in ["i", "Q", "U"] {
        let editor = open(CLASSIC).keys("tt").keys(notice);
        assert!(editor.panel().contains("t applies it") && !editor.panel().contains("shows why"));
    }
}

#[test]
fn practice_for_other_rules_is_on_a_board_that_has_them() {
    for (technique, name) in [(Technique::RuleOf45, "killer"), (Technique::Leftovers, "jigsaw")] {
        let editor = practising(technique).keys("tt");
        assert_eq!(editor.app.editor.game().board().rules().to_string(), name);
        let step = editor.app.editor.lesson().unwrap().0.step.clone();
        let follows = *step.placements().iter().chain(step.removals()).next().unwrap();
        assert_says(&press_on(editor.keys("\x1b"), follows), "Right.");
    }
}

#[test]
fn a_new_puzzle_is_of_the_kind_that_is_on_the_board() {
    for name in ["jigsaw", "killer", "6x6"] {
        let before = sample(name).app.editor.game().board().puzzle();
        let after = sample(name).keys("g\n").app.editor.game().board().puzzle();
        assert!(after != before && after.rules.to_string() == before.rules.to_string());
    }
    let small = sample("4x4").keys("gjj\n");
    assert!(small.text().contains("easy (none was hard)"), "{}", small.text());
}
