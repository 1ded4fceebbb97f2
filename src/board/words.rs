//! Small pieces of English that every message shares.

use std::fmt::Display;

use super::{CellSet, Digit};

/// Longer lists of cells or of alternatives are cut short in words.
pub const MOST_NAMED: usize = 12;

/// `two` up to `nine`, and figures beyond.
pub fn number(count: usize) -> String {
    const NAMES: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    NAMES.get(count).map_or_else(|| count.to_string(), |&name| name.to_owned())
}

/// `1 cell`, `2 cells`.
pub fn counted(count: usize, one: &str, several: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(char::to_uppercase).into_iter().flatten().chain(letters).collect()
}

pub fn uncapitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(char::to_lowercase).into_iter().flatten().chain(letters).collect()
}

/// `a 3`, `an 8`.
pub fn a_digit(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

/// Capitalises the first word, unless it is the name of a cell.
pub fn sentence_case(text: &str) -> String {
    match text.as_bytes() {
        [b'r', b'1'..=b'9', ..] => text.to_owned(),
        _ => capitalised(text),
    }
}

/// `a, b, c`.
pub fn commas(items: impl IntoIterator<Item = impl Display>) -> String {
    texts(items).join(", ")
}

/// `a, b and c`.
pub fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(&texts(items), "and")
}

/// The cells by name, or their number if they are many.
pub fn cells(cells: CellSet) -> String {
    if cells.len() <= MOST_NAMED { and(cells) } else { format!("{} cells", cells.len()) }
}

/// `a, b or c`.
pub fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(&texts(items), "or")
}

/// `a; or b; or one of 7 more`.
pub fn alternatives(all: &[impl Display]) -> String {
    // Naming the last one is no longer than saying that there is one more.
    if all.len() <= MOST_NAMED + 1 {
        return texts(all).join("; or ");
    }
    let (named, more) = all.split_at(MOST_NAMED);
    format!("{}; or one of {} more", texts(named).join("; or "), more.len())
}

/// Each kind of list gets a copy of this, so it is kept small.
fn texts(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    let mut texts = Vec::new();
    for item in items {
        texts.push(item.to_string());
    }
    texts
}

fn joined(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {conjunction} {last}", first.join(", "))
        }
        _ => items.concat(),
    }
}
