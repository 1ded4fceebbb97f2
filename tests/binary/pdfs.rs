//! PDFs, drawn by the real `pdftoppm`.

use std::fs;
use std::process::Command;

use crate::support::*;

fn has_poppler() -> bool {
    let is_there = Command::new("pdftoppm").arg("-v").output().is_ok();
    assert!(is_there || std::env::var_os("NINEFOLD_TEST_POPPLER").is_none(), "no pdftoppm");
    is_there
}

fn empty_pages(count: usize) -> String {
    let kids = Vec::from_iter((0..count).map(|page| format!("{} 0 R", page + 3))).join(" ");
    let page = |page| {
        format!("{} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 20 200]>>endobj\n", page + 3)
    };
    format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n\
         2 0 obj<</Type/Pages/Count {count}/Kids[{kids}]>>endobj\n{}trailer<</Root 1 0 R>>\n",
        String::from_iter((0..count).map(page))
    )
}

#[test]
fn a_printed_sheet_reads_back_page_after_page_whatever_its_name() {
    if !has_poppler() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("-v.pdf");
    let printed = run(&["print", "--answers", "--output", path.to_str().unwrap(), CLASSIC], "");
    assert_eq!(printed.status, Some(0), "{}", printed.errors);
    let mut command = Command::new(BINARY);
    let read =
        command.args(["convert", "--to", "line", "--", "-v.pdf"]).current_dir(&folder).output();
    assert_eq!(String::from_utf8(read.unwrap().stdout).unwrap(), format!("{CLASSIC}\n{SOLVED}\n"));
}

#[test]
fn a_pdf_without_a_board_is_refused_with_the_cause() {
    if !has_poppler() {
        return;
    }
    for (pdf, cause) in [
        (empty_pages(1), "no Sudoku grid in the PDF"),
        (empty_pages(101), "101 pages, and the limit is 100"),
        (empty_pages(1)[..40].to_owned(), "damaged or cut short"),
    ] {
        let answer = run(&["check"], &pdf);
        assert_eq!((answer.status, &*answer.out), (Some(2), ""));
        assert!(answer.errors.contains(cause), "{}", answer.errors);
    }
}

#[test]
fn without_poppler_the_message_says_what_to_do() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.pdf");
    fs::write(&path, empty_pages(1)).unwrap();
    let output = Command::new(BINARY).arg("check").arg(path).env("PATH", folder.path()).output();
    let errors = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(errors.contains("install") && errors.contains("take a screenshot"), "{errors}");
}
