//! The forms that a board can be written in.

use std::collections::BTreeMap;

use serde::Serialize;

use super::apps::fpuzzles;
use super::{Record, RuleFields};
use crate::board::{Board, Cell, Digit, DigitSet, Grid, Rules, Size};

/// A form to write boards in. [`Reader`](super::Reader) reads each of them back.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// 81 characters, with `.` for a blank.
    Line,
    /// Nine framed rows under the title, for people to read.
    Grid,
    /// SadMan's `.sdk`, which keeps the title, entries and notes.
    Sdk,
    /// Nine rows of nine fields, for a spreadsheet.
    Csv,
    /// Nine lists of nine strings, as in LeetCode's exercises.
    Leetcode,
    /// A HoDoKu library line, which keeps entries and a full set of candidates.
    Hodoku,
    /// One JSON object on one line, which keeps the rules, the title, entries and notes.
    Json,
    /// A link that SudokuPad opens, which keeps the rules, the title, entries and notes.
    Fpuzzles,
}

impl Format {
    pub(crate) const ALL: [Format; 8] = [
        Format::Line,
        Format::Grid,
        Format::Sdk,
        Format::Csv,
        Format::Leetcode,
        Format::Hodoku,
        Format::Json,
        Format::Fpuzzles,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Format::Line => "line",
            Format::Grid => "grid",
            Format::Sdk => "sdk",
            Format::Csv => "csv",
            Format::Leetcode => "leetcode",
            Format::Hodoku => "hodoku",
            Format::Json => "json",
            Format::Fpuzzles => "fpuzzles",
        }
    }

    /// The form that a file name's extension, without its dot, stands for.
    pub(crate) fn for_extension(extension: &str) -> Option<Format> {
        match extension.to_ascii_lowercase().as_str() {
            "sdm" => Some(Format::Line),
            "txt" => Some(Format::Grid),
            other => Format::ALL.into_iter().find(|format| format.name() == other),
        }
    }

    /// The board as text that ends in a newline. Several such texts, joined, are a collection.
    pub fn write(self, record: &Record) -> String {
        let (board, size) = (record.board(), record.board().rules().size());
        match self {
            Format::Hodoku if size == Size::Nine => hodoku(board),
            Format::Line | Format::Hodoku => size.text_of(board.digits()) + "\n",
            Format::Grid => framed(record),
            Format::Sdk => sdk(record),
            Format::Csv => rows(size, ",", |cell| text(board.digits().get(cell), "")),
            Format::Leetcode => leetcode(size, board.digits()),
            Format::Json => json(record),
            Format::Fpuzzles => fpuzzles::write(record),
        }
    }

    /// The worst that a form [`loses`](Self::loses).
    pub(crate) const THE_RULES: &str = "the rules";

    /// What this form cannot keep of the board, in words.
    pub(crate) fn loses(self, board: &Board) -> Option<&'static str> {
        let size = board.rules().size();
        if matches!(self, Format::Json | Format::Fpuzzles) {
            return None;
        } else if !board.rules().is_plain() {
            return Some(Format::THE_RULES);
        }
        match (self, board.has_entries(), board.has_notes()) {
            (Format::Sdk, ..) | (_, false, false) => None,
            (Format::Hodoku, _, notes) if size == Size::Nine => {
                (notes && !notes_are_candidates(board)).then_some("notes")
            }
            (_, true, true) => Some("notes and the difference between clues and entries"),
            (_, true, false) => Some("the difference between clues and entries"),
            (_, false, true) => Some("notes"),
        }
    }
}

fn text(digit: Option<Digit>, blank: &str) -> String {
    digit.map_or_else(|| blank.to_owned(), |digit| digit.to_string())
}

fn row(cells: &[Cell], separator: &str, show: impl Fn(Cell) -> String) -> String {
    cells.iter().copied().map(show).collect::<Vec<_>>().join(separator)
}

fn cells_by_row(size: Size) -> impl Iterator<Item = &'static [Cell]> {
    Cell::ALL.chunks(9).take(size.side()).map(move |cells| &cells[..size.side()])
}

