//! Games and settings across kills, restarts and second editors.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::tempdir;

use crate::pty::{Editor, eventually};
use crate::support::*;

fn folder(home: &Path, linux: &str, macos: &str) -> PathBuf {
    let folder = home.join(if cfg!(target_os = "macos") { macos } else { linux });
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn games(home: &Path) -> PathBuf {
    folder(home, ".local/share/ninefold/games", "Library/Application Support/ninefold/games")
}

pub fn settings(home: &Path) -> PathBuf {
    folder(home, ".config/ninefold", "Library/Preferences/ninefold").join("settings.toml")
}

fn last(home: &Path) -> String {
    run_at_home(home, &["convert", "--last", "--to", "json"]).out
}

#[test]
fn a_kill_after_each_kind_of_edit_loses_nothing() {
    let home = tempdir().unwrap();
    let home = home.path();
    let mut editor = Editor::start(home, &[CLASSIC]);
    // Each starts from the cursor and the mode that the one before was killed in.
    let edits = [
        ("an entry", "ll4", r#""digits":"534.7"#),
        ("a note", "ln2", r#"{"r1c4":"2"}"#),
        ("another note", "6", r#"{"r1c4":"26"}"#),
        ("an undo", "u", r#"{"r1c4":"2"}"#),
        ("a redo", "U", r#"{"r1c4":"26"}"#),
        ("every note", "N", r#""r1c6":"268""#),
        ("an erasure", "nh.", r#""digits":"53..7"#),
        ("a revealed cell", "v", r#""digits":"534.7"#),
        ("a restart", "Ry", r#""notes":{}"#),
        ("an answer", "a5346", r#""digits":"53467"#),
        ("a clue", "\t\tl8", r#""clues":"53..78"#),
        ("a shift", ">", r#""clues":"53..78....6"#),
    ];
    for (kind, keys, saved) in edits {
        editor.press(keys);
        eventually(kind, || last(home).contains(saved));
        drop(editor);
        editor = Editor::start(home, &[]);
    }
    editor.press(&"u".repeat(30)).wait_for("Nothing to undo").wait_for("30 of 81");
    eventually("the bare clues", || {
        last(home).contains(&format!(r#""digits":"{CLASSIC}","notes":{{}}"#))
    });
}

#[test]
fn two_editors_on_one_game_both_keep_their_moves() {
    let home = tempdir().unwrap();
    assert_eq!(Editor::start(home.path(), &[CLASSIC]).press("ll4q").exit_status(), 0);
    let (mut first, mut second) =
        (Editor::start(home.path(), &[]), Editor::start(home.path(), &[]));
    first.press("l6");
    eventually("the first editor's move", || last(home.path()).contains("53467"));
    second.press("l2").wait_for("copy");
    eventually("the second editor's move", || last(home.path()).contains("53427"));
    first.press("ll8");
    eventually("the first editor's game", || last(home.path()).contains("534678"));
    second.press("r").wait_for("33/81").wait_for("32/81");
}

#[test]
fn earlier_games_are_offered_listed_and_deleted_after_asking() {
    let home = tempdir().unwrap();
    assert_eq!(Editor::start(home.path(), &["--sample", "hard"]).press("jjq").exit_status(), 0);
    assert_eq!(
        run_at_home(home.path(), &["check", "--last"]).status,
        Some(2),
        "a board that was only looked at is not kept"
    );

    let mut editor = Editor::start(home.path(), &[CLASSIC]);
    editor
        .press("ll4b")
        .wait_for("Type a puzzle")
        .press("r")
        .wait_for("31/81")
        .press("\rl6")
        .wait_for("32 of 81");
    assert_eq!(editor.press("q").exit_status(), 0);

    let mut editor = Editor::start(home.path(), &[CLASSIC]);
    editor
        .wait_for("unfinished game")
        .wait_for("30 of 81")
        .press("er")
        .wait_for("32/81")
        .press("\x04n")
        .press("\x04y")
        .wait_for("No games yet")
        .press("\x1b")
        .wait_for("Type a puzzle");
    assert_eq!(editor.press("q").exit_status(), 0);
    assert_eq!(last(home.path()), "");
}

#[test]
fn a_damaged_save_is_kept_aside_with_a_message() {
    let home = tempdir().unwrap();
    fs::write(games(home.path()).join("1.json"), "{\"version\": 1, \"ti").unwrap();
    Editor::start(home.path(), &[]).wait_for("damaged");
    let kept = fs::read_dir(games(home.path()))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("lock"))
        .collect::<Vec<_>>();
    assert!(matches!(&kept[..], [only] if only.extension().unwrap() == "damaged"));
}

#[test]
fn play_goes_on_when_nothing_can_be_written() {
    let home = tempdir().unwrap();
    let mut editor = Editor::program(
        home.path(),
        &["/bin/sh", "-c", &format!("ulimit -f 0; exec '{BINARY}' {CLASSIC}")],
    );
    editor.wait_for("30 of 81").press("ll4").wait_for("Not saved").press("l6").wait_for("32 of 81");
    assert_eq!(editor.press("q").wait_for("could not be saved").exit_status(), 2);
    assert!(String::from_utf8_lossy(&editor.written).contains("53467"));
}

#[test]
fn a_wrong_answer_stays_wrong_after_a_restart_and_for_the_commands() {
    // The second is a valid grid, but of another puzzle.
    let relabelled = SOLVED.replace('1', "x").replace('2', "1").replace('x', "2");
    for (answer, status) in
        [(SOLVED.replacen("53", "35", 1), "invalid"), (relabelled, "unsolvable")]
    {
        let home = tempdir().unwrap();
        let keys = format!("a{answer}\tq");
        assert_eq!(Editor::start(home.path(), &[CLASSIC]).press(&keys).exit_status(), 0);
        let mut editor = Editor::start(home.path(), &[]);
        assert!(!editor.wait_for("The answer has").screen().contents().contains("Solved"));
        let checked = run_at_home(home.path(), &["check", "--last", "--json"]);
        assert_eq!((checked.json()["status"].as_str(), checked.status), (Some(status), Some(1)));
        assert!(!checked.json()["repairs"][0].as_array().unwrap().is_empty());
        for command in ["solve", "hint"] {
            assert_eq!(run_at_home(home.path(), &[command, "--last"]).status, Some(1));
        }
    }
}

#[test]
fn a_copy_that_is_left_halfway_keeps_its_slip_and_its_place() {
    let home = tempdir().unwrap();
    let keys = format!("{}{}", &SOLVED[..41], &SOLVED[40..]);
    let (before, after) = keys.split_at(60);
    assert_eq!(Editor::start(home.path(), &["--blank"]).press(before).press("q").exit_status(), 0);
    assert_eq!(Editor::start(home.path(), &[]).press(after).press("q").exit_status(), 0);
    let mut editor = Editor::start(home.path(), &[]);
    editor.wait_for("doubled at r5c5").press("F").wait_for("Solved!");
    assert_eq!(editor.press("q").exit_status(), 0);

    // Typing on after a break is typing another grid.
    assert_eq!(Editor::start(home.path(), &[]).press(CLASSIC).press("q").exit_status(), 0);
    assert!(last(home.path()).contains(CLASSIC));
    Editor::start(home.path(), &[]).press("r").wait_for("solved");
}

#[test]
fn a_hint_of_the_last_game_goes_on_from_what_was_ruled_out() {
    let home = tempdir().unwrap();
    let path = run(&["explain", "--json", "--sample", "hard"], "").json()["steps"].clone();
    let removal = path
        .as_array()
        .unwrap()
        .iter()
        .position(|step| step["place"] == serde_json::json!([]))
        .unwrap();
    let keys = "ttt".repeat(removal + 1) + "q";
    assert_eq!(Editor::start(home.path(), &["--sample", "hard"]).press(&keys).exit_status(), 0);
    assert_eq!(
        run_at_home(home.path(), &["hint", "--last", "--json"]).json()["steps"][0],
        path[removal + 1]
    );
}

#[test]
fn a_generated_puzzle_is_kept_before_any_move() {
    let home = tempdir().unwrap();
    assert_eq!(
        Editor::start(home.path(), &[])
            .press("g\r")
            .wait_for("Generated")
            .press("bq")
            .exit_status(),
        0
    );
    assert!(last(home.path()).contains("Generated, easy"));
}

#[test]
fn while_saving_fails_recent_does_not_roll_the_open_game_back() {
    let home = tempdir().unwrap();
    let mut editor = Editor::start(home.path(), &[CLASSIC]);
    editor.press("ll4");
    eventually("the first move", || last(home.path()).contains("534.7"));
    let lock = games(home.path()).join("lock");
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    editor
        .press("l6")
        .wait_for("Not saved")
        .press("r")
        .wait_for("31/81")
        .press("\rll8")
        .wait_for("33 of 81");
}

#[test]
fn settings_are_read_changed_and_forgiven() {
    let home = tempdir().unwrap();
    let path = settings(home.path());
    fs::write(&path, "[keys]\nhint = \"x\"\n").unwrap();
    let mut editor = Editor::start(home.path(), &[CLASSIC]);
    editor.wait_for("x hint").press("x").wait_for("Hint: ").press(",j\r").wait_for("+===");
    assert_eq!(editor.press("q").exit_status(), 0);
    assert!(fs::read_to_string(&path).unwrap().contains("ascii = true"));

    fs::write(&path, "ascii = true\ntimer = 3\n").unwrap();
    Editor::start(home.path(), &[CLASSIC]).wait_for("true or false").wait_for("┏━━━");

    fs::write(&path, "[keys]\nhnit = \"x\"\n").unwrap();
    Editor::start(home.path(), &[CLASSIC]).press(",\r").wait_for("not saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), "[keys]\nhnit = \"x\"\n");
}
