//! What the panel says at each stage of a check, and of a hint before its reasoning.

use super::panel::Panel;
use super::text::PLAIN;
use crate::board::words;
use crate::game::{Advice, Inquiry, Obstacle, Stage};
use crate::solve::{Diagnosis, Shift, Solutions};
use crate::tui::keymap::Action;

impl Panel<'_> {
    pub fn inquiry(&mut self) {
        match &self.app.inquiry {
            Inquiry::None => {}
            Inquiry::Check(_, None) | Inquiry::Hint(_, None) => {
                self.page.add("Thinking…", self.app.theme.faint)
            }
            Inquiry::Check(stage, Some(diagnosis)) => self.check(*stage, diagnosis),
            Inquiry::Hint(stage, Some(advice)) => self.hint(*stage, advice),
        }
        self.page.gap();
    }

    fn check(&mut self, stage: Stage, diagnosis: &Diagnosis) {
        let board = self.app.game.board();
        self.page.add("Check", self.app.theme.accent);
        let all_right = match board {
            _ if !self.app.game.mismatches().is_empty() => {
                "The answer is wrong where it differs from a clue. Its other digits are right."
            }
            _ if board.clues().is_full() => {
                "It is a valid grid. Whether it answers your puzzle takes the puzzle to tell."
            }
            _ if board.is_solved() => "Every cell is right.",
            _ if board.has_entries() => "No entry is wrong so far.",
            _ => "The clues make a proper puzzle.",
        };
        self.page.add(diagnosis.extent().as_deref().unwrap_or(all_right), PLAIN);
        let later = [
            (Stage::Detail, diagnosis.whereabouts(), "shows where"),
            (Stage::Answer, diagnosis.remedy(), "shows the digits"),
        ];
        for (its_stage, text, promise) in later {
            match text {
                Some(text) if stage >= its_stage => self.page.add(&text, PLAIN),
                Some(_) => return self.next_key(Action::Check, promise),
                None => break,
            }
        }
        match diagnosis.repairs().len() {
            0 => {}
            1 => self.next_key(Action::Fix, "applies the fix"),
            _ => self.next_key(Action::Fix, "applies the first fix"),
        }
        match diagnosis {
            Diagnosis::WrongEntries(_) => {
                self.next_key(Action::Rewind, "rewinds to before the first mistake")
            }
            Diagnosis::Contradiction(_, Some(suspected)) => match suspected.shift {
                Shift::Skipped => {
                    self.next_key(Action::InsertBlank, "there, in Clues mode, makes room for it")
                }
                Shift::Doubled => {
                    self.next_key(Action::PullBack, "there, in Clues mode, takes it out")
                }
            },
            _ => {}
        }
    }

    fn hint(&mut self, stage: Stage, advice: &Advice) {
        let title = match advice {
            Advice::Hint(hint) => format!("Hint: {}", hint.step.technique()),
            _ => "Hint".to_owned(),
        };
        self.page.add(&title, self.app.theme.accent);
        let find_it = Some((Action::Check, "finds it"));
        let (text, next) = match advice {
            Advice::Hint(hint) => (hint.pointer.text.clone(), Some((Action::Hint, "shows why"))),
            Advice::Solved => ("There is nothing left to do.".to_owned(), None),
            Advice::OutOfSteps if matches!(self.app.solutions(), Some(Solutions::Several(..))) => (
                "Logic stops here: the clues have several solutions.".to_owned(),
                Some((Action::Check, "tells more")),
            ),
            Advice::OutOfSteps => (
                "The next step is beyond the coach: none of its techniques applies.".to_owned(),
                Some((Action::Reveal, "reveals the cell under the cursor")),
            ),
            Advice::Obstacle(Obstacle::Conflict) => {
                ("First mend the conflict: one of its digits is wrong.".to_owned(), find_it)
            }
            Advice::Obstacle(Obstacle::CluesHaveNoSolution) => {
                ("The clues have no solution, so one is miscopied.".to_owned(), find_it)
            }
            Advice::Obstacle(Obstacle::WrongEntry) => {
                ("An entry is wrong, and any step would build on it.".to_owned(), find_it)
            }
            Advice::Obstacle(Obstacle::NotesLackTheDigit(cells)) if stage == Stage::Nudge => (
                format!(
                    "The right digit is missing from the notes of {}.",
                    words::counted(cells.len(), "cell", "cells")
                ),
                Some((Action::Hint, "shows where")),
            ),
            Advice::Obstacle(Obstacle::NotesLackTheDigit(cells)) => (
                format!("The right digit is missing from the notes in {}.", words::and(*cells)),
                Some((Action::FillNotes, "fills in every legal note")),
            ),
            Advice::Obstacle(Obstacle::NoSolutionFitsTheNotes) => (
                "No solution fits these notes.".to_owned(),
                Some((Action::FillNotes, "fills in every legal note")),
            ),
        };
        self.page.add(&text, PLAIN);
        next.into_iter().for_each(|(action, what)| self.next_key(action, what));
    }
}
