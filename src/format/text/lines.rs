//! Text to lines: line ends, and the limit on a line's length.

use std::borrow::Cow;
use std::io::Read;

use super::clean::{clean, plain};
use super::encoding::{self, CHUNK_BYTES, Transcoded};
use crate::format::limits::MAX_DOCUMENT_MIB;
use crate::format::{ReadError, error};

/// A line and its number, counted from 1.
pub struct Line<'a> {
    pub number: usize,
    /// As it was written, for titles.
    pub raw: &'a str,
    /// Made plain, for cells.
    pub text: Cow<'a, str>,
}

impl Line<'_> {
    pub fn new(number: usize, raw: &str) -> Line<'_> {
        // Markdown, LaTeX and programs join a line to the next with a backslash.
        let joined = raw.trim_end().strip_suffix('\\').map(|text| text.trim_end_matches('\\'));
        Line { number, raw, text: plain(joined.unwrap_or(raw)) }
    }
}

/// A buffer of lines. Only [`fill`](Self::fill) reads, so only it can block.
pub struct Lines<R> {
    source: Transcoded<R>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is unread, and the first `searched` bytes of it hold no line end.
    start: usize,
    end: usize,
    searched: usize,
    /// The buffer ended in a CR, so a LF that comes next is part of the same line end.
    after_cr: bool,
    ended: bool,
    /// The last read gave all that was asked for.
    was_full: bool,
    /// The number of the last line taken.
    line: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        Lines {
            source: encoding::transcoded(source),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            after_cr: false,
            ended: false,
            was_full: false,
            line: 0,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Whether the buffer holds not even part of a line.
    pub fn is_drained(&self) -> bool {
        self.start == self.end
    }

    /// Whether the source gave less than it was asked for, as a file does only at its end.
    pub fn may_wait(&self) -> bool {
        !self.was_full
    }

    /// The next 81 bytes, if a line ends right after them, and their length with that line end.
    #[inline]
    pub fn peek_81(&self) -> Option<(&[u8; 81], usize)> {
        match self.buffer[self.start..self.end].split_first_chunk()? {
            (bytes, [b'\n', ..]) => Some((bytes, 82)),
            (bytes, [b'\r', b'\n', ..]) => Some((bytes, 83)),
            _ => None,
        }
    }

    /// Passes over one line of this length, its end included, and returns its number.
    #[inline]
    pub fn skip_line(&mut self, length: usize) -> usize {
        self.start += length;
        self.searched = 0;
        self.line += 1;
        self.line
    }

    /// The next line and its number, if all of it is in the buffer.
    pub fn take_line(&mut self) -> Result<Option<(usize, Cow<'_, str>)>, ReadError> {
        let start = self.start;
        let unread = &self.buffer[start..self.end];
        let line_end = memchr::memchr2(b'\n', b'\r', &unread[self.searched..]);
        let length = line_end.map_or(unread.len(), |at| self.searched + at);
        if length > MAX_DOCUMENT_MIB << 20 {
            encoding::decode(&unread[..CHUNK_BYTES])?;
            let error = error!("the line is over the limit of {MAX_DOCUMENT_MIB} MiB");
            return Err(error.on_line(self.line + 1));
        }
        let ending = match unread[length..] {
            [] if self.ended && length > 0 => 0,
            [] => {
                self.searched = length;
                return Ok(None);
            }
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        self.after_cr = unread[length..] == *b"\r";
        let number = self.skip_line(length + ending);
        match encoding::decode(&self.buffer[start..start + length]) {
            Ok(text) => Ok(Some((number, text))),
            Err(error) if number == 1 => Err(error),
            Err(error) => Err(error.on_line(number)),
        }
    }

    /// Reads some more of the source.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        self.buffer.resize(self.buffer.len().max(self.end + CHUNK_BYTES), 0);
        let count = encoding::read_some(&mut self.source, &mut self.buffer[self.end..]);
        let cause = |message: &str| clean(message.split(" (os error").next().unwrap_or_default());
        let count = count.map_err(|error| ReadError::new(cause(&error.to_string())))?;
        (self.end, self.ended) = (self.end + count, count == 0);
        self.was_full = count >= CHUNK_BYTES;
        if self.end > 0 && std::mem::take(&mut self.after_cr) && self.buffer[0] == b'\n' {
            self.start = 1;
        }
        Ok(())
    }
}
