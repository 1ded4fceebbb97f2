//! One game while it is open, with all that the editor knows and shows about it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::ticket::{Pending, Ticket};
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::coach::{Level, Technique};
use crate::copy::{Mending, Slip};
use crate::game::{Advice, Check, Game, Hint, Mode};
use crate::solve::{Diagnosis, FEWEST_CLUES, Fixes, Solutions};
use crate::store::{Collection, Slot, Summary};

/// Opening another game replaces this whole value, which also cancels the jobs about it.
#[derive(Debug)]
pub struct Sitting {
    pub game: Game,
    pub slot: Slot,
    /// The game's count of edits when it was last handed over for saving.
    pub saved_edits: u64,
    pub verdict: Option<Verdict>,
    pub watch: Watch,
    pub inquiry: Inquiry,
    /// Which of the alternatives on show is chosen, or which sentence of a lesson, counted from 1.
    pub focus: usize,
    /// The digits that a check has called wrong. Each stays marked until it is changed.
    pub flagged: Grid,
    /// Whether a check is to go on once the gaps of a mended slip are filled.
    pub resumes_check: bool,
    /// What to light instead of the digit under the cursor.
    pub light: Option<Light>,
    pub selection: Option<Selection>,
    /// What the last key has said about the next digit.
    pub prefix: Option<Prefix>,
    /// The grid keeps the room that notes have taken, until they are undone.
    pub has_shown_notes: bool,
    /// It keeps the room of a hint's candidates for good.
    pub has_shown_candidates: bool,
    /// Whether the board was pasted, and so must be saved when it is left, even without a move.
    pub exists_only_here: bool,
    /// Whether the game that was open before this one is under Recent.
    pub follows_a_kept_game: bool,
    /// Whether the copy had been typed to its end when the game was opened.
    pub came_complete: bool,
    /// How the finished game stands among those of its level, in words.
    pub record: Pending<Option<String>>,
    /// An earlier game of the same puzzle.
    pub unfinished: Pending<Option<Box<Summary>>>,
    /// The puzzle that was open before, to which a full grid may be the answer.
    pub puzzle_before: Option<Box<(Game, Slot)>>,
    pub source: Option<Source>,
}

/// The collection that a board is from, and its place there.
#[derive(Debug)]
pub struct Source {
    pub boards: Arc<Collection>,
    pub index: usize,
    /// The other grids of a picture that have been open. Each became a saved game then.
    pub visited: BTreeMap<usize, (Game, Slot)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Digit(Digit),
    /// The cells with two notes.
    Pairs,
}

#[derive(Clone, Copy, Debug)]
pub struct Selection {
    pub cells: CellSet,
    /// Whether the cursor's plain moves add to it.
    pub follows_the_cursor: bool,
}

