//! One line of a text grid: packed, spaced or pencilled, in any frame or in a Markdown table.

use std::ops::Range;

use super::cells::{self, Field, Mark, NOTHING, is_cell_symbol};
use super::error::Place;
use super::table::label;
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

/// What a line of text is. In the middle of a grid, a badly damaged row still counts as a row.
pub fn read(number: usize, text: &str, mid_grid: bool) -> Line {
    let line = Symbols::new(number, text);
    let count = |is: fn(char) -> bool| line.symbols.iter().filter(|&&symbol| is(symbol)).count();
    // Column labels may be set into a drawn rule.
    if count(|symbol| matches!(symbol, '─' | '━' | '═')) >= 3 {
        return if count(char::is_alphabetic) > 0 { Line::Prose } else { Line::Rule };
    }
    let (digits, dots) = (count(|symbol| symbol.is_ascii_digit()), count(|symbol| symbol == '.'));
    let cells = count(is_cell_symbol);
    let strays = count(|symbol| !is_cell_symbol(symbol) && !" |u<>#@!".contains(symbol));

    if count(|symbol| !" |-=+*_.:'~#^".contains(symbol) && !is_box_drawing(symbol)) == 0 {
        let row = line.row();
        let is_blank_row = row.fields.len() == 9 && row.doubtful_blank().is_some();
        let is_dotted_row = dots >= 4 && dots + 1 >= row.fields.len() && !(13..70).contains(&dots);
        return if is_blank_row || is_dotted_row { Line::Row(row) } else { Line::Rule };
    }

    let is_letter = |symbol: &char| symbol.is_alphabetic() && !is_cell_symbol(*symbol);
    let has_word = line.symbols.windows(2).any(|pair| pair.iter().all(is_letter));
    let is_framed = line.bars.len() >= 2;
    let is_row = match strays {
        _ if cells >= 60 && cells >= 3 * strays => true,
        _ if mid_grid && cells >= 5 && cells >= strays => true,
        // Larger grids go on from the digits into the alphabet.
        _ if matches!(cells + strays, 12 | 16 | 25)
            && digits + dots >= 6
            && digits + dots == cells
            && line.symbols.iter().all(|c| !is_letter(c) || matches!(c, 'A'..='P' | 'a'..='g')) =>
        {
            true
        }
        _ if is_framed => (!has_word && cells >= strays) || cells >= 3 * strays.max(2),
        0 => (cells >= 4 || digits == cells) && cells > 0 && !is_date(text),
        // Floating-point numbers have an exponent each.
        _ if text.contains("0e+0") => true,
        1 | 2 => cells >= 7 && !has_word && !text.contains("<>") && !is_date(text),
        _ => false,
    };
    if !is_row {
        return Line::Prose;
    }
    let mut row = line.row();
    if !mid_grid && !row.is_whole_board() && !row.fields.iter().any(Field::is_cell) {
        return Line::Prose;
    }
    let is_banner =
        row.fields.len() != 9 && ["--- ", "*** "].iter().any(|edge| text.contains(edge));
    let is_short = cells <= 7 && dots < 2 && !(cells > 3 && text.trim_start().starts_with('0'));
    row.is_slight = !is_framed && (is_short || is_banner);
    Line::Row(row)
}

fn is_box_drawing(symbol: char) -> bool {
    matches!(symbol, '\u{2500}'..='\u{257f}')
}

pub fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

/// `2023-05-13` or `13.5.2023`, which have as many symbols as a row.
fn is_date(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default();
    let parts: Vec<&str> = word.split(['-', '.', '/']).collect();
    let is_year = |part: &str| {
        part.len() == 4 && (part.starts_with("20") || (part.starts_with("19") && word.len() == 10))
    };
    matches!(parts[..], [first, month, last] if month.len() <= 2
        && (is_year(first) && last.len() <= 2 || is_year(last) && first.len() <= 2))
        && parts.iter().all(|part| is_number(part))
}

/// A line in which every kind of bar is `|` and what surrounds the row has become spaces.
struct Symbols {
    number: usize,
    /// Indexed by column, from 0.
    symbols: Vec<char>,
    bars: Vec<usize>,
}

