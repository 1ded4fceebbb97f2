//! What f-puzzles, SudokuPad and sudoku.coach share: JSON with a board in it, compressed in a link.

use serde_json::{Value, json};

use super::setting::Setting;
use crate::board::{Board, Cell, CellSet, Digit, DigitSet, Extra, Size};
use crate::format::data::json::Object;
use crate::format::{ReadError, bail, error, grids::assemble::fill, quoted, variant};

/// Keys that only describe a puzzle.
const ABOUT: &str = "id title author rules ruleset solution source video videos url date \
                     difficulty successMessage metadata metaData settings";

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
    let is_known = |key: &str| keys.split(' ').chain(ABOUT.split(' ')).any(|known| known == key);
    let mut set = object.as_object().ok_or_else(damaged)?.iter().filter(|entry| is_set(entry.1));
    let rule = set.find(|(key, _)| !is_known(key));
    rule.map_or(Ok(()), |(key, _)| Err(variant::refuse_rule(key)))
}

/// The object whole, if this key has rows of objects, as a program's own JSON has outside a link.
pub fn with_rows_of_objects(object: &Object<'_>, key: &str) -> Option<Value> {
    let start = object.get(key)?.chars().filter(|symbol| !symbol.is_whitespace()).take(3);
    start.eq("[[{".chars()).then(|| json(object.text).ok())?
}

/// A cell by its index in reading order, by its row and column from 0, or by its name.
pub fn cell(size: Size, value: &Value) -> Option<Cell> {
    match list(value) {
        [row, column] => size.cell(number(row)?, number(column)?),
        _ => match value.as_str().and_then(Cell::from_name) {
            Some(named) => size.cell(named.row(), named.column()),
            None => size.cell_at(number(value)?),
        },
    }
}

pub fn cells(size: Size, values: &Value) -> Result<CellSet, ReadError> {
    let outside = |value: &Value| {
        let name = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        error!("{} is not a cell of the {size} board", quoted(&name))
    };
    list(values).iter().map(|value| cell(size, value).ok_or_else(|| outside(value))).collect()
}

/// What a cage is marked with, which must be a sum if it is anything.
pub fn sum(value: &Value) -> Result<Option<usize>, ReadError> {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    match text.parse() {
        _ if !is_set(value) || text.is_empty() => Ok(None),
        Ok(sum) => Ok(Some(sum)),
        Err(_) => Err(variant::refuse_with(&format!("a cage that is marked {}", quoted(&text)))),
    }
}

/// Takes what the puzzle says about itself: in fields, in its `metadata`, or as the `name: text` of
/// a cage without cells.
pub fn describe(setting: &mut Setting, puzzle: &Value, cages: &[Value]) -> Result<(), ReadError> {
    for cage in cages.iter().filter(|cage| !is_set(&cage["cells"])) {
        if let Some((key, text)) = cage["value"].as_str().and_then(|it| it.split_once(':')) {
            take_field(setting, key, &text.trim().into())?;
        }
    }
    for key in ["title", "rules", "ruleset", "solution"] {
        take_field(setting, key, &puzzle[key])?;
    }
    for fields in [&puzzle["metadata"], &puzzle["metaData"]].map(Value::as_object) {
        for (key, value) in fields.into_iter().flatten() {
            take_field(setting, key, value)?;
        }
    }
    Ok(())
}

fn take_field(setting: &mut Setting, key: &str, value: &Value) -> Result<(), ReadError> {
    match key {
        _ if !is_set(value) || *value == "false" => {}
        "title" => setting.title = value.as_str().map(str::to_owned),
        "rules" | "ruleset" => {
            let texts = [value].into_iter().chain(list(value)).filter_map(Value::as_str);
            setting.prose.extend(texts.map(str::to_owned));
        }
        "solution" => {
            let symbols = value.to_string().replace([',', '"', ' ', '[', ']'], "");
            setting.solution = setting.size.grid_from(&symbols);
        }
        "antiknight" => setting.extras.push(Extra::AntiKnight),
        "antiking" => setting.extras.push(Extra::AntiKing),
        "norowcol" => return Err(variant::refuse_with("no rule for rows and columns")),
        "bgimage" => return Err(variant::refuse_with("a picture behind the grid")),
        // Any other text is about the puzzle, but a switch is a rule.
        _ if *value == true || *value == "true" || variant::named_in(key).is_some() => {
            return Err(variant::refuse_rule(key));
        }
        _ => {}
    }
    Ok(())
}

pub fn size_of(rows: &Value) -> Result<Size, ReadError> {
    let side = list(rows).len();
    if side == 0 || list(rows).iter().any(|row| list(row).len() != side) {
        return Err(damaged());
    }
    variant::size(side)
}

/// Finds a cell's value, whether that is a clue, and its centre and corner marks.
type CellParts = fn(&Value) -> (&Value, bool, [&Value; 2]);

/// The board in rows of objects. Corner marks are a cell's notes if it has no others.
pub fn board(size: Size, rows: &Value, parts: CellParts) -> Result<Board, ReadError> {
    let digit = |value: &Value| {
        Digit::new(number(value)?.try_into().ok()?).filter(|&it| size.digits().contains(it))
    };
    let mut board = Board::default();
    for cell in size.cells() {
        let (value, is_clue, [centre, corner]) = parts(&rows[cell.row()][cell.column()]);
        let notes = list(if is_set(centre) { centre } else { corner }).iter().map(digit);
        match notes.collect::<Option<DigitSet>>() {
            Some(notes) if digit(value).is_some() || !is_set(value) || number(value) == Some(0) => {
                fill(&mut board, cell, digit(value), is_clue, notes);
            }
            _ => bail!("{cell} holds something other than the digits 1-{}", size.side()),
        }
    }
    Ok(board)
}
