//! Putting boards together from their lines: the caption above, the rows, and the rest of the game.

use std::collections::VecDeque;
use std::mem::take;

use super::data::answers;
use super::data::dataset::{self, DataSet};
use super::data::lists::Found;
use super::grids::caption::{self, Caption};
use super::grids::cells::Field;
use super::grids::map_lines::{self, Letters};
use super::grids::maps::{Cages, Maps};
use super::grids::pending::{Part, PendingGame};
use super::grids::row::{Row, Style};
use super::grids::sheet::Splitter;
use super::grids::stack::{MAX_GRIDS, Stack};
use super::grids::text_row::{self, Kind};
use super::grids::{clues, line, sukaku, table};
use super::{Line, Outcome, Place, Places};

/// No sheet begins with more rows than this that lack an answer.
const MOST_PROSE_KEPT: usize = 1000;

/// Holds what is unfinished. A method that is given a line returns whether it took it.
#[derive(Default)]
pub struct Collector {
    pub ready: VecDeque<Outcome>,
    pub has_found: bool,
    pub game: PendingGame,
    pub maps: Maps,
    pub letters: Letters,
    caption: Caption,
    /// Where a header has put the row, the column and the digit of each clue.
    clue_order: Option<[usize; 3]>,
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
            && (self.maps.is_idle() && self.letters.is_empty())
            && self.data_set.as_ref().is_none_or(DataSet::is_between_rows)
    }

    pub fn expect_answers(&mut self) {
        self.expects_answers = true;
    }

    /// The last nine rows at most, which are not yet a grid.
    pub fn last_rows(&self) -> &[Row] {
        self.stack.last_nine()
    }

    pub fn is_mid_grid(&self) -> bool {
        self.stack.unfinished().is_some()
    }

    /// `may_wait` is false if more of the input is sure to be there.
    pub fn pause(&mut self, may_wait: bool) {
        if self.game.part == Part::Views && self.stack.is_empty() {
            self.end_grids();
        }
        if may_wait && self.stack.is_empty() && self.letters.is_empty() && !self.maps.awaits_sums()
        {
            self.release();
        }
    }

    /// Gives out the board that a map might have followed.
    pub fn release(&mut self) {
        self.maps.release(&mut self.ready);
    }

    /// Says that the last lines were a map, and so no title.
    pub fn note_a_map(&mut self) {
        self.caption = Caption::default();
        self.has_found = true;
    }

    pub fn finish(&mut self) {
        let rows = self.data_set.as_mut().map(DataSet::give_up_open_row);
        self.whole_boards(rows.unwrap_or_default());
        map_lines::end(self);
        self.end_grids();
        self.maps.finish(&mut self.ready);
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
        if self.stack.is_listing() {
            // It may part two lists of clues, or only the rows of one.
            self.stack.rule("");
            return true;
        }
        self.clue_order = clues::order_in(text).or(self.clue_order);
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
            Kind::Prose if self.stack.is_listing() => return self.faulty_clue(*number, text),
            Kind::Prose => return false,
        }
        true
    }

    /// Keeps a line such as `4 7 a` in its list, which it would otherwise cut in two.
    fn faulty_clue(&mut self, number: usize, text: &str) -> bool {
        let mut places = Places::new(text, Place::start_of(number));
        let words =
            text.split([' ', '\t', ',', ';', '(', ')', '[', ']']).filter(|it| !it.is_empty());
        let fields = Vec::from_iter(words.map(|word| Field::value(places.of(word), word)));
        let numbers = fields.iter().filter_map(Field::number).count();
        let is_clue = numbers >= 2 && fields.len() <= 4;
        if is_clue {
            self.push_row(Row::new(number, fields, Style::Text { bars: 0 }));
        }
        is_clue
    }

    /// A line where a spreadsheet had a board, but has kept too little of it.
    pub fn lost_board(&mut self, line: &Line<'_>) -> bool {
        let start = Place::start_of(line.number);
        let empty = answers::empty_alone(start, &line.text).filter(|_| self.expects_answers);
        let error = empty.or_else(|| answers::rounded_alone(start, &line.text));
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
        match clues::order_in(&line.text) {
            None => self.caption.prose(line.raw),
            order => self.clue_order = order,
        }
        true
    }

    /// Takes the boards of one line. False if there are none.
    pub fn one_line(&mut self, mut outcomes: Vec<Outcome>) -> bool {
        let has_boards = !outcomes.is_empty();
        if has_boards {
            map_lines::end(self);
        }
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
    pub fn document(&mut self, Found { boards, rows, .. }: Found) -> bool {
        let is_empty = boards.is_empty() && rows.is_empty();
        if !boards.is_empty() {
            map_lines::end(self);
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

    fn push_row(&mut self, mut row: Row) {
        if let Some(order) = self.clue_order.filter(|_| row.fields.len() == 3) {
            row.fields = order.map(|at| row.fields[at].clone()).into();
        }
        let grids = self.stack.push(row);
        let mut doubt = (grids.len() >= MAX_GRIDS).then(|| {
            format!("over {MAX_GRIDS} grids have nothing between them; a lost row would shift them")
        });
        for rows in grids {
            self.rows(rows, &mut doubt);
        }
    }

    /// Takes the rows of one grid. The first that is a board gets the doubt.
    fn rows(&mut self, rows: Vec<Row>, doubt: &mut Option<String>) {
        let Some(cages) = Cages::in_rows(&rows) else {
            return self.grid(table::read(rows).map(|record| record.with_warnings(doubt.take())));
        };
        let done = self.game.release();
        self.pass_on(done, true);
        self.maps.cage_map(cages, &mut self.ready);
        self.note_a_map();
    }

    fn grid(&mut self, outcome: Outcome) {
        let outcome = self.captioned(outcome);
        let done = self.game.grid(outcome);
        self.pass_on(done, true);
    }

    fn captioned(&mut self, outcome: Outcome) -> Outcome {
        let caption = take(&mut self.caption);
        outcome.map(|record| caption.apply(record))
    }

    /// Reads the rows so far. The last grid's game may still go on.
    pub fn end_stack(&mut self) {
        if !self.stack.is_empty() {
            for rows in self.stack.finish() {
                self.rows(rows, &mut None);
            }
        }
    }

    pub fn end_grids(&mut self) {
        self.end_stack();
        if !self.game.is_empty() {
            let done = self.game.release();
            self.pass_on(done, true);
        }
    }

    /// Only an input's first one-line board waits for a map, so that a collection goes by quickly.
    pub fn emit(&mut self, outcomes: impl IntoIterator<Item = Outcome>) {
        self.pass_on(outcomes, !self.has_found);
    }

    fn pass_on(&mut self, outcomes: impl IntoIterator<Item = Outcome>, may_wait: bool) {
        for outcome in outcomes {
            self.maps.pass(outcome, may_wait, &mut self.ready);
            self.has_found = true;
        }
    }
}

/// Whether the sign that starts a comment is the blank of a row or a board instead.
fn is_cells(number: usize, text: &str) -> bool {
    let is_row = text[1..].contains(&text[..1]) && text_row::with_own_blank(number, text).is_some();
    is_row || text.split_whitespace().next().is_some_and(line::has_own_blank)
}
