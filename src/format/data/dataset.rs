//! Data-set CSV: a header that names the columns, then one board a row.

use super::answers::Answers;
use super::{lists, names, rules};
use crate::format::grids::sheet::{SEPARATORS, Splitter};
use crate::format::grids::{caption, line, small};
use crate::format::{Outcome, Place, bail, recognisers};

/// The most lines that one quoted field may span.
const MAX_FIELD_LINES: usize = 20;

pub const STRAY_BOARD: &str =
    "a board after the last column is not read; two rows may have run together";

#[derive(Default)]
pub struct DataSet {
    splitter: Splitter,
    separator: u8,
    columns: Vec<Column>,
    /// Until a board has been read under it, the header may have been a title with a comma.
    is_confirmed: bool,
    /// The lines so far of a row that has a line end inside quotes, with their numbers.
    open_row: Vec<(usize, String)>,
    answers: Option<Answers>,
    /// Whether the answers are the boards, even where there are puzzles beside them.
    expects_answers: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Puzzle,
    Solution,
    Title,
    /// With its name.
    Rules(&'static str),
    Other,
}

impl DataSet {
    pub fn from_header(text: &str, expects_answers: bool) -> Option<DataSet> {
        let separator = SEPARATORS.into_iter().find(|byte| text.as_bytes().contains(byte))?;
        let name = |field: &str| field.trim_matches([' ', '"']).to_ascii_lowercase();
        let is_key = |name: &str| names::puzzle_rank(name).is_some() || names::is_solution(name);
        if !text.split(char::from(separator)).any(|field| is_key(&name(field))) {
            return None;
        }
        let mut set = DataSet { separator, expects_answers, ..DataSet::default() };
        let mut header = Vec::new();
        set.splitter.split(text, separator, |_, field| header.push(name(field)));
        while header.pop_if(|name| name.is_empty()).is_some() {}
        let puzzle = header.iter().filter_map(|name| Some((names::puzzle_rank(name)?, name))).min();
        let title = names::TITLE.into_iter().find(|title| header.iter().any(|name| name == title));
        let column = |name: &String| match name.as_str() {
            _ if puzzle.is_some_and(|(_, puzzle)| puzzle == name) => Column::Puzzle,
            name if Some(name) == title => Column::Title,
            name if names::is_solution(name) => Column::Solution,
            name => names::about_rules(name).map_or(Column::Other, Column::Rules),
        };
        set.columns = header.iter().map(column).collect();
        set.answers = Answers::from_header(&header, separator)
            .filter(|_| expects_answers || (!set.names_puzzle() && title.is_some()));
        (header.len() > 1).then_some(set)
    }

    /// A sheet of answers without a header that is understood. `above` are the lines of words before
    /// its first board, and those of them that are rows are returned as errors.
    pub fn of_answers_like(
        text: &str,
        above: &[(usize, String)],
    ) -> Option<(DataSet, Vec<Outcome>)> {
        let mut splitter = Splitter::default();
        let mut answers = Answers::like_row(&mut splitter, text)?;
        let header = above.iter().rposition(|(_, text)| answers.is_headed_by(&mut splitter, text));
        let mut errors = Vec::new();
        for (number, text) in &above[header.map_or(0, |at| at + 1)..] {
            if answers.fits(&mut splitter, text) {
                errors.extend(answers.row(&mut splitter, *number, text).unwrap_or_default());
            }
        }
        let (separator, answers) = (answers.separator(), Some(answers));
        let set =
            DataSet { splitter, separator, answers, expects_answers: true, ..DataSet::default() };
        Some((set, errors))
    }

    /// Whether its header is more than words with a comma among them.
    pub fn is_certain(&self) -> bool {
        self.names_puzzle() || self.answers.as_ref().is_some_and(Answers::is_confirmed)
    }

    fn names_puzzle(&self) -> bool {
        self.columns.contains(&Column::Puzzle)
    }

    pub fn is_between_rows(&self) -> bool {
        self.open_row.is_empty()
    }

    /// The boards that a line completes, or `None` if the line is no part of this data set.
    pub fn line(&mut self, number: usize, text: &str) -> Option<Vec<Outcome>> {
        let has_odd_quotes = memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1;
        let opens_field = |(at, _)| at == 0 || text.as_bytes()[at - 1] == self.separator;
        let opens_row = has_odd_quotes && text.match_indices('"').any(opens_field);
        if self.is_between_rows() && (!opens_row || caption::is_comment(text)) {
            return self.read(number, text);
        }
        self.open_row.push((number, text.to_owned()));
        let lines: Vec<&str> = self.open_row.iter().map(|(_, line)| line.as_str()).collect();
        let has_two_boards = lines.iter().filter(|l| line::runs(l).next().is_some()).count() > 1;
        if has_two_boards || lines.len() > MAX_FIELD_LINES {
            return Some(self.give_up_open_row());
        } else if !has_odd_quotes || lines.len() == 1 {
            return Some(Vec::new());
        }
        let row = self.read(self.open_row[0].0, &lines.join(" "));
        let Some(row) = row else { return Some(self.give_up_open_row()) };
        self.open_row.clear();
        Some(row)
    }