impl Selection {
    pub fn of(cell: Cell) -> Selection {
        Selection { cells: CellSet::only(cell), follows_the_cursor: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    Pen,
    Note,
    Light,
}

/// What is known of the clues.
#[derive(Debug)]
pub struct Verdict {
    pub clues: Grid,
    pub ticket: Ticket,
    pub solutions: Option<Solutions>,
    /// Shown for the moment that the search takes, so that the line does not flicker.
    pub solutions_before: Option<Solutions>,
    pub level: Option<Level>,
}

/// The lookout for slips while a grid is copied.
#[derive(Debug, Default)]
pub struct Watch {
    /// The game's count of edits when it last looked.
    pub edits: Option<u64>,
    /// Until it is answered, the mendings are those of the key before.
    pub awaited: Option<Ticket>,
    pub mendings: Vec<Mending>,
    /// The slips that the player has denied making.
    pub denied: Vec<Slip>,
}

/// Each press of the key tells more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// How much is wrong, or where to look.
    Nudge,
    /// Which cells, or the reasoning.
    Detail,
    /// The right digits, or the step applied.
    Answer,
}

impl Stage {
    pub fn next(self) -> Stage {
        if self == Stage::Nudge { Stage::Detail } else { Stage::Answer }
    }
}

/// The question that is open about the board as it stands.
#[derive(Debug, Default)]
pub enum Inquiry {
    #[default]
    None,
    Check(Stage, Pending<Box<Check>>),
    Hint(Stage, Pending<Advice>),
    /// At least one. If there is none, the inquiry becomes a hint that says why.
    Steps(Pending<Vec<Hint>>),
}

impl Inquiry {
    pub fn is_awaited(&self) -> bool {
        matches!(
            self,
            Inquiry::Check(_, Pending::Awaited(_))
                | Inquiry::Hint(_, Pending::Awaited(_))
                | Inquiry::Steps(Pending::Awaited(_))
        )
    }
}

/// What one key would do, beyond what it always does.
pub enum Offer<'a> {
    DenySlips,
    Review,
    CheckAsAnswer,
    Continue(&'a Summary),
    Practise(Technique),
}

impl Sitting {
    pub fn new(game: Game, slot: Slot) -> Sitting {
        Sitting {
            saved_edits: game.edits(),
            came_complete: game.caret().position == 81,
            game,
            slot,
            verdict: None,
            watch: Watch::default(),
            inquiry: Inquiry::None,
            focus: 0,
            flagged: Grid::EMPTY,
            resumes_check: false,
            light: None,
            selection: None,
            prefix: None,
            has_shown_notes: false,
            has_shown_candidates: false,
            exists_only_here: false,
            follows_a_kept_game: false,
            record: Pending::Ready(None),
            unfinished: Pending::Ready(None),
            puzzle_before: None,
            source: None,
        }
    }

    /// What the search has said of the clues as they are now.
    pub fn solutions(&self) -> Option<Solutions> {
        self.verdict
            .as_ref()
            .filter(|verdict| verdict.clues == *self.game.board().clues())?
            .solutions
    }

    pub fn check(&self) -> Option<(Stage, &Check)> {
        let Inquiry::Check(stage, Pending::Ready(check)) = &self.inquiry else { return None };
        Some((*stage, check))
    }

    /// The hint whose reasoning is on show.
    pub fn lesson(&self) -> Option<&Hint> {
        match &self.inquiry {
            Inquiry::Hint(Stage::Detail, Pending::Ready(Advice::Hint(hint))) => Some(hint),
            _ => None,
        }
    }

    pub fn steps(&self) -> Option<&[Hint]> {
        if let Inquiry::Steps(Pending::Ready(steps)) = &self.inquiry { Some(steps) } else { None }
    }

    /// The hint that is on the grid in any way.
    pub fn hint_on_show(&self) -> Option<&Hint> {
        match &self.inquiry {
            Inquiry::Hint(_, Pending::Ready(Advice::Hint(hint))) => Some(hint),
            _ => self.steps()?.get(self.focus),
        }
    }

    fn shows_notes(&self) -> bool {
        self.game.mode() == Mode::Notes || self.game.board().has_notes()
    }

    fn shows_candidates(&self) -> bool {
        self.hint_on_show().is_some_and(|hint| hint.candidates.is_some())
    }

    pub fn needs_room_for_notes(&self) -> bool {
        self.has_shown_notes
            || self.has_shown_candidates
            || self.shows_notes()
            || self.shows_candidates()
    }

    /// Before a command, so that the grid does not shrink after it.
    pub fn keep_its_room(&mut self) {
        self.has_shown_notes |= self.shows_notes();
        self.has_shown_candidates |= self.shows_candidates();
    }

    /// The ways to mend a slip that are on show, asked for or not.
    pub fn mendings(&self) -> &[Mending] {
        match &self.inquiry {
            Inquiry::None => &self.watch.mendings,
            _ => self.check().map_or(&[], |(_, check)| &check.mendings),
        }
    }

    /// None of them, if the board came by camera or the likeliest has been denied.
    pub fn credible(&self, mendings: Vec<Mending>) -> Vec<Mending> {
        let is_photo = self.slot.pictures.is_some() && self.game.state().transcript.is_none();
        let is_denied = |it: &Mending| it.slips.iter().all(|slip| self.watch.denied.contains(slip));
        if is_photo || mendings.first().is_some_and(is_denied) { Vec::new() } else { mendings }
    }