impl Symbols {
    fn new(number: usize, text: &str) -> Symbols {
        let text = without_comment(text);
        let has_bars = text.contains(is_bar);
        let is_other_bar = |symbol| match symbol {
            '!' => !has_bars,
            '/' => !has_bars && text.len() > 80,
            _ => false,
        };
        let heading = heading_length(text);
        let symbol = |(at, symbol): (usize, char)| match symbol {
            _ if at < heading => ' ',
            _ if is_bar(symbol) || is_other_bar(symbol) => '|',
            '\t' | '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}' => ' ',
            // Two commas may stand between a row's three boxes.
            ',' | ';' if text.matches(symbol).nth(8).is_none() || text.len() > 80 => ' ',
            _ => symbol,
        };
        let mut symbols: Vec<char> = text.char_indices().map(symbol).collect();
        let find_bars = |symbols: &[char]| -> Vec<usize> {
            (0..symbols.len()).filter(|&at| symbols[at] == '|').collect()
        };
        stars_to_bars(&mut symbols);
        let bars = find_bars(&symbols);
        // Beside a frame of three boxes stand only a label and remarks.
        if let [left, _, _, right] = bars[..] {
            let outside: String = symbols[..left].iter().collect();
            let remark = &symbols[right + 1..];
            let has_cells_after = remark.iter().all(|&c| c == ' ' || is_cell_symbol(c))
                && remark.iter().take(3).any(|&c| c != ' ')
                && remark.iter().filter(|&&c| c != ' ').count() > 1;
            if (outside.trim().is_empty() || label(outside.trim()).is_some()) && !has_cells_after {
                symbols[..left].fill(' ');
                symbols.truncate(right + 1);
            }
        }
        Symbols { number, symbols, bars }
    }

    fn place(&self, at: usize) -> Place {
        Place::start_of(self.number).right(at)
    }

    fn word(&self, span: Range<usize>) -> Field {
        let indent = self.symbols[span.clone()].iter().position(|&symbol| symbol != ' ');
        let place = self.place(span.start + indent.unwrap_or(0));
        match self.symbols[span] {
            [symbol] if symbol != ' ' => Field::symbol(place, symbol),
            ref symbols => Field::word(place, symbols.iter().collect::<String>().trim()),
        }
    }

    fn row(&self) -> Row {
        let mut words: Vec<Range<usize>> = Vec::with_capacity(9);
        for at in (0..self.symbols.len()).filter(|&at| !matches!(self.symbols[at], ' ' | '|')) {
            match words.last_mut() {
                Some(word) if word.end == at => word.end += 1,
                _ => words.push(at..at + 1),
            }
        }
        let used =
            || words.iter().flat_map(Range::clone).map(|at| (self.place(at), self.symbols[at]));
        let length = used().count();
        let is_grouped_board = (70..=92).contains(&length)
            && words.iter().all(|word| word.len() >= 2)
            && (used().any(|(_, symbol)| matches!(symbol, '.' | '0' | '_'))
                || words.iter().all(|word| word.len() == words[0].len()));
        let is_packed = is_grouped_board || words.len() < 7 || (words.len() < 9 && length == 9);

        let mut row = Row::new(self.number, Vec::new(), Style::Text { bars: self.bars.len() });
        row.fields =
            if self.bars.len() >= 8 && !is_grouped_board && words.len() <= self.bars.len() + 2 {
                self.between_bars()
            } else if let Some(fields) = self.by_position().filter(|_| length < 9) {
                fields
            } else if is_packed {
                row.is_packed = words.len() < length;
                cells::packed(used(), if length > 30 { 81 } else { 9 })
            } else {
                words.iter().map(|word| self.word(word.clone())).collect()
            };
        row
    }

