//! What is said at each stage of a check, and of a hint before its reasoning.

use crate::board::words;
use crate::editor::action::Action;
use crate::editor::line::{Line, Tone};
use crate::editor::sitting::{Inquiry, Stage};
use crate::editor::state::Editor;
use crate::editor::ticket::Pending;
use crate::game::{Advice, Check, Obstacle};
use crate::solve::{Diagnosis, Solutions, has_unknown_roles};

impl Editor {
    pub(super) fn inquiry(&self) -> Vec<Line> {
        match &self.sitting.inquiry {
            Inquiry::None => Vec::new(),
            Inquiry::Check(stage, Pending::Ready(check)) => self.check_lines(*stage, check),
            Inquiry::Hint(stage, Pending::Ready(advice)) => self.hint_lines(*stage, advice),
            // A front end lists them in its own way.
            Inquiry::Steps(Pending::Ready(_)) => Vec::new(),
            Inquiry::Check(..) | Inquiry::Hint(..) | Inquiry::Steps(_) => {
                vec![Tone::Faint.line("Thinking…")]
            }
        }
    }

    fn check_lines(&self, stage: Stage, check: &Check) -> Vec<Line> {
        let (state, diagnosis) = (self.game().state(), &check.diagnosis);
        let mut lines = vec![Tone::Heading.line("Check")];
        if let count @ 1.. = state.doubts.len() {
            let cells = words::counted(count, "doubtful cell has", "doubtful cells have");
            lines.push(Tone::Warning.line(format!("{cells} not been looked at. As it was read:")));
        }
        lines.push(match diagnosis.extent() {
            Some(extent) => Tone::Plain.line(extent),
            None => Tone::Good.line(self.all_is_well()),
        });
        if stage > Stage::Nudge {
            lines.extend(self.findings(stage, diagnosis));
            lines.extend(
                check.misreadings(state).into_iter().take(2).map(|it| Tone::Warning.line(it)),
            );
        }
        if check.needs_roles(state) {
            let press = self.keys.press(Action::SwitchRole);
            let tip = format!(
                "Telling the printed digits from your own narrows it down. {press} on yours."
            );
            lines.push(Tone::Faint.line(tip));
        }
        match stage {
            Stage::Nudge if !diagnosis.cells().is_empty() => {
                lines.push(self.key_line(Action::Check, "shows where"))
            }
            Stage::Detail if diagnosis.remedy().is_some() => {
                lines.push(self.key_line(Action::Check, "shows the digits"))
            }
            _ => {}
        }
        if self.sitting.fixes().is_some() {
            lines.push(self.key_line(Action::Fix, "applies the fix"));
            if matches!(diagnosis, Diagnosis::WrongEntries(_)) {
                lines.push(self.key_line(Action::Rewind, "takes back what is wrong"));
            }
        }
        lines
    }

    fn findings(&self, stage: Stage, diagnosis: &Diagnosis) -> Vec<Line> {
        match self.sitting.fixes() {
            Some((_, fixes)) if fixes.alternatives.len() > 1 => {
                let lead = match stage {
                    Stage::Answer => Diagnosis::before_the_digits(&fixes),
                    _ => diagnosis.before_the_cells(&fixes),
                };
                let choices =
                    self.choices(fixes.alternatives.into_iter().map(|fix| fix.words).collect());
                [Tone::Plain.line(lead)].into_iter().chain(choices).collect()
            }
            _ => {
                let remedy = diagnosis.remedy().filter(|_| stage == Stage::Answer);
                diagnosis
                    .whereabouts()
                    .into_iter()
                    .chain(remedy)
                    .map(|text| Tone::Plain.line(text))
                    .collect()
            }
        }
    }

    fn all_is_well(&self) -> &'static str {
        match self.game().board() {
            board if board.clues().is_full() => {
                "It is a valid grid. If it keeps every printed digit, it is solved."
            }
            board if board.is_solved() => "Every cell is right.",
            board if board.has_entries() => "No entry is wrong so far.",
            board if has_unknown_roles(board) => "These digits have one solution.",
            _ => "The clues make a proper puzzle.",
        }
    }

    fn hint_lines(&self, stage: Stage, advice: &Advice) -> Vec<Line> {
        if self.study.as_ref().is_some_and(|study| study.is_done_in(self.game())) {
            return vec![self.key_line(Action::ReadOn, "shows why")];
        }
        let title = match advice {
            Advice::Hint(hint) => format!("Hint: {}", hint.step.technique()),
            _ => "Hint".to_owned(),
        };
        let (text, next) = match advice {
            // A notice has taken the place of its reasoning.
            Advice::Hint(hint) if stage > Stage::Nudge => (
                words::sentence_case(&hint.step.summary()) + ".",
                Some((Action::Hint, "applies it")),
            ),
            Advice::Hint(hint) => (hint.pointer.text.clone(), Some((Action::Hint, "shows why"))),
            Advice::Solved => ("There is nothing left to do.".to_owned(), None),
            Advice::OutOfSteps
                if matches!(self.sitting.solutions(), Some(Solutions::Several(..))) =>
            {
                (
                    "Logic stops here: the clues have several solutions.".to_owned(),
                    Some((Action::Check, "tells more")),
                )
            }
            Advice::OutOfSteps => (
                "The next step is beyond the coach: none of its techniques applies.".to_owned(),
                Some((Action::Reveal, "reveals the cell under the cursor")),
            ),
            Advice::Obstacle(Obstacle::NotesLackTheDigit(cells)) if stage == Stage::Nudge => {
                let cells = words::counted(cells.len(), "cell", "cells");
                (
                    format!("The right digit is missing from the notes of {cells}."),
                    Some((Action::Hint, "shows where")),
                )
            }
            Advice::Obstacle(
                it @ (Obstacle::NotesLackTheDigit(_) | Obstacle::NoSolutionFitsTheNotes),
            ) => (it.sentence(), Some((Action::FillNotes, "fills in every legal note"))),
            Advice::Obstacle(obstacle) => {
                let dead_end = self
                    .game()
                    .state()
                    .dead_ends()
                    .first()
                    .filter(|_| !self.game().board().has_notes());
                let sign = dead_end.map(|cell| format!("No candidate is left in {cell}. "));
                (sign.unwrap_or_default() + &obstacle.sentence(), Some((Action::Check, "finds it")))
            }
        };
        let next = next.map(|(action, what)| self.key_line(action, what));
        let lesson = matches!(advice, Advice::Hint(_))
            .then(|| self.key_line(Action::Lessons, "has the rule"));
        [Tone::Heading.line(title), Tone::Plain.line(text)]
            .into_iter()
            .chain(next)
            .chain(lesson)
            .collect()
    }
}
