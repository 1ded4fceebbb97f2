//! One slip, and a way to mend a copy by undoing some.

use std::fmt;

use super::tape::Tape;
use crate::board::{Cell, CellSet, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipKind {
    MissingKey,
    DoubledKey,
    /// One too many, that is not the same as the next.
    StrayKey,
    MissingRow,
    DoubledRow,
}

impl SlipKind {
    pub fn name(self) -> &'static str {
        match self {
            SlipKind::MissingKey => "missing-key",
            SlipKind::DoubledKey => "doubled-key",
            SlipKind::StrayKey => "extra-key",
            SlipKind::MissingRow => "missing-row",
            SlipKind::DoubledRow => "doubled-row",
        }
    }

    /// As the start of a sentence.
    fn statement(self) -> &'static str {
        match self {
            SlipKind::MissingKey => "a key seems to be missing",
            SlipKind::DoubledKey => "a key seems to be doubled",
            SlipKind::StrayKey => "there seems to be a key too many",
            SlipKind::MissingRow => "a row seems to be missing",
            SlipKind::DoubledRow => "a row seems to be doubled",
        }
    }

    fn is_of_a_row(self) -> bool {
        matches!(self, SlipKind::MissingRow | SlipKind::DoubledRow)
    }

    pub fn leaves_a_gap(self) -> bool {
        matches!(self, SlipKind::MissingKey | SlipKind::MissingRow)
    }
}

/// Its cells are the paper's: where it is once the slips before it have been undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub kind: SlipKind,
    pub first: Cell,
    /// The end of the row, or of a run of blanks anywhere in which the slip may be.
    pub last: Cell,
}

impl Slip {
    pub fn cells(self) -> CellSet {
        Cell::ALL[self.first.index()..=self.last.index()].iter().copied().collect()
    }

    pub fn undo(self, tape: &mut Tape) {
        match self.kind {
            SlipKind::MissingKey => tape.insert(self.first),
            SlipKind::DoubledKey | SlipKind::StrayKey => tape.remove(self.first),
            SlipKind::MissingRow => tape.insert_row(self.first.row()),
            SlipKind::DoubledRow => tape.remove_row(self.first.row()),
        }
    }

    fn place(self) -> String {
        match self {
            Slip { kind, first, .. } if kind.is_of_a_row() => format!("row {}", first.row() + 1),
            Slip { first, last, .. } if first == last => format!("at {first}"),
            Slip { first, last, .. } => format!("between {first} and {last}"),
        }
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            SlipKind::MissingRow => write!(f, "{} seems to be missing", self.place()),
            SlipKind::DoubledRow => write!(f, "{} seems to be doubled", self.place()),
            kind => write!(f, "{} {}", kind.statement(), self.place()),
        }
    }
}

/// Slips in reading order, and the copy without them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mending {
    pub slips: Vec<Slip>,
    pub tape: Tape,
}

impl Mending {
    pub fn cells(&self) -> CellSet {
        self.slips.iter().flat_map(|slip| slip.cells()).collect()
    }

    /// The cells that have to be typed again.
    pub fn gaps(&self) -> CellSet {
        let with_gaps = self.slips.iter().filter(|slip| slip.kind.leaves_a_gap());
        with_gaps.flat_map(|slip| slip.cells()).collect()
    }

    /// One or more alternatives in words: what they share, and then what sets each apart.
    pub fn describe(all: &[Mending]) -> (String, Vec<String>) {
        let is_shared = |slip: &&Slip| all.iter().all(|other| other.slips.contains(slip));
        let shared = all.iter().take(1).flat_map(|first| first.slips.iter().filter(is_shared));
        let mut sentences: Vec<String> =
            shared.map(|slip| words::capitalised(&format!("{slip}."))).collect();
        if all.len() < 2 {
            return (sentences.join(" "), Vec::new());
        }
        let own =
            |it: &Mending| Vec::from_iter(it.slips.iter().filter(|slip| !is_shared(slip)).copied());
        let rest: Vec<Vec<Slip>> = all.iter().map(own).collect();
        let kind = rest[0].first().map(|slip| slip.kind);
        let is_of_that_kind =
            |slips: &Vec<Slip>| matches!(slips[..], [only] if Some(only.kind) == kind);
        let alternatives = match kind.filter(|_| rest.iter().all(is_of_that_kind)) {
            Some(kind) => {
                let statement = words::capitalised(kind.statement());
                sentences.push(format!("{statement}. Only the paper can tell where:"));
                rest.iter().map(|slips| slips[0].place()).collect()
            }
            None => {
                sentences.push("The copy has slipped. Only the paper can tell how:".to_owned());
                let in_words = |slips: &Vec<Slip>| match slips[..] {
                    [] => "that is all".to_owned(),
                    _ => words::and(slips),
                };
                rest.iter().map(in_words).collect()
            }
        };
        (sentences.join(" "), alternatives)
    }
}
