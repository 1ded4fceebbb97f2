//! A sheet of people's answers. Every row is someone's, so each gives a board or an error.

use super::{dataset, names, rules};
use crate::format::grids::sheet::{SEPARATORS, Splitter};
use crate::format::grids::{caption, line};
use crate::format::{Outcome, Place, Places, ReadError, bail, error, quoted, recognisers};

/// A spreadsheet keeps no more digits of a number than this.
const DIGITS_OF_A_NUMBER: usize = 17;
/// A line without a separator that is longer than this is a remark, not a name.
const LONGEST_NAME: usize = 40;

/// What each column of a sheet holds.
pub struct Answers {
    separator: u8,
    width: usize,
    names: Vec<usize>,
    puzzle: Option<usize>,
    /// The columns that give the puzzle's rules, with their names.
    about_rules: Vec<(usize, &'static str)>,
    /// At least one.
    answers: Vec<usize>,
    /// Until then, the header may have been a title with a comma.
    is_confirmed: bool,
}

struct Field {
    place: Place,
    text: String,
}

impl Answers {
    /// `None` unless a column of the header, which is in lower case, holds answers.
    pub fn from_header(header: &[String], separator: u8) -> Option<Answers> {
        let columns = |is: fn(&str) -> bool| -> Vec<usize> {
            (0..header.len()).filter(|&at| is(&header[at])).collect()
        };
        let puzzle = (0..header.len())
            .filter_map(|at| Some((names::puzzle_rank(&header[at])?, at)))
            .min()
            .map(|(_, at)| at);
        let mut answers = columns(names::is_answer);
        // Beside a `board`, which may be the answer itself, a solution is the key to it.
        if answers.is_empty() && puzzle.is_none_or(|at| names::is_unsolved(&header[at])) {
            answers.extend(columns(|name| name.contains("solution")).first());
        }
        let mut people = columns(names::is_person);
        if people.is_empty() {
            people = columns(|name| names::TITLE.contains(&name));
        }
        people.retain(|at| !answers.contains(at));
        let is_plain = |&at: &usize| header[at] == "answer";
        let has_several = columns(names::is_solution).len() > 1;
        let is_confirmed =
            !people.is_empty() || puzzle.is_some() || has_several || answers.iter().any(is_plain);
        if people.is_empty() {
            people.extend((0..*answers.first()?).filter(|&at| Some(at) != puzzle));
        }
        let width = header.len();
        let about_rules = (0..width).filter_map(|at| Some((at, names::about_rules(&header[at])?)));
        (!answers.is_empty()).then_some(Answers {
            separator,
            width,
            names: people,
            puzzle,
            about_rules: about_rules.collect(),
            answers,
            is_confirmed,
        })
    }

    /// For a sheet without a header, from a row that is a name, perhaps a puzzle, and an answer.
    pub fn like_row(splitter: &mut Splitter, text: &str) -> Option<Answers> {
        let mut separators = SEPARATORS.into_iter().filter(|it| text.as_bytes().contains(it));
        separators.find_map(|separator| {
            let row = fields(splitter, separator, 1, text);
            let is_board = |&at: &usize| line::is_run(&row[at].text) || is_spoilt(&row[at].text);
            let (puzzle, answer) = match Vec::from_iter((0..row.len()).filter(is_board))[..] {
                [answer @ (1..)] => (None, answer),
                [0] if row.get(1)?.text.starts_with(char::is_alphabetic) => (None, 0),
                [puzzle @ (1..), answer] if row[puzzle].text.contains(['.', '0']) => {
                    (Some(puzzle), answer)
                }
                _ => return None,
            };
            Some(Answers {
                separator,
                width: row.len(),
                names: if answer == 0 { vec![1] } else { (0..puzzle.unwrap_or(answer)).collect() },
                puzzle,
                about_rules: Vec::new(),
                answers: vec![answer],
                is_confirmed: true,
            })
        })
    }

