//! What the panel says of a killer's cages: the cursor's, and all of them together.

use crate::board::{Board, Cage, CellSet, DigitSet, words};
use crate::editor::action::{Action, KeyNames};
use crate::editor::desk::Desk;
use crate::editor::panel::{Line, Tone};
use crate::game::Game;

/// With more cells than this outside the cages, they are left out on purpose.
const MOST_FORGOTTEN: usize = 4;

#[derive(Default)]
pub struct CageFacts {
    shows_combinations: bool,
}

impl CageFacts {
    pub fn toggle_combinations(&mut self, game: &Game, desk: &mut Desk) {
        if !game.rules().has_cages() {
            return desk.say("This board has no cages.");
        }
        self.shows_combinations = !self.shows_combinations;
        let has_a_sum = game.rules().cage_of(game.cursor()).and_then(Cage::sum).is_some();
        if self.shows_combinations && !has_a_sum {
            desk.say(format!("{} is in no cage with a sum.", game.cursor()));
        }
    }

    pub fn lines(&self, game: &Game, keys: &KeyNames) -> Vec<Line> {
        let Some(cage) = game.rules().cage_of(game.cursor()) else { return Vec::new() };
        let cells = |cells: CellSet| words::counted(cells.len(), "cell", "cells");
        let Some(sum) = cage.sum() else {
            return vec![Line::fact("Cage", format!("{}, no sum", cells(cage.cells())))];
        };
        let board = game.state().written();
        let open = cage.cells() & board.blanks();
        let mut lines = vec![Line::fact("Cage", format!("{sum} in {}", cells(cage.cells())))];
        if open.is_empty() {
            return lines;
        }
        let left = sum.checked_sub(cage.total_in(board.digits()));
        if let Some(left) = left.filter(|_| open != cage.cells()) {
            lines.push(Line::fact("Left", format!("{left} in {}", cells(open))));
        }
        if self.shows_combinations {
            let fits = combinations_left(cage, &board);
            let fits = if fits.is_empty() { "nothing".to_owned() } else { words::commas(&fits) };
            lines.push(Line::fact("Fits", fits));
        } else {
            lines.push(keys.line(Action::Combinations, "shows what fits"));
        }
        lines
    }
}

/// The sets of digits that can still go into the cage's empty cells, going by the board's digits.
fn combinations_left(cage: Cage, board: &Board) -> Vec<DigitSet> {
    let placed: DigitSet = cage.cells().iter().filter_map(|it| board.digits().get(it)).collect();
    let open = cage.cells() & board.blanks();
    let legal = Vec::from_iter(open.iter().map(|cell| board.legal_digits(cell)));
    let all = cage.combinations(board.rules().size()).filter(|&digits| placed.is_subset(digits));
    all.map(|digits| digits - placed).filter(|&rest| can_be_dealt(rest, &legal)).collect()
}

/// Whether each cell can have one of the digits, and each digit a cell.
fn can_be_dealt(digits: DigitSet, cells: &[DigitSet]) -> bool {
    let Some((&legal, others)) = cells.split_first() else { return digits.is_empty() };
    (digits & legal).iter().any(|digit| can_be_dealt(digits - DigitSet::only(digit), others))
}

/// The sign of a miscopied sum that needs no search.
pub fn wrong_total(game: &Game) -> Option<Line> {
    let rules = game.rules();
    let excess = rules.excess_of_sums().filter(|&excess| excess != 0)?;
    let wanted = (rules.side() * rules.size().total()) as isize;
    Some(Tone::Warning.line(format!("The sums add up to {}, not {wanted}.", wanted + excess)))
}

pub fn forgotten_cells(game: &Game) -> Option<Line> {
    let cells = game.uncaged_cells();
    let are = if cells.len() == 1 { "is" } else { "are" };
    (1..=MOST_FORGOTTEN)
        .contains(&cells.len())
        .then(|| Tone::Warning.line(format!("{} {are} in no cage.", words::and(cells))))
}
