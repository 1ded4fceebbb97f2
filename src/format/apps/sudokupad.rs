//! SudokuPad's long links, whose id is a kind and a code, and its JSON, which describes a drawing.

use serde_json::Value;

use super::packed::{self, is_set, list};
use super::setting::Setting;
use super::{exchange, fpuzzles, link::Link};
use crate::board::{CellSet, Extra, Size};
use crate::format::data::json::Object;
use crate::format::{Outcome, Place, ReadError, grids::line, variant};

const HOSTS: [&str; 3] = ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];
const KNOWN_KEYS: &str = "cellSize cells regions cages lines underlays global duration";
/// The short form's keys.
const KEYS: &str = "cs:cellSize ce:cells v:value re:regions ca:cages l:lines a:arrows o:overlays \
                    u:underlays wp:wayPoints c:color th:thickness ct:center w:width h:height \
                    c2:backgroundColor";
const DIAGONALS_COLOUR: &str = "#34bbe6";

pub fn read(link: &Link<'_>) -> Option<Outcome> {
    let path = HOSTS.iter().find_map(|host| Some(link.text.split_once(host)?.1));
    let id = path.map_or(link.text, |path| path.trim_start_matches("sudoku/"));
    let id = id.split_once("puzzleid=").filter(|_| path.is_some()).map_or(id, |(_, id)| id);
    let id = id.split(['?', '&', '#']).next()?;
    let kinds = ["fpuzzles", "fpuz", "scl", "ctc", "scf"];
    let (kind, code) = kinds.into_iter().find_map(|kind| Some((kind, id.strip_prefix(kind)?)))?;
    // A short id that is kept on the server may start like a kind. Packed JSON starts with `N4`.
    match kind {
        _ if code.len() < 15 => None,
        "scf" => path.map(|_| compact(link.place_of(code), code)),
        _ if !code.starts_with("N4") && (path.is_none() || code.len() < 80) => None,
        "scl" | "ctc" => Some(unpack(link.start.line, code)),
        _ => Some(fpuzzles::unpack(link.start.line, code)),
    }
}

/// Sudoku Exchange's short code, and then flags, each after a `*`.
fn compact(start: Place, code: &str) -> Outcome {
    let mut parts = code.trim_end_matches(['.', ',', ')', '\'']).split('*');
    let mut values = exchange::values(start, parts.next().unwrap_or_default())?;
    // Blanks at the end are left out, so a link that is cut short is a board too.
    let doubt = "the last row is empty; if it should not be, the link is cut short".to_owned();
    let doubt = (values.len() <= 72).then_some(doubt);
    values.resize(values.len().max(81), 0);
    let mut record = line::of_values(start, &values)?.with_warnings(doubt);
    for mut flags in parts {
        while let Some((flag, rest)) = flags.split_at_checked(1) {
            (record, flags) = match flag {
                "t" => (record.titled(Some(rest)), ""),
                "a" => (record, ""),
                "x" => (record.with_extras(&[Extra::Diagonal])?, rest),
                "w" => (record.with_extras(&[Extra::Windoku])?, rest),
                _ => return Err(variant::refuse_rule(flags)),
            };
        }
    }
    Ok(record)
}

fn unpack(line: usize, code: &str) -> Outcome {
    let text = packed::lz_string(code)?;
    game(line, &packed::json(&text).or_else(|_| packed::json(&as_json(&text)))?)
}

pub fn object(object: &Object<'_>) -> Option<Outcome> {
    object.get("cellsize").or(object.get("regions").filter(|it| it.starts_with('[')))?;
    Some(game(object.start.line, &packed::with_rows_of_objects(object, "cells")?))
}

fn game(line: usize, puzzle: &Value) -> Outcome {
    packed::allow_only(puzzle, KNOWN_KEYS)?;
    let size = packed::size_of(&puzzle["cells"])?;
    let board = packed::board(size, &puzzle["cells"], |cell| {
        (&cell["value"], true, [&cell["centremarks"], &cell["pencilMarks"]])
    })?;
    let mut setting = Setting::of(size);
    for rule in list(&puzzle["global"]).iter().map(|rule| rule.as_str().unwrap_or("global")) {
        setting.extras.push(rule.parse().map_err(|_| variant::refuse_rule(rule))?);
    }
    let mut doubt = None;
    for line in list(&puzzle["lines"]) {
        let is_falling = diagonal(size, line).ok_or_else(|| variant::refuse_with("lines"))?;
        setting.add_diagonal(is_falling);
        if !line["color"].as_str().is_some_and(|it| it.to_lowercase().starts_with(DIAGONALS_COLOUR))
        {
            doubt = Some("the lines from corner to corner are read as diagonals".to_owned());
        }
    }
    for underlay in list(&puzzle["underlays"]) {
        match square(size, underlay) {
            Some(cells) if cells.len() == size.side() => setting.houses.push(cells),
            Some(cells) => setting.coloured |= cells,
            None => return Err(variant::refuse_with("shapes or texts in the grid")),
        }
    }
    let regions = list(&puzzle["regions"]).iter().map(|cells| packed::cells(size, cells));
    let mut regions = regions.collect::<Result<Vec<_>, _>>()?;
    setting.houses.extend(regions.drain(size.side().min(regions.len())..));
    setting.regions = Some(regions);
    for cage in list(&puzzle["cages"]).iter().filter(|cage| is_set(&cage["cells"])) {
        take_cage(&mut setting, cage)?;
    }
    packed::describe(&mut setting, puzzle, list(&puzzle["cages"]))?;
    Ok(setting.record(line, board)?.with_warnings(doubt))
}

