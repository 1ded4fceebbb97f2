//! SudokuWiki's `?bd=`: 81 cells, or two characters a cell, in base 32 or after `S9B` in base 36.

use super::link::Link;
use crate::board::{Board, Cell, Digit, DigitSet};
use crate::format::grids::{assemble::lone_candidates, line};
use crate::format::{Outcome, Place, ReadError, Record, bail, variant};

pub fn read(link: &Link<'_>) -> Option<Outcome> {
    let is_bare_code = |part: &&str| match part.as_bytes() {
        [b'A'..=b'Z', b'9', b'B', pairs @ ..] => pairs.len() > 80,
        // This form has no mark of its own, so it must add up.
        _ => part.contains(char::is_alphabetic) && base_32(link.start, part).is_ok(),
    };
    let code = link.parameter("bd=").or_else(|| link.parts().find(is_bare_code))?;
    let (start, is_wiki) = (link.place_of(code), link.page.contains("sudokuwiki"));
    Some(match code.split_at_checked(3) {
        _ if is_wiki && link.page.contains("colour") => Err(variant::refuse("colour")),
        Some(("S9B", pairs)) => base_36(start.right(3), pairs),
        Some(("X9B", _)) => Err(variant::refuse("diagonal")),
        Some(("L9B" | "K9B", _)) => Err(variant::refuse("killer")),
        Some(("J9B", _)) => Err(variant::refuse("jigsaw")),
        Some((kind, _)) if kind.ends_with("9B") => Err(variant::refuse_rule(kind)),
        _ if code.len() < 120 => line::run(start, code),
        _ => base_32(start, code),
    })
}

fn base_36(start: Place, pairs: &str) -> Outcome {
    let mut board = Board::default();
    for (cell, code) in codes(start, pairs, 36, |code| code <= 18 + 511)? {
        match code {
            0..=9 => board.set_clue(cell, Digit::new(code as u8)),
            10..=18 => board.set_entry(cell, Digit::new(code as u8 - 9)),
            _ => board.set_notes(cell, DigitSet::from_bits(code - 18)),
        }
    }
    Ok(Record::at(start.line, board))
}

/// A bit for each candidate, above one that marks a clue. An entry is like a lone candidate.
fn base_32(start: Place, pairs: &str) -> Outcome {
    let (mut board, mut singles) = (Board::default(), Vec::new());
    for (cell, code) in codes(start, pairs, 32, |code| code % 2 == 0 || code.count_ones() == 2)? {
        match DigitSet::from_bits(code >> 1) {
            notes if code % 2 == 1 => board.set_clue(cell, notes.single()),
            notes if notes.len() == 1 => singles.extend(notes.iter().map(|digit| (cell, digit))),
            notes => board.set_notes(cell, notes),
        }
    }
    let unplaced = lone_candidates(&board, &singles);
    for (cell, digit) in singles {
        board.set_entry(cell, Some(digit).filter(|_| !unplaced.contains(cell)));
        board.set_notes(cell, DigitSet::only(digit));
    }
    Ok(Record::at(start.line, board))
}

type Codes = Result<Vec<(Cell, u16)>, ReadError>;

/// Each cell's number, written as two digits in this radix.
fn codes(start: Place, pairs: &str, radix: u32, is_valid: fn(u16) -> bool) -> Codes {
    if pairs.len() != 162 {
        bail!(start, "this link has {} characters of cells instead of 162", pairs.chars().count());
    }
    let code = |cell: Cell| {
        let pair = pairs.get(2 * cell.index()..2 * cell.index() + 2).unwrap_or_default();
        match u16::from_str_radix(pair, radix) {
            Ok(code) if is_valid(code) && !pair.starts_with('+') => Ok((cell, code)),
            _ => bail!(start.right(2 * cell.index()), "this link is damaged at {cell}"),
        }
    };
    Cell::ALL.into_iter().map(code).collect()
}
