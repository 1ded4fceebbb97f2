//! Checks, revealed only as far as the player asks, and the fixes that they offer.

mod lines;

use std::mem;

use super::Stage;
use super::asking::Asking;
use super::watch::Watch;
use crate::board::{Cell, CellSet, Grid, Puzzle, words};
use crate::copy::Mending;
use crate::editor::action::{Action, KeyNames};
use crate::editor::desk::Desk;
use crate::editor::jobs::{Lane, Pending};
use crate::editor::panel::Line;
use crate::game::{Check, Game, State};
use crate::solve::{Diagnosis, Fixes, OtherRules, SumRepair};

#[derive(Default)]
pub struct Checking {
    /// No key can have slipped in a picture, and a cell that is named is shown as it was written.
    has_pictures: bool,
    open: Option<Box<Open>>,
    asking: Asking,
    watch: Watch,
    /// Which of the alternatives on show is chosen.
    chosen: usize,
    flagged: Flagged,
    /// Whether a check is to go on once the gaps of a mended slip are filled.
    resumes: bool,
}

/// A check that has been asked for. It closes when the board is no longer the one that it is about.
struct Open {
    about: State,
    stage: Stage,
    check: Pending<Check>,
}

/// The digits that a check has called wrong. Each stays marked until it is changed.
#[derive(Default)]
struct Flagged {
    digits: Grid,
    /// Another puzzle makes other entries wrong.
    puzzle: Puzzle,
}

impl Checking {
    pub fn new(has_pictures: bool) -> Checking {
        Checking { has_pictures, ..Checking::default() }
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn is_thinking(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.check.is_awaited()) || self.asking.is_awaited()
    }

    pub fn is_awaited(&self) -> bool {
        self.is_thinking() || self.watch.is_awaited()
    }

    fn result(&self) -> Option<(Stage, &Check)> {
        let open = self.open.as_ref().filter(|_| !self.asking.is_awaited())?;
        Some((open.stage, open.check.ready()?))
    }

    pub fn has_a_result(&self) -> bool {
        self.result().is_some()
    }

    pub fn other_rules(&self) -> Option<&OtherRules> {
        self.result()?.1.other_rules()
    }

    /// Returns whether a check or a question was open.
    pub fn close(&mut self) -> bool {
        let was_marking = self.is_marking_the_clues();
        (self.chosen, self.asking) = (0, Asking::Nothing);
        self.open.take().is_some() || was_marking
    }

    pub fn unflag(&mut self) {
        self.flagged = Flagged::default();
    }

    /// Drops what was said about the board before a change.
    pub fn follow(&mut self, state: &State) {
        let is_current = |open: &Open| open.about.is_the_same_but_for_paint(state);
        if !self.open.as_deref().is_some_and(is_current) && !self.is_marking_the_clues() {
            self.close();
        }
        if self.flagged.puzzle != state.board.puzzle() {
            self.unflag();
        }
        for cell in self.flagged.digits.differences(&state.digits()) {
            self.flagged.digits.set(cell, None);
        }
    }

    pub fn watch_for_slips(&mut self, game: &Game, desk: &mut Desk) {
        self.watch.look(game, desk);
    }

    pub fn collect(&mut self, game: &mut Game) {
        self.watch.collect();
        let has_a_new_question = self.asking.collect();
        let Some(open) = &mut self.open else { return };
        if !open.check.collect() && !has_a_new_question {
            return;
        }
        if let Some(check) = open.check.ready().filter(|it| self.watch.is_denied(it.mendings())) {
            open.check = check.clone().without_slips().into();
        }
        self.point_at_the_findings(game);
    }

    /// Starts a check, or goes on to its next stage.
    pub fn check(&mut self, game: &mut Game, desk: &mut Desk) {
        let chosen = self.alternatives().get(self.chosen).copied();
        let is_thinking = self.is_thinking();
        match &mut self.open {
            Some(_) if is_thinking => desk.retry(Action::Check),
            Some(open) => {
                open.stage = open.stage.next();
                let same = self.alternatives().iter().position(|&cells| Some(cells) == chosen);
                self.choose(same.unwrap_or(0), game);
            }
            None => {
                // To check the clues is no help with solving them.
                if game.board().has_entries() && !game.state().is_solved() {
                    game.effort.checks += 1;
                }
                self.start(Stage::Nudge, game, desk);
            }
        }
    }

