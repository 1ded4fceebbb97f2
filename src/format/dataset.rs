//! Data-set CSV: a header that names the columns, then one board a row.

use super::caption::is_comment;
use super::error::Place;
use super::sheet::{SEPARATORS, Splitter};
use super::{Outcome, Reader, Record, line, variant};

/// The most lines that one quoted field may span.
const MAX_FIELD_LINES: usize = 20;

/// The names of a column, or a JSON key, that holds the puzzle: the most telling first.
const PUZZLE_NAMES: [&str; 10] = [
    "puzzle", "quiz", "question", "problem", "unsolved", "mission", "input", "board", "grid",
    "sudoku",
];

/// How surely the name is that of a puzzle, 0 being the surest.
pub fn puzzle_rank(name: &str) -> Option<usize> {
    let name = name.to_ascii_lowercase();
    let rest = |known| name.strip_prefix(known).map(|rest| rest.trim_matches(['_', ' ', '-']));
    PUZZLE_NAMES
        .into_iter()
        .position(|known| matches!(rest(known), Some("" | "s" | "zes" | "string" | "str")))
}

pub fn names_solution(name: &str) -> bool {
    let name = name.to_ascii_lowercase().replace("unsolved", "");
    ["solution", "answer", "solved"].iter().any(|known| name.contains(known))
}

pub const TITLE_NAMES: [&str; 3] = ["title", "name", "id"];
pub const VARIANT_NAMES: [&str; 4] = ["variant", "type", "kind", "rules"];

/// What a header said.
pub struct Columns {
    separator: u8,
    names: Vec<String>,
    puzzle: Option<usize>,
    title: Option<usize>,
    variant: Option<usize>,
    /// Until a board has been read under it, the header may have been a title with a comma.
    is_confirmed: bool,
    /// The lines so far of a row that has a line end inside quotes, with their numbers.
    open_row: Vec<(usize, String)>,
}

impl Columns {
    pub fn from_header(splitter: &mut Splitter, text: &str) -> Option<Columns> {
        let separator = SEPARATORS.into_iter().find(|byte| text.as_bytes().contains(byte))?;
        let mut names = splitter.fields(&text.to_ascii_lowercase(), separator);
        while names.pop_if(|name| name.is_empty()).is_some() {}
        let ranked =
            names.iter().enumerate().filter_map(|(at, name)| Some((puzzle_rank(name)?, at)));
        let puzzle = ranked.min().map(|(_, at)| at);
        let find =
            |known: &[&str]| known.iter().find_map(|known| names.iter().position(|n| n == known));
        let (title, variant) = (find(&TITLE_NAMES), find(&VARIANT_NAMES));
        let is_header =
            names.len() > 1 && (puzzle.is_some() || names.iter().any(|n| names_solution(n)));
        is_header.then_some(Columns {
            separator,
            names,
            puzzle,
            title,
            variant,
            is_confirmed: false,
            open_row: Vec::new(),
        })
    }

    pub fn names_puzzle(&self) -> bool {
        self.puzzle.is_some()
    }

    pub fn is_between_rows(&self) -> bool {
        self.open_row.is_empty()
    }

    /// The boards that a line completes, or `None` if the line is no part of this data set.
    pub fn line(
        &mut self,
        splitter: &mut Splitter,
        number: usize,
        text: &str,
    ) -> Option<Vec<Outcome>> {
        let has_odd_quotes = memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1;
        let Some(&(first, _)) = self.open_row.first() else {
            // A row's first field may be a name such as `#1`.
            if is_comment(text) && !text[1..].starts_with(char::is_alphanumeric) {
                return None;
            }
            let opens_field =
                |(at, _): (usize, &str)| at == 0 || text.as_bytes()[at - 1] == self.separator;
            if has_odd_quotes && text.match_indices('"').any(opens_field) {
                self.open_row.push((number, text.to_owned()));
                return Some(Vec::new());
            }
            return Some(vec![self.read(splitter, number, text)?]);
        };

        self.open_row.push((number, text.to_owned()));
        let lines = || self.open_row.iter().map(|(_, line)| line.as_str());
        let has_two_boards = lines().filter(|line| line::runs(line).next().is_some()).count() > 1;
        if has_two_boards || self.open_row.len() > MAX_FIELD_LINES {
            return Some(self.give_up_open_row(splitter));
        }
        if !has_odd_quotes {
            return Some(Vec::new());
        }
        let joined = lines().collect::<Vec<_>>().join(" ");
        Some(match self.read(splitter, first, &joined) {
            Some(outcome) => {
                self.open_row.clear();
                vec![outcome]
            }
            None => self.give_up_open_row(splitter),
        })
    }

