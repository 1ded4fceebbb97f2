//! The editor in a real terminal.

use std::fs;
use std::path::Path;
use std::process::Command;

use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use tempfile::tempdir;

use crate::pty::{Editor, eventually};
use crate::support::*;

fn red_digits(screen: &vt100::Screen) -> String {
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    cells
        .filter(|cell| cell.bgcolor() == vt100::Color::Idx(1))
        .flat_map(|cell| cell.contents().chars())
        .filter(char::is_ascii_digit)
        .collect()
}

#[test]
fn duplicates_turn_red_and_back() {
    let home = tempdir().unwrap();
    let mut editor = Editor::start(home.path(), &["--blank"]);
    editor
        .press("5.5")
        .wait_for("Two 5s in row 1: r1c1, r1c3")
        .wait_until("two red 5s", |screen| red_digits(screen) == "55");
    editor.press("\x7f").wait_until("no red", |screen| red_digits(screen).is_empty());
}

#[test]
fn keys_after_alt_bracket_arrive() {
    let home = tempdir().unwrap();
    let mut editor = Editor::start(home.path(), &["--blank"]);
    editor.press("\x1b[").wait_for("Alt-[ does nothing");
    editor.press("55").wait_for("Two 5s in row 1");
}

#[test]
fn esc_and_a_key_that_wait_for_a_slow_line_are_not_taken_for_alt() {
    let home = tempdir().unwrap();
    let mut editor = Editor::start(home.path(), &["--blank"]);
    editor.press("5").wait_for("1 of 81");
    editor.press_on_a_stalled_line(&["?", "\x1b", "5"]).wait_for("Two 5s in row 1");
}

#[test]
fn under_tmux_a_key_just_after_esc_is_kept_and_a_prompt_keeps_its_word_keys() {
    let home = tempdir().unwrap();
    let mut editor = Editor::program(home.path(), &["env", "TERM=tmux", BINARY, "--blank"]);
    editor.wait_for("ninefold").press("oone two").wait_for("one two");
    editor.press("\x1b\x7fthree\x1bbx").wait_for("one xthree");
    editor.press("\x1b55").wait_for("Two 5s in row 1");
}

#[test]
fn the_terminal_is_restored_however_the_editor_ends() {
    let ways: [fn(&mut Editor) -> &mut Editor; 5] = [
        |editor| editor.press("q"),
        |editor| editor.press("o\x03"),
        |editor| editor.signal(Signal::TERM),
        |editor| editor.signal(Signal::HUP),
        |editor| editor.signal(Signal::INT),
    ];
    for end in ways {
        let home = tempdir().unwrap();
        let mut editor = Editor::start(home.path(), &[CLASSIC]);
        assert!(!editor.press("ll4").wait_for("31 of 81").is_in_line_mode());
        assert_eq!(end(&mut editor).wait_until_restored().exit_status(), 0);
        assert!(editor.is_in_line_mode());
        assert!(
            run_at_home(home.path(), &["convert", "--last", "--to", "line"]).out.starts_with("534")
        );
    }
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let home = tempdir().unwrap();
    let mut shell = Editor::program(home.path(), &["/bin/sh", "-i"]);
    shell.press(&format!("'{BINARY}' --sample classic\r")).wait_for("30 of 81");
    shell.press("\x1a").wait_until_restored().wait_for("Stopped");
    shell.press("fg\r").wait_for("30 of 81").press("ll4").wait_for("31 of 81");
    shell.press("q").wait_until_restored();
}

/// The editor as a job of a shell, with its process id in the file `pid`.
fn in_a_shell(home: &Path) -> Editor {
    let mut shell = Editor::program(home, &["/bin/sh", "-i"]);
    let command = format!("sh -c 'echo $$ > pid; exec \"$0\" --sample classic' '{BINARY}'\r");
    shell.press(&command).wait_for("30 of 81");
    shell
}

#[test]
fn a_job_that_is_stopped_from_outside_gives_the_terminal_back_too() {
    let home = tempdir().unwrap();
    let mut shell = in_a_shell(home.path());
    let pid = fs::read_to_string(home.path().join("pid")).unwrap().trim().parse().unwrap();
    kill_process(Pid::from_raw(pid).unwrap(), Signal::TSTP).unwrap();
    shell.wait_until_restored().wait_for("Stopped");
    shell.press("bg; fg\r").wait_for("30 of 81").press("ll4").wait_for("31 of 81");
    shell.press("q").wait_until_restored();
}

#[test]
fn a_stopped_job_can_be_ended_and_has_saved_its_game() {
    let home = tempdir().unwrap();
    let mut shell = in_a_shell(home.path());
    shell.press("ll4\x1a").wait_until_restored().wait_for("Stopped");
    // What `kill %1` does in most shells, and then a wait for its end.
    shell.press("kill %1; bg; wait %1; echo ended with $?\r").wait_for("ended with 0");
    assert!(
        run_at_home(home.path(), &["convert", "--last", "--to", "line"]).out.starts_with("534")
    );
}

