//! A diagnosis in words, told in stages so that a player learns only as much as they ask.

use super::ambiguity::Ambiguity;
use super::diagnosis::Diagnosis;
use super::fixes::Fixes;
use super::nearest::MOST_TIES;
use super::typo::fewest_clues;
use crate::board::{CellSet, Rules, words};

impl Diagnosis {
    /// The first stage: how much is wrong. `None` if nothing is.
    pub fn extent(&self) -> Option<String> {
        Some(match self {
            Diagnosis::Sound => return None,
            Diagnosis::Ambiguous(open) if open.is_sparse => {
                let fewest = fewest_clues(&open.rules);
                format!("A puzzle needs at least {fewest} clues to have one solution.")
            }
            Diagnosis::Ambiguous(open) => {
                let bound = if open.may_have_more { "at least " } else { "" };
                let what = if open.rules.has_cages() { "a cage or a clue" } else { "a clue" };
                let count = open.count;
                format!(
                    "There are {bound}{count} solutions, so {what} may be missing or miscopied."
                )
            }
            Diagnosis::MistypedSum(repairs) => {
                let suspects = words::counted(repairs.len(), "suspect", "suspects");
                format!("One sum seems miscopied: {suspects}.")
            }
            Diagnosis::ImpossibleRules(rules) => why_impossible(rules),
            Diagnosis::WrongEntries(repair) => {
                words::counted(repair.changes().len(), "entry is", "entries are") + " wrong."
            }
            Diagnosis::WrongDigits { at_least, .. } => {
                format!("At least {} wrong.", words::counted(*at_least, "digit is", "digits are"))
            }
            Diagnosis::MistypedClue(_) => {
                let suspects = words::counted(self.cells().len(), "suspect", "suspects");
                format!("One clue seems miscopied: {suspects}.")
            }
            Diagnosis::Contradiction(found) if found.is_a_conflict() => {
                "No change of one digit makes a proper puzzle. Start from the conflicts.".to_owned()
            }
            Diagnosis::Contradiction(found) => match found.cells.len() {
                1 if found.has_trusted_digits() => "One entry contradicts the clues.".to_owned(),
                // Only a sum can rule out a digit that stands alone.
                1 => "One digit contradicts the cages.".to_owned(),
                count => format!("{count} digits cannot all be right."),
            },
            Diagnosis::TooMuchWrong => "Too much is wrong to tell which digits.".to_owned(),
        })
    }

    /// The second stage: which cells, keeping the right digits back.
    pub fn whereabouts(&self) -> Option<String> {
        let cells = self.cells();
        if cells.is_empty() {
            return None;
        }
        let fixes = Fixes::by_cell(self.repairs());
        Some(match (self, &fixes.alternatives[..]) {
            (Diagnosis::Ambiguous(open), _) => undetermined(open),
            (Diagnosis::Contradiction(found), _) => {
                format!("With {} as written, {}.", words::and(cells), found.consequence())
            }
            (Diagnosis::MistypedSum(repairs), _) => {
                let mut cages = Vec::from_iter(repairs.iter().map(|repair| repair.cage));
                cages.dedup();
                format!("Compare with the original: {}.", words::alternatives(&cages))
            }
            (Diagnosis::MistypedClue(_), [only]) => {
                format!("Compare with the original: {}.", only.words)
            }
            (Diagnosis::WrongEntries(_), [only]) => format!("Wrong: {}.", only.words),
            (_, [only]) => format!("Likeliest: {}.", only.words),
            _ => format!("{} {}.", self.before_the_cells(&fixes), fixes.in_one_line()),
        })
    }

    /// The third stage: the right digits.
    pub fn remedy(&self) -> Option<String> {
        if let Diagnosis::Ambiguous(Ambiguity { two_solutions: [one, other], .. }) = self {
            let cell = (one.differences(other) & self.cells()).first()?;
            return Some(format!(
                "For one, {cell} can be {} or {}.",
                one.get(cell)?,
                other.get(cell)?
            ));
        }
        if let Diagnosis::MistypedSum(repairs) = self {
            return Some(format!("Likeliest fix: {}.", words::alternatives(repairs)));
        }
        let fixes = Fixes::with_digits(self.repairs());
        (!fixes.alternatives.is_empty())
            .then(|| format!("{} {}.", self.before_the_digits(&fixes), fixes.in_one_line()))
    }

    /// What leads up to several alternatives of the second stage.
    pub fn before_the_cells(&self, fixes: &Fixes) -> String {
        let bound = if self.repairs().len() == MOST_TIES { "at least " } else { "" };
        let ways = format!("one of {bound}{}", fixes.alternatives.len());
        match (self, &fixes.shared) {
            (Diagnosis::MistypedClue(_), _) => {
                "Compare with the original, likeliest first:".to_owned()
            }
            (_, Some(shared)) => format!("Likeliest: {shared}, and {ways} more:"),
            (_, None) => format!("Likeliest, {ways}:"),
        }
    }

    /// What leads up to the alternatives of the third stage.
    pub fn before_the_digits(&self, fixes: &Fixes) -> String {
        let lead = if self.is_certain() { "Fix:" } else { "Likeliest fix:" };
        fixes.shared.as_ref().map_or(lead.to_owned(), |shared| format!("{lead} {shared}. Then:"))
    }
}

fn why_impossible(rules: &Rules) -> String {
    match rules.excess_of_sums() {
        Some(excess) if excess != 0 => {
            let wanted = (rules.side() * rules.size().total()) as isize;
            format!(
                "The sums add up to {} instead of {wanted}, so some are miscopied.",
                wanted + excess
            )
        }
        _ if rules.has_cages() => "No grid fits these cages, whatever the clues.".to_owned(),
        _ if rules.has_regions() => "No grid fits these regions, whatever the clues.".to_owned(),
        _ => "No grid fits all these rules together, whatever the clues.".to_owned(),
    }
}

fn undetermined(open: &Ambiguity) -> String {
    let cells = match open.undetermined {
        cells if cells.len() <= words::MOST_NAMED => words::and(cells),
        cells => format!("the {} marked cells", cells.len()),
    };
    let lead = match open.missing_clues {
        CellSet::EMPTY => String::new(),
        gaps if gaps.len() == 1 => {
            format!(" A clue in {} would make the pattern symmetric.", words::and(gaps))
        }
        gaps => format!(" Clues in {} would make the pattern symmetric.", words::and(gaps)),
    };
    format!("The solutions differ in {cells}.{lead}")
}
