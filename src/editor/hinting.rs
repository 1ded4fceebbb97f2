//! Hints: where to look, then why, then the step itself.

use super::action::Action;
use super::job::Job;
use super::sitting::{Inquiry, Stage};
use super::state::{Editor, Wait};
use super::ticket::{Pending, Stub};
use crate::board::words;
use crate::coach::Step;
use crate::game::Advice;

impl Editor {
    /// Starts a hint, or goes on to its next stage.
    pub(super) fn hint(&mut self) {
        self.sitting.focus = 0;
        match &mut self.sitting.inquiry {
            Inquiry::Hint(_, Pending::Awaited(_)) => self.wait = Some(Wait::Retry(Action::Hint)),
            Inquiry::Hint(Stage::Detail, Pending::Ready(Advice::Hint(hint))) => {
                let step = hint.step.clone();
                self.apply_step(&step);
            }
            Inquiry::Hint(stage, _) => *stage = stage.next(),
            _ => {
                let ticket = self.run(Job::Advise(Box::new(self.game().state().clone())));
                self.sitting.inquiry = Inquiry::Hint(Stage::Nudge, Pending::Awaited(ticket));
            }
        }
    }

    pub(super) fn receive_advice(&mut self, stub: &Stub, advice: Advice) {
        let is_help = matches!(advice, Advice::Hint(_) | Advice::Obstacle(_));
        if let Inquiry::Hint(_, pending) = &mut self.sitting.inquiry
            && pending.receive(stub, advice)
        {
            self.sitting.game.help.hints += usize::from(is_help);
        }
    }

    fn apply_step(&mut self, step: &Step) {
        let placed = step.placements().iter().map(|it| format!("{} is {}", it.cell, it.digit));
        let removed = step.removals().iter().map(|it| format!("{} in {}", it.digit, it.cell));
        let done = match step.placements() {
            [] if self.game().board().has_full_notes() => {
                format!("Ruled out {}.", words::and(removed))
            }
            [] => format!("Ruled out {}. The next hint goes on from there.", words::and(removed)),
            _ => format!("{}.", words::and(placed)),
        };
        self.undoably(|game| game.apply_step(step), &done, "");
    }
}
