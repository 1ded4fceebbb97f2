//! Signs that a board has other rules than those it was given. Most files and photos state none.

use std::collections::VecDeque;
use std::fmt;

use super::budget::Budget;
use crate::board::{Board, CellSet, Extra, Grid, Rules, Shape};

/// A few tens of milliseconds.
const BUDGET: usize = 20_000;
/// A wrong digit or a swap spoils one box or two.
const FEWEST_SPOILED_BOXES: usize = 3;
/// A jigsaw's answer may have a mistake of its own.
const BOX_CONFLICTS_FOR_ONE_IN_A_LINE: usize = 5;

/// It is displayed as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OtherRules {
    /// The clues have several solutions as they are, but one under these.
    Stricter(Rules),
    /// The rows and columns hold, or nearly, and the boxes do not.
    Jigsaw,
}

impl OtherRules {
    pub fn suggested_by(board: &Board) -> Option<OtherRules> {
        if is_like_a_jigsaw(board.rules(), board.digits()) {
            return Some(OtherRules::Jigsaw);
        }
        stricter_rules(board.rules(), board.clues()).map(OtherRules::Stricter)
    }
}

/// The fewest extras that leave one solution.
fn stricter_rules(rules: &Rules, clues: &Grid) -> Option<Rules> {
    let mut budget = Budget::of(rules, BUDGET);
    // On a small board, or with a handful of clues, some rule or other would fit by chance.
    let is_telling =
        rules.side() >= 6 && !rules.has_cages() && clues.filled().len() >= rules.side() - 1;
    if !is_telling || budget.count(clues, 2)? < 2 {
        return None;
    }
    let most_added = if rules.side() == 9 { 2 } else { 1 };
    let mut too_loose = VecDeque::from([(rules.clone(), &Extra::ALL[..], 0)]);
    while let Some((loose, untried, added)) = too_loose.pop_front() {
        if added == most_added {
            continue;
        }
        for (index, extra) in untried.iter().enumerate() {
            let Some(stricter) =
                loose.with_extras(&[*extra]).ok().filter(|it| *it != loose && it.is_valid(clues))
            else {
                continue;
            };
            match budget.solutions_under(&stricter, clues, 2)?.len() {
                0 => {}
                1 => return Some(stricter),
                _ => too_loose.push_back((stricter, &untried[index + 1..], added + 1)),
            }
        }
    }
    None
}

fn is_like_a_jigsaw(rules: &Rules, digits: &Grid) -> bool {
    let houses = Vec::from_iter(rules.conflicts(digits).iter().filter_map(|it| it.house()));
    let in_boxes = houses.iter().filter(|house| house.shape() == Shape::Box);
    let in_lines =
        houses.iter().filter(|house| matches!(house.shape(), Shape::Row | Shape::Column));
    let spoiled = in_boxes.clone().fold(CellSet::EMPTY, |cells, house| cells | house.cells());
    spoiled.len() >= FEWEST_SPOILED_BOXES * rules.side()
        && in_lines.count() * BOX_CONFLICTS_FOR_ONE_IN_A_LINE <= in_boxes.count()
}

impl fmt::Display for OtherRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OtherRules::Stricter(rules) => write!(
                f,
                "The clues have several solutions, but just one as {}.",
                rules.as_a_puzzle()
            ),
            OtherRules::Jigsaw => {
                f.write_str("Nearly all the conflicts are in boxes: it may be a jigsaw.")
            }
        }
    }
}
