//! A smallest set of digits that cannot all be right.

use super::budget::Budget;
use crate::board::{CellSet, Digit, Grid, Rules, words};

/// The rounds spent looking for a smaller set than the first, and the sets tried in all of them.
const MOST_ROUNDS: usize = 150;
const MOST_VISITS: usize = 30_000;

/// Digits that have no solution together, but have one as soon as any of them is erased.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub cells: CellSet,
    /// Those digits and the trusted ones, alone on a grid.
    grid: Grid,
    rules: Rules,
}

impl Contradiction {
    /// Looks among `suspects`, trusting the other digits of `grid`, which must have no solution.
    /// The set is a smallest one, unless showing that takes more than the budget.
    pub fn among(grid: &Grid, suspects: CellSet, budget: &mut Budget) -> Contradiction {
        let with = |kept: CellSet| grid.without(suspects - kept);
        let rules = budget.rules().clone();
        let cells = (rules.conflicts(grid).iter())
            .map(|conflict| conflict.suspects() & suspects)
            .min_by_key(|cells| cells.len())
            .unwrap_or_else(|| smallest(suspects, |kept| budget.is_solvable(&with(kept))));
        Contradiction { cells, grid: with(cells), rules }
    }

    /// Whether it is no more than a conflict, which is in plain sight.
    pub fn is_a_conflict(&self) -> bool {
        !self.rules.is_valid(&self.grid)
    }

    /// Whether any digits were trusted, as clues are when entries are suspected.
    pub fn has_trusted_digits(&self) -> bool {
        self.grid.filled() != self.cells
    }

    /// What goes wrong, as the end of a sentence: "no digit fits in r1c1".
    pub fn consequence(&self) -> String {
        let Contradiction { grid, rules, .. } = self;
        if let Some(conflict) = rules.conflicts(grid).first() {
            return match (conflict.house(), conflict.digit()) {
                (Some(house), Some(digit)) => format!("{house} has two {digit}s"),
                (None, Some(_)) => format!("there are {}", conflict.summary()),
                (_, None) => format!("there is {}", conflict.summary()),
            };
        }
        let legal = |cell| rules.legal_digits(grid, cell);
        if let Some(cell) = rules.blanks(grid).iter().find(|&cell| legal(cell).is_empty()) {
            return format!("no digit fits in {cell}");
        }
        for house in rules.houses().iter().rev() {
            let fits = |digit: Digit| {
                let mut cells = house.cells().iter();
                cells.any(|cell| grid.get(cell) == Some(digit) || legal(cell).contains(digit))
            };
            let homeless = Vec::from_iter(rules.digits().iter().filter(|&digit| !fits(digit)));
            if !homeless.is_empty() {
                return format!("{house} has no place for {}", words::or(homeless));
            }
        }
        "every way to go on ends in a conflict".to_owned()
    }
}

/// Each solvable subset shows that any contradiction includes a cell outside it. So the smallest set
/// that meets all such outsides is either a smallest contradiction, or solvable and the next lesson.
fn smallest(suspects: CellSet, mut solvable: impl FnMut(CellSet) -> Option<bool>) -> CellSet {
    let irreducible = suspects.iter().fold(suspects, |kept, cell| {
        let fewer = kept - CellSet::only(cell);
        if solvable(fewer) == Some(false) { fewer } else { kept }
    });
    let (mut outsides, mut size, mut visits_left) = (Vec::new(), 0, MOST_VISITS);
    while size < irreducible.len() && outsides.len() < MOST_ROUNDS && visits_left > 0 {
        let Some(cells) = meeting_all(&outsides, CellSet::EMPTY, suspects, size, &mut visits_left)
        else {
            size += 1;
            continue;
        };
        match solvable(cells) {
            Some(true) => {
                let grown = (suspects - cells).iter().fold(cells, |kept, cell| {
                    let more = kept | CellSet::only(cell);
                    if solvable(more) == Some(true) { more } else { kept }
                });
                outsides.push(suspects - grown);
            }
            Some(false) => return cells,
            None => break,
        }
    }
    irreducible
}

/// `chosen` with at most `room` more cells from `allowed`, so that it shares a cell with every set.
fn meeting_all(
    sets: &[CellSet],
    chosen: CellSet,
    mut allowed: CellSet,
    room: usize,
    visits_left: &mut usize,
) -> Option<CellSet> {
    *visits_left = visits_left.checked_sub(1)?;
    let unmet = sets.iter().filter(|&&set| (set & chosen).is_empty());
    let Some(narrowest) = unmet.map(|&set| set & allowed).min_by_key(|set| set.len()) else {
        return Some(chosen);
    };
    let room = room.checked_sub(1)?;
    narrowest.iter().find_map(|cell| {
        allowed.remove(cell);
        meeting_all(sets, chosen | CellSet::only(cell), allowed, room, visits_left)
    })
}
