//! The editor in lines of words, and through it what both front ends keep on the disk.

use std::fs;

use crate::pty::Editor;
use crate::support::{BINARY, CLASSIC, SOLVED, run, run_at_home, talk_at_home};

#[test]
fn a_game_is_saved_at_the_end_of_input_and_can_be_renamed_and_resumed() {
    let home = tempfile::tempdir().unwrap();
    let talk = |args: &[&str], lines: &str| talk_at_home(home.path(), args, lines);
    assert_eq!(talk(&["--plain", CLASSIC], "r1c3 4\r\nr1c4 paint").status, Some(0));
    talk(&["--plain", "--sample", "hard"], "fill_notes\nrecent\nrename 2 On the train\n");
    let said = talk(&["--plain"], "recent\n2\nrow 1 full\n").out;
    assert!(said.contains("2. On the train, easy, unfinished at 31/81, played for"), "{said}");
    assert!(said.contains("r1c3 entry 4; r1c4 empty, painted green"), "{said}");
}

#[test]
fn a_game_counts_once_and_only_if_it_was_played() {
    let home = tempfile::tempdir().unwrap();
    for lines in [
        "r1c3 4\nsingles\nundo\nredo",
        "singles",
        "r1c3 4\nsolve yes",
        &format!("answer\n{SOLVED}"),
    ] {
        assert!(talk_at_home(home.path(), &["--plain", CLASSIC], lines).out.contains("Solved"));
        talk_at_home(home.path(), &["--plain"], "undo\nredo");
    }
    let said = talk_at_home(home.path(), &["--plain", CLASSIC], "r1c3 4\nsingles").out;
    assert!(said.contains("2 easy games with help"), "{said}");
    let lines = "r1c3 4\nsingles\nrestart yes\nsolve yes";
    let said = talk_at_home(home.path(), &["--plain", CLASSIC], lines).out;
    assert_eq!(said.matches("3 easy games").count(), 1, "{said}");
}

#[test]
fn deleting_a_game_takes_yes_or_no_in_either_form() {
    for (answer, is_kept) in [("n", true), ("No", true), ("y", false), ("YES", false)] {
        let home = tempfile::tempdir().unwrap();
        let lines = format!("r1c3 4\nrecent\ndelete 1\n{answer}\nrecent");
        let said = talk_at_home(home.path(), &["--plain", CLASSIC], &lines).out;
        assert_eq!(said.contains("No games yet"), !is_kept, "{said}");
        assert!(!said.contains("Notes mode"), "{said}");
    }
}

#[test]
fn writing_an_answer_that_covers_clues_says_so() {
    let home = tempfile::tempdir().unwrap();
    let said = talk_at_home(home.path(), &["--plain", CLASSIC], "answer\n35\nwrite a.json").out;
    assert!(said.contains("digits in r1c1 and r1c2, not the clues"), "{said}");
}

#[test]
fn a_pasted_board_is_kept_without_a_move() {
    for leaving in ["quit", "sample hard", "lessons x-wing\nexample"] {
        let home = tempfile::tempdir().unwrap();
        talk_at_home(
            home.path(),
            &["--plain", "--sample", "easy"],
            &format!("{CLASSIC}\n{leaving}"),
        );
        assert!(
            run_at_home(home.path(), &["convert", "--last", "--to", "line"]).out.contains(CLASSIC)
        );
    }
}

#[test]
fn practice_is_counted_and_stays_out_of_recent() {
    let home = tempfile::tempdir().unwrap();
    let lines = "lessons x-wing\npractise\nhint\nhint\nhint\nundo\nhint\nhint\nhint\nrecent\nlessons x-wing";
    assert!(talk_at_home(home.path(), &["--plain"], lines).out.contains("No games yet"));
    assert!(run_at_home(home.path(), &["learn"]).out.contains("1 with help"));
}

#[test]
fn a_tip_is_given_once_and_not_again_the_next_day() {
    let home = tempfile::tempdir().unwrap();
    let lines =
        "r1c3 4\nundo\nhint\nhint\nhint\nhint\nfill_notes\nsample easy\nsingles\nsample hard";
    let [first, second] =
        [(); 2].map(|()| talk_at_home(home.path(), &["--plain", CLASSIC], lines).out);
    for tip in ["copies in an answer", "has the rule", "to undo", "under Recent"] {
        assert_eq!((first.matches(tip).count(), second.matches(tip).count()), (1, 0), "{tip}");
    }
}

#[test]
fn the_lessons_reopen_where_they_were_left_and_a_tried_one_begins_with_practice() {
    let home = tempfile::tempdir().unwrap();
    let talk = |lines: &str| talk_at_home(home.path(), &["--plain"], lines).out;
    assert!(talk("lessons x-wing\n1").contains("Example: X-Wing"));
    assert!(talk("lessons").contains("You left off at X-Wing"));
    talk("lessons x-wing\npractise\nhint\nhint\nhint");

    let mut editor = Editor::start(home.path(), &[]);
    editor
        .press("L")
        .wait_for("▸X-Wing")
        .wait_for("Enter practise")
        .press("\x1b[B")
        .wait_for("▸Swordfish");
    editor.press("\x1b").wait_for("Type a puzzle");
    assert_eq!(editor.press("q").exit_status(), 0);
    Editor::start(home.path(), &[]).press("L").wait_for("▸Swordfish");
}

#[test]
fn printing_asks_before_it_replaces_a_file() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("sheet.pdf");
    fs::write(&path, "mine").unwrap();
    talk_at_home(home.path(), &["--plain", CLASSIC], "print\n1\nsheet\nno");
    assert_eq!(fs::read(&path).unwrap(), b"mine");
    let said = talk_at_home(home.path(), &["--plain", CLASSIC], "print\n3\n1\nsheet\nyes").out;
    assert!(said.contains("2 pages") && fs::read(&path).unwrap().starts_with(b"%PDF"), "{said}");
}

#[cfg(feature = "pictures")]
#[test]
fn a_photo_is_read_and_checked() {
    let (home, photo) =
        (tempfile::tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/assets/photo.jpg"));
    let said = talk_at_home(home.path(), &["--plain", photo], "check\ncheck").out;
    assert!(said.contains("r5c2 and r5c3"), "{said}");
}

#[test]
fn a_dumb_terminal_gets_words_and_a_locale_without_utf_8_gets_ascii() {
    let home = tempfile::tempdir().unwrap();
    let mut dumb = Editor::program(home.path(), &["env", "TERM=dumb", BINARY, CLASSIC]);
    dumb.press("r1c3 4\n").wait_for("r1c3 entry 4");
    assert!(!dumb.written.contains(&0x1b));

    let mut latin =
        Editor::program(home.path(), &["env", "LANG=de_DE.ISO-8859-1", BINARY, CLASSIC]);
    latin.press("N").wait_for("Every legal");
    assert!(latin.written.is_ascii());
}

#[test]
fn the_terminals_own_cursor_follows_the_cell() {
    let home = tempfile::tempdir().unwrap();
    let mut editor = Editor::start(home.path(), &[CLASSIC]);
    for (keys, digit) in [("l", "3"), ("lll", "7"), ("j", "9")] {
        editor.press(keys).wait_until("the cursor on the digit", |screen| {
            let (row, column) = screen.cursor_position();
            !screen.hide_cursor()
                && screen.cell(row, column).is_some_and(|it| it.contents() == digit)
        });
    }
}

#[test]
fn check_can_leave_out_its_drawing() {
    let said = run(&["check", "--plain", "--sample", "swapped"], "").out;
    assert!(said.is_ascii() && said.contains("r5c1 and r5c2 are swapped"), "{said}");
}
