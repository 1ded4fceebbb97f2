use std::io::Write;

use rawzip::ZipArchiveWriter;

use super::*;
use crate::board::testing::{CLASSIC, SOLVED};
use crate::format::Reader;

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut file);
    for &(name, text) in parts {
        let (mut entry, config) = archive.new_file(name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes()).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    file
}

/// The sheets are listed in the opposite order to their files.
fn xlsx(first: &str, second: &str, shared: &str) -> Vec<u8> {
    let sheet = |rows| format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let list = r#"<workbook xmlns:r="r"><sheet r:id="b"/><sheet r:id="a"/></workbook>"#;
    let links = r#"<Relationships><Relationship Id="a" Target="/xl/1.xml"/>
        <Relationship Id="b" Target="2.xml"/></Relationships>"#;
    zip(&[
        ("xl/workbook.xml", list),
        ("xl/_rels/workbook.xml.rels", links),
        ("xl/sharedStrings.xml", &format!("<sst>{shared}</sst>")),
        ("xl/1.xml", &sheet(second)),
        ("xl/2.xml", &sheet(first)),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zip(&[("mimetype", kind), ("content.xml", &format!("<body><table>{rows}</table></body>"))])
}

/// A grid whose top left is so many rows and columns from A1. Blanks are left out unless ruled.
fn grid(board: &str, margin: usize, is_ruled: bool) -> String {
    let mut rows = String::new();
    for (row, cells) in (margin + 1..).zip(board.as_bytes().chunks(board.len().isqrt())) {
        rows += &format!("<row r='{row}'>");
        for (column, &cell) in ('A'..).skip(margin).zip(cells) {
            match char::from(cell) {
                '.' if is_ruled => rows += &format!("<c r='{column}{row}' s='1'/>"),
                '.' => {}
                digit => rows += &format!("<c r='{column}{row}'><v>{digit}</v></c>"),
            }
        }
        rows += "</row>";
    }
    rows
}

fn boards(file: &[u8]) -> Vec<String> {
    let csv = as_csv(file).unwrap().unwrap();
    let boards = Reader::new(csv.as_bytes()).with_any_rules().map(|read| read.unwrap());
    boards.map(|it| it.board().rules().size().text_of(it.board().digits())).collect()
}

#[test]
fn every_sheet_is_read_in_the_order_of_its_tab() {
    let open_foot = format!("{}{}", &CLASSIC[..72], ".".repeat(9));
    for (board, margin, is_ruled) in [
        (CLASSIC, 0, false),
        (CLASSIC, 2, false),
        (&open_foot, 0, true),
        ("1..4.2....3.4..1", 1, false),
    ] {
        let file = xlsx(&grid(board, margin, is_ruled), &grid(SOLVED, 1, false), "");
        assert_eq!(boards(&file), [board, SOLVED]);
    }
}

#[test]
fn an_empty_row_among_rows_of_81_is_no_board() {
    let cells: String = SOLVED.chars().map(|digit| format!("<c><v>{digit}</v></c>")).collect();
    let rows = format!("<row r='2'>{cells}</row><row r='4'>{cells}</row>");
    assert_eq!(boards(&xlsx(&rows, "", "")), [SOLVED, SOLVED]);
}

#[test]
fn texts_stay_texts() {
    let shared = "<si><r><t>Lee, </t></r><r><t>\"Ann\"</t></r><rPh><t>an</t></rPh></si>";
    let row = "<row><c t='s'><v>0</v></c><c t='inlineStr'><is><t>007\n=1</t></is></c>\
               <c r='D1' t='b'><v>1</v></c></row>";
    let csv = as_csv(&xlsx(row, "", shared)).unwrap().unwrap();
    assert_eq!(csv, "\"Lee, \"\"Ann\"\"\",007 =1,,TRUE\n");
}

#[test]
fn repeated_cells_of_an_open_document_are_written_out() {
    let rows = "<table-row number-rows-repeated='2'><table-cell number-columns-repeated='2' value='5'/>\
        <table-cell/><table-cell><annotation><p>no</p></annotation><p>a<s c='2'/>b</p></table-cell>\
        <table-cell number-columns-repeated='16380'/></table-row>\
        <table-row number-rows-repeated='1048574'><table-cell style-name='a'/></table-row>";
    assert_eq!(as_csv(&ods(rows)).unwrap().unwrap(), "5,5,,a  b\n".repeat(2));
}

#[test]
fn a_bad_workbook_is_refused_with_the_cause() {
    let good = xlsx(&grid(CLASSIC, 0, false), "", "");
    let mut changed = good.clone();
    changed[memchr::memmem::find(&good, b"<v>5").unwrap() + 3] = b'6';
    let flood = "<table-row number-rows-repeated='999999'>\
                 <table-cell number-columns-repeated='9999' value='1'/></table-row>";
    let far = "<row r='1000000'><c r='A1'><v>1</v></c><c r='XFD1'><v>1</v></c></row>";
    for (file, cause) in [
        (good[..good.len() / 2].to_vec(), "cut short"),
        (changed, "damaged"),
        (xlsx("<row><c t='s'><v>3</v></c></row>", "", ""), "damaged"),
        (xlsx("<row>", "", ""), "malformed XML"),
        (xlsx(far, "", ""), "over the limit"),
        (ods(flood), "over the limit"),
    ] {
        let error = as_csv(&file).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(as_csv(&zip(&[("word/document.xml", "<a/>")])).unwrap(), None);
}
