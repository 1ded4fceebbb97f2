//! SudokuPad's long links, whose id is a kind and a code.

use serde_json::Value;

use super::{exchange, fpuzzles, link::Link, packed};
use crate::format::{Outcome, Place, grids::line, variant};

const HOSTS: [&str; 3] = ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];
const CLASSIC_KEYS: &str = "id cellSize cells regions cages metadata metaData settings title \
                            author rules solution source";
/// The short form's keys.
const KEYS: &str =
    "cs:cellSize ce:cells v:value re:regions ca:cages l:lines a:arrows o:overlays u:underlays";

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
        "scl" | "ctc" => Some(puzzle(link.start.line, code)),
        _ => Some(fpuzzles::puzzle(link.start.line, code)),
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
    for flags in parts {
        match flags.split_at_checked(1) {
            Some(("t", title)) => record = record.titled(Some(title)),
            Some(("a", _)) | None => {}
            Some(("x", _)) => return Err(variant::refuse("diagonal")),
            Some(("w", _)) => return Err(variant::refuse("windoku")),
            Some(_) => return Err(variant::refuse_rule(flags)),
        }
    }
    Ok(record)
}

fn puzzle(line: usize, code: &str) -> Outcome {
    let text = packed::lz_string(code)?;
    let puzzle = packed::json(&text).or_else(|_| packed::json(&as_json(&text)))?;
    let mut record = packed::board(line, &puzzle["cells"], |cell| {
        (&cell["value"], true, [&cell["centremarks"], &cell["pencilMarks"]])
    })?;
    // A cage without cells holds a `key: value` about the puzzle.
    let cages = packed::list(&puzzle["cages"]);
    if cages.iter().any(|cage| packed::is_set(&cage["cells"])) {
        return Err(variant::refuse("killer"));
    }
    packed::allow_only(&puzzle, CLASSIC_KEYS)?;
    packed::check_boxes(&puzzle["regions"])?;
    let objects = [&puzzle, &puzzle["metadata"], &puzzle["metaData"]].map(Value::as_object);
    let set = objects.into_iter().flatten().flatten().filter(|(_, value)| packed::is_set(value));
    let in_cages = cages.iter().filter_map(|cage| cage["value"].as_str()?.split_once(':'));
    let in_objects = set.map(|(key, value)| (key.as_str(), value.as_str().unwrap_or_default()));
    for (key, text) in in_objects.chain(in_cages) {
        record = match (key, variant::named_in(key)) {
            ("title", _) => record.titled(Some(text)),
            ("rules", _) => record.with_warnings(variant::warning("text of the rules", Some(text))),
            (_, Some(kind)) => return Err(variant::refuse(kind)),
            _ => record,
        };
    }
    Ok(record)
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
