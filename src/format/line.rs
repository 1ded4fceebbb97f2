//! A board on one line: 81 cells, or Sukaku's 729 candidates, among ids, ratings and comments.

use super::cells::{self, Field, is_cell_symbol};
use super::error::{Place, Places};
use super::row::{Row, Style};
use super::{MAX_LINE_BYTES, Outcome, Record, variant};
use crate::board::{Board, Cell, Digit, DigitSet, Grid};

/// Fewer cells than this are a row, if anything.
const SHORTEST_RUN: usize = 30;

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
    if let Ok(slots) = text.as_bytes().try_into() {
        return sukaku(place, slots);
    }
    if text.len() > MAX_LINE_BYTES {
        return Err(place.right(81).error(variant::wrong_count(text.chars().count())));
    }
    let symbols = text.chars().enumerate().map(|(at, symbol)| (place.right(at), symbol));
    whole(place, &cells::packed(symbols, 81))
}

/// The board of fields that should number 81.
pub fn whole(start: Place, fields: &[Field]) -> Outcome {
    if fields.len() == 81 {
        return cells::board(fields);
    }
    let stray = fields.iter().take(81).zip(Cell::ALL).find(|(field, _)| !field.is_cell());
    if let Some((field, cell)) = stray.filter(|_| fields.len().abs_diff(81) < 9) {
        return Err(field.stray(cell));
    }
    let end = fields.last().map_or(start, |last| last.place.right(1));
    Err(fields.get(81).map_or(end, |extra| extra.place).error(variant::wrong_count(fields.len())))
}

/// Nine slots a cell, each holding its own digit or a filler.
fn sukaku(start: Place, slots: &[u8; 729]) -> Outcome {
    let mut board = Board::default();
    for (cell, slots) in Cell::ALL.into_iter().zip(slots.chunks(9)) {
        let mut notes = DigitSet::EMPTY;
        for (digit, &slot) in Digit::ALL.into_iter().zip(slots) {
            if char::from(slot) == digit.to_char() {
                notes.insert(digit);
            } else if !matches!(slot, b'.' | b'0') {
                return Err(start.right(cell.index() * 9 + digit.index()).error(format!(
                    "729 characters are read as candidates, but the slot for {digit} in {cell} \
                     holds something else; if these are nine boards, give each its own line"
                )));
            }
        }
        match notes.single() {
            Some(digit) => board.set_clue(cell, Some(digit)),
            None => board.set_notes(cell, notes),
        }
    }
    Ok(Record::at(start.line, board))
}

/// A ninth of a Sukaku, with its cells set apart. Unbroken, it could as well be a whole board.
pub fn sukaku_row(number: usize, text: &str, mid_grid: bool) -> Option<Row> {
    if text.trim().len() > 81 { slot_row(number, text, mid_grid) } else { None }
}

/// Nine cells of nine slots.
fn slot_row(number: usize, text: &str, mid_grid: bool) -> Option<Row> {
    let is_filler = |slot| matches!(slot, '.' | '0');
    let slots = text.chars().enumerate().filter(|(_, symbol)| !matches!(symbol, ' ' | '|'));
    let (mut cells, mut count) = ([(0, DigitSet::EMPTY); 9], 0);
    for (column, slot) in slots {
        let (cell, digit) = (cells.get_mut(count / 9)?, Digit::at(count % 9));
        cell.0 = column;
        if slot == digit.to_char() {
            cell.1.insert(digit);
        } else if !is_filler(slot) {
            return None;
        }
        count += 1;
    }
    let all = cells.iter().fold(DigitSet::EMPTY, |all, cell| all | cell.1);
    let marks: usize = cells.iter().map(|cell| cell.1.len()).sum();
    // About one digit a cell, or all nine in each, is likelier a board made to test a validator.
    let is_row = count == 81
        && cells.iter().all(|cell| !cell.1.is_empty())
        && (mid_grid || (all == DigitSet::ALL && (14..81).contains(&marks)));
    let field = |(end, notes): (usize, DigitSet)| {
        Field::value(Place::start_of(number).right(end - 8), &notes.to_string())
    };
    is_row.then(|| Row::new(number, cells.map(field).into(), Style::Text { bars: 0 }))
}

#[inline]
const fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b':' | b'|' | b'"' | b'\'' | b'`' | b'=' | b'/')
        || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>' | b'&' | b'#')
}

