//! JSON objects: our own lossless form, GNOME Sudoku's saves, and whatever wraps a list or a string
//! of cells. Values stay unparsed slices of the text, so that each board knows its line.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::cells::digit_set;
use super::dataset::{TITLE_NAMES, VARIANT_NAMES, names_solution, puzzle_rank};
use super::error::{Place, Places};
use super::lists::{self, Found};
use super::row::{self, Line};
use super::text::{clean, plain, quoted};
use super::{
    MAX_LINE_BYTES, Outcome, ReadError, Record, cap, game, gnome, line, link, table, variant,
};
use crate::board::{Cell, DigitSet};

/// Whether the text has a `{"key":`, which no list of cells has.
pub fn has_object(text: &str) -> bool {
    text.split('{').skip(1).any(|inside| {
        let key_on = inside.trim_start().strip_prefix(['"', '“']);
        let after_key = key_on.and_then(|rest| rest.split_once(['"', '”']));
        after_key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
    })
}

/// The boards in the JSON values that the text starts with.
pub fn read(start: Place, text: &str) -> Vec<Outcome> {
    let first = |text| serde_json::Deserializer::from_str(text).into_iter::<&RawValue>().next();
    // Curly quotes belong in a title, but a word processor may have put them everywhere.
    let straightened = plain(text);
    let text = if matches!(first(text), Some(Err(_))) { &straightened } else { text };
    let mut walk = Walk { places: Places::new(text, start) };
    let mut outcomes = Vec::new();
    let mut rest = text;
    while rest.starts_with(['{', '[']) && !cap(&mut outcomes) {
        let place = walk.places.of(rest);
        match first(rest) {
            Some(Ok(value)) => {
                let boards = walk.value(value.get()).boards;
                outcomes.extend(if boards.is_empty() {
                    vec![Err(no_board(place))]
                } else {
                    boards
                });
                rest = rest[value.get().len()..].trim_start_matches([',', ' ', '\t', '\n']);
            }
            Some(Err(error)) => {
                outcomes.push(Err(malformed(place, rest, &error)));
                break;
            }
            None => break,
        }
    }
    outcomes
}

fn no_board(place: Place) -> ReadError {
    place.error("no board in this JSON: expected nine lists of nine cells, or a string of 81")
}

fn malformed(start: Place, text: &str, error: &serde_json::Error) -> ReadError {
    let above: usize =
        text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let end = text.floor_char_boundary((above + error.column()).saturating_sub(1));
    let message = error.to_string();
    let is_closed_after_comma =
        text[end..].trim_start().starts_with(['}', ']']) && text[..end].trim_end().ends_with(',');
    let cause = match error.is_eof() {
        true => "it ends too soon",
        false if is_closed_after_comma => "a comma before the closing bracket",
        false => message.split(" at line ").next().unwrap_or_default(),
    };
    start
        .after(text[..end].trim_end_matches('\n'))
        .error(format!("malformed JSON: {}", clean(cause)))
}

/// An object's entries in their written order, with keys in lower case.
struct Object<'a>(Vec<(String, &'a str)>);

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Object<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Object<'de>, A::Error> {
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            self.0.push((key.trim().to_lowercase(), value.get()));
        }
        Ok(self)
    }
}

impl<'a> Object<'a> {
    fn get(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|(name, value)| name == key && *value != "null").map(|&(_, value)| value)
    }

    fn title(&self) -> Option<String> {
        let value = TITLE_NAMES.into_iter().find_map(|key| self.get(key))?;
        string(value).or_else(|| value.parse::<u64>().ok().map(|id| id.to_string()))
    }

    /// Refuses extra rules, and cells that are not listed row by row.
    fn check_classic(&self) -> Result<(), ReadError> {
        for (key, value) in &self.0 {
            let is_set = !matches!(
                value.trim_matches(['[', ']', '{', '}', '"', ' ', '\n']),
                "" | "null" | "false" | "0"
            );
            let kind = match key.as_str() {
                "cages" | "cage" => Some("killer"),
                key if VARIANT_NAMES.contains(&key) => variant::named_in(value),
                // A collection may have a key such as "killer level 1".
                key if *value == "true" || !key.contains(' ') => variant::named_in(key),
                _ => None,
            };
            if let Some(kind) = kind.filter(|_| is_set) {
                return Err(variant::refuse(kind));
            }
            if matches!(*value, "\"columns\"" | "\"cols\"" | "\"boxes\"" | "\"blocks\"") {
                return Err(ReadError::new(format!(
                    "cells listed by {value} are not supported, only by rows"
                )));
            }
        }
        Ok(())
    }
}

fn string(value: &str) -> Option<String> {
    value.starts_with('"').then(|| serde_json::from_str(value).ok())?
}

/// Keys whose values may look like a board and are not one.
fn is_aside(key: &str) -> bool {
    let names = ["note", "pencil", "candidate", "mask", "region", "colo", "history", "moves"];
    names.iter().any(|name| key.contains(name)) || TITLE_NAMES.contains(&key)
}

struct Walk<'a> {
    places: Places<'a>,
}

