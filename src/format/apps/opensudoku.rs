//! Open Sudoku's XML: collections (version 1) and exported games (versions 2 and 3).

use roxmltree::Node;

use crate::board::{Board, Cell, Digit, DigitSet};
use crate::format::grids::{assemble::fill, line};
use crate::format::{Outcome, Place, Places, ReadError, Record, bail, clean, error, quoted};
use crate::format::{data::xml, limits::cap, text::clean::shortened};

pub fn read(root: Node<'_, '_>, mut places: Places<'_>) -> Result<Vec<Outcome>, ReadError> {
    let short = |text| Some(shortened(clean(text), 100)).filter(|text| !text.is_empty());
    let text_of = |name| short(xml::find(root, name)?.text()?);
    let (mut name, level) = (text_of("name"), text_of("level"));
    let (mut outcomes, mut index) = (Vec::new(), 0);
    for node in root.descendants() {
        let either = |old, new| node.attribute_node(new).or(node.attribute_node(old));
        if cap(&mut outcomes) {
            break;
        } else if node.has_tag_name("folder") {
            (name, index) = (either("name", "folder_name").and_then(|name| short(name.value())), 0);
        } else if node.has_tag_name("game") {
            index += 1;
            let title = name.as_ref().map(|name| format!("{name} {index}"));
            let about =
                |game: Record| game.titled(title.as_deref()).described(None, level.as_deref());
            outcomes.push(match either("data", "cells_data") {
                Some(data) => {
                    game(places.at(data.range_value().start), data.value().trim()).map(about)
                }
                None => Err(error!(places.at(node.range().start), "this game has no data")),
            });
        }
    }
    if outcomes.is_empty() { bail!("this Open Sudoku file has no games") } else { Ok(outcomes) }
}

/// 81 digits, or `version: N` and `value|notes|editable|` for each cell. Before `editable`,
/// version 4 adds a second set of notes, and version 5 that and a colour.
fn game(place: Place, data: &str) -> Outcome {
    let Some(rest) = data.strip_prefix("version:") else { return line::run(place, data) };
    let (version, cells) = rest.trim_start().split_once(char::is_whitespace).unwrap_or((rest, ""));
    let Ok(number @ 1..=5) = version.parse::<usize>() else {
        bail!(place, "Open Sudoku data of version {} is not supported", quoted(version));
    };
    // Version 2 may double the bar after the notes.
    let parts: Vec<&str> = cells.split('|').map(str::trim).filter(|p| !p.is_empty()).collect();
    let width = number.max(3);
    if parts.len() != width * 81 {
        bail!(place, "{} values instead of {width} for each of 81 cells", parts.len());
    }
    let mut board = Board::default();
    for (cell, parts) in Cell::ALL.into_iter().zip(parts.chunks(width)) {
        let marks = if width > 3 && parts[1] == "0" { parts[2] } else { parts[1] };
        match (parts[0].parse(), notes(number, marks), parts[width - 1]) {
            (Ok(value @ 0..=9), Some(notes), editable @ ("0" | "1")) => {
                fill(&mut board, cell, Digit::new(value), editable == "0", notes);
            }
            _ => bail!(place, "{cell} is malformed: {}", quoted(&parts.join("|"))),
        }
    }
    Ok(Record::at(place.line, board))
}

fn notes(version: usize, text: &str) -> Option<DigitSet> {
    match (version, text) {
        (_, "-") => Some(DigitSet::EMPTY),
        (1, _) => text.split_terminator(',').map(|digit| Digit::new(digit.parse().ok()?)).collect(),
        _ => text.parse().ok().filter(|&bits| bits < 1 << 9).map(DigitSet::from_bits),
    }
}
