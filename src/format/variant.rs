//! Rules that a file names in words. The clues look classic, so what is not read is refused by name.

use super::{Outcome, ReadError, Record, error, prose, quoted};
use crate::board::words::counted;
use crate::board::{Extra, Rules, Size};

/// The sides of the other grids in common use.
pub const SIDES: [usize; 5] = [4, 6, 12, 16, 25];
/// The keys and columns whose values may name a variant.
pub const KEYS: [&str; 5] = ["variant", "variants", "type", "kind", "rules"];

/// What else is drawn on a grid. As keys they are rules, though in a title they may be any word.
const OTHER_MARKS: [&str; 7] =
    ["arrow", "kropki", "sandwich", "whisper", "renban", "palindrome", "xv"];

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
    match kind {
        "killer" => error!("killer puzzles need their cages, which cannot be read from this"),
        "jigsaw" => error!("jigsaw puzzles need their regions, which cannot be read from this"),
        _ => error!("{kind} puzzles are not supported"),
    }
}

/// For something that none of the rules here can express, such as "extra regions".
pub fn refuse_with(what: &str) -> ReadError {
    error!("puzzles with {what} are not supported")
}

/// Refuses a rule by its usual name or, failing that, by the name that the file has for it.
pub fn refuse_rule(name: &str) -> ReadError {
    // "killerline" is no killer, and "diagonal+" is only one of the two.
    let may_go_by = |kind: &&str| !["killer", "jigsaw"].contains(kind) || **kind == *name;
    let usual = named_in(name).filter(|kind| may_go_by(kind) && kind.parse::<Extra>().is_err());
    refuse(usual.unwrap_or(&quoted(name)))
}

pub fn refuse_side(side: usize) -> ReadError {
    refuse(&format!("{side}×{side}"))
}

pub fn size(side: usize) -> Result<Size, ReadError> {
    Size::with_side(side).ok_or_else(|| refuse_side(side))
}

/// The error for a board of `count` cells, which is not 81.
pub fn wrong_count(count: usize) -> String {
    let is_too_large = |&side: &usize| side > 9 && side * side == count;
    match SIDES.into_iter().find(is_too_large) {
        Some(side) => format!("{count} cells instead of 81: {}", refuse_side(side)),
        None => format!("{} instead of 81", counted(count, "cell", "cells")),
    }
}

/// For a board that is known to be of this kind. A name is enough for some rules, but not for all.
pub fn as_kind(record: Record, kind: &str) -> Outcome {
    match kind.parse() {
        _ if record.board().rules().names().contains(&kind) => Ok(record),
        Ok(extra) => record.with_extras(&[extra]),
        Err(_) => Err(refuse(kind)),
    }
}

/// The rules that a field which is set names, by its key or by the `words` of its value.
pub fn extras_in_field(
    key: &str,
    words: impl FnOnce() -> Vec<String>,
) -> Result<Vec<Extra>, ReadError> {
    let mut extras = Vec::new();
    match key {
        "cages" | "cage" => return Err(refuse("killer")),
        _ if OTHER_MARKS.contains(&key.trim_end_matches('s')) => {
            return Err(refuse_with(&quoted(key)));
        }
        "variant" | "variants" | "rules" => return extras_named(&words()),
        // These hold much else besides.
        _ if KEYS.contains(&key) => {
            for word in words() {
                extras.extend(extra_in(&word)?);
            }
        }
        // A collection may have a key such as "killer level 1".
        _ if !key.contains(' ') || words() == ["true"] => extras.extend(extra_in(key)?),
        _ => {}
    }
    Ok(extras)
}

/// Whether it is one of the names that files have for the classic rules.
pub fn names_no_rule(name: &str) -> bool {
    const CLASSIC: [&str; 9] =
        ["", "classic", "standard", "normal", "regular", "default", "none", "vanilla", "9x9"];
    let bare = name.to_lowercase().replace("sudoku", "");
    CLASSIC.contains(&bare.trim_matches([' ', '-', '_']))
}

/// For values that can only be the names of rules, or a text about them.
fn extras_named(names: &[String]) -> Result<Vec<Extra>, ReadError> {
    let mut extras = Vec::new();
    let lists = names.iter().filter(|text| !prose::is_prose(text));
    for name in lists.flat_map(|list| list.split([',', '+'])) {
        if let Ok(extra) = name.parse() {
            extras.push(extra);
        } else if !names_no_rule(name) {
            return Err(refuse_rule(name.trim()));
        }
    }
    Ok(extras)
}

/// For a text that may or may not name a rule.
fn extra_in(text: &str) -> Result<Option<Extra>, ReadError> {
    let extra = text.parse::<Extra>().ok().filter(|_| text.len() > 3);
    match named_in(text) {
        Some("diagonal") if text.ends_with(['+', '-']) => Err(refuse_with("one diagonal only")),
        Some(kind) if extra.is_none() && kind.parse::<Extra>().is_ok() => Err(refuse_rule(text)),
        Some(kind) if extra.is_none() => Err(refuse(kind)),
        _ => Ok(extra),
    }
}

/// What a title says of rules that the board lacks. It is no ground for refusing: "Killer" is also
/// a level of classic puzzles.
pub fn warning(title: &str, rules: &Rules) -> Option<String> {
    let kind = named_in(title).filter(|kind| !rules.names().contains(kind))?;
    let article = if kind.starts_with('a') { "an" } else { "a" };
    Some(format!("the title suggests {article} {kind} puzzle; {}", as_it_is_read(rules, title)))
}

/// The end of a warning about some words, with the option that would make them true.
pub fn as_it_is_read(rules: &Rules, words: &str) -> String {
    let extra = named_in(words).and_then(|kind| kind.parse::<Extra>().ok());
    match extra.filter(|extra| extra.fits(rules.size()) && !rules.extras().contains(extra)) {
        Some(extra) => format!("it is read as {rules} unless you add --rules {extra}"),
        None => format!("it is read as {rules}"),
    }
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
