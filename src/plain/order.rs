//! What a typed line asks for.

use super::reading::Detail;
use crate::board::{Cell, CellSet, Digit, Shape, Size, words};
use crate::editor::{Action, Scope};
use crate::format;

/// The words that are no action's name.
const OWN_WORDS: [&str; 14] = [
    "row",
    "column",
    "box",
    "region",
    "board",
    "missing",
    "candidates",
    "status",
    "repeat",
    "more",
    "note",
    "sample",
    "cage",
    "uncage",
];

/// The cells that a line begins with, and what it says after them.
#[derive(Debug, PartialEq, Eq)]
pub struct Order<'a> {
    pub cells: Vec<Cell>,
    pub verb: Verb<'a>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Verb<'a> {
    /// Nothing after the cells, or an empty line.
    Nothing,
    Keys(Vec<Stroke>),
    Notes(Vec<Digit>),
    /// A house, by its shape and its number.
    Read(Shape, Digit, Detail),
    ReadBoard(Detail),
    Candidates,
    ReadCages,
    /// Reads the cage of one cell, or makes one of several cells or with a sum.
    Cage(CellSet, Option<usize>),
    Uncage,
    Status,
    /// The last answer again.
    Repeat,
    /// The next items of a list.
    More,
    /// A word that needs a digit, without one. The question asks for it.
    Unfinished(String),
    /// With the answer to whatever it is going to ask.
    Do(Action, &'a str),
}

/// One of the keys that a grid is typed with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Digit(Digit),
    Blank,
    Pen,
}

pub fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word, rest.trim_start())
}

impl Order<'_> {
    /// The error is a sentence for the player.
    pub fn parse(line: &str, size: Size) -> Result<Order<'_>, String> {
        let (mut cells, rest) = leading_cells(line);
        let (word, after) = first_word(rest);
        let verb = match word.to_lowercase().as_str() {
            "cage" => cage(&mut cells, after)?,
            word @ ("uncage" | "candidates") => {
                let (more, "") = leading_cells(after) else {
                    return Err(format!("Only a cell may follow {word}."));
                };
                cells.extend(more);
                if word == "uncage" { Verb::Uncage } else { Verb::Candidates }
            }
            _ => Verb::parse(rest, size)?,
        };
        let verb = match verb {
            Verb::Do(Action::Light, "") => Verb::Unfinished("Which digit?".to_owned()),
            Verb::Do(action, rest) if !asks(action) => match leading_cells(rest) {
                (more, "") => {
                    cells.extend(more);
                    Verb::Do(action, "")
                }
                _ => return Err(format!("Only cells may follow {}.", action.row().name)),
            },
            verb => verb,
        };
        let caged = if let Verb::Cage(cells, _) = verb { cells } else { CellSet::EMPTY };
        if let Some(cell) =
            cells.iter().copied().chain(caged).find(|&it| !size.cells().contains(it))
        {
            return Err(format!("A {size} board has no {cell}."));
        }
        let begins_a_row = matches!(cells[..], [cell] if cell.column() == 0);
        match &verb {
            Verb::Keys(keys) if count(keys) == size.side() && begins_a_row => {}
            Verb::Keys(keys) if count(keys) != 1 && !cells.is_empty() => {
                return Err(
                    "A cell takes one digit, or 0 to erase. For notes: r1c3 note 2 4.".to_owned()
                );
            }
            _ => {}
        }
        Ok(Order { cells, verb })
    }
}

impl Verb<'_> {
    /// Whether it changes nothing, so that it can be obeyed while a question is open.
    pub fn is_harmless(&self) -> bool {
        matches!(
            self,
            Verb::Nothing
                | Verb::Read(..)
                | Verb::ReadCages
                | Verb::ReadBoard(_)
                | Verb::Candidates
                | Verb::Status
                | Verb::Do(Action::Help | Action::Quit, _)
        )
    }
}

/// The cells may stand before the word, and on either side of the sum. It takes them for itself.
fn cage(cells: &mut Vec<Cell>, rest: &str) -> Result<Verb<'static>, String> {
    let (before_the_sum, rest) = leading_cells(rest);
    let (sum, rest) = first_word(rest);
    let (after_the_sum, rest) = leading_cells(rest);
    let sum = Some(sum.trim_end_matches([':', ','])).filter(|sum| !sum.is_empty()).map(str::parse);
    match sum.transpose() {
        Ok(sum) if rest.is_empty() => Ok(Verb::Cage(
            cells.drain(..).chain(before_the_sum).chain(after_the_sum).collect(),
            sum,
        )),
        _ => Err("A cage is its sum and its cells: cage 15 r1c1 r1c2.".to_owned()),
    }
}

/// How many cells the keys fill.
pub fn count(keys: &[Stroke]) -> usize {
    keys.iter().filter(|&&key| key != Stroke::Pen).count()
}

fn leading_cells(line: &str) -> (Vec<Cell>, &str) {
    let (mut cells, mut rest) = (Vec::new(), line.trim());
    while let Some(cell) = rest.get(..4).and_then(Cell::from_name)
        && !rest[4..].starts_with(char::is_alphanumeric)
    {
        cells.push(cell);
        rest = rest[4..].trim_start_matches(|it: char| it.is_whitespace() || ",=:".contains(it));
    }
    (cells, rest)
}

/// Whether the action has a question, which the rest of its line may answer.
fn asks(action: Action) -> bool {
    use Action::*;
    let lists = [Samples, Generate, Recent, Lessons, Steps, Settings, Guess, Rules, Draw];
    lists.contains(&action)
        || matches!(action, Open | Write | Print | Restart | SolveAll | Light | Help)
}

