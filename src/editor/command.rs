//! What a front end can tell the editor to do.

use std::sync::Arc;

use super::action::Action;
use super::job::Origin;
use super::question::{Purpose, Question};
use super::syllabus::Aim;
use crate::board::{Cell, Digit};
use crate::coach::{Level, Technique};
use crate::game::Caret;
use crate::print;
use crate::store::{Collection, GameId, Settings};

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
    Open(Origin),
    OpenBoard(Arc<Collection>, usize),
    Generate(Level),
    Syllabus(Aim),
    Study(Technique, Aim),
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
}

#[derive(Clone, Copy, Default)]
pub struct Printing {
    pub options: print::Options,
    /// Every board of the file that the game is from, rather than the game.
    pub is_of_the_file: bool,
}
