//! A board on one line: 81 cells among ids, ratings and comments.

use super::cells::{self, Field, Mark, is_cell_symbol};
use super::{asides, assemble, small, sukaku};
use crate::board::{Board, Cell, Content, Grid};
use crate::format::{Outcome, Place, Places, Record, limits::MAX_LINE_KIB, variant};

/// Fewer cells than this are a row, if anything.
const SHORTEST_RUN: usize = 30;
/// More cells than this are no board with a row or two doubled.
const LONGEST_COPY: usize = 100;

/// The grid of 81 bytes that call for no remark: digits, with dots or with zeros for blanks.
#[inline]
pub fn ordinary(bytes: &[u8; 81]) -> Option<Grid> {
    // No branches and no early exit, so that this compiles to vector instructions.
    let mut values = [0; 81];
    let (mut dots, mut zeros) = (0u8, 0u8);
    for (value, &byte) in values.iter_mut().zip(bytes) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        dots |= u8::from(byte == b'.');
        zeros += u8::from(byte == b'0');
    }
    Grid::from_values(values).filter(|_| zeros == 0 || (zeros > 1 && dots == 0))
}

/// The board in an unbroken run of cells that starts at `place`.
pub fn run(place: Place, text: &str) -> Outcome {
    if let Some(grid) = text.as_bytes().try_into().ok().and_then(ordinary) {
        return Ok(Record::at(place.line, Board::from(grid)));
    }
    if text.len() == 729 {
        return sukaku::board(place, text);
    }
    if text.len() > MAX_LINE_KIB << 10 {
        return Err(place.right(81).error(variant::wrong_count(text.chars().count())));
    }
    let cells = asides::without_bold(text);
    let symbols = cells.chars().enumerate().filter(|&(_, symbol)| symbol != ' ' || cells == text);
    let symbols = symbols.map(|(at, symbol)| (place.right(at), symbol));
    whole(place, &cells::packed(symbols, 81))
}

/// The board of fields that should number 81, unless they are those of a small board.
pub fn whole(start: Place, fields: &[Field]) -> Outcome {
    if fields.len() == 81 || small::are_cells(fields) {
        return assemble::board(fields);
    }
    let stray = fields.iter().take(81).zip(Cell::ALL).find(|(field, _)| !field.is_cell());
    if let Some((field, cell)) = stray.filter(|_| fields.len().abs_diff(81) < 9) {
        return Err(field.stray(cell));
    }
    let error = end_of(fields, 81).unwrap_or(start).error(variant::wrong_count(fields.len()));
    Err(error.with_cells(as_keys(fields)))
}

/// Fields that someone may have typed for one board, a key each.
fn as_keys(fields: &[Field]) -> Option<Vec<Content>> {
    let key = |field: &Field| match field.mark {
        Mark::Blank(_) => Some(Content::Empty),
        Mark::Digit(digit) => Some(Content::Clue(digit)),
        Mark::Entry(digit) => Some(Content::Entry(digit)),
        Mark::Given(_) | Mark::Notes(_) | Mark::Other => None,
    };
    if fields.len() > LONGEST_COPY { None } else { fields.iter().map(key).collect() }
}

/// Where fields that should number `wanted` go wrong: at the first extra one, or after the last.
pub fn end_of(fields: &[Field], wanted: usize) -> Option<Place> {
    fields.get(wanted).map(|extra| extra.place).or_else(|| Some(fields.last()?.place.right(1)))
}

/// The board whose clues are these values, with 0 for a blank.
pub fn of_values(start: Place, values: &[u8]) -> Outcome {
    let grid = values.try_into().ok().and_then(Grid::from_values);
    let grid = grid.ok_or_else(|| start.error(variant::wrong_count(values.len())))?;
    Ok(Record::at(start.line, Board::from(grid)))
}

#[inline]
const fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b':' | b'|' | b'"' | b'\'' | b'`' | b'=' | b'/')
        || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>' | b'&' | b'#')
}

/// Whether a word is meant as a whole board, even if it is a damaged one.
pub fn is_run(word: &str) -> bool {
    let is_ordinary = || word.bytes().fold(true, |all, b| all & matches!(b, b'0'..=b'9' | b'.'));
    if word.len() < SHORTEST_RUN {
        return false;
    }
    if word.len() == 81 && is_ordinary() {
        return true;
    }
    let count = |is: fn(u8) -> bool| word.bytes().filter(|&byte| is(byte)).count();
    let (digits, dots) = (count(|byte| byte.is_ascii_digit()), count(|byte| byte == b'.'));
    let length = word.chars().count();
    match digits {
        // Without digits it is a rule or a dotted leader, unless it could be the empty board.
        0 => dots >= 70,
        _ if (digits + dots) * 6 >= length * 5 || has_own_blank(word) => true,
        // Larger boards go on from the digits into the alphabet.
        _ if matches!(length, 144 | 256 | 625) && dots + count(|b| b == b'0') > length / 4 => true,
        _ => {
            let is_banner = digits < 4 && length != 81;
            !is_banner && count(|byte| is_cell_symbol(byte.into())) * 6 >= length * 5
        }
    }
}

