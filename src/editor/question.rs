//! What a player may be asked for: a path, or a yes.

use crate::format;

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
