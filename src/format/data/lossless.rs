//! The object that `Format::Json` writes.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use super::json::{self, Object};
use super::rules::RuleFields;
use crate::board::{Cell, DigitSet};
use crate::format::grids::{assemble::enter_state, cells::digit_set, line, small};
use crate::format::{Outcome, ReadError, bail, error, plain, prose, quoted};

pub fn is_one(object: &Object<'_>) -> bool {
    // Elsewhere, these keys hold a count.
    let is_cells = |value: &str| value.starts_with('"') && value.len() > 9;
    ["clues", "digits"].into_iter().filter_map(|key| object.get(key)).any(is_cells)
}

pub fn read(object: &Object<'_>) -> Option<Outcome> {
    let (clues, digits) = (object.get("clues"), object.get("digits"));
    let clues = clues.or(digits)?;
    is_one(object).then(|| game(object, clues, digits))
}

fn game(object: &Object<'_>, clues: &str, digits: Option<&str>) -> Outcome {
    let grid = |value| {
        let place = object.start.within(object.text, value);
        let Some(cells) = json::string(value) else {
            bail!(place, "expected a string of 81 cells")
        };
        let cells = plain(&cells);
        match small::size_of(cells.trim()) {
            Some(size) => small::run(place.right(1), size, cells.trim()),
            None => line::run(place.right(1), cells.trim()),
        }
    };
    let mut record = grid(clues)?.starting_on(object.start.line);
    let size = record.board().rules().size();
    if let Some(digits) = digits.map(grid).transpose()? {
        if digits.board().rules().size() != size {
            bail!(r#""clues" is a {size} board, but "digits" is not"#);
        }
        enter_state(record.board_mut(), &digits)?;
    }
    let notes: BTreeMap<String, String> = field(object, "notes", r#"{"r1c4": "26"}"#)?;
    for (name, list) in notes {
        let cell = Cell::from_name(&name).filter(|&cell| size.cells().contains(cell));
        let notes = if list.is_empty() { Some(DigitSet::EMPTY) } else { digit_set(&list) };
        let Some((cell, notes)) = cell.zip(notes.filter(|it| it.is_subset(size.digits()))) else {
            bail!("{} in {} is not notes in a cell", quoted(&list), quoted(&name));
        };
        record.board_mut().set_notes(cell, notes);
    }
    let [comment, level] = ["comment", "level"].map(|key| object.get(key).and_then(json::string));
    let record = record.described(comment.as_deref(), level.as_deref());
    Ok(record.under(rule_fields(object)?.to_rules(size)?))
}

fn rule_fields(object: &Object<'_>) -> Result<RuleFields, ReadError> {
    let rules = match object.get("rules").and_then(json::string) {
        Some(text) if prose::is_prose(&text) => Vec::new(),
        Some(list) => list.split(',').map(str::to_owned).collect(),
        None => field(object, "rules", r#"["diagonal"]"#)?,
    };
    Ok(RuleFields {
        rules,
        regions: field(object, "regions", r#""111222333…", with a label for each cell"#)?,
        cages: field(object, "cages", r#"[{"sum": 15, "cells": ["r1c1", "r1c2"]}]"#)?,
    })
}

fn field<T: DeserializeOwned + Default>(
    object: &Object<'_>,
    key: &str,
    example: &str,
) -> Result<T, ReadError> {
    let Some(value) = object.get(key) else { return Ok(T::default()) };
    let place = object.start.within(object.text, value);
    serde_json::from_str(value).map_err(|_| error!(place, "\"{key}\" should be like {example}"))
}
