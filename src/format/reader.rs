//! The stream of boards in an input.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::apps::link;
use super::detect::{Detector, State};
use super::grids::line;
use super::limits::MAX_LINE_KIB;
use super::text::lines::Lines;
use super::{Outcome, Place, ReadError, Record, error, recognisers};
use crate::board::{Board, Cell, Content, Rules};

/// Reads every board in a text, whatever its notation and encoding.
///
/// A board that cannot be read gives one error, and the boards after it still follow. Input that
/// holds no board gives exactly one error, which says why.
///
/// ```
/// use ninefold::{Format, Reader};
///
/// let text = "\
/// 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 Classic
/// 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7
/// ";
/// let mut boards = Reader::new(text.as_bytes());
///
/// let first = boards.next().unwrap()?;
/// assert_eq!(first.title(), Some("Classic"));
/// assert!(Format::Csv.write(&first).starts_with("5,3,,,7,,,,\n"));
///
/// let error = boards.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 81: 80 cells instead of 81");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    detector: Detector,
    /// The rules that are added to every board. `None` if only classic boards are wanted.
    added: Option<Rules>,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which need not be buffered.
    pub fn new(input: R) -> Reader<R> {
        Reader { lines: Lines::new(input), detector: Detector::default(), added: None }
    }

    /// Reads boards of other sizes and with other rules too. Without this they are errors, since
    /// [`Grid`](crate::Grid)'s own methods would judge them as classic: ask [`Board::rules`] instead.
    pub fn with_any_rules(self) -> Reader<R> {
        self.adding(Rules::CLASSIC)
    }

    /// The same, and adds these rules' extras to those of every board.
    pub(crate) fn adding(self, added: Rules) -> Reader<R> {
        Reader { added: Some(added), ..self }
    }

    fn ruled(&self, record: Record) -> Outcome {
        match (&self.added, record.board().rules()) {
            (None, own) if !own.is_classic() => {
                Err(error!("{own} puzzles are not supported here, only classic 9×9 Sudoku")
                    .on_line(record.line()))
            }
            (Some(added), _) => record.finished(added.extras()),
            (None, _) => record.finished(&[]),
        }
    }

    /// Takes the boards for people's answers: a sheet gives its column of answers, and an item for
    /// every row.
    pub(crate) fn expect_answers(&mut self) {
        self.detector.expect_answers();
    }

    /// False when the next item may have to wait for input, which is the time to flush output.
    #[inline]
    pub(crate) fn has_buffered(&self) -> bool {
        self.detector.has_ready() || self.bare_line_is_next()
    }

    #[inline]
    fn bare_line_is_next(&self) -> bool {
        // Its first and last bytes tell a board from a comment of the same length, near enough.
        let is_cell = |byte| matches!(byte, b'.' | b'0'..=b'9');
        self.detector.state == State::Idle
            && self.lines.peek_81().is_some_and(|(bytes, _)| is_cell(bytes[0]) & is_cell(bytes[80]))
    }

    /// Passes one buffered line to the detector. False if there is none, or none is wanted.
    fn feed(&mut self) -> bool {
        if self.detector.state == State::Stopped {
            return false;
        }
        let has_ended = self.lines.has_ended();
        match self.lines.take_line() {
            Ok(Some((number, text))) => self.detector.feed(number, &text),
            Ok(None) if has_ended => self.detector.finish(),
            Ok(None) => {
                if self.lines.is_drained() {
                    self.detector.pause(self.lines.may_wait());
                }
                return false;
            }
            Err(error) => self.detector.abort(error),
        }
        true
    }

    /// Works through the buffer up to the next item, so that `has_buffered` knows of it.
    #[inline(never)]
    fn look_ahead(&mut self) {
        while !self.has_buffered() && self.feed() {}
    }

    #[inline(never)]
    fn next_detected(&mut self) -> Option<Outcome> {
        while !self.detector.has_ready() && self.detector.state != State::Stopped {
            if !self.feed()
                && !self.detector.has_ready()
                && let Err(error) = self.lines.fill()
            {
                self.detector.abort(error);
            }
        }
        let outcome = self.detector.pop();
        self.look_ahead();
        outcome.map(|outcome| self.ruled(outcome?))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        // A line of nothing but 81 cells needs neither decoding nor detection.
        if self.detector.state == State::Idle
            && let Some((bytes, length)) = self.lines.peek_81()
            && let Some(grid) = line::ordinary(bytes)
        {
            let number = self.lines.skip_line(length);
            if !self.bare_line_is_next() {
                self.look_ahead();
            }
            if let Some(added) = self.added.as_ref().filter(|added| !added.is_classic()) {
                return Some(Ok(Record::at(number, Board::from(grid).under(added.clone()))));
            }
            return Some(Ok(Record::at(number, Board::from(grid))));
        }
        self.next_detected()
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// The cells of a text that is one line, and would be a board but for a key or two.
pub(crate) fn nearly_a_board(text: &str) -> Option<Vec<Content>> {
    const MOST_KEYS_AMISS: usize = 2;
    let line = text.trim();
    if line.contains('\n') || line.len() > MAX_LINE_KIB << 10 {
        return None;
    }
    let cells_of = |line: &str| match &Vec::from_iter(Reader::new(line.as_bytes()))[..] {
        [Err(error)] => error.cells().map(<[Content]>::to_vec),
        _ => None,
    };
    let is_near = |cells: &Vec<Content>| cells.len().abs_diff(Cell::ALL.len()) <= MOST_KEYS_AMISS;
    let is_unreadable = Reader::new(line.as_bytes()).all(|board| board.is_err());
    let ungrouped = || cells_of(&line.replace([' ', '|', '/', ','], "")).filter(|_| is_unreadable);
    cells_of(line).filter(is_near).or_else(ungrouped).filter(is_near)
}

/// Whether a board can be read at or near the start of the text.
pub(crate) fn holds_a_board(text: &str) -> bool {
    Reader::new(text.as_bytes()).with_any_rules().take(3).any(|board| board.is_ok())
}

/// Tells a mistyped board from a mistyped file name, so that each gets the error that helps.
pub(crate) fn looks_like_board(text: &str) -> bool {
    let cells = text.chars().filter(|&symbol| symbol.is_ascii_digit() || symbol == '.').count();
    let is_long_code = text.len() > 80 && !text.contains(['.', ' ']);
    let is_cells = is_long_code || (cells >= 16 && 2 * cells > text.len());
    let is_folder = |part: &str| part.len() < 30 && part.contains(char::is_alphabetic);
    let is_path = text.split(['/', '\\']).rev().skip(1).any(is_folder);
    let is_known = !recognisers::boards_in(Place::start_of(1), text).is_empty();
    text.contains('\n')
        || (text.contains('[') && text.matches([',', ' ']).count() >= 8)
        || link::unread(text).is_some()
        || (!is_path && (is_cells || is_known))
        || Reader::new(text.as_bytes()).with_any_rules().any(|board| board.is_ok())
}