    /// The repairs that are on show.
    pub fn fixes(&self) -> Option<(&Diagnosis, Fixes)> {
        let (stage, Check { diagnosis, .. }) =
            self.check().filter(|(_, it)| it.mendings.is_empty())?;
        let fixes = match stage {
            Stage::Nudge => return None,
            Stage::Detail => Fixes::by_cell(diagnosis.repairs()),
            Stage::Answer => Fixes::with_digits(diagnosis.repairs()),
        };
        (!fixes.alternatives.is_empty()).then_some((diagnosis, fixes))
    }

    /// The cells of each alternative on show.
    pub fn alternatives(&self) -> Vec<CellSet> {
        match self.fixes() {
            Some((_, fixes)) => fixes.alternatives.iter().map(|fix| fix.cells).collect(),
            None => self.mendings().iter().map(Mending::cells).collect(),
        }
    }

    /// The cells that the chosen alternative, or else the check, names.
    pub fn named_cells(&self) -> CellSet {
        let detailed = self.check().filter(|(stage, _)| *stage > Stage::Nudge);
        let chosen = self.alternatives().get(self.focus).copied();
        chosen.or(detailed.map(|(_, check)| check.cells())).unwrap_or_default()
    }

    pub fn offer(&self) -> Option<Offer<'_>> {
        let (grid, state) = (self.game.board().clues(), self.game.state());
        let is_its_answer = |before: &(Game, Slot)| {
            let clues = before.0.board().clues();
            2 * (clues.differences(grid) & clues.filled()).len() <= clues.filled().len()
        };
        if self.game.mode() == Mode::Review {
            None
        } else if self.check().is_some_and(|(_, check)| !check.mendings.is_empty()) {
            Some(Offer::DenySlips)
        } else if !state.doubts.is_empty() {
            Some(Offer::Review)
        } else if grid.is_full() && self.puzzle_before.as_deref().is_some_and(is_its_answer) {
            Some(Offer::CheckAsAnswer)
        } else if state.is_solved() && !self.game.effort.hinted.is_empty() {
            let hinted = |technique: &&Technique| self.game.effort.hinted.contains(technique);
            Technique::CURRICULUM.iter().rfind(hinted).copied().map(Offer::Practise)
        } else {
            self.unfinished.ready()?.as_deref().map(Offer::Continue)
        }
    }

    /// The puzzle to remember when another board takes this one's place. A blank one passes it on.
    pub fn into_puzzle(self) -> Option<Box<(Game, Slot)>> {
        match self.game.board().clues().filled().len() {
            ..FEWEST_CLUES => self.puzzle_before,
            81 => None,
            _ => Some(Box::new((self.game, self.slot))),
        }
    }

    pub fn is_awaiting(&self) -> bool {
        let is_open = |verdict: &Verdict| match verdict.solutions {
            Some(Solutions::One(_)) => verdict.level.is_none() && !verdict.clues.is_full(),
            solutions => solutions.is_none(),
        };
        self.inquiry.is_awaited()
            || self.watch.awaited.is_some()
            || self.verdict.as_ref().is_some_and(is_open)
            || self.unfinished.ready().is_none()
            || self.record.ready().is_none()
    }

    /// For a sitting that has been put aside, and so has missed its replies.
    pub fn forget_what_is_awaited(&mut self) {
        if self.is_awaiting() {
            (self.verdict, self.inquiry) = (None, Inquiry::None);
            (self.watch.edits, self.watch.awaited) = (None, None);
            (self.unfinished, self.record) = (Pending::Ready(None), Pending::Ready(None));
        }
    }

    /// Drops what was said about the board before the last change.
    pub fn forget_the_old_board(&mut self, clues_before: &Grid) {
        (self.inquiry, self.focus, self.unfinished) = (Inquiry::None, 0, Pending::Ready(None));
        // Other clues make other entries wrong.
        let outdated = match self.game.board().clues() == clues_before {
            true => self.flagged.differences(&self.game.state().digits()),
            false => CellSet::ALL,
        };
        outdated.iter().for_each(|cell| self.flagged.set(cell, None));
    }
}
