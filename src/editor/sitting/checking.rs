//! Checks, revealed only as far as the player asks, and the fixes that they offer.

use std::mem;

use super::Stage;
use super::watch::Watch;
use crate::board::{CellSet, Grid, words};
use crate::copy::Mending;
use crate::editor::action::{Action, KeyNames};
use crate::editor::desk::Desk;
use crate::editor::jobs::{Lane, Pending};
use crate::editor::panel::{Lead, Line, Tone};
use crate::game::{Check, Game, State};
use crate::solve::{Diagnosis, Fixes};

#[derive(Default)]
pub struct Checking {
    /// No key can have slipped in a picture, and a cell that is named is shown as it was written.
    has_pictures: bool,
    open: Option<Box<Open>>,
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
    /// Other clues make other entries wrong.
    clues: Grid,
}

impl Checking {
    pub fn new(has_pictures: bool) -> Checking {
        Checking { has_pictures, ..Checking::default() }
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn is_thinking(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.check.is_awaited())
    }

    pub fn is_awaited(&self) -> bool {
        self.is_thinking() || self.watch.is_awaited()
    }

    fn result(&self) -> Option<(Stage, &Check)> {
        let open = self.open.as_ref()?;
        Some((open.stage, open.check.ready()?))
    }

    pub fn has_a_result(&self) -> bool {
        self.result().is_some()
    }

    /// Returns whether a check was open.
    pub fn close(&mut self) -> bool {
        self.chosen = 0;
        self.open.take().is_some()
    }

    pub fn unflag(&mut self) {
        self.flagged = Flagged::default();
    }

