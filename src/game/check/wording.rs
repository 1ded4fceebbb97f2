//! A check in words. The doubt comes before the accusation.

use super::{Check, Proviso};
use crate::board::{Cell, CellSet, Digit, Doubt, Rules, words};
use crate::copy::Mending;

/// A first line names no more cells than this.
const MOST_IN_A_HEADLINE: usize = 3;

impl Check {
    /// How much is wrong, or what that depends on. `None` if nothing is, as it was read.
    pub fn headline(&self) -> Option<String> {
        if let Some(other_rules) = &self.other_rules {
            return Some(other_rules.to_string());
        }
        let extent = self.diagnosis.extent();
        match (&self.proviso, extent) {
            (Proviso::None | Proviso::ReadRight(_), extent) => extent,
            (Proviso::SolvedIf(_), _) => self.proviso.solved_if_in_words(),
            (Proviso::Misfits { doubtful, .. }, None) => {
                Some(format!("Nothing is wrong for certain. It depends on {}.", named(*doubtful)))
            }
            (Proviso::Misfits { doubtful, .. }, Some(extent)) => {
                let more = words::counted(doubtful.len(), "doubtful cell", "doubtful cells");
                Some(format!("{}, and {more} may be.", extent.trim_end_matches('.')))
            }
            (Proviso::Unclear(doubtful), _) => Some(format!(
                "Not every digit can be right. Which are wrong depends on {}.",
                named(*doubtful)
            )),
        }
    }

    /// The slips, or if there are none, how much is wrong and where.
    pub fn account(&self) -> Vec<String> {
        if self.mendings.is_empty() {
            let mut sentences = Vec::from_iter(self.headline());
            sentences.extend(self.diagnosis.whereabouts());
            sentences.extend(self.misreadings());
            return sentences;
        }
        let (lead, alternatives) = Mending::describe(&self.mendings);
        if alternatives.is_empty() {
            vec![lead]
        } else {
            vec![format!("{lead} {}.", words::alternatives(&alternatives))]
        }
    }

    /// It goes with a verdict on a picture that other rules would change.
    pub fn rules_of_a_picture(rules: &Rules) -> String {
        let unread =
            if rules.is_classic() { "Cages, diagonals, shading and odd regions" } else { "Rules" };
        format!("Checked as {}. {unread} are not read from a picture.", rules.as_a_puzzle())
    }

    /// The doubtful cells that the verdict rests on, apart from the mistakes.
    pub fn misreadings(&self) -> Option<String> {
        let deciding = self.proviso.deciding_cells();
        let needed = self.proviso.solved_if();
        let misreading = |doubt: &Doubt| {
            let read = self.digits.get(doubt.cell);
            let needed = needed.iter().find(|(cell, _)| *cell == doubt.cell).map(|it| it.1);
            match needed.or(doubt.runner_up.digit()) {
                other if other == read => format!("{} may be a clue or an entry", doubt.cell),
                other => {
                    let (read, other) = (reading(read), reading(other));
                    format!("{} was read as {read}, but may be {other}", doubt.cell)
                }
            }
        };
        let doubts = self.doubts.iter().filter(|doubt| deciding.contains(doubt.cell));
        let mut parts = Vec::from_iter(doubts.take(words::MOST_NAMED).map(misreading));
        if let more @ 1.. = deciding.len() - parts.len() {
            parts.push(format!("and {more} more"));
        }
        (!parts.is_empty()).then(|| format!("Doubtful: {}.", parts.join("; ")))
    }
}

impl Proviso {
    /// The first line for a board that is solved but for its doubtful cells.
    pub fn solved_if_in_words(&self) -> Option<String> {
        let holds = |(cell, digit): (Cell, Digit)| format!("{cell} is {}", words::a_digit(digit));
        let condition = match self.solved_if() {
            needed if needed.is_empty() => return None,
            needed if needed.len() <= MOST_IN_A_HEADLINE => {
                words::and(needed.into_iter().map(holds))
            }
            needed => format!("{} doubtful cells were misread", needed.len()),
        };
        Some(format!("Solved, if {condition}."))
    }

    /// The first line for a board that is solved as it was read, unless that is certain.
    pub fn solved_as_read_in_words(&self) -> Option<String> {
        let Proviso::ReadRight(cells) = self else { return None };
        let were = if cells.len() == 1 { "was" } else { "were" };
        Some(format!("Solved, if {} {were} read right.", named(*cells)))
    }

    /// Puts any doubt before a sentence about the board as it was read.
    pub fn before(&self, sentence: &str) -> String {
        let Proviso::ReadRight(cells) = self else { return sentence.to_owned() };
        let doubts = words::counted(cells.len(), "doubtful cell", "doubtful cells");
        format!("As it was read, with {doubts}: {}", words::uncapitalised(sentence))
    }
}

fn named(doubtful: CellSet) -> String {
    match doubtful.len() {
        ..=MOST_IN_A_HEADLINE => words::and(doubtful),
        count => format!("{count} doubtful cells"),
    }
}

fn reading(digit: Option<Digit>) -> String {
    digit.map_or("blank".to_owned(), words::a_digit)
}
