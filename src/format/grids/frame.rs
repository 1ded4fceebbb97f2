//! Cutting a line of a text grid into cells: packed, spaced or pencilled, in any frame or in a
//! Markdown table.

use std::ops::Range;

use super::asides::{heading_length, without_comment};
use super::cells::{self, Field, is_bar, is_cell_symbol};
use super::labels::label;
use super::row::{Row, Style};
use crate::format::Place;

/// A line in which every kind of bar is `|` and what surrounds the row has become spaces.
pub struct Symbols {
    number: usize,
    /// Indexed by column, from 0.
    pub symbols: Vec<char>,
    pub bars: Vec<usize>,
}

impl Symbols {
    pub fn new(number: usize, text: &str) -> Symbols {
        let text = without_comment(text);
        let count = |symbol| memchr::memchr_iter(symbol, text.as_bytes()).count();
        let symbol = |symbol| match symbol {
            '\t' | '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}' | ',' | ';' => ' ',
            _ if is_bar(symbol) => '|',
            _ => symbol,
        };
        let mut symbols: Vec<char> = Vec::with_capacity(text.len());
        symbols.extend(text.chars().map(symbol));
        symbols[..text[..heading_length(text)].chars().count()].fill(' ');
        // An arrow may point from a grid to the one beside it.
        let is_arrow = |word: &[char]| matches!(word, ['-' | '=', .., '>'] | ['>' | '→' | '⇒']);
        let words = symbols.split_mut(|&symbol| symbol == ' ');
        for word in words.filter(|word| word.len() <= 4 && is_arrow(word)) {
            word.fill(' ');
        }
        let other_bar = if symbols.contains(&'|') {
            (count(b':') == 6).then_some(':')
        } else if count(b'/') == 8 {
            Some('/')
        } else {
            Some('!')
        };
        for symbol in symbols.iter_mut().filter(|c| Some(**c) == other_bar) {
            *symbol = '|';
        }
        frame_to_bars(&mut symbols);
        let bars: Vec<usize> = (0..symbols.len()).filter(|&at| symbols[at] == '|').collect();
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

    pub fn row(&self) -> Row {
        let mut words: Vec<Range<usize>> = Vec::with_capacity(9);
        for (at, _) in used(&self.symbols) {
            match words.last_mut() {
                Some(word) if word.end == at => word.end += 1,
                _ => words.push(at..at + 1),
            }
        }
        let used = || used(&self.symbols).map(|(at, symbol)| (self.place(at), symbol));
        let length: usize = words.iter().map(Range::len).sum();
        let is_grouped_board = (70..=92).contains(&length)
            && words.iter().all(|word| word.len() >= 2)
            && (used().any(|(_, symbol)| matches!(symbol, '.' | '0' | '_'))
                || words.iter().all(|word| word.len() == words[0].len()));
        let is_packed = is_grouped_board || words.len() < 7 || (words.len() < 9 && length == 9);
        let is_framed_pair = words.len() == 6 && words.iter().all(|word| word.len() == 3);
        let is_table = self.bars.len() >= 8 && words.len() <= self.bars.len() + 2;

        let mut row = Row::new(self.number, Vec::new(), Style::Text { bars: self.bars.len() });
        row.width = self.symbols.len();
        row.fields = if is_table && !is_grouped_board && !is_framed_pair {
            self.between_bars()
        } else if let Some(fields) = self.in_a_small_table() {
            fields
        } else if let Some(Some(fields)) = (length < 9).then(|| self.by_position()) {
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
        let mut spans: Vec<_> = starts.zip(ends).map(|(start, end)| start..end).collect();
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

    /// Four or six cells with a bar on either side of each.
    fn in_a_small_table(&self) -> Option<Vec<Field>> {
        let spans = || self.bars.windows(2).map(|bars| bars[0] + 1..bars[1]);
        let counts = || spans().map(|span| used(&self.symbols[span]).count());
        let is_one = matches!(self.bars.len(), 5 | 7)
            && counts().all(|count| count <= 1)
            && counts().sum::<usize>() == used(&self.symbols).count();
        is_one.then(|| spans().map(|span| self.word(span)).collect())
    }

    /// Three boxes whose blanks are spaces, so that only its column tells which cell a digit is in.
    fn by_position(&self) -> Option<Vec<Field>> {
        let ([left, right] | [_, left, right, _]) = self.bars[..] else { return None };
        let (width, pitch) = (right - left - 1, (right - left) / 3);
        if width < 3 || self.bars.windows(2).any(|pair| pair[1] - pair[0] != width + 1) {
            return None;
        }
        let mut fields: Vec<Field> = vec![Field::symbol(self.place(0), ' '); 9];
        let mut margin = None;
        for (at, symbol) in used(&self.symbols) {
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

/// The symbols that are neither spaces nor bars, with their columns.
fn used(symbols: &[char]) -> impl Iterator<Item = (usize, char)> {
    symbols.iter().copied().enumerate().filter(|(_, symbol)| !matches!(symbol, ' ' | '|'))
}

/// Stars, colons or slashes are a frame where they stand just around nine cells, or their boxes.
fn frame_to_bars(symbols: &mut [char]) {
    let Some(&frame) = symbols.iter().find(|symbol| matches!(symbol, '*' | ':' | '/')) else {
        return;
    };
    let used: Vec<usize> = used(symbols).map(|(at, _)| at).collect();
    let layouts: &[&[usize]] = match used.len() {
        11 => &[&[0, 10], &[3, 7]],
        13 => &[&[0, 4, 8, 12]],
        _ => return,
    };
    let is_frame = |places: &&[usize]| places.iter().all(|&place| symbols[used[place]] == frame);
    let has_cells = used.iter().any(|&at| matches!(symbols[at], '0'..='9' | '.' | '_' | 'x' | 'X'));
    if let Some(places) = layouts.iter().copied().find(is_frame).filter(|_| has_cells) {
        for &place in places {
            symbols[used[place]] = '|';
        }
    }
}
