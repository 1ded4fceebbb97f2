//! Rules that a setter has written out in sentences.
//!
//! A sentence is understood only if all its words are among those used for the board's own rules.
//! Any other is quoted in a warning.

use super::text::clean::shortened;
use super::{clean, variant};
use crate::board::{Extra, Rules};

const MOST_QUOTED_CHARS: usize = 200;

/// How the warnings start that are about rules which will not be checked.
const ALSO_SAYS: &str = "its rules also say";
pub const HAS_COLOURED: &str = "the setter has coloured";

/// These and the lists below are in the singular.
const COMMON: &str = "a also all an and any apply applie appear are as at be both box boxe by can \
    cell classic column constraint contain digit each every exactly fill following for from grid \
    have hold in into is it may must normal number of once one or place regular region row rule \
    so square standard sudoku such that the there through to use usual value well which with \
    within meaning basic original ordinary normally enjoy fun good luck solving puzzle";
const PROHIBITIONS: &str = "no not cannot cant never dont doesnt mustnt without";
const SAMENESS: &str = "same repeat repeated repeating identical equal twice duplicate itself";
/// Each is a prohibition of sameness in one word.
const DIFFERENCE: &str = "different distinct unique differ";
/// A chess rule with one of these holds only for some cells or digits.
const LIMITS: &str = "except unless only some odd even parity sum consecutive shaded grey gray \
    colored coloured circle circled line cage marked but if";

const CAGES: &str = "add cage caged clue corner dashed dotted given inside indicated killer left \
    shown small sum top total up upper written equal its their provided present when where if";
const REGIONS: &str = "bold irregular jigsaw outlined marked shaped irregularly area";
const DIAGONALS: &str = "along blue diagonal indicated long main marked on two";
const WINDOWS: &str = "area extra four gray grey hyper shaded window windoku";
const CHESS: &str = "anti apart away between chess move other separated seperated single two";
const KNIGHT: &str = "antiknight kinght knight";
const KING: &str = "antiking king touch touching diagonally adjacent";

/// What SudokuPad writes where the setter wrote nothing.
const PLACEHOLDERS: [&str; 2] = ["No rules provided", "Please check the related video"];

/// Whether a text is more than a list of names.
pub fn is_prose(text: &str) -> bool {
    text.split([',', '+']).any(|part| part.split_whitespace().count() > 3)
}

/// The chess rules that a text states. Some programs have no other place for them.
pub fn extras(text: &str) -> Vec<Extra> {
    let mut extras = Vec::new();
    for sentence in sentences(text) {
        let forbids = sentence.forbids_repeats() && sentence.has("move") && !sentence.has(LIMITS);
        for (extra, piece, name) in [
            (Extra::AntiKnight, "knight kinght", "antiknight"),
            (Extra::AntiKing, "king", "antiking"),
        ] {
            let is_named = sentence.words.concat().contains(name)
                && sentence.is_made_of(&[CHESS, KNIGHT, KING]);
            if is_named || (forbids && sentence.has(piece)) {
                extras.push(extra);
            }
        }
    }
    extras
}

/// Quotes whatever the text says beyond these rules.
pub fn warning(text: &str, rules: &Rules) -> Option<String> {
    let mut topics = Vec::new();
    topics.extend(rules.has_cages().then_some(CAGES));
    topics.extend(rules.has_regions().then_some(REGIONS));
    for extra in rules.extras() {
        topics.extend(match extra {
            Extra::Diagonal => &[DIAGONALS][..],
            Extra::Windoku => &[WINDOWS],
            Extra::AntiKnight => &[CHESS, KNIGHT],
            Extra::AntiKing => &[CHESS, KING],
        });
    }
    let others = sentences(text).filter(|sentence| !sentence.is_made_of(&topics));
    let others = clean(&Vec::from_iter(others.map(|sentence| sentence.text)).join(" "));
    let advice = variant::as_it_is_read(rules, &others);
    let quote = shortened(others, MOST_QUOTED_CHARS);
    (!quote.is_empty()).then(|| format!("{ALSO_SAYS} “{quote}”; {advice}"))
}

/// Whether a record's warning holds for as long as its puzzle is played.
pub fn is_about_unchecked_rules(warning: &str) -> bool {
    warning.starts_with(ALSO_SAYS) || warning.starts_with(HAS_COLOURED)
}

/// The rules as a setter would put them.
pub fn describe(rules: &Rules) -> String {
    let block = if rules.has_regions() { "region" } else { "box" };
    let mut lines =
        vec![format!("Place 1 to {} once each in every row, column and {block}.", rules.side())];
    for extra in rules.extras() {
        lines.push(String::from(match extra {
            Extra::Diagonal => "Digits cannot repeat on the two long diagonals.",
            Extra::Windoku => "Digits cannot repeat in the four shaded windows.",
            Extra::AntiKnight => "Cells a knight's move apart cannot contain the same digit.",
            Extra::AntiKing => "Cells a king's move apart cannot contain the same digit.",
        }));
    }
    if rules.has_cages() {
        lines.push("Digits in a cage cannot repeat, and add up to the total shown.".to_owned());
    }
    lines.join("\n")
}

struct Sentence<'a> {
    text: &'a str,
    /// In lower case, without apostrophes. Numbers are left out.
    words: Vec<String>,
}

fn sentences(text: &str) -> impl Iterator<Item = Sentence<'_>> {
    let texts = text.split_inclusive(['.', '!', '?', '\n']).map(str::trim);
    texts.filter(|text| !PLACEHOLDERS.iter().any(|start| text.starts_with(start))).map(|text| {
        let plain = text.to_lowercase().replace(['\'', '’'], "");
        let words = plain.split(|symbol: char| !symbol.is_alphabetic());
        Sentence { text, words: words.filter(|it| !it.is_empty()).map(str::to_owned).collect() }
    })
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| word == known || word.strip_suffix('s') == Some(known))
}

impl Sentence<'_> {
    fn has(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_among(word, list))
    }

    fn forbids_repeats(&self) -> bool {
        match (self.has(PROHIBITIONS), self.has(DIFFERENCE)) {
            (true, false) => self.has(SAMENESS),
            (false, true) => !self.has("by"),
            _ => false,
        }
    }

    /// "Digits may repeat in a cage" and "normal rules do not apply" have only the usual words.
    fn is_made_of(&self, topics: &[&str]) -> bool {
        let is_about_a_sum = self.has("sum total") && !self.has("same repeat");
        let is_usual = self.forbids_repeats()
            || !(self.has(PROHIBITIONS) || (self.has(SAMENESS) && !is_about_a_sum));
        let is_known = |word: &String| {
            let general = [COMMON, PROHIBITIONS, SAMENESS, DIFFERENCE, "do does"];
            // What is left of "i.e." or of "3x3".
            word.len() == 1 || general.iter().chain(topics).any(|list| is_among(word, list))
        };
        let compares_sums = self.has("sum total") && self.forbids_repeats() && !self.has("digit");
        is_usual && !compares_sums && !self.names_digits() && self.words.iter().all(is_known)
    }

    /// Whether it has a number other than in "3x3" or "1 to 9".
    fn names_digits(&self) -> bool {
        let words = self.text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '×');
        let is_number =
            |word: &&str| word.starts_with(char::is_numeric) && !word.contains(['x', '×']);
        let numbers = Vec::from_iter(words.filter(is_number));
        let is_range = numbers.contains(&"1") && numbers.iter().any(|last| "4689".contains(last));
        !(numbers.is_empty() || is_range || self.words.is_empty())
    }
}
