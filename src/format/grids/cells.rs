//! What one cell can be written as, and the board that 81 of them make.

use crate::board::{Board, Cell, CellSet, Digit, DigitSet};
use crate::format::{Outcome, Place, ReadError, Record, bail, error, is_number, quoted};

/// The blank of an empty spreadsheet field, or of `null`.
pub const NOTHING: char = '\0';
/// The blank that programs write as -1.
pub const MINUS_ONE: char = '\x01';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// An empty cell, with the symbol that stood for it.
    Blank(char),
    /// A digit with no sign of who wrote it.
    Digit(Digit),
    Given(Digit),
    Entry(Digit),
    Notes(DigitSet),
    /// A label, or a mistake.
    Other,
}

/// What was found where a cell should be.
#[derive(Clone, Debug)]
pub struct Field {
    pub place: Place,
    pub mark: Mark,
    /// Kept for a message or a label: all but plain digits and the usual blanks have it.
    pub text: String,
}

#[inline]
pub const fn is_cell_symbol(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | '_' | '-' | '*' | '+' | '?' | 'x' | 'X')
}

pub fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

impl Field {
    fn new(place: Place, mark: Mark, text: &str) -> Field {
        let is_plain = matches!(mark, Mark::Blank(_) | Mark::Digit(_));
        Field { place, mark, text: if is_plain { String::new() } else { text.to_owned() } }
    }

    /// One character of a packed row or line.
    #[inline]
    pub fn symbol(place: Place, symbol: char) -> Field {
        let mark = match Digit::from_char(symbol) {
            Some(digit) => Mark::Digit(digit),
            None if is_cell_symbol(symbol) => Mark::Blank(symbol.to_ascii_uppercase()),
            None if symbol == ' ' => Mark::Blank(' '),
            None => return Field { place, mark: Mark::Other, text: symbol.into() },
        };
        Field { place, mark, text: String::new() }
    }

    /// A value in a spreadsheet or a list, quoted or not.
    pub fn value(place: Place, text: &str) -> Field {
        let (is_quoted, text) = (text.contains(['"', '\'']), unquoted(text));
        let mark = match text {
            _ if text.len() == 1 => return Field::symbol(place, char::from(text.as_bytes()[0])),
            "" | "null" | "None" | "nil" => Mark::Blank(NOTHING),
            "nan" | "NaN" | "NA" => Mark::Blank('?'),
            "-1" => Mark::Blank(MINUS_ONE),
            _ if is_number(text) => digit_set(text).map_or(Mark::Other, Mark::Notes),
            // NumPy writes `5.`, but a string like that is two cells.
            _ if is_quoted && text.ends_with('.') => Mark::Other,
            _ => whole_number(text).unwrap_or(Mark::Other),
        };
        Field::new(place, mark, text)
    }

    /// A word of a text grid, where pencil-mark dialects decorate their digits.
    pub fn word(place: Place, text: &str) -> Field {
        let digit = |byte: u8| Digit::from_char(byte.into());
        let mark = match *text.as_bytes() {
            [b'<', d, b'>'] | [d, b'.'] => digit(d).map(Mark::Given),
            [b'*', d, b'*'] | [b'+' | b'u', d] | [d, b'+'] => digit(d).map(Mark::Entry),
            // Markdown's bold, and the pointers in the boards that `check` draws.
            [b'*', b'*', d, b'*', b'*'] | [d, b'!'] | [b'*', d] | [b'*', d, b'!'] => {
                return Field::symbol(place, d.into());
            }
            // HoDoKu points at cells and candidates when it shows a step.
            [_, _, ..] if text != "-1" => {
                let pointer = |c| matches!(c, '*' | '#' | '@' | 'A'..='Z');
                let digits = text.strip_prefix(pointer).unwrap_or(text).replace('-', "");
                digit_set(&digits).map(Mark::Notes)
            }
            _ => None,
        };
        mark.map_or_else(|| Field::value(place, text), |mark| Field::new(place, mark, text))
    }

    pub fn blank_symbol(&self) -> Option<char> {
        if let Mark::Blank(symbol) = self.mark { Some(symbol) } else { None }
    }

    pub fn is_nothing(&self) -> bool {
        matches!(self.mark, Mark::Blank(NOTHING | ' '))
    }

