//! What a front end can tell the editor to do.

use std::sync::Arc;

use super::action::Action;
use super::output::Printing;
use super::request::{Purpose, Question};
use super::sitting::RuleChange;
use crate::board::{Cell, CellSet, Digit};
use crate::coach::{Level, Technique};
use crate::copy::Caret;
use crate::game::Mode;
use crate::store::{Collection, GameId, Input, Settings, Tally};

pub enum Command {
    /// A row of the key table.
    Do(Action),
    Digit(Digit),
    MoveTo(Cell),
    /// Goes on with a copy where it was before a correction elsewhere.
    ReturnTo(Caret),
    /// Adds the cursor's cell and this one to the selection, and moves there.
    SelectTo(Cell),
    /// Chooses one of the steps or fixes that the panel lists.
    Focus(usize),
    EndGuess {
        is_kept: bool,
    },
    ChangeRules(Box<RuleChange>),
    /// Goes into the mode for regions, or that for cages.
    Draw(Mode),
    DropSketch,
    /// A whole cage, with or without a sum.
    AddCage(CellSet, Option<usize>),
    RemoveCage(Cell),
    Open(Origin),
    OpenBoard(Arc<Collection>, usize),
    Generate(Level),
    Syllabus(Aim),
    Study(Technique, Aim),
    /// The list of lessons has been closed at this one.
    LeaveLessonsAt(Technique),
    Resume(GameId),
    Delete(GameId),
    Rename(GameId, Option<String>),
    /// List the paths that begin with this.
    Complete(Purpose, String),
    Write(Purpose, String),
    /// Changes what is to be printed, and shows the choices again at this row.
    SetPrinting(Printing, usize),
    AskForPath(Purpose),
    Answer(Question, bool),
    ChangeSettings(Settings),
    /// This letter has been typed where a digit was likely meant.
    OfferDigitKeys(char),
}

/// Where boards are to come from.
pub enum Origin {
    /// A path, as it was typed.
    Path(String),
    Paste(String),
    Input(Input),
}

/// What a technique is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Its example if it is new to the player, and else practice.
    Learning,
    Example,
    Practice,
    /// A whole puzzle that needs it.
    Puzzle,
}

impl Aim {
    /// What it comes to for a technique that has been practised so often.
    pub(super) fn given(self, tally: Tally) -> Aim {
        match self {
            Aim::Learning if tally.is_tried() => Aim::Practice,
            Aim::Learning => Aim::Example,
            other => other,
        }
    }
}
