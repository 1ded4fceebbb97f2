//! Deciding, line by line, which notation is being read.

use std::collections::VecDeque;
use std::mem::take;

use super::caption::{self, Caption};
use super::cells::Mark;
use super::dataset::Columns;
use super::document::{Document, Progress};
use super::error::Place;
use super::game::{Game, Section};
use super::lists::Found;
use super::row::{self, Line, Row, Style};
use super::sheet::Splitter;
use super::stack::Stack;
use super::text::{self, plain};
use super::{MAX_DOCUMENT_BYTES, MAX_LINE_BYTES, Outcome, ReadError, Record};
use super::{gnome, hodoku, line, link, solo, table, variant};

/// The most lines between two boards, so that endless text is refused.
const MAX_BARREN_LINES: usize = 100_000;

/// Takes lines and makes boards.
#[derive(Default)]
pub struct Detector {
    ready: VecDeque<Outcome>,
    caption: Caption,
    stack: Stack,
    game: Game,
    document: Option<Document>,
    columns: Option<Columns>,
    splitter: Splitter,
    last_line: usize,
    has_found: bool,
    /// What has been read since the last board or error.
    barren_bytes: usize,
    barren_lines: usize,
    has_text: bool,
    /// What to say if no board turns up.
    hint: Option<ReadError>,
    has_stopped: bool,
    is_idle: bool,
}

