//! Checks, hints and the other help, each revealed only as far as the player asks.

use super::App;
use crate::board::{CellSet, Grid, words};
use crate::game::{Advice, Game, Hint, Inquiry, Obstacle, Stage};
use crate::solve::{self, Diagnosis, Repair, Solutions};
use crate::store::Switch;
use crate::tui::event::{Effect, Job};
use crate::tui::keymap::Action;

impl App {
    pub(super) fn check(&mut self) {
        self.reading = 0;
        if self.inquiry.check() {
            self.game.help.checks += usize::from(!self.game.board().is_solved());
            self.ask(Effect::Start(Job::Diagnose(Box::new(self.game.board().clone()))));
        }
        self.flag_wrong_digits();
    }

    pub(super) fn receive_diagnosis(&mut self, diagnosis: Diagnosis) {
        if let Inquiry::Check(_, result) = &mut self.inquiry {
            *result = Some(Box::new(diagnosis));
        }
        self.flag_wrong_digits();
    }

    /// Only certain mistakes stay marked while the player mends them; suspects go with the check.
    fn flag_wrong_digits(&mut self) {
        if let Inquiry::Check(Stage::Detail | Stage::Answer, Some(diagnosis)) = &self.inquiry
            && let Diagnosis::WrongEntries(repair) = &**diagnosis
        {
            repair.changes().iter().for_each(|change| self.flagged.set(change.cell, change.is));
        }
    }

    pub(super) fn apply_fix(&mut self) {
        let shown = match &self.inquiry {
            Inquiry::Check(Stage::Detail | Stage::Answer, Some(diagnosis)) => {
                diagnosis.repairs().first().cloned()
            }
            _ => None,
        };
        let Some(repair) = shown else {
            return self.say(format!(
                "There is no fix on show. Press {} to look for one.",
                self.keymap.label(Action::Check)
            ));
        };
        self.game.help.revealed_cells += repair.wrong_cells().len();
        self.undoably(
            |game| game.apply_repair(&repair),
            &format!("Done: {}.", repair.instructions()),
            "",
        );
    }

    pub(super) fn hint(&mut self) {
        self.reading = 0;
        if self.inquiry.hint() {
            self.ask(Effect::Start(Job::Advise(Box::new(self.game.state().clone()))));
        }
        self.apply_hint_if_asked();
    }

    pub(super) fn receive_advice(&mut self, advice: Advice) {
        if let Inquiry::Hint(_, result @ None) = &mut self.inquiry {
            self.game.help.hints +=
                usize::from(matches!(advice, Advice::Hint(_) | Advice::Obstacle(_)));
            *result = Some(advice);
        }
        self.apply_hint_if_asked();
    }

    fn apply_hint_if_asked(&mut self) {
        let Inquiry::Hint(Stage::Answer, Some(Advice::Hint(hint))) = &self.inquiry else { return };
        let step = hint.step.clone();
        let placed = step.placements().iter().map(|it| format!("{} is {}", it.cell, it.digit));
        let removed = step.removals().iter().map(|it| format!("{} in {}", it.digit, it.cell));
        let done = match step.placements() {
            [] if self.game.board().has_full_notes() => {
                format!("Ruled out {}.", words::and(removed))
            }
            [] => format!("Ruled out {}. The next hint goes on from there.", words::and(removed)),
            _ => format!("{}.", words::and(placed)),
        };
        self.undoably(|game| game.apply_step(&step), &done, "");
    }

    /// The hint whose reasoning is on show.
    pub fn lesson(&self) -> Option<&Hint> {
        match &self.inquiry {
            Inquiry::Hint(Stage::Detail, Some(Advice::Hint(hint))) => Some(hint),
            _ => None,
        }
    }

    /// What the search has said of the clues as they are now.
    pub fn solutions(&self) -> Option<Solutions> {
        self.verdict
            .as_ref()
            .filter(|verdict| verdict.clues == *self.game.board().clues())
            .map(|verdict| verdict.solutions)
    }

    pub(super) fn with_solution(
        &mut self,
        make_move: impl FnOnce(&mut Game, &Grid) -> bool,
        done: &str,
        otherwise: &str,
    ) {
        // The verdict is only missing if this key came in the same instant as the clues.
        match self.solutions().unwrap_or_else(|| solve::solve(self.game.board().clues())) {
            Solutions::One(solution) => {
                self.undoably(|game| make_move(game, &solution), done, otherwise)
            }
            _ => {
                let check = self.keymap.label(Action::Check);
                self.say(format!("That needs clues with exactly one solution. Press {check} to see what is wrong."));
            }
        }
    }

    /// The cells to mark as wrong or suspect.
    pub fn marked_cells(&self) -> CellSet {
        let asked_for = match &self.inquiry {
            Inquiry::Check(Stage::Detail | Stage::Answer, Some(diagnosis)) => diagnosis.cells(),
            Inquiry::Hint(
                Stage::Detail | Stage::Answer,
                Some(Advice::Obstacle(Obstacle::NotesLackTheDigit(cells))),
            ) => *cells,
            _ => CellSet::EMPTY,
        };
        let at_once = match self.solutions() {
            Some(Solutions::One(solution)) if self.settings.is_on(Switch::MarkMistakes) => {
                Repair::of_mistakes(self.game.board().digits(), &solution).wrong_cells()
            }
            _ => CellSet::EMPTY,
        };
        asked_for
            | at_once
            | self.flagged.filled()
            | self.game.mismatches().keys().copied().collect()
    }
}