impl<'a> Walk<'a> {
    fn value(&mut self, value: &'a str) -> Found {
        let place = self.places.of(value);
        let failed = |error| Found { boards: vec![Err(error)], rows: Vec::new() };
        let result = match value.as_bytes()[0] {
            b'{' => serde_json::from_str(value).map(|object| match self.object(place, &object) {
                Ok(found) => found,
                Err(error) => failed(error.on_line(place.line)),
            }),
            b'[' if has_object(value) => serde_json::from_str(value).map(|items| self.array(items)),
            b'[' => Ok(lists::read(place, &plain(value))),
            b'"' => {
                serde_json::from_str(value).map(|text: String| in_string(place.right(1), &text))
            }
            _ => Ok(Found::default()),
        };
        result.unwrap_or_else(|error| failed(malformed(place, value, &error)))
    }

    /// In a list of puzzles, an object with no board is a bad one: skipping it would shift the rest.
    fn array(&mut self, items: Vec<&'a RawValue>) -> Found {
        let (mut found, mut has_boards) = (Found::default(), false);
        for item in
            items.into_iter().map(RawValue::get).filter(|item| item.starts_with(['{', '[', '"']))
        {
            let place = self.places.of(item);
            let inner = self.value(item);
            has_boards |= !inner.boards.is_empty();
            if inner.boards.is_empty() && item.starts_with('{') {
                found.boards.push(Err(no_board(place)));
            }
            found.boards.extend(inner.boards);
            if cap(&mut found.boards) {
                return found;
            }
        }
        if has_boards { found } else { Found::default() }
    }

    fn object(&mut self, place: Place, object: &Object<'a>) -> Result<Found, ReadError> {
        object.check_classic()?;
        let mut found = Found::default();
        if let Some(cells) = object.get("cells").filter(|cells| cells.contains("\"position\"")) {
            found.boards.push(Ok(Record::at(place.line, gnome::save(cells)?)));
        } else if ["clues", "digits"]
            .iter()
            .any(|key| object.get(key).is_some_and(|v| v.starts_with('"') && v.len() > 9))
        {
            found.boards.push(Ok(self.lossless(object)?.starting_on(place.line)));
        } else {
            let (mut solutions, mut rows) = (Vec::new(), Vec::new());
            for (key, value) in object.0.iter().filter(|(key, _)| !is_aside(key)) {
                if cap(&mut found.boards) || cap(&mut solutions) || rows.len() > lists::MAX_ROWS {
                    break;
                }
                let inner = self.value(value);
                if names_solution(key) {
                    solutions.extend(inner.boards);
                } else {
                    found.boards.extend(inner.boards);
                    rows.extend(inner.rows.into_iter().map(|row| (key, row)));
                }
            }
            // Each row may have a key of its own, and an object's order means nothing.
            if rows
                .iter()
                .all(|(key, _)| key.ends_with(|c: char| c.is_ascii_digit()) || key.len() == 1)
            {
                rows.sort_by_key(|&(key, _)| key);
            }
            let rows: Vec<_> = rows.into_iter().map(|(_, row)| row).collect();
            found.boards.extend(Some(rows).filter(|rows| rows.len() > 4).and_then(lists::grid));
            if found.boards.is_empty()
                && !object.0.iter().any(|(key, _)| puzzle_rank(key).is_some())
            {
                found.boards = solutions;
            }
        }
        if let [Ok(record)] = &mut found.boards[..]
            && record.title().is_none()
        {
            *record = record.clone().titled(object.title().as_deref());
        }
        Ok(found)
    }

    /// What `Format::Json` writes.
    fn lossless(&mut self, object: &Object<'a>) -> Outcome {
        let mut grids: Vec<(bool, &str)> = ["clues", "digits"]
            .into_iter()
            .filter_map(|key| Some((key == "digits", object.get(key)?)))
            .collect();
        // Places are found in one pass only if they are asked for in order.
        grids.sort_by_key(|(_, value)| value.as_ptr());
        let (mut clues, mut digits) = (None, None);
        for (is_digits, value) in grids {
            let place = self.places.of(value);
            let cells =
                string(value).ok_or_else(|| place.error("expected a string of 81 cells"))?;
            *(if is_digits { &mut digits } else { &mut clues }) =
                Some(line::run(place.right(1), plain(&cells).trim())?);
        }
        let mut record =
            clues.or_else(|| digits.take()).ok_or_else(|| ReadError::new("no clues"))?;
        if let Some(digits) = digits {
            game::enter_state(record.board_mut(), &digits)?;
        }
        let notes: BTreeMap<String, String> =
            serde_json::from_str(object.get("notes").unwrap_or("{}"))
                .map_err(|_| ReadError::new(r#""notes" should be like {"r1c4": "26"}"#))?;
        for (name, list) in notes {
            let notes = if list.is_empty() { Some(DigitSet::EMPTY) } else { digit_set(&list) };
            let (cell, notes) = Cell::from_name(&name).zip(notes).ok_or_else(|| {
                ReadError::new(format!(
                    "{} in {} is not notes in a cell",
                    quoted(&list),
                    quoted(&name)
                ))
            })?;
            record.board_mut().set_notes(cell, notes);
        }
        Ok(record)
    }
}

/// A string may hold a link, a line of cells, a grid with its line ends, or one row.
fn in_string(start: Place, text: &str) -> Found {
    let mut found = Found::default();
    if text.len() > MAX_LINE_BYTES {
        return found;
    }
    let text = plain(text).replace('\n', " ");
    if let Some(boards) = link::read(start, &text).or_else(|| line::read(start, &text)) {
        found.boards = boards;
    } else if lists::is_packed_row(&text) {
        found.rows.push(lists::packed_row(start, &text));
    } else if let Line::Row(row) = row::read(start.line, &text, false)
        && row.is_whole_board()
    {
        found.boards.extend(table::read_whole(row));
    }
    found
}
