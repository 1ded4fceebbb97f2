//! What the editor is told, and what it asks to have done. It does nothing to the world itself.

use ratatui::layout::{Position, Size};

use super::collection::{Begun, Collection};
use super::key::Key;
use super::theme::Rgb;
use crate::board::{Board, Grid};
use crate::coach::{Level, Rating};
use crate::game::{Advice, Game, State};
use crate::solve::{Diagnosis, Solutions};
use crate::store::{GameId, Loaded, SaveNews, Settings, Slot, Summary};

/// What wakes the editor's loop.
#[derive(Debug)]
pub enum Wake {
    App(Event),
    Resize(Size),
    /// The terminal has been someone else's.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix stops and continues a program"))]
    Continued,
    /// A signal to end, or the terminal has closed.
    End,
}

#[derive(Debug)]
pub enum Event {
    Key(Key),
    Click(Position),
    /// Positive is down.
    Wheel(isize),
    Paste(String),
    Background(Rgb),
    Saving(SaveNews),
    Reply(Reply),
}

/// The result of an [`Effect`]. It names what it is about, since the board may have moved on.
#[derive(Debug)]
pub enum Reply {
    Solutions(Box<(Grid, Solutions)>),
    Rating(Grid, Rating),
    Diagnosis(Box<(Board, Diagnosis)>),
    Advice(Box<(State, Advice)>),
    Generating {
        tries: u64,
    },
    Generated(Level, Grid),
    Opened(String, Result<Begun, String>),
    Rest(Collection),
    Completions(Vec<String>),
    Written(Result<String, String>),
    /// The file exists, so nothing was written.
    NotOverwritten(Overwrite),
    Recent(Vec<Summary>, Option<String>),
    Unfinished(Box<Summary>),
    Loaded(Result<Box<Loaded>, String>),
    Failed(String),
}

#[derive(Debug)]
pub enum Effect {
    Start(Job),
    StopGenerating,
    Save(Slot, Box<Game>),
    Store(Errand),
    /// Done before the next key, which is meant for the loaded game.
    Load(GameId),
    /// List the paths that begin with this.
    Complete(String),
    Write(FileWrite),
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

/// Work that may take longer than a frame.
#[derive(Debug)]
pub enum Job {
    /// Count the solutions of these clues, then rate them.
    Verdict(Grid),
    Diagnose(Box<Board>),
    Advise(Box<State>),
    Generate(Level),
    Open(String),
    ReadRest(Begun),
}

/// Work on the stored games and settings.
#[derive(Debug)]
pub enum Errand {
    ListRecent,
    FindUnfinished(Grid),
    Delete(GameId),
    SaveSettings { before: Settings, after: Settings },
}

#[derive(Clone, Debug)]
pub struct FileWrite {
    pub path: String,
    pub text: String,
    /// What the format cannot keep.
    pub loses: Option<&'static str>,
    pub may_overwrite: bool,
}

/// A write that waits for a yes.
#[derive(Debug)]
pub struct Overwrite {
    pub request: FileWrite,
    /// Whether the file holds several boards now.
    pub is_collection: bool,
}
