//! Data-set CSV: a header that names the columns, then one board a row.

use super::error::Place;
use super::sheet::{SEPARATORS, Splitter};
use super::{Outcome, line, variant};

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
        })
    }

    pub fn names_puzzle(&self) -> bool {
        self.puzzle.is_some()
    }

    /// Whether a line of the data set ends inside a quoted field, which the next line continues.
    pub fn is_unfinished(&self, text: &str) -> bool {
        let opens_field =
            |(at, _): (usize, &str)| at == 0 || text.as_bytes()[at - 1] == self.separator;
        text.matches('"').count() % 2 == 1 && text.match_indices('"').any(opens_field)
    }

    /// The board in a row, or `None` if the line is no row of this data set.
    pub fn read(&mut self, splitter: &mut Splitter, number: usize, text: &str) -> Option<Outcome> {
        let (mut count, mut filled, mut has_run) = (0, 0, false);
        let (mut puzzle, mut title, mut kind) = (None, None, None);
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
            filled += usize::from(!field.is_empty());
            count += 1;
        });
        let (at, cells) = puzzle?;
        // Spreadsheets take 81 digits for a number, and round it.
        let is_rounded = cells.contains("E+") && cells.replace(',', ".").parse::<f64>().is_ok();
        let is_row = match (has_run && line::is_run(&cells)) || is_rounded {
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
        Some(match kind {
            Some(kind) => Err(variant::refuse(kind).on_line(number)),
            None if cells.is_empty() => Err(place.error("the puzzle's field is empty")),
            None if is_rounded => Err(place.error(
                "a spreadsheet has rounded this puzzle as a number; save its column as text",
            )),
            None => line::run(place, cells).map(|record| record.titled(title.as_deref())),
        })
    }
}
