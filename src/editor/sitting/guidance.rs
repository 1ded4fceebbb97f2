//! What to do next, for someone who has read nothing.

use super::asking;
use crate::board::{Grid, words};
use crate::editor::action::{Action, KeyNames};
use crate::editor::desk::Desk;
use crate::editor::panel::{Line, Tone};
use crate::editor::tips::Tip;
use crate::game::{Game, Mode, Proviso};
use crate::solve::Solutions;

#[derive(Default)]
pub struct Guidance {
    /// The tip lasts until the first move of the first puzzle.
    names_answer_mode: bool,
}

impl Guidance {
    pub fn follow(&mut self, game: &Game, desk: &mut Desk) {
        let board = game.board();
        let is_untouched = game.mode() == Mode::Solve && !board.has_entries() && !board.has_notes();
        self.names_answer_mode = is_untouched
            && !is_blank(game)
            && (self.names_answer_mode || desk.spend_tip(Tip::Answer));
    }

    /// `solutions` are those of the clues, if they are known.
    pub fn paragraphs(
        &self,
        game: &Game,
        solutions: Option<Solutions>,
        keys: &KeyNames,
    ) -> Vec<Vec<Line>> {
        if is_the_welcome(game) {
            return vec![
                vec![
                    Tone::Plain.line(
                        "Type a puzzle or a finished grid, row by row, with Space for a blank.",
                    ),
                ],
                vec![Tone::Plain.line("Or paste one, or drop a photo here.")],
                vec![keys.line(Action::Generate, "makes a puzzle to play")],
            ];
        }
        let mut lines = next_steps(game, solutions, keys);
        if lines.is_empty() && self.names_answer_mode {
            lines.push(keys.line(Action::Answer, "copies in an answer from paper"));
        }
        vec![lines]
    }
}

pub fn is_the_welcome(game: &Game) -> bool {
    game.mode() == Mode::Clues && is_blank(game)
}

fn is_blank(game: &Game) -> bool {
    *game.board().digits() == Grid::EMPTY && !game.rules().has_cages()
}

/// What a player is likeliest to want now.
pub fn likely_actions(game: &Game) -> &'static [Action] {
    use Action::*;
    match game.mode() {
        Mode::Regions | Mode::Cages => &[Draw, Check, Undo, Rules],
        _ if is_blank(game) => &[Generate, Open, Newest, Paste, Samples, Recent],
        _ if game.state().is_solved() => &[Generate, Lessons, Samples, NewBoard, Recent],
        Mode::Clues | Mode::Answer | Mode::Review => {
            &[Check, SwitchMode, SwitchRole, Undo, NewBoard]
        }
        Mode::Solve | Mode::Notes => &[Hint, Check, FillNotes, Singles, Answer],
    }
}

fn next_steps(game: &Game, solutions: Option<Solutions>, keys: &KeyNames) -> Vec<Line> {
    let (state, board, caret) = (game.state(), game.board(), game.caret());
    let check = |what: &str| vec![keys.line(Action::Check, what)];
    let tip = |text: &str| vec![Tone::Faint.line(text)];
    let is_broken = !board.rules().is_valid(board.clues()) || solutions == Some(Solutions::None);
    let is_proper = matches!(solutions, Some(Solutions::One(_)));
    let has_loose_ends = state.transcript.as_ref().is_some_and(|copy| copy.has_loose_ends());
    match game.mode() {
        Mode::Review => asking::review_lines(game, keys),
        _ if !caret.gaps.is_empty() => {
            let cells = match caret.gaps.len() {
                ..=3 => words::and(caret.gaps),
                count => format!("{count} cells from {} on", game.cursor()),
            };
            vec![Tone::Heading.line(format!("Type what the paper has in {cells}."))]
        }
        _ if state.is_solved() => vec![keys.line(Action::Generate, "makes a new puzzle")],
        Mode::Clues | Mode::Answer if has_loose_ends => {
            let what = "at the cursor, make room for a skipped key or take out a doubled one";
            let shifting = keys.line_for_both([Action::InsertBlank, Action::PullBack], what);
            vec![keys.line(Action::Check, "looks for the slip"), shifting]
        }
        _ if has_loose_ends => check("looks for the slip"),
        _ if Proviso::of(state).may_explain_everything() => Vec::new(),
        _ if board.is_full() => check("finds the wrong cells"),
        Mode::Answer if caret.is_past_the_end() => check("checks the answer"),
        Mode::Answer if caret.position > 0 => {
            tip("Go on with the answer: one key for every cell, clues too.")
        }
        Mode::Answer => tip("Type the answer from r1c1 on: one key for every cell, clues too."),
        // The red says it all, to someone who has the paper in front of them.
        Mode::Clues if !caret.is_past_the_end() && !board.is_valid() => Vec::new(),
        _ if is_broken && state.has_unknown_roles() => check("looks for a slip or a wrong digit"),
        _ if is_broken && board.rules().has_cages() => check("looks for a miscopied sum"),
        _ if is_broken => check("looks for a slip or a miscopied clue"),
        Mode::Clues if is_proper && board.has_entries() => vec![
            keys.line(Action::Check, "checks the digits in pen"),
            keys.line(Action::SwitchMode, "lets you play on"),
        ],
        Mode::Clues if is_proper && (caret.is_past_the_end() || !state.has_unknown_roles()) => {
            let press = keys.press(Action::SwitchMode);
            vec![Tone::Heading.line(format!("{press} to start playing."))]
        }
        Mode::Clues if caret.is_past_the_end() => check("looks for a missed clue"),
        Mode::Solve
            if board.rules().has_cages() && matches!(solutions, Some(Solutions::Several(..))) =>
        {
            vec![
                keys.line(Action::Draw, "draws more cages"),
                keys.line(Action::SwitchMode, "lets you type clues"),
            ]
        }
        Mode::Solve if game.came_with_entries() => check("checks it"),
        _ => Vec::new(),
    }
}
