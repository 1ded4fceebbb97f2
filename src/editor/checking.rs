//! Checks, revealed only as far as the player asks; the lookout for slips; and the fixes on offer.

use super::action::Action;
use super::job::Job;
use super::sitting::{Inquiry, Sitting, Stage};
use super::state::{Editor, Wait};
use super::ticket::{Pending, Stub};
use crate::board::words;
use crate::copy::Mending;
use crate::game::{Check, Copied};
use crate::solve::Diagnosis;

impl Editor {
    /// Starts a check, or goes on to its next stage.
    pub(super) fn check(&mut self) {
        let chosen = self.sitting.alternatives().get(self.sitting.focus).copied();
        match &mut self.sitting.inquiry {
            Inquiry::Check(_, Pending::Awaited(_)) => self.wait = Some(Wait::Retry(Action::Check)),
            Inquiry::Check(stage, _) => {
                *stage = stage.next();
                let alternatives = self.sitting.alternatives();
                self.sitting.focus =
                    alternatives.iter().position(|&cells| Some(cells) == chosen).unwrap_or(0);
                self.point_at_the_findings();
            }
            _ => {
                // To check the clues is no help with solving them.
                let helps = self.game().board().has_entries() && !self.game().state().is_solved();
                self.sitting.game.effort.checks += usize::from(helps);
                self.start_check(Stage::Nudge);
            }
        }
    }

    pub(super) fn start_check(&mut self, stage: Stage) {
        let ticket = self.run(Job::Check(Box::new(self.game().state().clone())));
        (self.sitting.inquiry, self.sitting.focus) =
            (Inquiry::Check(stage, Pending::Awaited(ticket)), 0);
    }

    pub(super) fn receive_check(&mut self, stub: &Stub, mut check: Box<Check>) {
        check.mendings = self.sitting.credible(check.mendings);
        if let Inquiry::Check(_, pending) = &mut self.sitting.inquiry
            && pending.receive(stub, check)
        {
            self.point_at_the_findings();
        }
    }

    /// Only certain mistakes stay marked while the player mends them; suspects go with the check.
    /// On a photographed board the cursor goes to a named cell, so that its picture is seen.
    pub(super) fn point_at_the_findings(&mut self) {
        if let Some((Diagnosis::WrongEntries(repair), _)) = self.sitting.fixes() {
            let changes = repair.changes().to_vec();
            changes.iter().for_each(|change| self.sitting.flagged.set(change.cell, change.is));
        }
        let named = self.sitting.named_cells();
        if self.sitting.slot.pictures.is_some() && !named.contains(self.game().cursor()) {
            named.first().into_iter().for_each(|cell| self.sitting.game.move_to(cell));
        }
    }

    pub(super) fn apply_fix(&mut self) {
        self.watch_for_slips();
        let (sitting, check) = (&self.sitting, self.keys.press(Action::Check));
        let is_watching =
            matches!(sitting.inquiry, Inquiry::None) && sitting.watch.awaited.is_some();
        if is_watching || sitting.inquiry.is_awaited() {
            self.wait = Some(Wait::Retry(Action::Fix));
        } else if let Some(mending) = sitting.mendings().get(sitting.focus) {
            self.mend(&mending.clone());
        } else if let Some((diagnosis, fixes)) = sitting.fixes() {
            match fixes.alternatives.get(sitting.focus).map(|fix| &fix.repairs[..]) {
                Some([repair]) => {
                    let (diagnosis, done) =
                        (diagnosis.clone(), format!("Done: {}.", repair.instructions()));
                    self.undoably(|game| game.apply_repair(&diagnosis, repair), &done, "");
                }
                _ => self.say(format!("More than one digit would do there. {check} to choose.")),
            }
        } else if sitting.check().is_some_and(|(_, check)| !check.diagnosis.repairs().is_empty()) {
            self.say(format!("{check} again to see the fix first."));
        } else if sitting.check().is_some() {
            self.say("This check has no fix to apply.");
        } else {
            self.say(format!("There is no fix on show. {check} to look for one."));
        }
    }

    fn mend(&mut self, mending: &Mending) {
        self.sitting.resumes_check = self.sitting.check().is_some();
        self.sitting.watch.mendings.clear();
        let done = format!("Mended {}.", words::counted(mending.slips.len(), "slip", "slips"));
        self.play(|game| game.mend(mending));
        self.say(format!("{done} {} to undo.", self.keys.press(Action::Undo)));
        self.go_on_checking();
    }

    /// Takes the player's word that the slips on show were not made, and checks the digits as they are.
    pub(super) fn deny_the_slips(&mut self) {
        let slips = self.sitting.mendings().iter().flat_map(|mending| mending.slips.clone());
        let slips = Vec::from_iter(slips);
        self.sitting.watch.denied.extend(slips);
        self.sitting.watch.mendings.clear();
        self.start_check(Stage::Nudge);
    }

    pub(super) fn watch_for_slips(&mut self) {
        let Sitting { game, watch, .. } = &mut self.sitting;
        if watch.edits.replace(game.edits()) == Some(game.edits()) {
            return;
        }
        let state = game.state();
        let may_have_slipped = state.transcript.as_ref().is_some_and(|copy| {
            copy.of == Copied::Answer
                || copy.has_loose_ends()
                || copy.tape.reach() == 80
                || !state.board.digits().is_valid()
        });
        if may_have_slipped {
            let job = Job::Watch(Box::new(state.clone()));
            self.sitting.watch.awaited = Some(self.run(job));
        } else {
            (watch.awaited, watch.mendings) = (None, Vec::new());
        }
    }

    /// Once a mended copy is whole, the check that found the slip goes on to the paper's mistakes.
    pub(super) fn go_on_checking(&mut self) {
        let is_whole = self.game().caret().gaps.is_empty();
        if is_whole && std::mem::take(&mut self.sitting.resumes_check) {
            self.start_check(Stage::Nudge);
        }
    }
}
