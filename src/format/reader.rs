//! Finding boards in a stream of text.

use std::io::{BufRead, BufReader, Read};

use super::{ReadError, Record};
use crate::board::{Board, Cell, Digit, Grid};

/// Reads every board in a text.
pub struct Reader<R> {
    input: BufReader<R>,
    line: usize,
    yielded: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which need not be buffered.
    pub fn new(input: R) -> Reader<R> {
        Reader { input: BufReader::new(input), line: 0, yielded: false }
    }

    pub(crate) fn has_buffered(&self) -> bool {
        !self.input.buffer().is_empty()
    }

    fn record(&mut self) -> Result<Option<Record>, ReadError> {
        let (mut title, mut comment, mut level) = (None, None::<String>, None);
        let (mut cells, mut start) = (String::new(), self.line + 1);
        let mut record: Option<Record> = None;
        loop {
            let mut text = String::new();
            if self.input.read_line(&mut text).map_err(|e| ReadError::new(e.to_string()))? == 0 {
                return match cells.len() {
                    0 => Ok(record),
                    n => Err(ReadError::new(format!("{n} cells instead of 81")).on_line(start)),
                };
            }
            self.line += 1;
            match text.trim_end().split_at_checked(2) {
                Some(("#D", rest)) => title = Some(rest.to_owned()),
                Some(("#C", rest)) => comment.get_or_insert_default().push_str(rest),
                Some(("#L", rest)) => level = Some(rest.to_owned()),
                _ if text.starts_with(['#', '%']) => {}
                _ => {
                    if cells.is_empty() {
                        start = self.line;
                    }
                    cells.extend(text.chars().filter(|c| c.is_ascii_digit() || *c == '.'));
                }
            }
            if cells.len() < 81 {
                continue;
            }
            let all = std::mem::take(&mut cells);
            let dotted = if all.contains('.') { all } else { all.replace('0', ".") };
            let grid =
                dotted.parse::<Grid>().map_err(|e| ReadError::new(e.to_string()).on_line(start))?;
            if let Some(mut record) = record {
                for cell in Cell::ALL {
                    let digit: Option<Digit> = grid.get(cell);
                    record.board_mut().set_entry(cell, digit);
                }
                return Ok(Some(record));
            }
            let read = Record::at(start, Board::from(grid))
                .titled(title.as_deref())
                .described(comment.as_deref(), level.as_deref());
            if !self.input.buffer().trim_ascii_start().starts_with(b"[State]") {
                return Ok(Some(read));
            }
            record = Some(read);
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.record().transpose();
        let first = !std::mem::replace(&mut self.yielded, true);
        item.or_else(|| first.then(|| Err(ReadError::new("no board found"))))
    }
}
