//! What to do next, for someone who has read nothing.

use crate::board::{Grid, words};
use crate::editor::action::Action;
use crate::editor::line::{Lead, Line, Tone, ago};
use crate::editor::sitting::{Offer, Source};
use crate::editor::state::Editor;
use crate::game::Mode;
use crate::solve::{Solutions, has_unknown_roles};

impl Editor {
    pub(in crate::editor) fn key_line(&self, action: Action, what: &str) -> Line {
        Tone::Faint.line(what).after(Lead::Key(self.keys.of(action).to_owned()))
    }

    fn two_keys_line(&self, actions: [Action; 2], what: &str) -> Line {
        Tone::Faint.line(what).after(Lead::Key(self.keys.of_both(actions)))
    }

    /// A list with the chosen one marked, and how to choose. A long one shows those near it.
    pub(super) fn choices(&self, alternatives: Vec<String>) -> Vec<Line> {
        const MOST_SHOWN: usize = 5;
        let (count, chosen) = (alternatives.len(), self.sitting.focus);
        let first = chosen.saturating_sub(MOST_SHOWN / 2).min(count.saturating_sub(MOST_SHOWN));
        let shown = alternatives.into_iter().enumerate().skip(first).take(MOST_SHOWN);
        let lines = shown.map(|(index, text)| {
            Tone::Plain.line(text).after(Lead::Choice { is_chosen: index == chosen })
        });
        let place = format!("choose: {} of {count}", chosen + 1);
        lines
            .chain(
                (count > 1).then(|| self.two_keys_line([Action::ReadOn, Action::ReadBack], &place)),
            )
            .collect()
    }

    pub(super) fn offer(&self) -> Vec<Line> {
        let (text, what) = match self.sitting.offer() {
            None => return Vec::new(),
            Some(Offer::DenySlips) => {
                return vec![self.key_line(Action::TakeOffer, "if you made no slip")];
            }
            Some(Offer::Review) => {
                let cells = words::counted(
                    self.game().state().doubts.len(),
                    "doubtful cell",
                    "doubtful cells",
                );
                return vec![self.key_line(Action::TakeOffer, &format!("reviews {cells}"))];
            }
            Some(Offer::Practise(technique)) => {
                return vec![self.key_line(Action::TakeOffer, &format!("practises {technique}"))];
            }
            Some(Offer::CheckAsAnswer) => (
                "Is this grid your answer to the puzzle before?".to_owned(),
                "checks it against that puzzle",
            ),
            Some(Offer::Continue(game)) => {
                let (filled, age) = (game.state.board.digits().filled().len(), ago(game.age));
                (
                    format!("You have an unfinished game of this puzzle ({filled} of 81, {age})."),
                    "continues it",
                )
            }
        };
        vec![Tone::Plain.line(text), self.key_line(Action::TakeOffer, what)]
    }

    pub(super) fn guidance(&self) -> Vec<Vec<Line>> {
        let mut paragraphs = match self.game().mode() {
            Mode::Clues
                if self.game().state().transcript.is_none()
                    && *self.game().board().digits() == Grid::EMPTY =>
            {
                self.welcome()
            }
            _ => vec![self.next_steps()],
        };
        if let Some(Source { boards, index, .. }) = &self.sitting.source {
            let place = format!("board {} of {}", index + 1, boards.len());
            paragraphs
                .push(vec![self.two_keys_line([Action::PreviousBoard, Action::NextBoard], &place)]);
        }
        paragraphs
    }

