//! What a document leaves out or changes, said once however many puzzles it is true of.

use std::collections::BTreeSet;

use super::font::Lettering;
use super::page::Section;
use super::puzzle::Numbered;
use crate::board::words::{self, MOST_NAMED};
use crate::format;
use crate::solve::Solutions;

pub fn warnings(puzzles: &[Numbered<'_>]) -> Vec<String> {
    let unanswered = |flaw: &str, has_it: fn(&Numbered<'_>) -> bool| {
        let those = named(puzzles, has_it)?;
        Some(format!("there is no level or answer for {those}, whose clues {flaw}"))
    };
    let all = [
        unanswered("have a conflict", |it| !it.board.rules().is_valid(it.board.clues())),
        unanswered("have no solution", |it| {
            it.solutions == Solutions::None && it.board.rules().is_valid(it.board.clues())
        }),
        unanswered("have several solutions", |it| matches!(it.solutions, Solutions::Several(..))),
        lacking_letters(puzzles),
    ];
    all.into_iter().flatten().collect()
}

pub fn of_the_heading(heading: Option<&str>, sections: &[Section<'_>]) -> Vec<String> {
    let letters = Lettering::lacking(&format::clean(heading.unwrap_or_default())).collect();
    let mut warnings = Vec::from_iter(lacking_in("the heading", letters));
    if sections.iter().any(Section::cuts_its_heading) {
        warnings.push("the heading is too long for one line, so its end is cut".to_owned());
    }
    warnings
}

fn lacking_letters(puzzles: &[Numbered<'_>]) -> Option<String> {
    let those = named(puzzles, |it| !it.lacking.is_empty())?;
    lacking_in(&those, puzzles.iter().flat_map(|it| &it.lacking).copied().collect())
}

fn lacking_in(those: &str, letters: BTreeSet<char>) -> Option<String> {
    if letters.is_empty() {
        return None;
    }
    // An accent or a joiner cannot be seen by itself.
    let shown = |letter: char| {
        if letter.is_alphanumeric() {
            letter.to_string()
        } else {
            format!("U+{:04X}", u32::from(letter))
        }
    };
    let letters = listed(letters.into_iter().map(shown).collect());
    Some(format!(
        "the font lacks {letters}, in {those}; such letters lose their accents, become ? or are left out"
    ))
}

/// `puzzle 3`, or `puzzles 3 and 5`. `None` if no puzzle matches.
fn named(puzzles: &[Numbered<'_>], matches: fn(&Numbered<'_>) -> bool) -> Option<String> {
    let numbers: Vec<String> =
        puzzles.iter().filter(|it| matches(it)).map(|it| it.number.to_string()).collect();
    match numbers.len() {
        0 => None,
        1 => Some(format!("puzzle {}", listed(numbers))),
        _ => Some(format!("puzzles {}", listed(numbers))),
    }
}

fn listed(mut items: Vec<String>) -> String {
    if items.len() > MOST_NAMED + 1 {
        let more = items.drain(MOST_NAMED..).count();
        items.push(format!("{more} more"));
    }
    words::and(items)
}
