//! Why a board could not be read, and where.

use std::fmt;

use super::record::cleaned_title;
use crate::board::{Content, RulesError};

/// A board, or a whole input, that could not be read.
///
/// It is displayed as `line 3, column 7: cause`, with as much of the place as is known.
#[derive(Debug)]
pub struct ReadError {
    line: Option<usize>,
    column: Option<usize>,
    reason: String,
    // Boxed, so that an error is small.
    about: Option<Box<About>>,
}

#[derive(Debug, Default)]
struct About {
    title: Option<String>,
    cells: Option<Vec<Content>>,
}

/// A `ReadError` in the manner of `format!`. A `Place` may come first.
macro_rules! error {
    ($text:literal $($rest:tt)*) => { $crate::format::ReadError::new(format!($text $($rest)*)) };
    ($place:expr, $($reason:tt)+) => { $place.error(format!($($reason)+)) };
}

macro_rules! bail {
    ($($error:tt)+) => { return Err($crate::format::error!($($error)+)) };
}

pub(super) use {bail, error};

/// A line and a column, both counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn start_of(line: usize) -> Place {
        Place { line, column: 1 }
    }

    /// The place just after `text`, which starts here.
    pub fn after(self, text: &str) -> Place {
        text.chars().fold(self, |place, symbol| match symbol {
            '\n' => Place::start_of(place.line + 1),
            _ => place.right(1),
        })
    }

    /// The place of `part`, which is a slice of `text`, which starts here.
    pub fn within(self, text: &str, part: &str) -> Place {
        Places::new(text, self).of(part)
    }

    pub fn right(self, columns: usize) -> Place {
        Place { column: self.column + columns, ..self }
    }

    pub fn error(self, reason: String) -> ReadError {
        ReadError { line: Some(self.line), column: Some(self.column), reason, about: None }
    }
}

/// Finds the places of byte offsets in a text, in one pass if they are asked for in rising order.
pub(super) struct Places<'a> {
    text: &'a str,
    start: Place,
    last: (usize, Place),
}

impl<'a> Places<'a> {
    pub fn new(text: &'a str, start: Place) -> Places<'a> {
        Places { text, start, last: (0, start) }
    }

    pub fn at(&mut self, offset: usize) -> Place {
        let (from, place) = if offset < self.last.0 { (0, self.start) } else { self.last };
        self.last = (offset, place.after(&self.text[from..offset]));
        self.last.1
    }

    /// The place of `part`, which must be a slice of the text.
    pub fn of(&mut self, part: &str) -> Place {
        self.at(part.as_ptr().addr() - self.text.as_ptr().addr())
    }
}

impl ReadError {
    pub(crate) fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn column(&self) -> Option<usize> {
        self.column
    }

    /// The cause, without its place.
    pub(crate) fn reason(&self) -> &str {
        &self.reason
    }

    /// Whose row of a sheet it is.
    pub(crate) fn title(&self) -> Option<&str> {
        self.about.as_ref()?.title.as_deref()
    }

    /// The cells of a line whose only fault is their number.
    pub(crate) fn cells(&self) -> Option<&[Content]> {
        self.about.as_ref()?.cells.as_deref()
    }

    pub(super) fn new(reason: String) -> ReadError {
        ReadError { line: None, column: None, reason, about: None }
    }

    pub(super) fn titled(mut self, title: Option<&str>) -> ReadError {
        self.about.get_or_insert_default().title = cleaned_title(title);
        self
    }

    pub(super) fn with_cells(mut self, cells: Option<Vec<Content>>) -> ReadError {
        self.about.get_or_insert_default().cells = cells;
        self
    }

    /// Places the error on a line, counted from 1, unless it has one.
    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError { line: self.line.or(Some(line)), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line(), self.column(), self.reason()) {
            (Some(line), Some(column), why) => write!(f, "line {line}, column {column}: {why}"),
            (Some(line), None, why) => write!(f, "line {line}: {why}"),
            (None, _, why) => f.write_str(why),
        }
    }
}

impl std::error::Error for ReadError {}

impl From<RulesError> for ReadError {
    fn from(error: RulesError) -> ReadError {
        ReadError::new(error.to_string())
    }
}
