//! What is said beside an exercise.

use crate::editor::action::Action;
use crate::editor::line::{Line, Tone};
use crate::editor::state::{Editor, Study};
use crate::game::Mode;

impl Editor {
    pub(super) fn task(&self, study: &Study) -> Vec<Line> {
        let technique = study.exercise.technique();
        let mut lines = vec![Tone::Heading.line(technique.to_string())];
        if self.game().history().position() > 0 {
            lines.push(self.key_line(Action::NextRow, "brings a new position"));
            return lines;
        }
        lines.push(Tone::Plain.line(match self.game().mode() {
            Mode::Notes => "Find one here, and strike a note that it rules out.",
            _ => "Find one here, and place its digit.",
        }));
        if !study.exercise.is_easiest() {
            lines.push(
                Tone::Faint
                    .line("An easier step exists too, as it nearly always does for this one."),
            );
        }
        lines.push(self.key_line(Action::Lessons, "has the rule"));
        lines
    }
}