    /// The quote was a stray one, so each line since is a row of its own.
    pub fn give_up_open_row(&mut self, splitter: &mut Splitter) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for (number, text) in std::mem::take(&mut self.open_row) {
            let text = text.replace('"', " ");
            match self.read(splitter, number, &text) {
                Some(outcome) => outcomes.push(outcome),
                None => outcomes
                    .extend(line::read(Place::start_of(number), &text).into_iter().flatten()),
            }
        }
        outcomes
    }

    /// The board in a row, or `None` if the line is no row of this data set.
    fn read(&mut self, splitter: &mut Splitter, number: usize, text: &str) -> Option<Outcome> {
        let (mut count, mut filled, mut has_run) = (0, 0, false);
        let (mut puzzle, mut title, mut kind) = (None, None, None);
        let mut has_stray_board = false;
        splitter.split(text, self.separator, |at, field| {
            let field = field.trim();
            let is_unnamed_puzzle =
                || line::is_run(field) && !self.names.get(count).is_some_and(|n| names_solution(n));
            if puzzle.is_none() && self.puzzle.map_or_else(is_unnamed_puzzle, |p| p == count) {
                puzzle = Some((at, field.to_owned()));
            } else if self.title == Some(count) {
                title = Some(field.to_owned());
            } else if self.variant == Some(count) {
                kind = variant::named_in(field);
            }
            has_run = has_run || line::is_run(field);
            has_stray_board |= count >= self.names.len() && line::is_run(field);
            filled += usize::from(!field.is_empty());
            count += 1;
        });
        let (at, cells) = puzzle?;
        // Spreadsheets take 81 digits for a number, and round it.
        let is_rounded = cells.contains("E+") && cells.replace(',', ".").parse::<f64>().is_ok();
        let is_list = cells.starts_with('[') && cells.ends_with(']');
        let is_row = match (has_run && line::is_run(&cells)) || is_rounded || is_list {
            true => true,
            false if has_run => count > 1 && (self.is_confirmed || count >= self.names.len()),
            false => {
                self.is_confirmed
                    && count == self.names.len()
                    && filled > 1
                    && puzzle_rank(&cells).is_none()
            }
        };
        if !is_row {
            return None;
        }
        self.is_confirmed = true;
        let cells = cells.trim_matches(['"', '\'', '=']);
        let at = at + text[at..].find(cells).unwrap_or(0);
        let place = Place::start_of(number).after(&text[..at]);
        let outcome = match kind {
            Some(kind) => Err(variant::refuse(kind).on_line(number)),
            None if cells.is_empty() => Err(place.error("the puzzle's field is empty")),
            None if is_rounded => Err(place.error(
                "a spreadsheet has rounded this puzzle as a number; save its column as text",
            )),
            None if is_list => list_in_field(number, place, cells),
            None => line::run(place, cells),
        };
        Some(outcome.map(|mut record| {
            if has_stray_board {
                record.warn(
                    "a board after the last column is not read; two rows may have run together"
                        .to_owned(),
                );
            }
            record.titled(title.as_deref())
        }))
    }
}

/// A field such as `[[5, 3, 0, …], …]`, as a data frame writes a column of lists.
fn list_in_field(number: usize, place: Place, list: &str) -> Outcome {
    match Reader::new(list.as_bytes()).next() {
        Some(Ok(record)) => Ok(Record::at(number, record.board().clone())),
        Some(Err(error)) => Err(place.error(format!("within the puzzle's field, {error}"))),
        None => Err(place.error("the puzzle's field is empty")),
    }
}
