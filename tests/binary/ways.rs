//! The ways in: the newest file, a drop and the clipboard; and the diary of what came of them.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use tempfile::tempdir;

use crate::pty::Editor;
use crate::support::*;

#[test]
fn the_newest_file_and_a_drop_without_brackets_open() {
    let home = tempdir().unwrap();
    assert_eq!(run_at_home(home.path(), &["check", "--newest"]).status, Some(2));
    let path = home.path().join("Downloads/my quiz.sdk");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, CLASSIC).unwrap();
    let answer = run_at_home(home.path(), &["convert", "--to", "line", "--newest"]);
    assert_eq!(answer.out.trim(), CLASSIC);
    assert!(answer.errors.contains("~/Downloads/my quiz.sdk"), "{}", answer.errors);

    let mut editor = Editor::start(home.path(), &["--blank"]);
    editor.press("O").wait_for("The newest file is").wait_for("30 of 81");
    editor.press("b").wait_for("Type a puzzle");
    editor.press(&format!("'{}' ", path.display())).wait_for("30 of 81");
}

#[test]
#[cfg(not(target_os = "macos"))]
fn the_clipboard_is_asked_through_the_systems_program_or_said_to_be_out_of_reach() {
    let home = tempdir().unwrap();
    let only_ours = format!("PATH={}", home.path().display());
    let paste = |variable: &str, words: &str| {
        let mut editor = Editor::program(home.path(), &["env", &only_ours, variable, BINARY]);
        editor.wait_for("ninefold").press("\x16").wait_for(words);
    };
    paste("SSH_TTY=1", "SSH");
    paste("WAYLAND_DISPLAY=none", "wl-clipboard");
    let program = home.path().join("wl-paste");
    fs::write(&program, format!("#!/bin/sh\n[ $3 = text ] && echo {CLASSIC}")).unwrap();
    fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
    paste("WAYLAND_DISPLAY=none", "30 of 81");
}

#[test]
fn other_digits_work_in_words_too() {
    let home = tempdir().unwrap();
    let said = talk_at_home(home.path(), &["--plain", CLASSIC], "r1c3 ４\nrow ١").out;
    assert!(said.contains("r1c3 entry 4"), "{said}");
}

#[test]
fn the_diary_has_outcomes_and_a_paper_counts_once_apart_from_timed_games() {
    let home = tempdir().unwrap();
    let talk = |lines: &str| talk_at_home(home.path(), &["--plain", CLASSIC], lines).out;
    talk(&format!("answer\n{}", SOLVED.replacen("46", "64", 1)));
    talk("solve yes");
    talk_at_home(home.path(), &["--plain", SOLVED], "check\npaint");
    let stats = || run_at_home(home.path(), &["stats", "--json"]).json();
    assert_eq!(stats()["papers"]["solved"], 0);
    for _ in 0..2 {
        talk(&format!("answer\n{SOLVED}"));
    }
    assert_eq!(stats()["papers"]["solved"], 1);
    assert_eq!(stats()["papers"]["run_of_days"], 1);
    assert_eq!(stats()["levels"][0]["alone"]["games"], 0);
    assert!(run_at_home(home.path(), &["stats"]).out.contains("Solved on paper"));

    let said = talk("recent find mistakes");
    assert!(said.contains("1. easy, 2 mistakes") && !said.contains("\n2. "), "{said}");
    let mut editor = Editor::start(home.path(), &["--blank"]);
    editor.press("r").wait_for("solved").press("easy mist\r").wait_for("Two 4s");
}

#[test]
#[cfg(feature = "pictures")]
fn the_same_photo_offers_its_game_and_leaves_no_second_one() {
    let (home, photo) =
        (tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/assets/photo.jpg"));
    let talk = |lines: &str| talk_at_home(home.path(), &["--plain", photo], lines).out;
    assert!(!talk("paint r1c1").contains("already"));
    let said = talk("accept\nr1c1\nrecent");
    assert!(said.contains("a game of this picture already") && said.contains("painted"), "{said}");
    assert!(said.contains("1. photo") && !said.contains("2. photo"), "{said}");
}
