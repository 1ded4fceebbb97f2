//! What is said about a selection, a light, a checkpoint, or a key that waits for its digit.

use crate::board::{CellSet, words};
use crate::editor::action::Action;
use crate::editor::line::{Line, Tone};
use crate::editor::sitting::{Light, Prefix};
use crate::editor::state::Editor;

impl Editor {
    pub(super) fn prefix_lines(&self) -> Vec<Line> {
        let text = self.sitting.prefix.map(|prefix| match prefix {
            Prefix::Pen => "The next digit is in pen.",
            Prefix::Note => "The next digit is a note.",
            Prefix::Light => "Light which digit? 0 is none.",
        });
        text.into_iter().map(|text| Tone::Heading.line(text)).collect()
    }

    /// A paragraph for each tool that is in use.
    pub(super) fn tools(&self) -> [Vec<Line>; 3] {
        let (sitting, state) = (&self.sitting, self.game().state());
        let selection = sitting.selection.map(|selection| {
            let cells = words::counted(selection.cells.len(), "cell", "cells");
            let mut lines = vec![Tone::Plain.line(format!("{cells} selected"))];
            if self.game().mode().is_solving() {
                lines.push(self.key_line(Action::Digit, "toggle a note"));
            }
            if selection.follows_the_cursor {
                lines.push(self.key_line(Action::NextRow, "skips a cell"));
            }
            lines
        });
        let light = sitting.light.map(|light| match light {
            Light::Digit(digit) => vec![
                Tone::Plain.line(format!("{digit} is lit")),
                self.key_line(Action::Paint, "paints its notes"),
            ],
            Light::Pairs if !state.board.has_notes() => vec![
                Tone::Plain.line("No cell has two notes to light."),
                self.key_line(Action::FillNotes, "fills in the notes"),
            ],
            Light::Pairs => vec![Tone::Plain.line("Cells with two notes are lit")],
        });
        let guess = state.checkpoint.as_ref().filter(|_| !state.is_solved()).map(|_| {
            let entries = words::counted(state.guessed().len(), "entry", "entries");
            vec![
                Tone::Plain.line(format!("{entries} guessed")),
                self.key_line(Action::Guess, "go back, or keep"),
            ]
        });
        [selection, light, guess].map(Option::unwrap_or_default)
    }

    /// Among notes, a cell that has lost its last one looks like one that was never noted.
    pub(super) fn bare_cells(&self) -> Vec<Line> {
        let (state, board) = (self.game().state(), self.game().board());
        let before = self.game().history().back().nth(1).map(|moment| &moment.state.board);
        let noted_before = before.filter(|before| before.has_full_notes());
        let struck = noted_before.map_or(CellSet::EMPTY, |before| {
            let empty = !(board.digits().filled() | before.digits().filled());
            empty.iter().filter(|&cell| board.note_set(cell).is_empty()).collect()
        });
        let bare = if board.has_notes() { struck | state.dead_ends() } else { CellSet::EMPTY };
        let text = match bare.len() {
            0 => return Vec::new(),
            1..=3 => format!("No candidate is left in {}.", words::and(bare)),
            count => format!("No candidate is left in {count} cells."),
        };
        vec![Tone::Warning.line(text)]
    }
}
