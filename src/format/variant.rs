//! Rules that a file names in words. The clues look classic, so what is not read is refused by name.

use super::{ReadError, error, quoted};
use crate::board::Extra;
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
    let is_played =
        ["killer", "jigsaw", "4×4", "6×6", "8×8"].contains(&kind) || kind.parse::<Extra>().is_ok();
    if is_played {
        error!("{kind} puzzles are not supported in this notation; ninefold's JSON can hold them")
    } else {
        error!("{kind} puzzles are not supported")
    }
}

/// For values that can only be the names of rules, or a text about them.
pub fn extras_named(names: &[String]) -> Result<Vec<Extra>, ReadError> {
    const CLASSIC: [&str; 9] =
        ["", "classic", "standard", "normal", "regular", "default", "none", "vanilla", "9x9"];
    let mut extras = Vec::new();
    for name in names.iter().flat_map(|list| list.split([',', '+'])) {
        let bare = name.to_lowercase().replace("sudoku", "");
        if let Ok(extra) = name.parse() {
            extras.push(extra);
        } else if names.iter().any(|text| text.split_whitespace().count() > 3) {
            extras.extend(extra_in(name)?);
        } else if !CLASSIC.contains(&bare.trim_matches([' ', '-', '_'])) {
            return Err(refuse_rule(name.trim()));
        }
    }
    Ok(extras)
}

/// For a text that may or may not name a rule.
pub fn extra_in(text: &str) -> Result<Option<Extra>, ReadError> {
    let Some(kind) = named_in(text) else {
        return Ok(text.trim_matches('"').parse().ok().filter(|_| text.len() > 3));
    };
    // "diagonal+" is only one of them, and a sentence may say anything.
    let is_just_that =
        text.trim_matches('"').parse::<Extra>().is_ok() && !text.trim_matches('"').ends_with('-');
    kind.parse().ok().filter(|_| is_just_that).map(Some).ok_or_else(|| refuse(kind))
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
    let kind = named_in(words?)?;
    let advice = match kind.parse::<Extra>() {
        Ok(extra) => format!("it is read as classic unless you add --rules {extra}"),
        Err(_) => "it is read as classic".to_owned(),
    };
    Some(format!("the {what} suggests a {kind} puzzle; {advice}"))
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
