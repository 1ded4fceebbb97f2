//! Notations that span lines and are read whole: where each starts and ends, and its size limit.

use super::error::Place;
use super::frame::is_bar;
use super::lists::{self, Found};
use super::text::plain;
use super::{MAX_DEPTH, MAX_DOCUMENT_BOARDS, MAX_DOCUMENT_BYTES, ReadError, json, line, solo, xml};

pub struct Document {
    kind: Kind,
    start: Place,
    text: String,
    line_count: usize,
}

enum Kind {
    Brackets { depth: usize },
    Xml,
    SoloSave,
}

/// Whether a document goes on after a line.
#[derive(PartialEq, Eq)]
pub enum Progress {
    Open,
    Closed,
}

impl Document {
    /// The document that this line begins, if any, and the part of the line that is in it.
    pub fn begin(number: usize, text: &str) -> Result<Option<(Document, &str)>, ReadError> {
        let trimmed = text.trim_start();
        let starts = |start: &&str| {
            trimmed.get(..start.len()).is_some_and(|t| t.eq_ignore_ascii_case(start))
        };
        let (kind, at) = if ["<!doctype html", "<html"].iter().any(starts) {
            return Err(xml::web_page());
        } else if ["<?xml", "<!doctype", "<opensudoku", "<ksudoku", "<svg"].iter().any(starts) {
            (Kind::Xml, 0)
        } else if trimmed.starts_with("SAVEFILE:") {
            (Kind::SoloSave, 0)
        } else if let Some(at) = first_bracket(text) {
            (Kind::Brackets { depth: 0 }, at)
        } else {
            return Ok(None);
        };
        let start = Place::start_of(number).after(&text[..at]);
        Ok(Some((Document { kind, start, text: String::new(), line_count: 0 }, &text[at..])))
    }

    /// Whether the document is over, though not closed, and the line is the start of the next.
    pub fn ends_before(&self, text: &str) -> bool {
        match self.kind {
            Kind::SoloSave => {
                !text.is_empty() && solo::save_entry(text).is_none_or(|(key, _)| key == "SAVEFILE")
            }
            // One value a line, and the last was cut short.
            Kind::Brackets { .. } => {
                let starts_alike =
                    |start: &&str| text.starts_with(start) && self.text.starts_with(start);
                ["{\"", "[["].iter().any(starts_alike)
                    && !self.text.starts_with("[[[")
                    && self.line_count == 1
            }
            Kind::Xml => false,
        }
    }

    /// Adds a line. An error is past a limit, and there is no telling where the document ends.
    pub fn push(&mut self, text: &str) -> Result<Progress, ReadError> {
        if self.text.len() + text.len() > MAX_DOCUMENT_BYTES {
            return Err(self.start.error(format!(
                "this document is over the limit of {} MiB; one board a line can be any size",
                MAX_DOCUMENT_BYTES >> 20
            )));
        }
        self.text.extend([text, "\n"]);
        self.line_count += 1;
        let is_closed = match &mut self.kind {
            Kind::Xml => text.contains("</opensudoku>") || text.contains("</ksudoku>"),
            Kind::SoloSave => false,
            Kind::Brackets { depth } => {
                for (_, byte) in lists::outside_quotes(text) {
                    match byte {
                        b'[' | b'{' if *depth == MAX_DEPTH => {
                            return Err(self.start.error(lists::too_deep()));
                        }
                        b'[' | b'{' => *depth += 1,
                        b']' | b'}' => *depth = depth.saturating_sub(1),
                        _ => {}
                    }
                }
                *depth == 0
            }
        };
        Ok(if is_closed { Progress::Closed } else { Progress::Open })
    }

    /// The lines with their numbers, for a second reading as something else.
    pub fn lines(&self) -> Result<impl Iterator<Item = (usize, &str)>, ReadError> {
        match self.line_count > MAX_DOCUMENT_BOARDS {
            true => Err(self.start.error("this bracket opens no list of cells")),
            false => Ok((self.start.line..).zip(self.text.lines())),
        }
    }

    pub fn read(&self) -> Found {
        let (start, text) = (self.start, self.text.as_str());
        let located = |error: ReadError| error.on_line(start.line);
        let boards = match self.kind {
            Kind::Xml => {
                xml::read(start.line, text).unwrap_or_else(|error| vec![Err(located(error))])
            }
            Kind::SoloSave => vec![solo::save(start.line, text).map_err(located)],
            Kind::Brackets { .. } if json::has_object(text) => {
                let at = text.find(['[', '{']).unwrap_or(0);
                json::read(start.after(&text[..at]), &text[at..])
            }
            Kind::Brackets { .. } => return lists::read(start, &plain(text)),
        };
        Found { boards, rows: Vec::new() }
    }
}

/// Where a list or an object starts: a bracket before a value, and not in a remark after a board.
fn first_bracket(text: &str) -> Option<usize> {
    memchr::memchr3(b'[', b'{', b'(', text.as_bytes())?;
    let opens_value = |&(at, bracket): &(usize, &str)| {
        let rest = text[at + 1..].trim_start();
        let starts_value = rest.starts_with(|c: char| c.is_numeric() || "[{(\"'“‘.-_".contains(c))
            || ["null", "None", "nil", "nan"].iter().any(|blank| rest.starts_with(blank));
        starts_value || (rest.is_empty() && bracket != "(")
    };
    let (at, _) = text.match_indices(['[', '{', '(']).find(opens_value)?;
    let is_remark = text[..at].contains(is_bar) || line::runs(&text[..at]).next().is_some();
    (!is_remark).then_some(at)
}