    pub fn separator(&self) -> u8 {
        self.separator
    }

    pub fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }

    /// Whether the line has a field for each column.
    pub fn fits(&self, splitter: &mut Splitter, text: &str) -> bool {
        fields(splitter, self.separator, 1, text).len() == self.width
    }

    /// Whether the line has a word where the answer belongs, as a header in any language has.
    pub fn is_headed_by(&self, splitter: &mut Splitter, text: &str) -> bool {
        let row = fields(splitter, self.separator, 1, text);
        row.get(self.answers[0]).is_some_and(|it| it.text.starts_with(char::is_alphabetic))
    }

    /// An item for each column of answers, or `None` if the line is no row of this sheet.
    pub fn row(
        &mut self,
        splitter: &mut Splitter,
        number: usize,
        text: &str,
    ) -> Option<Vec<Outcome>> {
        let row = fields(splitter, self.separator, number, text);
        // A spreadsheet saves its unused rows too, and those would be taken for a blank grid.
        let is_unused = row.len() >= self.width && row.iter().all(|field| field.text.is_empty());
        if is_unused && self.is_confirmed {
            return Some(Vec::new());
        }
        let missing = Field { place: Place::start_of(number).after(text), text: String::new() };
        let answers = || self.answers.iter().map(|&at| row.get(at).unwrap_or(&missing));
        let outcomes: Vec<Outcome> = answers().map(answer).collect();
        let is_meant = |field: &Field| line::is_run(&field.text) || is_spoilt(&field.text);
        if outcomes.iter().any(Result::is_ok) || answers().any(is_meant) {
            self.is_confirmed = true;
        } else if !self.is_without_answer(&row, text) {
            return None;
        }
        let names = self.names.iter().filter_map(|&at| row.get(at));
        let title = Vec::from_iter(names.map(|field| field.text.as_str())).join(" ");
        let puzzle = self.stated_puzzle(&row);
        let has_stray_board = row.iter().skip(self.width).any(is_meant);
        let doubt = has_stray_board.then(|| dataset::STRAY_BOARD.to_owned());
        let named = |outcome: Outcome| match outcome {
            Ok(record) => Ok(record
                .titled(Some(&title))
                .answering(puzzle.as_ref())
                .with_warnings(doubt.clone())),
            Err(error) => Err(error.titled(Some(&title))),
        };
        Some(outcomes.into_iter().map(named).collect())
    }

    /// Whether a line with no board where the answer belongs is someone's row even so.
    fn is_without_answer(&self, row: &[Field], text: &str) -> bool {
        let filled = || row.iter().enumerate().filter(|(_, field)| !field.text.is_empty());
        // A comma in a name moves the answer to the right, where another reader finds it.
        let has_moved = |(at, field): (usize, &Field)| {
            let is_board = line::runs(&field.text).next().is_some() || is_spoilt(&field.text);
            is_board && (at >= self.width || row.len() != self.width && Some(at) != self.puzzle)
        };
        let is_header = |&at: &usize| {
            let name = row.get(at).map(|field| field.text.to_ascii_lowercase());
            name.is_some_and(|name| ["answer", "answers", "solution"].contains(&name.as_str()))
        };
        // Editors trim the tabs at the end of a line, and people leave out the last comma.
        let is_bare_name = || {
            text.len() <= LONGEST_NAME
                && text.contains(char::is_alphabetic)
                && !caption::is_comment(text)
        };
        let is_remark = caption::is_comment(text) && row.len() != self.width;
        self.is_confirmed
            && filled().next().is_some()
            && filled().all(|(at, _)| at <= self.width)
            && !filled().any(has_moved)
            && !self.answers.iter().any(is_header)
            && !is_remark
            && (row.len() > 1 || is_bare_name())
    }