    /// A bar between every two cells, as in a Markdown table.
    fn between_bars(&self) -> Vec<Field> {
        let starts = [0].into_iter().chain(self.bars.iter().map(|bar| bar + 1));
        let ends = self.bars.iter().copied().chain([self.symbols.len()]);
        let mut spans: Vec<Range<usize>> =
            starts.zip(ends).map(|(start, end)| start..end).collect();
        let is_blank = |span: &Range<usize>| self.symbols[span.clone()].iter().all(|&c| c == ' ');
        // Eight bars make nine cells with no frame around them.
        if spans.len() > 9 {
            spans.pop_if(|last| is_blank(last));
            if is_blank(&spans[0]) {
                spans.remove(0);
            }
        }
        // Boxes may be set off by doubled bars.
        if spans.len() > 10 && spans.iter().filter(|span| !Range::is_empty(span)).count() == 9 {
            spans.retain(|span| !span.is_empty());
        }
        spans.into_iter().map(|span| self.word(span)).collect()
    }

    /// Three boxes whose blanks are spaces, so that only its column tells which cell a digit is in.
    fn by_position(&self) -> Option<Vec<Field>> {
        let (left, right) = match self.bars[..] {
            [left, right] => (left, right),
            [a, left, right, b] if left - a == right - left && b - right == right - left => {
                (left, right)
            }
            _ => return None,
        };
        let width = right - left - 1;
        let pitch = (width + 1) / 3;
        if width < 3 {
            return None;
        }
        let mut fields: Vec<Field> = (0..9).map(|_| Field::blank(self.place(0), ' ')).collect();
        let mut margin = None;
        for (at, &symbol) in
            self.symbols.iter().enumerate().filter(|(_, c)| !matches!(c, ' ' | '|'))
        {
            let from_edge = (at + width).checked_sub(left)?;
            let (block, offset) = (from_edge / (width + 1), from_edge % (width + 1));
            let slot = offset * 3 / width;
            let own_margin = offset.checked_sub(slot * pitch)?;
            if !matches!(symbol, '1'..='9') || *margin.get_or_insert(own_margin) != own_margin {
                return None;
            }
            *fields.get_mut(block * 3 + slot)? = Field::symbol(self.place(at), symbol);
        }
        Some(fields)
    }
}

/// The line up to a remark, or to what joins it to the next line of a program.
fn without_comment(text: &str) -> &str {
    let end = [" # ", "//", "\\n"].iter().filter_map(|start| text.find(start)).min();
    let text = &text[..end.unwrap_or(text.len())];
    let joined = text.trim_end().strip_suffix(['+', '\\']).map(str::trim_end);
    joined.filter(|rest| rest.ends_with(['"', '\''])).unwrap_or(text)
}

/// The length of a reply's `>`, of a label such as `Row 1:`, or of a name before a whole board.
fn heading_length(text: &str) -> usize {
    let quote = text.len() - text.trim_start_matches(['>', ' ']).len();
    match text[quote..].split_once([':', ')', '=']) {
        Some((name, rest)) if rest.len() >= 9 && label(name.trim()).is_some() => {
            quote + name.len() + 1
        }
        Some((name, rest)) if rest.len() > 80 && name.contains(char::is_alphabetic) => {
            quote + name.len() + 1
        }
        _ => quote,
    }
}

/// Stars or colons are a frame where they stand just around nine cells, or their boxes.
fn stars_to_bars(symbols: &mut [char]) {
    let used: Vec<usize> =
        (0..symbols.len()).filter(|&at| !matches!(symbols[at], ' ' | '|')).collect();
    let is_frame = |places: &&[usize]| {
        let symbol = symbols[used[places[0]]];
        matches!(symbol, '*' | ':') && places.iter().all(|&place| symbols[used[place]] == symbol)
    };
    let layouts: &[&[usize]] = match used.len() {
        11 => &[&[0, 10], &[3, 7]],
        13 => &[&[0, 4, 8, 12]],
        _ => return,
    };
    let has_cells = used.iter().any(|&at| matches!(symbols[at], '0'..='9' | '.' | '_'));
    if let Some(places) = layouts.iter().copied().find(is_frame).filter(|_| has_cells) {
        places.iter().for_each(|&place| symbols[used[place]] = '|');
    }
}