    pub fn is_cell(&self) -> bool {
        self.mark != Mark::Other
    }

    /// The error for a field that is no cell; `name` says which cell it stands in.
    pub fn stray(&self, name: impl std::fmt::Display) -> ReadError {
        let found = quoted(&self.text);
        error!(self.place, "{name} holds {found}, which is neither a digit 1-9 nor a blank")
    }
}

pub fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(text, str::trim)
}

/// `5.0`, `5,0` or `5e0`, as spreadsheets and numeric libraries write 5.
fn whole_number(text: &str) -> Option<Mark> {
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let number: f64 = text.replace(',', ".").parse().ok()?;
    let whole = (0..=9).find(|&whole| f64::from(whole) == number)?;
    Some(Digit::new(whole).map_or(Mark::Blank('0'), Mark::Digit))
}

/// One or more different digits, packed.
pub fn digit_set(text: &str) -> Option<DigitSet> {
    let set: DigitSet = text.chars().map(Digit::from_char).collect::<Option<_>>()?;
    (set.len() == text.len() && !set.is_empty()).then_some(set)
}

/// The symbol that stands for all the blanks among these cells, if it is none of the usual ones.
pub fn own_blank(symbols: impl Iterator<Item = char>) -> Option<char> {
    let is_taken = |c: char| c.is_control() || c.is_whitespace() || "\"'`,;()[]{}".contains(c);
    let mut others = symbols.filter(|symbol| !matches!(symbol, '1'..='9'));
    let blank = others.next().filter(|&symbol| !is_cell_symbol(symbol) && !is_taken(symbol))?;
    others.all(|symbol| symbol == blank).then_some(blank)
}

/// Makes blanks of the strays in a row or a board, if they are its own blank.
pub fn adopt_blank(fields: &mut [Field]) {
    let others = fields.iter().filter(|field| !matches!(field.mark, Mark::Digit(_)));
    let blank = own_blank(others.map(|field| field.text.parse().unwrap_or('.')));
    if let (Some(blank), 9 | 81) = (blank, fields.len()) {
        let strays = fields.iter_mut().filter(|field| !field.is_cell());
        strays.for_each(|field| field.mark = Mark::Blank(blank));
    }
}

/// One field a character. `+5` is one field, an entry, unless `+` is the blank of `wanted` cells.
pub fn packed(symbols: impl Iterator<Item = (Place, char)>, wanted: usize) -> Vec<Field> {
    let mut fields = Vec::with_capacity(wanted);
    fields.extend(symbols.map(|(place, symbol)| Field::symbol(place, symbol)));
    adopt_blank(&mut fields);
    let is_plus = |field: &Field| field.mark == Mark::Blank('+');
    let has_dots = fields.iter().any(|field| matches!(field.mark, Mark::Blank('.' | '0')));
    if !fields.iter().any(is_plus) || (fields.len() <= wanted && !has_dots) {
        return fields;
    }
    let mut merged: Vec<Field> = Vec::with_capacity(wanted);
    for field in fields {
        match (merged.last_mut(), field.mark) {
            (Some(last), Mark::Digit(digit)) if is_plus(last) => last.mark = Mark::Entry(digit),
            _ => merged.push(field),
        }
    }
    merged
}

