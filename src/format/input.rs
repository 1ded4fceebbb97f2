//! Bytes to lines: encodings, line ends and the limit on a line's length.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, WINDOWS_1252};

use super::{MAX_DOCUMENT_BYTES, ReadError, sniff, text};

const CHUNK_BYTES: usize = 64 << 10;

/// A buffer of lines. Only [`fill`](Self::fill) reads, so only it can block.
pub struct Input<R> {
    source: R,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is unread, and the first `searched` bytes of it hold no line end.
    start: usize,
    end: usize,
    searched: usize,
    /// The buffer ended in a CR, so a LF that comes next is part of the same line end.
    split_line_end: bool,
    utf16: Option<Decoder>,
    ended: bool,
    /// The number of the last line taken.
    line: usize,
}

impl<R: Read> Input<R> {
    pub fn new(source: R) -> Input<R> {
        Input {
            source,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            split_line_end: false,
            utf16: None,
            ended: false,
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
        if length > MAX_DOCUMENT_BYTES {
            sniff::check_text(&unread[..CHUNK_BYTES], true)?;
            let cause = format!("the line is over the limit of {} MiB", MAX_DOCUMENT_BYTES >> 20);
            return Err(ReadError::new(cause).on_line(self.line + 1));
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
        self.split_line_end = unread[length..] == *b"\r";
        let number = self.skip_line(length + ending);
        match decode(&self.buffer[start..start + length]) {
            Ok(text) => Ok(Some((number, text))),
            Err(error) if number == 1 => Err(error),
            Err(error) => Err(error.on_line(number)),
        }
    }

    /// Reads some more of the source.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        let is_first = self.buffer.is_empty();
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let fresh = self.end;
        self.read()?;
        if is_first {
            while self.end < sniff::BYTES && !self.ended {
                self.read()?;
            }
            let encoding = sniff::wide_encoding(&self.buffer[..self.end])?;
            self.utf16 = encoding.map(|encoding| encoding.new_decoder());
        }
        self.transcode(fresh);
        if self.end > 0 && std::mem::take(&mut self.split_line_end) && self.buffer[0] == b'\n' {
            self.start = 1;
        }
        Ok(())
    }

    fn read(&mut self) -> Result<(), ReadError> {
        if self.buffer.len() < self.end + CHUNK_BYTES / 2 {
            self.buffer.resize(self.end + CHUNK_BYTES, 0);
        }
        let count = loop {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(count) => break count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(ReadError::new(text::clean(&error.to_string()))),
            }
        };
        self.end += count;
        self.ended = count == 0;
        Ok(())
    }

    /// Turns the bytes from `fresh` on into UTF-8, if the input is UTF-16.
    fn transcode(&mut self, fresh: usize) {
        let Some(decoder) = &mut self.utf16 else { return };
        let wide = &self.buffer[fresh..self.end];
        // Two bytes become three at most, and a few may be left from the last read.
        let mut narrow = String::with_capacity(2 * wide.len() + 16);
        let _ = decoder.decode_to_string(wide, &mut narrow, self.ended);
        self.end = fresh + narrow.len();
        self.buffer.resize(self.buffer.len().max(self.end), 0);
        self.buffer[fresh..self.end].copy_from_slice(narrow.as_bytes());
    }
}

/// A line as UTF-8 or, failing that, Windows-1252.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    // Files joined with `cat` have byte-order marks in the middle too.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let utf8 = str::from_utf8(bytes);
    sniff::check_text(bytes, utf8.is_ok())?;
    Ok(match utf8 {
        Ok(line) => text::without_escapes(line),
        Err(_) => {
            let (line, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
            text::without_escapes(&line).into_owned().into()
        }
    })
}
