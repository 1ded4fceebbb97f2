//! What is said beside an exercise.

use crate::editor::action::Action;
use crate::editor::line::{Line, Tone};
use crate::editor::state::{Editor, Study};
use crate::game::Mode;

impl Editor {
    pub(super) fn task(&self, study: &Study) -> Vec<Line> {
        let technique = study.exercise.technique();
        let mut lines = vec![Tone::Heading.line(technique.to_string())];
        if study.is_done_in(self.game()) {
            lines.push(self.key_line(Action::NextRow, "brings a new position"));
            return lines;
        }
        lines.push(Tone::Plain.line(match self.game().mode() {
            Mode::Notes => "Find one here, and strike a note that it rules out.",
            _ => "Find one here, and place its digit.",
        }));
        lines.push(self.key_line(Action::Lessons, "has the rule"));
        lines
    }
}
