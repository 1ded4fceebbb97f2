//! What a front end can tell the editor to do.

use std::sync::Arc;

use super::action::Action;
use super::job::Origin;
use super::request::{Purpose, Question};
use crate::board::{Cell, Digit};
use crate::coach::Level;
use crate::store::{Collection, GameId, Settings};

pub enum Command {
    /// A row of the key table.
    Do(Action),
    Digit(Digit),
    MoveTo(Cell),
    Open(Origin),
    OpenBoard(Arc<Collection>, usize),
    Generate(Level),
    Resume(GameId),
    Delete(GameId),
    /// List the paths that begin with this.
    Complete(Purpose, String),
    Write(String),
    Answer(Question, bool),
    ChangeSettings(Settings),
}