    /// What a player is likeliest to want now, for a menu to put first.
    pub fn likely_actions(&self) -> &'static [Action] {
        use Action::*;
        match self.game().mode() {
            _ if self.is_studying() => &[Hint, Lessons, Notes, Light],
            _ if *self.game().board().digits() == Grid::EMPTY => &[Samples, Generate, Open, Recent],
            _ if self.game().state().is_solved() => &[Generate, Lessons, Samples, NewBoard, Recent],
            Mode::Clues | Mode::Answer | Mode::Review => {
                &[Check, SwitchMode, SwitchRole, Undo, NewBoard]
            }
            Mode::Solve | Mode::Notes => &[Hint, Check, FillNotes, Singles, Answer],
        }
    }

    fn welcome(&self) -> Vec<Vec<Line>> {
        let typing = "Type a puzzle or a finished grid, row by row, with Space for a blank.";
        vec![
            vec![
                Tone::Plain.line(typing),
                self.key_line(Action::Pen, "before a digit: it is in pen"),
            ],
            vec![Tone::Plain.line("Or paste a board, or drop a photo of one here.")],
        ]
    }

    fn next_steps(&self) -> Vec<Line> {
        let (game, solutions) = (self.game(), self.sitting.solutions());
        let (state, board, caret) = (game.state(), game.board(), game.caret());
        let check = |what: &str| vec![self.key_line(Action::Check, what)];
        let is_broken = !board.clues().is_valid() || solutions == Some(Solutions::None);
        let is_proper = matches!(solutions, Some(Solutions::One(_)));
        let has_loose_ends = state.transcript.as_ref().is_some_and(|copy| copy.has_loose_ends());
        match game.mode() {
            Mode::Review => vec![
                Tone::Plain.line("Is this cell read right?"),
                self.key_line(Action::NextRow, "yes; or type the right digit, or a blank"),
                self.key_line(Action::SwitchRole, "makes a clue an entry, or back"),
            ],
            _ if !caret.gaps.is_empty() => {
                let cells = match caret.gaps.len() {
                    ..=3 => words::and(caret.gaps),
                    count => format!("{count} cells from {} on", game.cursor()),
                };
                vec![Tone::Heading.line(format!("Type what the paper has in {cells}."))]
            }
            _ if state.is_solved() => vec![self.key_line(Action::Generate, "makes a new puzzle")],
            _ if has_loose_ends => [check("looks for the slip"), self.shifting_keys()].concat(),
            _ if board.digits().is_full() => check("finds the wrong cells"),
            Mode::Answer if caret.is_past_the_end() => check("checks the answer"),
            Mode::Answer if caret.position > 0 => {
                vec![Tone::Faint.line("Go on with the answer: one key for every cell, clues too.")]
            }
            Mode::Answer => vec![
                Tone::Faint
                    .line("Type the answer from r1c1 on: one key for every cell, clues too."),
            ],
            _ if is_broken && has_unknown_roles(board) => {
                check("looks for a slip or a wrong digit")
            }
            _ if is_broken => check("looks for a slip or a miscopied clue"),
            Mode::Clues if is_proper && board.has_entries() => [
                check("checks the digits in pen"),
                vec![self.key_line(Action::SwitchMode, "lets you play on")],
            ]
            .concat(),
            Mode::Clues if is_proper && (caret.is_past_the_end() || !has_unknown_roles(board)) => {
                vec![
                    Tone::Heading
                        .line(format!("{} to start playing.", self.keys.press(Action::SwitchMode))),
                ]
            }
            Mode::Clues if caret.is_past_the_end() => check("looks for a missed clue"),
            Mode::Solve if self.sitting.slot.pictures.is_some() && board.has_entries() => {
                check("checks it")
            }
            Mode::Solve if !board.has_entries() && !board.has_notes() => {
                vec![self.key_line(Action::Answer, "copies in an answer from paper")]
            }
            Mode::Clues | Mode::Solve | Mode::Notes => Vec::new(),
        }
    }

    fn shifting_keys(&self) -> Vec<Line> {
        let what = "at the cursor, make room for a skipped key or take out a doubled one";
        let line = self.two_keys_line([Action::InsertBlank, Action::PullBack], what);
        Vec::from_iter(self.game().mode().is_copying().then_some(line))
    }
}
