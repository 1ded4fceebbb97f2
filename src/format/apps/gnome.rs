//! GNOME Sudoku's saved games and clipboard. Its `.skp` files are ordinary grids.

use serde::Deserialize;

use crate::board::{Board, Cell, Digit, DigitSet};
use crate::format::{
    Outcome, Place, Record, bail, data::json::Object, error, grids::assemble::fill,
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct SavedCell {
    position: Option<[usize; 2]>,
    value: u8,
    fixed: bool,
    earmarks: Vec<u8>,
}

pub fn save(object: &Object<'_>) -> Option<Outcome> {
    let cells = object.get("cells").filter(|cells| cells.contains("\"position\""))?;
    Some(game(object.start, cells))
}

fn game(start: Place, cells: &str) -> Outcome {
    let cells = serde_json::from_str::<Vec<SavedCell>>(cells);
    let cells = cells.map_err(|_| error!("this GNOME Sudoku game has a malformed cell"))?;
    let mut board = Board::default();
    for SavedCell { position, value, fixed, earmarks } in cells {
        let cell = position.and_then(|[row, column]| Cell::new(row, column));
        let Some(cell) = cell else { bail!("this GNOME Sudoku game has a cell outside 9×9") };
        let notes: Option<DigitSet> = earmarks.into_iter().map(Digit::new).collect();
        let Some(notes) = notes.filter(|_| value <= 9) else {
            bail!("this GNOME Sudoku game has a number other than 1-9 in {cell}");
        };
        fill(&mut board, cell, Digit::new(value), fixed, notes);
    }
    Ok(Record::at(start.line, board))
}

/// `#`, then characters that each hold two numbers: how many clues each digit has, then the
/// clues' rows and columns. It looks like a comment, so all of it must add up.
pub fn clipboard(start: Place, text: &str) -> Option<Outcome> {
    let pair = |byte: u8| byte.checked_sub(33).map(|code| [code % 9, code / 9].map(usize::from));
    let pairs: Vec<[usize; 2]> =
        text.trim().strip_prefix('#')?.bytes().map(pair).collect::<Option<_>>()?;
    let (counts, places) = pairs.split_at_checked(5)?;
    let counts = &counts.as_flattened()[..9];
    if places.len() < 17 || places.len() != counts.iter().sum::<usize>() {
        return None;
    }
    let digits = Digit::ALL.into_iter().zip(counts).flat_map(|(digit, &count)| vec![digit; count]);
    let mut board = Board::default();
    for (digit, &[row, column]) in digits.zip(places) {
        let cell = Cell::new(row, column).filter(|&cell| !board.is_clue(cell))?;
        board.set_clue(cell, Some(digit));
    }
    Some(Ok(Record::at(start.line, board)))
}
