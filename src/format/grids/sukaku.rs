//! Sukaku: nine slots a cell, each holding its own digit or a filler.

use super::cells::Field;
use super::row::{Row, Style};
use crate::board::{Board, Cell, Digit, DigitSet};
use crate::format::{Outcome, Place, Record, bail};

fn candidates(slots: &[u8]) -> Option<DigitSet> {
    let used = Digit::ALL.into_iter().zip(slots).filter(|(_, slot)| !matches!(slot, b'.' | b'0'));
    used.map(|(digit, &slot)| (digit.to_char() == char::from(slot)).then_some(digit)).collect()
}

/// The board of 729 slots.
pub fn board(start: Place, text: &str) -> Outcome {
    let mut board = Board::default();
    for (cell, slots) in Cell::ALL.into_iter().zip(text.as_bytes().chunks(9)) {
        let Some(notes) = candidates(slots) else {
            let cause = format!("729 characters are read as candidates, but {cell}'s are amiss");
            let advice = "if these are nine boards, give each its own line";
            bail!(start.right(9 * cell.index()), "{cause}; {advice}");
        };
        board.set_clue(cell, notes.single());
        board.set_notes(cell, notes);
    }
    Ok(Record::at(start.line, board))
}

/// A ninth of a Sukaku, with its cells set apart. Unbroken, it could as well be a whole board.
pub fn row(number: usize, text: &str, mid_grid: bool) -> Option<Row> {
    let cells = (text.trim().len() > 81).then(|| nine_cells(text, mid_grid))??;
    let field = |notes: &DigitSet| Field::value(Place::start_of(number), &notes.to_string());
    Some(Row::new(number, cells.iter().map(field).collect(), Style::Text { bars: 0 }))
}

/// The candidates in nine cells of nine slots.
pub fn nine_cells(text: &str, mid_grid: bool) -> Option<Vec<DigitSet>> {
    let mut slots = text.bytes().filter(|byte| !matches!(byte, b' ' | b'|'));
    let cell = |_| candidates(&[(); 9].map(|()| slots.next().unwrap_or(b'?')));
    let cells: Vec<DigitSet> = (0..9).map(cell).collect::<Option<_>>()?;
    let all = cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | cell);
    let marks: usize = cells.iter().map(|cell| cell.len()).sum();
    // About one digit a cell, or all nine in each, is likelier a board made to test a validator.
    let is_likely = mid_grid || (all == DigitSet::ALL && (14..81).contains(&marks));
    (slots.next().is_none() && !cells.contains(&DigitSet::EMPTY) && is_likely).then_some(cells)
}
