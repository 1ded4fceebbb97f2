//! JSON that wraps a list or a string of cells. Values stay unparsed slices of the text, so that
//! each board knows its line.

use std::borrow::Cow;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::lists::{self, Found};
use super::rules::Beside;
use super::tree::Node;
use super::{lossless, names};
use crate::format::grids::{table, text_row};
use crate::format::limits::{MAX_BOARDS, MAX_LINE_KIB, cap};
use crate::format::{
    Outcome, Place, Places, ReadError, Record, bail, error, plain, quoted, recognisers,
};
use crate::format::{prose, variant};

/// Reads an object if it is of the kind that one particular program writes.
pub type ObjectReader = fn(&Object<'_>) -> Option<Outcome>;

/// Whether the text has a `{"key":`, which no list of cells has.
pub fn has_object(text: &str) -> bool {
    text.split('{').skip(1).any(|inside| {
        let key_on = inside.trim_start().strip_prefix(['"', '“']);
        let after_key = key_on.and_then(|rest| rest.split_once(['"', '”']));
        after_key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
    })
}

/// The boards in the JSON values that the text starts with.
pub fn read(start: Place, text: &str, objects: &[ObjectReader]) -> Vec<Outcome> {
    let first = |text| serde_json::Deserializer::from_str(text).into_iter::<&RawValue>().next();
    let bracketed = |text| str::trim_start_matches(text, |symbol| !matches!(symbol, '[' | '{'));
    let text = &*with_nulls(text);
    // Curly quotes belong in a title, but a word processor may have put them everywhere.
    let straightened = plain(text);
    let text = if matches!(first(bracketed(text)), Some(Err(_))) { &straightened } else { text };
    let mut walk = Walk { places: Places::new(text, start), objects };
    let (mut outcomes, mut rest) = (Vec::new(), bracketed(text));
    while rest.starts_with(['{', '[']) && !cap(&mut outcomes) {
        let place = walk.places.of(rest);
        let (value, boards) = match first(rest) {
            Some(Ok(value)) => (value.get(), walk.value(value.get()).boards),
            Some(Err(error)) => (rest, vec![Err(malformed(place, rest, &error))]),
            None => break,
        };
        let boards = if boards.is_empty() { in_a_tree(place, value) } else { boards };
        outcomes.extend(if boards.is_empty() { vec![Err(no_board(place))] } else { boards });
        rest = rest[value.len()..].trim_start_matches([',', ' ', '\t', '\n']);
    }
    outcomes
}

/// Python writes `NaN`, and JavaScript `undefined`, which JSON lacks. Every column stays as it is.
fn with_nulls(text: &str) -> Cow<'_, str> {
    let mut mended = Cow::Borrowed(text);
    for (word, blank) in [("NaN", "\" \""), ("undefined", "null     ")] {
        if text.contains(word) {
            let starts_word =
                |&(at, _): &(usize, u8)| text.as_bytes()[at..].starts_with(word.as_bytes());
            for (at, _) in lists::outside_quotes(text).filter(starts_word) {
                mended.to_mut().replace_range(at..at + word.len(), blank);
            }
        }
    }
    mended
}

fn in_a_tree(start: Place, text: &str) -> Vec<Outcome> {
    Node::of_json(start, text).map_or_else(|error| vec![Err(error)], |tree| tree.boards())
}

fn no_board(place: Place) -> ReadError {
    error!(place, "no board in this JSON: expected nine lists of nine cells, or a string of 81")
}

fn malformed(start: Place, text: &str, error: &serde_json::Error) -> ReadError {
    let above: usize =
        text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    // The parser stops after whatever is at fault, but before a control character in a string.
    let overshoot = usize::from(!error.to_string().starts_with("control character"));
    let end = text.floor_char_boundary((above + error.column()).saturating_sub(overshoot));
    let cause = match text[end..].chars().next() {
        _ if error.is_eof() => "it ends too soon",
        Some('}' | ']') if text[..end].trim_end().ends_with(',') => {
            "a comma before the closing bracket"
        }
        None | Some('\n') => "the line ends in the middle of a value",
        Some(symbol) => &format!("{} does not belong here", quoted(&symbol.to_string())),
    };
    error!(start.after(text[..end].trim_end_matches('\n')), "malformed JSON: {cause}")
}

