//! Telling the rows of a text grid from its rules and from prose.

use super::asides::{is_figure, without_blank_words, without_bold, without_remark};
use super::cells::{self, Field, is_bar, is_cell_symbol};
use super::frame::Symbols;
use super::row::{Row, Style};
use crate::format::Place;

pub enum Kind {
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
            census.unruled +=
                usize::from(!is_ruled && !('\u{2500}'..='\u{257f}').contains(&symbol));
            census.strokes += usize::from(matches!(symbol, '─' | '━' | '═'));
        }
        census
    }
}

/// What a line of text is. In the middle of a grid, a badly damaged row still counts as a row.
pub fn read(number: usize, text: &str, mid_grid: bool) -> Kind {
    if !mid_grid && is_figure(text) {
        return Kind::Prose;
    } else if let Some(row) = with_own_blank(number, text) {
        return Kind::Row(row);
    }
    let text = without_bold(text);
    let text = without_blank_words(&text);
    let text = without_remark(&text, mid_grid);
    let line = Symbols::new(number, text);
    let census = Census::of(&line.symbols);
    let Census { cells, dots, .. } = census;
    // Column labels may be set into a drawn rule.
    if census.strokes >= 3 {
        return if text.contains(char::is_alphabetic) { Kind::Prose } else { Kind::Rule };
    }
    if census.unruled == 0 {
        // A row of blanks has nine symbols, or an empty board 81; a damaged one has nearly as many.
        let is_dotted = dots >= 4 && dots + 1 >= cells + census.strays && !(13..70).contains(&dots);
        let is_blank_row = |row: &Row| row.fields.len() == 9 && row.doubtful_blank().is_some();
        let row = (is_dotted || cells <= 9).then(|| line.row());
        return row.filter(|row| is_dotted || is_blank_row(row)).map_or(Kind::Rule, Kind::Row);
    }
    if !is_meant_as_row(text, &line, &census, mid_grid) {
        return Kind::Prose;
    }
    let mut row = line.row();
    if !mid_grid && !row.is_whole_board() && !row.fields.iter().any(Field::is_cell) {
        return Kind::Prose;
    }
    let is_banner =
        row.fields.len() != 9 && ["--- ", "*** "].iter().any(|edge| text.contains(edge));
    let is_padded_number = cells > 3 && dots == 0 && text.trim_start().starts_with('0');
    let is_short = cells <= 7 && dots < 2 && !is_padded_number;
    row.is_slight = line.bars.len() < 2 && (is_short || is_banner);
    Kind::Row(row)
}

/// Nine evenly set cells, or 81, whose blank is a symbol that usually means something else.
pub fn with_own_blank(number: usize, text: &str) -> Option<Row> {
    let symbols = || text.chars().enumerate().filter(|&(_, c)| !c.is_whitespace() && !is_bar(c));
    cells::own_blank(symbols().map(|(_, symbol)| symbol))?;
    let fields = cells::packed(symbols().map(|(at, c)| (Place::start_of(number).right(at), c)), 81);
    let pitch = |at: usize| fields[at + 1].place.column - fields[at].place.column;
    let is_row = fields.len() == 9 && [1, 3, 4, 6, 7].map(pitch) == [pitch(0); 5];
    let is_board = fields.len() == 81 && text.contains(char::is_numeric);
    let style = Style::Text { bars: text.matches(is_bar).count() };
    (is_row || is_board).then(|| Row::new(number, fields, style))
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
        // A small grid's row that has lost a cell.
        0 if mid_grid && cells == 3 && digits > 0 => true,
        0 => (cells >= 4 || digits == cells) && cells > 0,
        // Floating-point numbers have an exponent each.
        _ if text.contains("0e+0") => true,
        1 | 2 => cells >= 7 && !has_word() && !text.contains("<>"),
        _ => false,
    }
}
