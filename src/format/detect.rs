//! Offering each line to the recognisers, and saying why if none of them finds a board.

use super::apps::link;
use super::collect::Collector;
use super::data::document::Document;
use super::grids::{caption, line};
use super::limits::{MAX_DOCUMENT_MIB, MAX_LINE_KIB};
use super::recognisers::{RECOGNISERS, Recogniser};
use super::{Line, Outcome, Place, ReadError, bail, error, plain};

/// The most lines between two boards, so that endless text is refused.
const MAX_BARREN_LINES: usize = 100_000;

/// Takes lines and makes boards.
#[derive(Default)]
pub struct Detector {
    pub state: State,
    collector: Collector,
    document: Option<Document>,
    barren: Barren,
    /// What to say if no board turns up.
    excuse: Option<ReadError>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Busy,
    /// Nothing is waiting on the next line, so a bare one-line board may go past the detector.
    Idle,
    Stopped,
}

/// What has been read since the last board or error.
#[derive(Default)]
struct Barren {
    last_line: usize,
    lines: usize,
    bytes: usize,
    has_text: bool,
}

impl Detector {
    #[inline]
    pub fn has_ready(&self) -> bool {
        !self.collector.ready.is_empty()
    }

    pub fn expect_answers(&mut self) {
        self.collector.expect_answers();
    }

    pub fn pop(&mut self) -> Option<Outcome> {
        let outcome = self.collector.ready.pop_front();
        self.barren = Barren::default();
        self.note_idleness();
        outcome
    }

    pub fn feed(&mut self, number: usize, raw: &str) {
        // Lines that went past the detector were boards.
        if self.barren.last_line + 1 < number {
            self.barren = Barren::default();
        }
        self.barren.last_line = number;
        self.barren.lines += 1;
        self.barren.bytes += raw.len();
        self.barren.has_text = self.barren.has_text || !raw.trim().is_empty();
        if let Err(error) = self.take(number, raw) {
            self.abort(error.on_line(number));
        }
        self.note_idleness();
    }

    /// Says that every line so far has been fed. A one-line board does not wait for more.
    pub fn pause(&mut self, may_wait: bool) {
        self.collector.pause(may_wait);
        self.note_idleness();
    }

    /// Ends the input.
    pub fn finish(&mut self) {
        self.end_document();
        self.collector.finish();
        if !self.collector.has_found {
            let cause = if self.barren.has_text {
                "expected 81 cells on a line, or nine rows of nine, with '.' or 0 for a blank"
            } else {
                "the input is empty"
            };
            let excuse = self.excuse.take().unwrap_or_else(|| error!("no board found: {cause}"));
            self.collector.ready.push_back(Err(excuse));
        }
        self.state = State::Stopped;
    }

    /// Ends the input early. Whole boards before the error still count.
    pub fn abort(&mut self, error: ReadError) {
        self.collector.release();
        let before = self.collector.ready.len();
        self.collector.end_grids();
        self.collector.release();
        let ready = &mut self.collector.ready;
        while ready.len() > before && ready.pop_back_if(|last| last.is_err()).is_some() {}
        ready.push_back(Err(error));
        self.state = State::Stopped;
    }

    fn note_idleness(&mut self) {
        if self.state != State::Stopped {
            let is_idle = self.document.is_none() && self.collector.is_idle();
            self.state = if is_idle { State::Idle } else { State::Busy };
        }
    }

    /// An error ends the input.
    fn take(&mut self, number: usize, raw: &str) -> Result<(), ReadError> {
        // A list typed in full-width characters is made plain; other lines may hold titles.
        let is_wide_list = raw.trim_start().starts_with(['［', '］', '，']);
        let raw = &*if is_wide_list { plain(raw) } else { raw.into() };
        if self.document.as_ref().is_some_and(|document| document.ends_before(raw)) {
            self.end_document();
        }
        match self.document.as_mut().map(|document| document.push(raw)).transpose()? {
            Some(true) => self.end_document(),
            Some(false) => {}
            None => self.offer(&Line::new(number, raw), true)?,
        }
        let Barren { lines, bytes, .. } = self.barren;
        let is_endless = lines > MAX_BARREN_LINES || bytes > MAX_DOCUMENT_MIB << 20;
        if is_endless && self.document.is_none() && !self.has_ready() {
            bail!(
                "no board within the limit of {MAX_BARREN_LINES} lines or {MAX_DOCUMENT_MIB} MiB"
            );
        }
        Ok(())
    }

    fn offer(&mut self, line: &Line<'_>, may_begin_document: bool) -> Result<(), ReadError> {
        let Line { number, raw, text } = line;
        let is_overlong = raw.len() > MAX_LINE_KIB << 10;
        if !self.collector.has_found && self.excuse.is_none() && !is_overlong {
            self.excuse = excuse(text).map(|error| error.on_line(*number));
        }
        for recogniser in RECOGNISERS {
            let is_taken = match recogniser {
                Recogniser::Document(syntax) if may_begin_document => {
                    match Document::begin(syntax, *number, raw)? {
                        // Brackets may be around something else.
                        Some((document, true)) => self.collector.document(document.read()),
                        Some((document, false)) => {
                            self.document = Some(document);
                            true
                        }
                        None => false,
                    }
                }
                _ if is_overlong => false,
                Recogniser::Part(take) => take(&mut self.collector, line),
                _ => self.collector.one_line(recogniser.boards(Place::start_of(*number), text)),
            };
            if is_taken {
                return Ok(());
            }
        }
        let error = error!("the line is over the limit of {MAX_LINE_KIB} KiB").on_line(*number);
        self.collector.whole_boards((!text.trim().is_empty()).then_some(Err(error)));
        Ok(())
    }

    fn end_document(&mut self) {
        let Some(document) = self.document.take() else { return };
        if self.collector.document(document.read()) {
            return;
        }
        // The bracket was a stray one, or a program's: the lines may hold boards of another kind.
        let reread = document.lines().and_then(|mut lines| {
            lines.try_for_each(|(number, raw)| self.offer(&Line::new(number, raw), false))
        });
        self.collector.emit(reread.err().map(Err));
    }
}

/// Why a line that seems to have a board may give none.
fn excuse(text: &str) -> Option<ReadError> {
    if caption::is_comment(text) {
        line::runs(text).next().map(|_| error!("no board found, except in this comment"))
    } else {
        link::unread(text)
    }
}
