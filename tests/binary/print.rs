//! `ninefold print`: its file, messages and exit status. What pages show is tested in `src/print/`.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::support::{Answer, CLASSIC, NO_SOLUTION, run, start};

fn print(output: &Path, args: &[&str], input: &str) -> Answer {
    run(&[&["print", "--output", output.to_str().unwrap()], args].concat(), input)
}

fn classics(count: usize) -> String {
    format!("{CLASSIC}\n").repeat(count)
}

fn text(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
}

#[test]
fn the_flags_choose_the_pages_and_the_paper() {
    let (a4, letter) = ("[0 0 595.28 841.89]", "[0 0 612 792]");
    let cases: [(&[&str], usize, &str); 4] = [
        (&[], 2, a4),
        (&["--per-page", "1"], 7, a4),
        (&["--per-page", "2", "--paper", "Letter"], 4, letter),
        (&["--per-page", "6", "--answers"], 4, a4),
    ];
    for (args, pages, size) in cases {
        let folder = tempdir().unwrap();
        let sheet = folder.path().join("sheet.pdf");
        let answer = print(&sheet, args, &classics(7));
        assert_eq!((answer.status, &*answer.out), (Some(0), ""));
        assert!(answer.errors.ends_with(&format!("7 puzzles on {pages} pages\n")), "{args:?}");
        assert_eq!(text(&sheet).matches(&format!("/MediaBox {size}")).count(), pages, "{args:?}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn an_existing_file_is_replaced_only_by_force() {
    let folder = tempdir().unwrap();
    let sheet = folder.path().join("sheet.pdf");
    fs::write(&sheet, "mine").unwrap();
    let refused = print(&sheet, &[CLASSIC], "");
    assert!(refused.errors.contains("exists already; --force"), "{}", refused.errors);
    assert_eq!((refused.status, &*text(&sheet)), (Some(2), "mine"));
    assert_eq!(print(&sheet, &["--force", CLASSIC], "").status, Some(0));
    assert!(text(&sheet).starts_with("%PDF-"));
}

#[test]
fn a_pipe_gets_the_same_bytes_as_a_file_on_any_number_of_threads() {
    let folder = tempdir().unwrap();
    let (boards, sheet) = (folder.path().join("boards.txt"), folder.path().join("sheet.pdf"));
    fs::write(&boards, run(&["generate", "--count", "40", "--seed", "1"], "").out).unwrap();
    let boards = boards.to_str().unwrap();
    print(&sheet, &["--jobs", "1", boards], "");
    let piped = start(&["print", "--output", "-", "--jobs", "4", boards]).wait_with_output();
    assert_eq!(piped.unwrap().stdout, fs::read(sheet).unwrap());
}

#[test]
fn a_flawed_board_is_printed_with_a_warning_and_an_unreadable_one_is_passed_over() {
    let folder = tempdir().unwrap();
    let sheet = folder.path().join("sheet.pdf");
    let flawed = print(&sheet, &["--answers", NO_SOLUTION], "");
    assert_eq!(flawed.status, Some(0));
    assert!(flawed.errors.contains("warning: there is no level or answer for puzzle 1"));
    assert!(flawed.errors.ends_with("1 puzzle on 1 page\n"), "{}", flawed.errors);

    let short = print(&sheet, &["--force"], &format!("{CLASSIC}\n{}\n{CLASSIC}\n", &CLASSIC[1..]));
    assert_eq!(short.status, Some(2));
    assert!(short.errors.contains("line 2") && short.errors.ends_with("2 puzzles on 1 page\n"));
}

#[test]
fn a_refusal_gives_its_cause_and_leaves_nothing_behind() {
    let folder = tempdir().unwrap();
    let cases = [
        ("sheet.pdf", String::new(), "no board to print"),
        ("sheet.pdf", classics(5001), "more than 5000 boards"),
        ("missing/sheet.pdf", classics(1), "cannot write"),
        (".", classics(1), "this is a folder"),
    ];
    for (name, input, cause) in cases {
        let answer = print(&folder.path().join(name), &[], &input);
        assert_eq!(answer.status, Some(2));
        assert!(answer.errors.contains(cause), "{}", answer.errors);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
