//! Puzzles that are not classic 9×9 Sudoku. Their clues look classic, so they are refused by name.

use super::{ReadError, error, quoted};
use crate::board::words::counted;

/// The sides of the other grids in common use.
pub const SIDES: [usize; 5] = [4, 6, 12, 16, 25];

const NAMES: [(&str, &str); 16] = [
    ("killer", "killer"),
    ("diagonal", "diagonal"),
    ("sudokux", "diagonal"),
    ("xsudoku", "diagonal"),
    ("jigsaw", "jigsaw"),
    ("irregular", "jigsaw"),
    ("windoku", "windoku"),
    ("hypersudoku", "windoku"),
    ("samurai", "samurai"),
    ("thermo", "thermo"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("nonconsecutive", "non-consecutive"),
    ("foglight", "fog"),
    ("fogofwar", "fog"),
    ("kenken", "KenKen"),
];

pub fn refuse(kind: &str) -> ReadError {
    error!("{kind} puzzles are not supported, only classic 9×9 Sudoku")
}

/// Refuses a rule by its usual name or, failing that, by the name that the file has for it.
pub fn refuse_rule(name: &str) -> ReadError {
    refuse(named_in(name).unwrap_or(&quoted(name)))
}

pub fn refuse_side(side: usize) -> ReadError {
    refuse(&format!("{side}×{side}"))
}

/// The error for a board of `count` cells, which is not 81.
pub fn wrong_count(count: usize) -> String {
    match SIDES.into_iter().find(|side| side * side == count) {
        Some(side) => format!("{count} cells instead of 81: {}", refuse_side(side)),
        None => format!("{} instead of 81", counted(count, "cell", "cells")),
    }
}

/// Words are no ground for refusing: "Killer" is also a level of classic puzzles.
pub fn warning(what: &str, words: Option<&str>) -> Option<String> {
    let (kind, limit) = (named_in(words?)?, "other rules than the classic ones are not supported");
    Some(format!("the {what} suggests a {kind} puzzle; {limit}"))
}

/// The variant that a title, an address or a key names.
pub fn named_in(text: &str) -> Option<&'static str> {
    let text = text.to_ascii_lowercase();
    let words: Vec<&str> =
        text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).collect();
    // Classic puzzles are described as having "diagonal symmetry".
    if words.iter().any(|word| word.starts_with("symmetr")) {
        return None;
    }
    let is_named = |name: &str| {
        words.iter().any(|word| word.starts_with(name))
            || words.windows(2).any(|pair| name.strip_prefix(pair[0]) == Some(pair[1]))
    };
    NAMES.into_iter().find(|(name, _)| is_named(name)).map(|(_, kind)| kind)
}
