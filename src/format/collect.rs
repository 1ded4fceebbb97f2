//! Putting boards together from their lines: the caption above, the rows, and the rest of the game.

use std::collections::VecDeque;
use std::mem::take;

use super::data::answers;
use super::data::dataset::{self, DataSet};
use super::data::lists::Found;
use super::grids::caption::{self, Caption};
use super::grids::pending::{Part, PendingGame};
use super::grids::row::Row;
use super::grids::sheet::Splitter;
use super::grids::stack::{MAX_GRIDS, Stack};
use super::grids::text_row::{self, Kind};
use super::grids::{line, sukaku, table};
use super::{Line, Outcome, Place, variant};

/// No sheet begins with more rows than this that lack an answer.
const MOST_PROSE_KEPT: usize = 1000;

/// Holds what is unfinished. A method that is given a line returns whether it took it.
#[derive(Default)]
pub struct Collector {
    pub ready: VecDeque<Outcome>,
    pub has_found: bool,
    pub game: PendingGame,
    caption: Caption,
    stack: Stack,
    data_set: Option<DataSet>,
    splitter: Splitter,
    expects_answers: bool,
    /// The lines of words so far, which may turn out to be the first rows of a sheet of answers.
    prose: Vec<(usize, String)>,
}

impl Collector {
    /// Whether everything that has been read has been given out.
    pub fn is_idle(&self) -> bool {
        (self.has_found && self.ready.is_empty() && self.caption.is_empty())
            && (self.stack.is_empty() && self.game.is_empty())
            && self.data_set.as_ref().is_none_or(DataSet::is_between_rows)
    }

    pub fn expect_answers(&mut self) {
        self.expects_answers = true;
    }

    pub fn is_mid_grid(&self) -> bool {
        self.stack.unfinished().is_some()
    }

    pub fn pause(&mut self) {
        if self.game.part == Part::Views && self.stack.is_empty() {
            self.end_grids();
        }
    }

    pub fn finish(&mut self) {
        let rows = self.data_set.as_mut().map(DataSet::give_up_open_row);
        self.whole_boards(rows.unwrap_or_default());
        self.end_grids();
    }

    pub fn empty_line(&mut self, line: &Line<'_>) -> bool {
        // A spreadsheet's empty row is all tabs.
        let is_empty = line.text.trim().is_empty() && line.text.matches('\t').count() < 8;
        if is_empty && self.stack.empty_line(line) {
            let may_go_on = self.game.part != Part::Grids || self.stack.may_go_on();
            if may_go_on { self.end_stack() } else { self.end_grids() }
        }
        is_empty
    }

    pub fn data_set_row(&mut self, line: &Line<'_>) -> bool {
        if self.expects_answers
            && !self.data_set.as_ref().is_some_and(DataSet::is_certain)
            && !caption::is_comment(&line.text)
            && !self.is_mid_grid()
            && !line.text.trim_start().starts_with(['{', '[', '<'])
            && let Some((set, errors)) = DataSet::of_answers_like(&line.text, &self.prose)
        {
            (self.data_set, self.prose) = (Some(set), Vec::new());
            self.whole_boards(errors);
        }
        let rows = self.data_set.as_mut().and_then(|set| set.line(line.number, &line.text));
        let Some(rows) = rows else { return false };
        self.caption = Caption::default();
        self.whole_boards(rows);
        true
    }

    pub fn comment(&mut self, line: &Line<'_>) -> bool {
        let text = line.text.trim();
        if !caption::is_comment(text) || is_cells(line.number, text) {
            return false;
        }
        // A row may start with a stray character, or with a spreadsheet's `#DIV/0!`.
        let is_mid_grid = self.is_mid_grid() && !text.contains(char::is_alphabetic);
        let is_sheet = !text.contains(' ') && text.matches([',', ';', '\t']).count() >= 8;
        if !((is_mid_grid || is_sheet) && self.grid_row(line)) {
            self.end_stack();
            // A comment may stand between a section's name and its rows.
            if !self.game.awaits_grid() {
                self.end_grids();
            }
            self.caption.comment(line.raw.trim());
            self.whole_boards(dataset::commented_row(line.number, text));
        }
        true
    }

    pub fn sukaku_row(&mut self, line: &Line<'_>) -> bool {
        let row = sukaku::row(line.number, &line.text, self.is_mid_grid());
        row.map(|row| self.push_row(row)).is_some()
    }