fn take_cage(setting: &mut Setting, cage: &Value) -> Result<(), ReadError> {
    let size = setting.size;
    let cells = packed::cells(size, &cage["cells"])?;
    let sum = packed::sum(&cage["value"])?.or(packed::sum(&cage["sum"])?);
    let is_no_cage = cage["style"] == "extraregion" || is_set(&cage["hidden"]);
    if cage["type"] == "disjoint" {
        return Err(variant::refuse_with("disjoint groups"));
    } else if cage["unique"] == false {
        return Err(variant::refuse_with("cages in which digits may repeat"));
    } else if is_no_cage && cells.len() == size.side() && sum.is_none_or(|it| it == size.total()) {
        setting.houses.push(cells);
    } else {
        setting.add_cage(cells, sum);
    }
    Ok(())
}

/// A length or a coordinate in halves of a cell. In the short form it is a string.
fn halves(value: &Value) -> Option<usize> {
    let doubled = 2.0 * value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    (doubled.fract() == 0.0 && (0.0..100.0).contains(&doubled)).then_some(doubled as usize)
}

/// For a line from corner to corner, whether it is the one through the top left.
fn diagonal(size: Size, line: &Value) -> Option<bool> {
    let far = 2 * size.side();
    let corner = |point: &Value| {
        let (row, column) = (halves(&point[0])?, halves(&point[1])?);
        [row, column].iter().all(|at| [0, far].contains(at)).then_some((row, column))
    };
    let [from, to] = list(&line["wayPoints"]) else { return None };
    let (from, to) = (corner(from)?, corner(to)?);
    (from.0 != to.0 && from.1 != to.1).then_some(from.0 == from.1)
}

/// The cells under a plain rectangle that covers them exactly.
fn square(size: Size, shape: &Value) -> Option<CellSet> {
    let span = |centre: &Value, length: &Value| {
        let (centre, length) = (halves(centre)?, halves(length).filter(|it| it % 2 == 0)? / 2);
        let start = centre.checked_sub(length).filter(|start| start % 2 == 0)? / 2;
        (length > 0 && start + length <= size.side()).then_some((start, length))
    };
    let (top, rows) = span(&shape["center"][0], &shape["height"])?;
    let (left, columns) = span(&shape["center"][1], &shape["width"])?;
    let is_plain = !["text", "te", "rounded", "r", "angle"].iter().any(|key| is_set(&shape[key]));
    is_plain.then_some(CellSet::rectangle(size.cell(top, left)?, rows, columns))
}

/// The short form has bare keys and colours, strings in `'`, `t` and `f`, and nothing for `{}`.
fn as_json(short: &str) -> String {
    let (mut json, mut symbols) = (String::new(), short.chars().peekable());
    while let Some(symbol) = symbols.next() {
        let (mut word, last) = (String::new(), json.chars().next_back().unwrap_or(' '));
        if "[]{}:,".contains(symbol) {
            let is_gap = matches!((last, symbol), (',', ',' | ']') | ('[', ','));
            json.extend(is_gap.then_some("{}"));
            json.push(symbol);
            continue;
        } else if matches!(symbol, '\'' | '"') {
            while let Some(inner) = symbols.next().filter(|&inner| inner != symbol) {
                let escaped = symbols.next_if(|_| inner == '\\');
                word.push(escaped.map_or(inner, |c| if c == 'n' { ' ' } else { c }));
            }
        } else {
            word.push(symbol);
            word.extend(std::iter::from_fn(|| symbols.next_if(|&c| !"[]{}:,".contains(c))));
        }
        let long = KEYS.split(' ').find_map(|pair| pair.strip_prefix(&*word)?.strip_prefix(':'));
        json += &match (symbols.peek(), symbol, &*word) {
            (Some(':'), ..) => Value::from(long.unwrap_or(&word)),
            (_, 't', "t" | "true") => Value::Bool(true),
            (_, 'f' | 'n', "f" | "false" | "null") => Value::Bool(false),
            _ => Value::from(word),
        }
        .to_string();
    }
    json
}
