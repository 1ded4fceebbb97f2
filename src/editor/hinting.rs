//! Hints: where to look, then why, then the step itself.

use super::action::Action;
use super::job::Job;
use super::sitting::{Inquiry, Stage};
use super::state::{Editor, Wait};
use super::ticket::{Pending, Stub};
use crate::board::words;
use crate::coach::Step;
use crate::game::{Advice, Hint, coach_for};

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
        if matches!(&self.sitting.inquiry, Inquiry::Hint(_, it) if it.is_awaiting(stub)) {
            self.show_advice(Stage::Nudge, advice);
        }
    }

    pub(super) fn show_advice(&mut self, stage: Stage, advice: Advice) {
        let effort = &mut self.sitting.game.effort;
        effort.hints += usize::from(matches!(advice, Advice::Hint(_) | Advice::Obstacle(_)));
        if let Advice::Hint(hint) = &advice {
            effort.note_hint(hint.step.technique());
        }
        (self.sitting.inquiry, self.sitting.focus) =
            (Inquiry::Hint(stage, Pending::Ready(advice)), 0);
    }

    pub(super) fn list_steps(&mut self) {
        self.sitting.focus = 0;
        self.sitting.inquiry = match self.sitting.inquiry {
            Inquiry::Steps(_) => Inquiry::None,
            _ => {
                let job = Job::ListSteps(Box::new(self.game().state().clone()));
                Inquiry::Steps(Pending::Awaited(self.run(job)))
            }
        };
    }

    pub(super) fn receive_steps(&mut self, stub: &Stub, steps: Result<Vec<Hint>, Advice>) {
        if matches!(&self.sitting.inquiry, Inquiry::Steps(it) if it.is_awaiting(stub)) {
            match steps {
                Ok(steps) => {
                    self.sitting.game.effort.hints += 1;
                    self.sitting.inquiry = Inquiry::Steps(Pending::Ready(steps));
                }
                Err(advice) => self.show_advice(Stage::Nudge, advice),
            }
        }
    }

    /// Up and down choose in the list; anything else goes on to the chosen step's reasoning.
    pub(super) fn act_on_the_steps(&mut self, action: Action) {
        match (action, self.sitting.hint_on_show().cloned()) {
            (_, None) => self.wait = Some(Wait::Retry(action)),
            (Action::Up, _) => self.move_focus(action, -1),
            (Action::Down, _) => self.move_focus(action, 1),
            (_, Some(hint)) => {
                // The list has been counted as this hint.
                self.sitting.game.effort.hints -= 1;
                self.show_advice(Stage::Detail, Advice::Hint(Box::new(hint)));
            }
        }
    }

    pub(super) fn fill_singles(&mut self) {
        if !self.insist_on_solving() {
            return;
        }
        let coach = match coach_for(self.game().state()) {
            Ok(coach) => coach,
            Err(obstacle) => return self.show_advice(Stage::Nudge, Advice::Obstacle(obstacle)),
        };
        match self.play(|game| game.fill_singles(coach)) {
            0 if self.game().state().is_solved() => self.say("It is solved already."),
            0 => self
                .say(format!("There is no single. {} for a hint.", self.keys.press(Action::Hint))),
            count => {
                let (singles, undo) =
                    (words::counted(count, "single", "singles"), self.keys.press(Action::Undo));
                self.say(format!("Filled in {singles}. {undo} to undo."));
            }
        }
    }

    fn apply_step(&mut self, step: &Step) {
        let done = match step.placements() {
            [] => format!("Ruled out: {}.", step.summary()),
            _ => format!("{}.", step.summary()),
        };
        self.undoably(|game| game.apply_step(step), &done, "");
    }
}
