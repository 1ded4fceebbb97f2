//! Links that carry a board: SudokuWiki, Sudoku Exchange, sudoku.coach and Solo. Nothing is fetched.

use super::cells::lone_candidates;
use super::error::{Place, Places};
use super::{Outcome, ReadError, Record, line, solo, variant};
use crate::board::{Board, Cell, Digit, DigitSet, Grid};

/// The boards in a line's links, if it has any.
pub fn read(start: Place, text: &str) -> Option<Vec<Outcome>> {
    let mut places = Places::new(text, start);
    let found: Vec<Outcome> = addresses(text)
        .filter_map(|address| {
            let place = places.of(address);
            Some(board(place, address)?.map_err(|error| error.on_line(place.line)))
        })
        .collect();
    Some(found).filter(|found| !found.is_empty())
}

/// Why a link in the line gave no board.
pub fn unread(text: &str) -> Option<ReadError> {
    let address = addresses(text).find(|address| address.contains("://"))?;
    let is_packed =
        ["f-puzzles", "sudokupad", "crackingthecryptic"].iter().any(|site| address.contains(site));
    Some(ReadError::new(match is_packed {
        true => "f-puzzles and SudokuPad links are not supported: paste the board itself",
        false => "no board found: this link does not hold one, and links are never fetched",
    }))
}

fn addresses(text: &str) -> impl Iterator<Item = &str> {
    let text = if text.contains('/') { text } else { "" };
    text.split(|c: char| c.is_whitespace() || "()<>[]\"'`".contains(c))
        .filter(|word| ["://", ".org/", ".com/", ".coach/"].iter().any(|part| word.contains(part)))
}

fn board(start: Place, address: &str) -> Option<Outcome> {
    let lower = address.to_ascii_lowercase();
    let page = lower.split(['?', '#']).next().unwrap_or_default();
    let mut places = Places::new(address, start);
    let parameter = |name: &str| {
        let value = address.split(['?', '&', ';']).find_map(|pair| pair.strip_prefix(name))?;
        value.split(['#', ',']).next()
    };
    let outcome = if let Some(value) = parameter("bd=") {
        let value = without_full_stop(value);
        sudokuwiki(places.of(value), value)
    } else if let Some(value) = parameter("s=").filter(|_| page.contains("sudokuexchange")) {
        let value = without_full_stop(value);
        exchange(places.of(value), value)
    } else if let Some((_, id)) = address.split_once('#').filter(|_| page.ends_with("solo.html")) {
        solo::id(start.line, &id.replace("%3A", ":").replace("%23", "#").replace("%2C", ","))?
    } else if let Some(run) =
        address.split(['/', '?', '=', '&', '#']).find(|part| part.len() > 70 && line::is_run(part))
    {
        line::run(places.of(run), without_full_stop(run))
    } else if page.contains("sudoku.coach") && (page.contains("/s/") || lower.contains("scv")) {
        Err(ReadError::new(
            "this sudoku.coach link is not supported: use the one that ends in 81 digits",
        ))
    } else {
        return None;
    };
    let is_colour = page.contains("sudokuwiki") && page.contains("colour");
    Some(match variant::named_in(page).or(is_colour.then_some("colour")) {
        Some(kind) => Err(variant::refuse(kind)),
        None => outcome,
    })
}

/// A link may end a sentence, but a dot may also be its last blank.
fn without_full_stop(value: &str) -> &str {
    value.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(value)
}

fn sudokuwiki(start: Place, value: &str) -> Outcome {
    let mut board = Board::default();
    match value.split_at_checked(3) {
        Some(("S9B", pairs)) => {
            for (cell, code) in codes(start.right(3), pairs, 36, 18 + 511)? {
                match code {
                    0..=9 => board.set_clue(cell, Digit::new(code as u8)),
                    10..=18 => board.set_entry(cell, Digit::new(code as u8 - 9)),
                    _ => board.set_notes(cell, DigitSet::from_bits(code - 18)),
                }
            }
        }
        Some(("X9B", _)) => return Err(variant::refuse("diagonal")),
        Some(("L9B" | "K9B", _)) => return Err(variant::refuse("killer")),
        Some(("J9B", _)) => return Err(variant::refuse("jigsaw")),
        _ if value.len() < 120 => return line::run(start, value),
        _ => {
            let mut singles = Vec::new();
            for (cell, code) in codes(start, value, 32, 1023)? {
                let notes = DigitSet::from_bits(code >> 1);
                match (notes.single(), code & 1 == 1) {
                    (Some(digit), true) => board.set_clue(cell, Some(digit)),
                    (Some(digit), false) => singles.push((cell, digit)),
                    (None, false) => board.set_notes(cell, notes),
                    (None, true) => {
                        return Err(start
                            .right(2 * cell.index())
                            .error(format!("the clue in {cell} is not one digit")));
                    }
                }
            }
            let unplaced = lone_candidates(&board, &singles);
            for (cell, digit) in singles {
                match unplaced.contains(cell) {
                    true => board.set_notes(cell, DigitSet::only(digit)),
                    false => board.set_entry(cell, Some(digit)),
                }
            }
        }
    }
    Ok(Record::at(start.line, board))
}

/// Each cell's number, written as two digits in this radix.
fn codes(
    start: Place,
    pairs: &str,
    radix: u32,
    highest: u16,
) -> Result<Vec<(Cell, u16)>, ReadError> {
    if pairs.len() != 162 {
        return Err(start.error(format!(
            "this link has {} characters of cells instead of 162",
            pairs.chars().count()
        )));
    }
    let code = |cell: Cell| {
        let pair =
            pairs.get(2 * cell.index()..2 * cell.index() + 2).filter(|pair| !pair.starts_with('+'));
        let code = pair.and_then(|pair| u16::from_str_radix(pair, radix).ok());
        let damaged =
            || start.right(2 * cell.index()).error(format!("this link is damaged at {cell}"));
        Ok((cell, code.filter(|&code| code <= highest).ok_or_else(damaged)?))
    };
    Cell::ALL.into_iter().map(code).collect()
}

/// 81 digits, or characters that each stand for a digit and up to five blanks after it.
fn exchange(start: Place, value: &str) -> Outcome {
    if !value.contains(|c: char| c.is_ascii_alphabetic()) {
        return line::run(start, value);
    }
    let mut values = Vec::with_capacity(81);
    for (at, byte) in value.bytes().enumerate() {
        let code = match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            b'a'..=b'x' => byte - b'a' + 36,
            _ => return Err(start.right(at).error("this link is damaged here")),
        };
        values.push(code % 10);
        values.resize(values.len() + usize::from(code / 10), 0);
    }
    let grid = values[..].try_into().ok().and_then(Grid::from_values);
    let grid = grid.ok_or_else(|| start.error(variant::wrong_count(values.len())))?;
    Ok(Record::at(start.line, Board::from(grid)))
}
