//! GNOME Sudoku's saved games and clipboard. Its `.skp` files are ordinary grids.

use serde::Deserialize;

use super::ReadError;
use crate::board::{Board, Cell, Digit, DigitSet};

#[derive(Deserialize)]
struct SavedCell {
    position: [usize; 2],
    #[serde(default)]
    value: u8,
    #[serde(default)]
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<u8>,
}

/// The board in the JSON list under a saved game's `cells`.
pub fn save(cells: &str) -> Result<Board, ReadError> {
    let damaged = |why: &str| ReadError::new(format!("this GNOME Sudoku game has {why}"));
    let cells: Vec<SavedCell> =
        serde_json::from_str(cells).map_err(|_| damaged("a malformed cell"))?;
    let mut board = Board::default();
    for SavedCell { position: [row, column], value, fixed, earmarks } in cells {
        let cell = Cell::new(row, column).ok_or_else(|| damaged("a cell outside 9×9"))?;
        let notes = earmarks.into_iter().map(Digit::new).collect::<Option<DigitSet>>();
        let notes = notes
            .filter(|_| value <= 9)
            .ok_or_else(|| damaged(&format!("a number other than 1-9 in {cell}")))?;
        match fixed {
            true => board.set_clue(cell, Digit::new(value)),
            false => board.set_entry(cell, Digit::new(value)),
        }
        board.set_notes(cell, notes);
    }
    Ok(board)
}

/// `#`, then characters that each hold two numbers: how many clues each digit has, then the
/// clues' rows and columns. It looks like a comment, so all of it must add up.
pub fn clipboard(text: &str) -> Option<Board> {
    let pair = |byte: u8| byte.checked_sub(33).map(|code| [code % 9, code / 9].map(usize::from));
    let pairs: Vec<[usize; 2]> =
        text.strip_prefix('#')?.bytes().map(pair).collect::<Option<_>>()?;
    let (counts, places) = pairs.split_at_checked(5)?;
    let counts = &counts.as_flattened()[..9];
    if places.len() < 17 || places.len() != counts.iter().sum::<usize>() {
        return None;
    }
    let digits = Digit::ALL
        .into_iter()
        .zip(counts)
        .flat_map(|(digit, &count)| std::iter::repeat_n(digit, count));
    let mut board = Board::default();
    for (digit, &[row, column]) in digits.zip(places) {
        let cell = Cell::new(row, column).filter(|&cell| !board.is_clue(cell))?;
        board.set_clue(cell, Some(digit));
    }
    Some(board)
}
