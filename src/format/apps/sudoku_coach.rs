//! sudoku.coach's `SCv7_32_` codes: JSON, compressed with zlib, in base 32.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::{link::Link, packed};
use crate::board::{Cell, DigitSet};
use crate::format::grids::{assemble::enter_state, line};
use crate::format::{Outcome, Place, bail, quoted, variant};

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
    let rules = &game["givenConstraints"];
    if ["gridSize", "givenDigits", "userDigits"].iter().all(|key| game[key].is_null()) {
        return Err(packed::damaged());
    } else if let Some(side) = packed::number(&game["gridSize"]).filter(|&side| side != 9) {
        return Err(variant::refuse_side(side));
    } else if packed::is_set(rules) {
        return Err(variant::refuse_rule(rules[0]["type"].as_str().unwrap_or("variant")));
    } else if packed::is_set(&game["regions"]) {
        packed::check_boxes(&game["regions"])?;
    }
    let grid = |key| match &game[key] {
        digits if !packed::is_set(digits) => line::of_values(start, &[0; 81]),
        digits => line::run(start, digits.as_str().ok_or_else(packed::damaged)?),
    };
    let mut record = grid("givenDigits")?;
    enter_state(record.board_mut(), &grid("userDigits")?)?;
    // A cell's own candidates replace the marks that are about its box.
    let marks = [&game["userBoxCandidates"], &game["userCellCandidates"]];
    for masks in marks.into_iter().filter_map(Value::as_str).filter(|masks| !masks.is_empty()) {
        let mask = |text: &str| text.parse::<u16>().ok().filter(|&mask| mask < 1 << 10);
        let masks: Option<Vec<u16>> = masks.split('-').map(mask).collect();
        let masks = masks.filter(|masks| masks.len() == 81).ok_or_else(packed::damaged)?;
        for (cell, mask) in Cell::ALL.into_iter().zip(masks).filter(|&(_, mask)| mask > 1) {
            record.board_mut().set_notes(cell, DigitSet::from_bits(mask >> 1));
        }
    }
    Ok(record.titled(game["title"].as_str()))
}