    pub fn start(&mut self, stage: Stage, game: &Game, desk: &mut Desk) {
        let state = game.state().clone();
        let came_by_camera = self.has_pictures && state.transcript.is_none();
        let check = desk.start(Lane::Free, move |_| {
            let check = Check::of(&state);
            if came_by_camera { check.without_slips() } else { check }
        });
        self.open = Some(Box::new(Open { about: game.state().clone(), stage, check }));
        (self.chosen, self.asking) = (0, Asking::for_a_check(game, desk));
    }

    /// Only certain mistakes stay marked while the player mends them; suspects go with the check.
    /// On a photographed board the cursor goes to a named cell, so that its picture is seen.
    fn point_at_the_findings(&mut self, game: &mut Game) {
        if let Some((Diagnosis::WrongEntries(repair), _)) = self.fixes() {
            for change in repair.changes().to_vec() {
                self.flagged.digits.set(change.cell, change.is);
            }
            self.flagged.puzzle = game.board().puzzle();
        }
        let named = self.asked_cell(game).map_or(self.named_cells(), CellSet::only);
        if let Some(first) = named.first()
            && self.has_pictures
            && !named.contains(game.cursor())
        {
            game.move_to(first);
        }
    }

    pub fn apply_fix(&mut self, game: &mut Game, desk: &mut Desk) {
        self.watch.look(game, desk);
        let check = desk.keys().press(Action::Check);
        if self.is_thinking() || (!self.is_open() && self.watch.is_awaited()) {
            desk.retry(Action::Fix);
        } else if let Some(mending) = self.mendings().get(self.chosen).cloned() {
            self.mend(&mending, game, desk);
        } else if let Some(repair) = self.sum_repairs().get(self.chosen) {
            game.set_rules(repair.rules.clone());
            desk.say_done(&format!("Done: {} is {} now.", repair.cage, repair.should_be));
        } else if let Some((diagnosis, fixes)) = self.fixes() {
            match fixes.alternatives.get(self.chosen).map(|fix| &fix.repairs[..]) {
                Some([repair]) => {
                    game.apply_repair(diagnosis, repair);
                    desk.say_done(&format!("Done: {}.", repair.instructions()));
                }
                _ => desk.say(format!("More than one digit would do there. {check} to choose.")),
            }
        } else if self.result().is_some_and(|(_, check)| has_a_fix(check.diagnosis())) {
            desk.say(format!("{check} again to see the fix first."));
        } else if self.is_open() {
            desk.say("This check has no fix to apply.");
        } else {
            say_there_is_no_fix(desk);
        }
    }

    fn mend(&mut self, mending: &Mending, game: &mut Game, desk: &mut Desk) {
        self.resumes = self.is_open();
        self.watch.forget_mendings();
        game.mend(mending);
        desk.say_done(&format!("Mended {}.", words::counted(mending.slips.len(), "slip", "slips")));
        self.go_on(game, desk);
    }

    /// Before a key: one that fills no gap shows that the player has turned to something else.
    pub fn expect_key(&mut self, game: &Game) {
        self.resumes &= !game.caret().gaps.is_empty();
    }

    /// Once a mended copy is whole, the check that found the slip goes on to the paper's mistakes.
    pub fn go_on(&mut self, game: &Game, desk: &mut Desk) {
        if game.caret().gaps.is_empty() && mem::take(&mut self.resumes) {
            self.start(Stage::Nudge, game, desk);
        }
    }

    pub fn may_deny_slips(&self) -> bool {
        self.is_open() && !self.mendings().is_empty()
    }

    /// Takes the player's word that the slips on show were not made, and checks the digits as they are.
    pub fn deny_slips(&mut self, game: &Game, desk: &mut Desk) {
        let mendings = self.mendings().to_vec();
        self.watch.deny(&mendings);
        self.start(Stage::Nudge, game, desk);
    }

    /// The ways to mend a slip that are on show, asked for or not.
    pub fn mendings(&self) -> &[Mending] {
        match &self.open {
            Some(open) => open.check.ready().map_or(&[], Check::mendings),
            None => self.watch.mendings(),
        }
    }

    /// The repairs that are on show.
    fn fixes(&self) -> Option<(&Diagnosis, Fixes)> {
        let (stage, check) = self.result().filter(|(_, check)| check.mendings().is_empty())?;
        let fixes = match stage {
            Stage::Nudge => return None,
            Stage::Detail => Fixes::by_cell(check.diagnosis().repairs()),
            Stage::Answer => Fixes::with_digits(check.diagnosis().repairs()),
        };
        (!fixes.alternatives.is_empty()).then_some((check.diagnosis(), fixes))
    }

