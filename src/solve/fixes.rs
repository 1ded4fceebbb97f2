//! A diagnosis's repairs as a list to choose from, with what they share set apart.

use super::repair::{Change, Repair};
use crate::board::{CellSet, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixes {
    /// What every alternative has in it, in words, if there are several.
    pub shared: Option<String>,
    pub alternatives: Vec<Fix>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// What sets it apart from the others.
    pub words: String,
    pub cells: CellSet,
    /// More than one if they differ only in digits that are not on show.
    pub repairs: Vec<Repair>,
}

impl Fixes {
    /// Names the wrong cells, and keeps the right digits back.
    pub fn by_cell(repairs: &[Repair]) -> Fixes {
        let is_in = |change: &Change, other: &Repair| other.wrong_cells().contains(change.cell);
        let mut fixes = Fixes::listing(repairs, is_in, Repair::whereabouts);
        for fix in std::mem::take(&mut fixes.alternatives) {
            match fixes.alternatives.iter_mut().find(|known| known.cells == fix.cells) {
                Some(known) => known.repairs.extend(fix.repairs),
                None => fixes.alternatives.push(fix),
            }
        }
        if let [only] = &mut fixes.alternatives[..] {
            only.words = fixes.shared.take().unwrap_or_else(|| only.words.clone());
        }
        fixes
    }

    pub fn with_digits(repairs: &[Repair]) -> Fixes {
        let is_in = |change: &Change, other: &Repair| other.changes().contains(change);
        Fixes::listing(repairs, is_in, Repair::instructions)
    }

    fn listing(
        repairs: &[Repair],
        is_in: fn(&Change, &Repair) -> bool,
        describe: fn(&Repair) -> String,
    ) -> Fixes {
        let is_shared =
            |change: &Change| repairs.len() > 1 && repairs.iter().all(|other| is_in(change, other));
        let shared = repairs.first().map(|first| first.part(is_shared));
        let fix = |repair: &Repair| Fix {
            words: describe(&repair.part(|change| !is_shared(change))),
            cells: repair.wrong_cells(),
            repairs: vec![repair.clone()],
        };
        Fixes {
            shared: shared.filter(|part| !part.changes().is_empty()).as_ref().map(describe),
            alternatives: repairs.iter().map(fix).collect(),
        }
    }

    pub fn in_one_line(&self) -> String {
        words::alternatives(&Vec::from_iter(self.alternatives.iter().map(|fix| &fix.words)))
    }
}
