//! Why a saved game cannot be opened.

use serde_json::error::Category;

use crate::board::Cell;
use crate::format;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is from a newer ninefold (format {0})")]
    Newer(u64),
    #[error("it is damaged ({})", format::clean(.0))]
    Damaged(String),
}

pub fn damaged(why: impl ToString) -> SaveError {
    SaveError::Damaged(why.to_string())
}

/// The parser's own words name types of this program, which mean nothing to a player.
impl From<serde_json::Error> for SaveError {
    fn from(error: serde_json::Error) -> SaveError {
        let place = format!("line {}, column {}", error.line(), error.column());
        damaged(match error.classify() {
            Category::Eof => "it ends too soon".to_owned(),
            Category::Data => format!("something is missing or out of place at {place}"),
            Category::Syntax | Category::Io => format!("it stops being JSON at {place}"),
        })
    }
}

pub fn cell_named(name: &str) -> Result<Cell, SaveError> {
    Cell::from_name(name).ok_or_else(|| damaged(format!("{name:.20} is not a cell")))
}