impl Verb<'_> {
    fn parse(line: &str, size: Size) -> Result<Verb<'_>, String> {
        let (typed, rest) = first_word(line);
        let word = typed.to_lowercase().replace('-', "_");
        if let Some(reading) = reading(line, size) {
            return reading;
        }
        match word.as_str() {
            "" => Ok(Verb::Nothing),
            "cages" => Ok(Verb::ReadCages),
            "repeat" | "again" => Ok(Verb::Repeat),
            "enter" => Ok(Verb::Do(Action::NextRow, rest)),
            "more" => Ok(Verb::More),
            "status" => Ok(Verb::Status),
            "note" if rest.is_empty() => Ok(Verb::Unfinished("Which note?".to_owned())),
            "note" | "notes" | "quick_note" if !rest.is_empty() => notes(rest),
            _ if typed.len() == 2 && typed.starts_with('-') && rest.is_empty() => {
                notes(&typed[1..])
            }
            "sample" => Ok(Verb::Do(Action::Samples, rest)),
            "exit" => Ok(Verb::Do(Action::Quit, rest)),
            _ => (strokes(line, size).map(Verb::Keys))
                .or_else(|| Some(Verb::Do(action(typed, &word)?, rest)))
                .ok_or_else(|| unknown(typed, &word)),
        }
    }
}

/// `row 1` or `board`, with `full` or `missing` before or after it. `None` for any other line.
fn reading(line: &str, size: Size) -> Option<Result<Verb<'static>, String>> {
    let (line, mut detail, mut words) = (line.to_lowercase(), Detail::Digits, Vec::new());
    for word in line.split_whitespace() {
        match word {
            "full" => detail = Detail::Full,
            "missing" => detail = Detail::Missing,
            "in" | "from" if detail != Detail::Digits || !words.is_empty() => {}
            other => words.push(other),
        }
    }
    let shape = match words.first().copied() {
        Some("board") => return Some(Ok(Verb::ReadBoard(detail))),
        Some("row") => Shape::Row,
        Some("column" | "col") => Shape::Column,
        Some("box") => Shape::Box,
        Some("region") => Shape::Region,
        Some("diagonal") => Shape::Diagonal,
        Some("window") => Shape::Window,
        _ if detail != Detail::Digits && ["missing", "full"].contains(&first_word(&line).0) => {
            return Some(Err("Name a house too: missing row 1, or box 2 full.".to_owned()));
        }
        _ => return None,
    };
    let kind = shape.name();
    Some(match words[1..] {
        [] => Ok(Verb::Unfinished(format!("Which {kind}?"))),
        [number] if let Some(number) = number.parse().ok().and_then(Digit::new) => {
            Ok(Verb::Read(shape, number, detail))
        }
        _ => Err(format!("Say which {kind}, from 1 to {}: {kind} 2.", size.side())),
    })
}

fn notes(digits: &str) -> Result<Verb<'static>, String> {
    let digits = digits.chars().filter(|it| ![' ', ','].contains(it)).map(Digit::from_char);
    let digits = digits.collect::<Option<Vec<Digit>>>().filter(|digits| !digits.is_empty());
    digits.map(Verb::Notes).ok_or_else(|| "Notes are digits from 1 to 9: r1c3 note 2 4.".to_owned())
}

/// Spaces only part the keys, since they cannot be heard. A comma is a blank, unless commas part
/// the cells of a row.
fn strokes(line: &str, size: Size) -> Option<Vec<Stroke>> {
    let stroke = |symbol: char| match symbol {
        '0' | '.' | '-' | ',' => Some(Stroke::Blank),
        '+' => Some(Stroke::Pen),
        _ => Digit::from_char(symbol).map(Stroke::Digit),
    };
    let keys = |text: &str| -> Option<Vec<Stroke>> {
        text.chars().filter(|&it| !it.is_whitespace() && it != '|').map(stroke).collect()
    };
    let fields = line.split(',').map(keys).collect::<Option<Vec<_>>>()?;
    if fields.len() != size.side() || fields.iter().any(|field| count(field) > 1) {
        return keys(line);
    }
    let filled = |field: Vec<Stroke>| if field.is_empty() { vec![Stroke::Blank] } else { field };
    Some(fields.into_iter().flat_map(filled).collect())
}

/// By its name, or by the one letter that is its key on the full screen.
pub fn action(typed: &str, word: &str) -> Option<Action> {
    let is_named = |action: &Action| {
        let has_the_key = action.scope() != Scope::Asking && action.row().keys.contains(&typed);
        action.row().name == word || (typed.len() == 1 && has_the_key)
    };
    Action::ALL.iter().copied().find(is_named).filter(|&action| action != Action::Digit)
}

pub fn unknown(typed: &str, word: &str) -> String {
    let shown: String = format::clean(typed).chars().take(40).collect();
    if let [b'r', b'0'..=b'9', ..] = word.as_bytes() {
        return format!(
            "\"{shown}\" is no cell. They run from r1c1 to r9c9, with a space before the digit."
        );
    }
    let actions = Action::ALL.iter().filter(|&&action| action != Action::Digit);
    let known = nearest_first(word, actions.map(|it| it.row().name).chain(OWN_WORDS).collect());
    format!(
        "\"{shown}\" is no command. The nearest are {}. Type help for more.",
        words::and(&known[..3])
    )
}

/// Orders names by how like a mistyped word they are.
pub fn nearest_first<Name: AsRef<str>>(word: &str, mut names: Vec<Name>) -> Vec<Name> {
    let word: String = word.to_lowercase().chars().take(40).collect();
    // In a short word, the first measure overlooks two swapped letters.
    let likeness = |name: &Name| {
        let name = name.as_ref().to_lowercase();
        strsim::jaro_winkler(&name, &word) + f64::from(strsim::osa_distance(&name, &word) <= 1)
    };
    names.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    names
}
