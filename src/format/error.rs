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

impl ReadError {
    pub(super) fn new(cause: impl Into<String>) -> ReadError {
        ReadError(Box::new(Details { line: None, column: None, cause: cause.into() }))
    }

    /// Places the error on a line, counted from 1, unless it has one.
    pub(super) fn on_line(mut self, line: usize) -> ReadError {
        self.0.line.get_or_insert(line);
        self
    }

    /// Places the error in a column, counted in characters from 1, unless it has one.
    pub(super) fn in_column(mut self, column: usize) -> ReadError {
        self.0.column.get_or_insert(column);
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
