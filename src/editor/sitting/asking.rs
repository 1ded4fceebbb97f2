//! Questions about the paper, each answered with one key: is this digit printed, and is this
//! doubtful cell what it needs to be?

use crate::board::{Cell, words};
use crate::editor::action::{Action, KeyNames};
use crate::editor::desk::Desk;
use crate::editor::jobs::{Lane, Pending};
use crate::editor::panel::{Line, Tone};
use crate::game::{Game, most_telling_cell, needs_roles};

/// Which digit it is going to ask about.
#[derive(Default)]
pub enum Asking {
    #[default]
    Nothing,
    /// The one that tells most about what is wrong. It goes with a check.
    MostTelling(Pending<Option<Cell>>),
    /// Each in turn, until all the clues are marked.
    EveryDigit,
}

impl Asking {
    pub fn for_a_check(game: &Game, desk: &mut Desk) -> Asking {
        if !needs_roles(game.state()) {
            return Asking::Nothing;
        }
        let state = game.state().clone();
        Asking::MostTelling(desk.start(Lane::Free, move |_| most_telling_cell(&state)))
    }

    /// Returns whether the question is new.
    pub fn collect(&mut self) -> bool {
        let Asking::MostTelling(cell) = self else { return false };
        cell.collect()
    }

    pub fn is_awaited(&self) -> bool {
        matches!(self, Asking::MostTelling(cell) if cell.is_awaited())
    }

    pub fn cell(&self, game: &Game) -> Option<Cell> {
        match self {
            Asking::Nothing => None,
            Asking::MostTelling(cell) => *cell.ready()?,
            Asking::EveryDigit => game.state().unasked_cells().first(),
        }
    }

    pub fn lines(&self, game: &Game, keys: &KeyNames) -> Vec<Line> {
        let Some(cell) = self.cell(game) else { return Vec::new() };
        let digit = game.board().digits().get(cell).map_or(String::new(), |it| it.to_string());
        let mut lines = vec![
            Tone::Heading.line(format!("Is {cell} printed?")),
            keys.line(Action::Yes, &format!("yes, the {digit} is a clue")),
            keys.line(Action::No, "no, it is in pen"),
        ];
        if matches!(self, Asking::EveryDigit) {
            let left = words::counted(game.state().unasked_cells().len(), "digit", "digits");
            lines.push(keys.line(Action::Backspace, "goes back"));
            lines.push(Tone::Faint.line(format!("{left} to go")));
        }
        lines
    }
}

/// The answer to the question of a review.
pub fn answer_in_review(is_yes: bool, game: &mut Game, desk: &mut Desk) {
    match (game.digit_to_confirm(), is_yes) {
        (Some(digit), true) => game.correct_reading(Some(digit)),
        (Some(_), false) | (None, true) => game.accept_reading(),
        (None, false) => desk.say("Type the digit that it is, or a blank."),
    }
}

pub fn review_lines(game: &Game, keys: &KeyNames) -> Vec<Line> {
    let cell = game.cursor();
    let Some(needed) = game.digit_to_confirm() else {
        return vec![
            Tone::Plain.line("Is this cell read right?"),
            keys.line(Action::Yes, "yes; or type the right digit, or a blank"),
            keys.line(Action::SwitchRole, "makes a clue an entry, or back"),
        ];
    };
    let read = game.state().digits().get(cell).map_or("blank".to_owned(), words::a_digit);
    vec![
        Tone::Heading.line(format!("Is {cell} {}?", words::a_digit(needed))),
        keys.line(Action::Yes, "yes"),
        keys.line(Action::No, &format!("no, it is {read}; or type its digit")),
    ]
}
