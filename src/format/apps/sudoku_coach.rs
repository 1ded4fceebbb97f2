//! sudoku.coach's `SCv7_32_` codes: JSON, compressed with zlib, in base 32.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::packed::{self, is_set, list};
use super::{link::Link, setting::Setting};
use crate::board::{Board, DigitSet, Extra};
use crate::format::grids::{assemble::enter_state, small};
use crate::format::{Outcome, Place, ReadError, Record, bail, quoted, variant};

const GIVEN_KEYS: [&str; 3] = ["givenDigits", "givenConstraints", "givenColours"];

pub fn read(link: &Link<'_>) -> Option<Outcome> {
    let code = link.parts().find(|part| part.starts_with("SCv") && part.contains('_'))?;
    Some(game(link.place_of(code), code))
}

fn game(start: Place, code: &str) -> Outcome {
    let Some(code) = code.strip_prefix("SCv7_32_") else {
        let version = code.split('_').take(2).collect::<Vec<_>>().join("_");
        bail!("only sudoku.coach's 'SCv7_32' codes are supported, not {}", quoted(&version));
    };
    // Whole groups of eight decode whatever bits are left over; zlib knows where it ends.
    let groups = format!("{code}{}", "0".repeat(code.len().next_multiple_of(8) - code.len()));
    let bytes = BASE32_DNSSEC.decode(groups.as_bytes()).map_err(|_| packed::damaged())?;
    let game = match decompress_to_vec_zlib_with_limit(&bytes, packed::MAX_UNPACKED_KIB << 10) {
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(packed::too_large()),
        json => packed::json(&String::from_utf8_lossy(&json.unwrap_or_default())),
    }?;
    if ["gridSize", "givenDigits", "userDigits"].iter().all(|key| game[key].is_null()) {
        return Err(packed::damaged());
    }
    let setting = setting(&game)?;
    let size = setting.size;
    let grid = |key| match &game[key] {
        digits if !is_set(digits) => Ok(Record::at(start.line, Board::default())),
        digits => small::of_size(start, size, digits.as_str().ok_or_else(packed::damaged)?),
    };
    let mut board = Board::from(*grid("givenDigits")?.board().clues());
    enter_state(&mut board, &grid("userDigits")?)?;
    // A cell's own candidates replace the marks that are about its box.
    let marks = [&game["userBoxCandidates"], &game["userCellCandidates"]];
    for masks in marks.into_iter().filter_map(Value::as_str).filter(|masks| !masks.is_empty()) {
        let mask = |text: &str| text.parse::<u16>().ok().filter(|&mask| mask < 1 << 10);
        let masks: Option<Vec<u16>> = masks.split('-').map(mask).collect();
        let masks = masks.filter(|it| it.len() == size.cell_count()).ok_or_else(packed::damaged)?;
        for (cell, mask) in size.cells().iter().zip(masks).filter(|&(_, mask)| mask > 1) {
            board.set_notes(cell, DigitSet::from_bits(mask >> 1));
        }
    }
    setting.record(start.line, board)
}

fn setting(game: &Value) -> Result<Setting, ReadError> {
    let size = variant::size(packed::number(&game["gridSize"]).unwrap_or(9))?;
    let mut setting = Setting::of(size);
    for (key, value) in game.as_object().into_iter().flatten() {
        if key.starts_with("given") && is_set(value) && !GIVEN_KEYS.contains(&key.as_str()) {
            return Err(variant::refuse_rule(key));
        }
    }
    for rule in list(&game["givenConstraints"]) {
        take_rule(&mut setting, rule)?;
    }
    if let Some(labels) = game["regions"].as_array() {
        match labels[..] {
            [] => setting.regions = Some(Vec::new()),
            _ => setting.label_regions(labels)?,
        }
    }
    let colours = size.cells().iter().zip(game["givenColours"].as_str().unwrap_or("").split(','));
    setting.coloured = colours.filter(|(_, it)| !it.is_empty()).map(|(cell, _)| cell).collect();
    setting.title = game["title"].as_str().map(str::to_owned);
    Ok(setting)
}

fn take_rule(setting: &mut Setting, rule: &Value) -> Result<(), ReadError> {
    let (size, segments) = (setting.size, list(&rule["segments"]));
    match rule["type"].as_str().ok_or_else(packed::damaged)? {
        "cage" => {
            for cage in segments {
                let sum = packed::sum(&cage["parameters"]["sum"])?;
                setting.add_cage(packed::cells(size, &cage["cells"])?, sum);
            }
        }
        "region" => {
            for region in segments {
                setting.houses.push(packed::cells(size, &region["cells"])?);
            }
        }
        "diagonalNegative" => setting.add_diagonal(true),
        "diagonalPositive" => setting.add_diagonal(false),
        "antiKnight" => setting.extras.push(Extra::AntiKnight),
        "antiKing" => setting.extras.push(Extra::AntiKing),
        other => return Err(variant::refuse_rule(other)),
    }
    Ok(())
}