#[test]
fn a_million_boards_stop_at_the_limit_in_little_memory() {
    let home = tempdir().unwrap();
    let command =
        format!("ulimit -v 300000; yes '{CLASSIC} A title' | head -n 1000000 | '{BINARY}' -");
    let mut editor = Editor::program(home.path(), &["/bin/sh", "-c", &command]);
    editor
        .wait_for("1 of 250000")
        .wait_for("Only the first")
        .press("\x1b[F\r")
        .wait_for("board 250000");
    assert_eq!(editor.press("q").wait_until_restored().exit_status(), 0);
}

#[test]
fn a_dropped_file_opens_on_the_board_and_in_the_prompt() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("my puzzle.sdk"), CLASSIC).unwrap();
    let dropped = format!("\x1b[200~{}/my\\ puzzle.sdk \x1b[201~", home.path().display());
    for before in ["", "o"] {
        Editor::start(home.path(), &["--blank"]).press(before).press(&dropped).wait_for("30 of 81");
    }
}

#[test]
fn a_terminal_that_closes_without_a_signal_ends_the_editor() {
    let home = tempdir().unwrap();
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let name = ptsname(&master, Vec::new()).unwrap();
    // It is not the editor's controlling terminal, so no SIGHUP comes.
    let slave = || {
        rustix::fs::open(&name, OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC, Mode::empty())
            .unwrap()
    };
    let mut command = Command::new(BINARY);
    command
        .arg("--blank")
        .env_clear()
        .env("HOME", home.path())
        .stdin(slave())
        .stdout(slave())
        .stderr(slave());
    let mut child = command.spawn().unwrap();
    rustix::io::read(&master, &mut [0; 64]).unwrap();
    drop(master);
    eventually("the end of the editor", || child.try_wait().unwrap().is_some());
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn a_board_comes_from_a_pipe_and_keys_from_the_terminal() {
    let home = tempdir().unwrap();
    let mut editor =
        Editor::program(home.path(), &["/bin/sh", "-c", &format!("echo {CLASSIC} | '{BINARY}' -")]);
    editor.wait_for("30 of 81").press("ll4").wait_for("31 of 81");
}

#[test]
fn pastes_clicks_resizes_and_the_terminals_answers_arrive() {
    let home = tempdir().unwrap();
    let mut editor = Editor::start(home.path(), &["--blank"]);
    editor.press("\x1b]11;rgb:1111/2222/3333\x1b\\7").wait_for("1 of 81");
    editor.press(&format!("\x1b[200~{CLASSIC}\x1b[201~")).wait_for("30 of 81");
    editor.press("\x1b[200~quit\x1b[201~").wait_for("The paste changed nothing");
    editor.press("\x1b[<0;14;5M5").wait_for("r1c1, r1c3");
    editor.resize(20, 6).wait_for("too small").resize(80, 24).wait_for("r1c1, r1c3");
    editor.press("y").wait_for("clipboard");
    assert!(String::from_utf8_lossy(&editor.written).contains("\x1b]52;c;NTM1"));
}

#[test]
fn no_color_leaves_colour_out() {
    let home = tempdir().unwrap();
    let mut editor =
        Editor::program(home.path(), &["/usr/bin/env", "NO_COLOR=1", BINARY, BOX_CONFLICT]);
    editor.wait_for("3!").wait_for("quit");
    assert!(!String::from_utf8_lossy(&editor.written).contains("8;5;"));
}

#[test]
fn files_are_opened_with_completion_and_written_after_asking() {
    let home = tempdir().unwrap();
    let path = home.path().join("puzzle.sdk");
    fs::write(&path, CLASSIC).unwrap();
    fs::write(home.path().join("broken.txt"), &CLASSIC[1..]).unwrap();
    let mut editor = Editor::start(home.path(), &["--blank"]);
    editor.press("o~/pu\t\r").wait_for("30 of 81").press("ll4").wait_for("31 of 81");
    editor.press("obroken.txt\r").wait_for("Cannot open broken.txt").wait_for("31 of 81");

    editor.press("wpuzzle.sdk\r").wait_for("Overwrite it?").press("n").wait_for("Write to a file");
    assert_eq!(fs::read_to_string(&path).unwrap(), CLASSIC);
    editor.press("\ry").wait_for("Wrote puzzle.sdk");
    let written = run(&["convert", "--to", "json", path.to_str().unwrap()], "").json();
    assert_eq!(
        (written["clues"].as_str(), &written["digits"].as_str().unwrap()[..3]),
        (Some(CLASSIC), "534")
    );
}
