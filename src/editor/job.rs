//! Work that may take longer than a frame, and what comes of it.

use std::sync::Arc;

use super::request::{Purpose, Question};
use super::ticket::Stub;
use crate::board::Grid;
use crate::coach::{Level, Rating};
use crate::game::{Advice, Check, State};
use crate::solve::{Mending, Solutions};
use crate::store::{Collection, GameId, Input, Loaded, Remainder, SaveNews, Settings, Summary};

/// Where boards are to come from.
pub enum Origin {
    /// A path, as it was typed.
    Path(String),
    Paste(String),
    Input(Input),
}

pub enum Job {
    /// Count the solutions of these clues, then rate them.
    Verdict(Grid),
    /// Look for slips that are clear enough to be named unasked.
    Watch(Box<State>),
    Check(Box<State>),
    Advise(Box<State>),
    Generate(Level),
    Open(Origin),
    ReadRest(Remainder),
    Complete(Purpose, String),
    Write(FileWrite),
}

/// Work on the stored games and settings, which has to see every save before it.
pub enum StoreJob {
    ListRecent,
    FindUnfinished(Grid),
    Load(GameId),
    Delete(GameId),
    SaveSettings { before: Settings, after: Settings },
}

pub struct FileWrite {
    pub path: String,
    pub text: String,
    /// What the format cannot keep.
    pub loses: Option<&'static str>,
    pub may_overwrite: bool,
}

pub enum Reply {
    Solutions(Solutions),
    Rating(Rating),
    Slips(Vec<Mending>),
    Check(Box<Check>),
    Advice(Advice),
    /// How a long job is getting on, in words.
    Progress(String),
    Generated(Level, Grid),
    Opened(Arc<Collection>, Option<Remainder>),
    NotOpened {
        why: String,
        typed: Option<String>,
    },
    Rest(Arc<Collection>),
    Completions(Purpose, String, Vec<String>),
    Written(String),
    NotOverwritten(Question),
    Recent(Vec<Summary>, Option<String>),
    Unfinished(Option<Box<Summary>>),
    Loaded(Box<Loaded>),
    Failed(String),
}

/// What reaches the editor from other threads.
pub enum News {
    Reply(Stub, Reply),
    Saving(SaveNews),
}
