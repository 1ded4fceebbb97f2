//! f-puzzles' JSON: bare, in its own `?load=` links, and in SudokuPad's.

use serde_json::{Map, Value, json};

use super::link::Link;
use super::packed::{self, is_set, list};
use super::setting::{self, Setting};
use crate::board::{Board, Cell, CellSet, Extra, Rules};
use crate::format::data::json::Object;
use crate::format::{Outcome, ReadError, Record, prose, variant};

const KEYS: &str = "size grid killercage cage extraregion diagonal+ diagonal- antiknight antiking \
                    highlightConflicts disabledlogic truecandidatesoptions";
const CELL_KEYS: &str = "value given region c cArray highlight highlightArray centerPencilMarks \
                         cornerPencilMarks givenPencilMarks";

pub fn read(link: &Link<'_>) -> Option<Outcome> {
    let (_, code) = link.text.split_once("load=")?;
    link.page.contains("f-puzzles.com").then(|| unpack(link.start.line, code))
}

pub fn unpack(line: usize, code: &str) -> Outcome {
    game(line, &packed::json(&packed::lz_string(code)?)?)
}

/// Other programs have a `size` and a `grid` of values too, and those values are clues.
pub fn object(object: &Object<'_>) -> Option<Outcome> {
    object.get("size")?;
    let puzzle = packed::with_rows_of_objects(object, "grid")?;
    let cells = list(&puzzle["grid"]).iter().flat_map(list).filter_map(Value::as_object);
    let keys = Vec::from_iter(cells.flat_map(Map::keys).map(String::as_str));
    let has_its_cells = keys.iter().all(|key| CELL_KEYS.split(' ').any(|known| known == *key));
    let has_drawings = puzzle.as_object()?.values().any(|value| value[0].is_object());
    let is_telling = keys.contains(&"given") || !keys.contains(&"value") || has_drawings;
    ((has_its_cells && is_telling) || object.get("ruleset").is_some())
        .then(|| game(object.start.line, &puzzle))
}

fn game(line: usize, puzzle: &Value) -> Outcome {
    packed::allow_only(puzzle, KEYS)?;
    let size = packed::size_of(&puzzle["grid"])?;
    let board = packed::board(size, &puzzle["grid"], |cell| {
        let marks = [&cell["centerPencilMarks"], &cell["cornerPencilMarks"]];
        (&cell["value"], cell["given"] == true, marks)
    })?;
    let mut setting = Setting::of(size);
    take_cells(&mut setting, &puzzle["grid"])?;
    if list(&puzzle["cage"]).iter().any(|cage| is_set(&cage["cells"])) {
        return Err(variant::refuse_with("drawn cages that are no killer's"));
    }
    for cage in list(&puzzle["killercage"]).iter().filter(|cage| is_set(&cage["cells"])) {
        setting.add_cage(packed::cells(size, &cage["cells"])?, packed::sum(&cage["value"])?);
    }
    for region in list(&puzzle["extraregion"]) {
        setting.houses.push(packed::cells(size, &region["cells"])?);
    }
    for (key, is_falling) in [("diagonal-", true), ("diagonal+", false)] {
        if is_set(&puzzle[key]) {
            setting.add_diagonal(is_falling);
        }
    }
    for (key, extra) in [("antiknight", Extra::AntiKnight), ("antiking", Extra::AntiKing)] {
        setting.extras.extend(is_set(&puzzle[key]).then_some(extra));
    }
    let cages = [list(&puzzle["cage"]), list(&puzzle["killercage"])].concat();
    packed::describe(&mut setting, puzzle, &cages)?;
    setting.record(line, board)
}

/// The cells' regions and colours. A cell without a `region` is in its usual box.
fn take_cells(setting: &mut Setting, rows: &Value) -> Result<(), ReadError> {
    let (boxes, mut labels) = (Rules::of_size(setting.size), Vec::new());
    for cell in setting.size.cells() {
        let object = &rows[cell.row()][cell.column()];
        let region = object.get("region").map_or(block_of(&boxes, cell), packed::number);
        labels.push(region.ok_or_else(|| variant::refuse_with("cells outside any region"))?);
        if is_set(&object["givenPencilMarks"]) {
            return Err(variant::refuse_with("given pencil marks"));
        }
        if is_set(&object["c"]) && object["c"] != "#FFFFFF" || is_set(&object["cArray"]) {
            setting.coloured.insert(cell);
        }
    }
    setting.label_regions(&labels)
}

fn block_of(rules: &Rules, cell: Cell) -> Option<usize> {
    rules.block_of(cell).map(|block| block.position())
}

/// A link that opens the game in SudokuPad.
pub fn write(record: &Record) -> String {
    let (board, rules) = (record.board(), record.board().rules());
    let cells = Vec::from_iter(rules.cells().iter().map(|cell| cell_object(board, cell)));
    let mut puzzle = json!({
        "size": rules.side(),
        "ruleset": prose::describe(rules),
        "grid": Vec::from_iter(cells.chunks(rules.side())),
    });
    if let Some(title) = record.title() {
        puzzle["title"] = title.into();
    }
    for &extra in rules.extras() {
        match extra {
            Extra::Diagonal => {
                puzzle["diagonal+"] = true.into();
                puzzle["diagonal-"] = true.into();
            }
            Extra::Windoku => {
                let windows = setting::houses_of(extra, rules.size());
                puzzle["extraregion"] = windows.into_iter().map(group).collect();
            }
            Extra::AntiKnight => puzzle["antiknight"] = true.into(),
            Extra::AntiKing => puzzle["antiking"] = true.into(),
        }
    }
    if rules.has_cages() {
        let cages = rules.cages().iter().map(|cage| {
            let mut object = group(cage.cells());
            if let Some(sum) = cage.sum() {
                object["value"] = sum.to_string().into();
            }
            object
        });
        puzzle["killercage"] = cages.collect();
    }
    // Chat programs leave the padding out of what they make clickable, and nothing needs it.
    let code = lz_str::compress_to_base64(&puzzle.to_string());
    format!("https://sudokupad.app/fpuzzles{}\n", code.trim_end_matches('='))
}

fn cell_object(board: &Board, cell: Cell) -> Value {
    let mut object = json!({});
    if let Some(digit) = board.digits().get(cell) {
        object["value"] = digit.get().into();
    }
    if board.is_clue(cell) {
        object["given"] = true.into();
    }
    if !board.note_set(cell).is_empty() {
        object["centerPencilMarks"] = board.notes(cell).map(|digit| digit.get()).collect();
    }
    if board.rules().has_regions() {
        object["region"] = block_of(board.rules(), cell).into();
    }
    object
}

fn group(cells: CellSet) -> Value {
    json!({"cells": Vec::from_iter(cells.iter().map(|cell| cell.to_string().to_uppercase()))})
}
