//! The mark sheet as a table, as CSV and as JSON.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;
use textwrap::core::display_width;

use super::key::Key;
use super::row::Row;
use crate::board::{Puzzle, words};
use crate::cli::report::json_line;

/// A longer name pushes only its own line to the right.
const WIDEST_NAME: usize = 32;

pub struct Sheet {
    rows: Vec<Row>,
    /// The puzzles that were set, and then any others in the order in which they turn up.
    numbers: HashMap<Puzzle, usize>,
}

/// What a person is shown of a row. Nothing is shown of what is not known.
struct Shown {
    name: String,
    puzzle: String,
    status: &'static str,
    wrong: String,
    blank: String,
    is_certain: Option<bool>,
    note: String,
}

#[derive(Serialize)]
struct Json<'a> {
    file: Option<&'a str>,
    line: Option<usize>,
    title: Option<&'a str>,
    puzzle: Option<usize>,
    status: &'static str,
    wrong: Option<usize>,
    blank: Option<usize>,
    certain: bool,
    cells: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

impl Sheet {
    pub fn new(rows: Vec<Row>, key: &Key) -> Sheet {
        let mut numbers = HashMap::new();
        for (clues, number) in key.numbered() {
            numbers.entry(clues).or_insert(number);
        }
        let mut last = key.count();
        for mark in rows.iter().filter_map(|row| row.mark.as_ref().ok()) {
            numbers.entry(mark.puzzle.clone()).or_insert_with(|| {
                last += 1;
                last
            });
        }
        Sheet { rows, numbers }
    }

    pub fn write_json(&self, out: &mut Vec<u8>) -> io::Result<()> {
        for row in &self.rows {
            let mark = row.mark.as_ref().ok();
            let json = Json {
                file: row.file.as_deref(),
                line: row.line,
                title: row.title.as_deref(),
                puzzle: mark.map(|mark| self.numbers[&mark.puzzle]),
                status: mark.map_or("error", |mark| mark.status),
                wrong: mark.map(|mark| mark.wrong.len()),
                blank: mark.map(|mark| mark.blank),
                certain: mark.is_some_and(|mark| mark.is_certain),
                cells: mark.iter().flat_map(|mark| mark.wrong).map(|it| it.to_string()).collect(),
                note: mark.filter(|mark| !mark.is_certain).and_then(|mark| mark.note.as_deref()),
                error: row.mark.as_ref().err().map(String::as_str),
            };
            json_line(out, &json)?;
        }
        Ok(())
    }

    pub fn write_csv(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let mut text = "name,puzzle,status,wrong,blank,certain,note,file,line\n".to_owned();
        for row in &self.rows {
            let Shown { name, puzzle, status, wrong, blank, is_certain, note } = self.shown(row);
            let certain = is_certain.map_or("", |is| if is { "yes" } else { "no" });
            let (name, note) = (as_text(&name), as_text(&note));
            let file = as_text(row.file.as_deref().unwrap_or_default());
            let line = row.line.map(|line| line.to_string()).unwrap_or_default();
            text += &format!(
                "{name},{puzzle},{status},{wrong},{blank},{certain},{note},{file},{line}\n"
            );
        }
        // Without this mark, Excel takes the file for one in the system's old code page.
        let byte_order_mark = if text.is_ascii() { "" } else { "\u{feff}" };
        write!(out, "{byte_order_mark}{text}")
    }

    pub fn write_table(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let shown = Vec::from_iter(self.rows.iter().map(|row| self.shown(row)));
        let widths = shown.iter().map(|row| display_width(&row.name));
        let width = widths.fold("Name".len(), usize::max).min(WIDEST_NAME);
        let mut line = |name: &str, [puzzle, status, wrong, blank, note]: [&str; 5]| {
            let padding = " ".repeat(width.saturating_sub(display_width(name)));
            let line = format!(
                "{name}{padding}  {puzzle:>6}  {status:<11} {wrong:>5}  {blank:>5}  {note}"
            );
            writeln!(out, "{}", line.trim_end())
        };
        line("Name", ["Puzzle", "Status", "Wrong", "Blank", ""])?;
        for Shown { name, puzzle, status, wrong, blank, is_certain, note } in &shown {
            let is_in_doubt = *is_certain == Some(false) && *status != "unsure";
            let status = format!("{status}{}", if is_in_doubt { "?" } else { "" });
            line(name, [puzzle, &status, wrong, blank, note])?;
        }
        writeln!(out, "\n{}", self.total())
    }

    fn shown(&self, row: &Row) -> Shown {
        let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
        let mark = row.mark.as_ref().ok();
        let mistakes = mark.and_then(|mark| mark.mistakes);
        Shown {
            name: row.name().into_owned(),
            puzzle: number(mark.map(|mark| self.numbers[&mark.puzzle])),
            status: row.verdict(),
            wrong: number(mistakes.map(|cells| cells.len())),
            blank: number(mistakes.and(mark).map(|mark| mark.blank)),
            is_certain: mark.map(|mark| mark.is_certain),
            note: match &row.mark {
                Ok(mark) => mark.note.clone().unwrap_or_default(),
                Err(why) => why.clone(),
            },
        }
    }

    fn total(&self) -> String {
        let mut parts = Vec::new();
        for verdict in ["solved", "incomplete", "wrong", "unsure", "error"] {
            let rows = self.rows.iter().filter(|row| row.verdict() == verdict);
            let is_in_doubt = |row: &&Row| row.mark.as_ref().is_ok_and(|mark| !mark.is_certain);
            match (verdict, rows.clone().count(), rows.filter(is_in_doubt).count()) {
                (_, 0, _) => {}
                ("error", count, _) => parts.push(format!("{count} not marked")),
                ("unsure", count, _) | (_, count, 0) => parts.push(format!("{count} {verdict}")),
                (_, count, in_doubt) => {
                    parts.push(format!("{count} {verdict} ({in_doubt} not certain)"));
                }
            }
        }
        format!(
            "{}: {}.",
            words::counted(self.rows.len(), "answer", "answers"),
            words::commas(parts)
        )
    }
}

/// A field that a spreadsheet shows as it is, and never works out as a formula.
fn as_text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