/// The words of a line that are meant as boards, each with its byte offset.
pub fn runs(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut start, text) = (0, if text.len() < SHORTEST_RUN { "" } else { text });
    text.as_bytes().split(|&byte| is_delimiter(byte)).filter_map(move |word| {
        let at = start;
        start += word.len() + 1;
        Some((at, &text[at..at + word.len()])).filter(|(_, word)| is_run(word))
    })
}

/// The boards on a line, if it has any. A solution that follows its puzzle is not one of them.
pub fn read(start: Place, text: &str) -> Vec<Outcome> {
    let (first, rest) = text.trim_start().split_at_checked(81).unwrap_or_default();
    if has_spaces_as_blanks(text) {
        return vec![run(start, text)];
    } else if has_own_blank(first)
        && rest.chars().take(1).all(char::is_whitespace)
        && runs(rest).next().is_none()
    {
        return vec![run(start.within(text, first), first).map(|r| r.titled(title("", rest)))];
    }
    let mut found: Vec<(usize, &str)> = runs(text).map(|(at, run)| unadorned(at, run)).collect();
    let Some(longest) = found.iter().map(|(_, run)| run.len()).max() else { return Vec::new() };
    if longest < 81 && text.trim().chars().count().abs_diff(81) <= 1 {
        // One board, cut in two by a stray character.
        return vec![run(start.within(text, text.trim()), text.trim())];
    }
    // Beside a board, a much shorter run of digits is an id; before a solution, a broken puzzle.
    let is_full = |run: &str| run.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    // Data sets write a missing solution as zeros.
    let is_zeros = |run: &str| run.bytes().all(|byte| byte == b'0');
    let is_long = |(_, run): &(usize, &str)| run.len() >= longest.min(72);
    if !is_long(&found[0])
        && found.iter().filter(|run| is_long(run)).all(|(_, run)| is_full(run) || is_zeros(run))
    {
        found.truncate(1);
    } else {
        found.retain(is_long);
    }

    let (first_at, first) = found[0];
    let mut places = Places::new(text, start);
    let after_end = found.get(1).map_or(text.len(), |&(at, _)| at);
    let title = title(&text[..first_at], &text[first_at + first.len()..after_end]);
    let doubt = "read as a board, though it may be a ninth of a Sukaku: if so, join the nine lines";
    let doubt = sukaku::nine_cells(first, false).map(|_| doubt.to_owned());
    let warned = |record: Record| record.titled(title).with_warnings(doubt);
    let mut outcomes = vec![run(places.at(first_at), first).map(warned)];
    let mut previous = first;
    for &(at, next) in &found[1..] {
        let is_solution = is_full(next) && (!is_full(previous) || next == previous);
        match outcomes.last_mut() {
            Some(Ok(puzzle)) if is_solution => puzzle.state_answer(&run(start, next)),
            _ if is_solution || is_zeros(next) => {}
            _ => outcomes.push(run(places.at(at), next)),
        }
        previous = next;
    }
    outcomes
}

/// A run without Markdown's bold, or the full stop of the sentence that it ends.
fn unadorned(at: usize, run: &str) -> (usize, &str) {
    let bold = run.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    match (bold, run.strip_suffix('.')) {
        (Some(cells), _) if cells.len() == 81 && !cells.contains('*') => (at + 2, cells),
        (_, Some(cells)) if at > 0 && cells.len() == 81 && !cells.contains('.') => (at, cells),
        _ => (at, run),
    }
}

/// Whether the text is 81 digits and spaces, with no other blank among them.
fn has_spaces_as_blanks(text: &str) -> bool {
    // A row of a wide pencil-mark grid has nine groups, each in rising order.
    let groups = || text.split_whitespace();
    let is_notes = || groups().count() <= 9 && groups().all(|group| group.as_bytes().is_sorted());
    (text.len() == 81 && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9')))
        && ((text.contains("  ") || groups().count() > 9) && !is_notes())
}

/// Whether the word is 81 cells with a blank of its own, which may even be a delimiter.
pub fn has_own_blank(word: &str) -> bool {
    cells::own_blank(word.chars()).is_some()
        && word.chars().count() == 81
        && word.contains(char::is_numeric)
}

/// The id before the cells, or else the words after them.
fn title<'a>(before: &'a str, after: &'a str) -> Option<&'a str> {
    let trimmed = |text: &'a str| {
        text.trim_matches(|c: char| c.is_ascii() && is_delimiter(c as u8) && !"()[]".contains(c))
    };
    let is_address_or_code =
        before.contains("://") || before.trim_end_matches([' ', '"', '\'']).ends_with('=');
    let (before, after) = (trimmed(before), trimmed(after));
    if is_address_or_code {
        None
    } else if before.contains(char::is_alphanumeric) {
        Some(before)
    } else {
        Some(after).filter(|after| after.contains(char::is_alphabetic))
    }
}
