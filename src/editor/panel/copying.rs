//! What is said about a copy: slips, keys that found no cell, and differences from the clues.

use crate::board::words;
use crate::copy::Mending;
use crate::editor::action::Action;
use crate::editor::line::{Line, Tone};
use crate::editor::state::Editor;
use crate::game::Mode;

impl Editor {
    pub(super) fn slips(&self) -> Vec<Line> {
        let (lead, alternatives) = Mending::describe(self.sitting.mendings());
        let mut lines = vec![Tone::Warning.line(lead)];
        lines.extend(self.choices(alternatives));
        lines.push(self.key_line(Action::Fix, "mends it"));
        lines.extend(self.sitting.check().map(|_| self.offer()).unwrap_or_default());
        lines
    }

    /// What is amiss with the number of keys, while no slip is known to explain it.
    pub(super) fn loose_ends(&self) -> Vec<Line> {
        let Some(copy) = &self.game().state().transcript else { return Vec::new() };
        let uneven = copy.tape.uneven_rows().filter(|&(row, _)| row < 9);
        let uneven = uneven.map(|(row, keys)| format!("Row {} has {keys} keys, not 9.", row + 1));
        let mut lines: Vec<Line> = uneven.map(|text| Tone::Warning.line(text)).collect();
        if let spare @ 1.. = copy.tape.past_the_end().key_count() {
            let keys = words::counted(spare, "key is", "keys are");
            lines.push(Tone::Warning.line(format!("{keys} past the end, and changed nothing.")));
            if self.sitting.came_complete && self.game().mode() == Mode::Clues {
                lines.push(Tone::Faint.line("Type on to begin a new board."));
            }
        }
        lines
    }

    pub(super) fn differences(&self) -> Vec<Line> {
        let (state, cells) = (self.game().state(), self.game().state().over_clues.filled());
        let first = cells.first().and_then(|cell| {
            Some((cell, state.over_clues.get(cell)?, state.board.clues().get(cell)?))
        });
        let Some((cell, typed, clue)) = first else { return Vec::new() };
        let mut text = format!("The answer has {typed} in {cell}, where the clue is {clue}.");
        if let more @ 1.. = cells.len() - 1 {
            text += &format!(
                " It differs from {} too.",
                words::counted(more, "other clue", "other clues")
            );
        }
        vec![Tone::Warning.line(text)]
    }
}