    /// A column called `puzzle` may hold only its number, and one called `clues` the puzzle.
    fn stated_puzzle(&self, row: &[Field]) -> Option<Outcome> {
        let has_blanks = |&at: &usize| {
            !self.answers.contains(&at)
                && line::is_run(&row[at].text)
                && row[at].text.contains(['.', '0'])
        };
        let at = self.puzzle.or_else(|| (0..self.width.min(row.len())).find(has_blanks))?;
        let about_rules = self.about_rules.iter();
        let about_rules =
            about_rules.filter_map(|&(at, name)| Some((name, row.get(at)?.text.clone())));
        let about_rules = Vec::from_iter(about_rules);
        let read = board("puzzle", row.get(at)?)?;
        Some(read.and_then(|record| rules::with_columns(record, &about_rules)?.finished(&[])))
    }
}

fn fields(splitter: &mut Splitter, separator: u8, number: usize, text: &str) -> Vec<Field> {
    let (mut fields, mut places) = (Vec::new(), Places::new(text, Place::start_of(number)));
    splitter.split(text, separator, |at, field| {
        let start = at + text[at..].find(|symbol| !" \"'=".contains(symbol)).unwrap_or(0);
        // An apostrophe, or `="…"`, is how a spreadsheet is told that digits are text.
        let cells = field.trim().trim_matches(['"', '\'', '=']);
        let text = if line::is_run(cells) { cells } else { field.trim() };
        fields.push(Field { place: places.at(start), text: text.to_owned() });
    });
    fields
}

fn answer(field: &Field) -> Outcome {
    if field.text.is_empty() {
        bail!(field.place, "the answer is empty");
    }
    board("answer", field).unwrap_or_else(|| {
        Err(error!(field.place, "the answer, {}, is no board", quoted(&field.text)))
    })
}

/// `None` if the field is not meant as a board.
fn board(what: &str, Field { place, text }: &Field) -> Option<Outcome> {
    // Rows may be parted by spaces or by line ends.
    let packed = text.replace([' ', '|', '/'], "");
    let is_packed = line::is_run(&packed) && (packed == *text || packed.len() >= 72);
    if is_spoilt(text) {
        Some(Err(spoilt(*place, what)))
    } else if text.starts_with('[') {
        Some(dataset::board(*place, text))
    } else if is_packed && text.len() != 81 {
        Some(line::run(*place, &packed))
    } else {
        recognisers::boards_in(*place, text).into_iter().next()
    }
}

/// Whether a spreadsheet has taken the digits for a number: `2.89451E+80`, or that written out.
fn is_spoilt(field: &str) -> bool {
    let is_written_out = field.len() > 60
        && field.starts_with(|first| matches!(first, '1'..='9'))
        && field.bytes().all(|byte| byte.is_ascii_digit())
        && field.bytes().skip(DIGITS_OF_A_NUMBER).all(|byte| byte == b'0');
    is_written_out || dataset::is_rounded(field) && exponent_is_a_boards(field)
}

fn exponent_is_a_boards(number: &str) -> bool {
    let exponent = number.rsplit('+').next().and_then(|digits| digits.parse::<u32>().ok());
    exponent.is_some_and(|exponent| exponent >= 30)
}

fn spoilt(place: Place, what: &str) -> ReadError {
    error!(place, "a spreadsheet has rounded this {what} as a number; format the column as text")
}

/// In a single column, `""` is an empty answer. An empty line may as well be a gap.
pub fn empty_alone(start: Place, text: &str) -> Option<Outcome> {
    (text.trim() == "\"\"").then(|| answer(&Field { place: start, text: String::new() }))
}

/// The error for a board that a spreadsheet has rounded, on a line that belongs to no sheet.
pub fn rounded_alone(start: Place, text: &str) -> Option<Outcome> {
    if !text.contains('+') {
        return None;
    }
    let number = text.split([',', ';', '\t', '"', ' ']).find(|word| is_spoilt(word))?;
    Some(Err(spoilt(start.within(text, number), "board")))
}
