//! f-puzzles' `?load=`, which SudokuPad's links may hold too.

use super::{link::Link, packed};
use crate::board::Cell;
use crate::format::{Outcome, variant};

const CLASSIC_KEYS: &str = "size title author ruleset grid solution highlightConflicts \
                            disabledlogic truecandidatesoptions";

pub fn read(link: &Link<'_>) -> Option<Outcome> {
    let (_, code) = link.text.split_once("load=")?;
    link.page.contains("f-puzzles.com").then(|| puzzle(link.start.line, code))
}

pub fn puzzle(line: usize, code: &str) -> Outcome {
    let puzzle = packed::json(&packed::lz_string(code)?)?;
    packed::allow_only(&puzzle, CLASSIC_KEYS)?;
    let record = packed::board(line, &puzzle["grid"], |cell| {
        let marks = [&cell["centerPencilMarks"], &cell["cornerPencilMarks"]];
        (&cell["value"], cell["given"] == true, marks)
    })?;
    for cell in Cell::ALL {
        let object = &puzzle["grid"][cell.row()][cell.column()];
        if object.get("region").is_some_and(|region| packed::number(region) != Some(cell.block())) {
            return Err(variant::refuse("jigsaw"));
        } else if packed::is_set(&object["givenPencilMarks"]) {
            return Err(variant::refuse("given-pencil-mark"));
        }
    }
    let doubt = variant::warning("text of the rules", puzzle["ruleset"].as_str());
    Ok(record.titled(puzzle["title"].as_str()).with_warnings(doubt))
}
