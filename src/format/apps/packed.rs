//! What the links of f-puzzles, SudokuPad and sudoku.coach share: compressed JSON with a board in
//! it, and rules that must be the classic ones.

use serde_json::{Value, json};

use crate::board::{Board, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::format::{Outcome, ReadError, Record, bail, error, grids::assemble::fill, variant};

/// Real ones have under 3,000 characters. lz-string's output can grow as its input squared.
const MAX_PACKED: usize = 8000;
pub const MAX_UNPACKED_KIB: usize = 256;

pub fn damaged() -> ReadError {
    error!("this link is damaged or cut short: copy all of it again")
}

pub fn too_large() -> ReadError {
    error!("this link is over the limit of {MAX_PACKED} characters or {MAX_UNPACKED_KIB} KiB")
}

/// The text that lz-string has packed as base 64, up to whatever follows it in the link.
pub fn lz_string(rest: &str) -> Result<String, ReadError> {
    // A form on the way may have taken each `+` for a space.
    let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !"+/ ".contains(c);
    let packed = rest.split(is_foreign).next().unwrap_or_default().replace(' ', "+");
    if packed.len() > MAX_PACKED {
        return Err(too_large());
    }
    let units = lz_str::decompress_from_base64(&(packed + "=")).ok_or_else(damaged)?;
    let is_small = units.len() <= MAX_UNPACKED_KIB << 10;
    is_small.then(|| String::from_utf16_lossy(&units)).ok_or_else(too_large)
}

pub fn json(text: &str) -> Result<Value, ReadError> {
    serde_json::from_str(text).map_err(|_| damaged())
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A number, in quotes or not.
pub fn number(value: &Value) -> Option<usize> {
    value.as_u64().map_or_else(|| value.as_str()?.parse().ok(), |number| number.try_into().ok())
}

pub fn is_set(value: &Value) -> bool {
    ![Value::Null, json!(false), json!(""), json!([]), json!({})].contains(value)
}

/// Refuses an object that sets any other key than these, since even drawings stand for rules.
pub fn allow_only(object: &Value, keys: &str) -> Result<(), ReadError> {
    let mut set = object.as_object().ok_or_else(damaged)?.iter().filter(|entry| is_set(entry.1));
    let rule = set.find(|(key, _)| !keys.split(' ').any(|known| known == *key));
    rule.map_or(Ok(()), |(key, _)| Err(variant::refuse_rule(key)))
}

/// Refuses regions other than the boxes. A cell is its index, or its row and column.
pub fn check_boxes(regions: &Value) -> Result<(), ReadError> {
    let cell = |value: &Value| match list(value) {
        [row, column] => Cell::new(number(row)?, number(column)?),
        _ => Cell::ALL.get(number(value)?).copied(),
    };
    let region = |cells| list(cells).iter().map(cell).collect::<Option<CellSet>>();
    let regions: Vec<CellSet> = list(regions).iter().map_while(region).collect();
    let has_boxes = (0..9).all(|at| regions.contains(&House::of(HouseKind::Box, at).cells()));
    if has_boxes && regions.len() == 9 { Ok(()) } else { Err(variant::refuse("jigsaw")) }
}

/// Finds a cell's value, whether that is a clue, and its centre and corner marks.
type CellParts = fn(&Value) -> (&Value, bool, [&Value; 2]);

/// The board in nine lists of nine objects. Corner marks are a cell's notes if it has no others.
pub fn board(line: usize, rows: &Value, parts: CellParts) -> Outcome {
    let side = list(rows).len();
    if side == 0 || list(rows).iter().any(|row| list(row).len() != side) {
        return Err(damaged());
    } else if side != 9 {
        return Err(variant::refuse_side(side));
    }
    let mut board = Board::default();
    for (cell, object) in Cell::ALL.into_iter().zip(list(rows).iter().flat_map(list)) {
        let (value, is_clue, [centre, corner]) = parts(object);
        let digit = |value: &Value| Digit::new(number(value)?.try_into().ok()?);
        let notes = list(if is_set(centre) { centre } else { corner }).iter().map(digit);
        match notes.collect::<Option<DigitSet>>() {
            Some(notes) if digit(value).is_some() || !is_set(value) || number(value) == Some(0) => {
                fill(&mut board, cell, digit(value), is_clue, notes);
            }
            _ => bail!("{cell} holds something other than the digits 1-9"),
        }
    }
    Ok(Record::at(line, board))
}