/// Whether a word is meant as a whole board, even if it is a damaged one.
pub fn is_run(word: &str) -> bool {
    if word.len() < SHORTEST_RUN {
        return false;
    }
    let count = |is: fn(u8) -> bool| word.bytes().filter(|&byte| is(byte)).count();
    let (digits, dots) = (count(|byte| byte.is_ascii_digit()), count(|byte| byte == b'.'));
    let length = word.chars().count();
    match digits {
        // Without digits it is a rule or a dotted leader, unless it could be the empty board.
        0 => dots >= 70,
        _ if (digits + dots) * 6 >= length * 5 => true,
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
    let mut start = 0;
    text.as_bytes().split(|&byte| is_delimiter(byte)).filter_map(move |word| {
        let at = start;
        start += word.len() + 1;
        Some((at, &text[at..at + word.len()])).filter(|(_, word)| is_run(word))
    })
}

/// The boards on a line, if it has any. A solution that follows its puzzle is not one of them.
pub fn read(start: Place, text: &str) -> Option<Vec<Outcome>> {
    if text.len() < SHORTEST_RUN {
        return None;
    }
    if let Some(outcome) = spaces_as_blanks(start, text) {
        return Some(vec![outcome]);
    }
    let mut found: Vec<(usize, &str)> = runs(text).map(|(at, run)| unadorned(at, run)).collect();
    let longest = found.iter().map(|(_, run)| run.len()).max()?;
    if longest < 81 && text.trim().chars().count().abs_diff(81) <= 1 {
        // One board, cut in two by a stray character.
        let cells = text.trim_start();
        let fields = cells.trim_end().chars().enumerate();
        let start = start.after(&text[..text.len() - cells.len()]);
        let fields = fields.map(|(at, symbol)| Field::symbol(start.right(at), symbol));
        return Some(vec![whole(start, &fields.collect::<Vec<_>>())]);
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

    let &(first_at, first) = found.first()?;
    let mut places = Places::new(text, start);
    let after_end = found.get(1).map_or(text.len(), |&(at, _)| at);
    let title = title(&text[..first_at], &text[first_at + first.len()..after_end]);
    let mut outcomes = vec![run(places.at(first_at), first).map(|record| record.titled(title))];
    if let (Ok(record), Some(_)) = (&mut outcomes[0], slot_row(start.line, first, false)) {
        record.warn(
            "read as a board, though it may be a ninth of a Sukaku: if so, join the nine lines"
                .to_owned(),
        );
    }
    let mut previous = first;
    for &(at, next) in &found[1..] {
        let is_solution = is_full(next) && (!is_full(previous) || next == previous);
        match (run(places.at(at), next), outcomes.last_mut()) {
            (Ok(solution), Some(Ok(puzzle))) if is_solution => puzzle.state_solution(&solution),
            _ if is_solution || is_zeros(next) => {}
            (outcome, _) => outcomes.push(outcome),
        }
        previous = next;
    }
    Some(outcomes)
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

/// Exactly 81 digits and spaces, with no other blank among them.
fn spaces_as_blanks(start: Place, text: &str) -> Option<Outcome> {
    let is_board = text.len() == 81
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.contains("  ")
        // A row of a wide pencil-mark grid has nine groups.
        && text.split_whitespace().count() > 9;
    let field = |(at, symbol)| match symbol {
        ' ' => Field::blank(start.right(at), ' '),
        _ => Field::symbol(start.right(at), symbol),
    };
    is_board.then(|| cells::board(&text.chars().enumerate().map(field).collect::<Vec<_>>()))
}

/// The id before the cells, or else the words after them.
fn title<'a>(before: &'a str, after: &'a str) -> Option<&'a str> {
    let trimmed = |text: &'a str| {
        text.trim_matches(|c: char| c.is_ascii() && is_delimiter(c as u8) && !"()[]".contains(c))
    };
    let is_address_or_code =
        before.contains("://") || before.trim_end_matches([' ', '"', '\'']).ends_with('=');
    let (before, after) = (trimmed(before), trimmed(after));
    match is_address_or_code {
        true => None,
        false if before.contains(char::is_alphanumeric) => Some(before),
        false => Some(after).filter(|after| after.contains(char::is_alphabetic)),
    }
}