fn rows(size: Size, separator: &str, show: impl Fn(Cell) -> String) -> String {
    cells_by_row(size).map(|cells| row(cells, separator, &show) + "\n").collect()
}

fn framed(record: &Record) -> String {
    let (digits, size) = (record.board().digits(), record.board().rules().size());
    let (height, width) = size.box_shape();
    let rule = format!("+{}", "-".repeat(2 * width + 1)).repeat(size.side() / width) + "+\n";
    let mut out = record.title().map(|title| format!("% {title}\n")).unwrap_or_default() + &rule;
    for (cells, number) in cells_by_row(size).zip(1_usize..) {
        for in_a_box in cells.chunks(width) {
            out += &format!("| {} ", row(in_a_box, " ", |cell| text(digits.get(cell), ".")));
        }
        out += "|\n";
        if number.is_multiple_of(height) {
            out += &rule;
        }
    }
    out
}

fn sdk(record: &Record) -> String {
    let (board, size) = (record.board(), record.board().rules().size());
    let packed = |grid: &Grid| rows(size, "", |cell| text(grid.get(cell), "."));
    let mut out = String::new();
    for (key, value) in [('D', record.title()), ('C', record.comment()), ('L', record.level())] {
        out.extend(value.map(|value| format!("#{key} {value}\n")));
    }
    // More programs read the plain form, so sections are written only when they are needed.
    if !board.has_entries() && !board.has_notes() {
        return out + &packed(board.clues());
    }
    out += &format!("[Puzzle]\n{}[State]\n{}", packed(board.clues()), packed(board.digits()));
    if board.has_notes() {
        out +=
            &format!("[PencilMarks]\n{}", rows(size, ",", |cell| board.note_set(cell).to_string()));
    }
    out
}

fn leetcode(size: Size, grid: &Grid) -> String {
    let quoted = |cell| format!("\"{}\"", text(grid.get(cell), "."));
    let lists: Vec<_> = cells_by_row(size).map(|cells| row(cells, ",", quoted)).collect();
    format!("[[{}]]\n", lists.join("],["))
}

/// Whether the notes are what a library line can say: legal digits only, and in every cell.
fn notes_are_candidates(board: &Board) -> bool {
    Cell::ALL.into_iter().all(|cell| {
        let (notes, legal) =
            (board.note_set(cell), Rules::CLASSIC.legal_digits(board.digits(), cell));
        notes.is_subset(legal) && notes.is_empty() == legal.is_empty()
    })
}

fn hodoku(board: &Board) -> String {
    let cells = row(&Cell::ALL, "", |cell| match board.digits().get(cell) {
        Some(digit) if !board.is_clue(cell) => format!("+{digit}"),
        digit => text(digit, "."),
    });
    // A player who notes only some cells has not ruled the other digits out.
    let has_candidates = board.has_full_notes() || notes_are_candidates(board);
    let ruled_out = |cell| {
        if has_candidates {
            Rules::CLASSIC.legal_digits(board.digits(), cell) - board.note_set(cell)
        } else {
            DigitSet::EMPTY
        }
    };
    let mut deleted = Vec::new();
    for cell in Cell::ALL {
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        deleted.extend(ruled_out(cell).iter().map(|digit| format!("{digit}{row}{column}")));
    }
    format!(":0000:x:{cells}:{}::\n", deleted.join(" "))
}

fn json(record: &Record) -> String {
    #[derive(Serialize)]
    struct Lossless<'a> {
        title: Option<&'a str>,
        clues: String,
        digits: String,
        notes: BTreeMap<String, String>,
        #[serde(flatten)]
        rules: RuleFields,
    }

    let (board, size) = (record.board(), record.board().rules().size());
    let noted = Cell::ALL.into_iter().filter(|&cell| !board.note_set(cell).is_empty());
    let object = Lossless {
        title: record.title(),
        clues: size.text_of(board.clues()),
        digits: size.text_of(board.digits()),
        rules: board.rules().into(),
        notes: noted.map(|cell| (cell.to_string(), board.note_set(cell).to_string())).collect(),
    };
    serde_json::to_string(&object).expect("strings always serialise") + "\n"
}
