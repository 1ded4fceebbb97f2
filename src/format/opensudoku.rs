//! OpenSudoku's XML: collections (version 1) and exported games (version 2).

use roxmltree::Node;

use super::error::{Place, Places};
use super::text::{quoted, shortened};
use super::{Outcome, ReadError, Record, cap, clean, line, xml};
use crate::board::{Board, Cell, Digit, DigitSet};

pub fn read(root: Node<'_, '_>, mut places: Places<'_>) -> Result<Vec<Outcome>, ReadError> {
    let text_of = |name| xml::find(root, name).and_then(|node| node.text());
    let short = |text| shortened(clean(text), 100);
    let (mut name, level) = (text_of("name").map(short), text_of("level").map(short));
    let (mut outcomes, mut index) = (Vec::new(), 0);
    for node in root.descendants() {
        if cap(&mut outcomes) {
            break;
        } else if node.has_tag_name("folder") {
            (name, index) = (node.attribute("name").map(short), 0);
        } else if node.has_tag_name("game") {
            index += 1;
            let title =
                name.as_ref().filter(|name| !name.is_empty()).map(|name| format!("{name} {index}"));
            let outcome = match node.attribute_node("data") {
                Some(data) => game(places.at(data.range_value().start), data.value().trim()),
                None => Err(places.at(node.range().start).error("this game has no data")),
            };
            outcomes.push(
                outcome.map(|record| {
                    record.titled(title.as_deref()).described(None, level.as_deref())
                }),
            );
        }
    }
    match outcomes.is_empty() {
        true => Err(ReadError::new("this OpenSudoku file has no games")),
        false => Ok(outcomes),
    }
}

/// 81 digits, or `version: N` and `value|notes|editable|` for each cell.
fn game(place: Place, data: &str) -> Outcome {
    let Some(rest) = data.strip_prefix("version:") else { return line::run(place, data) };
    let (version, cells) = rest.trim_start().split_once(char::is_whitespace).unwrap_or((rest, ""));
    if !matches!(version, "1" | "2" | "3") {
        return Err(
            place.error(format!("OpenSudoku data of version {} is not supported", quoted(version)))
        );
    }
    // Version 2 may double the bar after the notes.
    let parts: Vec<&str> =
        cells.split('|').map(str::trim).filter(|part| !part.is_empty()).collect();
    if parts.len() != 3 * 81 {
        return Err(
            place.error(format!("{} values instead of three for each of 81 cells", parts.len()))
        );
    }
    let mut board = Board::default();
    for (cell, parts) in Cell::ALL.into_iter().zip(parts.chunks(3)) {
        let value = parts[0].parse::<u8>().ok().filter(|&value| value <= 9).map(Digit::new);
        match (value, notes(version, parts[1]), parts[2]) {
            (Some(digit), Some(_), "0") => board.set_clue(cell, digit),
            (Some(digit), Some(notes), "1") => {
                board.set_entry(cell, digit);
                board.set_notes(cell, notes);
            }
            _ => {
                return Err(
                    place.error(format!("{cell} is malformed: {}", quoted(&parts.join("|"))))
                );
            }
        }
    }
    Ok(Record::at(place.line, board))
}

fn notes(version: &str, text: &str) -> Option<DigitSet> {
    match (version, text) {
        (_, "-") => Some(DigitSet::EMPTY),
        ("1", _) => {
            text.split_terminator(',').map(|digit| Digit::new(digit.parse().ok()?)).collect()
        }
        _ => {
            text.parse().ok().filter(|&bits| bits <= DigitSet::ALL.bits()).map(DigitSet::from_bits)
        }
    }
}
