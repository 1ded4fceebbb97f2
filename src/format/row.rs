//! A row of a grid, and telling the rows of a text grid from its rules and from prose.

use super::cells::{Field, Mark, NOTHING, is_cell_symbol};
use super::frame::Symbols;
use super::text::is_number;

/// The cells of one row, and any labels or margins beside them.
#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub fields: Vec<Field>,
    pub style: Style,
    /// One character a cell, with nothing between them.
    pub is_packed: bool,
    /// Too short to be sure of: between grids it is a count or a heading.
    pub is_slight: bool,
    /// How strongly it is set off from the row above: 0 not at all, 1 by a rule, then more.
    pub gap: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Text { bars: usize },
    Sheet { separator: u8 },
    List,
}

impl Row {
    pub fn new(line: usize, fields: Vec<Field>, style: Style) -> Row {
        Row { line, fields, style, is_packed: false, is_slight: false, gap: 0 }
    }

    /// Whether this is meant as a whole board rather than a ninth of one.
    pub fn is_whole_board(&self) -> bool {
        self.fields.len() > 30
    }

    pub fn is_empty(&self) -> bool {
        self.fields.iter().all(Field::is_nothing)
    }

    /// The symbol of a row of blanks that could just as well be a rule or a margin.
    pub fn doubtful_blank(&self) -> Option<char> {
        let Mark::Blank(symbol) = self.fields.first()?.mark else { return None };
        let is_uniform = self.fields.iter().all(|field| field.mark == Mark::Blank(symbol));
        (is_uniform && matches!(symbol, '-' | '_' | '*' | '+' | ' ' | NOTHING)).then_some(symbol)
    }
}

pub enum Line {
    Row(Row),
    Rule,
    Prose,
}

/// How many symbols of each kind a line has.
#[derive(Default)]
struct Census {
    digits: usize,
    dots: usize,
    /// Digits and blanks of any kind.
    cells: usize,
    /// Neither cells, nor bars, nor the decorations of pencil marks.
    strays: usize,
    /// Those that no rule is drawn with.
    unruled: usize,
    strokes: usize,
}

impl Census {
    fn of(symbols: &[char]) -> Census {
        let mut census = Census::default();
        for &symbol in symbols.iter().filter(|symbol| !matches!(symbol, ' ' | '|')) {
            let is_cell = is_cell_symbol(symbol);
            let is_ruled =
                matches!(symbol, '-' | '=' | '+' | '*' | '_' | '.' | ':' | '~' | '#' | '^');
            census.digits += usize::from(symbol.is_ascii_digit());
            census.dots += usize::from(symbol == '.');
            census.cells += usize::from(is_cell);
            census.strays +=
                usize::from(!is_cell && !matches!(symbol, 'u' | '<' | '>' | '#' | '@' | '!'));
            census.unruled += usize::from(!is_ruled && !is_box_drawing(symbol));
            census.strokes += usize::from(matches!(symbol, '─' | '━' | '═'));
        }
        census
    }
}

/// What a line of text is. In the middle of a grid, a badly damaged row still counts as a row.
pub fn read(number: usize, text: &str, mid_grid: bool) -> Line {
    let line = Symbols::new(number, text);
    let census = Census::of(&line.symbols);
    let Census { cells, dots, .. } = census;
    // Column labels may be set into a drawn rule.
    if census.strokes >= 3 {
        return if text.contains(char::is_alphabetic) { Line::Prose } else { Line::Rule };
    }
    if census.unruled == 0 {
        // A row of blanks has nine symbols, or an empty board 81; a damaged one has nearly as many.
        let is_dotted = dots >= 4 && dots + 1 >= cells + census.strays && !(13..70).contains(&dots);
        let is_blank_row = |row: &Row| row.fields.len() == 9 && row.doubtful_blank().is_some();
        let row = (is_dotted || cells <= 9).then(|| line.row());
        return row.filter(|row| is_dotted || is_blank_row(row)).map_or(Line::Rule, Line::Row);
    }
    if !is_meant_as_row(text, &line, &census, mid_grid) {
        return Line::Prose;
    }
    let mut row = line.row();
    if !mid_grid && !row.is_whole_board() && !row.fields.iter().any(Field::is_cell) {
        return Line::Prose;
    }
    let is_banner =
        row.fields.len() != 9 && ["--- ", "*** "].iter().any(|edge| text.contains(edge));
    let is_short = cells <= 7 && dots < 2 && !(cells > 3 && text.trim_start().starts_with('0'));
    row.is_slight = line.bars.len() < 2 && (is_short || is_banner);
    Line::Row(row)
}

fn is_meant_as_row(text: &str, line: &Symbols, census: &Census, mid_grid: bool) -> bool {
    let Census { digits, dots, cells, strays, .. } = *census;
    let is_letter = |symbol: &char| symbol.is_alphabetic() && !is_cell_symbol(*symbol);
    let has_word = || line.symbols.windows(2).any(|pair| pair.iter().all(is_letter));
    // Larger grids go on from the digits into the alphabet.
    let is_larger_row = || {
        matches!(cells + strays, 12 | 16 | 25)
            && cells >= 6
            && digits + dots == cells
            && line.symbols.iter().all(|c| !is_letter(c) || matches!(c, 'A'..='P' | 'a'..='g'))
    };
    match strays {
        _ if cells >= 60 && cells >= 3 * strays => true,
        _ if mid_grid && cells >= 5 && cells >= strays => true,
        _ if is_larger_row() => true,
        _ if line.bars.len() >= 2 => cells >= 3 * strays.max(2) || (cells >= strays && !has_word()),
        0 => (cells >= 4 || digits == cells) && cells > 0 && !is_date(text),
        // Floating-point numbers have an exponent each.
        _ if text.contains("0e+0") => true,
        1 | 2 => cells >= 7 && !has_word() && !text.contains("<>") && !is_date(text),
        _ => false,
    }
}

fn is_box_drawing(symbol: char) -> bool {
    matches!(symbol, '\u{2500}'..='\u{257f}')
}

/// `2023-05-13` or `13.5.2023`, which have as many symbols as a row.
fn is_date(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default();
    if !(8..=10).contains(&word.len()) || !word.contains(['0', '-', '/']) && word.len() < 10 {
        return false;
    }
    let parts: Vec<&str> = word.split(['-', '.', '/']).collect();
    let is_year = |part: &str| {
        part.len() == 4 && (part.starts_with("20") || (part.starts_with("19") && word.len() == 10))
    };
    matches!(parts[..], [first, month, last] if month.len() <= 2
        && (is_year(first) && last.len() <= 2 || is_year(last) && first.len() <= 2))
        && parts.iter().all(|part| is_number(part))
}
