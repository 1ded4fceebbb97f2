//! Notations that span lines and are read whole: where each starts and ends, and its size limit.

use super::lists::{self, Found};
use super::{json, xml};
use crate::format::grids::{cells::is_bar, line};
use crate::format::limits::{MAX_BOARDS, MAX_DEPTH, MAX_DOCUMENT_MIB};
use crate::format::{Outcome, Place, ReadError, bail, plain};

pub enum Syntax {
    /// XML, with a reader for each name that its root may have.
    Xml(&'static [(&'static str, xml::RootReader)]),
    /// A header, and the entries after it, one a line.
    Save { header: &'static str, is_entry: fn(&str) -> bool, read: fn(Place, &str) -> Outcome },
    /// Lists and JSON, with readers for the objects of particular programs.
    Brackets { objects: &'static [json::ObjectReader] },
}

pub struct Document {
    syntax: &'static Syntax,
    start: Place,
    text: String,
    line_count: usize,
    open_brackets: usize,
    root: xml::Root,
}

impl Document {
    /// The document that this line begins, if any, and whether the line closes it too.
    pub fn begin(
        syntax: &'static Syntax,
        number: usize,
        line: &str,
    ) -> Result<Option<(Document, bool)>, ReadError> {
        let at = match syntax {
            Syntax::Xml(_) => xml::begins(line)?.then_some(0),
            Syntax::Save { header, .. } => line.trim_start().starts_with(header).then_some(0),
            Syntax::Brackets { .. } => first_bracket(line),
        };
        let Some(at) = at else { return Ok(None) };
        let mut document = Document {
            syntax,
            start: Place::start_of(number).after(&line[..at]),
            text: String::new(),
            line_count: 0,
            open_brackets: 0,
            root: xml::Root::default(),
        };
        document.push(&line[at..]).map(|is_closed| Some((document, is_closed)))
    }

    /// Whether the document is over, though not closed, and the line is the start of the next.
    pub fn ends_before(&self, line: &str) -> bool {
        let starts_alike = |start| line.starts_with(start) && self.text.starts_with(start);
        match self.syntax {
            Syntax::Xml(_) => false,
            Syntax::Save { header, is_entry, .. } => {
                !line.trim().is_empty() && (!is_entry(line) || line.trim().starts_with(header))
            }
            // One value a line, and the last was cut short.
            Syntax::Brackets { .. } if self.line_count > 1 || self.text.starts_with("[[[") => false,
            Syntax::Brackets { .. } => starts_alike("{\"") || starts_alike("[["),
        }
    }

    /// Adds a line, and says whether it closes the document. After an error its end is unknown.
    pub fn push(&mut self, line: &str) -> Result<bool, ReadError> {
        if self.text.len() + line.len() > MAX_DOCUMENT_MIB << 20 {
            let limit = format!("over the limit of {MAX_DOCUMENT_MIB} MiB");
            bail!(self.start, "this document is {limit}; one board a line can be any size");
        }
        self.text.extend([line, "\n"]);
        self.line_count += 1;
        match self.syntax {
            Syntax::Xml(_) => return Ok(self.root.is_closed_by(line)),
            Syntax::Save { .. } => return Ok(false),
            Syntax::Brackets { .. } => {}
        }
        for (_, byte) in lists::outside_quotes(line) {
            match (byte, self.open_brackets) {
                (b'[' | b'{', MAX_DEPTH) => return Err(lists::too_deep(self.start)),
                (b'[' | b'{', _) => self.open_brackets += 1,
                (b']' | b'}', 1..) => self.open_brackets -= 1,
                _ => {}
            }
        }
        Ok(self.open_brackets == 0)
    }

    /// The lines with their numbers, for a second reading as something else.
    pub fn lines(&self) -> Result<impl Iterator<Item = (usize, &str)>, ReadError> {
        if self.line_count > MAX_BOARDS {
            bail!(self.start, "this bracket opens no list of cells");
        }
        Ok((self.start.line..).zip(self.text.lines()))
    }

    pub fn read(&self) -> Found {
        let (start, text) = (self.start, self.text.as_str());
        let boards = match *self.syntax {
            Syntax::Xml(roots) => xml::read(start, text, roots),
            Syntax::Save { read, .. } => vec![read(start, text)],
            Syntax::Brackets { .. } if !json::has_object(text) => {
                let found = lists::read(start, &plain(text));
                if !found.boards.is_empty() || found.listed.is_empty() {
                    return found;
                }
                found.listed
            }
            Syntax::Brackets { objects } => json::read(start, text, objects),
        };
        let placed = |outcome: Outcome| outcome.map_err(|error| error.on_line(start.line));
        Found::boards(boards.into_iter().map(placed).collect())
    }
}

/// Where a list or an object starts: a bracket before a value, and not in a remark after a board.
fn first_bracket(text: &str) -> Option<usize> {
    memchr::memchr3(b'[', b'{', b'(', text.as_bytes())?;
    let opens_value = |&(at, bracket): &(usize, &str)| {
        let rest = text[at + 1..].trim_start();
        let starts_value = rest.starts_with(|c: char| c.is_numeric() || "[{(\"'“‘.-_".contains(c))
            || ["null", "None", "nil", "nan", "NaN", "undefined"]
                .iter()
                .any(|it| rest.starts_with(it))
            || (bracket == "[" && rest.starts_with(','));
        starts_value || (rest.is_empty() && bracket != "(")
    };
    let (at, _) = text.match_indices(['[', '{', '(']).find(opens_value)?;
    let is_remark = text[..at].contains(is_bar) || line::runs(&text[..at]).next().is_some();
    (!is_remark).then_some(at)
}
