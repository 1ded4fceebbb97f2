//! What the editor asks of its front end.

use std::sync::Arc;

use crate::format;
use crate::store::{Collection, Summary};

#[derive(Debug)]
pub enum Request {
    Menu,
    Help,
    Settings,
    Levels,
    Pause,
    Boards(Arc<Collection>),
    Recent(Vec<Summary>),
    Path(PathRequest),
    Confirm(Question),
    Clipboard(String),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Write,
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

/// What no single key may do.
#[derive(Clone, Debug)]
pub enum Question {
    Solve,
    Restart,
    Overwrite { path: String, is_collection: bool },
}

impl Question {
    pub fn text(&self) -> String {
        match self {
            Question::Solve => "Show the whole solution?".to_owned(),
            Question::Restart => "Take out every entry and note, and start again?".to_owned(),
            Question::Overwrite { path, is_collection } => {
                let state = match is_collection {
                    true => "holds several boards, which would all be lost",
                    false => "exists",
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
