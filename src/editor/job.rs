//! Work that may take longer than a frame, and what comes of it.

use std::sync::Arc;
use std::time::Duration;

use super::question::{Purpose, Question};
use super::recent::RecentGame;
use super::syllabus::{Aim, Syllabus};
use super::ticket::Stub;
use crate::board::Grid;
use crate::coach::{Level, Technique};
use crate::copy::Mending;
use crate::format::{Format, Record};
use crate::game::{Advice, Check, Exercise, Hint, State};
use crate::print;
use crate::solve::Solutions;
use crate::store::{
    Achievement, Collection, GameId, Input, Loaded, Remainder, SaveNews, Settings, Summary,
};

/// Where boards are to come from.
pub enum Origin {
    /// A path, as it was typed.
    Path(String),
    Paste(String),
    Input(Input),
}

pub enum Job {
    /// Count the solutions of these clues, then find their level.
    Verdict(Grid),
    /// Look for slips that are clear enough to be named unasked.
    Watch(Box<State>),
    Check(Box<State>),
    Advise(Box<State>),
    ListSteps(Box<State>),
    Generate(Level),
    Study(Technique, Aim),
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
    Rename(GameId, Option<String>),
    Syllabus(Aim, Option<Technique>),
    Record(Achievement),
    RecordGame { clues: Grid, time: Duration, was_helped: bool },
    SaveSettings { before: Settings, after: Settings },
}

pub struct FileWrite {
    pub purpose: Purpose,
    pub path: String,
    pub contents: Contents,
    pub may_overwrite: bool,
}

pub enum Contents {
    Text(Format, Box<Record>),
    Game(Box<print::Puzzle>, print::Options),
    Sheets(Arc<Collection>, print::Options),
}

pub enum Reply {
    Solutions(Solutions),
    Level(Level),
    Slips(Vec<Mending>),
    Check(Box<Check>),
    Advice(Advice),
    /// Or why there is none.
    Steps(Result<Vec<Hint>, Advice>),
    /// How a long job is getting on, in words.
    Status(String),
    /// With its level or its technique, in words.
    Generated(String, Grid),
    Exercise(Box<Exercise>, Aim),
    Syllabus(Syllabus),
    /// How a game stands among those of its level.
    Recorded(Option<String>),
    Opened {
        boards: Arc<Collection>,
        remainder: Option<Remainder>,
        is_pasted_text: bool,
    },
    NotOpened {
        why: String,
        typed: Option<String>,
    },
    Rest(Arc<Collection>),
    Completions(Purpose, String, Vec<String>),
    Written {
        words: String,
        warnings: Vec<String>,
    },
    NotOverwritten(Question),
    Recent(Vec<RecentGame>),
    Unfinished(Option<Box<Summary>>),
    Loaded(Box<Loaded>),
    /// It may come before the reply proper.
    Trouble(String),
    Failed(String),
}

/// What reaches the editor from other threads.
pub enum News {
    Reply(Stub, Reply),
    Saving(SaveNews),
}