    /// The quote was a stray one, so each line since is a row of its own.
    pub fn give_up_open_row(&mut self) -> Vec<Outcome> {
        let rows = std::mem::take(&mut self.open_row).into_iter().flat_map(|(number, text)| {
            let text = text.replace('"', " ");
            let alone = || line::read(Place::start_of(number), &text);
            self.read(number, &text).unwrap_or_else(alone)
        });
        rows.collect()
    }

    /// The boards in a row, or `None` if the line is no row of this data set.
    fn read(&mut self, number: usize, text: &str) -> Option<Vec<Outcome>> {
        if let Some(answers) = &mut self.answers {
            // Any other command takes what it finds in a row, and hears only of those without a board.
            let has_no_board = || recognisers::boards_in(Place::start_of(number), text).is_empty();
            if self.expects_answers || (answers.fits(&mut self.splitter, text) && has_no_board()) {
                return answers.row(&mut self.splitter, number, text);
            }
        }
        Some(vec![self.read_puzzle(number, text)?])
    }

    fn read_puzzle(&mut self, number: usize, text: &str) -> Option<Outcome> {
        let (start, is_named) = (Place::start_of(number), self.names_puzzle());
        let (mut count, mut filled, mut has_run, mut has_stray_board) = (0, 0, false, false);
        let (mut puzzle, mut solution, mut title, mut about_rules) = (None, None, None, Vec::new());
        self.splitter.split(text, self.separator, |at, field| {
            let (field, column) = (field.trim(), self.columns.get(count));
            match column {
                Some(Column::Solution) if solution.is_some() || !may_be_board(field) => {}
                Some(Column::Solution) => solution = Some(board(start, field)),
                Some(Column::Puzzle) => _ = puzzle.get_or_insert_with(|| (at, field.to_owned())),
                Some(&Column::Rules(name)) => about_rules.push((name, field.to_owned())),
                _ if !is_named && puzzle.is_none() && line::is_run(field) => {
                    puzzle = Some((at, field.to_owned()));
                }
                Some(Column::Title) => title = Some(field.to_owned()),
                Some(Column::Other) => {}
                None => has_stray_board |= line::is_run(field),
            }
            has_run = has_run || line::is_run(field);
            (count, filled) = (count + 1, filled + usize::from(!field.is_empty()));
        });
        let ((at, cells), width) = (puzzle?, self.columns.len());
        let is_name = || text.trim()[1..].starts_with(char::is_alphanumeric);
        let is_row = match has_run {
            // A title may start like a comment, but cells may not.
            _ if caption::is_comment(text) && !is_name() => at > 0 && has_run && count >= width,
            _ if may_be_board(&cells) || is_rounded(&cells) => true,
            true => count > 1 && (self.is_confirmed || count >= width),
            false if names::puzzle_rank(&cells).is_some() => false,
            false => self.is_confirmed && count == width && filled > 1,
        };
        if !is_row {
            return None;
        }
        self.is_confirmed = true;
        let cells = cells.trim_matches(['"', '\'', '=']);
        let place =
            start.after(&text[..at + text[at..].find(|c| !" \"'=".contains(c)).unwrap_or(0)]);
        let outcome =
            board(place, cells).and_then(|record| rules::with_columns(record, &about_rules));
        Some(outcome.map_err(|error| error.on_line(number)).map(|mut record| {
            solution.inspect(|solution| record.state_solution(solution));
            let record = record.titled(title.as_deref());
            if has_stray_board { record.with_warning(STRAY_BOARD.to_owned()) } else { record }
        }))
    }
}

/// The board in a row such as `#2,53..7…`, which without a header may as well be a comment.
pub fn commented_row(number: usize, text: &str) -> Option<Outcome> {
    let mut fields = text.split([',', ';', '\t']);
    let title = fields.next().filter(|title| title.len() < 30 && !caption::is_header(title))?;
    let cells = fields.next().filter(|cells| line::is_run(cells) && !cells.contains(' '))?;
    let doubt = "the line starts like a comment, but is read as a title and a board".to_owned();
    let record = line::run(Place::start_of(number).within(text, cells), cells);
    Some(record.map(|record| record.titled(Some(title)).with_warning(doubt)))
}

/// A run of cells, or `[[5, 3, 0, …], …]`, as a data frame writes a column of lists.
fn may_be_board(field: &str) -> bool {
    let is_4_by_4 = || field.len() == 16 && small::read(Place::start_of(1), field).is_some();
    line::is_run(field) || is_4_by_4() || field.starts_with('[') && field.ends_with(']')
}

/// Spreadsheets take 81 digits for a number, and round it.
pub fn is_rounded(field: &str) -> bool {
    let has_exponent = field.contains("E+") || field.contains("e+");
    field.len() < 30 && has_exponent && field.replace(',', ".").parse::<f64>().is_ok()
}

pub fn board(place: Place, field: &str) -> Outcome {
    if field.is_empty() {
        bail!(place, "the puzzle's field is empty");
    } else if is_rounded(field) {
        bail!(place, "a spreadsheet has rounded this puzzle as a number; save its column as text");
    }
    let listed = field.starts_with('[').then(|| lists::read(place, field).boards);
    listed.into_iter().flatten().next().unwrap_or_else(|| line::run(place, field))
}