    /// Drops what was said about the board before a change.
    pub fn follow(&mut self, state: &State) {
        if self.open.as_ref().is_none_or(|open| !open.about.is_the_same_but_for_paint(state)) {
            self.close();
        }
        if self.flagged.clues != *state.board.clues() {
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
        let Some(open) = &mut self.open else { return };
        if !open.check.collect() {
            return;
        }
        if let Some(check) = open.check.ready().filter(|it| self.watch.is_denied(&it.mendings)) {
            open.check = check.clone().without_slips().into();
        }
        self.point_at_the_findings(game);
    }

    /// Starts a check, or goes on to its next stage.
    pub fn check(&mut self, game: &mut Game, desk: &mut Desk) {
        let chosen = self.alternatives().get(self.chosen).copied();
        match &mut self.open {
            Some(open) if open.check.is_awaited() => desk.retry(Action::Check),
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
        self.chosen = 0;
    }

    /// Only certain mistakes stay marked while the player mends them; suspects go with the check.
    /// On a photographed board the cursor goes to a named cell, so that its picture is seen.
    fn point_at_the_findings(&mut self, game: &mut Game) {
        if let Some((Diagnosis::WrongEntries(repair), _)) = self.fixes() {
            for change in repair.changes().to_vec() {
                self.flagged.digits.set(change.cell, change.is);
            }
            self.flagged.clues = *game.board().clues();
        }
        let named = self.named_cells();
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
        } else if let Some((diagnosis, fixes)) = self.fixes() {
            match fixes.alternatives.get(self.chosen).map(|fix| &fix.repairs[..]) {
                Some([repair]) => {
                    game.apply_repair(diagnosis, repair);
                    desk.say_done(&format!("Done: {}.", repair.instructions()));
                }
                _ => desk.say(format!("More than one digit would do there. {check} to choose.")),
            }
        } else if self.result().is_some_and(|(_, check)| !check.diagnosis.repairs().is_empty()) {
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
            Some(open) => open.check.ready().map_or(&[], |check| &check.mendings),
            None => self.watch.mendings(),
        }
    }

    /// The repairs that are on show.
    fn fixes(&self) -> Option<(&Diagnosis, Fixes)> {
        let (stage, check) = self.result().filter(|(_, check)| check.mendings.is_empty())?;
        let fixes = match stage {
            Stage::Nudge => return None,
            Stage::Detail => Fixes::by_cell(check.diagnosis.repairs()),
            Stage::Answer => Fixes::with_digits(check.diagnosis.repairs()),
        };
        (!fixes.alternatives.is_empty()).then_some((&check.diagnosis, fixes))
    }

    /// The cells of each alternative on show.
    fn alternatives(&self) -> Vec<CellSet> {
        match self.fixes() {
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

    pub fn slip_lines(&self, keys: &KeyNames) -> Vec<Line> {
        let (lead, alternatives) = Mending::describe(self.mendings());
        let mut lines = vec![Tone::Warning.line(lead)];
        lines.extend(self.choices(alternatives, keys));
        lines.push(keys.line(Action::Fix, "mends it"));
        if self.may_deny_slips() {
            lines.push(keys.line(Action::TakeOffer, "if you made no slip"));
        }
        lines
    }

    pub fn lines(&self, state: &State, keys: &KeyNames) -> Vec<Line> {
        if self.is_thinking() {
            return vec![Tone::Faint.line("Thinking…")];
        }
        let Some((stage, check)) = self.result() else { return Vec::new() };
        let diagnosis = &check.diagnosis;
        let mut lines = vec![Tone::Heading.line("Check")];
        if let count @ 1.. = state.doubts.len() {
            let cells = words::counted(count, "doubtful cell has", "doubtful cells have");
            lines.push(Tone::Warning.line(format!("{cells} not been looked at. As it was read:")));
        }
        lines.push(match diagnosis.extent() {
            Some(extent) => Tone::Plain.line(extent),
            None => Tone::Good.line(all_is_well(state)),
        });
        if stage > Stage::Nudge {
            lines.extend(self.findings(stage, diagnosis, keys));
            let misreadings = check.misreadings(state).into_iter().take(2);
            lines.extend(misreadings.map(|text| Tone::Warning.line(text)));
        }
        if check.needs_roles(state) {
            let press = keys.press(Action::SwitchRole);
            lines.push(Tone::Faint.line(format!(
                "Telling the printed digits from your own narrows it down. {press} on yours."
            )));
        }
        if stage == Stage::Nudge && !diagnosis.cells().is_empty() {
            lines.push(keys.line(Action::Check, "shows where"));
        } else if stage == Stage::Detail && diagnosis.remedy().is_some() {
            lines.push(keys.line(Action::Check, "shows the digits"));
        }
        if self.fixes().is_some() {
            lines.push(keys.line(Action::Fix, "applies the fix"));
            if matches!(diagnosis, Diagnosis::WrongEntries(_)) {
                lines.push(keys.line(Action::Rewind, "takes back what is wrong"));
            }
        }
        lines
    }

    fn findings(&self, stage: Stage, diagnosis: &Diagnosis, keys: &KeyNames) -> Vec<Line> {
        let Some((_, fixes)) = self.fixes().filter(|(_, fixes)| fixes.alternatives.len() > 1)
        else {
            let remedy = diagnosis.remedy().filter(|_| stage == Stage::Answer);
            let texts = diagnosis.whereabouts().into_iter().chain(remedy);
            return texts.map(|text| Tone::Plain.line(text)).collect();
        };
        let lead = match stage {
            Stage::Answer => Diagnosis::before_the_digits(&fixes),
            _ => diagnosis.before_the_cells(&fixes),
        };
        let alternatives = fixes.alternatives.into_iter().map(|fix| fix.words).collect();
        [vec![Tone::Plain.line(lead)], self.choices(alternatives, keys)].concat()
    }

    /// A list with the chosen one marked, and how to choose. A long one shows those near it.
    fn choices(&self, alternatives: Vec<String>, keys: &KeyNames) -> Vec<Line> {
        const MOST_SHOWN: usize = 5;
        let (count, chosen) = (alternatives.len(), self.chosen);
        let first = chosen.saturating_sub(MOST_SHOWN / 2).min(count.saturating_sub(MOST_SHOWN));
        let mut lines = Vec::new();
        for (index, text) in alternatives.into_iter().enumerate().skip(first).take(MOST_SHOWN) {
            lines.push(Tone::Plain.line(text).after(Lead::Choice { is_chosen: index == chosen }));
        }
        if count > 1 {
            let place = format!("choose: {} of {count}", chosen + 1);
            lines.push(keys.line_for_both([Action::ReadOn, Action::ReadBack], &place));
        }
        lines
    }
}

pub fn say_there_is_no_fix(desk: &mut Desk) {
    let check = desk.keys().press(Action::Check);
    desk.say(format!("There is no fix on show. {check} to look for one."));
}

fn all_is_well(state: &State) -> &'static str {
    match &state.board {
        board if board.clues().is_full() => {
            "It is a valid grid. If it keeps every printed digit, it is solved."
        }
        board if board.is_solved() => "Every cell is right.",
        board if board.has_entries() => "No entry is wrong so far.",
        _ if state.has_unknown_roles() => "These digits have one solution.",
        _ => "The clues make a proper puzzle.",
    }
}