/// The board of 81 fields.
pub fn board(fields: &[Field]) -> Outcome {
    let cells = || Cell::ALL.into_iter().zip(fields);
    let count = |is: fn(Mark) -> bool| fields.iter().filter(|field| is(field.mark)).count();
    let blanks = count(|mark| matches!(mark, Mark::Blank(_)));
    let givens = count(|mark| matches!(mark, Mark::Given(_)));
    let entries = count(|mark| matches!(mark, Mark::Entry(_)));
    let lists = count(|mark| matches!(mark, Mark::Notes(notes) if notes.len() > 1));
    let own_blanks = blanks_of(fields).filter(|blank| !blank.1.text.is_empty()).count();

    // A few odd symbols, or doubled or decorated digits, are slips of the finger, not a notation.
    let is_pencilled = lists >= if blanks == 0 { 2 } else { 9 };
    let is_stray = |field: &Field| match field.mark {
        Mark::Notes(_) => !is_pencilled,
        Mark::Given(_) => givens < 9,
        Mark::Blank(_) => !field.text.is_empty() && !(9..81).contains(&own_blanks),
        mark => mark == Mark::Other,
    };
    if let Some((cell, field)) = cells().find(|(_, field)| is_stray(field)) {
        return Err(field.stray(cell));
    }
    check_blanks(fields)?;

    let mut board = Board::default();
    let mut singles = Vec::new();
    for (cell, field) in cells() {
        match field.mark {
            Mark::Given(digit) => board.set_clue(cell, Some(digit)),
            Mark::Entry(digit) => board.set_entry(cell, Some(digit)),
            Mark::Digit(digit) => singles.push((cell, digit)),
            Mark::Notes(notes) => match notes.single() {
                Some(digit) => singles.push((cell, digit)),
                None => board.set_notes(cell, notes),
            },
            Mark::Blank(_) | Mark::Other => {}
        }
    }
    let unplaced = match is_pencilled {
        true if givens > 0 && entries > 0 => CellSet::ALL,
        true => lone_candidates(&board, &singles),
        false => CellSet::EMPTY,
    };
    for (cell, digit) in singles {
        match (unplaced.contains(cell), givens) {
            (true, _) => board.set_notes(cell, DigitSet::only(digit)),
            (false, 0) => board.set_clue(cell, Some(digit)),
            (false, _) => board.set_entry(cell, Some(digit)),
        }
    }

    let record = Record::at(fields[0].place.line, board);
    Ok(match blanks_of(fields).next().filter(|_| blanks == 1) {
        None | Some((_, _, '.' | NOTHING)) => record,
        Some((cell, _, symbol)) => {
            record.with_warning(format!("{} in {cell} is read as a blank", describe(symbol)))
        }
    })
}

/// Fills a cell in as a saved game has it. Notes under a digit are stale.
pub fn fill(board: &mut Board, cell: Cell, digit: Option<Digit>, is_clue: bool, notes: DigitSet) {
    if is_clue {
        board.set_clue(cell, digit)
    } else {
        board.set_entry(cell, digit)
    }
    board.set_notes(cell, notes);
}

/// Of the cells that show one digit, those whose digit a peer still has as a note: had it been
/// placed, that note would be gone. If that is most of them, the notes were just never tidied.
pub fn lone_candidates(board: &Board, singles: &[(Cell, Digit)]) -> CellSet {
    let is_noted =
        |cell: Cell, digit| cell.peers().iter().any(|p| board.note_set(p).contains(digit));
    let lone: CellSet = singles.iter().filter(|s| is_noted(s.0, s.1)).map(|s| s.0).collect();
    if lone.len() > 9 && lone.len() * 2 > singles.len() { CellSet::EMPTY } else { lone }
}

fn blanks_of(fields: &[Field]) -> impl Iterator<Item = (Cell, &Field, char)> {
    Cell::ALL.into_iter().zip(fields).filter_map(|(cell, f)| Some((cell, f, f.blank_symbol()?)))
}

/// A board has one symbol for its blanks. A second one is most likely a mistyped digit.
fn check_blanks(fields: &[Field]) -> Result<(), ReadError> {
    let symbols = || blanks_of(fields).map(|blank| blank.2);
    if symbols().min() == symbols().max() {
        return Ok(());
    }
    let uses = |symbol| symbols().filter(|&other| other == symbol).count();
    let usual = symbols().max_by_key(|&symbol| (uses(symbol), symbol == '.')).unwrap_or('.');
    let Some((cell, field, odd)) = blanks_of(fields).find(|b| b.2 != usual) else { return Ok(()) };
    let remark = if odd == '0' { "; only 1-9 are digits" } else { "" };
    let (odd, usual) = (describe(odd), describe(usual));
    bail!(field.place, "{cell} holds {odd}, but this board's other blanks hold {usual}{remark}")
}

fn describe(blank: char) -> String {
    match blank {
        NOTHING => "nothing".to_owned(),
        MINUS_ONE => "-1".to_owned(),
        ' ' => "a space".to_owned(),
        '?' => "'?' or NaN".to_owned(),
        _ => format!("'{blank}'"),
    }
}