    pub fn grid_row(&mut self, Line { number, text, .. }: &Line<'_>) -> bool {
        let above = self.stack.unfinished();
        let in_sheet = self.splitter.row(*number, text, above).map(Kind::Row);
        match in_sheet.unwrap_or_else(|| text_row::read(*number, text, above.is_some())) {
            Kind::Row(row) if row.is_whole_board() => self.whole_boards(table::read_whole(row)),
            Kind::Row(row) => self.push_row(row),
            Kind::Rule => self.stack.rule(text),
            Kind::Prose => return false,
        }
        true
    }

    pub fn rounded_board(&mut self, line: &Line<'_>) -> bool {
        let error = answers::rounded_alone(Place::start_of(line.number), &line.text);
        !self.is_mid_grid() && self.one_line(Vec::from_iter(error))
    }

    pub fn prose(&mut self, line: &Line<'_>) -> bool {
        self.end_grids();
        // Statistics between the rows of a data set are not a new header.
        let is_new = |set: &DataSet| self.data_set.is_none() || set.is_certain();
        let header = DataSet::from_header(&line.text, self.expects_answers).filter(is_new);
        self.data_set = header.or(self.data_set.take());
        if self.expects_answers && !self.has_found && self.prose.len() < MOST_PROSE_KEPT {
            self.prose.push((line.number, line.text.to_string()));
        }
        self.caption.prose(line.raw);
        true
    }

    /// Takes the boards of one line. False if there are none.
    pub fn one_line(&mut self, mut outcomes: Vec<Outcome>) -> bool {
        let has_boards = !outcomes.is_empty();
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
        self.whole_boards(outcomes);
        has_boards
    }

    /// Takes what a document held. False if that is nothing.
    pub fn document(&mut self, Found { boards, rows }: Found) -> bool {
        let is_empty = boards.is_empty() && rows.is_empty();
        if !boards.is_empty() {
            self.end_grids();
        }
        for outcome in boards {
            let outcome = self.captioned(outcome);
            self.emit([outcome]);
        }
        for row in rows {
            self.push_row(row);
        }
        !is_empty
    }

    /// Takes boards that each came on one line.
    pub fn whole_boards(&mut self, outcomes: impl IntoIterator<Item = Outcome>) {
        for outcome in outcomes {
            if self.game.awaits_grid() && self.stack.is_empty() {
                self.grid(outcome);
            } else {
                self.end_grids();
                self.caption.forget_comment();
                let outcome = self.captioned(outcome);
                self.emit([outcome]);
            }
        }
    }

    fn push_row(&mut self, row: Row) {
        let grids = self.stack.push(row);
        let mut doubt = (grids.len() >= MAX_GRIDS).then(|| {
            format!("over {MAX_GRIDS} grids have nothing between them; a lost row would shift them")
        });
        for rows in grids {
            self.grid(table::read(rows).map(|record| record.with_warnings(doubt.take())));
        }
    }

    fn grid(&mut self, outcome: Outcome) {
        let outcome = self.captioned(outcome);
        let done = self.game.grid(outcome);
        self.emit(done);
    }

    fn captioned(&mut self, outcome: Outcome) -> Outcome {
        let caption = take(&mut self.caption);
        outcome.map(|record| caption.apply(record))
    }

    /// Reads the rows so far. The last grid's game may still go on.
    pub fn end_stack(&mut self) {
        if !self.stack.is_empty() {
            for rows in self.stack.finish() {
                self.grid(table::read(rows));
            }
        }
    }

    pub fn end_grids(&mut self) {
        self.end_stack();
        if !self.game.is_empty() {
            let done = self.game.release();
            self.emit(done);
        }
    }

    pub fn emit(&mut self, outcomes: impl IntoIterator<Item = Outcome>) {
        for outcome in outcomes {
            let doubt = (outcome.as_ref().ok())
                .filter(|record| record.board().rules().is_classic())
                .and_then(|record| variant::warning("title", record.title()));
            self.ready.push_back(outcome.map(|record| record.with_warnings(doubt)));
            self.has_found = true;
        }
    }
}

/// Whether the sign that starts a comment is the blank of a row or a board instead.
fn is_cells(number: usize, text: &str) -> bool {
    let is_row = text[1..].contains(&text[..1]) && text_row::with_own_blank(number, text).is_some();
    is_row || text.split_whitespace().next().is_some_and(line::has_own_blank)
}