pub struct Object<'a> {
    pub start: Place,
    pub text: &'a str,
    /// In their written order, with keys in lower case.
    pub entries: Vec<(String, &'a str)>,
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Object<'a>;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Object<'a>, A::Error> {
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            self.entries.push((key.trim().to_lowercase(), value.get()));
        }
        Ok(self)
    }
}

impl<'a> Object<'a> {
    pub fn parse(start: Place, text: &'a str) -> serde_json::Result<Object<'a>> {
        let empty = Object { start, text, entries: Vec::new() };
        serde_json::Deserializer::from_str(text).deserialize_map(empty)
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.entries.iter().find(|entry| entry.0 == key && entry.1 != "null").map(|entry| entry.1)
    }

    fn title(&self) -> Option<String> {
        let value = names::TITLE.into_iter().find_map(|key| self.get(key))?;
        string(value).or_else(|| value.parse::<u64>().ok().map(|id| id.to_string()))
    }

    /// The rules that its keys state. Refuses any others, and cells that are not listed row by row.
    fn rules(&self) -> Result<Beside, ReadError> {
        let (mut beside, is_lossless) = (Beside::default(), lossless::is_one(self));
        let mut maps = names::REGIONS.into_iter().filter_map(|key| self.get(key));
        let regions = maps.find(|value| value.len() > 16);
        beside.regions = regions.filter(|_| !is_lossless).map(str::to_owned);
        let has_cages = is_lossless && self.get("cages").is_some_and(|cages| cages.contains('{'));
        let is_killer = |name: &str| name.eq_ignore_ascii_case("killer");
        for (key, value) in &self.entries {
            let content = value.trim_matches(['[', ']', '{', '}', '"', ' ', '\n']);
            if matches!(key.as_str(), "rules" | "variant") {
                beside.prose.extend(words_of(value).into_iter().filter(|it| prose::is_prose(it)));
            }
            let is_read = (has_cages && is_killer(content))
                || (is_lossless && ["rules", "regions", "cages"].contains(&key.as_str()))
                || (regions.is_some() && (is_jigsaw(key) || is_jigsaw(content)));
            if is_read || matches!(content, "" | "null" | "false" | "0") {
                continue;
            }
            beside.extras.extend(variant::extras_in_field(key, || words_of(value))?);
            if value.starts_with('"') && names::is_other_order(content) {
                bail!("cells listed by {value} are not supported, only by rows");
            }
        }
        Ok(beside)
    }
}

pub fn is_jigsaw(name: &str) -> bool {
    name.len() < 20 && variant::named_in(name) == Some("jigsaw")
}

/// A string, or the strings of a list.
fn words_of(value: &str) -> Vec<String> {
    string(value)
        .map(|only| vec![only])
        .or_else(|| serde_json::from_str(value).ok())
        .or_else(|| (value == "true").then(|| vec![value.to_owned()]))
        .unwrap_or_else(|| Vec::from_iter(variant::named_in(value).map(str::to_owned)))
}

pub fn string(value: &str) -> Option<String> {
    value.starts_with('"').then(|| serde_json::from_str(value).ok())?
}

struct Walk<'a> {
    places: Places<'a>,
    objects: &'a [ObjectReader],
}

impl<'a> Walk<'a> {
    fn value(&mut self, text: &'a str) -> Found {
        let start = self.places.of(text);
        let found = match text.as_bytes()[0] {
            b'{' => Object::parse(start, text).map(|object| self.object(&object)),
            b'[' if has_object(text) => serde_json::from_str(text).map(|items| self.array(items)),
            b'[' => Ok(lists::read(start, &plain(text))),
            b'"' => {
                serde_json::from_str(text).map(|inside: String| in_string(start.right(1), &inside))
            }
            _ => Ok(Found::default()),
        };
        found.unwrap_or_else(|error| Found::board(Err(malformed(start, text, &error))))
    }

