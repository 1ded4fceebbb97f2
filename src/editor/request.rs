//! What the editor asks of its front end.

use std::sync::Arc;

use super::command::Command;
use super::library::RecentGame;
use super::syllabus::Syllabus;
use crate::format;
use crate::store::Collection;

pub enum Request {
    Menu,
    Help,
    Settings,
    Pause,
    Choose(Choices),
    Boards(Arc<Collection>),
    Recent(Vec<RecentGame>),
    Syllabus(Syllabus),
    Path(PathRequest),
    Confirm(Question),
    Clipboard(String),
    Quit,
}

#[derive(Debug)]
pub struct PathRequest {
    pub purpose: Purpose,
    /// What has been typed already.
    pub typed: String,
    /// The paths that begin so, if they were asked for and there are several.
    pub choices: Vec<String>,
    pub complaint: Option<&'static str>,
}

impl PathRequest {
    pub fn new(purpose: Purpose, typed: String) -> PathRequest {
        PathRequest { purpose, typed, choices: Vec::new(), complaint: None }
    }
}

/// A short list, of which the player picks one or none.
pub struct Choices {
    pub title: &'static str,
    pub items: Vec<Choice>,
    /// The one to begin on.
    pub selected: usize,
}

pub struct Choice {
    pub label: String,
    /// How it stands now, if it is something to switch.
    pub value: &'static str,
    /// A sentence for while it is selected.
    pub about: String,
    pub command: Command,
}

impl Choices {
    pub fn new(title: &'static str, items: Vec<Choice>) -> Choices {
        Choices { title, items, selected: 0 }
    }
}

impl Choice {
    pub fn new(label: impl Into<String>, about: impl Into<String>, command: Command) -> Choice {
        Choice { label: label.into(), value: "", about: about.into(), command }
    }
}

/// What a path is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Write,
    Print,
}

/// What no single key may do.
#[derive(Clone, Debug)]
pub enum Question {
    Solve,
    Restart,
    Overwrite { purpose: Purpose, path: String, is_collection: bool },
}

impl Question {
    pub fn text(&self) -> String {
        match self {
            Question::Solve => "Show the whole solution?".to_owned(),
            Question::Restart => "Take out every entry and note, and start again?".to_owned(),
            Question::Overwrite { path, is_collection, .. } => {
                let state = if *is_collection {
                    "holds several boards, which would all be lost"
                } else {
                    "exists"
                };
                format!("{} {state}. Overwrite it?", format::clean(path))
            }
        }
    }

    /// What yes does, and what no does.
    pub fn answers(&self) -> [&'static str; 2] {
        match self {
            Question::Solve => ["solve", "go on playing"],
            Question::Restart => ["restart", "go on playing"],
            Question::Overwrite { .. } => ["overwrite", "choose another name"],
        }
    }
}
