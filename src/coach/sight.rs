//! Why cells see each other, in words: by a house, by a cage, or by a chess move.

use std::fmt;

use super::layout::Layout;
use super::phrases;
use crate::board::{Cell, CellSet, Digit, words};

/// It is displayed as `shares row 1 with`, or `is a knight's move from`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Sight {
    /// With the name of the house or cage.
    Shared(String),
    Leap(&'static str),
    /// Each of a group is seen in a way of its own.
    Mixed,
}

impl Sight {
    /// How one of the cells sees the others.
    pub fn among(layout: &Layout, cells: CellSet) -> Sight {
        let (rules, first) = (layout.rules(), cells.first().unwrap_or(Cell::FIRST));
        let others = cells - CellSet::only(first);
        let mut leaps = rules.extras().iter().filter_map(|extra| extra.leap());
        if let Some(house) = layout.houses_around(cells).next() {
            Sight::Shared(house.to_string())
        } else if let Some(cage) = rules.cage_of(first).filter(|it| cells.is_subset(it.cells())) {
            Sight::Shared(cage.to_string())
        } else if let Some(leap) = leaps.find(|leap| {
            others.len() == 1 && others.is_subset(leap.cells_from(first, rules.size()))
        }) {
            Sight::Leap(leap.name)
        } else {
            Sight::Mixed
        }
    }

    /// The ways in which a cell sees all the `holders`, each with those that it accounts for.
    pub fn from_cell(layout: &Layout, cell: Cell, holders: CellSet) -> Vec<(Sight, CellSet)> {
        let rules = layout.rules();
        let houses = layout.houses_of(cell).map(|it| (Sight::Shared(it.to_string()), it.cells()));
        let cage = rules.cage_of(cell).map(|it| (Sight::Shared(it.to_string()), it.cells()));
        let leaps = rules.extras().iter().filter_map(|extra| extra.leap());
        let mut sights = Vec::from_iter(houses.chain(cage));
        sights.sort_by_key(|&(_, seen)| (holders - seen).len());
        sights.extend(leaps.map(|it| (Sight::Leap(it.name), it.cells_from(cell, rules.size()))));
        let mut left = holders;
        for (_, seen) in &mut sights {
            *seen &= left;
            left -= *seen;
        }
        sights.retain(|(_, seen)| !seen.is_empty());
        sights
    }

    fn verb(&self, subject: CellSet) -> &'static str {
        match self {
            Sight::Shared(_) => phrases::agree(subject, "shares", "share"),
            Sight::Leap(_) => phrases::agree(subject, "is", "are"),
            Sight::Mixed => phrases::agree(subject, "sees", "see"),
        }
    }

    fn complement(&self) -> String {
        match self {
            Sight::Shared(name) => format!("{name} with"),
            Sight::Leap(name) => format!("{name} from"),
            Sight::Mixed => "each place for".to_owned(),
        }
    }
}

impl fmt::Display for Sight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.verb(CellSet::only(Cell::FIRST)), self.complement())
    }
}

/// `r1c1 shares row 1 with r1c5 and box 1 with r2c2`, from each sight and what is seen by it.
pub(super) fn sentence(subject: CellSet, sights: &[(Sight, String)], joint: &str) -> String {
    let mut last_verb = "";
    let parts = sights.iter().map(|(sight, seen)| {
        let (verb, complement) = (sight.verb(subject), sight.complement());
        if std::mem::replace(&mut last_verb, verb) == verb {
            format!("{complement} {seen}")
        } else {
            format!("{verb} {complement} {seen}")
        }
    });
    format!("{} {}", words::and(subject), parts.collect::<Vec<_>>().join(joint))
}

/// Says why the cells that are `off` lack a digit that one of those that are `on` has.
pub(super) fn ruling_out(layout: &Layout, digit: Digit, on: CellSet, off: CellSet) -> String {
    let result = phrases::is_not(off, digit);
    match Sight::among(layout, on | off) {
        Sight::Shared(name) => format!("{name} then has its {digit}, so {result}."),
        Sight::Leap(name) => format!("So {result}, being {name} away."),
        Sight::Mixed => format!("Wherever that {digit} is, it rules out {}.", words::and(off)),
    }
}