    /// The changes of a sum that are on show.
    fn sum_repairs(&self) -> &[SumRepair] {
        match self.result() {
            Some((stage, check)) if stage > Stage::Nudge && check.mendings().is_empty() => {
                check.diagnosis().sum_repairs()
            }
            _ => &[],
        }
    }

    /// The cells of each alternative on show.
    fn alternatives(&self) -> Vec<CellSet> {
        match self.fixes() {
            _ if !self.sum_repairs().is_empty() => {
                self.sum_repairs().iter().map(|repair| repair.cage.cells()).collect()
            }
            Some((_, fixes)) => fixes.alternatives.iter().map(|fix| fix.cells).collect(),
            None => self.mendings().iter().map(Mending::cells).collect(),
        }
    }

    /// Whether there are several alternatives on show, or soon may be.
    pub fn has_a_choice(&self, game: &Game) -> bool {
        self.is_awaited() || self.watch.is_behind(game) || self.alternatives().len() > 1
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn choose(&mut self, index: usize, game: &mut Game) {
        self.chosen = index.min(self.alternatives().len().saturating_sub(1));
        self.point_at_the_findings(game);
    }

    /// The cells that the chosen alternative, or else the check, names.
    pub fn named_cells(&self) -> CellSet {
        match (self.alternatives().get(self.chosen), self.result()) {
            (Some(&cells), _) => cells,
            (None, Some((Stage::Detail | Stage::Answer, check))) => check.cells(),
            _ => CellSet::EMPTY,
        }
    }

    pub fn flagged_cells(&self) -> CellSet {
        self.flagged.digits.filled()
    }
}

/// Which digits are printed.
impl Checking {
    fn is_marking_the_clues(&self) -> bool {
        matches!(self.asking, Asking::EveryDigit)
    }

    /// Slips and doubtful cells are settled first.
    pub fn asked_cell(&self, game: &Game) -> Option<Cell> {
        let is_settled = |check: &Check| {
            check.mendings().is_empty() && check.proviso().deciding_cells().is_empty()
        };
        let may_ask = self.result().is_some_and(|(_, check)| is_settled(check));
        self.asking.cell(game).filter(|_| may_ask || self.is_marking_the_clues())
    }

    pub fn is_asking(&self, game: &Game) -> bool {
        self.asked_cell(game).is_some()
    }

    /// Until that is known, neither is what the next key means.
    pub fn may_soon_ask(&self) -> bool {
        self.is_thinking() && matches!(self.asking, Asking::MostTelling(_))
    }

    pub fn question_lines(&self, game: &Game, keys: &KeyNames) -> Vec<Line> {
        self.asked_cell(game).map_or(Vec::new(), |_| self.asking.lines(game, keys))
    }

    pub fn may_mark_the_clues(&self, game: &Game) -> bool {
        let is_unknown = game.state().has_unknown_roles() && !game.state().is_solved();
        self.has_a_result() && (is_unknown || self.asked_cell(game).is_some())
    }

    /// Asks about every digit in turn.
    pub fn mark_the_clues(&mut self, game: &mut Game, desk: &mut Desk) {
        self.close();
        self.asking = Asking::EveryDigit;
        self.ask_again(game, desk);
    }

    pub fn answer(&mut self, is_printed: bool, game: &mut Game, desk: &mut Desk) {
        if let Some(cell) = self.asked_cell(game) {
            game.tell_role(cell, is_printed);
            self.ask_again(game, desk);
        } else {
            desk.say("No question is open.");
        }
    }

    /// After an answer has been given or taken back.
    pub fn ask_again(&mut self, game: &mut Game, desk: &mut Desk) {
        match self.asking.cell(game).filter(|_| self.is_marking_the_clues()) {
            Some(next) => game.move_to(next),
            None => self.start(Stage::Detail, game, desk),
        }
    }
}

fn has_a_fix(diagnosis: &Diagnosis) -> bool {
    !diagnosis.repairs().is_empty() || !diagnosis.sum_repairs().is_empty()
}

pub fn say_there_is_no_fix(desk: &mut Desk) {
    let check = desk.keys().press(Action::Check);
    desk.say(format!("There is no fix on show. {check} to look for one."));
}
