//! The object that `Format::Json` writes.

use std::collections::BTreeMap;

use super::json::{self, Object};
use crate::board::{Cell, DigitSet};
use crate::format::grids::{assemble::enter_state, cells::digit_set, line};
use crate::format::{Outcome, bail, error, plain, quoted};

pub fn read(object: &Object<'_>) -> Option<Outcome> {
    let (clues, digits) = (object.get("clues"), object.get("digits"));
    // Elsewhere, these keys hold a count.
    clues.iter().chain(&digits).find(|value| value.starts_with('"') && value.len() > 9)?;
    Some(game(object, clues.or(digits)?, digits))
}

fn game(object: &Object<'_>, clues: &str, digits: Option<&str>) -> Outcome {
    let grid = |value| match (json::string(value), object.start.within(object.text, value)) {
        (Some(cells), place) => line::run(place.right(1), plain(&cells).trim()),
        (None, place) => bail!(place, "expected a string of 81 cells"),
    };
    let mut record = grid(clues)?.starting_on(object.start.line);
    if let Some(digits) = digits {
        enter_state(record.board_mut(), &grid(digits)?)?;
    }
    let notes =
        serde_json::from_str::<BTreeMap<String, String>>(object.get("notes").unwrap_or("{}"));
    for (name, list) in notes.map_err(|_| error!(r#""notes" should be like {{"r1c4": "26"}}"#))? {
        let notes = if list.is_empty() { Some(DigitSet::EMPTY) } else { digit_set(&list) };
        let Some((cell, notes)) = Cell::from_name(&name).zip(notes) else {
            bail!("{} in {} is not notes in a cell", quoted(&list), quoted(&name));
        };
        record.board_mut().set_notes(cell, notes);
    }
    Ok(record)
}
