//! What one cell can be written as.

use crate::board::{Digit, DigitSet, Size};
use crate::format::{Place, ReadError, error, is_number, quoted};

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
        let bold = text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
        let text = bold.filter(|digit| is_number(digit)).unwrap_or(text);
        let mark = match text {
            _ if text.len() == 1 => return Field::symbol(place, char::from(text.as_bytes()[0])),
            "" | "null" | "None" | "nil" | "undefined" => Mark::Blank(NOTHING),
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

    /// Its digit or its notes.
    pub fn digits(&self) -> DigitSet {
        match self.mark {
            Mark::Digit(digit) | Mark::Given(digit) | Mark::Entry(digit) => DigitSet::only(digit),
            Mark::Notes(notes) => notes,
            Mark::Blank(_) | Mark::Other => DigitSet::EMPTY,
        }
    }

    pub fn fits(&self, size: Size) -> bool {
        self.digits().is_subset(size.digits())
    }

    /// What it is as a number from 0 to 9.
    pub fn number(&self) -> Option<usize> {
        match self.mark {
            Mark::Digit(digit) => Some(digit.get().into()),
            Mark::Blank('0') => Some(0),
            _ => None,
        }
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
        for field in strays {
            field.mark = Mark::Blank(blank);
        }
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
