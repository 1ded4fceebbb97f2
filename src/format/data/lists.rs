//! Lists of cells in JSON, Python, NumPy, C and their like. These differ too much for one parser,
//! but in all of them a row is what stands between two brackets with no bracket inside.

use crate::format::grids::cells::{self, Field, Mark, unquoted};
use crate::format::grids::row::{Row, Style};
use crate::format::grids::{clues, line, table};
use crate::format::limits::{MAX_BOARDS, MAX_DEPTH, MAX_LINE_KIB, cap};
use crate::format::{Outcome, Place, Places, ReadError, error};

/// What some brackets held.
#[derive(Default)]
pub struct Found {
    pub boards: Vec<Outcome>,
    /// Rows with no list around them.
    pub rows: Vec<Row>,
    /// Lists of clues. Beside a board they would be its moves or its faults.
    pub listed: Vec<Outcome>,
}

impl Found {
    pub fn board(outcome: Outcome) -> Found {
        Found::boards(vec![outcome])
    }

    pub fn boards(boards: Vec<Outcome>) -> Found {
        Found { boards, ..Found::default() }
    }
}

/// More rows than any grid has; the rest of such a list is not kept.
pub const MAX_ROWS: usize = 1000;

/// A bracket that has been opened.
struct Open {
    at: usize,
    is_innermost: bool,
    rows: Vec<Row>,
}

pub fn too_deep(place: Place) -> ReadError {
    error!(place, "brackets nested deeper than the limit of {MAX_DEPTH}")
}

pub fn read(start: Place, text: &str) -> Found {
    let mut places = Places::new(text, start);
    let mut found = Found::default();
    let mut open: Vec<Open> = Vec::new();
    for (at, bracket) in outside_quotes(text).filter(|(_, byte)| b"[{(]})".contains(byte)) {
        if cap(&mut found.boards) || cap(&mut found.listed) {
            return found;
        }
        if b"[{(".contains(&bracket) {
            if open.len() == MAX_DEPTH {
                found.boards.push(Err(too_deep(places.at(at))));
                return found;
            }
            if let Some(outer) = open.last_mut() {
                outer.is_innermost = false;
            }
            open.push(Open { at, is_innermost: true, rows: Vec::new() });
        } else if let Some(mut list) = open.pop() {
            if list.is_innermost {
                let inside = &text[list.at + 1..at];
                list.rows = innermost(&mut places, inside, &mut found.boards);
            }
            // One row may be wrapped in a call, as in `append([…])`.
            if list.rows.len() == 1 && (list.is_innermost || bracket == b')') {
                let outer = open.last_mut().map_or(&mut found.rows, |outer| &mut outer.rows);
                outer.extend(list.rows.pop().filter(|_| outer.len() < MAX_ROWS));
            } else if clues::is_list(&list.rows) {
                found.listed.push(clues::read(&list.rows));
            } else {
                found.boards.extend(grid(list.rows));
            }
        }
    }
    for unclosed in open {
        // Parentheses do not hold lines together, so the other rows may be yet to come.
        match text.as_bytes()[unclosed.at] {
            b'(' => found.rows.extend(unclosed.rows),
            _ => found.boards.extend(grid(unclosed.rows)),
        }
    }
    found.listed.extend(clues::is_list(&found.rows).then(|| clues::read(&found.rows)));
    found.rows.retain(holds_cells);
    found
}

/// The bytes that are not in a string, with their offsets. A quote that is not closed on its line
/// is an apostrophe.
pub fn outside_quotes(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let bytes = text.as_bytes();
    let (mut next, mut unclosed_until) = (0, [0; 2]);
    std::iter::from_fn(move || {
        let (at, byte) = (next, *bytes.get(next)?);
        next += 1;
        let follows_word = at > 0 && bytes[at - 1].is_ascii_alphanumeric();
        let kind = usize::from(byte == b'"');
        if (byte == b'"' || (byte == b'\'' && !follows_word)) && at >= unclosed_until[kind] {
            let mut end = next;
            while bytes.get(end).is_some_and(|&inner| inner != byte && inner != b'\n') {
                end += if bytes[end] == b'\\' { 2 } else { 1 };
            }
            if bytes.get(end) == Some(&byte) {
                next = end + 1;
            } else {
                unclosed_until[kind] = end;
            }
        }
        Some((at, byte))
    })
}

