//! Why a board could not be read, and where.

use std::fmt;

/// A board, or a whole input, that could not be read.
///
/// It is displayed as `line 3, column 7: cause`, with as much of the place as is known.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
}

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

    pub fn right(self, columns: usize) -> Place {
        Place { column: self.column + columns, ..self }
    }

    pub fn error(self, cause: impl Into<String>) -> ReadError {
        let (line, column) = (Some(self.line), Some(self.column));
        ReadError(Box::new(Details { line, column, cause: cause.into() }))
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
        self.0.line
    }

    pub(crate) fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// The cause, without its place.
    pub(crate) fn reason(&self) -> &str {
        &self.0.cause
    }

    pub(super) fn new(cause: impl Into<String>) -> ReadError {
        ReadError(Box::new(Details { line: None, column: None, cause: cause.into() }))
    }

    /// Places the error on a line, counted from 1, unless it has one.
    pub(super) fn on_line(mut self, line: usize) -> ReadError {
        self.0.line.get_or_insert(line);
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { line, column, cause } = &*self.0;
        match (line, column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: {cause}"),
            (Some(line), None) => write!(f, "line {line}: {cause}"),
            (None, _) => f.write_str(cause),
        }
    }
}

impl std::error::Error for ReadError {}
