//! Telling the rows of a text grid from its rules and from prose.

use super::cells::{Field, is_cell_symbol};
use super::{frame::Symbols, row::Row};
use crate::format::is_number;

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
            census.unruled += usize::from(!is_ruled && !is_box_drawing(symbol));
            census.strokes += usize::from(matches!(symbol, '─' | '━' | '═'));
        }
        census
    }
}

/// What a line of text is. In the middle of a grid, a badly damaged row still counts as a row.
pub fn read(number: usize, text: &str, mid_grid: bool) -> Kind {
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
    let is_short = cells <= 7 && dots < 2 && !(cells > 3 && text.trim_start().starts_with('0'));
    row.is_slight = line.bars.len() < 2 && (is_short || is_banner);
    Kind::Row(row)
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