fn holds_cells(row: &Row) -> bool {
    let is_plain = |mark| matches!(mark, Mark::Digit(_) | Mark::Blank(_));
    let cells = row.fields.iter().filter(|field| is_plain(field.mark)).count();
    row.fields.len() >= 4 && cells * 2 >= row.fields.len()
}

/// The board of a list of rows, unless they are lists of something else.
pub fn grid(rows: Vec<Row>) -> Option<Outcome> {
    if !rows.iter().any(holds_cells) {
        return None;
    }
    // A list has no labels or margins, so a tenth row is a mistake.
    Some(match rows.len() {
        count @ (10 | 11) => Err(error!("{count} rows instead of 9").on_line(rows[0].line)),
        _ => table::read(rows),
    })
}

/// The rows in a list with no list inside. Whole boards go straight to `boards`.
fn innermost(places: &mut Places<'_>, inside: &str, boards: &mut Vec<Outcome>) -> Vec<Row> {
    if items(inside).any(|item| line::is_run(unquoted(item))) {
        let is_meant = |item: &&str| !item.contains(char::is_alphabetic) || line::is_run(item);
        let runs = items(inside).map(unquoted).filter(|item| item.len() > 9).filter(is_meant);
        boards.extend(runs.take(MAX_BOARDS + 1).map(|run| line::run(places.of(run), run)));
        cap(boards);
        return Vec::new();
    }
    if inside.len() > MAX_LINE_KIB << 10 {
        return Vec::new();
    }
    let items: Vec<&str> = items(inside).collect();
    let start = places.of(inside);
    let is_row_text = |item: &&&str| {
        item.starts_with(['"', '\'']) && is_packed_row(item.trim_matches(['"', '\'']))
    };
    if items.iter().filter(is_row_text).count() * 2 > items.len() {
        let rows = items.into_iter().map(|item| item.trim_matches(['"', '\'']));
        return rows.map(|row| packed_row(places.of(row), row)).collect();
    }
    let mut fields: Vec<_> = items.iter().map(|item| Field::value(places.of(item), item)).collect();
    cells::adopt_blank(&mut fields);
    let row = Row::new(start.line, fields, Style::List);
    if row.is_whole_board() {
        boards.extend(Some(row).filter(holds_cells).and_then(table::read_whole));
        return Vec::new();
    }
    Some(row).into_iter().filter(|row| !row.fields.is_empty()).collect()
}

pub fn is_packed_row(text: &str) -> bool {
    let has_own_blank = text.len() == 9 && cells::own_blank(text.chars()).is_some();
    let is_cells = text.chars().all(|symbol| symbol == ' ' || cells::is_cell_symbol(symbol));
    has_own_blank || ((7..=23).contains(&text.len()) && is_cells)
}

/// A row written as one string. If it is nine long, its spaces are blanks.
pub fn packed_row(start: Place, text: &str) -> Row {
    let symbols = text.chars().enumerate().filter(|&(_, symbol)| symbol != ' ' || text.len() == 9);
    let fields = cells::packed(symbols.map(|(at, symbol)| (start.right(at), symbol)), 9);
    Row::new(start.line, fields, Style::List)
}

/// The items of a list: between commas if it has any, and otherwise between spaces.
fn items(inside: &str) -> impl Iterator<Item = &str> {
    let has_commas = outside_quotes(inside).any(|(_, byte)| byte == b',');
    let separates = move |byte: u8| {
        byte == b';' || if has_commas { byte == b',' } else { byte.is_ascii_whitespace() }
    };
    let ends = outside_quotes(inside).filter(move |&(_, byte)| separates(byte)).map(|(at, _)| at);
    let mut start = 0;
    ends.chain([inside.len()]).filter_map(move |end| {
        let item = inside[start..end].trim();
        start = end + 1;
        // A comma may follow the last item.
        (!item.is_empty() || (has_commas && end < inside.len())).then_some(item)
    })
}