impl Detector {
    /// Whether a bare one-line board may go past the detector: nothing is waiting on the next line.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.is_idle
    }

    #[inline]
    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    pub fn pop(&mut self) -> Option<Outcome> {
        let outcome = self.ready.pop_front();
        self.note_idleness();
        outcome
    }

    pub fn feed(&mut self, number: usize, text: &str) {
        // Lines that went past the detector were boards.
        if std::mem::replace(&mut self.last_line, number) + 1 < number {
            (self.barren_bytes, self.barren_lines) = (0, 0);
        }
        self.barren_bytes += text.len();
        self.barren_lines += 1;
        if let Err(error) = self.line(number, text) {
            self.abort(error.on_line(number));
        } else if self.document.is_none()
            && (self.barren_bytes > MAX_DOCUMENT_BYTES || self.barren_lines > MAX_BARREN_LINES)
        {
            let megabytes = MAX_DOCUMENT_BYTES >> 20;
            let cause =
                format!("no board within the limit of {MAX_BARREN_LINES} lines or {megabytes} MiB");
            self.abort(ReadError::new(cause).on_line(number));
        }
        self.note_idleness();
    }

    /// Says that every line so far has been fed. A one-line board does not wait for more.
    pub fn pause(&mut self) {
        if self.game.has_views() && self.stack.is_empty() {
            self.end_grids();
            self.note_idleness();
        }
    }

    /// Ends the input.
    pub fn finish(&mut self) {
        self.end_document();
        if let Some(mut columns) = self.columns.take() {
            let rows = columns.give_up_open_row(&mut self.splitter);
            self.whole_boards(rows);
        }
        self.end_grids();
        if !self.has_found {
            let hint = self.hint.take().unwrap_or_else(|| {
                ReadError::new(match self.has_text {
                    true => "no board found: expected 81 cells on a line, or nine rows of nine, with '.' or 0 for a blank",
                    false => "no board found: the input is empty",
                })
            });
            self.ready.push_back(Err(hint));
        }
        (self.has_stopped, self.is_idle) = (true, false);
    }

    /// Ends the input early. Whole boards before the error still count.
    pub fn abort(&mut self, error: ReadError) {
        let before = self.ready.len();
        self.end_grids();
        while self.ready.len() > before && self.ready.pop_back_if(|last| last.is_err()).is_some() {}
        self.ready.push_back(Err(error));
        (self.has_stopped, self.is_idle) = (true, false);
    }

    fn note_idleness(&mut self) {
        self.is_idle = self.has_found
            && !self.has_stopped
            && self.ready.is_empty()
            && self.caption.is_empty()
            && self.stack.is_empty()
            && self.game.is_empty()
            && self.document.is_none()
            && self.columns.as_ref().is_none_or(Columns::is_between_rows);
    }

    /// An error ends the input.
    fn line(&mut self, number: usize, raw: &str) -> Result<(), ReadError> {
        let raw = &*text::with_narrow_brackets(raw);
        if self.document.as_ref().is_some_and(|document| document.ends_before(raw)) {
            self.end_document();
        }
        if let Some(document) = &mut self.document {
            if document.push(raw)? == Progress::Closed {
                self.end_document();
            }
            return Ok(());
        }

        let text = plain(raw);
        if !self.claims_before_documents(number, raw, &text) && !self.begin_document(number, raw)? {
            self.cells_or_prose(number, raw, &text);
        }
        Ok(())
    }

    /// Takes the lines in which a bracket would mean nothing.
    fn claims_before_documents(&mut self, number: usize, raw: &str, text: &str) -> bool {
        // A spreadsheet's empty row is all tabs.
        if text.trim().is_empty() && text.matches('\t').count() < 8 {
            self.empty_line();
            return true;
        }
        self.has_text = true;
        raw.len() <= MAX_LINE_BYTES
            && (self.data_row(number, text) || self.comment_or_game(number, raw, text))
    }

    fn cells_or_prose(&mut self, number: usize, raw: &str, text: &str) {
        if raw.len() > MAX_LINE_BYTES {
            let cause = format!("the line is over the limit of {} KiB", MAX_LINE_BYTES >> 10);
            self.whole_boards([Err(ReadError::new(cause).on_line(number))]);
        } else if let Some(row) = line::sukaku_row(number, text, self.stack.unfinished().is_some())
        {
            self.push_row(row);
        } else if !self.one_line(number, text) && !self.row(number, text) {
            self.prose(number, raw, text);
        }
    }

    fn empty_line(&mut self) {
        if self.stack.empty_line() {
            let grids = self.stack.finish();
            let may_go_on =
                self.game.has_parts() || grids.iter().any(|rows| is_simple_sudoku(rows));
            self.grids(grids);
            if !may_go_on {
                self.end_grids();
            }
        }
    }

    fn data_row(&mut self, number: usize, text: &str) -> bool {
        let Some(columns) = &mut self.columns else { return false };
        let Some(outcomes) = columns.line(&mut self.splitter, number, text) else { return false };
        self.caption = Caption::default();
        self.whole_boards(outcomes);
        true
    }

    fn comment_or_game(&mut self, number: usize, raw: &str, text: &str) -> bool {
        let trimmed = text.trim();
        if let Some(section) = Section::named(trimmed, &self.game) {
            self.end_stack();
            let done = self.game.section(number, section);
            self.emit(done);
            return true;
        }
        if self.game.section_line(number, text) {
            return true;
        }
        if self.game.is_move(trimmed) {
            self.end_stack();
            return self.game.play(number, trimmed);
        }
        if !caption::is_comment(trimmed) {
            return false;
        }
        if let Some(board) = gnome::clipboard(trimmed) {
            self.whole_boards([Ok(Record::at(number, board))]);
            return true;
        }
        // A row may start with a stray character, or with a spreadsheet's `#DIV/0!`.
        let is_mid_grid =
            self.stack.unfinished().is_some() && !trimmed.contains(char::is_alphabetic);
        let is_sheet = !trimmed.contains(' ') && text.matches([',', ';', '\t']).count() >= 8;
        if (is_mid_grid || is_sheet) && self.row(number, text) {
            return true;
        }
        self.end_stack();
        // A comment may stand between a section's name and its rows.
        if !self.game.awaits_grid() {
            self.end_grids();
        }
        self.caption.comment(raw.trim());
        if self.hint.is_none() && !self.has_found && line::runs(text).next().is_some() {
            self.hint =
                Some(ReadError::new("no board found, except in this comment").on_line(number));
        }
        true
    }

    /// False if the line begins no document, or only has brackets around something else.
    fn begin_document(&mut self, number: usize, raw: &str) -> Result<bool, ReadError> {
        let Some((mut document, text)) = Document::begin(number, raw)? else { return Ok(false) };
        if document.push(text)? == Progress::Closed {
            return Ok(self.take_found(document.read()));
        }
        self.document = Some(document);
        Ok(true)
    }

    fn end_document(&mut self) {
        let Some(document) = self.document.take() else { return };
        if self.take_found(document.read()) {
            return;
        }
        // The bracket was a stray one, or a program's: the lines may hold boards of another kind.
        let lines = document.lines().map_err(|error| self.emit([Err(error)]));
        for (number, raw) in lines.into_iter().flatten() {
            let text = plain(raw);
            if !self.claims_before_documents(number, raw, &text) {
                self.cells_or_prose(number, raw, &text);
            }
        }
    }

    /// False if nothing was found.
    fn take_found(&mut self, found: Found) -> bool {
        let is_empty = found.boards.is_empty() && found.rows.is_empty();
        if !found.boards.is_empty() {
            self.end_grids();
            self.captioned(found.boards);
        }
        found.rows.into_iter().for_each(|row| self.push_row(row));
        !is_empty
    }

    fn one_line(&mut self, number: usize, text: &str) -> bool {
        let start = Place::start_of(number);
        let single = || solo::id(number, text).or_else(|| hodoku::read(number, text));
        let outcomes = link::read(start, text)
            .or_else(|| single().map(|outcome| vec![outcome]))
            .or_else(|| line::read(start, text));
        let Some(mut outcomes) = outcomes else { return false };
        // Only an input's first board waits for other views of it: a collection has none.
        if !self.has_found
            && self.stack.is_empty()
            && let [Ok(_)] = outcomes[..]
            && let Some(Ok(record)) = outcomes.pop()
        {
            self.caption.forget_comment();
            let record = take(&mut self.caption).apply(record);
            outcomes.extend(self.game.view(record).map(Ok));
        }
        if !outcomes.is_empty() {
            self.whole_boards(outcomes);
        }
        true
    }

    fn row(&mut self, number: usize, text: &str) -> bool {
        let above = self.stack.unfinished();
        let line = match self.splitter.row(number, text, above) {
            Some(row) => Line::Row(row),
            None => row::read(number, text, above.is_some()),
        };
        match line {
            Line::Row(row) if row.is_whole_board() => self.whole_boards(table::read_whole(row)),
            Line::Row(row) => self.push_row(row),
            Line::Rule => self.stack.rule(),
            Line::Prose => return false,
        }
        true
    }

    fn prose(&mut self, number: usize, raw: &str, text: &str) {
        self.end_grids();
        match Columns::from_header(&mut self.splitter, text) {
            // Statistics between the rows of a data set are not a new header.
            Some(columns) if self.columns.is_none() || columns.names_puzzle() => {
                self.columns = Some(columns)
            }
            _ => {}
        }
        self.caption.prose(raw);
        if self.hint.is_none() && !self.has_found {
            self.hint = link::unread(text).map(|error| error.on_line(number));
        }
    }

    fn push_row(&mut self, row: Row) {
        let done = self.stack.push(row);
        self.grids(done);
    }

    fn grids(&mut self, grids: Vec<Vec<Row>>) {
        for rows in grids.into_iter().filter(|rows| !table::is_decoration(rows)) {
            let caption = take(&mut self.caption);
            let done = self.game.grid(table::read(rows).map(|record| caption.apply(record)));
            self.emit(done);
        }
    }

    /// Reads the rows so far. The last grid's game may still go on.
    fn end_stack(&mut self) {
        if !self.stack.is_empty() {
            let grids = self.stack.finish();
            self.grids(grids);
        }
    }

    fn end_grids(&mut self) {
        self.end_stack();
        if !self.game.is_empty() {
            let done = self.game.release();
            self.emit(done);
        }
    }

    /// Takes boards that each came on one line.
    fn whole_boards(&mut self, outcomes: impl IntoIterator<Item = Outcome>) {
        if self.game.awaits_grid() && self.stack.is_empty() {
            for outcome in outcomes {
                let caption = take(&mut self.caption);
                let done = self.game.grid(outcome.map(|record| caption.apply(record)));
                self.emit(done);
            }
            return;
        }
        self.end_grids();
        self.caption.forget_comment();
        self.captioned(outcomes);
    }

    fn captioned(&mut self, outcomes: impl IntoIterator<Item = Outcome>) {
        for outcome in outcomes {
            let caption = take(&mut self.caption);
            self.emit([outcome.map(|record| caption.apply(record))]);
        }
    }

    fn emit(&mut self, outcomes: impl IntoIterator<Item = Outcome>) {
        for mut outcome in outcomes {
            // "Killer" is also a level of classic puzzles, so a title is no ground for refusing.
            if let Ok(record) = &mut outcome
                && let Some(kind) = record.title().and_then(variant::named_in)
            {
                record.warn(format!("the title suggests a {kind} puzzle; other rules than the classic ones are not supported"));
            }
            self.ready.push_back(outcome);
            (self.has_found, self.barren_bytes, self.barren_lines) = (true, 0, 0);
        }
    }
}

/// Whether the grid is laid out as Simple Sudoku does, which may follow it with more of the game.
fn is_simple_sudoku(rows: &[Row]) -> bool {
    let has_x = |row: &Row| row.fields.iter().any(|field| field.mark == Mark::Blank('X'));
    rows.iter().any(|row| row.is_packed && (row.style != Style::Text { bars: 0 } || has_x(row)))
}