    /// In a list of puzzles, an object with no board is a bad one: skipping it would shift the rest.
    fn array(&mut self, items: Vec<&'a RawValue>) -> Found {
        let (mut found, mut has_boards) = (Found::default(), false);
        for item in items.into_iter().map(RawValue::get) {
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

    fn object(&mut self, object: &Object<'a>) -> Found {
        let placed = |error: ReadError| error.on_line(object.start.line);
        if let Some(game) = self.objects.iter().find_map(|read| read(object)) {
            // A program's own keys are for its own reader.
            let title = object.title();
            let titled =
                |it: Record| if it.title().is_none() { it.titled(title.as_deref()) } else { it };
            return Found::board(game.map(titled).map_err(placed));
        }
        let rules = match object.rules() {
            Ok(rules) => rules,
            Err(refusal) => return Found::board(Err(placed(refusal))),
        };
        let mut found = match lossless::read(object) {
            Some(outcome) => Found::board(outcome),
            None => self.wrapped(object),
        };
        found.boards = rules.apply(found.boards, object.start.line);
        if let [Ok(record)] = &mut found.boards[..]
            && record.title().is_none()
        {
            *record = record.clone().titled(object.title().as_deref());
        }
        found
    }

    /// The boards among an object's values.
    fn wrapped(&mut self, Object { entries, .. }: &Object<'a>) -> Found {
        let (mut boards, mut solutions, mut rows) = (Vec::new(), Vec::new(), Vec::new());
        for (key, value) in entries.iter().filter(|(key, _)| !names::is_aside(key)) {
            if cap(&mut boards) || solutions.len() > MAX_BOARDS || rows.len() > lists::MAX_ROWS {
                break;
            }
            let inner = self.value(value);
            if names::is_solution(key) {
                solutions.extend(inner.boards.into_iter().map(|it| (key.as_str(), it)));
            } else {
                boards.extend(inner.boards);
                rows.extend(inner.rows.into_iter().map(|row| (key, row)));
            }
        }
        // Each row may have a key of its own, and an object's order means nothing.
        if rows.iter().all(|(key, _)| key.ends_with(char::is_numeric) || key.len() == 1) {
            rows.sort_by_key(|&(key, _)| key);
        }
        let rows: Vec<_> = rows.into_iter().map(|(_, row)| row).collect();
        boards.extend(Some(rows).filter(|rows| rows.len() > 4).and_then(lists::grid));
        let keys = Vec::from_iter(entries.iter().map(|(key, _)| key.as_str()));
        Found::boards(with_solutions(boards, solutions, &keys))
    }
}

/// Solutions are boards only where there is no puzzle, and none was meant. Each comes with its key.
pub fn with_solutions(
    mut boards: Vec<Outcome>,
    mut solutions: Vec<(&str, Outcome)>,
    keys: &[&str],
) -> Vec<Outcome> {
    let puzzles = || keys.iter().filter(|key| names::puzzle_rank(key).is_some());
    if boards.is_empty() && puzzles().next().is_none() {
        boards.extend(solutions.into_iter().map(|(_, solution)| solution));
        cap(&mut boards);
        return boards;
    }
    // There may be both an answer and the key to it.
    if solutions.len() > boards.len() {
        solutions.retain(|(key, _)| names::is_answer(key));
    }
    if solutions.len() == boards.len() {
        // Beside a `board`, which may be the answer itself, a solution is the key to it.
        let is_unsolved = puzzles().any(|key| names::is_unsolved(key));
        for (puzzle, (key, solution)) in boards.iter_mut().zip(&solutions) {
            let Ok(puzzle) = puzzle else { continue };
            if names::is_answer(key) || (is_unsolved && !names::is_key(key)) {
                puzzle.state_answer(solution);
            } else {
                puzzle.state_solution(solution);
            }
        }
    }
    boards
}

/// A string may hold whatever a line may, a grid with its line ends, or one row.
pub fn in_string(start: Place, text: &str) -> Found {
    let text = if text.len() > MAX_LINE_KIB << 10 { "" } else { text };
    let text = plain(text).replace('\n', " ");
    let mut found = Found::boards(recognisers::boards_in(start, &text));
    if found.boards.is_empty() && lists::is_packed_row(&text) {
        found.rows.push(lists::packed_row(start, &text));
    } else if found.boards.is_empty()
        && let text_row::Kind::Row(row) = text_row::read(start.line, &text, false)
        && row.is_whole_board()
    {
        found.boards.extend(table::read_whole(row));
    }
    found
}
